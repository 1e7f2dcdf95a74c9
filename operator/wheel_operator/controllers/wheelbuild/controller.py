"""Observe a build, and run the errands that its decision asks for."""

import asyncio
from dataclasses import replace
from functools import partial

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import Standing, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.context import Context, CredentialsMissing, Reader
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.evidence import observe_tests
from wheel_operator.controllers.wheelbuild import errands
from wheel_operator.controllers.wheelbuild.collecting import ListBuilds, collect
from wheel_operator.controllers.wheelbuild.decide import decide
from wheel_operator.controllers.wheelbuild.runs import current_run, is_outdated
from wheel_operator.controllers.wheelbuild.steps import Errand, Observed
from wheel_operator.controllers.workload import observe_workload
from wheel_operator.index.errors import StoreError
from wheel_operator.jobs.task import family_of
from wheel_operator.policy.needs import MAX_GRAPH


async def reconcile(build: WheelBuild, context: Context) -> Decision[WheelBuildStatus]:
    seen, now = await _observe(build, context), context.now
    while isinstance(decision := decide(seen, context.settings, now), Errand):
        assert seen.index and decision not in seen.done, "an errand is for an admitted build, and runs once"  # noqa: PT018
        index, family = seen.index, family_of(build.spec, context.settings.gpu)
        store = await context.open_store(index)
        build = seen.build.but(status=current_run(seen.build, seen.workload, now))
        errand = {
            Errand.PIN: partial(errands.pin_needs, store, build, seen.needs, index),
            Errand.COLLECT: partial(collect, store, build, family, index, _build_lister(build, context.reader)),
            Errand.STAGE: partial(errands.stage_set, store, build, family, index, now),
        }[decision]
        seen = replace(seen, build=build.but(status=await asyncio.to_thread(errand)), done=seen.done | {decision})
    return decision


def _build_lister(build: WheelBuild, reader: Reader) -> ListBuilds:
    """Let a thread list the builds of a build's namespace.

    A list made before the thread reads a claim could lack the outcome of the claim's winner.
    """
    loop = asyncio.get_running_loop()

    async def scan() -> list[WheelBuild]:
        return [each async for each in reader.scan(WheelBuild, build.metadata.namespace)]

    return lambda: asyncio.run_coroutine_threadsafe(scan(), loop).result()


async def _observe(build: WheelBuild, context: Context) -> Observed:
    reader, status = context.reader, build.status
    index = await reader.get(WheelIndex, "", build.spec.index_name)
    promotion = None
    if build.is_built and status.run:
        promotion = await reader.get(Promotion, build.metadata.namespace, status.run)
    is_released = status.release_url or (promotion and promotion.status.cleared)
    if build.awaits_retry and not is_released and await _has_lost_wheels(build, index, context):
        # Without its digest the run counts as outdated, so the retry starts a new one.
        build, promotion = build.but(status=status.but(inputs_digest=None)), None
    return Observed(
        build,
        index,
        await observe_workload(build, status, build.spec.step, context, idle=build.is_built),
        await observe_tests(build, None if status.release_url else index, context),
        promotion,
        await _observe_needs(build, reader),
    )


async def _has_lost_wheels(build: WheelBuild, index: WheelIndex | None, context: Context) -> bool:
    if not (index and build.is_built and build.status.manifest):
        return False
    try:
        store = await context.open_store(index)
        return await asyncio.to_thread(errands.read_whole_set, store, build.status.manifest) is None
    except (StoreError, CredentialsMissing):
        # A bucket that does not answer is no reason to build again, nor to hold up the retry of the tests.
        return False


async def _observe_needs(build: WheelBuild, reader: Reader) -> dict[str, WheelBuild]:
    """Before pinning, go on through the builds that have no wheels yet: a cycle can only be among those."""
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
