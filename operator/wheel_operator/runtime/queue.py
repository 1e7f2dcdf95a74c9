"""A keyed work queue: duplicates merge, a key is worked on by one worker at a time, and failures back off."""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Hashable, Set
from time import monotonic
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)

_FIRST_BACKOFF = 0.25
_LONGEST_BACKOFF = 30.0


class WorkQueue(Generic[K]):
    def __init__(self) -> None:
        self._urgent: OrderedDict[K, None] = OrderedDict()
        self._routine: OrderedDict[K, None] = OrderedDict()
        self._active: dict[K, float] = {}
        self._touched: dict[K, set[Hashable]] = {}
        self._foreseen: dict[K, set[Hashable]] = {}
        self._failures: dict[K, int] = {}
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._wakeup = asyncio.Event()

    def __len__(self) -> int:
        return len(self._urgent) + len(self._routine)

    @property
    def longest_pass(self) -> float:
        """Seconds since the oldest key that is still being worked on was taken."""
        return monotonic() - min(self._active.values()) if self._active else 0

    def add(self, key: K, *, routine: bool = False, cause: Hashable = None) -> None:
        """Routine keys wait for all others, so that a resync or a restart delays no fresh work."""
        if key in self._active:
            self._touched.setdefault(key, set()).add(cause)
        elif cause in self._foreseen.get(key, ()):
            self._foresee(key, self._foreseen[key] - {cause})
        elif not routine:
            self._routine.pop(key, None)
            self._urgent[key] = None
        elif key not in self._urgent:
            self._routine[key] = None
        self._wakeup.set()

    async def take(self, *, routine: bool = True) -> K:
        """A worker that takes no routine keys is always free for fresh work."""
        while not (self._urgent or (routine and self._routine)):
            self._wakeup.clear()
            await self._wakeup.wait()
        key, _ = (self._urgent or self._routine).popitem(last=False)
        self._active[key] = monotonic()
        self._foreseen.pop(key, None)
        if timer := self._timers.pop(key, None):
            timer.cancel()
        return key

    def done(self, key: K, *, again_in: float | None = None, foreseen: Set[Hashable] = frozenset()) -> None:
        """`foreseen` are causes that call for no further pass, whether they have come already or are yet to."""
        self._failures.pop(key, None)
        causes = self._touched.pop(key, set())
        self._foresee(key, set(foreseen - causes))
        self._release(key, again_in, is_touched=bool(causes - foreseen))

    def failed(self, key: K, *, at_most: float | None = None) -> None:
        failures = self._failures[key] = self._failures.get(key, 0) + 1
        delay = min(_FIRST_BACKOFF * 2 ** min(failures - 1, 16), _LONGEST_BACKOFF)
        delay = min(delay * random.uniform(0.75, 1), at_most or delay)
        self._release(key, delay, is_touched=bool(self._touched.pop(key, None)))

    def _foresee(self, key: K, causes: set[Hashable]) -> None:
        if causes:
            self._foreseen[key] = causes
        else:
            self._foreseen.pop(key, None)

    def _release(self, key: K, again_in: float | None, *, is_touched: bool) -> None:
        del self._active[key]
        if is_touched:
            self.add(key)
        elif again_in is not None:
            self._timers[key] = asyncio.get_running_loop().call_later(again_in, self.add, key)
