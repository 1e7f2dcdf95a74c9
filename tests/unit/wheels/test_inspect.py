import hashlib
import subprocess
import sys
import tracemalloc
import warnings
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import resources
from tests.support.wheels import make_wheel
from tests.unit.index.memory import NOW
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.archive import Limits
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.policy.sets import judge

INFO = "lib-1.0.dist-info"
HEADER = "Metadata-Version: 2.1\nName: lib\nVersion: 1.0\n"


def inspect(path, filename=None, **limits):
    with path.open("rb") as file:
        wheel, metadata, faults = inspect_wheel(file, filename or path.name, Limits(**limits))
    assert faults == ()
    return wheel, metadata


def refusal(path, filename=None, **limits) -> str:
    """Return what a build with `audit: Fail` says of a wheel that is invalid, or has a fault."""
    filename = filename or path.name
    try:
        with path.open("rb") as file:
            fault, *_ = inspect_wheel(file, filename, Limits(**limits)).faults
    except InvalidWheel as error:
        message = str(error)
    else:
        audit = WheelAudit(filename=filename, python=Python(12), faults=(fault,))
        message = judge(WheelSet(id="run", created=NOW, audits=(audit,)), resources.build().spec, []).cause
    assert filename[:100] in message
    return message


def append(path, name, body=b"", mode=0o100644):
    with zipfile.ZipFile(path, "a") as archive, warnings.catch_warnings(action="ignore"):
        info = zipfile.ZipInfo(name)
        info.external_attr = mode << 16
        archive.writestr(info, body)


@pytest.fixture
def wheel(tmp_path):
    return make_wheel(tmp_path, "lib", "1.0")


def test_a_wheel_is_described(tmp_path):
    tag = "cp313-cp313t-manylinux2014_x86_64.manylinux_2_17_x86_64"
    requires = ("pjrt==0.10.0", 'numpy; extra == "test"')
    path = make_wheel(
        tmp_path, "JAX.rocm_Plugin", "0.10.0+rocm7.1", tag=tag, requires=requires, requires_python=">=3.11"
    )
    found, metadata = inspect(path)
    assert (found.name, found.version) == ("jax-rocm-plugin", "0.10.0+rocm7.1")
    assert (found.requires_python, found.requires_dist) == (">=3.11", requires)
    assert (found.sha256, found.size) == (hashlib.sha256(path.read_bytes()).hexdigest(), path.stat().st_size)
    assert b"Name: JAX.rocm_Plugin" in metadata
    assert found.metadata_sha256 == hashlib.sha256(metadata).hexdigest()


def test_a_real_back_ends_wheel_is_accepted(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "Real.Lib"\nversion = "1.0rc1+rocm7"\n')
    (tmp_path / "real_lib").mkdir()
    for name in ("__init__.py", "with space é.txt"):
        (tmp_path / "real_lib" / name).touch()
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=tmp_path, check=True)
    (path,) = (tmp_path / "dist").iterdir()
    assert inspect(path)[0].name == "real-lib"


def test_folders_signatures_and_vendored_metadata_are_accepted(tmp_path):
    path = make_wheel(tmp_path, "lib", "1.0", files={"lib/_vendor/x-1.dist-info/METADATA": "", "lib/a,b": ""})
    append(path, "lib/", mode=0o40755)
    append(path, f"{INFO}/RECORD.jws")
    assert inspect(path)[0].version == "1.0"


@pytest.mark.parametrize(
    ("filename", "cause"),
    [
        ("lib.whl", "does not have a wheel's file name"),
        ("lib-1.0.zip", "does not have a wheel's file name"),
        ("lib-1.0-1 x-py3-none-any.whl", "does not have a wheel's file name"),
        (f"lib-1.0-1{'x' * 240}-py3-none-any.whl", "at most 240"),
        ("other-1.0-py3-none-any.whl", "disagrees with its file name"),
        ("lib-1.0+rocm7-py3-none-any.whl", "disagrees with its file name"),
        ("lib-1.0-cp312-cp312-linux_x86_64.whl", "declares the tags 'py3-none-any'"),
    ],
)
def test_a_wrong_file_name_is_refused(wheel, filename, cause):
    assert cause in refusal(wheel, filename)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({f"{INFO}/METADATA": "Name: lib\nVersion: 2.0\n"}, "METADATA says 'lib 2.0'"),
        ({f"{INFO}/METADATA": HEADER + "Name: other\n"}, "a repeated name field"),
        ({f"{INFO}/METADATA": HEADER + "Requires-Dist: a >>> 1\n"}, "invalid Requires-Dist"),
        ({f"{INFO}/METADATA": HEADER + "Requires-Python: three\n"}, "invalid Requires-Python"),
        ({f"{INFO}/METADATA": f"Name: lib\nVersion: {'9' * 5000}\n"}, "METADATA says 'lib 999"),
        ({f"{INFO}/WHEEL": "Wheel-Version: 2.0\nTag: py3-none-any\n"}, "Wheel-Version 1"),
        ({"other-1.0.dist-info/METADATA": ""}, "2 .dist-info folders"),
        ({f"{INFO}/RECORD": ""}, "is not listed"),
        ({f"{INFO}/RECORD": "gone.py,sha256=x,1\n"}, "'gone.py' is listed but missing"),
        ({f"{INFO}/RECORD": "lib/__init__.py,sha256=x,\n"}, "has another hash"),
        ({f"{INFO}/RECORD": "lib/__init__.py,sha256=x,1\n"}, "has another size"),
        ({f"{INFO}/RECORD": "lib/__init__.py,md5=x,\n"}, "no hash as strong"),
        ({f"{INFO}/RECORD": "lib/__init__.py\n"}, "three fields"),
        ({f"{INFO}/RECORD": b"\xff"}, "not CSV"),
        *(({path: ""}, "an unsafe path") for path in ("../x", "/x", "a/../../x", "a\\x", "C:x", "a/.", "a\nx")),
        ({"a//x": ""}, "a needless"),
    ],
)
def test_bad_contents_are_refused(tmp_path, files, cause):
    assert cause in refusal(make_wheel(tmp_path, "lib", "1.0", files=files))


