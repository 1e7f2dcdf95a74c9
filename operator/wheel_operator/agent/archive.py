"""Unpack a source archive, and nothing outside its folder."""

import bz2
import gzip
import io
import lzma
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from wheel_operator.api.reasons import Reason
from wheel_operator.remote.download import Download, shown
from wheel_operator.remote.failure import Failure

MAX_MEMBERS = 1_000_000
MAX_UNPACKED = 128 * 2**30

_COMPRESSIONS: dict[bytes, Callable[..., Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_CORRUPT = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    KeyError,
    RuntimeError,
)


class _Budget:
    def __init__(self, members: int, size: int) -> None:
        self._limits = (members, size)
        self._members = self._size = 0

    def spend(self, size: int) -> None:
        self._members += 1
        self._size += size
        if self._members > self._limits[0] or self._size > self._limits[1]:
            raise ValueError("it holds more than {} files or {} bytes".format(*self._limits))


def fetch_archive(url: str, sha256: str | None, folder: Path) -> str:
    """Return the archive's digest. After a failure the folder holds what must not be used."""
    with Download(url) as source:
        try:
            unpack(source, folder, shown(url))
        except Failure as failure:
            # That it is not the file that was asked for says more than that it does not unpack.
            if failure.reason is Reason.INVALID_ARCHIVE and sha256:
                source.verify(sha256)
            raise
        return source.verify(sha256)


def unpack(source: io.RawIOBase, folder: Path, name: str, members: int = MAX_MEMBERS, size: int = MAX_UNPACKED) -> None:
    """Unpack as the bytes arrive, and drop a single top folder, as sdists and the archives of Git hosts have."""
    folder.mkdir(parents=True, exist_ok=True)
    stream, budget = io.BufferedReader(source, 2**20), _Budget(members, size)
    with TemporaryDirectory(dir=folder) as scratch:
        top = Path(scratch)
        try:
            (_unzip if stream.peek(2).startswith(b"PK") else _untar)(stream, top, budget)
            entries = list(top.iterdir())
            if len(entries) == 1 and entries[0].is_dir() and not entries[0].is_symlink():
                entries = list(entries[0].iterdir())
            for entry in entries:
                entry.rename(folder / entry.name)
        except _CORRUPT as error:
            raise Failure(Reason.INVALID_ARCHIVE, f"{name} cannot be unpacked as a tar or zip file: {error}") from error
        finally:
            stream.detach()


def _untar(stream: "io.BufferedReader[Any]", top: Path, budget: _Budget) -> None:
    def vet(member: tarfile.TarInfo, path: str) -> tarfile.TarInfo:
        budget.spend(member.size)
        _inside(member.name)
        safe = tarfile.data_filter(member, path)
        # The script may run as another user of the pod's group.
        return safe if safe.mode is None else safe.replace(mode=safe.mode | (safe.mode & 0o700) >> 3, deep=False)

    # tarfile's own decompression of a stream is slow, and checks no checksum.
    plain = next(
        (reader(stream) for magic, reader in _COMPRESSIONS.items() if stream.peek(6).startswith(magic)), stream
    )
    with tarfile.open(fileobj=plain, mode="r|", errorlevel=2, bufsize=2**16) as tar:
        tar.extractall(top, filter=vet)
        # tarfile takes a cut between two files for the end. Reading on also checks the compression's checksum.
        padding = tar.fileobj.read(2**20)
        if not padding or any(padding[: tarfile.BLOCKSIZE]):
            raise EOFError("it is cut short")


def _unzip(stream: "io.BufferedReader[Any]", top: Path, budget: _Budget) -> None:
    # A zip file's directory is at its end.
    with TemporaryFile(dir=top) as spool:
        shutil.copyfileobj(stream, spool)
        zipped = zipfile.ZipFile(spool)
        links = []
        for member in zipped.infolist():
            budget.spend(member.file_size)
            target, mode = top / _inside(member.filename), member.external_attr >> 16
            (target if member.is_dir() else target.parent).mkdir(parents=True, exist_ok=True)
            if stat.S_ISLNK(mode) and member.file_size < 4096:
                links.append((target, zipped.read(member).decode()))
            elif not member.is_dir():
                with zipped.open(member) as source, target.open("wb") as file:
                    shutil.copyfileobj(source, file)
                target.chmod(0o775 if mode & stat.S_IXUSR else 0o664)
    # Links come last, so that no file is written through one.
    for target, destination in links:
        if not (target.parent / destination).resolve().is_relative_to(top.resolve()):
            raise ValueError(f"{target.relative_to(top)} links to {destination}, outside the archive")
        target.symlink_to(destination)


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"{name!r} lies outside the archive")
    return path
