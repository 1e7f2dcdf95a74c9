"""Read what a page shows, with a bound on every list."""

import asyncio
import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from wheel_operator.api.meta import FROM_CACHE, LEASE, MANAGED_SELECTOR, PIPELINE_LABEL, RUN_LABEL, WHEEL_BUILD, Key
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.policy.cells import restored
from wheel_operator.views.diagnosis import blocking_tests
from wheel_operator.views.leadership import Lease, absence
from wheel_operator.views.recency import Listed
from wheel_operator.views.snapshot import R, Snapshot, assemble, find_run

MAX_PIPELINES = 50
MAX_BUILDS = 60
MAX_SCANNED = 10_000
MAX_TESTS = 100
MAX_BUILDS_EXPLAINED = 12
MAX_TESTS_EXPLAINED = 3
_PARALLEL_READS = 8
_LEASE_SECONDS = 5


@dataclass(frozen=True)
class Overview:
    at: datetime
    pipelines: Sequence[WheelPipeline]
    more_pipelines: bool
    builds: Sequence[WheelBuild]
    """Those outside pipelines that changed last, newest first."""
    builds_scanned: int
    more_builds: bool
    blocked: Snapshot
    """The first of the builds shown that are Blocked, with the tests that block them."""


class Reader:
    """Reads from the namespaces that the page may show, a few requests at a time."""

    def __init__(self, kube: Kube, namespaces: Sequence[str]) -> None:
        self._kube = kube
        self._namespaces = tuple(dict.fromkeys(namespaces))
        self._slots = asyncio.Semaphore(_PARALLEL_READS)
        self._known: dict[tuple[str, str], WheelBuild] = {}

    async def overview(self) -> Overview:
        """Read the pipelines and the builds outside them. A pipeline's status describes its own builds."""
        pipelines = await self._list(WheelPipeline, self._namespaces or [""], MAX_PIPELINES + 1)
        listed = await self._scan()
        recent = heapq.nlargest(MAX_BUILDS, listed[:MAX_SCANNED])
        builds = [each for each in await asyncio.gather(*map(self._cached_build, recent)) if each]
        self._known = {(each.metadata.uid, each.metadata.resource_version): each for each in builds}
        shown = (
            (each, next((run for run in each.status.runs if run.cells), None)) for each in pipelines[:MAX_PIPELINES]
        )
        return Overview(
            blocked=await self.blocked([(pipeline, run) for pipeline, run in shown if run], builds),
            at=datetime.now(UTC),
            pipelines=pipelines[:MAX_PIPELINES],
            more_pipelines=len(pipelines) > MAX_PIPELINES,
            builds=builds,
            builds_scanned=min(len(listed), MAX_SCANNED),
            more_builds=len(listed) > MAX_SCANNED,
        )

    async def blocked(self, runs: Iterable[tuple[WheelPipeline, Run]], others: Sequence[WheelBuild] = ()) -> Snapshot:
        """Read the first few Blocked builds of some runs, then of others, and the tests that block them."""
        cells = [(pipeline.metadata.namespace, cell) for pipeline, run in runs for cell in run.cells]
        names = [(namespace, cell.build) for namespace, cell in cells if cell.phase == BuildPhase.BLOCKED]
        read = await asyncio.gather(*(self.get(WheelBuild, *name) for name in names[:MAX_BUILDS_EXPLAINED]))
        builds = [each for each in (*read, *others) if each and blocking_tests(each)][:MAX_BUILDS_EXPLAINED]
        wanted = [(each, name) for each in builds for name in blocking_tests(each)[:MAX_TESTS_EXPLAINED]]
        tests = await asyncio.gather(*(self.get(WheelTest, each.metadata.namespace, name) for each, name in wanted))
        return Snapshot([*builds, *filter(None, tests)])

    async def build(self, namespace: str, name: str) -> tuple[WheelBuild, Snapshot] | None:
        """Read a build with its tests and its Promotion."""
        build = await self.get(WheelBuild, namespace, name)
        return (build, await assemble(self, build, needs=False)) if build else None

    async def run(self, namespace: str, name: str, wanted: str) -> tuple[WheelPipeline, Run] | None:
        """Read a pipeline and one of its runs. The run's builds are read only if status omits its cells."""
        pipeline = await self.get(WheelPipeline, namespace, name)
        if not (pipeline and (run := find_run(pipeline, wanted))):
            return None
        selector, omitted = f"{RUN_LABEL}={run.name}", run.omitted_cells
        builds = (
            await self._list(WheelBuild, [namespace], omitted, labelSelector=selector, **FROM_CACHE) if omitted else []
        )
        return pipeline, restored(pipeline, run, builds)

    async def get(self, kind: type[R], namespace: str, name: str) -> R | None:
        if self._namespaces and namespace not in self._namespaces:
            return None
        async with self._slots:
            found = await self._kube.get(Key(kind.KIND, namespace, name))
        return kind.model_validate(found) if found else None

    async def items(self, kind: type[R], namespace: str, **query: str) -> list[R]:
        """List resources for a snapshot. The page has only a build's tests listed, hence the limit."""
        return await self._list(kind, [namespace], MAX_TESTS, **query)

    async def operator_absence(self) -> str | None:
        """Say so if no operator is working, by the Lease in the gateway's own namespace. Without it, say nothing."""
        listed = self._kube.items(LEASE, self._kube.namespace, metadata_only=False, labelSelector=MANAGED_SELECTOR)
        try:
            async with asyncio.timeout(_LEASE_SECONDS):
                return absence([Lease.model_validate(each) async for each in listed], self._kube.answered_at)
        except (ApiError, TimeoutError):
            return None

    async def _cached_build(self, build: Listed) -> WheelBuild | None:
        return self._known.get((build.uid, build.version)) or await self.get(WheelBuild, build.namespace, build.name)

    async def _list(self, kind: type[R], namespaces: Sequence[str], limit: int, **query: str) -> list[R]:
        found: list[R] = []
        async with self._slots:
            for namespace in namespaces:
                async for item in self._kube.items(kind.KIND, namespace, metadata_only=False, **query):
                    found.append(kind.model_validate(item))
                    if len(found) == limit:
                        return found
        return found

    async def _scan(self) -> list[Listed]:
        """List the builds outside pipelines."""
        found = []
        for scope in self._namespaces or [""]:
            query = {"labelSelector": f"!{PIPELINE_LABEL}", **FROM_CACHE}
            listed = self._kube.items(WHEEL_BUILD, scope, metadata_only=True, **query)
            async for item in listed:
                found.append(Listed.of(item["metadata"]))
                if len(found) > MAX_SCANNED:
                    return found
        return found
