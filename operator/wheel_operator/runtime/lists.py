"""List what exists: behind each watch that starts, and now and then for any event that was lost."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress

from wheel_operator.api.meta import GROUP, MANAGED_SELECTOR, PROMOTION, WHEEL_BUILD, WHEEL_TEST, Kind
from wheel_operator.api.schema import Json
from wheel_operator.runtime.kube import FROM_CACHE, ApiError, Kube
from wheel_operator.runtime.router import Router

log = logging.getLogger(__name__)

# Nearly all of a large installation has one of these phases.
_OUTCOMES = {
    WHEEL_BUILD: ("Promoted", "Succeeded", "Blocked", "Failed", "Cancelled"),
    WHEEL_TEST: ("Passed", "Failed", "Error", "Skipped", "Cancelled"),
    PROMOTION: ("Promoted", "Rejected", "Yanked"),
}
# Reading a page holds up every pass.
_PAGE = "100"
_PAUSE_SECONDS = 2


class Lists:
    def __init__(self, kube: Kube, router: Router, kinds: Iterable[Kind], namespaces: Sequence[str]) -> None:
        self._kube, self._router, self._namespaces = kube, router, namespaces
        self._gaps = {kind: asyncio.Event() for kind in kinds}

    def watch_started(self, kind: Kind) -> None:
        self._gaps[kind].set()

    async def keep_up(self, kind: Kind, period: float) -> None:
        gap = self._gaps[kind]
        await gap.wait()
        while True:
            is_behind = gap.is_set()
            gap.clear()
            try:
                await self._list(kind, is_behind=is_behind)
            except ApiError as error:
                log.warning("Could not list the %s: %s", kind.plural, error)
                await asyncio.sleep(_PAUSE_SECONDS)
                gap.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(gap.wait(), period)

    async def _list(self, kind: Kind, *, is_behind: bool) -> None:
        if kind.api_version.startswith(GROUP):
            if is_behind and kind in _OUTCOMES:
                await self._unfinished_first(kind)
            await self._router.sweep(kind, self._items(kind, metadata_only=not is_behind, limit=_PAGE))
        elif is_behind:
            listed = self._items(kind, metadata_only=True, labelSelector=MANAGED_SELECTOR)
            await self._router.sweep_workloads(kind, listed)

    async def _unfinished_first(self, kind: Kind) -> None:
        selector = ",".join(f"status.phase!={phase}" for phase in _OUTCOMES[kind])
        async for body in self._items(kind, metadata_only=True, fieldSelector=selector, resourceVersion=FROM_CACHE):
            self._router.on_unfinished(kind, body)

    async def _items(self, kind: Kind, *, metadata_only: bool = False, **query: str) -> AsyncIterator[Json]:
        for namespace in self._namespaces if kind.namespaced else ("",):
            async for body in self._kube.items(kind, namespace, metadata_only=metadata_only, **query):
                yield body
