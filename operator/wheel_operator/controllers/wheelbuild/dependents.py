"""Find what would lose something if a build were deleted."""

from collections.abc import AsyncIterator

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.promotion.decide import decide
from wheel_operator.controllers.promotion.observe import observe
from wheel_operator.controllers.wheelbuild.expiry import is_testing, may_yet_release, needs


async def dependents_of(build: WheelBuild, context: Context) -> tuple[Resource, ...]:
    """Return the first resource that depends on a build, or none."""
    async for found in _dependents(build, context):
        # Reading it by name makes its next change bring a pass.
        if await context.reader.get(type(found), found.metadata.namespace, found.metadata.name):
            return (found,)
    return ()


async def _dependents(build: WheelBuild, context: Context) -> AsyncIterator[Resource]:
    reader, namespace, name = context.reader, build.metadata.namespace, build.metadata.name
    async for test in reader.scan(WheelTest, namespace, fields={"spec.build": name}):
        if is_testing(test):
            yield test
    async for promotion in reader.scan(Promotion, namespace, fields={"spec.build": name}):
        if may_yet_release(promotion, build) or await _has_work(promotion, context):
            yield promotion
    async for pipeline in reader.scan(WheelPipeline, namespace):
        if needs(pipeline, name):
            yield pipeline
    async for other in reader.scan(WheelBuild, namespace):
        if needs(other, name):
            yield other


async def _has_work(promotion: Promotion, context: Context) -> bool:
    """Tell whether a cleared Promotion has yet to finish, or to take in a late test, such as for the verified index."""
    if not promotion.status.cleared:
        return False
    decided = decide(await observe(promotion, context), context.settings, context.now)
    return not isinstance(decided, Decision) or decided.status != promotion.status
