"""Bound the memory that records of files take, however many threads work on them.

A handle keeps its record while a budget, which the whole process shares, has room. A record that finds no room is
read only within a *step*: a function that deals with one project, is safe to repeat, and returns little. Such a step
starts again in a lane, which has a fixed number of threads, and the record is forgotten when the step ends.

Lanes serve steps in the order of their arrival. Copying and deleting wheels is no part of any step, so a release waits
for one step of maintenance at a time, never for all of it.
"""

import threading
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import NamedTuple, ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MAX_RECORD_SIZE = 64 * 1024**2
# These sizes count bytes of JSON. A step takes about five times as much memory as its record has.
BUDGET = 10 * 1024**2
# A record up to this size always has room, so that a small project never waits for a large one.
NEGLIGIBLE = 32 * 1024


class _Lane(NamedTuple):
    largest: int
    threads: ThreadPoolExecutor


_LANES = (_Lane(2 * 1024**2, ThreadPoolExecutor(3)), _Lane(MAX_RECORD_SIZE, ThreadPoolExecutor(1)))


class NoRoom(Exception):
    """A record is too large to be read on this thread. `step` catches it."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.size = size


class Holder(Protocol):
    def forget(self) -> None: ...


@dataclass
class _Step:
    largest: int
    holders: weakref.WeakSet[Holder] = field(default_factory=weakref.WeakSet)


class _Thread(threading.local):
    step: _Step | None = None


class _Budget:
    def __init__(self) -> None:
        self._used = 0
        # Reentrant, since the garbage collector may give bytes back at any moment.
        self._lock = threading.RLock()

    def take(self, size: int) -> bool:
        with self._lock:
            if fits := self._used + size <= BUDGET:
                self._used += size
            return fits

    def give_back(self, size: int) -> None:
        with self._lock:
            self._used -= size


_thread, _budget = _Thread(), _Budget()


def make_room(holder: Holder, size: int) -> Callable[[], object] | None:
    """Let a holder read a record. Raises NoRoom if that must wait for a lane.

    If this takes from the budget, return the function that gives it back. The holder's death does that too.
    """
    if size <= NEGLIGIBLE:
        return None
    if _budget.take(size):
        return weakref.finalize(holder, _budget.give_back, size)
    if _thread.step is None or size > _thread.step.largest:
        raise NoRoom(size)
    _thread.step.holders.add(holder)
    return None


def step(work: Callable[P, T]) -> Callable[P, T]:
    """Mark a function as a step. A step that another calls is part of that one.

    Take a record's lock only within a step. Then no thread holds one while it waits for a lane.
    """

    @wraps(work)
    def run(*arguments: P.args, **keywords: P.kwargs) -> T:
        call = partial(work, *arguments, **keywords)
        if _thread.step:
            return call()
        lane = None
        while True:
            try:
                return lane.threads.submit(_within, lane.largest, call).result() if lane else _within(0, call)
            except NoRoom as error:
                lane = next(each for each in _LANES if error.size <= each.largest)

    return run


def _within(largest: int, call: Callable[[], T]) -> T:
    current = _thread.step = _Step(largest)
    try:
        return call()
    finally:
        _thread.step = None
        for holder in list(current.holders):
            holder.forget()
