"""Decide a Promotion's next step. It passes the gate, is released, and then follows yanks, holds and late tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from wheel_operator.api.promotion import Clearance, Destination, Promotion, PromotionPhase, PromotionStatus
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Caveats, Pinned
from wheel_operator.api.wheelbuild import Check, TargetStanding, WheelBuild
from wheel_operator.api.wheelindex import Channel, WheelIndex
from wheel_operator.controllers.framework.conditions import with_condition, with_deadline, with_outcome
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.promotion import clearance
from wheel_operator.controllers.promotion.clearance import destination_of, is_same_place
from wheel_operator.core.lock import Lock
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.index import layout
from wheel_operator.index.model import Location, SetState
from wheel_operator.policy import gate, lock
from wheel_operator.policy.admission import when_ready
from wheel_operator.policy.candidate import Candidate, Fact, Tests, candidate_of
from wheel_operator.policy.caveats import merged, remark
from wheel_operator.policy.installability import Listings
from wheel_operator.policy.released import built_with

_PERMANENT_REASONS = (Reason.CONFLICT.word, Reason.SET_EXPIRED.word)
_LAGGING = "VerifiedIndexLags"
_AFTER_AN_ERROR = timedelta(seconds=30)
_SOONEST_RECHECK, _LATEST_RECHECK = timedelta(seconds=5), timedelta(minutes=30)


@dataclass(frozen=True)
class LookUp:
    """Find out a fact that a check of the gate needs."""

    fact: type[Fact]
    candidate: Candidate
    folder: str | None


@dataclass(frozen=True)
class WriteProvenance:
    """Put the statement that says why the set may be released into its run's folder."""

    candidate: Candidate
    checks: tuple[Check, ...]


@dataclass(frozen=True)
class WriteLock:
    """Put what the set's tests installed into its run's folder."""

    candidate: Candidate


@dataclass(frozen=True)
class ReplaceLock:
    """Publish the lock again, now that the tests of a set that was released before them have ended."""

    place: Destination
    candidate: Candidate


@dataclass(frozen=True)
class FindRelease:
    """Find out which of these places has the set."""

    places: list[Destination]


@dataclass(frozen=True)
class Release:
    """Copy and list the set, with its lock and its provenance."""

    place: Destination


@dataclass(frozen=True)
class YankAndHold:
    """Bring the set's yank and hold into line with the spec, in each of these places that has it."""

    places: list[Destination]


@dataclass(frozen=True)
class Verify:
    """List the set in the verified index of exactly these targets."""

    place: Destination
    targets: tuple[str, ...]
    caveats: Mapping[str, Caveats] = field(default_factory=dict)
    """For the targets that have any."""


Action = LookUp | WriteProvenance | WriteLock | ReplaceLock | FindRelease | Release | YankAndHold | Verify
Decided = Decision[PromotionStatus] | Action


@dataclass(frozen=True)
class Observed:
    promotion: Promotion
    index: WheelIndex | None = None
    build: WheelBuild | None = None
    tests: Tests = field(default_factory=Tests)

    # The results of actions.
    facts: tuple[Fact, ...] = ()
    statement: Pinned | None = None
    lock: Pinned | None = None
    published_lock: Lock | Outcome | None = None
    """The lock that stands after Release or ReplaceLock, or why it could not be replaced."""
    found: tuple[Destination | None, SetState] | None = None
    stored: SetState | Outcome | None = None
    """What the bucket says about the set after Release or YankAndHold, or why the release was refused."""
    is_verified: bool = False
    error: Outcome | None = None
    """Why the verified index could not follow the tests."""


def is_over(promotion: Promotion) -> bool:
    """Say whether it ended in a way that nothing but an edit can change."""
    return promotion.is_observed and promotion.status.reason in _PERMANENT_REASONS


def is_settled(promotion: Promotion) -> bool:
    """Say whether the bucket has all that the spec asks for."""
    return promotion.is_observed and promotion.status.holds("Ready")


