"""Let the passes of one moment share the two reads that nearly all of them make."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from time import monotonic
from typing import Generic, TypeVar

from wheel_operator.api.meta import NODE, Key
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.kube import Kube
from wheel_operator.jobs.objects import Node

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Keeps the results of `read` for at most `max_age` seconds, and never a failure."""

    def __init__(self, read: Callable[[K], Awaitable[V]], max_age: float) -> None:
        self._read, self._max_age = read, max_age
        self._reads: dict[K, asyncio.Future[V]] = {}
        self._expires = 0.0

    async def get(self, key: K) -> V:
        if monotonic() >= self._expires:
            self.clear()
        if key not in self._reads:
            self._reads[key] = asyncio.ensure_future(self._read(key))
        try:
            return await asyncio.shield(self._reads[key])
        except Exception:
            self.clear()
            raise

    def clear(self) -> None:
        """Drop every result, and also the reads under way, which may have missed a change."""
        self._reads.clear()
        self._expires = monotonic() + self._max_age


class Caches:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        # The list of nodes can be long, and only steers placement and explains waits.
        self.nodes = Cache(self._list_nodes, max_age=5)
        # With a read of the WheelIndex for each, a burst of new builds misses its target in the benchmark.
        self.indexes = Cache(self._read_index, max_age=1)

    async def _list_nodes(self, _: None) -> Sequence[Node]:
        return [Node.model_validate(node) async for node in self._kube.items(NODE)]

    async def _read_index(self, key: Key) -> WheelIndex | None:
        body = await self._kube.get(key)
        return None if body is None else WheelIndex.model_validate(body)
