"""Keeps unpacked tarballs, downloaded packages and prefetched wheels on a volume that pods on many nodes share.

    <address>-<sha256>-<bytes>-<token>/    an entry. It appears whole, by a rename, and its name is never used again
        content/
        leases/<seconds>-<token>           one for each pod that uses it
    partial-<seconds>-<token>/             an entry that is being filled

There are no locks, since no process lives as long as a pod. An eviction begins by removing `leases/`. The file system
refuses that while there is a lease, and refuses a lease afterwards, so the two cannot both succeed. A lease that a
killed pod leaves behind expires at that pod's deadline. Every time is the volume's own, so nodes' clocks do not matter.

Scripts can write to the volume, so only names and times are read from it, and links are not followed.
"""

import errno
import hashlib
import os
import re
import secrets
import shutil
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from wheel_operator.agent.workspace import Unreadable, Workspace
from wheel_operator.api.schema import digest
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

CACHE_FOLDER = "wheel-operator-rocm"
DEFAULT_LIMIT = 100 * 2**30

_ENTRY = re.compile(r"(?P<address>[0-9a-f]{16})-(?P<sha256>[0-9a-f]{64})-(?P<size>[0-9]{1,18})-[0-9a-f]{16}")
_LEASE = re.compile(r"(partial-)?(?P<seconds>[0-9]{1,7})-[0-9a-f]{16}")
# What 0.1.0 left. Its pods take no leases, and could run for two weeks.
_UNLEASED = re.compile(r"[0-9a-f]{16}-[0-9a-f]{64}|partial-[0-9a-f]{16}")
_UNLEASED_SECONDS = 15 * 24 * 3600
# NFS answers ESTALE for what another node has deleted.
_GONE = (errno.ENOENT, errno.ENOTDIR, errno.ESTALE)

# Writes a folder's content, and returns the digest of what it downloaded.
Fill = Callable[[Path], str]


@dataclass(frozen=True)
class Lease:
    """A pod's right to use an entry. It ends when its file is removed, or else when it expires."""

    file: Path
    sha256: str

    @property
    def content(self) -> Path:
        return self.file.parent.with_name("content")

    def release(self) -> None:
        with suppress(OSError):
            self.file.unlink()


Check = Callable[[Lease], bool]


@dataclass(frozen=True)
class _Entry:
    path: Path
    address: str
    sha256: str
    size: int
    last_used: float | None
    """None once an eviction has begun."""


