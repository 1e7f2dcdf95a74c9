"""Read a test's build, index and Jobs."""

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.observing import observe_workload
from wheel_operator.controllers.wheeltest.decide import Observed, bound_status


async def observe(test: WheelTest, context: Context) -> Observed:
    reader = context.reader
    build = await reader.get(WheelBuild, test.metadata.namespace, test.spec.build)
    # A test that is about to be garbage-collected should not take a GPU meanwhile.
    if build and (build.metadata.deletion_timestamp or build.succeeds_owner_of(test)):
        build = None
    idle = build is None or not build.is_built or bound_status(test, build).phase is TestPhase.PASSED
    index = await reader.get(WheelIndex, "", build.spec.index_name) if build and not idle else None
    return Observed(test, build, index, await observe_workload(test, test.spec, reader, test.status, idle=idle))
