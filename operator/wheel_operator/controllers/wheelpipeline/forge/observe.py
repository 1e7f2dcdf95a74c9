"""Collect what the background has learnt for a pipeline: from its forge, and by comparing with base branches."""

import asyncio
from collections.abc import Mapping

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
    counted = {each.run: each.compared for each in statuses if each.compared or each.delivery is Delivery.COMPARING}
    bases = {run.name: base.basis_of(run, builds) for run in pipeline.status.pull_request_runs if run.name in counted}
    due = {name: basis for name, basis in bases.items() if basis != counted[name]}
    is_running, tallies = context.background.look(pipeline.key, _COMPARING, due)
    if due and not is_running and tallies is None:
        context.background.start(pipeline.key, _COMPARING, due, _compare_all(pipeline, due, builds, context))
    return ForgeSeen(news, tallies or {})


async def _compare_all(
    pipeline: WheelPipeline, due: Mapping[str, str], builds: Mapping[str, WheelBuild], context: Context
) -> dict[str, base.Tally]:
    """Count the failures of some runs. An error here must not fail the pipeline's pass, which builds wait for."""
    tallies = {}
    for run in (each for each in pipeline.status.pull_request_runs if each.name in due):
        tally = base.Tally(due[run.name])
        error = await caught(_count(tally, pipeline, run, builds, context))
        tallies[run.name] = base.Tally(tally.basis) if error else tally
    return tallies


async def _count(
    tally: base.Tally, pipeline: WheelPipeline, run: Run, builds: Mapping[str, WheelBuild], context: Context
) -> None:
    for cell in filter(base.has_failed, restored(pipeline, run, builds.values()).cells):
        build = builds.get(cell.build)
        other = base.counterpart(pipeline, run, build, builds) if build else None
        tally.add_build(cell, build, other)
        if build is None:
            continue
        for name in base.failed_tests(build):
            suffix = name.removeprefix(build.metadata.name)
            theirs = await _read(other, other.metadata.name + suffix, context) if other else None
            tally.add_test(suffix.lstrip("-"), await _read(build, name, context), theirs)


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
