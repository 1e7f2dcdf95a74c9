"""What relabelling does to the bytes of wheels and sdists."""

import io
import os
import stat
import tarfile
import tracemalloc
import zipfile

import pytest

from tests.support.relabelling import assert_differs_as_told, inspected, members, relabel
from tests.support.sdists import packed
from tests.support.wheels import make_wheel, record_of
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.members import MAX_EDITED_MEMBERS, MAX_TEXT_SIZE

FINAL = {"1.0rc1": "1.0"}
METADATA = "Metadata-Version: 2.1\nName: demo\nVersion: 1.0rc1\n"


@pytest.fixture
def wheel(tmp_path):
    def make(files=None, name="demo", version="1.0rc1", **options):
        return make_wheel(tmp_path, name, version, files={f"{name}/__init__.py": "", **(files or {})}, **options)

    return make


@pytest.fixture
def sdist(tmp_path):
    def make(files):
        path = tmp_path / "demo-1.0rc1.tar.gz"
        path.write_bytes(packed({"PKG-INFO": METADATA, "setup.py": "", **files}, "demo-1.0rc1"))
        return path

    return make


def content(path, member):
    return members(path)[member][0]


def refusal(*arguments):
    with pytest.raises(Failure) as raised:
        relabel(*arguments)
    return raised.value.reason, str(raised.value)


def test_a_wheel_gets_its_new_name_folders_metadata_and_record(tmp_path, wheel):
    files = {"demo-1.0rc1.data/scripts/tool": "#!python", "demo/a,b.txt": "1.0rc1", "demo/é.txt": "", "x.data/y": ""}
    original = wheel(files, requires=["core==1.0rc1"])
    (path,), (found,), (rewrite,), warnings = relabel(tmp_path, [original], FINAL)
    assert (path.name, found.wheel.requires_dist, found.faults, warnings) == (
        "demo-1.0-py3-none-any.whl",
        ("core==1.0",),
        (),
        [],
    )
    assert rewrite.renamed == {"demo-1.0rc1.dist-info": "demo-1.0.dist-info", "demo-1.0rc1.data": "demo-1.0.data"}
    assert rewrite.changed == ("demo-1.0.dist-info/METADATA", "demo-1.0.dist-info/RECORD")
    assert rewrite.original_sha256 == inspected(original).wheel.sha256
    assert_differs_as_told(original, path, rewrite)
    bodies, record = {name: each[0] for name, each in members(path).items()}, "demo-1.0.dist-info/RECORD"
    assert bodies.pop(record) == record_of(bodies, record)


def test_the_bytes_are_the_same_in_every_release(tmp_path, wheel):
    """Other bytes would conflict with those that an earlier release of the operator published under the name."""
    original = wheel({"demo/version.py": "v = '1.0rc1'"}, compression=zipfile.ZIP_STORED)
    (found,) = relabel(tmp_path, [original], FINAL, ["*/version.py"]).inspections
    assert found.wheel.sha256 == "c773a0a35d716fb34b55deed542844c6cdbc135a2284d51e92c7e75c53a34753"


def test_other_members_are_not_compressed_again_and_keep_their_modes_and_times(tmp_path, wheel):
    original = wheel()
    with zipfile.ZipFile(original, "a") as archive:
        archive.mkdir("demo-1.0rc1.data")
        tool = zipfile.ZipInfo("demo/tool", (2031, 12, 31, 23, 59, 58))
        tool.external_attr = (stat.S_IFREG | 0o755) << 16
        archive.writestr(tool, bytes(range(256)) * 999, zipfile.ZIP_DEFLATED, compresslevel=1)
    (path,), _, (rewrite,), _ = relabel(tmp_path, [original], FINAL)
    assert_differs_as_told(original, path, rewrite)
    start = tool.header_offset + 30 + len(tool.filename)
    assert original.read_bytes()[start : start + tool.compress_size] in path.read_bytes()
    assert "demo-1.0.data/" in members(path)


def test_only_two_fields_of_metadata_change(tmp_path, wheel):
    text = (
        "Metadata-Version: 2.1\r\nName: demo\r\nSummary: 1.0rc1 \xe9\r\nLicense: a\r\n Version: 1.0rc1\r\n"
        "version:{0}\r\nREQUIRES-DIST: core\t=={0}\r\n\r\nVersion: 1.0rc1\r\nRequires-Dist: core==1.0rc1\r\n"
    )
    original = wheel({"demo-1.0rc1.dist-info/METADATA": text.format("1.0rc1").encode("latin-1")})
    assert relabel(tmp_path, [original], FINAL).inspections[0].metadata == text.format("1.0").encode("latin-1")
    everywhere = relabel(tmp_path, [original], FINAL, ["*/METADATA"]).inspections[0].metadata
    assert everywhere == text.format("1.0").replace("1.0rc1", "1.0").encode("latin-1")


