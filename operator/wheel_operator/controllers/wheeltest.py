"""The WheelTest controller: run a script on the present wheels of a build, and bind the outcome to them."""

from dataclasses import dataclass
from datetime import datetime

from wheel_operator.api.reasons import Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import MAX_FAILURES_KEPT, CaseResults, Result
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestStatus
from wheel_operator.controllers import attempts
from wheel_operator.controllers.attempts import Advance
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.state import Outlook, State, ready, refused, stalled, with_state, working
from wheel_operator.controllers.workload import observe_workload, tidy
from wheel_operator.jobs.survey import Workload
from wheel_operator.jobs.task import InvalidTask, Task, family_of, wheel_test_task
from wheel_operator.policy.admission import Refusal, admit_namespace, when_ready
from wheel_operator.policy.evidence import subject_of
from wheel_operator.policy.exceptions import untested_targets


@dataclass(frozen=True)
class Observed:
    test: WheelTest
    build: WheelBuild | None
    index: WheelIndex | None
    workload: Workload


async def reconcile(test: WheelTest, context: Context) -> Decision[WheelTestStatus]:
    build = await context.reader.get(WheelBuild, test.metadata.namespace, test.spec.build)
    # A test that is about to be garbage-collected should not take a GPU meanwhile.
    if build and (build.metadata.deletion_timestamp or build.succeeds_owner_of(test)):
        build = None
    idle = build is None or not build.is_built or _bound(test, build).phase is TestPhase.PASSED
    index = await context.reader.get(WheelIndex, "", build.spec.index_name) if build and not idle else None
    workload = await observe_workload(test, test.status, test.spec, context, idle=idle)
    return decide(Observed(test, build, index, workload), context.settings, context.now)


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelTestStatus]:
    test = seen.test
    bound = _bound(test, seen.build)
    step, task_name = _advance(seen, _retried(bound, test.retry), settings, now)
    status, state = _judge(step.status, step.state)
    status = status.but(phase=_phase(status, state))
    return Decision(
        with_state(status, state, test.metadata.generation, now),
        before=step.writes,
        after=tidy(status, task_name, seen.workload, settings),
        if_refused=bound,
        poll=step.poll,
    )


def _bound(test: WheelTest, build: WheelBuild | None) -> WheelTestStatus:
    """Forget all that was about other wheels or another spec. A finished test keeps its record when its build goes."""
    status = test.status
    subject = subject_of(build, test.spec) if build and build.is_built else None
    if build is None and status.subject and status.subject.spec_digest == test.spec.fingerprint:
        subject = None if attempts.open_attempt(status) else status.subject
    if subject == status.subject:
        return status
    return WheelTestStatus(
        conditions=status.conditions, observed_retry=test.retry, subject=subject, round=status.round + 1
    )


def _retried(status: WheelTestStatus, request: str) -> WheelTestStatus:
    retried = attempts.retry(status, request)
    # No single shard is to blame when none of them ran a case.
    return retried.but(pods=()) if retried is not status and _ran_no_case(status) else retried


def _ran_no_case(status: WheelTestStatus) -> bool:
    """The reason in status cannot tell, since a pass that fails replaces it."""
    exited_well = not attempts.open_attempt(status) and all(pod.result is Result.PASSED for pod in status.pods)
    return exited_well and status.results is not None and not status.results.succeeded


def _advance(
    seen: Observed, status: WheelTestStatus, settings: Settings, now: datetime
) -> tuple[Advance[WheelTestStatus], str | None]:
    test, build = seen.test, seen.build
    name = test.spec.build
    if test.spec.cancel:
        return attempts.cancel(test.spec, test.spec.shards, status, now), None
    if build is None and len(status.pods) == test.spec.shards:
        return attempts.conclude(status), None
    if build is None and status.phase is TestPhase.SKIPPED:
        return Advance(status, State(Outlook.READY, status.reason, status.message)), None
    if build is None:
        missing = Refusal(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {name}")
        return Advance(status, refused(missing, status, now)), None
    if not build.is_built:
        if build.is_observed and build.status.holds("Stalled"):
            state = stalled(Reason.BUILD_FAILED, f"WheelBuild {name} is {build.status.phase} ({build.status.reason})")
        else:
            state = working(Reason.WAITING_FOR_BUILD, f"WheelBuild {name} has no wheels yet")
        return Advance(status, state), None
    try:
        task = wheel_test_task(test.but(status=status), build, settings.gpu)
    except InvalidTask as error:
        return Advance(status, stalled(Reason.INVALID_SPEC, str(error))), None
    if seen.index and _lacks_hardware(task, build, status, seen.index, settings):
        state = ready(
            Reason.NO_HARDWARE, f"WheelIndex {seen.index.metadata.name} has no hardware for {', '.join(task.targets)}"
        )
        return Advance(attempts.cancel(task.step, task.shards, status, now).status.but(pods=()), state), None
    index = when_ready(admit_namespace(build.spec.index_name, seen.index, test.metadata.namespace))
    return attempts.advance(task, status, seen.workload, index, settings, now), task.name


def _lacks_hardware(
    task: Task, build: WheelBuild, status: WheelTestStatus, index: WheelIndex, settings: Settings
) -> bool:
    """A test that has reached a node found hardware after all, and its outcome stands."""
    untested = untested_targets(family_of(build.spec, settings.gpu), index.spec.policy, settings.gpu)
    reached_a_node = any(pod.hardware for pod in status.pods) or status.phase is TestPhase.RUNNING
    failed = any(attempt.result is Result.FAILED for attempt in status.attempts)
    return bool(task.step.gpus and task.targets and untested.issuperset(task.targets)) and not (
        reached_a_node or failed
    )


def _judge(status: WheelTestStatus, state: State) -> tuple[WheelTestStatus, State]:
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
    if state.outlook is Outlook.READY and results:
        if results.succeeded:
            flaky = f"{results.flaky} flaky, " if results.flaky else ""
            state = ready(Reason.PASSED, f"{results.passed} passed, {flaky}{results.skipped} skipped")
        else:
            state = stalled(Reason.ALL_SKIPPED, f"No case ran; {results.skipped} skipped")
    hardware = attempts.decisive(status.pods).hardware if status.pods else None
    return status.but(results=results, hardware=hardware), state


def _phase(status: WheelTestStatus, state: State) -> TestPhase:
    if state.outlook is Outlook.READY:
        return TestPhase.SKIPPED if state.reason == Reason.NO_HARDWARE.word else TestPhase.PASSED
    if state.reason == Reason.CANCELLED.word:
        return TestPhase.CANCELLED
    if state.is_stalled:
        failed = any(pod.result is Result.FAILED and pod.reason == state.reason for pod in status.pods)
        return TestPhase.FAILED if failed or state.reason == Reason.ALL_SKIPPED.word else TestPhase.ERROR
    if state.reason in (Reason.STARTING.word, Reason.RUNNING.word, Reason.UPLOADING.word):
        return TestPhase.RUNNING
    return TestPhase.QUEUED if attempts.open_attempt(status) else TestPhase.PENDING
