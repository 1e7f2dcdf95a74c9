"""Read a Promotion's index and, where they still matter, its build and that build's tests."""

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.framework.observing import observe_tests
from wheel_operator.controllers.promotion.clearance import as_cleared, its_build
from wheel_operator.controllers.promotion.decide import Observed, is_over, is_settled
from wheel_operator.core.outcome import Outcome


async def observe(promotion: Promotion, context: Context) -> Observed:
    if is_over(promotion):
        return Observed(promotion)
    cleared = promotion.status.cleared
    index = await context.reader.get(WheelIndex, "", promotion.spec.index)
    if cleared and not is_settled(promotion):
        # A release or a yank must not depend on the build.
        return Observed(promotion, index)
    build = await context.reader.get(WheelBuild, promotion.metadata.namespace, promotion.spec.build)
    if index is None or isinstance(matching := its_build(promotion, build), Outcome):
        return Observed(promotion, index, build)
    if cleared is None:
        return Observed(promotion, index, build, await observe_tests(matching, index, context))
    tests = await caught(observe_tests(matching, as_cleared(index, cleared), context))
    if isinstance(tests, Outcome):
        return Observed(promotion, index, build, error=tests)
    return Observed(promotion, index, build, tests)
