"""A keyed work queue: duplicates merge, a key is worked on by one worker at a time, and failures back off."""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Hashable, Set
from enum import IntEnum
from time import monotonic
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)

_FIRST_BACKOFF = 0.25
_LONGEST_BACKOFF = 30.0


class Priority(IntEnum):
    """Lower ones wait for all that are higher, so that a resync or a restart delays no fresh work."""

    ROUTINE = 0
    AWAITED = 1
    """Nothing is known to have changed, but someone is waiting in case it has."""
    URGENT = 2


class WorkQueue(Generic[K]):
    def __init__(self) -> None:
        self._lanes: list[OrderedDict[K, None]] = [OrderedDict() for _ in Priority]
        self._active: dict[K, float] = {}
        self._changes_while_active: dict[K, set[Hashable]] = {}
        self._own_writes: dict[K, Set[Hashable]] = {}
        self._failures: dict[K, int] = {}
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._wakeup = asyncio.Event()

    def __len__(self) -> int:
        return sum(map(len, self._lanes))

    @property
    def longest_pass(self) -> float:
        """Seconds since the oldest key that is still being worked on was taken."""
        return monotonic() - min(self._active.values()) if self._active else 0

    def add(self, key: K, *, priority: Priority = Priority.URGENT, change: Hashable = None) -> None:
        """Queue a key, unless `change` is one of its last pass's own writes."""
        if change in self._own_writes.get(key, ()):
            return
        if key in self._active:
            self._changes_while_active.setdefault(key, set()).add(change)
        elif not any(key in lane for lane in self._lanes[priority:]):
            for lane in self._lanes[:priority]:
                lane.pop(key, None)
            self._lanes[priority][key] = None
        self._wakeup.set()

    async def take(self, at_least: Priority = Priority.ROUTINE) -> K:
        """Wait for the next key that has at least this priority."""
        while not (waiting := [lane for lane in self._lanes[at_least:] if lane]):
            self._wakeup.clear()
            await self._wakeup.wait()
        key, _ = waiting[-1].popitem(last=False)
        self._active[key] = monotonic()
        self._own_writes.pop(key, None)
        if timer := self._timers.pop(key, None):
            timer.cancel()
        return key

    def put_back(self, key: K) -> None:
        """Release a key that was taken and not worked on."""
        self._release(key, None)
        self.add(key)

    def done(self, key: K, *, again_in: float | None = None, own_writes: Set[Hashable] = frozenset()) -> None:
        """Release a key after a success, and queue it again in `again_in` seconds.

        `own_writes` are changes that need no further pass, whether they have been reported already or are yet to be.
        """
        if own_writes:
            self._own_writes[key] = own_writes
        self._failures.pop(key, None)
        self._release(key, again_in)

    def failed(self, key: K, *, at_most: float | None = None) -> None:
        """Release a key after a failure, and queue it again after a backoff of `at_most` seconds."""
        failures = self._failures[key] = self._failures.get(key, 0) + 1
        delay = min(_FIRST_BACKOFF * 2 ** min(failures - 1, 16), _LONGEST_BACKOFF)
        self._release(key, min(delay * random.uniform(0.75, 1), at_most or delay))

    def _release(self, key: K, again_in: float | None) -> None:
        del self._active[key]
        if self._changes_while_active.pop(key, set()).difference(self._own_writes.get(key, ())):
            self.add(key)
        elif again_in is not None:
            self._timers[key] = asyncio.get_running_loop().call_later(again_in, self.add, key)
