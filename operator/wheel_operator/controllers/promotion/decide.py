"""Decide a Promotion's next step. It passes the gate, is released, and then follows yanks, holds and late tests."""

from dataclasses import replace
from datetime import datetime, timedelta

from wheel_operator.api.promotion import Clearance, Destination, Promotion, PromotionPhase, PromotionStatus
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelindex import Channel, WheelIndex
from wheel_operator.controllers.framework.conditions import with_deadline, with_outcome
from wheel_operator.controllers.framework.decision import Decision, Delete
from wheel_operator.controllers.promotion import clearance, moving, recovery, yanks
from wheel_operator.controllers.promotion.actions import (
    Decided,
    FindRelease,
    LookUp,
    Observed,
    RecordEvidence,
    Release,
    WriteLock,
    WriteProvenance,
    YankAndHold,
)
from wheel_operator.controllers.promotion.clearance import destination_of, is_same_place
from wheel_operator.controllers.promotion.following import follow_source, follow_tests, with_lock
from wheel_operator.controllers.promotion.moving import CopySet
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.index import layout
from wheel_operator.index.model import Location, SetState
from wheel_operator.policy import gate, moves, relabel
from wheel_operator.policy.admission import when_ready
from wheel_operator.policy.candidate import Candidate, candidate_of
from wheel_operator.policy.caveats import merged, remark
from wheel_operator.policy.installability import Listings
from wheel_operator.policy.recorded import recorded_of
from wheel_operator.policy.released import built_with, with_package

_PERMANENT_REASONS = (Reason.CONFLICT.word, Reason.SET_EXPIRED.word)
_SOONEST_RECHECK, _LATEST_RECHECK = timedelta(seconds=5), timedelta(minutes=30)


def is_over(promotion: Promotion) -> bool:
    """Say whether it ended in a way that nothing but an edit can change."""
    return promotion.is_observed and promotion.status.reason in _PERMANENT_REASONS


def is_settled(promotion: Promotion) -> bool:
    """Say whether the bucket has all that the spec asks for."""
    followed = promotion.status.followed_yank
    return promotion.is_observed and promotion.status.holds("Ready") and (followed is None or followed.applied)


def decide(seen: Observed, settings: Settings, now: datetime) -> Decided:
    decided = _next_step(seen, settings, now)
    if not isinstance(decided, Decision):
        return decided
    moved = decided.status.moved
    wanted = moved.transfer.agent_job.job if moved and moved.transfer and moved.transfer.agent_job else None
    left_over = [each for each in seen.jobs if each.metadata.name != wanted and not each.metadata.deletion_timestamp]
    status = with_package(seen.promotion.but(status=decided.status), seen.build)
    return replace(decided, status=status, after=[*decided.after, *map(Delete.of, left_over)])


def _next_step(seen: Observed, settings: Settings, now: datetime) -> Decided:
    promotion, status = seen.promotion, seen.promotion.status
    if is_over(promotion):
        return Decision(status)
    if (followed := yanks.followed_yank(promotion, seen.relatives)) != status.followed_yank:
        # Recorded before it is applied, so that a restore finds every index that the yank has reached.
        return Decision(status.but(followed_yank=followed))
    settled = is_settled(promotion)
    if (others := yanks.other_indexes(promotion, seen.relatives)) != status.other_indexes:
        # The message of a yank says where else it applies.
        status, settled = status.but(other_indexes=others), settled and status.phase is not PromotionPhase.YANKED
        seen = replace(seen, promotion=promotion.but(status=status))
    if (cleared := status.cleared) is None:
        evaluate = _evaluate_move if promotion.spec.source else _evaluate
        return _recover(seen, settings, now) or evaluate(seen, settings, now)
    # The Promotions of 0.1.0 record no destination, and may have reported a yank that went to another prefix.
    if seen.index and status.release_url and cleared.destination is None:
        if seen.found is None:
            return FindRelease(clearance.possible_destinations(seen.index, status.release_url, cleared.folder))
        (place, stored), spec = seen.found, promotion.spec
        cleared = cleared.but(destination=place)
        status = status.but(cleared=cleared)
        settled &= not ((spec.yanked and not stored.yanked) or (spec.hold and not stored.held))
    if not settled:
        return _release_or_yank(seen, status, cleared, now)
    return (follow_source if status.moved else follow_tests)(seen, status, cleared, settings, now)


def _recover(seen: Observed, settings: Settings, now: datetime) -> Decided | None:
    """Take up the set if a deleted Promotion has released it here.

    This comes before the gate, which may no longer pass, so that nothing keeps a yank from a set that is on offer.
    """
    promotion = seen.promotion
    if (search := recovery.search(promotion, seen.build, seen.index, settings.gpu)) is None:
        return None
    if seen.recovered is None:
        return search
    for found in seen.recovered:
        if status := recovery.recovered(promotion, search.place, found):
            status = with_lock(status, promotion.run, found.lock)
            status = status.but(moved=status.moved and moving.without_job(status.moved))
            return _conclude(promotion, status, Outcome(Reason.PUBLISHING, "The set is released already"), now)
    return None