def test_a_signature_of_the_old_record_is_removed(tmp_path, wheel):
    original = wheel({"demo-1.0rc1.dist-info/RECORD.jws": "{}"})
    (path,), (found,), (rewrite,), _ = relabel(tmp_path, [original], FINAL)
    assert (rewrite.removed, found.faults) == (("demo-1.0rc1.dist-info/RECORD.jws",), ())
    assert_differs_as_told(original, path, rewrite)


def test_a_file_of_another_version_keeps_its_bytes(tmp_path, wheel):
    other = wheel({"other/version.py": "1.0rc1"}, "other", "5.0")
    result = relabel(tmp_path, [wheel({"demo/version.py": "1.0rc1"}), other], FINAL, ["*/version.py"])
    assert (result.paths[1].read_bytes(), result.rewrites[1].changed) == (other.read_bytes(), ())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("__version__ = '2.9.0a1+gita1b2.rocm7.14.0a1'\r\n", "__version__ = '2.9.0+gita1b2.rocm7.14.0'\r\n"),
        ('\ufeff{"torch": "2.9.0a1", "rocm": "7.14.0a1"}', '\ufeff{"torch": "2.9.0", "rocm": "7.14.0"}'),
        ("Tag v2.9.0a1, for rocm==7.14.0a1.", "Tag v2.9.0, for rocm==7.14.0."),
        ("2.9.0a1 12.9.0a1 2.9.0a12 2.9.0a1.dev1 2.9.0a1+cpu", "2.9.0 12.9.0a1 2.9.0a12 2.9.0a1.dev1 2.9.0a1+cpu"),
        ("2.9.0a1 lib.so.7.14.0a1 3.0+rocm7.14.0a1 ba1a2", "2.9.0 lib.so.7.14.0a1 3.0+rocm7.14.0a1 ba1a2"),
    ],
)
def test_also_in_replaces_whole_versions(tmp_path, wheel, before, after):
    old = "2.9.0a1+gita1b2.rocm7.14.0a1"
    original = wheel({"demo/sub/version.py": before}, version=old, requires=["rocm==7.14.0a1"])
    versions = {old: "2.9.0+gita1b2.rocm7.14.0", "7.14.0a1": "7.14.0"}
    (path,), (found,), (rewrite,), _ = relabel(tmp_path, [original], versions, ["*/version.py"])
    assert (content(path, "demo/sub/version.py").decode(), found.faults) == (after, ())
    assert_differs_as_told(original, path, rewrite)


def test_code_that_still_names_the_old_version_draws_a_warning(tmp_path, wheel):
    original = wheel({"demo/_version.py": "v = '1.0rc1'", "demo/version.py": "v = '1.0rc1'", "demo/b.py": "1.0rc10"})
    (warning,) = relabel(tmp_path, [original], FINAL, ["*/version.py"]).warnings
    assert "demo-1.0-py3-none-any.whl still names its old version in 'demo/_version.py'. " in warning


@pytest.mark.parametrize(
    ("pattern", "reason", "cause"),
    [
        (
            "version.py",
            Reason.RELABEL_UNMATCHED,
            "no member of a relabelled file. These name the old version: ",
        ),
        ("*/RECORD", Reason.RELABEL_UNMATCHED, "no member"),
        ("*/__init__.py", Reason.RELABEL_UNMATCHED, "only members that name no old version"),
        ("*/version.*", Reason.RELABEL_UNSAFE, "'demo/version.so' in demo-1.0rc1-py3-none-any.whl, which is binary"),
        ("*/wide.txt", Reason.RELABEL_UNSAFE, "which is binary"),
        ("*/large.txt", Reason.RELABEL_UNSAFE, f"limit of {MAX_TEXT_SIZE} bytes"),
        ("*/many*", Reason.RELABEL_UNSAFE, f"limit of {MAX_EDITED_MEMBERS} changed members"),
    ],
)
def test_a_pattern_that_matches_nothing_or_too_much_is_refused(tmp_path, wheel, pattern, reason, cause):
    files = {
        "demo/version.py": "1.0rc1",
        "demo/version.so": b"\x7fELF\0 1.0rc1",
        "demo/wide.txt": "1.0rc1".encode("utf-16"),
        "demo/large.txt": " " * (MAX_TEXT_SIZE + 1),
        **{f"demo/many{number}": "1.0rc1" for number in range(MAX_EDITED_MEMBERS + 1)},
    }
    found, message = refusal(tmp_path, [wheel(files)], FINAL, [pattern])
    assert (found, cause in message, pattern in message) == (reason, True, True)


