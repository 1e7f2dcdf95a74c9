"""Keep a test's wheels and dependencies on its cache volume, and take them from there in the pod that has the GPUs.

The volume is not trusted. Each file's digest comes from the bucket, and is checked as the file is copied out.
"""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from hashlib import file_digest
from io import BufferedIOBase
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO, cast

from pydantic import TypeAdapter, ValidationError

from wheel_operator.agent.rocm.cache import Cache, Lease, copy_out, open_cache
from wheel_operator.agent.workspace import PREFETCHED, PREFETCHED_LIST, Unreadable, Workspace
from wheel_operator.core.environment import MAX_PACKAGES
from wheel_operator.index.manifest import PrefetchedFile
from wheel_operator.jobs.protocol import AGENT_CACHE

# The runner reads this, in the control volume.
RUNNER_PLAN = "prefetched.json"
_MAX_LIST_SIZE = MAX_PACKAGES * 4096
_LEASE_SECONDS = 3600


class _Changed(Exception):
    """A file does not have the digest under which it was to be kept."""


def keep(cache: Cache, file: BinaryIO, filename: str, sha256: str) -> None:
    """Put a file into the cache, unless that has a sound copy."""

    def fill(folder: Path) -> str:
        folder.mkdir()
        file.seek(0)
        with (folder / filename).open("w+b") as copy:
            copyfileobj(file, copy, 2**20)
            copy.seek(0)
            if file_digest(copy, "sha256").hexdigest() != sha256:
                raise _Changed(filename)
        return sha256

    def is_sound(lease: Lease) -> bool:
        path = (lease.content / filename).relative_to(cache.volume)
        with suppress(Unreadable), Workspace(cache.volume).open(str(path)) as cached:
            return file_digest(cast("BufferedIOBase", cached), "sha256").hexdigest() == sha256
        return False

    cache.use(filename, sha256, fill, is_sound).release()


def take(cache: Cache, sha256: str, target: Path) -> bool:
    """Copy a file out of the cache, and say whether that had it."""
    lease = cache.find(sha256)
    return lease is not None and copy_out(cache, lease, target)


def keep_dependencies(
    workspace: Workspace, limit: int | None, volume: Path = Path(AGENT_CACHE)
) -> tuple[PrefetchedFile, ...] | None:
    """Put what the runner has downloaded into the cache, and return its list. Return None if it left no whole one."""
    with suppress(Unreadable, ValidationError, _Changed), workspace.open(PREFETCHED_LIST) as listing:
        files = TypeAdapter(tuple[PrefetchedFile, ...]).validate_json(listing.read(_MAX_LIST_SIZE))
        if len(files) <= MAX_PACKAGES and (cache := open_cache(volume, limit, _LEASE_SECONDS)):
            for each in files:
                with workspace.open(f"{PREFETCHED}/{each.filename}") as file:
                    keep(cache, file, each.filename, each.sha256)
            return files
    return None


def take_dependencies(cache: Cache, files: Sequence[PrefetchedFile], workspace: Workspace, control: Path) -> None:
    """Hand the dependencies to the runner, if the cache still has them all. Otherwise pip finds them as usual."""
    folder = workspace.root / PREFETCHED
    folder.mkdir()
    with ThreadPoolExecutor(4) as pool:
        digests, targets = (each.sha256 for each in files), (folder / each.filename for each in files)
        if not all(list(pool.map(partial(take, cache), digests, targets))):
            print("The cache has lost a dependency since it was filled, so pip downloads them", flush=True)
            return
    plan = {"folder": str(folder), "files": [each.model_dump(mode="json") for each in files]}
    (control / RUNNER_PLAN).write_text(json.dumps(plan))
