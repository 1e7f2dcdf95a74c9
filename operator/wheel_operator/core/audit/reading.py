"""Reads from files whose offsets and counts cannot be trusted."""

import struct
from dataclasses import dataclass
from typing import IO, Any

MAX_ENTRIES = 500_000
MAX_NAMES = 10_000
MAX_NAME_LENGTH = 255


class Unreadable(Exception):
    """A file could not be read. The message is a phrase to put after the file's name."""


class Damaged(Unreadable):
    """The file breaks its format, or a limit."""


class Unsupported(Unreadable):
    """The file may be sound, in a format that is not read here."""


class Budget:
    """Limits the table entries and names that are read from one wheel, which bounds time and memory."""

    def __init__(self, entries: int = MAX_ENTRIES) -> None:
        self._limit = self._left = entries
        self._names: dict[str, str] = {}

    def spend(self) -> None:
        if not self._left:
            raise Damaged(f"takes the wheel past the limit of {self._limit} table entries")
        self._left -= 1

    def intern(self, name: str) -> str:
        """Return one shared copy of a name, and count it against the limit on distinct names."""
        if name not in self._names and len(self._names) == MAX_NAMES:
            raise Damaged(f"takes the wheel past the limit of {MAX_NAMES} names of libraries and symbol versions")
        return self._names.setdefault(name, name)


@dataclass(frozen=True)
class Region:
    """A range of a seekable file. Reaching past its end raises Damaged."""

    file: IO[bytes]
    size: int
    start: int = 0

    def part(self, offset: int, size: int) -> "Region":
        if offset + size > self.size:
            raise Damaged("is truncated, or has an offset that points past its end")
        return Region(self.file, size, self.start + offset)

    def after(self, offset: int) -> "Region":
        return self.part(offset, max(self.size - offset, 0))

    def head(self, at_most: int) -> bytes:
        self.file.seek(self.start)
        return self.file.read(min(at_most, self.size))

    def read(self, size: int, offset: int = 0) -> bytes:
        return self.part(offset, size).head(size)

    def unpack(self, layout: str, offset: int = 0) -> tuple[Any, ...]:
        return struct.unpack(layout, self.read(struct.calcsize(layout), offset))

    def name(self, offset: int) -> str:
        """Read a string that ends with a zero byte, up to the longest length of a file name."""
        return self.after(offset).head(MAX_NAME_LENGTH).partition(b"\0")[0].decode("ascii", "backslashreplace")
