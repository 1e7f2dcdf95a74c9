"""The folder of downloads and image layers, which clusters and processes share."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


def cache_root() -> Path:
    return Path(os.environ.get("WHEEL_OPERATOR_CACHE") or REPOSITORY / ".cache").resolve()


def cache_dir(name: str) -> Path:
    """Return the named part of the cache, creating it if need be."""
    folder = cache_root() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Exclude every other thread and process that asks for the same name."""
    with (cache_dir("locks") / name).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
