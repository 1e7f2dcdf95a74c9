"""Source archives, whose few names collide so that links lead through each other."""

import bz2
import gzip
import io
import lzma
import os
import stat
import tarfile
from contextlib import suppress
from pathlib import Path

from tests.fuzz.mutation import NUMBERS, encode, sometimes
from tests.fuzz.target import Target
from tests.fuzz.zips import Member, craft_zip
from tests.support.archives import Link, tar, zipped
from wheel_operator.agent.archive.unpack import unpack
from wheel_operator.core.outcome import Failure

_COMPRESSIONS = (
    *[bytes] * 3,
    lambda data: gzip.compress(data, 1, mtime=0),
    lambda data: bz2.compress(data, 1),
    lambda data: lzma.compress(data, preset=0),
)
_TYPES = (*[tarfile.REGTYPE] * 8, *[tarfile.SYMTYPE] * 8, *[tarfile.LNKTYPE] * 2, *[tarfile.DIRTYPE] * 2)
_RARE_TYPES = (tarfile.FIFOTYPE, tarfile.CHRTYPE, tarfile.GNUTYPE_SPARSE, tarfile.GNUTYPE_LONGNAME, b"x", b"g", b"?")
_PAX = ("size", "mtime", "uid", "path", "linkpath", "hdrcharset", "GNU.sparse.map", "GNU.sparse.size")
_NUMERIC_FIELDS = (slice(100, 108), slice(124, 136), slice(136, 148))


def _name(rng, top):
    parts = rng.choices("abc", k=rng.choice((1, 1, 1, 2, 3, 1500 if rng.random() < 0.02 else 1)))
    return sometimes(rng, top + "/".join(parts), ("../", "./"), 0.05)


def _destination(rng):
    return sometimes(rng, "/".join(rng.choices(("a", "b", "c", ".", ".."), k=rng.randint(1, 3))), chance=0.05)


def tar_members(rng, top):
    data, names = b"", []
    for _ in range(rng.randint(1, 5)):
        info = tarfile.TarInfo(_name(rng, top))
        info.type = rng.choice(_RARE_TYPES if rng.random() < 0.05 else _TYPES)
        info.linkname = rng.choice(names) if info.islnk() and names else _destination(rng)
        info.mode = rng.choice((0o644, 0o755, 0, 0o7777))
        body = b"" if info.issym() or info.islnk() or info.isdir() else b"9 a=body\n"
        info.size = len(body)
        if rng.random() < 0.1:
            value = rng.choice(("-512", "nan", "1e99", "0,9,4,2", str(rng.choice(NUMBERS)), _destination(rng)))
            info.pax_headers = {rng.choice(_PAX): value}
        headers = info.tobuf(rng.choice((tarfile.PAX_FORMAT, tarfile.GNU_FORMAT)), "utf-8")
        data += (_spoilt(rng, headers) if rng.random() < 0.1 else headers) + body + bytes(-len(body) % 512)
        names.append(info.name)
    return data


def _tar(rng, top):
    data = tar_members(rng, top)
    return rng.choice(_COMPRESSIONS)(data + bytes(1024))


def _spoilt(rng, headers):
    """Change a number in the first header, and mend the checksum."""
    block, field = bytearray(headers[:512]), rng.choice(_NUMERIC_FIELDS)
    width, number = field.stop - field.start - 1, rng.choice((-1, -512, -1024, *NUMBERS))
    block[field] = (b"\xff" if number < 0 else b"\x80") + (number % 256**width).to_bytes(width)
    block[148:156] = b" " * 8
    block[148:155] = b"%06o\0" % sum(block)
    return bytes(block) + headers[512:]


def _zip(rng, top):
    members = [
        rng.choice(
            (
                Member(_name(rng, top), b"body"),
                Member(_name(rng, top), encode(_destination(rng)), stat.S_IFLNK | 0o777),
                Member(_name(rng, top), encode(_destination(rng)), stat.S_IFLNK | 0o777),
                Member(f"{_name(rng, top)}/", b"", stat.S_IFDIR | 0o755),
            )
        )
        for _ in range(rng.randint(1, 5))
    ]
    return craft_zip(rng, members, 0.004)


def _archive(rng):
    return rng.choice((_tar, _zip))(rng, rng.choice(("", "", "top/", "./")))


def _unpack(data, folder):
    limit = 2**20
    unpack(io.BytesIO(data), folder, "https://example.com/a", size=limit)
    sizes = {}
    for path in (Path(parent, name) for parent, folders, files in os.walk(folder) for name in (*folders, *files)):
        found = path.lstat()
        if stat.S_ISLNK(found.st_mode):
            # A loop, or a name that is too long, leads nowhere.
            with suppress(OSError):
                assert Path(os.path.realpath(path, strict=True)).is_relative_to(folder), f"{path} leads outside"
        else:
            assert stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode)
            assert not found.st_mode & (stat.S_ISUID | stat.S_IWOTH)
            sizes[found.st_ino] = found.st_size if stat.S_ISREG(found.st_mode) else 0
    assert sum(sizes.values()) <= limit


_SOUND = {"top/a/run.sh": "echo", "top/b": Link("a/run.sh")}
_SEEDS = [zipped(_SOUND), *(compress(tar(_SOUND, "")[:2560]) for compress in _COMPRESSIONS[2:])]
TARGETS = (Target("archives", _unpack, (Failure,), _SEEDS, _archive),)