def test_members_at_the_limits_are_changed(tmp_path, wheel):
    files = {f"demo/many{number}": "1.0rc1" for number in range(MAX_EDITED_MEMBERS)}
    original = wheel(files | {"demo/many0": "1.0rc1".ljust(MAX_TEXT_SIZE)})
    assert len(relabel(tmp_path, [original], FINAL, ["*/many*"]).rewrites[0].changed) == MAX_EDITED_MEMBERS + 2


def test_an_entry_must_match_a_version_a_pin_or_some_text(tmp_path, wheel):
    original, versions = wheel({"demo/version.py": "1.0rc1", "demo/rocm.py": "7.14.0rc1"}), {"7.14.0rc1": "7.14.0"}
    assert relabel(tmp_path, [original], FINAL | versions, ["*/version.py", "*/rocm.py"]).warnings == []
    reason, message = refusal(tmp_path, [original], FINAL | versions, ["*/version.py"])
    assert (reason, "has 7.14.0rc1, which is no" in message) == (Reason.RELABEL_UNMATCHED, True)


def test_an_sdist_gets_its_new_folder_and_metadata_and_the_same_bytes_each_time(tmp_path, sdist):
    metadata = f"{METADATA}Requires-Dist: core==1.0rc1\n"
    files = {"src/demo.egg-info/PKG-INFO": metadata, "tests/other/PKG-INFO": metadata, "é" * 90: b"\0"}
    original = sdist({"PKG-INFO": metadata, "setup.py": "setup(version='1.0rc1')", **files})
    (path,), (found,), (rewrite,), _ = relabel(tmp_path, [original], FINAL, ["setup.py"])
    assert (path.name, found.wheel.requires_dist) == ("demo-1.0.tar.gz", ("core==1.0",))
    assert rewrite.changed == ("demo-1.0/PKG-INFO", "demo-1.0/setup.py", "demo-1.0/src/demo.egg-info/PKG-INFO")
    assert_differs_as_told(original, path, rewrite)
    # The header's flags and time: it holds no file name, and not the present.
    assert path.read_bytes()[3:8] == bytes(5)
    assert relabel(tmp_path, [original], FINAL, ["setup.py"]).paths[0].read_bytes() == path.read_bytes()


def test_an_sdists_links_still_lead_to_their_files(tmp_path):
    original = tmp_path / "demo-1.0rc1.tar.gz"
    with tarfile.open(original, "w:gz") as tar:
        for name, kind, target in (
            ("PKG-INFO", tarfile.REGTYPE, ""),
            ("setup.py", tarfile.REGTYPE, ""),
            ("hard", tarfile.LNKTYPE, "./demo-1.0rc1/setup.py"),
            ("soft", tarfile.SYMTYPE, "setup.py"),
        ):
            body, member = (
                (METADATA if name == "PKG-INFO" else "pass").encode(),
                tarfile.TarInfo(f"./demo-1.0rc1/{name}"),
            )
            member.type, member.linkname, member.size = kind, target, 0 if target else len(body)
            tar.addfile(member, io.BytesIO(body))
    with tarfile.open(relabel(tmp_path, [original], FINAL).paths[0]) as tar:
        assert [tar.extractfile(f"demo-1.0/{name}").read() for name in ("hard", "soft")] == [b"pass"] * 2


def test_an_sdist_that_would_build_the_old_version_is_refused(tmp_path, sdist):
    reason, message = refusal(tmp_path, [sdist({"pyproject.toml": 'version = "1.0rc1"'})], FINAL)
    assert (reason, "unless relabel.alsoIn has pyproject.toml" in message) == (Reason.RELABEL_UNSAFE, True)


@pytest.mark.parametrize("kind", ["wheel", "sdist"])
def test_a_large_member_is_streamed(tmp_path, wheel, sdist, kind):
    files = {"demo/large.so": os.urandom(2**20) * 24}
    original = wheel(files, compression=zipfile.ZIP_STORED) if kind == "wheel" else sdist({"large.so": bytes(2**25)})
    tracemalloc.start()
    try:
        relabel(tmp_path, [original], FINAL)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()
