"""Run the work that outlasts a pass, and bring another pass when it ends.

Work that is cancelled, or whose operator dies, has left status as it was. So a later pass starts it again.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

from wheel_operator.api.meta import Key

# For each name of work. Each takes a thread and memory, and after an upgrade every index has work at the same moment.
MAX_AT_ONCE = 4


@dataclass
class _Work:
    purpose: object
    task: asyncio.Task[Any]
    is_reported: bool = False


class BackgroundWork:
    """The controllers' `Background`, for all resources."""

    def __init__(self) -> None:
        self._work: dict[Key, dict[Hashable, _Work]] = {}
        self._slots: dict[Hashable, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(MAX_AT_ONCE))
        self.wake: Callable[[Key], None] = lambda _key: None

    def start(self, key: Key, name: Hashable, purpose: object, work: Coroutine[None, None, object]) -> None:
        self._cancel(key, name)
        task = asyncio.create_task(self._in_turn(name, work))
        # Work that is cancelled before its turn was never awaited, which Python would warn of.
        task.add_done_callback(lambda _: work.close())
        task.add_done_callback(lambda _: task.cancelled() or self.wake(key))
        self._work.setdefault(key, {})[name] = _Work(purpose, task)

    def look(self, key: Key, name: Hashable, purpose: object) -> tuple[bool, Any]:
        found = self._work.get(key, {}).get(name)
        if found is None or found.purpose != purpose:
            self._cancel(key, name)
            return False, None
        if not found.task.done():
            return True, None
        if found.task.exception():
            self._cancel(key, name)
        found.is_reported = True
        return False, found.task.result()

    def on_status_written(self, key: Key) -> None:
        """Drop the results that the last pass saw. Until now they were kept, in case it had to be made again."""
        for name in [name for name, work in self._work.get(key, {}).items() if work.is_reported]:
            self._cancel(key, name)

    def cancel(self, key: Key) -> None:
        for work in self._work.pop(key, {}).values():
            work.task.cancel()

    async def supervise(self) -> None:
        """Wait to be cancelled, and then cancel all work."""
        try:
            await asyncio.Event().wait()
        finally:
            for key in list(self._work):
                self.cancel(key)

    async def _in_turn(self, name: Hashable, work: Coroutine[None, None, object]) -> object:
        async with self._slots[name]:
            return await work

    def _cancel(self, key: Key, name: Hashable) -> None:
        if work := self._work.get(key, {}).pop(name, None):
            work.task.cancel()
