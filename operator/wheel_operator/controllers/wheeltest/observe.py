"""Read a test's build, index and Jobs."""

from dataclasses import replace

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import JobHistory
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.framework.observing import lacks_failed_cases, observe_workload, read_failed_cases
from wheel_operator.controllers.wheeltest.control import is_due
from wheel_operator.controllers.wheeltest.decide import Observed, bound_status
from wheel_operator.controllers.wheeltest.history import may_change
from wheel_operator.controllers.wheeltest.preparing import observe_detached
from wheel_operator.controllers.wheeltest.waiving import Waiving
from wheel_operator.core.outcome import Outcome
from wheel_operator.policy.plan import planned_for


async def observe(test: WheelTest, context: Context) -> Observed:
    reader = context.reader
    if test.spec.build is None:
        return await _observe_without_build(test, reader)
    build = await reader.get(WheelBuild, test.metadata.namespace, test.spec.build)
    # A test that is about to be garbage-collected should not take a GPU meanwhile.
    if build and (build.metadata.deletion_timestamp or build.succeeds_owner_of(test)):
        build = None
    idle = build is None or not build.is_built or bound_status(test, build).phase is TestPhase.PASSED
    needs_index = not idle or may_change(test.status)
    index = await reader.get(WheelIndex, "", build.spec.index_name) if build and needs_index else None
    control_pods = test.status.control.pods if test.status.control and is_due(test) else ()
    workload = await observe_workload(test, test.spec, reader, *_histories(test), *control_pods, idle=idle)
    if is_due(test):
        workload = replace(workload, nodes=await reader.nodes())
    waiving = await _observe_waivers(test, build, index, context) if build and index and not idle else None
    return Observed(test, build, index, workload, waiving=waiving)


def _histories(test: WheelTest) -> list[JobHistory]:
    return [test.status, *filter(None, [test.status.prefetch])]


async def _observe_without_build(test: WheelTest, reader: Reader) -> Observed:
    detached = await observe_detached(test, reader)
    build = detached.build
    index = await reader.get(WheelIndex, "", build.spec.index_name) if build else None
    workload = await observe_workload(test, test.spec, reader, *_histories(test), idle=build is None)
    return Observed(test, None, index, workload, detached=detached)


async def _observe_waivers(test: WheelTest, build: WheelBuild, index: WheelIndex, context: Context) -> Waiving | None:
    """Read what a test's failures are judged by. Return None if its status should keep what it says of them."""
    waivers, at = index.spec.policy.waivers, context.now
    if build.status.release_url:
        if test.status.results and test.status.results.is_waived:
            return None
        # A released set is judged by the waivers that it was cleared with.
        promotion = await context.reader.get(Promotion, build.metadata.namespace, build.status.run or "")
        if not (promotion and (cleared := promotion.status.cleared) and cleared.policy):
            return None
        waivers, at = cleared.policy.waivers, cleared.at
    if not (waivers and lacks_failed_cases(test, planned_for(test, build), waivers)):
        return Waiving(waivers, at)
    # The test's outcome stands without the bucket, and the build reports one that fails.
    cases = await caught(read_failed_cases(test, index, context))
    return None if isinstance(cases, Outcome) else Waiving(waivers, at, cases)
