"""The volume that the agent shares with the script. Once a script has run, nothing in it is trusted."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from wheel_operator.jobs.protocol import DIRECTORIES, LOG_FILE

SOURCES, INPUTS, WHEELS, REPORTS = (
    PurePosixPath(DIRECTORIES[name]).name for name in ("SOURCE_DIR", "INPUT_DIR", "WHEEL_DIR", "REPORT_DIR")
)
RUNNER = "runner"
LOG = f"{RUNNER}/{LOG_FILE}"
EXIT_STATUS = f"{RUNNER}/exit-status"
ENDED = f"{RUNNER}/ended"
PACKAGES = f"{RUNNER}/packages.jsonl"
ORIGINS = f"{RUNNER}/origins.json"
DEALT = f"{RUNNER}/dealt"
# The dependencies that a prefetch has downloaded, and the runner's list of them.
PREFETCHED, PREFETCHED_LIST = "prefetched", f"{RUNNER}/prefetched.json"

MAX_DEPTH = 16


class Unreadable(Exception):
    """A path in the workspace cannot be read safely. The message names it."""


@dataclass(frozen=True)
class Workspace:
    root: Path

    def create(self) -> None:
        for name in (*(PurePosixPath(path).name for path in DIRECTORIES.values()), RUNNER):
            (self.root / name).mkdir(exist_ok=True)

    @contextmanager
    def open(self, path: str) -> Iterator[BinaryIO]:
        """Open a regular file without following links, which could point at the agent's own credentials."""
        with self._descend(path) as descriptor:
            if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                raise Unreadable(f"{printable(path)} is not a regular file")
            with open(descriptor, "rb", closefd=False) as file:
                yield file

    def files(self, folder: str, depth: int = MAX_DEPTH) -> Iterator[str]:
        """Yield every path below a folder, except folders. Links are yielded and not followed."""
        for path, is_folder in self.entries(folder):
            if not is_folder:
                yield path
            elif depth == 1:
                raise Unreadable(f"{printable(folder)} has more than {MAX_DEPTH} levels of folders")
            elif depth:
                yield from self.files(path, depth - 1)

    def entries(self, folder: str) -> Iterator[tuple[str, bool]]:
        """Yield each path directly in a folder, and whether it is a folder. A link to a folder counts as a file."""
        with self._descend(folder, os.O_DIRECTORY) as descriptor, os.scandir(descriptor) as entries:
            for entry in entries:
                yield f"{folder}/{entry.name}", entry.is_dir(follow_symlinks=False)

    @contextmanager
    def _descend(self, path: str, flags: int = 0) -> Iterator[int]:
        with ExitStack() as opened:
            descriptor = os.open(self.root, os.O_RDONLY)
            opened.callback(os.close, descriptor)
            parts = path.split("/")
            for position, part in enumerate(parts, 1):
                # Without O_NONBLOCK, opening a named pipe would wait for ever.
                how = (
                    os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | (flags if position == len(parts) else os.O_DIRECTORY)
                )
                try:
                    descriptor = os.open(part, how, dir_fd=descriptor)
                except OSError as error:
                    is_link = (self.root / "/".join(parts[:position])).is_symlink()
                    why = "it is a symbolic link; copy the file instead" if is_link else error.strerror
                    raise Unreadable(f"{printable(path)} cannot be read: {why}") from error
                opened.callback(os.close, descriptor)
            yield descriptor


def printable(name: str) -> str:
    """Escape the bytes of a file name that are not UTF-8, which JSON and S3 require."""
    return os.fsencode(name).decode(errors="backslashreplace")
