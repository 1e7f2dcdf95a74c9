"""Decide a build's next step: pin what it needs, run its Job, collect and stage its wheels, test them, release them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from wheel_operator.api.meta import WAITING_ANNOTATION
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Caveat, Resource
from wheel_operator.api.wheelbuild import BuildPhase, Publish, Standing, TestSummary, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import Policy, WheelIndex
from wheel_operator.controllers.framework import attempts
from wheel_operator.controllers.framework.attempts import CANCELLED, Advance
from wheel_operator.controllers.framework.conditions import with_deadline, with_outcome
from wheel_operator.controllers.framework.decision import Create, Decision, Write
from wheel_operator.controllers.wheelbuild import children
from wheel_operator.controllers.wheelbuild.expiry import with_expiry
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.task import build_task
from wheel_operator.policy import gate, needs, relabel
from wheel_operator.policy.admission import admit_build, when_ready
from wheel_operator.policy.candidate import Candidate, Tests, candidate_of
from wheel_operator.policy.caveats import caveats_of, merged, remark
from wheel_operator.policy.plan import mismatch, planned_tests, repeated_name

# A Promotion that says these has not yet seen what the build has.
_BEHIND = ("", Reason.BUILD_MISMATCH.word, Reason.BUILD_NOT_FOUND.word)

_Next = Advance[WheelBuildStatus]


class Action(Enum):
    """Work in the bucket. Each leaves its result in the status of the observed build."""

    PIN_ORIGINAL = auto()
    PIN_NEEDS = auto()
    COLLECT = auto()
    STAGE = auto()


@dataclass(frozen=True)
class Observed:
    build: WheelBuild
    index: WheelIndex | None
    workload: Workload
    tests: Tests = field(default_factory=Tests)
    promotion: Promotion | None = None
    needs: Mapping[str, WheelBuild] = field(default_factory=dict)
    original: Promotion | None = None
    """The Promotion that spec.relabel names, while the build may need it."""
    original_index: WheelIndex | None = None
    original_refused: Outcome | None = None
    """Why that set cannot be relabelled, as its bucket shows."""
    dependents: tuple[Resource, ...] | None = None
    """What still needs the build. It is looked up only once its ttlAfterFinished has passed."""
    has_just_pinned: bool = False
    """The build's status has pins that the API server does not have yet."""


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelBuildStatus] | Action:
    recorded, started = seen.build.status, current_run(seen.build, seen.workload, now)
    seen, retries = _brought_up_to_date(seen, started)
    build, tests = seen.build, seen.tests.by_name
    policy = seen.index.spec.policy if seen.index else Policy()
    candidate = candidate_of(build, seen.tests, policy, settings.gpu, now) if build.is_built else None

    step = _releasing(seen, candidate) if candidate else _building(seen, settings, now)
    if isinstance(step, Action):
        if (news := _to_record_first(recorded, build.status)) is None:
            return step
        step = _next(build.status, BuildPhase.TESTING if candidate else BuildPhase.PENDING, news)
    step = replace(step, outcome=with_deadline(step.outcome, build.status, now, build.spec.step))

    planned = children.as_they_are(build, tests) if repeated_name(build) else planned_tests(build)
    creations, edits = children.sync_tests(build, planned, tests, create=_wants_tests(build, step.status))
    status = _with_tests(step.status, candidate, seen.promotion).but(phase=_phase(step))
    tidied = attempts.tidy(seen.workload, settings, (None if build.spec.cancel else status.run, status))
    decision = Decision(
        with_outcome(status, step.outcome, build.metadata.generation, now),
        before=[*retries, *creations, *step.writes],
        after=[*edits, *tidied],
        if_refused=started,
        poll=step.poll,
    )
    return with_expiry(decision, build, tests.values(), seen.dependents, now)


def _brought_up_to_date(seen: Observed, status: WheelBuildStatus) -> tuple[Observed, list[Write]]:
    """Apply the retry annotation, a yank and the news from needed builds. The writes hand the retry on to the tests."""
    build, tests = seen.build.but(status=status), seen.tests
    writes: list[Write] = []
    if build.is_built and build.awaits_retry:
        writes, annotated = children.pass_on_retry(build, tests.by_name)
        tests = replace(tests, by_name=annotated)
    pinned = [needs.refreshed(need, seen.needs.get(need.build)) for need in status.needs]
    build = build.but(status=attempts.retry(status, build.retry).but(needs=pinned))
    build = build.but(status=build.status.but(yank=_yank(build, seen.promotion)))
    return replace(seen, build=build, tests=tests), writes


def _yank(build: WheelBuild, promotion: Promotion | None) -> str | None:
    """Return what the build's Promotion says of a yank. If it is gone or cannot tell, its last word stands."""
    if not (promotion and build.is_built) or mismatch(promotion.spec, build):
        return build.status.yank
    theirs = promotion.status
    if theirs.reason in (Reason.YANKED.word, Reason.YANKED_BEFORE_RELEASE.word):
        return theirs.message
    is_restored = theirs.reason == Reason.PROMOTED.word or not (build.status.release_url or promotion.spec.yanked)
    return None if is_restored else build.status.yank