class Cache:
    """The cache on a volume, as one pod sees it. The pod ends within `lease_seconds`."""

    def __init__(self, volume: Path, limit: int | None, lease_seconds: int) -> None:
        self.volume, self._folder, self._lease_seconds = volume, volume / CACHE_FOLDER, lease_seconds
        try:
            if self._folder.is_symlink():
                self._folder.unlink()
            self._folder.mkdir(exist_ok=True)
            self._now()
        except OSError as error:
            raise _unwritable(error) from error
        self.limit = min(DEFAULT_LIMIT, shutil.disk_usage(volume).total // 2) if limit is None else limit

    def use(self, url: str, sha256: str | None, fill: Fill, is_sound: Check | None = None) -> Lease:
        """Lease the entry with this digest or, without one, from this address. Fill it first if there is none.

        An entry that `is_sound` refuses is given up.
        """
        address = digest(url)[:16]
        lease = self._find(lambda entry: entry.sha256 == sha256 if sha256 else entry.address == address, is_sound)
        if lease is None:
            self._prune(self.limit)
            add = partial(self._add, address, fill, is_sound)
            lease = add() or (add() if self._prune(0) else None)
        if lease is None:
            cause = "The first cache has no room for ROCm, even without the copies that no pod uses"
            raise Failure(Reason.INVALID_SPEC, f"{cause}. Enlarge its volume, or delete other files from it")
        self._prune(self.limit)
        return lease

    def find(self, sha256: str) -> Lease | None:
        return self._find(lambda entry: entry.sha256 == sha256)

    def discard(self, lease: Lease) -> None:
        """Give up a lease and evict its entry, unless another pod uses it."""
        lease.release()
        _evict(lease.content.parent, self._now())

    def _find(self, is_wanted: Callable[[_Entry], bool], is_sound: Check | None = None) -> Lease | None:
        # In the order of their names, so that pods agree on one of two copies and the other falls out of use.
        for entry in self._entries():
            if entry.last_used is not None and is_wanted(entry):
                with suppress(OSError):
                    lease = Lease(self._lease(entry.path), entry.sha256)
                    if is_sound is None or is_sound(lease):
                        return lease
                    self.discard(lease)
        return None

    def _add(self, address: str, fill: Fill, is_sound: Check | None) -> Lease | None:
        """Fill a new entry and lease it. Return None if the volume is full."""
        draft = self._folder / f"partial-{self._lease_seconds}-{secrets.token_hex(8)}"
        try:
            (draft / "leases").mkdir(parents=True)
            name = self._lease(draft).name
            sha256 = fill(draft / "content")
            # Another pod may have been downloading the same.
            if lease := self._find(lambda entry: (entry.address, entry.sha256) == (address, sha256), is_sound):
                return lease
            entry = self._folder / f"{address}-{sha256}-{_size(draft)}-{secrets.token_hex(8)}"
            return Lease(draft.rename(entry) / "leases" / name, sha256)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise _unwritable(error) from error
        except Failure as failure:
            if failure.reason is not Reason.WORKSPACE_FULL:
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return None

    def _lease(self, entry: Path) -> Path:
        file = entry / "leases" / f"{self._lease_seconds}-{secrets.token_hex(8)}"
        file.touch(exist_ok=False)
        return file

    def _prune(self, limit: int) -> int:
        """Evict the least recently used entries until the rest fit. Return the bytes that this freed."""
        now, entries = self._now(), self._entries()
        self._remove_abandoned(now)
        total = before = sum(entry.size for entry in entries)
        for entry in sorted(entries, key=lambda entry: entry.last_used or 0):
            if (total > limit or entry.last_used is None) and _evict(entry.path, now):
                total -= entry.size
        return before - total

    def _remove_abandoned(self, now: float) -> None:
        """Delete what killed pods half filled, and what 0.1.0 left once none of its pods can be running."""
        for path in self._folders():
            if _LEASE.fullmatch(path.name) and _has_expired(path, now):
                shutil.rmtree(path, ignore_errors=True)
            elif _UNLEASED.fullmatch(path.name):
                first_seen = path.with_name(f"{path.name}.seen")
                with suppress(OSError):
                    first_seen.mkdir()
                if now > (_modified(first_seen) or now) + _UNLEASED_SECONDS:
                    shutil.rmtree(path, ignore_errors=True)
                    shutil.rmtree(first_seen, ignore_errors=True)

    def _entries(self) -> list[_Entry]:
        # Taking or releasing a lease sets the time of `leases/`.
        return [
            _Entry(path, name["address"], name["sha256"], int(name["size"]), _modified(path / "leases"))
            for path in self._folders()
            if (name := _ENTRY.fullmatch(path.name))
        ]

    def _folders(self) -> list[Path]:
        with os.scandir(self._folder) as found:
            return sorted(Path(each) for each in found if each.is_dir(follow_symlinks=False))

    def _now(self) -> float:
        """Return the volume's time. Unlike making a file, this works when the volume is full."""
        os.utime(self._folder)
        return self._folder.stat().st_mtime


def copy_out(cache: Cache, lease: Lease, target: Path) -> bool:
    """Copy an entry's file of the target's name, and end the lease. Return False if a script has changed the file."""
    path = (lease.content / target.name).relative_to(cache.volume)
    with suppress(Unreadable), Workspace(cache.volume).open(str(path)) as cached, target.open("wb") as copy:
        found = hashlib.sha256()
        while block := cached.read(2**20):
            found.update(block)
            copy.write(block)
        if found.hexdigest() == lease.sha256:
            lease.release()
            return True
    print(f"The cache's copy of {target.name} is damaged", flush=True)
    cache.discard(lease)
    return False


def open_cache(volume: Path, limit: int | None, lease_seconds: int) -> Cache | None:
    """Return the volume's cache; None if there is one that this pod may only read, and so cannot lease from."""
    folder = volume / CACHE_FOLDER
    if _modified(folder) is not None and not os.access(folder, os.W_OK):
        print(f"ROCm is not cached: user {os.getuid()} may not write to the first cache's {CACHE_FOLDER}", flush=True)
        return None
    return Cache(volume, limit, lease_seconds)


def _evict(entry: Path, now: float) -> bool:
    """Delete an entry unless it is in use, and say whether it is out of the cache.

    Files that a script added as root may stay. They must not count, or other entries would be dropped in their place.
    """
    leases = entry / "leases"
    if _modified(leases) is not None:
        try:
            files = list(leases.iterdir())
            if not all(_has_expired(file, now) for file in files):
                return False
            for file in files:
                file.unlink(missing_ok=True)
            leases.rmdir()
        except OSError as error:
            # Either another pod is evicting it, or one has just taken a lease.
            return error.errno in _GONE
        print(f"Dropping {entry.name} from ROCm's cache", flush=True)
    shutil.rmtree(entry, ignore_errors=True)
    return True


def _unwritable(error: OSError) -> Failure:
    cause = f"The first cache cannot take {CACHE_FOLDER} ({error.strerror})"
    return Failure(Reason.INVALID_SPEC, f"{cause}. Name a volume that the pod may write to")


def _modified(folder: Path) -> float | None:
    """Return when a folder last changed; None if it is gone or is no folder."""
    try:
        found = folder.lstat()
    except OSError as error:
        if error.errno not in _GONE:
            raise
        return None
    return found.st_mtime if stat.S_ISDIR(found.st_mode) else None


def _has_expired(lease: Path, now: float) -> bool:
    name = _LEASE.fullmatch(lease.name)
    try:
        return not name or now > lease.lstat().st_mtime + int(name["seconds"])
    except OSError as error:
        return error.errno in _GONE


def _size(folder: Path) -> int:
    """Return the bytes of a folder's files. Hard links count once."""
    files = (os.lstat(f"{parent}/{name}") for parent, _, names in os.walk(folder) for name in names)
    return sum({file.st_ino: file.st_size for file in files}.values())
