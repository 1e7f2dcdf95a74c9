"""Opens a wheel's zip file within limits, and checks its members for safety and against RECORD."""

import base64
import csv
import hashlib
import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO, cast

from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.errors import FormatFault, InvalidWheel

MIB = 1024**2
GIB = 1024**3
# What zipfile raises for a damaged file.
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, UnicodeDecodeError)

_DIRECTORY_ENTRY = b"PK\x01\x02"
_UNSAFE_CHARACTERS = re.compile(r"[\x00-\x1f\\]|^[A-Za-z]:|^/")
_ENCRYPTED = 0x1
_REPACK = "Pack each file once, as a stored or deflated regular file under a plain relative path"
_SPLIT = "Leave files out, or split the package into several wheels"

_RECORD_SIZE = re.compile(r"(\s*\+?[0-9]{1,20}\s*)?")
_RECORD_ALGORITHMS = frozenset({"sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512", "blake2b", "blake2s"})


@dataclass(frozen=True)
class Limits:
    """The largest wheel or sdist that is accepted. Sizes are in bytes."""

    size: int = 32 * GIB
    files: int = 100_000
    sdist_files: int = 1_000_000
    expanded_size: int = 128 * GIB
    expansion_ratio: int = 100
    # Small wheels may compress as well as they like.
    expansion_ratio_from: int = GIB
    # The zip directory and RECORD are each held in memory.
    listing_size: int = 24 * MIB
    metadata_size: int = 4 * MIB
    requirements: int = 5_000


class _DirectoryGuard:
    """Wraps a file to limit the zip directory, which zipfile reads in one piece whatever its size."""

    def __init__(self, file: BinaryIO, limits: Limits) -> None:
        self._file, self._limits = file, limits
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.active = True

    def read(self, size: int = -1, /) -> bytes:
        if not self.active:
            return self._file.read(size)
        if size > self._limits.listing_size:
            cause = f"has a zip directory above the limit of {self._limits.listing_size} bytes"
            raise InvalidWheel(cause, _SPLIT)
        data = self._file.read(size)
        if data.startswith(_DIRECTORY_ENTRY) and data.count(_DIRECTORY_ENTRY) > self._limits.files:
            raise InvalidWheel(f"passes the limit of {self._limits.files} files", _SPLIT)
        return data


def open_archive(file: BinaryIO, size: int, limits: Limits, faults: list[FormatFault]) -> zipfile.ZipFile:
    """Open a wheel, refusing one that is past a limit or unsafe to unpack."""
    if size > limits.size:
        raise InvalidWheel(f"is {size} bytes, above the limit of {limits.size}", _SPLIT)
    guard = _DirectoryGuard(file, limits)
    archive = zipfile.ZipFile(guard)
    guard.active = False
    members = archive.infolist()
    _check_offsets(members, size)
    _check_expansion(members, size, limits)
    _check_members(members)
    _check_paths(archive, faults)
    return archive


def read_member(archive: zipfile.ZipFile, path: str, limit: int) -> bytes:
    try:
        member = archive.getinfo(path)
    except KeyError:
        raise InvalidWheel(f"has no {quoted(path)}", "Build it with a wheel builder") from None
    if member.file_size > limit:
        raise InvalidWheel(f"has a {quoted(path)} above the limit of {limit} bytes", "Shorten it")
    with archive.open(member) as content:
        # An explicit size bounds what is inflated, whatever the header claims.
        return content.read(member.file_size + 1)


def _member_digest(archive: zipfile.ZipFile, member: zipfile.ZipInfo, algorithm: str = "sha256") -> bytes:
    """Hash a member. Reading it to its end also checks its CRC."""
    with archive.open(member) as content:
        return hashlib.file_digest(cast("io.BufferedIOBase", content), algorithm).digest()


def _check_offsets(members: list[zipfile.ZipInfo], size: int) -> None:
    # Installers that stream start at the first byte, and would see other files than those checked here.
    offsets = [member.header_offset for member in members]
    if offsets and (min(offsets) != 0 or max(offsets) >= size):
        raise InvalidWheel("is not a plain zip file: its offsets are shifted", "Build it again")


def _check_expansion(members: list[zipfile.ZipInfo], size: int, limits: Limits) -> None:
    expanded = sum(member.file_size for member in members)
    if expanded > limits.expanded_size:
        cause = f"expands to {expanded} bytes, above the limit of {limits.expanded_size}"
        raise InvalidWheel(cause, _SPLIT)
    if expanded > max(limits.expansion_ratio_from, size * limits.expansion_ratio):
        cause = f"expands to {expanded} bytes, above the limit of {limits.expansion_ratio} times its size"
        raise InvalidWheel(cause, "Leave out padding and sparse files")


def _check_members(members: list[zipfile.ZipInfo]) -> None:
    for member in members:
        if danger := _why_unsafe(member):
            raise InvalidWheel(f"holds {danger}, {quoted(member.orig_filename)}", _REPACK)


