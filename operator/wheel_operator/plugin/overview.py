"""Read what `status` and `why` show without a name, at a cost that hardly grows with finished work."""

import asyncio
import heapq
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass

from wheel_operator.api.meta import FROM_CACHE, PROMOTION, RUN_LABEL, WHEEL_BUILD, WHEEL_PIPELINE, WHEEL_TEST, Key
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.views.progress import of_work
from wheel_operator.views.recency import Listed
from wheel_operator.views.snapshot import Snapshot, assemble

MAX_BUILDS = 20
_NOT_SUCCEEDED = "status.phase!=Promoted,status.phase!=Succeeded"
_PARALLEL_READS = 8


@dataclass(frozen=True)
class Overview:
    snapshot: Snapshot
    omitted: Mapping[str, int]
    """By namespace, the number of builds outside pipelines that the snapshot lacks."""


async def read_overview(cluster: Cluster, *, all_open: bool) -> Overview:
    """Read each pipeline's latest run, and some of the other builds.

    Those are the MAX_BUILDS that changed last, and as many again of those that are under way, in trouble or yanked;
    with `all_open`, every one of the latter.
    """
    pipelines, every, unsucceeded, yanked = await asyncio.gather(
        cluster.selected(WheelPipeline),
        _scan(cluster),
        _scan(cluster, fieldSelector=_NOT_SUCCEEDED),
        cluster.items(Promotion, cluster.namespace, fieldSelector="status.phase=Yanked", **FROM_CACHE),
    )
    owners = {each.metadata.uid for each in pipelines}
    outside = [build for build, owner in every if owner not in owners]
    names = {(build.namespace, build.name) for build, _ in unsucceeded}
    names |= {(each.metadata.namespace, each.identity.build) for each in yanked}
    open_builds = [build for build in outside if (build.namespace, build.name) in names]
    chosen = {
        *heapq.nlargest(MAX_BUILDS, outside),
        *(open_builds if all_open else heapq.nlargest(MAX_BUILDS, open_builds)),
    }
    slots = asyncio.Semaphore(_PARALLEL_READS)

    async def of_pipeline(pipeline: WheelPipeline) -> Iterable[Resource]:
        async with slots:
            return (await cluster.around(pipeline, is_live=False)).resources.values()

    async def of_build(listed: Listed) -> Iterable[Resource]:
        async with slots:
            build = await cluster.get(WheelBuild, listed.namespace, listed.name)
            # What belongs to a success explains nothing, unless it is a yank.
            if build and not of_work(build, Snapshot()).succeeded:
                return (await assemble(cluster, build)).resources.values()
            return [build] if build else []

    parts = await asyncio.gather(
        *map(of_pipeline, pipelines), *map(of_build, sorted(chosen, key=lambda each: each[1:]))
    )
    snapshot = Snapshot([*yanked, *(each for part in parts for each in part)])
    lacking = (build for build in outside if Key(WHEEL_BUILD, build.namespace, build.name) not in snapshot.resources)
    return Overview(snapshot, Counter(build.namespace for build in lacking))


async def every_resource(cluster: Cluster) -> AsyncIterator[Json]:
    """Yield all pipelines and builds, or the selected ones, with their tests and Promotions, as they are stored."""
    selector = cluster.options.selector or ""
    builds: set[tuple[str, str]] = set()
    async for pipeline in cluster.bodies(WHEEL_PIPELINE, cluster.namespace, labelSelector=selector):
        yield pipeline
        # The selector picks what to show. A pipeline's builds do not inherit its labels, nor do tests a build's.
        for run in pipeline.get("status", {}).get("runs", [])[:1] if selector else ():
            of_run = f"{RUN_LABEL}={run['name']}"
            async for build in cluster.bodies(WHEEL_BUILD, pipeline["metadata"]["namespace"], labelSelector=of_run):
                builds.add((build["metadata"]["namespace"], build["metadata"]["name"]))
                yield build
    async for build in cluster.bodies(WHEEL_BUILD, cluster.namespace, labelSelector=selector):
        if (name := (build["metadata"]["namespace"], build["metadata"]["name"])) not in builds:
            builds.add(name)
            yield build
    for kind in (WHEEL_TEST, PROMOTION):
        async for body in cluster.bodies(kind, cluster.namespace):
            if not selector or (body["metadata"]["namespace"], body["spec"]["build"]) in builds:
                yield body


async def _scan(cluster: Cluster, **query: str) -> list[tuple[Listed, str | None]]:
    """List the selected builds, each with the UID of its controlling owner."""
    query |= {"labelSelector": cluster.options.selector or "", **FROM_CACHE}
    listed = cluster.bodies(WHEEL_BUILD, cluster.namespace, metadata_only=True, **query)
    return [(Listed.of(each["metadata"]), _owner(each["metadata"])) async for each in listed]


def _owner(metadata: Json) -> str | None:
    return next((each["uid"] for each in metadata.get("ownerReferences", ()) if each.get("controller")), None)
