"""Let the passes of one moment share what nearly all of them read."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from time import monotonic
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class RecentReads(Generic[K, V]):
    def __init__(self, read: Callable[[K], Awaitable[V]], max_age: float) -> None:
        self._read, self._max_age = read, max_age
        self._reads: dict[K, asyncio.Future[V]] = {}
        self._expires = 0.0

    async def get(self, key: K) -> V:
        if monotonic() >= self._expires:
            self.forget()
        if key not in self._reads:
            self._reads[key] = asyncio.ensure_future(self._read(key))
        try:
            return await asyncio.shield(self._reads[key])
        except Exception:
            self.forget()
            raise

    def forget(self) -> None:
        """Also of reads that are under way, which may have missed a change."""
        self._reads.clear()
        self._expires = monotonic() + self._max_age