def decide(seen: Observed, settings: Settings, now: datetime) -> Decided:
    promotion, status = seen.promotion, seen.promotion.status
    if is_over(promotion):
        return Decision(status)
    if (cleared := status.cleared) is None:
        return _evaluate(seen, settings, now)
    settled = is_settled(promotion)
    # The Promotions of 0.1.0 record no destination, and may have reported a yank that went to another prefix.
    if seen.index and status.release_url and cleared.destination is None:
        if seen.found is None:
            return FindRelease(clearance.possible_destinations(seen.index, status.release_url, cleared.folder))
        (place, stored), spec = seen.found, promotion.spec
        cleared = cleared.but(destination=place)
        status = status.but(cleared=cleared)
        settled &= not ((spec.yanked and not stored.yanked) or (spec.hold and not stored.held))
    return (
        _follow_tests(seen, status, cleared, settings, now) if settled else _release_or_yank(seen, status, cleared, now)
    )


def _evaluate(seen: Observed, settings: Settings, now: datetime) -> Decided:
    """Take the set through the gate. The release waits for the next pass, so that its clearance is recorded first."""
    promotion, status = seen.promotion, seen.promotion.status
    admitted = clearance.admit(promotion, seen.build, seen.index)
    if isinstance(admitted, Outcome):
        return _conclude(promotion, status.but(checks=()), admitted, now)
    build, index = admitted
    # guard: promotion-meets-policy
    candidate = candidate_of(build, seen.tests, index.spec.policy, settings.gpu, now)
    candidate = replace(candidate, promotion=promotion.spec, facts=seen.facts)
    verdict, folder = gate.for_release(candidate), index.spec.folder_for(build.spec.family(settings.gpu).name)
    status = status.but(checks=verdict.checks, targets=candidate.standings, caveats=candidate.caveats)

    if verdict.fact and not candidate.has(verdict.fact):
        if isinstance(unready := when_ready(index), Outcome):
            return _conclude(promotion, status, unready, now)
        return LookUp(verdict.fact, candidate, folder)
    if verdict.obstacle:
        decision = _conclude(promotion, status, verdict.obstacle, now)
        return replace(decision, poll=_recheck(promotion, decision.status, now)) if verdict.fact else decision
    if seen.statement is None:
        return WriteProvenance(candidate, verdict.checks)
    if seen.lock is None:
        return WriteLock(candidate)

    assert build.status.manifest, "a built set has a manifest"
    cleared = Clearance(
        at=now,
        manifest=build.status.manifest,
        statement=seen.statement,
        lock=seen.lock,
        folder=folder,
        destination=destination_of(index),
        relies_on=tuple(candidate.fact(Listings).relied_on),
        policy=clearance.policy_for(build, index.spec.policy, now),
        built=built_with(build),
    )
    return _conclude(promotion, status.but(cleared=cleared), Outcome(Reason.PUBLISHING, "The policy passed"), now)


def _recheck(promotion: Promotion, status: PromotionStatus, now: datetime) -> timedelta:
    """Return when to look a fact up again, since nothing reports its change. The pause grows with the wait."""
    since = status.deadline - FIXED_WAITS[Wait.LONG] if status.deadline else promotion.metadata.creation_timestamp
    return min(max((now - (since or now)) / 4, _SOONEST_RECHECK), _LATEST_RECHECK)


def _release_or_yank(seen: Observed, status: PromotionStatus, cleared: Clearance, now: datetime) -> Decided:
    """Release a cleared set, or yank or hold a released one."""
    promotion, index, stored = seen.promotion, seen.index, seen.stored
    if index is None:
        missing = Outcome(Reason.INDEX_NOT_FOUND, f"There is no WheelIndex named {promotion.spec.index}")
        return _conclude(promotion, status, missing, now)
    place = cleared.destination or destination_of(index)
    if unusable := _unusable(index, place, is_released=bool(status.release_url)):
        return _conclude(promotion, status, unusable, now)
    if stored is None:
        return YankAndHold(_places(index, cleared)) if status.release_url else Release(place)

    if isinstance(stored, Outcome):
        # A set whose dependency has expired goes back to the gate, where another wheel may yet do.
        # So does one that was refused in a location that the index has since left.
        is_stranded = stored.reason in (Reason.NOT_INSTALLABLE, Reason.LAYOUT_MISMATCH)
        return _conclude(promotion, status.but(cleared=None, checks=()) if is_stranded else status, stored, now)
    if not (status.release_url or stored.expired):
        statement = layout.statement_key(Location(place.prefix, cleared.folder), promotion.spec.run)
        status = status.but(
            cleared=cleared.but(destination=place),
            release_url=Channel(prefix=place.prefix, url=place.url).index_url(cleared.folder),
            provenance_url=place.url + statement.removeprefix(place.prefix),
        )
        status = _with_lock(status, promotion.run, seen.published_lock)
    return _conclude(promotion, status, _of_release(promotion.spec.run, status, stored), now)


