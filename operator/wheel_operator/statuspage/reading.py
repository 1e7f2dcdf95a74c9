"""Read what a page shows, with a bound on every list."""

import asyncio
import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from wheel_operator.api.meta import PIPELINE_LABEL, PROMOTION, WHEEL_BUILD, WHEEL_PIPELINE, WHEEL_TEST, Key, Kind
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.statuspage.cluster import Cluster

MAX_PIPELINES = 50
MAX_BUILDS = 60
MAX_SCANNED = 10_000
MAX_TESTS = 100
_PARALLEL_READS = 8


@dataclass(frozen=True)
class Overview:
    at: datetime
    pipelines: Sequence[WheelPipeline]
    more_pipelines: bool
    builds: Sequence[WheelBuild]
    """Those outside pipelines that changed last, newest first."""
    builds_scanned: int
    more_builds: bool


@dataclass(frozen=True)
class Details:
    build: WheelBuild
    tests: Mapping[str, WheelTest]
    promotion: Promotion | None


class Reader:
    def __init__(self, cluster: Cluster, namespaces: Sequence[str]) -> None:
        self._cluster = cluster
        self._namespaces = tuple(dict.fromkeys(namespaces))
        self._slots = asyncio.Semaphore(_PARALLEL_READS)
        self._known: dict[tuple[str, str], WheelBuild] = {}

    async def overview(self) -> Overview:
        """A pipeline's status describes its builds, so only the others are read."""
        pipelines = [WheelPipeline.model_validate(each) for each in await self._list(WHEEL_PIPELINE, MAX_PIPELINES)]
        listed = await self._scan()
        recent = heapq.nlargest(MAX_BUILDS, listed[:MAX_SCANNED])
        builds = [each for each in await asyncio.gather(*(self._build(*entry[1:]) for entry in recent)) if each]
        self._known = {(each.metadata.uid, each.metadata.resource_version): each for each in builds}
        return Overview(
            at=datetime.now(UTC),
            pipelines=pipelines[:MAX_PIPELINES],
            more_pipelines=len(pipelines) > MAX_PIPELINES,
            builds=builds,
            builds_scanned=min(len(listed), MAX_SCANNED),
            more_builds=len(listed) > MAX_SCANNED,
        )

    async def pipeline(self, namespace: str, name: str) -> WheelPipeline | None:
        found = await self._get(Key(WHEEL_PIPELINE, namespace, name))
        return WheelPipeline.model_validate(found) if found else None

    async def details(self, namespace: str, name: str) -> Details | None:
        found = await self._get(Key(WHEEL_BUILD, namespace, name))
        if not found:
            return None
        build = WheelBuild.model_validate(found)
        listed = await self._list(WHEEL_TEST, MAX_TESTS, namespace, fieldSelector=f"spec.build={name}")
        tests = {test.metadata.name: test for test in map(WheelTest.model_validate, listed[:MAX_TESTS])}
        promotion = build.status.promotion and await self._get(Key(PROMOTION, namespace, build.status.promotion))
        return Details(build, tests, Promotion.model_validate(promotion) if promotion else None)

    async def _get(self, key: Key) -> Json | None:
        if self._namespaces and key.namespace not in self._namespaces:
            return None
        async with self._slots:
            return await self._cluster.get(key)

    async def _build(self, namespace: str, name: str, uid: str, version: str) -> WheelBuild | None:
        if known := self._known.get((uid, version)):
            return known
        found = await self._get(Key(WHEEL_BUILD, namespace, name))
        return WheelBuild.model_validate(found) if found else None

    async def _list(self, kind: Kind, limit: int, namespace: str = "", **query: str) -> list[Json]:
        """Return one item beyond the limit, if there is one."""
        found: list[Json] = []
        async with self._slots:
            for scope in [namespace] if namespace else self._namespaces or [""]:
                async for item in self._cluster.items(kind, scope, metadata_only=False, **query):
                    found.append(item)
                    if len(found) > limit:
                        return found
        return found

    async def _scan(self) -> list[tuple[str, str, str, str, str]]:
        """The API server cannot sort, so finding the newest builds takes the metadata of all."""
        found = []
        for scope in self._namespaces or [""]:
            listed = self._cluster.items(WHEEL_BUILD, scope, metadata_only=True, labelSelector=f"!{PIPELINE_LABEL}")
            async for item in listed:
                meta = item["metadata"]
                found.append((_changed_at(meta), meta["namespace"], meta["name"], meta["uid"], meta["resourceVersion"]))
                if len(found) > MAX_SCANNED:
                    return found
        return found


def _changed_at(metadata: Json) -> str:
    """A build that lives in Git is created once, and runs again on each edit."""
    times: list[str] = [each["time"] for each in metadata.get("managedFields", ()) if "time" in each]
    return max([*times, str(metadata["creationTimestamp"])])