def _to_record_first(recorded: WheelBuildStatus, status: WheelBuildStatus) -> Outcome | None:
    """Return what must reach status before an action is tried, since an action that fails records nothing."""
    if recorded.run not in (None, status.run):
        return Outcome(Reason.PREPARING, "An edit has started a new run")
    if status.observed_retry != recorded.observed_retry:
        return Outcome(Reason.PREPARING, "It is being retried")
    return None


def _building(seen: Observed, settings: Settings, now: datetime) -> _Next | Action:
    """Decide for a build that has no wheels yet."""
    build, status = seen.build, seen.build.status
    index = when_ready(admit_build(build, seen.index))
    try:
        task = build_task(build, settings.gpu)
    except InvalidSpec as error:
        return _next(status, BuildPhase.PENDING, error.outcome)

    if build.spec.cancel:
        step = attempts.cancel(task.step, task.shards, status, seen.workload, now)
    elif waiting := _before_the_job(seen, index, now):
        return waiting if isinstance(waiting, Action) else _next(status, BuildPhase.PENDING, waiting)
    else:
        step = attempts.advance(task, status, seen.workload, index, settings, now)
        if relabel.has_stale_links(status.original, now) and any(isinstance(each, Create) for each in step.writes):
            waiting = _pinning_original(seen, index)
            return waiting if isinstance(waiting, Action) else _next(status, BuildPhase.PENDING, waiting)

    outcome = step.outcome
    if outcome.is_success:
        if build.spec.cancel:
            outcome = CANCELLED
        elif isinstance(index, Outcome):
            outcome = index
        elif status.open_attempt:
            # Record the result first: the pod may be gone by the time that a struggling bucket answers.
            outcome = Outcome(Reason.STAGING, "The script succeeded, and its wheels are being staged")
        else:
            return Action.COLLECT
    phase = BuildPhase.BUILDING if step.status.attempts else BuildPhase.PENDING
    return replace(step, status=step.status.but(phase=phase), outcome=outcome)


def _before_the_job(seen: Observed, index: WheelIndex | Outcome, now: datetime) -> Outcome | Action | None:
    """Return what must happen before the Job can start, if anything."""
    build = seen.build
    if WAITING_ANNOTATION in build.metadata.annotations and not build.status.attempts:
        return Outcome(Reason.WAITING_FOR_TURN, "It waits for its turn among the builds of its pipeline")
    if seen.has_just_pinned:
        # The pins are recorded before a Job uses them, or a crash could pin other bytes than it was given.
        return Outcome(Reason.PREPARING, "The wheels that it needs are in its folder")
    if build.spec.relabel and not build.status.original:
        return _pinning_original(seen, index)
    if not build.spec.needs or build.status.needed:
        return None
    obstacle = needs.obstacle(build, seen.needs)
    if obstacle is None:
        return index if isinstance(index, Outcome) else Action.PIN_NEEDS
    if obstacle.reason is Reason.BUILD_NOT_FOUND:
        return with_deadline(obstacle, build.status, now, build.spec.step.queue_timeout)
    return obstacle


def _pinning_original(seen: Observed, index: WheelIndex | Outcome) -> Outcome | Action:
    found = seen.original_refused or relabel.original_of(seen.build, seen.original, seen.original_index)
    return next((each for each in (found, index) if isinstance(each, Outcome)), Action.PIN_ORIGINAL)


def _releasing(seen: Observed, candidate: Candidate) -> _Next | Action:
    """Decide for a build that has wheels."""
    build, status, promotion = seen.build, seen.build.status, seen.promotion
    if status.release_url:
        return _promoted(status, promotion)
    if promotion and promotion.status.cleared and not mismatch(promotion.spec, build):
        return _following(status, promotion)
    if build.spec.cancel:
        return _next(status, BuildPhase.TESTING, CANCELLED)

    must_stage = build.publish is not Publish.NONE and not status.staging_url
    index = admit_build(build, seen.index)
    if must_stage:
        index = when_ready(index)
    if isinstance(index, Outcome) and (must_stage or build.publish is Publish.RELEASE):
        return _next(status, BuildPhase.TESTING, index)
    return Action.STAGE if must_stage else _at_the_gate(seen, candidate)


