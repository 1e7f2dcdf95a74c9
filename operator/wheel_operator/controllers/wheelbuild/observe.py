"""Read a build's index, Jobs, tests, Promotion and the builds that it needs."""

import asyncio
from dataclasses import replace

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import Standing, WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.controllers.framework.observing import observe_tests, observe_workload
from wheel_operator.controllers.wheelbuild.decide import Observed
from wheel_operator.controllers.wheelbuild.dependents import dependents_of
from wheel_operator.controllers.wheelbuild.expiry import expiry
from wheel_operator.controllers.wheelbuild.runs import is_outdated
from wheel_operator.core.outcome import Failure
from wheel_operator.index.runs import read_whole_set
from wheel_operator.policy.needs import MAX_GRAPH


async def observe(build: WheelBuild, context: Context) -> Observed:
    reader, status = context.reader, build.status
    index = await reader.get(WheelIndex, "", build.spec.index_name)
    promotion = None
    if build.is_built and status.run:
        promotion = await reader.get(Promotion, build.metadata.namespace, status.run)
    is_released = status.release_url or (promotion and promotion.status.cleared)
    if build.awaits_retry and not is_released and await _has_lost_wheels(build, index, context):
        # Without its digest the run counts as outdated, so the retry starts a new one.
        build, promotion = build.but(status=status.but(inputs_digest=None)), None
    seen = Observed(
        build,
        index,
        await observe_workload(build, build.spec.step, reader, status, idle=build.is_built),
        await observe_tests(build, None if status.release_url else index, context),
        promotion,
        await _observe_needs(build, reader),
        *await _observe_original(build, reader),
    )
    due = expiry(build, seen.tests.by_name.values())
    return replace(seen, dependents=await dependents_of(build, context)) if due and due <= context.now else seen


async def _observe_original(build: WheelBuild, reader: Reader) -> tuple[Promotion | None, WheelIndex | None]:
    """Read the Promotion of the set to relabel, and its index, for as long as the build may need them."""
    original = None if is_outdated(build) else build.status.original
    if build.spec.relabel is None or (original and (build.is_built or not original.signed_at)):
        return None, None
    promotion = await reader.get(Promotion, build.metadata.namespace, build.spec.relabel.promotion)
    return promotion, await reader.get(WheelIndex, "", promotion.spec.index) if promotion else None


async def _has_lost_wheels(build: WheelBuild, index: WheelIndex | None, context: Context) -> bool:
    if not (index and build.is_built and build.status.wheel_set):
        return False
    try:
        store = await context.open_store(index)
        return await asyncio.to_thread(read_whole_set, store, build.status.wheel_set) is None
    except (StoreError, Failure):
        # A bucket that does not answer is no reason to build again, nor to hold up the retry of the tests.
        return False


async def _observe_needs(build: WheelBuild, reader: Reader) -> dict[str, WheelBuild]:
    """Read the needed builds. Before pinning, also read what those without wheels need, to find any cycle."""
    pinned = build.status.needed is not None and not is_outdated(build)
    if pinned:
        names = [need.build for need in build.status.needs if need.tests is not Standing.PASSED]
    else:
        names = [need.build for need in build.spec.needs]
    graph: dict[str, WheelBuild] = {}
    while names and len(graph) <= MAX_GRAPH:
        name = names.pop(0)
        found = None if name in graph else await reader.get(WheelBuild, build.metadata.namespace, name)
        if found and not found.metadata.deletion_timestamp:
            graph[name] = found
            names += [] if pinned or found.is_built else [need.build for need in found.spec.needs]
    return graph
