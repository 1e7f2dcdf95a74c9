"""Write a zip file without compressing anything, so that its bytes depend on no library's version.

zipfile cannot copy a member as it is: it would inflate and deflate gigabytes, to other bytes with another zlib.
The record formats are those of PKWARE's APPNOTE.TXT, section 4.3.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO
from zipfile import ZIP_STORED, BadZipFile, ZipInfo

_LOCAL = struct.Struct("<4sHHHHHIIIHH")
_CENTRAL = struct.Struct("<4sBBHHHHHIIIHHHHHII")
_END = struct.Struct("<4sHHHHIIH")
_END_64 = struct.Struct("<4sQHHIIQQQQ")
_LOCATOR_64 = struct.Struct("<4sIQI")

# A field with its highest value says that the real one is in a zip64 record.
_MAX_16, _MAX_32 = 0xFFFF, 0xFFFFFFFF
_VERSION, _VERSION_64 = 20, 45
_UTF_8 = 0x800
_CHUNK = 2**20


class ZipWriter:
    """Each member keeps the time and the mode of the one that it stands for. Comments and extra fields are dropped."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._position = file, 0
        self._directory: list[bytes] = []

    def copy(self, source: BinaryIO, member: ZipInfo, path: str) -> None:
        """Add a member of another zip file, as it is compressed there."""
        sizes = member.file_size, member.compress_size
        self._add(member, path, member.compress_type, member.CRC, *sizes, _compressed(source, member))

    def store(self, member: ZipInfo, path: str, content: bytes) -> None:
        self._add(member, path, ZIP_STORED, zlib.crc32(content), len(content), len(content), [content])

    def finish(self) -> None:
        start, entries = self._position, len(self._directory)
        self._write(self._directory)
        size, end = self._position - start, self._position
        if entries >= _MAX_16 or max(start, size) >= _MAX_32:
            fields = _VERSION_64, _VERSION_64, 0, 0, entries, entries, size, start
            self._write([_END_64.pack(b"PK\6\6", _END_64.size - 12, *fields), _LOCATOR_64.pack(b"PK\6\7", 0, end, 1)])
        entries = min(entries, _MAX_16)
        self._write([_END.pack(b"PK\5\6", 0, 0, entries, entries, min(size, _MAX_32), min(start, _MAX_32), 0)])

    def _add(
        self, member: ZipInfo, path: str, method: int, crc: int, size: int, packed: int, data: Iterable[bytes]
    ) -> None:
        name, offset = path.encode(), self._position
        large_sizes = [size, packed] if max(size, packed) >= _MAX_32 else []
        large = [*large_sizes, *([offset] if offset >= _MAX_32 else [])]
        version = _VERSION_64 if large else _VERSION
        sizes = (_MAX_32, _MAX_32) if large_sizes else (packed, size)
        shared = version, 0 if path.isascii() else _UTF_8, method, *_dos_time(member), crc, *sizes, len(name)

        extra = _zip64_field(large_sizes)
        self._write([_LOCAL.pack(b"PK\3\4", *shared, len(extra)), name, extra])
        self._write(data)
        extra = _zip64_field(large)
        rest = len(extra), 0, 0, member.internal_attr, member.external_attr, min(offset, _MAX_32)
        self._directory.append(_CENTRAL.pack(b"PK\1\2", version, member.create_system, *shared, *rest) + name + extra)

    def _write(self, chunks: Iterable[bytes]) -> None:
        for chunk in chunks:
            self._file.write(chunk)
            self._position += len(chunk)


def _compressed(source: BinaryIO, member: ZipInfo) -> Iterator[bytes]:
    source.seek(member.header_offset)
    *_, name_length, extra_length = _LOCAL.unpack(source.read(_LOCAL.size))
    source.seek(member.header_offset + _LOCAL.size + name_length + extra_length)
    left = member.compress_size
    while left:
        chunk = source.read(min(left, _CHUNK))
        if not chunk:
            raise BadZipFile("a member is cut short")
        left -= len(chunk)
        yield chunk


def _zip64_field(values: list[int]) -> bytes:
    return struct.pack(f"<HH{len(values)}Q", 1, 8 * len(values), *values) if values else b""


def _dos_time(member: ZipInfo) -> tuple[int, int]:
    year, month, day, hour, minute, second = member.date_time
    return hour << 11 | minute << 5 | second // 2, (year - 1980) << 9 | month << 5 | day