def _at_the_gate(seen: Observed, candidate: Candidate) -> _Next:
    build, promotion = seen.build, seen.promotion
    to_release = build.publish is Publish.RELEASE
    verdict = gate.for_release(candidate) if to_release else gate.for_success(candidate)
    status = build.status.but(checks=verdict.checks, promotion=None)

    if taken := children.taken_names(build, planned_tests(build), seen.tests.by_name):
        outcome = Outcome(Reason.NAME_TAKEN, f"WheelTest {taken[0]} exists and is not this build's")
    elif verdict.obstacle:
        outcome = verdict.obstacle
    elif not to_release:
        why = f"spec.publish is {build.publish}" if build.shipping else "none of them is to be promoted"
        outcome = Outcome(
            Reason.SUCCEEDED, f"The wheels are ready and no required test objects{remark(candidate.caveats)}; {why}"
        )
        return _next(status, BuildPhase.SUCCEEDED, outcome)
    elif promotion and mismatch(promotion.spec, build):
        outcome = Outcome(Reason.NAME_TAKEN, f"Promotion {status.run} exists and is for other wheels")
    elif promotion and _has_caught_up(promotion, verdict):
        return _following(status, promotion)
    elif status.yank and not promotion:
        # A new Promotion would lack the yank, which only a releaser may set.
        outcome = Outcome.recorded(Reason.YANKED_BEFORE_RELEASE.word, status.yank, is_final=True)
    else:
        writes = [] if promotion else [children.create_promotion(build)]
        return replace(_publishing(status.but(promotion=status.run)), writes=writes)
    return _next(status, BuildPhase.TESTING, outcome)


def _has_caught_up(promotion: Promotion, verdict: gate.Verdict) -> bool:
    """Say whether the Promotion has passed the checks that the build makes too, so that what it says is news."""
    theirs, ours = promotion.status, {check.name for check in verdict.checks}
    agrees = all(check.passed for check in theirs.checks if check.name in ours)
    return promotion.is_observed and theirs.reason not in _BEHIND and agrees


def _following(status: WheelBuildStatus, promotion: Promotion) -> _Next:
    """Repeat what the Promotion says."""
    theirs = promotion.status
    status = status.but(
        promotion=promotion.metadata.name, checks=theirs.checks or status.checks, release_url=theirs.release_url
    )
    if theirs.release_url:
        return _promoted(status, promotion)
    if theirs.reason == Reason.PUBLISHING.word:
        return _publishing(status)
    message = f"Promotion {status.run}: {theirs.message}"
    outcome = Outcome.recorded(theirs.reason, message, theirs.deadline, is_final=theirs.holds("Stalled"))
    return _next(status, BuildPhase.PROMOTING, outcome)


def _publishing(status: WheelBuildStatus) -> _Next:
    outcome = Outcome(Reason.PUBLISHING, f"Promotion {status.run} is releasing the wheels")
    return _next(status, BuildPhase.PROMOTING, outcome)


def _promoted(status: WheelBuildStatus, promotion: Promotion | None) -> _Next:
    caveats = promotion.status.caveats if promotion else status.caveats
    if status.yank:
        outcome = Outcome.recorded(Reason.PROMOTED.word, status.yank, is_final=True)
        return _next(status.but(caveats=merged(caveats, [Caveat.YANKED])), BuildPhase.PROMOTED, outcome)
    outcome = Outcome(Reason.PROMOTED, f"The wheels are released at {status.release_url}{remark(caveats)}")
    return _next(status.but(caveats=caveats), BuildPhase.PROMOTED, outcome)


def _next(status: WheelBuildStatus, phase: BuildPhase, outcome: Outcome) -> _Next:
    return Advance(status.but(phase=phase), outcome)


def _phase(step: _Next) -> BuildPhase | None:
    if step.outcome.reason is Reason.CANCELLED:
        return BuildPhase.CANCELLED
    return step.status.stalled_phase if step.outcome.is_stalled else step.status.phase


def _wants_tests(build: WheelBuild, status: WheelBuildStatus) -> bool:
    """Say whether to create missing tests: once the wheels are staged, and after a release only for an edit."""
    if not build.is_built or build.spec.cancel:
        return False
    if build.status.release_url:
        known = {each.name for each in build.status.tests}
        return not (build.is_observed and known.issuperset(each.name for each in planned_tests(build)))
    return build.publish is Publish.NONE or status.staging_url is not None


def _with_tests(status: WheelBuildStatus, candidate: Candidate | None, promotion: Promotion | None) -> WheelBuildStatus:
    if candidate is None:
        return status
    # A test of a released set keeps its mark when the waiver goes.
    earlier = {(each.name, each.phase): each.caveats for each in status.tests if status.release_url}
    summaries = [
        TestSummary(
            name=each.name,
            required=each.required,
            phase=each.phase,
            has_failed=each.has_failed,
            caveats=merged(caveats_of(each), earlier.get((each.name, each.phase), ())),
        )
        for each in candidate.evidence
    ]
    standing = gate.standing(gate.for_success(candidate).obstacle)
    if status.release_url is None:
        return status.but(tests=summaries, targets=candidate.standings, standing=standing, caveats=candidate.caveats)
    # A waiver that has since expired, or a run folder that has gone, changes nothing about a release.
    return status.but(
        tests=summaries,
        targets=promotion.status.targets if promotion else status.targets,
        standing=Standing.PASSED if status.standing is Standing.PASSED else standing,
    )
