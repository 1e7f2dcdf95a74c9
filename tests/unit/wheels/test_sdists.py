"""What inspection accepts and refuses of an sdist."""

import gzip
import hashlib
import io
import tarfile
import tracemalloc

import pytest

from tests.support.archives import Link, tar, zipped
from tests.support.sdists import packed, sdist_members
from wheel_operator.core.tar import MAX_HEADER_SIZE
from wheel_operator.core.wheels.archive import Limits
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import DEFAULT_LIMITS, inspect_wheel

NAME = "demo-1.0.tar.gz"
SOUND = sdist_members()
PLAIN = gzip.decompress(packed(SOUND))


def inspect(body, filename=NAME, limits=DEFAULT_LIMITS):
    return inspect_wheel(io.BytesIO(body), filename, limits)


def after(name, **fields):
    """Return a sound sdist that starts with a member of these headers, and no content."""
    info = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(info, field, value)
    return gzip.compress(info.tobuf() + PLAIN)


def without(path):
    return packed({name: body for name, body in SOUND.items() if name != path})


def test_an_sdist_is_described_by_its_pkg_info():
    members = sdist_members("My.Demo", "1.0+rocm7", requires=["core==1.0", "x; extra == 'a'"], requires_python=">=3.11")
    body = packed(members | {"src/my.egg-info/PKG-INFO": "Name: other"})
    wheel, metadata, faults = inspect(body, "My-Demo-1.0+rocm7.tar.gz")
    assert (wheel.name, wheel.version, wheel.requires_python) == ("my-demo", "1.0+rocm7", ">=3.11")
    assert wheel.requires_dist == ("core==1.0", "x; extra == 'a'")
    assert (wheel.sha256, wheel.size) == (hashlib.sha256(body).hexdigest(), len(body))
    assert (metadata, faults) == (members["PKG-INFO"].encode(), ())


@pytest.mark.parametrize(
    "body",
    [
        packed({"PKG-INFO": SOUND["PKG-INFO"].replace("\n", "\r\n"), "setup.py": ""}),
        packed(SOUND, top="./demo-1.0"),
        packed(SOUND, top="demo"),
        packed(SOUND | {"docs/readme": Link("../backend.py"), "données/é.txt": "x"}),
        after(".", type=tarfile.DIRTYPE),
        after("demo-1.0/PKG-INFO"),
        after("demo-1.0/copy", type=tarfile.LNKTYPE, linkname="demo-1.0/backend.py"),
    ],
    ids=["setup.py and CRLF", "./", "another top folder", "a link", "a dot", "an earlier PKG-INFO", "a hard link"],
)
def test_what_tools_really_pack_is_accepted(body):
    assert inspect(body).wheel.name == "demo"


REFUSED = {
    "empty": (b"", "not a gzipped tar"),
    "a zip": (zipped(SOUND), "not a gzipped tar"),
    "not compressed": (PLAIN, "not a gzipped tar"),
    "not a tar": (gzip.compress(b"text" * 500), "not a gzipped tar"),
    "cut short": (packed(SOUND)[:-20], "damaged"),
    "a wrong checksum": (packed(SOUND)[:-8] + bytes(8), "damaged"),
    "a tail": (packed(SOUND) + gzip.compress(bytes(2**21)), "goes on after the end"),
    "huge headers": (after("demo-1.0/a", pax_headers={"comment": "x" * MAX_HEADER_SIZE}), "headers"),
    "no PKG-INFO": (without("PKG-INFO"), "no PKG-INFO"),
    "a linked PKG-INFO": (packed(SOUND | {"PKG-INFO": Link("backend.py")}), "not a regular file"),
    "nothing to build with": (without("pyproject.toml"), "neither pyproject.toml nor setup.py"),
    "no top folder": (tar(SOUND), "one top folder"),
    "two top folders": (after("other/a"), "one top folder"),
    "a parent path": (after("demo-1.0/../a"), "unsafe path"),
    "an absolute path": (after("/demo-1.0/a"), "unsafe path"),
    "a link to a parent": (packed(SOUND | {"a/b": Link("../../c")}), "leads outside"),
    "an absolute link": (packed(SOUND | {"a": Link("/demo-1.0/b")}), "leads outside"),
    "a hard link outside": (after("demo-1.0/a", type=tarfile.LNKTYPE, linkname="../b"), "leads outside"),
    "a device": (after("demo-1.0/a", type=tarfile.CHRTYPE), "special"),
    "a bomb": (after("demo-1.0/a", size=2**31), "100 times its size"),
    "another project": (packed(sdist_members("other")), "PKG-INFO says 'other 1.0'"),
    "another version": (packed(sdist_members(version="1.0+rocm7")), "PKG-INFO says 'demo 1.0+rocm7'"),
    "a bad requirement": (packed(sdist_members(requires=["a b"])), "invalid Requires-Dist"),
}


@pytest.mark.parametrize(("body", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_malformed_sdist_is_refused_by_name(body, cause):
    with pytest.raises(InvalidWheel) as caught:
        inspect(body)
    assert str(caught.value).startswith(f"Sdist '{NAME}' ")
    assert cause in str(caught.value)


@pytest.mark.parametrize("filename", ["demo.tar.gz", "demo-latest.tar.gz", "de mo-1.0.tar.gz"])
def test_a_name_without_project_and_version_is_refused(filename):
    with pytest.raises(InvalidWheel, match=r"Name it name-version\.tar\.gz"):
        inspect(packed(SOUND), filename)


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        ("size", len(packed(SOUND))),
        ("sdist_files", len(SOUND)),
        ("expanded_size", 1024 * len(SOUND)),
        ("metadata_size", len(SOUND["PKG-INFO"])),
    ],
)
def test_each_limit_is_exact_and_named(limit, value):
    inspect(packed(SOUND), limits=Limits(**{limit: value}))
    with pytest.raises(InvalidWheel, match=f"limit of {value - 1}"):
        inspect(packed(SOUND), limits=Limits(**{limit: value - 1}))


def test_memory_grows_with_neither_the_number_nor_the_size_of_files():
    body = packed(SOUND | {f"{number}.py": "" for number in range(10_000)} | {"large": bytes(2**25)})
    tracemalloc.start()
    try:
        inspect(body)
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()
