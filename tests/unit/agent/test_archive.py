import io
import os
import stat
import tarfile
import zipfile

import pytest

from wheel_operator.agent.archive import unpack
from wheel_operator.agent.failure import Failure


class Link(str):
    pass


def tar(members, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, body in members.items():
            info = tarfile.TarInfo(name)
            info.mode = 0o755
            if isinstance(body, Link):
                info.type, info.linkname = tarfile.SYMTYPE, body
            else:
                info.size = len(body)
            archive.addfile(info, io.BytesIO(body.encode()))
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, body in members.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = ((stat.S_IFLNK if isinstance(body, Link) else stat.S_IFREG) | 0o755) << 16
            archive.writestr(info, body)
    return buffer.getvalue()


@pytest.fixture
def unpacked(tmp_path):
    def run(data, **limits):
        (tmp_path / "archive").write_bytes(data)
        unpack(tmp_path / "archive", tmp_path / "deep/out", "https://example.com/a", **limits)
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


BIG = {"a": os.urandom(30_000).hex(), "b": "x"}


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
