"""Bazel's caches on a volume, and their size limit.

Bazel 7 collects its disk cache only in a server that has been idle, which ours never is, and its repository cache
not at all.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from jax_job.command import Refusal, say, variable
from jax_job.limits import GIB

_DEFAULT_SIZE = 200 * GIB
_SIZE = r"(?i)([0-9]{1,6}(?:\.[0-9]+)?) ?([kmgt])(i?)b?"


class _Entry(NamedTuple):
    last_used: float
    """Bazel touches an entry whenever it reads it."""
    size: int
    path: Path


@dataclass(frozen=True)
class Cache:
    folder: Path
    limit: int

    @classmethod
    def from_environment(cls) -> "Cache | None":
        chosen = os.environ.get("BAZEL_CACHE_DIR")
        folder = Path(chosen or "/cache/bazel").absolute()
        if not chosen and not folder.exists():
            say(f"no volume is mounted at {folder}, so nothing is cached on disk")
            return None
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise Refusal(
                f"User {os.getuid()} cannot write to the cache {folder}. Mount a writable volume with `caches`."
            )
        return cls(folder, size_limit(shutil.disk_usage(folder).total))

    @property
    def options(self) -> list[str]:
        return [
            f"--disk_cache={self.folder / 'disk'}",
            f"--repository_cache={self.folder / 'repository'}",
            # Another pod may prune an entry that this build has counted on.
            "--experimental_remote_cache_eviction_retries=3",
        ]

    def prune(self) -> None:
        """Delete the least recently used entries, until the rest fit the limit. Other pods may be doing the same."""
        entries = sorted(self._entries())
        before = size = sum(entry.size for entry in entries)
        for entry in entries:
            if size <= self.limit:
                break
            with suppress(PermissionError):
                entry.path.unlink(missing_ok=True)
                size -= entry.size
                if entry.path.name == "file":
                    # A download has a folder of its own, with empty files that name its addresses.
                    shutil.rmtree(entry.path.parent, ignore_errors=True)
        say(f"the cache holds {size / GIB:.1f} of {self.limit / GIB:.1f} GiB; {(before - size) / GIB:.1f} were pruned")
        if size > self.limit:
            say(f"warning: User {os.getuid()} may not delete the rest. Give the cache's pods one runAsUser.")

    def _entries(self) -> Iterator[_Entry]:
        for part in ("disk", "repository"):
            for parent, _, names in os.walk(self.folder / part):
                for name in names if part == "disk" else {"file"}.intersection(names):
                    path = Path(parent, name)
                    with suppress(OSError):
                        status = path.lstat()
                        yield _Entry(status.st_mtime, status.st_size, path)


def size_limit(volume: int) -> int:
    """Return BAZEL_CACHE_SIZE in bytes. The default leaves half the volume for running builds and ROCm's trees."""
    text = variable("BAZEL_CACHE_SIZE", f"{_SIZE}|", "Give a size with its unit, such as 200Gi.")
    if not (match := re.fullmatch(_SIZE, text)):
        return min(_DEFAULT_SIZE, volume // 2)
    number, prefix, binary = match.groups()
    return int(float(number) * (1024 if binary else 1000) ** ("kmgt".index(prefix.lower()) + 1))