def _evaluate(seen: Observed, settings: Settings, now: datetime) -> Decided:
    """Take the set through the gate. The release waits for the next pass, so that its clearance is recorded first."""
    promotion, status = seen.promotion, seen.promotion.status
    admitted = clearance.admit(promotion, seen.build, seen.index)
    if isinstance(admitted, Outcome):
        return _conclude(promotion, status.but(checks=()), admitted, now)
    build, index = admitted
    # guard: promotion-meets-policy
    candidate = candidate_of(build, seen.tests, index.spec.policy, settings.gpu, now)
    candidate = relabel.with_original(replace(candidate, promotion=promotion.spec, facts=seen.facts))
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
    recorded = recorded_of(build, seen.tests, settings.gpu).but(waived_for_needs=relabel.waived_for_needs(candidate))
    if seen.recorded is None:
        return RecordEvidence(destination_of(index), folder, recorded)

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
        evidence=recorded.fingerprint,
        built=built_with(build),
    )
    return _conclude(promotion, status.but(cleared=cleared), Outcome(Reason.PUBLISHING, "The policy passed"), now)


def _evaluate_move(seen: Observed, settings: Settings, now: datetime) -> Decided:
    """Take a released set through this index's gate, and bring its wheels into this index's bucket."""
    promotion, index, move = seen.promotion, seen.index, seen.move
    status = promotion.status

    def stop(status: PromotionStatus, outcome: Outcome) -> Decision[PromotionStatus]:
        status = status.but(moved=moving.without_job(status.moved)) if status.moved else status
        return _conclude(promotion, status, moves.for_a_move(outcome, promotion), now)

    if isinstance(moved := moves.pin(promotion, move.source), Outcome):
        return stop(status.but(checks=()), moved)
    if status.moved is None:
        return stop(status.but(moved=moved), Outcome(Reason.PREPARING, f"Run {moved.run} is to move"))
    candidate = moving.candidate(promotion, index, move, settings, now)
    if not isinstance(candidate, Candidate):
        return stop(status.but(checks=()), candidate) if isinstance(candidate, Outcome) else candidate
    assert index and move.offer and move.source and move.source.status.cleared, "the source was admitted"  # noqa: PT018

    candidate = replace(candidate, promotion=promotion.spec, facts=seen.facts)
    build = candidate.build
    verdict, folder = gate.for_release(candidate), index.spec.folder_for(build.spec.family(settings.gpu).name)
    flaky = [each for each in move.source.status.caveats if each is Caveat.FLAKY]
    status = status.but(checks=verdict.checks, targets=candidate.standings, caveats=merged(candidate.caveats, flaky))
    if verdict.fact and not candidate.has(verdict.fact):
        return LookUp(verdict.fact, candidate, folder, [each.wheel for each in move.offer.wheels])
    if verdict.obstacle:
        decision = stop(status, moving.held_up(promotion, verdict.obstacle, candidate, move, now))
        return replace(decision, poll=_recheck(promotion, decision.status, now)) if verdict.fact else decision

    manifest = moving.transfer(promotion, index, move, settings, now)
    if isinstance(manifest, moving.Underway):
        decision = _conclude(promotion, status.but(moved=manifest.moved), manifest.outcome, now)
        return replace(decision, after=manifest.writes, poll=manifest.poll(now))
    if isinstance(manifest, CopySet):
        return manifest
    if seen.statement is None:
        return WriteProvenance(candidate, verdict.checks)
    if seen.lock is None:
        return WriteLock(candidate)
    if seen.recorded is None:
        return RecordEvidence(destination_of(index), folder, move.offer.evidence)

    names = {name for each in (*candidate.evidence, *candidate.of_needs) for name in (each.entry, each.name)}
    cleared = Clearance(
        at=now,
        manifest=manifest,
        statement=seen.statement,
        lock=seen.lock,
        folder=folder,
        destination=destination_of(index),
        relies_on=tuple(candidate.fact(Listings).relied_on),
        policy=clearance.policy_for(build, index.spec.policy, now, names),
        built=move.source.status.cleared.built,
        evidence=move.source.status.cleared.evidence,
    )
    return stop(status.but(cleared=cleared), Outcome(Reason.PUBLISHING, "The policy passed"))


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
        # And so does a move that a yank has stopped.
        is_stranded = stored.reason in (Reason.NOT_INSTALLABLE, Reason.LAYOUT_MISMATCH, Reason.SOURCE_YANKED)
        return _conclude(promotion, status.but(cleared=None, checks=()) if is_stranded else status, stored, now)
    status = yanks.applied(status)
    if not (status.release_url or stored.expired):
        statement = layout.statement_key(Location(place.prefix, cleared.folder), promotion.run)
        status = status.but(
            cleared=cleared.but(destination=place),
            release_url=Channel(prefix=place.prefix, url=place.url).index_url(cleared.folder),
            provenance_url=place.url + statement.removeprefix(place.prefix),
        )
        status = with_lock(status, promotion.run, seen.published_lock)
    return _conclude(promotion, status, _of_release(promotion.run, status, stored), now)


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
        return Outcome(Reason.YANKED, cause + yanks.whereabouts(status))
    return Outcome(Reason.PROMOTED, f"The wheels are released at {url}{remark(status.caveats)}")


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
