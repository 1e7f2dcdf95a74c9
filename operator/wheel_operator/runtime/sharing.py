"""Let passes that want the same object at the same time share one read."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class SharedReads(Generic[K, V]):
    """A caller joins only a read that has not begun, so its answer is as fresh as that of a read of its own."""

    def __init__(self, read: Callable[[K], Awaitable[V]]) -> None:
        self._read = read
        self._upcoming: dict[K, asyncio.Task[V]] = {}
        self._running: dict[K, asyncio.Task[V]] = {}

    async def get(self, key: K) -> V:
        if key not in self._upcoming:
            self._upcoming[key] = asyncio.create_task(self._in_turn(key))
        return await asyncio.shield(self._upcoming[key])

    async def _in_turn(self, key: K) -> V:
        if earlier := self._running.get(key):
            await asyncio.wait([earlier])
        self._running[key] = self._upcoming.pop(key)
        try:
            return await self._read(key)
        finally:
            del self._running[key]
