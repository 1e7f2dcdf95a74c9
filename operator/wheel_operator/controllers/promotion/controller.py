"""Take a Promotion through its three stages: clearing, publishing, and following late tests."""

import asyncio
from datetime import timedelta

from wheel_operator.api.errors import TryAgain
from wheel_operator.api.promotion import Clearance, Promotion, PromotionStatus
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.evidence import observe_tests
from wheel_operator.controllers.failures import describe
from wheel_operator.controllers.promotion.clearing import clear
from wheel_operator.controllers.promotion.decide import FOR_GOOD, its_build
from wheel_operator.controllers.promotion.publishing import find_release, publish
from wheel_operator.controllers.promotion.record import as_cleared, destination_of, policy_for
from wheel_operator.controllers.state import condition
from wheel_operator.index.errors import SourceChanged
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.verified import Verified, vouch
from wheel_operator.policy.admission import Refusal
from wheel_operator.policy.candidate import candidate_of
from wheel_operator.policy.gate import verified_targets

_LAGGING = "VerifiedIndexLags"
_AFTER_AN_ERROR = timedelta(seconds=30)


async def reconcile(promotion: Promotion, context: Context) -> Decision[PromotionStatus]:
    status = promotion.status
    if promotion.is_observed and status.reason in FOR_GOOD:
        return Decision(status)
    index = await context.reader.get(WheelIndex, "", promotion.spec.index)
    # The clearance is recorded in a pass of its own, so that no crash can leave half a release unaccounted for.
    if status.cleared is None:
        return await clear(promotion, index, context)
    cleared, is_settled = status.cleared, promotion.is_observed and status.holds("Ready")
    if index and status.release_url and cleared.destination is None:
        destination, stored = await find_release(promotion, cleared, index, context) or (None, SetState())
        cleared = cleared.but(destination=destination)
        status = status.but(cleared=cleared)
        promotion = promotion.but(status=status)
        # 0.1.0 reported a yank as done though it had gone to another prefix.
        is_settled &= not ((promotion.spec.yanked and not stored.yanked) or (promotion.spec.hold and not stored.held))
    if not is_settled:
        return await publish(promotion, cleared, index, context)
    try:
        status = await _follow_tests(promotion, cleared, index, context)
    except SourceChanged:
        # Retention has taken the run's folder, and with it any evidence that could still change.
        return Decision(status)
    except TryAgain:
        raise
    except Exception as error:
        # The release itself stands, so Ready does.
        state, generation = describe(error), promotion.metadata.generation
        lagging = condition(status, _LAGGING, True, state.reason, state.message, generation, context.now)
        return Decision(status.with_condition(lagging), poll=_AFTER_AN_ERROR)
    return Decision(status.but(conditions=[each for each in status.conditions if each.type != _LAGGING]))


async def _follow_tests(
    promotion: Promotion, cleared: Clearance, found: WheelIndex | None, context: Context
) -> PromotionStatus:
    """Once its build has gone or moved on, what is recorded stays."""
    status = promotion.status
    build = await context.reader.get(WheelBuild, promotion.metadata.namespace, promotion.spec.build)
    if not (found and cleared.destination) or isinstance(build := its_build(promotion, build), Refusal):
        return status
    cleared = cleared.but(policy=cleared.policy or policy_for(build, found.spec.policy, cleared.at))
    index = as_cleared(found, cleared)
    tests = await observe_tests(build, index, context)
    # A waiver that expires later must not take back what it allowed.
    candidate = candidate_of(build, tests, index.spec.policy, context.settings.gpu, cleared.at)
    status = status.but(targets=candidate.standings, cleared=cleared)
    if index.spec.verified is None:
        return status
    targets = tuple(verified_targets(candidate, status.verified_targets))
    if targets != status.verified_targets:
        release = index.spec.release
        where = (Location(release.prefix, cleared.folder), Verified(index.spec.verified.prefix, release.url))
        await asyncio.to_thread(
            vouch, await context.open_store(index), *where, promotion.spec.run, targets, context.now
        )
        cleared = cleared.but(destination=destination_of(index))
    return status.but(verified_targets=targets, cleared=cleared)
