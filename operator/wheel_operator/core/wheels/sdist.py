"""Reads an untrusted sdist once, within limits, and checks that an installer could unpack it and start its build."""

import gzip
import posixpath
import tarfile
from typing import IO, BinaryIO, cast

from wheel_operator.core.tar import TAR_DAMAGE, tar_members
from wheel_operator.core.text import clip, quoted
from wheel_operator.core.wheels.archive import MIB, Limits
from wheel_operator.core.wheels.errors import InvalidWheel

_BUILD_FILES = ("pyproject.toml", "setup.py")
_REBUILD = "Make it with `python -m build --sdist`"
_LEAVE_OUT = "Leave that out of the sdist"
_SHRINK = "Leave files out of the sdist"


def read_pkg_info(file: BinaryIO, size: int, limits: Limits) -> bytes:
    """Check every member of an sdist, and return its PKG-INFO. Raises InvalidWheel."""
    if size > limits.size:
        raise InvalidWheel(f"is {size} bytes, above the limit of {limits.size}", _SHRINK)
    contents = _Contents(size, limits)
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as plain:
            for tar, member in tar_members(cast("IO[bytes]", plain)):
                contents.add(tar, member)
            if plain.read(1):
                raise ValueError("it goes on after the end of the archive")
    except TAR_DAMAGE as error:
        cause = f"is not a gzipped tar file, or a damaged one: {clip(str(error), 200)}"
        raise InvalidWheel(cause, "Check that the build finished writing it") from error
    if contents.pkg_info is None:
        raise InvalidWheel("has no PKG-INFO in its top folder", _REBUILD)
    if not contents.has_build_file:
        raise InvalidWheel("has neither pyproject.toml nor setup.py in its top folder", _REBUILD)
    return contents.pkg_info


class _Contents:
    """The little that is remembered of the members read so far."""

    def __init__(self, size: int, limits: Limits) -> None:
        self._size, self._limits = size, limits
        self._members = 0
        self._top: str | None = None
        self.pkg_info: bytes | None = None
        self.has_build_file = False

    def add(self, tar: tarfile.TarFile, member: tarfile.TarInfo) -> None:
        # The offset is that of the next member, so an oversized file is refused before it is inflated.
        self._check_limits(tar.offset)
        path = self._below_top(member)
        self._check_kind(member)
        self.has_build_file |= path in _BUILD_FILES and not member.isdir()
        content = tar.extractfile(member) if member.isreg() else None
        if path == "PKG-INFO":
            self._take_pkg_info(content, member.size)
        while content and content.read(MIB):
            pass

    def _check_limits(self, expanded: int) -> None:
        limits = self._limits
        self._members += 1
        if self._members > limits.sdist_files:
            raise InvalidWheel(f"passes the limit of {limits.sdist_files} files", _SHRINK)
        if expanded > limits.expanded_size:
            raise InvalidWheel(f"expands past the limit of {limits.expanded_size} bytes", _SHRINK)
        if expanded > max(limits.expansion_ratio_from, self._size * limits.expansion_ratio):
            raise InvalidWheel(f"expands past the limit of {limits.expansion_ratio} times its size", _SHRINK)

    def _below_top(self, member: tarfile.TarInfo) -> str:
        """Return a member's path within the one top folder."""
        parts = [part for part in member.name.split("/") if part not in ("", ".")]
        if member.name.startswith("/") or ".." in parts or "\0" in member.name:
            raise InvalidWheel(f"holds an unsafe path, {quoted(member.name)}", _REBUILD)
        if parts:
            self._top = self._top or parts[0]
        if (parts and parts[0] != self._top) or (len(parts) < 2 and not member.isdir()):
            raise InvalidWheel(f"does not keep its files in one top folder: it holds {quoted(member.name)}", _REBUILD)
        return "/".join(parts[1:])

    def _check_kind(self, member: tarfile.TarInfo) -> None:
        if member.issym() or member.islnk():
            start = posixpath.dirname(member.name) if member.issym() else ""
            destination = posixpath.normpath(posixpath.join(start, member.linkname))
            if destination.partition("/")[0] != self._top:
                cause = f"holds a link that leads outside it, {quoted(member.name)} to {quoted(member.linkname)}"
                raise InvalidWheel(cause, _LEAVE_OUT)
        elif member.issparse() or member.size < 0 or not (member.isreg() or member.isdir()):
            raise InvalidWheel(f"holds a special or sparse file, {quoted(member.name)}", _LEAVE_OUT)

    def _take_pkg_info(self, content: IO[bytes] | None, size: int) -> None:
        if content is None:
            raise InvalidWheel("has a PKG-INFO that is not a regular file", _REBUILD)
        if size > self._limits.metadata_size:
            raise InvalidWheel(f"has a PKG-INFO above the limit of {self._limits.metadata_size} bytes", "Shorten it")
        # Some backends pack the checkout's PKG-INFO and then their own. Unpacking leaves the last.
        self.pkg_info = content.read(size)
