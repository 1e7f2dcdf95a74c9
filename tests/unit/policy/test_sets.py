"""What the agent uploads for a build, and what is made of it as a set."""

import os
import re
import sys
from pathlib import Path

import pytest

from tests.support import resources
from tests.support.hip import bundle_for
from tests.support.resources import NOW
from tests.support.upstream import import_wheel
from tests.support.wheels import make_wheel
from tests.unit.index.memory import MemoryStore
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import INPUTS, WHEELS, Workspace
from wheel_operator.api.fields import MESSAGE_LIMIT
from wheel_operator.api.wheelbuild import MAX_WARNINGS
from wheel_operator.core.audit.model import DeviceLibrary
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.index.manifest import Manifest
from wheel_operator.policy.sets import judge, merge

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'4d' * 32}\nsize 12345\n"
EMPTY = Manifest().as_set("run", NOW)
FAIL, WARN = resources.build().spec, resources.build(audit="Warn").spec


@pytest.fixture
def wheel_dir(tmp_path):
    (tmp_path / WHEELS).mkdir()
    return tmp_path / WHEELS


@pytest.fixture
def built(wheel_dir):
    def upload(name="lib", version="1.0", **options):
        make_wheel(wheel_dir, name, version, **options)
        return upload_wheels(MemoryStore(), "builds/run", Workspace(wheel_dir.parent), "3.12").as_set("run", NOW)

    return upload


@pytest.fixture
def imported(tmp_path):
    def take(version="1.0", promote=False, python="3.12", **options):
        path = make_wheel(tmp_path / "upstream", "lib", version, **options)
        return import_wheel(MemoryStore(), tmp_path / "pod", path, promote=promote, python=python)

    return take


@pytest.mark.parametrize("version", ["0.9", "1.0"], ids=["another file name", "the same file name"])
@pytest.mark.parametrize("way", ["own import", "needed import", "needed build", "two needs"])
def test_a_built_wheel_supersedes_a_withheld_import(built, imported, tmp_path, version, way):
    ours, theirs = built(), imported(version, files={"lib/kernel": POINTER})
    parts = {
        "own import": [ours, theirs, EMPTY],
        "needed import": [ours, EMPTY, merge([theirs])],
        "needed build": [EMPTY, theirs, ours],
        "two needs": [EMPTY, EMPTY, merge([theirs, ours])],
    }
    whole = merge([Manifest.decode("k", Manifest.of(part).encode()).as_set("run", NOW) for part in parts[way]])
    assert (whole.shipping, whole.wheels, whole.audits) == (ours.wheels, ours.wheels, ours.audits)
    assert judge(whole, FAIL, []) == []
    assert [path.name for path in (tmp_path / "pod" / INPUTS).iterdir()] == [theirs.wheels[0].wheel.filename]


def test_an_import_in_an_earlier_releases_manifest_is_superseded_once_it_is_marked(built, imported):
    earlier = imported("0.9").model_dump(exclude={"wheels": {0: {"wheel": {"upstream"}}}})
    ours, theirs = built(), Manifest.model_validate(earlier).as_set("run", NOW)
    assert merge([ours, theirs.with_imports(theirs.withheld)]).wheels == ours.wheels


@pytest.mark.parametrize("version", ["0.9", "1.0"])
def test_a_promoted_import_clashes_with_a_built_wheel(built, imported, version):
    refusal = judge(merge([built(), imported(version, promote=True, files={"lib/other": ""})]), FAIL, [])
    assert refusal.reason is Reason.INVALID_WHEEL
    assert "promote to false" in refusal.cause


def test_a_false_manylinux_claim_fails_only_a_built_wheel(built, imported):
    options = {"tag": f"py3-none-manylinux1_{os.uname().machine}", "files": {"lib/x": Path("/bin/sh").read_bytes()}}
    assert judge(built(**options), FAIL, []).reason is Reason.AUDIT_FAILED
    assert "does not allow" in judge(imported(**options), FAIL, [])[0]


def test_a_damaged_binary_fails_only_a_built_wheel(built, imported):
    files = {"lib/x": Path(sys.executable).read_bytes()[:100]}
    assert judge(built(files=files), FAIL, []).reason is Reason.AUDIT_FAILED
    assert "'lib/x'" in judge(imported(files=files), FAIL, [])[0]


