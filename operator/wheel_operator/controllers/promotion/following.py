"""Keep a released set's evidence, verified index and lock in line with test results that come late."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from wheel_operator.api.promotion import Clearance, PromotionStatus
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Caveats
from wheel_operator.api.wheelbuild import Standing, TargetStanding
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.promotion import clearance, moving
from wheel_operator.controllers.promotion.actions import (
    Decided,
    Observed,
    RecordEvidence,
    ReplaceLock,
    Verify,
)
from wheel_operator.controllers.promotion.clearance import destination_of
from wheel_operator.core.lock import Lock
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.policy import gate, lock, moves
from wheel_operator.policy.candidate import Candidate, candidate_of
from wheel_operator.policy.caveats import merged
from wheel_operator.policy.recorded import Recorded, recorded_of
from wheel_operator.policy.released import as_build, built_with

_LAGGING = "VerifiedIndexLags"
_AFTER_AN_ERROR = timedelta(seconds=30)


def follow_tests(
    seen: Observed, status: PromotionStatus, cleared: Clearance, settings: Settings, now: datetime
) -> Decided:
    """Keep the verified index in line with late test results. Without the build, it stays as it is."""
    if seen.error and seen.error.reason is Reason.ARTIFACT_CHANGED:
        # Retention has taken the run's folder, and with it any evidence that could still change.
        return Decision(status)
    if seen.error:
        # The release itself stands, so Ready does.
        return Decision(with_condition(status, _LAGGING, True, seen.error, now), poll=_AFTER_AN_ERROR)
    status = status.but(conditions=[each for each in status.conditions if each.type != _LAGGING])
    build = clearance.its_build(seen.promotion, seen.build)
    if isinstance(build, Outcome) or not (seen.index and cleared.destination):
        return Decision(status)

    cleared = cleared.but(policy=cleared.policy or clearance.policy_for(build, seen.index.spec.policy, cleared.at))
    cleared = cleared.but(built=cleared.built or built_with(build))
    index = clearance.as_cleared(seen.index, cleared)
    # Judged at the time of the clearance, so that a waiver that expires later does not take back what it allowed.
    candidate = candidate_of(build, seen.tests, index.spec.policy, settings.gpu, cleared.at)
    recorded = recorded_of(build, seen.tests, settings.gpu)
    if recorded.fingerprint != cleared.evidence and seen.recorded is None:
        return RecordEvidence(destination_of(index), cleared.folder, recorded)
    if isinstance(seen.recorded, Recorded):
        cleared = cleared.but(evidence=recorded.fingerprint)
    if cleared.recovered:
        # The rules that it was cleared under went with its first Promotion, and today's might unlist it.
        return Decision(
            status.but(cleared=cleared), poll=_AFTER_AN_ERROR if isinstance(seen.recorded, Outcome) else None
        )
    return _follow(seen, status, cleared, candidate, index, has_final_lock=lock.is_final(candidate))


def follow_source(
    seen: Observed, status: PromotionStatus, cleared: Clearance, settings: Settings, now: datetime
) -> Decided:
    """Keep a moved set's verified index in line with the results that its source has on record."""
    if failure := seen.error or (seen.recorded if isinstance(seen.recorded, Outcome) else None):
        return Decision(with_condition(status, _LAGGING, True, failure, now), poll=_AFTER_AN_ERROR)
    status = status.but(conditions=[each for each in status.conditions if each.type != _LAGGING])
    build, source = as_build(seen.promotion), moving.readable_source(seen.promotion, seen.move)
    if isinstance(build, Outcome) or cleared.recovered or not (seen.index and cleared.destination):
        return Decision(status)

    index = clearance.as_cleared(seen.index, cleared)
    has_final_lock = source is not None and not source.lock_awaits_tests
    has_news = source and (source.evidence != cleared.evidence or (cleared.lock_awaits_tests and has_final_lock))
    passed = {each.target for each in status.targets if each.tests is Standing.PASSED}
    if not (has_news or (index.spec.verified and passed - set(status.verified_targets))):
        return Decision(status)
    if not isinstance(seen.recorded, Recorded):
        return RecordEvidence(cleared.destination, cleared.folder, None)
    names = [each.name for each in seen.recorded.tests]
    candidate = moves.candidate_for(build, seen.recorded, index.spec.policy, settings.gpu, cleared.at, names)
    cleared = cleared.but(evidence=source.evidence) if source else cleared
    return _follow(seen, status, cleared, candidate, index, has_final_lock=has_final_lock)


def _follow(
    seen: Observed,
    status: PromotionStatus,
    cleared: Clearance,
    candidate: Candidate,
    index: WheelIndex,
    *,
    has_final_lock: bool,
) -> Decided:
    """Bring the verified index, the caveats and the lock into line with the evidence."""
    targets = tuple(gate.verified_targets(candidate, status.verified_targets))
    # Deleting a flaky test, or running it again, does not undo what it showed.
    earlier = {each.target: each.caveats for each in status.targets}
    standings = [each.but(caveats=merged(each.caveats, earlier.get(each.target, ()))) for each in candidate.standings]
    caveats = _caveats_on(targets, standings)
    if index.spec.verified and (targets != status.verified_targets or caveats != _caveats_on(targets, status.targets)):
        if not seen.is_verified:
            return Verify(destination_of(index), targets, caveats)
        status, cleared = status.but(verified_targets=targets), cleared.but(destination=destination_of(index))
    status = status.but(targets=standings, caveats=merged(status.caveats, candidate.caveats), cleared=cleared)
    if cleared.lock_awaits_tests and has_final_lock and seen.published_lock is None:
        return ReplaceLock(destination_of(index), candidate)
    # Once retention has taken the run's folder, another try would not help.
    failure = seen.published_lock if isinstance(seen.published_lock, Outcome) else None
    is_behind = isinstance(seen.recorded, Outcome) or (failure and failure.reason is not Reason.ARTIFACT_CHANGED)
    poll = _AFTER_AN_ERROR if is_behind else None
    return Decision(with_lock(status, seen.promotion.run, seen.published_lock), poll=poll)


def _caveats_on(targets: Sequence[str], standings: Sequence[TargetStanding]) -> dict[str, Caveats]:
    return {each.target: each.caveats for each in standings if each.caveats and each.target in targets}


def with_lock(status: PromotionStatus, run: str, published: Lock | Outcome | None) -> PromotionStatus:
    cleared = status.cleared
    if not (isinstance(published, Lock) and cleared and (place := cleared.destination)):
        return status
    return status.but(
        cleared=cleared.but(lock_awaits_tests=not published.is_final),
        lock_url=place.url + layout.lock_key(Location(place.prefix, cleared.folder), run).removeprefix(place.prefix),
        lock_note=published.note,
    )
