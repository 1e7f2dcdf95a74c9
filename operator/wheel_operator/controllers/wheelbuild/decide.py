"""Decide a build's next step from what was observed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelbuild import BuildPhase, Publish, TestSummary, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import Policy, WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers import attempts
from wheel_operator.controllers.decision import Decision, Write
from wheel_operator.controllers.state import Outlook, State, ready, refused, stalled, with_state, working
from wheel_operator.controllers.wheelbuild import children
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.controllers.workload import tidy
from wheel_operator.jobs.survey import Workload
from wheel_operator.jobs.task import InvalidTask, build_task
from wheel_operator.policy import gate
from wheel_operator.policy.admission import Refusal, admit_build, when_ready
from wheel_operator.policy.evidence import Evidence, weigh
from wheel_operator.policy.plan import mismatch, planned_tests


@dataclass(frozen=True)
class Observed:
    build: WheelBuild
    index: WheelIndex | None
    workload: Workload
    tests: Mapping[str, WheelTest]
    promotion: Promotion | None


class Errand(Enum):
    """Work in the bucket whose result the decision needs."""

    COLLECT = auto()
    STAGE = auto()


@dataclass(frozen=True)
class _Step:
    status: WheelBuildStatus
    phase: BuildPhase
    state: State
    writes: Sequence[Write] = ()
    poll: timedelta | None = None


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelBuildStatus] | Errand:
    started = current_run(seen.build, seen.workload, now)
    build = seen.build.but(status=started)
    planned = planned_tests(build)

    tests = seen.tests
    writes: list[Write] = []
    if build.is_built and build.retry not in ("", started.observed_retry):
        writes, tests = children.pass_on_retry(build, tests)
    build = build.but(status=attempts.retry(started, build.retry))
    evidence = [weigh(each, build, tests.get(each.name)) for each in planned] if build.is_built else []
    seen = replace(seen, build=build, tests=tests)

    step = _after_building(seen, evidence, now) if build.is_built else _building(seen, settings, now)
    if isinstance(step, Errand):
        return step
    synced, deletions = children.sync_tests(build, planned, tests, create=_wants_tests(seen, step))
    summaries = [TestSummary(name=each.name, required=each.required, phase=each.phase) for each in evidence]
    status = step.status.but(phase=step.phase, tests=summaries)
    return Decision(
        with_state(status, step.state, build.metadata.generation, now),
        before=[*writes, *synced, *step.writes],
        after=[*deletions, *tidy(status, None if build.spec.cancel else status.run, seen.workload, settings)],
        if_refused=started,
        poll=step.poll,
    )


def _wants_tests(seen: Observed, step: _Step) -> bool:
    """Tests start once the wheels are staged. After a release, only an edit is worth a GPU."""
    build = seen.build
    if not build.is_built or build.spec.cancel:
        return False
    if build.status.release_url:
        return not build.is_observed
    return build.spec.publish is Publish.NONE or step.status.staging_url is not None


def _building(seen: Observed, settings: Settings, now: datetime) -> _Step | Errand:
    build, status = seen.build, seen.build.status
    index = when_ready(admit_build(build, seen.index))
    try:
        task = build_task(build, settings.gpu)
    except InvalidTask as error:
        return _Step(status, BuildPhase.FAILED, stalled(Reason.INVALID_SPEC, str(error)))
    if build.spec.cancel:
        step = attempts.cancel(task.shards, status, now)
    else:
        step = attempts.advance(task, status, seen.workload, index, settings, now)

    state = step.state
    if state.outlook is Outlook.READY:
        if build.spec.cancel:
            state = _cancelled()
        elif isinstance(index, Refusal):
            state = refused(index, status, now)
        elif attempts.open_attempt(status):
            # Record the outcome first: the pod may be gone by the time that a struggling bucket answers.
            state = working(Reason.STAGING, "The script succeeded, and its wheels are being staged")
        else:
            return Errand.COLLECT
    phase = BuildPhase.BUILDING if step.status.attempts else BuildPhase.PENDING
    return _Step(step.status, _or_ended(phase, BuildPhase.FAILED, state), state, step.writes, step.poll)


def _after_building(seen: Observed, evidence: Sequence[Evidence], now: datetime) -> _Step | Errand:
    build, status = seen.build, seen.build.status
    promotion = seen.promotion
    if status.release_url:
        return _promoted(status)
    if promotion and promotion.status.cleared and not mismatch(promotion.spec, build):
        return _following(status, promotion)
    if build.spec.cancel:
        return _Step(status, BuildPhase.CANCELLED, _cancelled())

    must_stage = build.spec.publish is not Publish.NONE and not status.staging_url
    index = admit_build(build, seen.index)
    if must_stage:
        index = when_ready(index)
    if isinstance(index, Refusal) and (must_stage or build.spec.publish is Publish.RELEASE):
        return _testing(status, refused(index, status, now))
    if must_stage:
        return Errand.STAGE
    return _gating(seen, evidence, Policy() if isinstance(index, Refusal) else index.spec.policy)


def _gating(seen: Observed, evidence: Sequence[Evidence], policy: Policy) -> _Step:
    build = seen.build
    releasing = build.spec.publish is Publish.RELEASE
    verdict = gate.evaluate(
        gate.FOR_RELEASE if releasing else gate.FOR_SUCCESS, gate.Candidate(build, evidence, policy)
    )
    status = build.status.but(checks=verdict.checks, promotion=None)
    if taken := children.squatters(build, planned_tests(build), seen.tests):
        return _testing(status, stalled(Reason.NAME_TAKEN, f"WheelTest {taken[0]} exists and is not this build's"))
    if (obstacle := verdict.obstacle) and obstacle.reason:
        return _testing(status, (working if obstacle.is_open else stalled)(obstacle.reason, obstacle.cause))
    if not releasing:
        cause = f"The wheels are built and no required test objects; spec.publish is {build.spec.publish}"
        return _Step(status, BuildPhase.SUCCEEDED, ready(Reason.SUCCEEDED, cause))

    if seen.promotion and mismatch(seen.promotion.spec, build):
        return _testing(status, stalled(Reason.NAME_TAKEN, f"Promotion {status.run} exists and is for other wheels"))
    state = working(Reason.PUBLISHING, f"Promotion {status.run} is releasing the wheels")
    writes = [] if seen.promotion else [children.create_promotion(build)]
    return _Step(status.but(promotion=status.run), BuildPhase.PROMOTING, state, writes)


def _following(status: WheelBuildStatus, promotion: Promotion) -> _Step:
    """Once a Promotion is cleared, the build only reports on it."""
    theirs = promotion.status
    status = status.but(promotion=promotion.metadata.name, checks=theirs.checks, release_url=theirs.release_url)
    if theirs.release_url:
        return _promoted(status)
    if theirs.reason == Reason.PUBLISHING.word:
        state = working(Reason.PUBLISHING, f"Promotion {status.run} is releasing the wheels")
    else:
        outlook = Outlook.STALLED if theirs.holds("Stalled") else Outlook.WORKING
        state = State(outlook, theirs.reason, f"Promotion {status.run}: {theirs.message}", theirs.deadline)
    return _Step(status, _or_ended(BuildPhase.PROMOTING, BuildPhase.BLOCKED, state), state)


def _promoted(status: WheelBuildStatus) -> _Step:
    return _Step(
        status,
        BuildPhase.PROMOTED,
        ready(Reason.PROMOTED, f"The wheels are released at {status.release_url}"),
    )


def _testing(status: WheelBuildStatus, state: State) -> _Step:
    return _Step(status, _or_ended(BuildPhase.TESTING, BuildPhase.BLOCKED, state), state)


def _cancelled() -> State:
    return stalled(Reason.CANCELLED, "The work was cancelled")


def _or_ended(underway: BuildPhase, ended: BuildPhase, state: State) -> BuildPhase:
    if state.reason == Reason.CANCELLED.word:
        return BuildPhase.CANCELLED
    return ended if state.is_stalled else underway