def test_an_import_that_cannot_work_fails_with_a_remedy_for_imports(imported):
    manifest = imported(tag="cp311-none-any", python="3.11")
    library = DeviceLibrary(path="lib/kernels.so", bundles=[["gfx90a"]])
    manifest = manifest.but(audits=[manifest.audits[0].model_copy(update={"device_libraries": (library,)})])
    refusal = judge(manifest, FAIL, ["gfx942"])
    message = refusal.reason.explain(refusal.cause)
    assert re.search(r"change spec\.pythonVersion.*change spec\.amdgpuFamily.*spec\.audit to Warn", message)
    assert not re.search("script|compiler", message)
    assert judge(manifest, resources.build(pythonVersion="3.11").spec, ["gfx90a"]) == []
    assert len(judge(manifest, WARN, ["gfx942"])) == 2


@pytest.mark.parametrize(
    ("name", "remedy"), [("lib-gfx90a", "as in -device-gfx942"), ("lib-device-gfx942", "compiler")]
)
def test_a_wheel_for_one_gpu_is_told_how_to_name_itself(built, name, remedy):
    wheel_set = built(name, files={"lib/kernels.co": bundle_for("gfx90a")})
    assert remedy in judge(wheel_set, FAIL, ["gfx942"]).cause


@pytest.mark.parametrize(
    "pointer",
    [POINTER, POINTER.replace("\n", "\r\n"), POINTER.replace("oid", f"ext-0-a sha256:{'0' * 64}\noid")],
    ids=["plain", "CRLF", "extension"],
)
def test_an_lfs_pointer_is_fatal_in_a_built_wheel(built, imported, pointer):
    files = {"lib/kernel.hsaco": pointer}
    refusal = judge(built(files=files), FAIL, [])
    assert refusal.reason is Reason.AUDIT_FAILED
    assert re.search(r"'lib/kernel\.hsaco'.*sources\[\]\.git\.lfs", refusal.cause)
    (warning,) = judge(imported(files=files), FAIL, [])
    assert "'lib/kernel.hsaco'" in warning
    assert "sources[]" not in warning


def test_text_about_lfs_pointers_is_no_pointer(built):
    files = {"lib/a": f"{POINTER}is a pointer", "lib/b": f"# {POINTER}", "lib/c": POINTER.partition("\n")[0]}
    assert judge(built(files=files), FAIL, []) == []


def test_all_that_is_left_in_the_wheel_folder_is_named(built, wheel_dir):
    make_wheel(wheel_dir / "dist", "other", "1.0")
    (wheel_dir / "empty").mkdir()
    (wheel_dir / "/".join("d" * 40)).mkdir(parents=True)
    for name in ("lib-1.0.tar.gz", ".hidden", os.fsdecode(b"\xff\n")):
        (wheel_dir / name).touch()
    (wheel_dir / "link").symlink_to(wheel_dir / "dist")
    (warning,) = judge(merge([built(), EMPTY]), FAIL, [])
    for name in ("'dist/other-1.0-py3-none-any.whl'", "'empty/'", "'d/d/", "'lib-1.0.tar.gz'", "'.hidden'", "'link'"):
        assert name in warning
    assert "xff" in warning
    assert warning.isprintable()
    assert "lib-1.0-py3" not in warning


def test_thousands_of_files_are_counted_and_hide_no_sdist(built, wheel_dir):
    for name in (*(f"{number}.o" for number in range(3000)), "z-1.0.tar.gz"):
        (wheel_dir / name).touch()
    (warning,) = judge(built(), FAIL, [])
    assert "'z-1.0.tar.gz'" in warning
    assert warning.count(".o'") + int(re.search(r"(\d+) more", warning)[1]) == 3000
    assert len(warning) <= MESSAGE_LIMIT


def test_a_build_with_wheels_only_in_a_subfolder_names_them(wheel_dir):
    path = make_wheel(wheel_dir / "dist", "lib", "1.0")
    with pytest.raises(Failure, match=f"dist/{path.name}"):
        upload_wheels(MemoryStore(), "builds/run", Workspace(wheel_dir.parent), "3.12")


def test_the_limit_on_warnings_is_reported_and_spares_the_files_left(built, wheel_dir):
    (wheel_dir / "lib-1.0.tar.gz").touch()
    for number in range(MAX_WARNINGS + 1):
        make_wheel(wheel_dir, f"old{number}", "1.0", tag="cp27-none-any")
    warnings = judge(merge([built(), EMPTY]), WARN, [])
    assert len(warnings) == MAX_WARNINGS
    assert "lib-1.0.tar.gz" in warnings[0]
    assert warnings[-1].startswith("3 more warnings")


def test_a_build_does_not_repeat_what_a_needed_one_left(built, wheel_dir):
    (wheel_dir / "lib-1.0.tar.gz").touch()
    assert judge(merge([EMPTY, EMPTY, merge([built()])]), FAIL, []) == []
