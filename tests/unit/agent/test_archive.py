import io
import os
import random

import pytest

from tests.support.archives import Link, tar, zipped
from wheel_operator.agent.archive import unpack
from wheel_operator.remote.failure import Failure


@pytest.fixture
def unpacked(tmp_path):
    def run(data, **limits):
        unpack(io.BytesIO(data), tmp_path / "deep/out", "https://example.com/a", **limits)
        return tmp_path / "deep/out"

    return run


@pytest.mark.parametrize(
    "pack", [zipped, tar, *(lambda members, how=how: tar(members, how) for how in ("", "bz2", "xz"))]
)
def test_a_single_top_folder_is_dropped_and_modes_and_links_are_kept(unpacked, pack):
    out = unpacked(pack({"demo-1.0/demo-1.0/run.sh": "echo", "demo-1.0/é": Link("demo-1.0/run.sh")}))
    assert sorted(path.name for path in out.iterdir()) == ["demo-1.0", "é"]
    assert (out / "é").read_text() == "echo"
    assert os.access(out / "demo-1.0/run.sh", os.X_OK)


@pytest.mark.parametrize("pack", [zipped, tar])
@pytest.mark.parametrize(
    "members",
    [{"../escaped": "x"}, {"/escaped": "x"}, {"a": Link("../.."), "a/escaped": "x"}, {"a": Link("/etc/passwd")}],
)
def test_nothing_escapes(unpacked, tmp_path, pack, members):
    with pytest.raises(Failure) as failure:
        unpacked(pack(members))
    assert failure.value.reason.word == "InvalidArchive"
    assert list(tmp_path.rglob("escaped")) == list((tmp_path / "deep/out").iterdir()) == []


BIG = {"a": random.Random(0).randbytes(30_000).hex(), "b": "x"}


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<html>Sign in</html>",
        tar(BIG)[:20_000],
        tar(BIG)[:-6],
        zipped(BIG)[:20_000],
        tar({"a": "", "b": ""}, "")[:512],
    ],
    ids=["empty", "page", "gzip", "gzip's checksum", "zip", "tar"],
)
def test_a_truncated_or_foreign_file_is_refused(unpacked, data):
    with pytest.raises(Failure, match=r"https://example\.com/a cannot be unpacked"):
        unpacked(data)


@pytest.mark.parametrize("pack", [zipped, tar])
def test_the_limits(unpacked, pack):
    data = pack({"a": "12", "b": "34"})
    for limits in ({"members": 1}, {"size": 3}):
        with pytest.raises(Failure, match="holds more than"):
            unpacked(data, **limits)
    assert len(list(unpacked(data, members=2, size=4).iterdir())) == 2
