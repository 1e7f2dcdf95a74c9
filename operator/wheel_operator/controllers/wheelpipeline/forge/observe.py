"""Collect what the background has learnt for a pipeline: from its forge, and by comparing with base branches."""

import asyncio
from collections.abc import Mapping, Sequence

from wheel_operator.api.forge import Delivery
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.wheelpipeline.forge import base
from wheel_operator.controllers.wheelpipeline.forge.decide import ForgeSeen
from wheel_operator.core.cases import Case
from wheel_operator.core.forge import Watch
from wheel_operator.core.outcome import Outcome
from wheel_operator.index.history.runs import read_run
from wheel_operator.policy.cells import restored

_COMPARING = "comparing with base branches"


async def observe_forge(
    pipeline: WheelPipeline, builds: Mapping[str, WheelBuild], watch: Watch | None, context: Context
) -> ForgeSeen:
    if context.forges is None or context.background is None:
        return ForgeSeen()
    news = context.forges.look(pipeline, watch)
    statuses = pipeline.status.forge.statuses if pipeline.status.forge else ()
    held = {(each.run, each.run_finished_at) for each in statuses if each.delivery is Delivery.COMPARING}
    runs = [run for run in pipeline.status.all_runs if (run.name, run.finished_at) in held]
    is_running, tallies = context.background.look(pipeline.key, _COMPARING, held)
    if runs and not is_running and tallies is None:
        context.background.start(pipeline.key, _COMPARING, held, _compare(pipeline, runs, builds, context))
    return ForgeSeen(news, tallies or {})


async def _compare(
    pipeline: WheelPipeline, runs: Sequence[Run], builds: Mapping[str, WheelBuild], context: Context
) -> dict[str, base.Tally]:
    tallies = {}
    for run in runs:
        tally = tallies[run.name] = base.Tally()
        for cell in filter(base.has_failed, restored(pipeline, run, builds.values()).cells):
            build = builds.get(cell.build)
            other = base.counterpart(pipeline, run, build, builds) if build else None
            tally.add_build(cell, build, other)
            for name in base.failed_tests(build) if build else ():
                assert build
                await _compare_test(name, build, other, tally, context)
    return tallies


async def _compare_test(
    name: str, build: WheelBuild, other: WheelBuild | None, tally: base.Tally, context: Context
) -> None:
    suffix = name.removeprefix(build.metadata.name)
    test = await _read(build, name, context)
    theirs = await _read(other, other.metadata.name + suffix, context) if other else None
    tally.add_test(suffix.lstrip("-"), test, theirs)


async def _read(build: WheelBuild, name: str, context: Context) -> base.Ended | None:
    """Read a test with its failing cases. A status must not wait for the bucket, so without that they are unknown."""
    test = await context.reader.get(WheelTest, build.metadata.namespace, name)
    if test is None:
        return None
    cases = await caught(_failing_cases(test, build, context))
    return base.Ended(test, None if isinstance(cases, Outcome) else cases)


async def _failing_cases(test: WheelTest, build: WheelBuild, context: Context) -> list[Case] | None:
    results, history = test.status.results, test.status.history
    if not (results and results.failed):
        return []
    index = await context.reader.get(WheelIndex, "", build.spec.index_name)
    if not (index and history and (pinned := history.record)):
        return None
    store = await context.open_store(index)

    def read() -> list[Case] | None:
        run = read_run(store, pinned)
        return list(run.failures()) if run and run.record.has_cases else None

    return await asyncio.to_thread(read)
