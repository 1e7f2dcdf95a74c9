"""Writes zip files field by field, so that any one can be wrong while the checksums hold."""

import bz2
import stat
import zlib
from typing import NamedTuple

from tests.fuzz.mutation import encode, packer

_STORED, _DEFLATED, _BZIP2 = 0, 8, 12
_UTF8 = 0x800


class Member(NamedTuple):
    name: str
    body: bytes
    mode: int = stat.S_IFREG | 0o644


def craft_zip(rng, members, chance):
    pack = packer(rng, chance)
    body = directory = b""
    for member in members:
        name = encode(member.name)[: 2**16 - 1]
        method = _BZIP2 if rng.random() < chance else rng.choice((_STORED, _DEFLATED))
        packed = _compress(member.body, method)
        common = (20, _UTF8, method, 0, 33, zlib.crc32(member.body))
        sizes, offset, extra = (len(packed), len(member.body)), len(body), b""
        body += b"PK\3\4" + pack("HHHHHIIIHH", *common, *sizes, len(name), 0) + name + packed
        if rng.random() < 0.3:
            extra = pack("HHQQQ", 1, 24, *reversed(sizes), offset)
            sizes, offset = (2**32 - 1, 2**32 - 1), 2**32 - 1
        fields = (0x314, *common, *sizes, len(name), len(extra), 0, 0, 0, member.mode << 16, offset)
        directory += b"PK\1\2" + pack("HHHHHHIIIHHHHHII", *fields) + name + extra
    totals = (len(members), len(members), len(directory), len(body))
    zip64 = b""
    if rng.random() < 0.3:
        zip64 = b"PK\6\6" + pack("QHHIIQQQQ", 44, 45, 45, 0, 0, *totals)
        zip64 += b"PK\6\7" + pack("IQI", 0, len(body) + len(directory), 1)
    return body + directory + zip64 + b"PK\5\6" + pack("HHHHIIH", 0, 0, *totals, 0)


def _compress(body, method):
    if method == _DEFLATED:
        return zlib.compress(body, wbits=-15)
    return bz2.compress(body) if method == _BZIP2 else body
