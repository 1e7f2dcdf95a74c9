"""Reads an untrusted tar file from start to end, in bounded memory."""

import struct
import tarfile
import zlib
from collections.abc import Iterator
from typing import IO, cast

MAX_HEADER_SIZE = 32 * 1024
# What tarfile and gzip raise for a damaged file.
TAR_DAMAGE = (
    tarfile.TarError,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    LookupError,
    OverflowError,
    RuntimeError,
)


def tar_members(plain: IO[bytes]) -> Iterator[tuple[tarfile.TarFile, tarfile.TarInfo]]:
    """Yield the members of an uncompressed stream. Read each file to its end before asking for the next."""
    source = _TarStream(plain)
    with tarfile.TarFile(fileobj=cast("IO[bytes]", source)) as tar:
        while member := tar.next():
            source.headers_end = None
            yield tar, member
            source.headers_end = tar.offset + MAX_HEADER_SIZE
            # tarfile would otherwise keep every member in memory.
            tar.members, tar.pax_headers = [], {}  # type: ignore[attr-defined]
    # tarfile mistakes a truncated or damaged header for the end. Reading on also verifies the checksum.
    if source.last != bytes(tarfile.BLOCKSIZE) or any(plain.read(2**20)[: tarfile.BLOCKSIZE]):
        raise EOFError("it is cut short or damaged")


class _TarStream:
    """A forward-only file for tarfile that limits the size of a member's headers.

    tarfile reads headers into memory whole, whatever size they state.
    """

    def __init__(self, plain: IO[bytes]) -> None:
        self._plain, self._position = plain, 0
        self.last = b""
        self.headers_end: int | None = MAX_HEADER_SIZE

    def read(self, size: int) -> bytes:
        if size < 0 or (self.headers_end is not None and self._position + size > self.headers_end):
            raise ValueError(f"the headers of one of its files are larger than {MAX_HEADER_SIZE} bytes")
        self.last = self._plain.read(size)
        self._position += len(self.last)
        return self.last

    def seek(self, position: int) -> None:
        # tarfile should skip only padding. A longer skip would inflate data that the size limit does not count.
        if not 0 <= position - self._position <= tarfile.BLOCKSIZE:
            raise ValueError("one of its files states a wrong size")
        self.read(position - self._position)

    def seekable(self) -> bool:
        return False

    def tell(self) -> int:
        return self._position
