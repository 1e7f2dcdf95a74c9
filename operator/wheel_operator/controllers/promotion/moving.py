"""Decide the steps that only a move has: admit its source, and bring the wheels into the destination's bucket.

A move passes the gate like any Promotion. Its wheels are then copied to a run's folder at the destination, and from
its clearance on it needs the source no more.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from wheel_operator.api.names import unique_label
from wheel_operator.api.promotion import Clearance, Moved, Promotion, PromotionPhase, Transfer
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Pinned
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import PromoteFrom, WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.promotion.clearance import destination_of, is_same_place
from wheel_operator.controllers.promotion.yanks import request_of
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import SetState
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import TransferPlan
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import build_agent_job
from wheel_operator.policy import moves
from wheel_operator.policy.admission import admit_namespace, admit_wheels, when_ready
from wheel_operator.policy.candidate import Candidate, Stay
from wheel_operator.policy.installability import Listings, unmet_projects
from wheel_operator.policy.recorded import Recorded
from wheel_operator.policy.released import as_build, wheels_of

TRIES_IN_A_ROW = 3
_WHILE_COPYING = timedelta(seconds=30)
_BETWEEN_ROWS = timedelta(hours=1)


@dataclass(frozen=True)
class ReadSource:
    """Read what the source's release prefix says about the set."""


@dataclass(frozen=True)
class CopySet:
    """Copy the set on the server, or else leave links for a Job. With `uploaded`, complete what that Job brought."""

    uploaded: Pinned | None = None


@dataclass(frozen=True)
class Offer:
    """A set as its index has it."""

    state: SetState
    since: datetime
    """Since when it has stood unyanked."""
    wheels: Sequence[StoredWheel] = ()
    evidence: Recorded | None = None
    """With the tests of its Promotions."""
    statement: bytes = b""


@dataclass(frozen=True)
class Copied:
    """The result of CopySet: one of the two."""

    manifest: Pinned | None = None
    links: Pinned | None = None


@dataclass(frozen=True)
class Move:
    source: Promotion | None = None
    source_index: WheelIndex | None = None
    tests: Sequence[tuple[Promotion, Sequence[WheelTest]]] = ()
    """The Promotions that the set has come through, each with its WheelTests."""
    awaited: frozenset[str] = frozenset()
    """The tests that the set's build has, if it still exists."""
    workload: AgentWorkload = field(default_factory=AgentWorkload)
    companions: Sequence[Promotion] = ()
    """Other moves that are on their way to the same index. They are read only once a requirement is unmet."""

    # The results of actions.
    offer: Offer | None = None
    copied: Copied | None = None


@dataclass(frozen=True)
class Underway:
    """A transfer that has not ended well yet."""

    moved: Moved
    outcome: Outcome
    writes: Sequence[Write] = ()

    def poll(self, now: datetime) -> timedelta:
        """Return when to look again. Nothing reports the end of a pause, and not all that holds up a pod."""
        retry_at = self.moved.transfer.retry_at if self.moved.transfer else None
        return retry_at - now if retry_at else _WHILE_COPYING


def candidate(
    promotion: Promotion, index: WheelIndex | None, move: Move, settings: Settings, now: datetime
) -> Candidate | Outcome | ReadSource:
    """Return a pinned move's set as it comes before the destination's gate."""
    admitted = _admit(promotion, index, move)
    if isinstance(admitted, Outcome):
        return admitted
    (index, build, rule), offer = admitted, move.offer
    if offer is None:
        return ReadSource()
    if refusal := _refusal(promotion, offer, rule.index):
        return refusal
    assert offer.evidence, "a set without evidence is refused"
    # guard: move-meets-policy
    found = moves.candidate_for(build, offer.evidence, index.spec.policy, settings.gpu, now, move.awaited)
    return replace(found, stay=Stay(rule, offer.since, now))


def _admit(
    promotion: Promotion, found: WheelIndex | None, move: Move
) -> tuple[WheelIndex, WheelBuild, PromoteFrom] | Outcome:
    source = move.source
    assert source, "a move whose source is gone is not pinned"
    if isinstance(index := admit_namespace(promotion.spec.index, found, promotion.metadata.namespace), Outcome):
        return index
    if isinstance(rule := moves.rule_for(source.spec.index, index), Outcome):
        return rule
    if source.spec.yanked or source.status.phase is PromotionPhase.YANKED:
        return _yanked_at_source(promotion, source.yank_reason)
    if request_of(promotion).yanked:
        return stopped_by_yank(promotion)
    place = source.status.cleared.destination if source.status.cleared else None
    if not (place and source.status.release_url):
        return moves.not_released(source)
    if move.source_index is None:
        cause = f"There is no WheelIndex named {rule.index} any more. Ask the admin to restore it: it holds the keys."
        return Outcome(Reason.INDEX_NOT_FOUND, cause, has_remedy=True)
    if is_same_place(place, destination_of(index)):
        cause = f"WheelIndex {index.metadata.name} releases to the prefix that has the set. Delete this Promotion."
        return Outcome(Reason.INVALID_SPEC, cause, has_remedy=True)
    if isinstance(build := as_build(source), Outcome):
        return _without_evidence(promotion)
    admitted = when_ready(admit_wheels(build, index))
    return admitted if isinstance(admitted, Outcome) else (index, build, rule)