def _with_lock(status: PromotionStatus, run: str, published: Lock | Outcome | None) -> PromotionStatus:
    cleared = status.cleared
    if not (isinstance(published, Lock) and cleared and (place := cleared.destination)):
        return status
    return status.but(
        cleared=cleared.but(lock_awaits_tests=not published.is_final),
        lock_url=place.url + layout.lock_key(Location(place.prefix, cleared.folder), run).removeprefix(place.prefix),
        lock_note=published.note,
    )


def _unusable(index: WheelIndex, place: Destination, *, is_released: bool) -> Outcome | None:
    """Return why to wait for an index that is not Ready. A yank waits only if the bucket is unsafe to write to."""
    unready = when_ready(index)
    if not (isinstance(unready, Outcome) and is_same_place(place, destination_of(index))):
        return None
    return unready if not is_released or index.status.reason == Reason.CONDITIONAL_WRITES_IGNORED.word else None


def _places(index: WheelIndex, cleared: Clearance) -> list[Destination]:
    """Return where the set was released and, if the index has moved, the new prefix, which may be a copy of the old."""
    recorded, present = cleared.destination, destination_of(index)
    if recorded is None:
        return []
    return [recorded, present] if index.status.holds("Ready") and not is_same_place(recorded, present) else [recorded]


def _of_release(run: str, status: PromotionStatus, stored: SetState) -> Outcome:
    url = status.release_url
    if stored.expired:
        return Outcome(Reason.SET_EXPIRED, f"Run {run} has expired")
    if not stored.listed:
        cause = f"Run {run} was released at {url}, and the bucket has no record of it there"
        return Outcome(Reason.RELEASE_NOT_FOUND, cause)
    if stored.yanked:
        cause = f"The wheels at {url} are yanked: {stored.yank_reason or 'no reason given'}"
        if stored.still_offered:
            cause += (
                f". Installers still take {', '.join(stored.still_offered)}, which a set that is not yanked lists too"
            )
        return Outcome(Reason.YANKED, cause)
    return Outcome(Reason.PROMOTED, f"The wheels are released at {url}{remark(status.caveats)}")


def _follow_tests(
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
    if cleared.lock_awaits_tests and lock.is_final(candidate) and seen.published_lock is None:
        return ReplaceLock(destination_of(index), candidate)
    # Once retention has taken the run's folder, another try would not help.
    failure = seen.published_lock if isinstance(seen.published_lock, Outcome) else None
    poll = _AFTER_AN_ERROR if failure and failure.reason is not Reason.ARTIFACT_CHANGED else None
    return Decision(_with_lock(status, seen.promotion.run, seen.published_lock), poll=poll)


def _caveats_on(targets: Sequence[str], standings: Sequence[TargetStanding]) -> dict[str, Caveats]:
    return {each.target: each.caveats for each in standings if each.caveats and each.target in targets}


def _conclude(
    promotion: Promotion, status: PromotionStatus, outcome: Outcome, now: datetime
) -> Decision[PromotionStatus]:
    if promotion.spec.yanked and outcome.is_waiting and not status.cleared:
        cause = f"The set was yanked before its release: {promotion.spec.yank_reason or 'no reason given'}"
        outcome = Outcome(Reason.YANKED_BEFORE_RELEASE, cause)
    outcome = with_deadline(outcome, status, now)
    if outcome.is_success or outcome.reason is Reason.AWAITING_APPROVAL:
        phase = PromotionPhase(outcome.reason.word)
    elif outcome.is_stalled and (outcome.reason.word in _PERMANENT_REASONS or not status.cleared):
        phase = PromotionPhase.REJECTED
    else:
        phase = PromotionPhase.PUBLISHING if status.cleared else PromotionPhase.PENDING
    return Decision(with_outcome(status.but(phase=phase), outcome, promotion.metadata.generation, now))
