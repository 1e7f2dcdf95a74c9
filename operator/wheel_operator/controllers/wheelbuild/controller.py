"""Observe a build, and run the errands that its decision asks for."""

import asyncio
from dataclasses import replace

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.wheelbuild.decide import Errand, Observed, decide
from wheel_operator.controllers.workload import observe_workload
from wheel_operator.jobs.task import family_of
from wheel_operator.policy.plan import planned_tests


async def reconcile(build: WheelBuild, context: Context) -> Decision[WheelBuildStatus]:
    seen = await _observe(build, context)
    while isinstance(decision := decide(seen, context.settings, context.now), Errand):
        assert seen.index, "errands are for admitted builds"
        store, index = await context.open_store(seen.index), seen.index
        if decision is Errand.COLLECT:
            status = await asyncio.to_thread(sets.collect, store, seen.build, index.spec)
        else:
            family = family_of(build.spec, context.settings.gpu).name
            status = await asyncio.to_thread(sets.stage_set, store, seen.build, family, index, context.now)
        seen = replace(seen, build=build.but(status=status))
    return decision


async def _observe(build: WheelBuild, context: Context) -> Observed:
    reader, status = context.reader, build.status
    released = build.is_built and status.release_url is not None
    has_output = bool(status.pods)
    names = [each.name for each in planned_tests(build)] if has_output else []
    tests = await reader.children(WheelTest, build, names)
    promotion = None
    if build.is_built and status.run and not released:
        promotion = await reader.get(Promotion, build.metadata.namespace, status.run)
    return Observed(
        build,
        None if released else await reader.get(WheelIndex, "", build.spec.index_name),
        await observe_workload(build, status, build.spec.build, context, idle=build.is_built),
        {test.metadata.name: test for test in tests},
        promotion,
    )