def _refusal(promotion: Promotion, offer: Offer, index: str) -> Outcome | None:
    """Say why a set cannot be had, going by the bucket. A status may lag behind that."""
    if offer.state.expired:
        return Outcome(Reason.SET_EXPIRED, f"Run {promotion.run} has expired from WheelIndex {index}")
    if offer.state.yanked:
        return _yanked_at_source(promotion, offer.state.yank_reason)
    found = {each.wheel.filename for each in offer.wheels}
    if lost := [each.filename for each in promotion.identity.wheels if each.filename not in found]:
        cause = f"{lost[0]} is no longer in WheelIndex {index} as it was released. Restore it, or move another set."
        return Outcome(Reason.SET_UNAVAILABLE, cause, has_remedy=True)
    if not (offer.evidence and offer.statement and offer.evidence.namespace == promotion.metadata.namespace):
        return _without_evidence(promotion)
    return None


def _without_evidence(promotion: Promotion) -> Outcome:
    cause = f"The evidence of run {promotion.run} is not on record. Move a later set, or build its commits again."
    return Outcome(Reason.SET_UNAVAILABLE, cause, has_remedy=True)


def _yanked_at_source(promotion: Promotion, reason: str) -> Outcome:
    cause = f"The set of Promotion {promotion.spec.source} is yanked: {reason or 'no reason given'}"
    return Outcome(Reason.SOURCE_YANKED, cause)


def stopped_by_yank(promotion: Promotion) -> Outcome:
    followed = promotion.status.followed_yank
    by = followed.promotion if followed and not promotion.spec.yanked else promotion.metadata.name
    return Outcome(Reason.SOURCE_YANKED, f"Promotion {by} yanks the set: {promotion.yank_reason or 'no reason given'}")


def held_up(promotion: Promotion, obstacle: Outcome, found: Candidate, move: Move, now: datetime) -> Outcome:
    """Let a move wait for a requirement that another is about to bring, as when a pipeline's run moves as a whole."""
    if obstacle.reason is not Reason.NOT_INSTALLABLE:
        return obstacle
    listings = found.fact(Listings)
    unmet = set(unmet_projects(listings.wheels, listings.target, listings.listed))
    for other in move.companions:
        brings = unmet & {each.name for each in wheels_of(other)}
        if brings and other.key != promotion.key and not other.status.holds("Finished"):
            cause = f"It requires {', '.join(sorted(brings))}, which Promotion {other.metadata.name} has yet to release"
            return Outcome(Reason.WAITING_FOR_DEPENDENCY, cause)
    # The other may have been created a moment later.
    grace = (promotion.metadata.creation_timestamp or now) + FIXED_WAITS[Wait.BRIEF]
    return replace(obstacle, deadline=grace) if now < grace else obstacle


def transfer(
    promotion: Promotion, index: WheelIndex, move: Move, settings: Settings, now: datetime
) -> Pinned | CopySet | Underway:
    """Return the set's manifest once its wheels are in the destination's bucket."""
    moved = promotion.status.moved
    assert moved, "a move is pinned first"
    if move.copied and move.copied.manifest:
        return move.copied.manifest
    if moved.transfer and moved.transfer.agent_job:
        return _follow_job(promotion, moved, index, move.workload, settings, now)
    last = moved.transfer or Transfer()
    if last.retry_at and now < last.retry_at:
        return Underway(moved, Outcome.recorded(Reason.TRANSFER_FAILED.word, last.failure or "", is_final=True))
    if move.copied is None:
        return CopySet()
    name = unique_label(f"move-{promotion.metadata.name}", promotion.metadata.uid, last.tries + 1)
    started = Transfer(agent_job=AgentJob(job=name, started_at=now), links=move.copied.links, tries=last.tries + 1)
    return Underway(moved.but(transfer=started), Outcome(Reason.PREPARING, f"Job {name} is to copy the wheels"))


def _follow_job(
    promotion: Promotion, moved: Moved, index: WheelIndex, workload: AgentWorkload, settings: Settings, now: datetime
) -> CopySet | Underway:
    current = moved.transfer
    assert current and current.agent_job and current.links, "a Job is asked for with its links"  # noqa: PT018
    folder = index.spec.run_folder(promotion.run)
    plan = TransferPlan(bucket=bucket_access(index.spec), run_folder=folder, links=current.links)
    body = build_agent_job(promotion, current.agent_job, plan, index.spec, settings)
    found, writes = follow_agent_job(current.agent_job, body, workload, now)
    if not isinstance(found, Outcome):
        assert found.manifest, "a transfer that succeeds reports a manifest"
        return CopySet(found.manifest)
    if found.is_waiting:
        return Underway(moved, found, writes)
    # Every failure is worth another try, since the links may have expired or the keys have been rotated.
    cause = f"Job {current.agent_job.job} could not copy the wheels ({found.reason.word}): {found.cause}"
    if current.tries % TRIES_IN_A_ROW:
        return Underway(without_job(moved), Outcome(Reason.PREPARING, cause))
    failed = Outcome(Reason.TRANSFER_FAILED, cause)
    later = Transfer(tries=current.tries, retry_at=now + _BETWEEN_ROWS, failure=failed.message)
    return Underway(moved.but(transfer=later), failed)


def readable_source(promotion: Promotion, move: Move) -> Clearance | None:
    """Return the clearance of a released move's source, while that is still the same set and its bucket can be read."""
    source = move.source
    is_there = source and move.source_index and not isinstance(moves.pin(promotion, source), Outcome)
    return source.status.cleared if source and is_there and source.status.release_url else None


def without_job(moved: Moved) -> Moved:
    return moved.but(transfer=moved.transfer.but(agent_job=None, links=None)) if moved.transfer else moved
