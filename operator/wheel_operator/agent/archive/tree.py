"""Writes the members of an untrusted archive into a folder.

Symbolic links are created last, after they are all checked, so no file can be written through one. tarfile's extraction
filters would not do: they cover neither zip files nor limits, and they rely on realpath.
"""

import os
import shutil
import stat
from pathlib import Path
from typing import IO

from wheel_operator.core.text import quoted

MAX_LEVELS = 128
MAX_LINK_SIZE = 4095
# Linux gives up on a path after this many links.
_MAX_HOPS = 40

_Parts = tuple[str, ...]


class Tree:
    """Collects an archive's members in a scratch folder. A later member replaces an earlier one of the same name.

    Every method raises ValueError for a member that is unsafe or past a limit.
    """

    def __init__(self, scratch: Path, members: int, size: int) -> None:
        self._scratch = scratch
        self._limits = (members, size)
        self._members = self._size = 0
        self._folders: set[_Parts] = {()}
        self._links: dict[_Parts, str] = {}

    def add_folder(self, name: str) -> None:
        parts = _parts(name)
        if parts in self._folders:
            self._spend(0)
        self._make_folders(parts)

    def add_file(self, name: str, content: IO[bytes], size: int, mode: int, modified: float | None = None) -> None:
        with self._path(self._make_room(name, size)).open("xb") as file:
            shutil.copyfileobj(content, file, 2**18)
            file.flush()
            # The script may run as another user of the pod's group.
            os.fchmod(file.fileno(), 0o775 if mode & stat.S_IXUSR else 0o664)
            if modified is not None:
                os.utime(file.fileno(), (modified, modified))

    def add_symlink(self, name: str, destination: str) -> None:
        if len(os.fsencode(destination)) > MAX_LINK_SIZE:
            raise ValueError(f"the destination of the link {quoted(name)} is longer than {MAX_LINK_SIZE} bytes")
        self._links[self._make_room(name, 0)] = destination

    def add_hard_link(self, name: str, original: str) -> None:
        parts = _parts(original)
        if parts in self._links:
            self.add_symlink(name, self._links[parts])
        elif not self._path(parts).is_file():
            raise ValueError(f"{quoted(name)} links to {quoted(original)}, which is no earlier file")
        elif parts != _parts(name):
            self._path(self._make_room(name, 0)).hardlink_to(self._path(parts))

    def move_to(self, folder: Path) -> None:
        """Check and create the links, then move everything into `folder`.

        A single top folder, which sdists and the archives of Git hosts have, is dropped.
        """
        names = {entry.name for entry in self._scratch.iterdir()} | {parts[0] for parts in self._links}
        top = tuple(names) if len(names) == 1 and tuple(names) in self._folders else ()
        ends: dict[_Parts, _Parts | None] = {}
        for parts in self._links:
            self._follow(parts, top, ends, _MAX_HOPS)
        for parts, destination in self._links.items():
            self._path(parts).symlink_to(destination)
        for entry in list(self._path(top).iterdir()):
            entry.rename(folder / entry.name)

    def _follow(self, link: _Parts, top: _Parts, ends: dict[_Parts, _Parts | None], hops: int) -> _Parts | None:
        """Return where a link leads, or None for a loop. Raises ValueError if it leaves the archive.

        os.path.realpath would not do: it silently stops resolving links once a path is too long.
        """
        if link in ends:
            return ends[link]
        ends[link] = None
        destination, place = self._links[link], link[:-1]
        described = f"{quoted('/'.join(link))} links to {quoted(destination)}"
        if not hops:
            raise ValueError(f"{described}, in a chain of more than {_MAX_HOPS} links")
        if destination.startswith("/"):
            raise ValueError(f"{described}, outside the archive")
        for step in (step for step in destination.split("/") if step not in ("", ".")):
            if step == ".." and place == top:
                raise ValueError(f"{described}, outside the archive")
            place = place[:-1] if step == ".." else (*place, step)
            if len(place) > MAX_LEVELS:
                raise ValueError(f"{described}, more than {MAX_LEVELS} levels deep")
            if place in self._links:
                if (end := self._follow(place, top, ends, hops - 1)) is None:
                    return None
                place = end
        ends[link] = place
        return place

    def _make_room(self, name: str, size: int) -> _Parts:
        parts = _parts(name)
        if parts in self._folders:
            raise ValueError(f"{quoted(name)} is both a folder and a file or link")
        self._spend(size)
        self._make_folders(parts[:-1])
        self._links.pop(parts, None)
        self._path(parts).unlink(missing_ok=True)
        return parts

    def _make_folders(self, parts: _Parts) -> None:
        if parts in self._folders:
            return
        self._make_folders(parts[:-1])
        if parts in self._links or self._path(parts).exists():
            raise ValueError(f"{quoted('/'.join(parts))} is both a folder and a file or link")
        self._spend(0)
        self._path(parts).mkdir()
        self._folders.add(parts)

    def _spend(self, size: int) -> None:
        self._members += 1
        self._size += size
        if size < 0 or self._members > self._limits[0] or self._size > self._limits[1]:
            raise ValueError("it holds more than {} files or {} bytes".format(*self._limits))

    def _path(self, parts: _Parts) -> Path:
        return self._scratch / "/".join(parts)


def _parts(name: str) -> _Parts:
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if name.startswith("/") or ".." in parts:
        raise ValueError(f"{quoted(name)} lies outside the archive")
    if len(parts) > MAX_LEVELS:
        raise ValueError(f"{quoted(name)} lies more than {MAX_LEVELS} levels deep")
    return parts
