"""Read a Promotion's index and, where they still matter, its build and that build's tests, or its source."""

from dataclasses import replace

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.framework.observing import observe_tests
from wheel_operator.controllers.promotion.actions import Observed
from wheel_operator.controllers.promotion.clearance import as_cleared, its_build
from wheel_operator.controllers.promotion.decide import is_over, is_settled
from wheel_operator.controllers.promotion.source import observe_move
from wheel_operator.controllers.promotion.yanks import relatives_of
from wheel_operator.core.outcome import Outcome
from wheel_operator.jobs.objects import Job


async def observe(promotion: Promotion, context: Context) -> Observed:
    reader, status = context.reader, promotion.status
    jobs = await reader.children(Job, promotion) if status.moved else ()
    if is_over(promotion):
        return Observed(promotion, jobs=jobs)
    relatives = relatives_of(promotion, await reader.relatives(promotion)) if status.cleared or status.moved else ()
    index = await reader.get(WheelIndex, "", promotion.spec.index)
    if promotion.spec.source:
        move = await observe_move(promotion, relatives, reader)
        return Observed(promotion, index, relatives=relatives, move=move, jobs=jobs)
    return replace(await _observe_build(promotion, index, context), relatives=relatives)


async def _observe_build(promotion: Promotion, index: WheelIndex | None, context: Context) -> Observed:
    cleared = promotion.status.cleared
    if cleared and not is_settled(promotion):
        # A release or a yank must not depend on the build.
        return Observed(promotion, index)
    build = await context.reader.get(WheelBuild, promotion.metadata.namespace, promotion.identity.build)
    if index is None or isinstance(matching := its_build(promotion, build), Outcome):
        return Observed(promotion, index, build)
    if cleared is None:
        return Observed(promotion, index, build, await observe_tests(matching, index, context))
    tests = await caught(observe_tests(matching, as_cleared(index, cleared), context))
    if isinstance(tests, Outcome):
        return Observed(promotion, index, build, error=tests)
    return Observed(promotion, index, build, tests)
