"""A wheel as a zip file: opened within limits, with members that are safe to unpack."""

import hashlib
import re
import stat
import zipfile
from dataclasses import dataclass
from typing import BinaryIO

from wheel_operator.core.wheels.errors import InvalidWheel, OnFault, quoted

MIB = 1024**2
GIB = 1024**3

_DIRECTORY_ENTRY = b"PK\x01\x02"
_UNSAFE_CHARACTERS = re.compile(r"[\x00-\x1f\\]|^[A-Za-z]:|^/")
_ENCRYPTED = 0x1
_REPACK = "Pack each file once, as a stored or deflated regular file under a plain relative path"
_SPLIT = "Leave files out, or split the package into several wheels"


@dataclass(frozen=True)
class Limits:
    size: int = 32 * GIB
    files: int = 100_000
    expanded_size: int = 128 * GIB
    expansion_ratio: int = 100
    # Small wheels may compress as well as they like.
    expansion_ratio_from: int = GIB
    # The zip directory and RECORD are each held in memory.
    listing_size: int = 24 * MIB
    metadata_size: int = 4 * MIB
    requirements: int = 5_000


class _DirectoryGuard:
    """Checks the zip directory as zipfile reads it, which it does in one piece and with no limit."""

    def __init__(self, file: BinaryIO, filename: str, limits: Limits) -> None:
        self._file, self._filename, self._limits = file, filename, limits
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.active = True

    def read(self, size: int = -1, /) -> bytes:
        if not self.active:
            return self._file.read(size)
        if size > self._limits.listing_size:
            cause = f"has a zip directory above the limit of {self._limits.listing_size} bytes"
            raise InvalidWheel(self._filename, cause, _SPLIT)
        data = self._file.read(size)
        if data.startswith(_DIRECTORY_ENTRY) and data.count(_DIRECTORY_ENTRY) > self._limits.files:
            raise InvalidWheel(self._filename, f"passes the limit of {self._limits.files} files", _SPLIT)
        return data


def open_archive(file: BinaryIO, filename: str, size: int, limits: Limits, on_fault: OnFault) -> zipfile.ZipFile:
    if size > limits.size:
        raise InvalidWheel(filename, f"is {size} bytes, above the limit of {limits.size}", _SPLIT)
    guard = _DirectoryGuard(file, filename, limits)
    archive = zipfile.ZipFile(guard)
    guard.active = False
    members = archive.infolist()
    _check_offsets(members, filename, size)
    _check_expansion(members, filename, size, limits)
    _check_members(members, filename)
    _check_paths(archive, filename, on_fault)
    return archive


def read_member(archive: zipfile.ZipFile, filename: str, path: str, limit: int) -> bytes:
    try:
        member = archive.getinfo(path)
    except KeyError:
        raise InvalidWheel(filename, f"has no {quoted(path)}", "Build it with a wheel builder") from None
    if member.file_size > limit:
        raise InvalidWheel(filename, f"has a {quoted(path)} above the limit of {limit} bytes", "Shorten it")
    with archive.open(member) as content:
        # An explicit size bounds what is inflated, whatever the header claims.
        return content.read(member.file_size + 1)


def member_digest(archive: zipfile.ZipFile, member: zipfile.ZipInfo, algorithm: str = "sha256") -> bytes:
    """Hash a member. Reading it to its end also checks its CRC."""
    digest = hashlib.new(algorithm)
    with archive.open(member) as content:
        while chunk := content.read(MIB):
            digest.update(chunk)
    return digest.digest()


def _check_offsets(members: list[zipfile.ZipInfo], filename: str, size: int) -> None:
    # Installers that stream start at the first byte, and would see other files than those checked here.
    offsets = [member.header_offset for member in members]
    if offsets and (min(offsets) != 0 or max(offsets) >= size):
        raise InvalidWheel(filename, "is not a plain zip file: its offsets are shifted", "Build it again")


def _check_expansion(members: list[zipfile.ZipInfo], filename: str, size: int, limits: Limits) -> None:
    expanded = sum(member.file_size for member in members)
    if expanded > limits.expanded_size:
        cause = f"expands to {expanded} bytes, above the limit of {limits.expanded_size}"
        raise InvalidWheel(filename, cause, _SPLIT)
    if expanded > max(limits.expansion_ratio_from, size * limits.expansion_ratio):
        cause = f"expands to {expanded} bytes, above the limit of {limits.expansion_ratio} times its size"
        raise InvalidWheel(filename, cause, "Leave out padding and sparse files")


def _check_members(members: list[zipfile.ZipInfo], filename: str) -> None:
    for member in members:
        if danger := _danger(member):
            raise InvalidWheel(filename, f"holds {danger}, {quoted(member.orig_filename)}", _REPACK)


def _check_paths(archive: zipfile.ZipFile, filename: str, on_fault: OnFault) -> None:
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
        if len({member_digest(archive, member) for member in members}) > 1:
            raise InvalidWheel(filename, f"holds a duplicate path with other bytes, {quoted(path)}", _REPACK)
    if repeated:
        on_fault(InvalidWheel(filename, f"holds a duplicate path, {quoted(min(repeated))}", _REPACK))
    if odd:
        on_fault(InvalidWheel(filename, f"holds a path with a needless '.' or '/', {quoted(odd[0])}", _REPACK))


def _danger(member: zipfile.ZipInfo) -> str | None:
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