@pytest.mark.parametrize(
    ("name", "mode", "cause"),
    [
        ("lib/link", 0o120777, "a symbolic link"),
        ("lib/pipe", 0o10644, "a special file"),
        ("lib/__init__.py", 0o100644, "a duplicate path"),
        ("lib/added.py", 0o100644, "'lib/added.py' is not listed"),
    ],
)
def test_a_bad_member_is_refused(wheel, name, mode, cause):
    append(wheel, name, mode=mode)
    assert cause in refusal(wheel)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"<html>", lambda body: body[:-30], b"junk".__add__])
def test_what_is_not_a_zip_is_refused(wheel, damage):
    wheel.write_bytes(damage(wheel.read_bytes()))
    assert "zip file" in refusal(wheel)


def test_compression_that_cannot_be_bounded_is_refused(tmp_path):
    assert "compression" in refusal(make_wheel(tmp_path, "lib", "1.0", compression=zipfile.ZIP_BZIP2))


def test_each_limit_admits_its_value_and_refuses_one_more(tmp_path):
    path = make_wheel(tmp_path, "lib", "1.0", requires=["a", "b"], files={"lib/zeros": bytes(1_000_000)})
    with zipfile.ZipFile(path) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    for name, value in {
        "size": path.stat().st_size,
        "files": len(sizes),
        "expanded_size": sum(sizes.values()),
        "expansion_ratio_from": sum(sizes.values()),
        "metadata_size": sizes[f"{INFO}/METADATA"],
        "listing_size": max(sizes[f"{INFO}/RECORD"], sum(46 + len(name) for name in sizes)),
        "requirements": 2,
    }.items():
        assert inspect(path, **{name: value})[0].name == "lib"
        assert "the limit of" in refusal(path, **{name: value - 1})


def test_a_large_wheel_is_inspected_in_little_memory(tmp_path):
    path = make_wheel(tmp_path, "lib", "1.0", files={"lib/big.so": bytes(64 * 2**20)})
    tracemalloc.start()
    try:
        inspect(path)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(changes=st.dictionaries(st.integers(0, 2_000), st.integers(0, 255), min_size=1, max_size=4))
def test_a_damaged_wheel_is_refused_or_still_has_its_metadata(tmp_path_factory, changes):
    path = make_wheel(tmp_path_factory.getbasetemp() / "damaged", "lib", "1.0")
    body = bytearray(path.read_bytes())
    for position, value in changes.items():
        body[position % len(body)] = value
    path.write_bytes(body)
    with suppress(InvalidWheel), path.open("rb") as file:
        _, metadata, faults = inspect_wheel(file, path.name)
        assert faults or metadata == HEADER.encode()


@pytest.mark.parametrize(
    ("name", "make", "limit"),
    [
        ("METADATA", lambda length: f"{HEADER}Requires-Dist: {'a' * length}\n", 2000),
        ("METADATA", lambda depth: f"{HEADER}Requires-Dist: a; {'(' * depth}os_name == 'x'{')' * depth}\n", 50),
        ("WHEEL", lambda size: "Wheel-Version: 1.0\nTag: py3-none-any\n".ljust(size, "\n"), 16 * 1024),
    ],
    ids=["a requirement's length", "its parentheses", "WHEEL"],
)
def test_the_fixed_limits(tmp_path, name, make, limit):
    def wheel_with(size):
        return make_wheel(tmp_path, "lib", "1.0", files={f"{INFO}/{name}": make(size)})

    assert inspect(wheel_with(limit))[0].name == "lib"
    assert f"the limit of {limit} " in refusal(wheel_with(limit + 1))


@pytest.mark.timeout(120)
@pytest.mark.parametrize(
    "rest",
    ["Content-Type: message/rfc822\n\n" * 5000, "".join(f"X{number}:\n" for number in range(100_000))],
    ids=["nested messages", "many fields"],
)
def test_fields_that_are_not_needed_are_not_parsed(tmp_path, rest):
    files = {f"{INFO}/METADATA": f"{HEADER}requires-dist: a; extra == 'é'\r\n{rest}"}
    assert inspect(make_wheel(tmp_path, "lib", "1.0", files=files))[0].requires_dist == ("a; extra == 'é'",)


def test_the_limit_on_a_file_name(wheel):
    def named(length):
        return "lib-1.0-".ljust(length - 17, "1") + "-py3-none-any.whl"

    assert len(inspect(wheel, named(240))[0].filename) == 240
    assert "at most 240" in refusal(wheel, named(241))


def test_the_limit_on_the_ratio_of_expansion(tmp_path):
    path = make_wheel(tmp_path, "lib", "1.0", files={"lib/zeros": bytes(1_000_000)})
    with zipfile.ZipFile(path) as archive:
        ratio = -(-sum(member.file_size for member in archive.infolist()) // path.stat().st_size)
    assert inspect(path, expansion_ratio=ratio, expansion_ratio_from=0)[0].name == "lib"
    assert "times its size" in refusal(path, expansion_ratio=ratio - 1, expansion_ratio_from=0)
