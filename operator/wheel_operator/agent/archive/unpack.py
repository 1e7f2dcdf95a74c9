"""Unpacks a tar or zip archive as it downloads, without holding it in memory."""

import bz2
import errno
import gzip
import io
import lzma
import os
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from wheel_operator.agent.archive.tree import MAX_LINK_SIZE, Tree
from wheel_operator.clients.http import Download, shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.tar import TAR_DAMAGE, tar_members
from wheel_operator.core.text import quoted

MAX_MEMBERS = 1_000_000
MAX_UNPACKED = 128 * 2**30

# "PK" alone would not do: a plain tar file starts with a file name, which may be PKG-INFO.
_ZIP = (b"PK\3\4", b"PK\5\6")
_COMPRESSIONS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": partial(lzma.open, format=lzma.FORMAT_XZ),
}
_CORRUPT = (*TAR_DAMAGE, zipfile.BadZipFile, lzma.LZMAError)


def fetch_archive(url: str, sha256: str | None, folder: Path) -> str:
    """Download and unpack an archive, and return its SHA-256. After a failure, do not use the folder."""
    with Download(url) as source:
        try:
            unpack(source, folder, shown(url))
        except Failure as failure:
            # If the digest is wrong too, report that: it is the more useful error.
            if failure.reason is Reason.INVALID_ARCHIVE and sha256:
                source.verify(sha256)
            raise
        return source.verify(sha256)


def unpack(source: io.RawIOBase, folder: Path, name: str, members: int = MAX_MEMBERS, size: int = MAX_UNPACKED) -> None:
    """Unpack a stream into a folder, within limits on its members and their total size. `name` is for messages."""
    folder.mkdir(parents=True, exist_ok=True)
    stream = io.BufferedReader(source, 2**20)
    with TemporaryDirectory(dir=folder) as scratch:
        tree = Tree(Path(scratch), members, size)
        try:
            if stream.peek(4).startswith(_ZIP):
                _unzip(stream, tree, folder)
            else:
                _untar(stream, tree)
            tree.move_to(folder)
        except _CORRUPT as error:
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise Failure(Reason.WORKSPACE_FULL, f"There is no room to unpack {name} in {folder}") from error
            raise Failure(Reason.INVALID_ARCHIVE, f"{name} cannot be unpacked as a tar or zip file: {error}") from error
        finally:
            stream.detach()


def _untar(stream: "io.BufferedReader[Any]", tree: Tree) -> None:
    # tarfile's own decompression of a stream is slow, and checks no checksum.
    plain = next(
        (reader(stream) for magic, reader in _COMPRESSIONS.items() if stream.peek(6).startswith(magic)), stream
    )
    for tar, member in tar_members(plain):
        _add_tar_member(tar, member, tree)


def _add_tar_member(tar: tarfile.TarFile, member: tarfile.TarInfo, tree: Tree) -> None:
    if member.isdir():
        tree.add_folder(member.name)
    elif member.issym():
        tree.add_symlink(member.name, member.linkname)
    elif member.islnk():
        tree.add_hard_link(member.name, member.linkname)
    elif member.isreg() and (content := tar.extractfile(member)):
        tree.add_file(member.name, content, member.size, member.mode, member.mtime)
    else:
        raise ValueError(f"{quoted(member.name)} is a special file")


def _unzip(stream: "io.BufferedReader[Any]", tree: Tree, folder: Path) -> None:
    # A zip file's directory is at its end.
    with TemporaryFile(dir=folder) as spool:
        shutil.copyfileobj(stream, spool)
        zipped = zipfile.ZipFile(spool)
        for member in zipped.infolist():
            name, mode = member.filename, member.external_attr >> 16
            # zipfile inflates the other methods with no bound.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError(f"{quoted(name)} is neither stored nor deflated")
            if name.endswith("/"):
                tree.add_folder(name)
                continue
            with zipped.open(member) as content:
                if stat.S_ISLNK(mode):
                    tree.add_symlink(name, os.fsdecode(content.read(MAX_LINK_SIZE + 1)))
                else:
                    tree.add_file(name, content, member.file_size, mode)
