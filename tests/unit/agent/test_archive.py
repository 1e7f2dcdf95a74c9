import errno
import io
import lzma
import os
import random
import shutil
import tarfile
import zipfile

import pytest

from tests.support.archives import Link, tar, zipped
from wheel_operator.agent.archive.tree import MAX_LEVELS, MAX_LINK_SIZE
from wheel_operator.agent.archive.unpack import unpack
from wheel_operator.core.outcome import Failure
from wheel_operator.core.tar import MAX_HEADER_SIZE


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
        tar(BIG, "xz")[:-6],
        zipped(BIG)[:20_000],
        tar({"a": "", "b": ""}, "")[:512],
    ],
    ids=["empty", "page", "gzip", "gzip's checksum", "xz", "zip", "tar"],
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


def header(name, kind=tarfile.REGTYPE, **fields):
    info = tarfile.TarInfo(name)
    info.type = kind
    for field, value in fields.items():
        setattr(info, field, value)
    return info.tobuf(tarfile.PAX_FORMAT if info.pax_headers else tarfile.GNU_FORMAT)


END = bytes(1024)


@pytest.mark.parametrize("pack", [zipped, tar])
@pytest.mark.parametrize(
    "members",
    [
        {"a": Link("b/.."), "b": Link(".")},
        {"top/a": Link("..")},
        {"top/a": Link("../top/b"), "top/b": "x"},
        {"d/e/up": Link("../.."), "a": Link("d/e/up/..")},
    ],
    ids=["through a later link", "above the top folder", "by the top folder's name", "through an earlier link"],
)
def test_links_are_judged_where_they_end_up(unpacked, pack, members):
    with pytest.raises(Failure, match="outside the archive"):
        unpacked(pack(members))


@pytest.mark.parametrize("pack", [zipped, tar])
def test_loops_and_dangling_links_are_kept(unpacked, pack):
    out = unpacked(pack({"a": Link("b"), "b": Link("a"), "c": Link("absent/x")}))
    assert {path.name: str(path.readlink()) for path in out.iterdir()} == {"a": "b", "b": "a", "c": "absent/x"}


def test_hard_links_times_and_replacements_are_as_tar_has_them(unpacked):
    def file(name, body):
        return header(name, size=len(body), mtime=1234) + body.ljust(512, b"\0")

    link = header("second", tarfile.LNKTYPE, linkname="./first")
    out = unpacked(file("first", b"old") + link + file("first", b"new") + END)
    assert {path.name: path.read_text() for path in out.iterdir()} == {"first": "new", "second": "old"}
    assert (out / "second").stat().st_mtime == 1234


def test_a_plain_tar_file_may_start_like_a_zip_file(unpacked):
    assert (unpacked(tar({"PKG-INFO": "x"}, "")) / "PKG-INFO").read_text() == "x"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (header("a", tarfile.XHDTYPE, size=2**40) + END, "headers of one of its files are larger"),
        (header("a", tarfile.GNUTYPE_LONGNAME, size=-1024) + END, "headers of one of its files are larger"),
        (header("a", size=-512) + END, "holds more than"),
        (header("a", mtime=2**80) + END, "out of range"),
        (header("a", tarfile.FIFOTYPE) + END, "'a' is a special file"),
        (header("a", tarfile.LNKTYPE, linkname="absent") + END, "no earlier file"),
        (header("a") + b"damaged".ljust(512) + END, "cut short or damaged"),
        (tar({"a": Link("b"), "a/c": "x"}), "'a' is both a folder and a file or link"),
    ],
    ids=["huge header", "negative header", "negative size", "time", "pipe", "hard link", "last header", "via link"],
)
def test_a_crafted_tar_file_is_refused(unpacked, data, cause):
    with pytest.raises(Failure, match=cause):
        unpacked(data)


def test_zip_compression_that_cannot_be_bounded_is_refused(unpacked):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a", "x")
    with pytest.raises(Failure, match="neither stored nor deflated"):
        unpacked(file.getvalue())


@pytest.mark.parametrize(
    ("make", "limit", "cause"),
    [
        (lambda levels: tar({"/".join("d" * levels): ""}), MAX_LEVELS, "levels deep"),
        (lambda levels: tar({"a": Link("/".join("d" * levels))}), MAX_LEVELS, "levels deep"),
        (lambda size: zipped({"a": Link("." + "/" * (size - 1))}), MAX_LINK_SIZE, "longer than"),
        (lambda links: tar({f"{n}": Link(f"{n + 1}") for n in range(links)}), 40, "chain of more than 40"),
        # Two blocks are the headers proper, and 15 bytes frame the comment.
        (lambda size: header("a", pax_headers={"comment": "x" * (size - 1039)}) + END, MAX_HEADER_SIZE, "headers"),
    ],
    ids=["levels", "a link's levels", "a link's size", "a chain of links", "headers"],
)
def test_the_limits_on_one_member(unpacked, make, limit, cause):
    with pytest.raises(Failure, match=cause):
        unpacked(make(limit + 1))
    assert list(unpacked(make(limit)).iterdir())


def test_xz_may_come_in_several_streams(unpacked):
    plain = tar(BIG, "")
    streams = [lzma.compress(part, preset=0) for part in (plain[:1000], b"", plain[1000:])]
    # The standard library stops at padding between streams. That must not pass for the end of the archive.
    with pytest.raises(Failure, match="cannot be unpacked"):
        unpacked(bytes(4).join(streams))
    assert (unpacked(b"".join(streams) + bytes(512)) / "a").read_text() == BIG["a"]


def test_folders_that_are_only_implied_count_as_members(unpacked):
    with pytest.raises(Failure, match="holds more than 2 files"):
        unpacked(tar({"a/b/c": ""}), members=2)
    assert (unpacked(tar({"a/b/c": ""}), members=3) / "b/c").exists()


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
def test_a_full_volume_is_not_the_archives_fault(unpacked, monkeypatch, number):
    def write(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(shutil, "copyfileobj", write)
    with pytest.raises(Failure, match="no room") as failure:
        unpacked(tar({"a": "x"}))
    assert failure.value.reason.word == "WorkspaceFull"