def _check_paths(archive: zipfile.ZipFile, faults: list[FormatFault]) -> None:
    """Report paths that are repeated or oddly spelt. Refuse two contents for one path: installers differ on them."""
    by_path: dict[str, list[zipfile.ZipInfo]] = {}
    odd = []
    for member in archive.infolist():
        path = "/".join(part for part in member.filename.split("/") if part not in ("", "."))
        by_path.setdefault(path + "/" * member.is_dir(), []).append(member)
        if path != member.filename.removesuffix("/"):
            odd.append(member.filename)
    repeated = {path: members for path, members in by_path.items() if len(members) > 1}
    for path, members in repeated.items():
        if len({_member_digest(archive, member) for member in members}) > 1:
            raise InvalidWheel(f"holds a duplicate path with other bytes, {quoted(path)}", _REPACK)
    if repeated:
        faults.append(FormatFault(cause=f"holds a duplicate path, {quoted(min(repeated))}", remedy=_REPACK))
    if odd:
        faults.append(FormatFault(cause=f"holds a path with a needless '.' or '/', {quoted(odd[0])}", remedy=_REPACK))


def _why_unsafe(member: zipfile.ZipInfo) -> str | None:
    path = member.orig_filename
    parts = path.split("/")
    if not path or _UNSAFE_CHARACTERS.search(path) or ".." in parts or parts[-1] == ".":
        return "an unsafe path"
    kind = stat.S_IFMT(member.external_attr >> 16)
    if kind == stat.S_IFLNK:
        return "a symbolic link"
    if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "a special file"
    if member.flag_bits & _ENCRYPTED:
        return "an encrypted file"
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "a file with unsupported compression"
    return None


def verify_record(archive: zipfile.ZipFile, dist_info: str, limits: Limits, faults: list[FormatFault]) -> None:
    """Read every file and compare it with RECORD.

    An unreadable RECORD or a bad CRC refuses the wheel. A mismatch is only a fault, because installers do not check for
    it.
    """
    path = f"{dist_info}/RECORD"
    remedy = "After changing a wheel's files, repack it with `wheel pack`, which rewrites RECORD"
    record = read_member(archive, path, limits.listing_size)
    if cause := _why_unreadable(record):
        raise InvalidWheel(f"fails its RECORD: {cause}", remedy)
    unread = set(archive.infolist())
    mismatches = _record_faults(archive, path, record, unread)
    first, others = next(mismatches, None), sum(1 for _ in mismatches)
    for member in sorted(unread, key=lambda member: member.header_offset):
        if not member.is_dir():
            _member_digest(archive, member)
    if first:
        more = f" (and {others} more)" if others else ""
        faults.append(FormatFault(cause=f"fails its RECORD: {first}{more}", remedy=remedy))


def _record_rows(record: bytes) -> Iterator[list[str]]:
    return csv.reader(io.TextIOWrapper(io.BytesIO(record), encoding="utf-8", newline=""))


def _why_unreadable(record: bytes) -> str | None:
    """Return why installers or importlib.metadata could not read a RECORD at all."""
    try:
        for row in _record_rows(record):
            if len(row) > 2 and not _RECORD_SIZE.fullmatch(row[2]):
                return f"the size of {quoted(row[0])} is no number"
    except (csv.Error, UnicodeDecodeError):
        return "it is not CSV in UTF-8"
    return None


def _record_faults(
    archive: zipfile.ZipFile, record_path: str, record: bytes, unread: set[zipfile.ZipInfo]
) -> Iterator[str]:
    """Yield what is wrong with RECORD, and take the members that match it out of `unread`."""
    members = {member.filename: member for member in archive.infolist() if not member.is_dir()}
    unhashed = {record_path, f"{record_path}.jws", f"{record_path}.p7s"}
    unlisted = members.keys() - unhashed
    for row in _record_rows(record):
        if not row or row[0] in unhashed or row[0].endswith("/"):
            continue
        path = row[0]
        if len(row) != 3:
            yield f"the line for {quoted(path)} does not have three fields"
        elif path not in members:
            yield f"{quoted(path)} is listed but missing"
        elif path in unlisted:
            if fault := _mismatch(archive, members[path], row[1], row[2]):
                yield f"{quoted(path)} {fault}"
            else:
                unread.remove(members[path])
        unlisted.discard(path)
    yield from (f"{quoted(path)} is not listed" for path in sorted(unlisted))


def _mismatch(archive: zipfile.ZipFile, member: zipfile.ZipInfo, digest: str, size: str) -> str | None:
    algorithm, _, expected = digest.partition("=")
    if algorithm not in _RECORD_ALGORITHMS:
        return "has no hash as strong as SHA-256"
    if size and size != str(member.file_size):
        return "has another size"
    actual = base64.urlsafe_b64encode(_member_digest(archive, member, algorithm))
    if actual.decode().rstrip("=") != expected.rstrip("="):
        return "has another hash"
    return None
