"""Decide a test's next step: run its script on the present wheels of its build, and bind the result to them."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from wheel_operator.api.settings import Settings
from wheel_operator.api.status import MAX_FAILURES_KEPT, CaseResults, Result
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import ShardPlan, TestPhase, WheelTest, WheelTestStatus
from wheel_operator.controllers.framework import attempts
from wheel_operator.controllers.framework.attempts import Advance
from wheel_operator.controllers.framework.conditions import with_deadline, with_outcome
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.wheeltest import control, detached, history, launching
from wheel_operator.controllers.wheeltest.detached import Detached, Prepare
from wheel_operator.controllers.wheeltest.waiving import Waiving, with_waivers
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.task import Task, wheel_test_task
from wheel_operator.policy import dealing
from wheel_operator.policy.admission import admit_namespace, when_ready
from wheel_operator.policy.evidence import subject_of
from wheel_operator.policy.waivers import untested_targets

Action = Prepare | launching.PlanShards | history.Record | history.Amend | control.ReadRuns
_OF_ALL_SHARDS = (Reason.ALL_SKIPPED, Reason.SHARDS_INCOMPLETE)


@dataclass(frozen=True)
class Observed:
    test: WheelTest
    build: WheelBuild | None
    index: WheelIndex | None
    workload: Workload
    waiving: Waiving | None = None
    kept: history.Kept | None = None
    """The result of an action on history."""
    runs: control.Runs | Outcome | None = None
    """The result of ReadRuns."""
    detached: Detached | None = None
    """Set in place of `build` for a test that names none."""
    plan: ShardPlan | None = None
    """The result of PlanShards."""

    @property
    def tested(self) -> WheelBuild | None:
        """The build whose set the pods install."""
        return self.detached.build if self.detached else self.build


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelTestStatus] | Action:
    test = seen.test
    bound = control.with_node_blamed(bound_status(test, seen.tested))
    step, task_name = _advance(seen, _retried(test, bound), settings, now)
    if isinstance(step, launching.PlanShards):
        return step
    if seen.detached and seen.detached.needs_preparing(step.writes):
        return Prepare()
    status, outcome = _judge(step.status, step.outcome, is_dealt=launching.is_dealt(test))
    status = status if outcome.is_waiting else launching.without_open_prefetch(status)
    outcome = detached.judged(test, outcome)
    step = replace(step, outcome=with_deadline(outcome, status, now, test.spec))
    status = status.but(phase=_phase(status, step.outcome))
    status, outcome = with_waivers(test, status, step.outcome, seen.build, seen.waiving, settings.gpu)
    kept = seen.kept or history.keep(test, status, seen.build, seen.index)
    if isinstance(kept, Outcome):
        return Decision(with_outcome(bound, with_deadline(kept, bound, now, test.spec), test.metadata.generation, now))
    if not isinstance(kept, history.Kept):
        return kept
    status = status.but(history=kept.history, comparison=kept.comparison)
    outcome = history.with_warnings(outcome, status)
    status = with_outcome(status, outcome, test.metadata.generation, now)
    rerun = _control_run(seen, status, settings, now)
    if isinstance(rerun, control.ReadRuns):
        return rerun
    return Decision(
        status.but(control=rerun.control),
        before=[*step.writes, *rerun.writes],
        after=attempts.tidy(
            seen.workload, settings, (task_name, status), launching.prefetch_of(task_name, status), *rerun.tasks
        ),
        if_refused=bound,
        without_writes=partial(control.refused, status, rerun) if rerun.writes else None,
        poll=history.RETRY_AFTER if kept.has_failed else step.poll or rerun.poll,
    )


def _control_run(
    seen: Observed, status: WheelTestStatus, settings: Settings, now: datetime
) -> control.Next | control.ReadRuns:
    test = seen.test.but(status=status)
    # The failure is recorded first, so that nothing in a control run can delay it.
    is_recorded = control.is_due(seen.test) and seen.test.status.pods == status.pods
    if not (seen.build and is_recorded and control.is_due(test)):
        return control.at_rest(status)
    return control.advance(control.Situation(test, seen.build, seen.index, seen.workload, seen.runs, settings, now))


def bound_status(test: WheelTest, build: WheelBuild | None) -> WheelTestStatus:
    """Return the status, emptied if it was about other wheels or another spec. A finished one outlives its build."""
    status = test.status
    subject = subject_of(build, test.spec) if build and build.is_built else None
    if build is None and status.subject and status.subject.spec_digest == test.spec.fingerprint:
        subject = None if status.open_attempt else status.subject
    if subject == status.subject:
        return status
    return WheelTestStatus(
        conditions=status.conditions, observed_retry=test.retry, subject=subject, round=status.round + 1
    )


def _retried(test: WheelTest, status: WheelTestStatus) -> WheelTestStatus:
    retried = attempts.retry(status, test.retry)
    if retried is status:
        return status
    # A person may be retrying because a dependency has been mended, so they are resolved again.
    retried = retried if status.open_attempt else retried.but(prefetch=None)
    return retried.but(pods=()) if _failed_as_a_whole(test, status) else retried


def _failed_as_a_whole(test: WheelTest, status: WheelTestStatus) -> bool:
    """Say whether it failed though no shard did. The reason cannot tell: a failed pass replaces it."""
    if status.open_attempt or not status.pods or any(pod.result is not Result.PASSED for pod in status.pods):
        return False
    ran_no_case = status.results is not None and not status.results.succeeded
    return ran_no_case or (launching.is_dealt(test) and dealing.gap(status.pods) is not None)


def _advance(
    seen: Observed, status: WheelTestStatus, settings: Settings, now: datetime
) -> tuple[Advance[WheelTestStatus] | launching.PlanShards, str | None]:
    test, build = seen.test, seen.tested
    name = build.metadata.name if build else test.spec.build
    if test.spec.cancel:
        return attempts.cancel(test.spec, test.spec.shards, status, seen.workload, now), None
    if build is None and len(status.pods) == test.spec.shards:
        return attempts.conclude(status), None
    if build is None and status.phase is TestPhase.SKIPPED:
        return Advance(status, Outcome.recorded(status.reason, status.message, is_final=True)), None
    if seen.detached and isinstance(seen.detached.found, Outcome):
        return Advance(status, seen.detached.found), None
    if build is None:
        return Advance(status, Outcome(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {name}")), None
    if not build.is_built:
        if build.is_observed and build.status.holds("Stalled"):
            outcome = Outcome(Reason.BUILD_FAILED, f"WheelBuild {name} is {build.status.phase} ({build.status.reason})")
        else:
            outcome = Outcome(Reason.WAITING_FOR_BUILD, f"WheelBuild {name} has no wheels yet")
        return Advance(status, outcome), None
    try:
        task = wheel_test_task(test.but(status=status), build, settings.gpu)
    except InvalidSpec as error:
        return Advance(status, error.outcome), None
    if seen.index and _lacks_hardware(task, build, status, seen.index, settings):
        outcome = Outcome(
            Reason.NO_HARDWARE, f"WheelIndex {seen.index.metadata.name} has no hardware for {', '.join(task.targets)}"
        )
        cancelled = attempts.cancel(task.step, task.shards, status, seen.workload, now)
        return Advance(cancelled.status.but(pods=()), outcome), None
    index = when_ready(admit_namespace(build.spec.index_name, seen.index, test.metadata.namespace))
    if seen.detached:
        task, index = (
            detached.adapted(task, test, seen.detached),
            detached.refusal(test, status, seen.detached) or index,
        )
    situation = launching.Situation(test.but(status=status), seen.build, index, seen.workload, seen.plan, settings, now)
    return launching.advance(task, situation), task.name


def _lacks_hardware(
    task: Task, build: WheelBuild, status: WheelTestStatus, index: WheelIndex, settings: Settings
) -> bool:
    """Say whether to skip the test for untestedFamilies. One that has reached a node had hardware after all."""
    untested = untested_targets(build.spec.family(settings.gpu), index.spec.policy, settings.gpu)
    reached_a_node = any(pod.hardware for pod in status.pods) or status.phase is TestPhase.RUNNING
    failed = any(attempt.result is Result.FAILED for attempt in status.attempts)
    return bool(task.step.gpus and task.targets and untested.issuperset(task.targets)) and not (
        reached_a_node or failed
    )


def _judge(status: WheelTestStatus, outcome: Outcome, *, is_dealt: bool) -> tuple[WheelTestStatus, Outcome]:
    """Add up the shards' cases. A run in which no case passed is no pass, nor is one that lost some in dealing."""
    reported = [pod.results for pod in status.pods if pod.results]
    results = None
    if reported:
        results = CaseResults(
            passed=sum(each.passed for each in reported),
            failed=sum(each.failed for each in reported),
            skipped=sum(each.skipped for each in reported),
            flaky=sum(each.flaky for each in reported),
            failures=tuple(case for each in reported for case in each.failures)[:MAX_FAILURES_KEPT],
        )
    if outcome.is_success and results:
        # guard: some-case-passed
        if results.succeeded:
            flaky = f"{results.flaky} flaky, " if results.flaky else ""
            outcome = Outcome(Reason.PASSED, f"{results.passed} passed, {flaky}{results.skipped} skipped")
        else:
            outcome = Outcome(Reason.ALL_SKIPPED, f"No case ran; {results.skipped} skipped")
    if outcome.reason is Reason.PASSED and is_dealt:
        once = Outcome(Reason.PASSED, f"{outcome.cause}; each ran in one of {len(status.pods)} shards")
        outcome = Outcome(Reason.SHARDS_INCOMPLETE, gap) if (gap := dealing.gap(status.pods)) else once
    hardware = attempts.decisive(status.pods).hardware if status.pods else None
    return status.but(results=results, hardware=hardware), outcome


def _phase(status: WheelTestStatus, outcome: Outcome) -> TestPhase:
    if outcome.is_success:
        return TestPhase.SKIPPED if outcome.reason is Reason.NO_HARDWARE else TestPhase.PASSED
    if outcome.reason is Reason.CANCELLED:
        return TestPhase.CANCELLED
    if outcome.is_stalled:
        failed = any(pod.result is Result.FAILED and pod.reason == outcome.reason.word for pod in status.pods)
        return TestPhase.FAILED if failed or outcome.reason in _OF_ALL_SHARDS else TestPhase.ERROR
    if outcome.reason in (Reason.STARTING, Reason.RUNNING, Reason.UPLOADING):
        return TestPhase.RUNNING
    return TestPhase.QUEUED if status.open_attempt else TestPhase.PENDING
