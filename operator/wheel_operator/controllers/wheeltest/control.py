"""Decide the next step of a failed test's control run. Nothing here changes the test's own outcome, but `Node`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from wheel_operator.api.control import Control, ControlCase, ControlPod, Verdict
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import JobHistory, Pinned, PodResult, Result
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Waiver, WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestStatus
from wheel_operator.controllers.framework import attempts
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.wheeltest.launching import is_dealt
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.core.text import clip, one_line
from wheel_operator.jobs.observe.ending import runner_notes
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.protocol import Trials
from wheel_operator.jobs.spec.control import (
    control_task,
    has_other_node,
    off_node,
    on_node,
    unless_overridden,
    with_old_rocm,
)
from wheel_operator.jobs.spec.forks import sources_without_secrets
from wheel_operator.jobs.spec.task import Task, wheel_test_task
from wheel_operator.policy.admission import admit_namespace, when_ready
from wheel_operator.policy.evidence import weigh
from wheel_operator.policy.plan import planned_for
from wheel_operator.policy.queries import with_queries_of
from wheel_operator.policy.rerun import Selection
from wheel_operator.policy.series import RunRecord
from wheel_operator.policy.verdict import judged, needs_another_node, read_trials
from wheel_operator.policy.waivers import waivers_for

_POLL = timedelta(minutes=1)
# After any other failure the script did not run, or would take the control pod down with it.
_RERUN_AFTER = (Reason.CASES_FAILED.word, Reason.SCRIPT_FAILED.word)


@dataclass(frozen=True)
class ReadRuns:
    """Read the baseline and the failed run from history, and choose the cases to rerun."""

    baseline: Pinned
    run: Pinned
    waivers: Sequence[Waiver]


@dataclass(frozen=True)
class Runs:
    baseline: RunRecord
    selection: Selection


@dataclass(frozen=True)
class Situation:
    test: WheelTest
    """With the status that is about to be written."""
    build: WheelBuild
    index: WheelIndex | None
    workload: Workload
    runs: Runs | Outcome | None
    """The result of ReadRuns."""
    settings: Settings
    now: datetime


@dataclass(frozen=True)
class Next:
    control: Control | None
    writes: Sequence[Write] = ()
    tasks: Sequence[tuple[str | None, JobHistory]] = ()
    """The tasks whose Jobs are still needed."""
    poll: timedelta | None = None


def is_due(test: WheelTest) -> bool:
    """Say whether a test's status calls for a control run that has not ended."""
    status, control = test.status, _current(test.status)
    is_waived = status.results is not None and status.results.is_waived
    is_wanted = test.spec.control and not test.spec.cancel and status.phase is TestPhase.FAILED and not is_waived
    return is_wanted and not (control and control.verdict)


def at_rest(status: WheelTestStatus) -> Next:
    """Keep a verdict that still applies, and stop a control run that has none.

    Node stays, since it says why the test runs again.
    """
    control = _current(status) if status.phase is TestPhase.FAILED else status.control
    stays = control and control.verdict and (status.phase is TestPhase.FAILED or control.verdict is Verdict.NODE)
    return Next(control if stays else None)


def with_node_blamed(status: WheelTestStatus) -> WheelTestStatus:
    """Turn the failures on a faulty node into infrastructure errors, which are retried elsewhere."""
    control = _current(status)
    if not (control and control.verdict is Verdict.NODE):
        return status
    node, word, message = control.pods[0].node, Reason.NODE_FAULTY.word, Reason.NODE_FAULTY.explain(control.message)
    pods = [
        pod.but(result=Result.ERROR, reason=word, message=message)
        if pod.result is Result.FAILED and pod.hardware and pod.hardware.node == node
        else pod
        for pod in status.pods
    ]
    if tuple(pods) == status.pods:
        return status
    worst = attempts.decisive(pods)
    attempt = status.attempts[-1].but(result=worst.result, reason=worst.reason, message=worst.message)
    return status.but(pods=pods, attempts=(*status.attempts[:-1], attempt))


def refused(status: WheelTestStatus, planned: Next, error: Outcome) -> WheelTestStatus:
    """Return the status after the API server has refused a control run's Job. The test's own outcome stands."""
    assert planned.control, "only a control run writes"
    control = planned.control.but(pods=planned.control.pods[:-1])
    return status.but(control=_given_up(control, f"The control run cannot be started: {error.message}"))


def _given_up(control: Control, cause: str) -> Control:
    return control.but(verdict=Verdict.INCONCLUSIVE, message=cause.rstrip(".") + ".", deadline=None)


def advance(seen: Situation) -> Next | ReadRuns:
    """Take the next step of a control run that is due."""
    status = seen.test.status
    control = _current(status) or Control(message="The control run is next.", attempt=status.attempts[-1].number)
    failed = _to_explain(status)
    if failed is None or failed.hardware is None or failed.reason not in _RERUN_AFTER:
        reason = failed.reason if failed else status.reason
        return Next(_given_up(control, f"A test that ends with {reason} has no failure that could be rerun"))
    if not (control.pods and control.pods[-1].open_attempt):
        prepared = _prepare(seen, control, failed)
        if not isinstance(prepared, Control):
            return prepared
        control = prepared
    try:
        return _run(seen, control, failed)
    except InvalidSpec as error:
        return Next(_given_up(control, f"The control run cannot be started: {error}"))


def _current(status: WheelTestStatus) -> Control | None:
    """Return the control run of the test's last attempt."""
    control = status.control
    return control if control and status.attempts and control.attempt == status.attempts[-1].number else None


def _to_explain(status: WheelTestStatus) -> PodResult | None:
    """Return the failed pod whose node to use: one that failed outside its cases, or else the one with most."""
    failed = [pod for pod in status.pods if pod.result is Result.FAILED]
    return max(failed, key=lambda pod: (not _has_cases(pod), pod.results.failed if pod.results else 0), default=None)


def _has_cases(pod: PodResult) -> bool:
    return pod.reason == Reason.CASES_FAILED.word


def _prepare(seen: Situation, control: Control, failed: PodResult) -> Control | Next | ReadRuns:
    """Return the control run once all that a Job needs has been read, or else what comes first."""
    status, runs = seen.test.status, seen.runs
    if not (status.history and status.comparison):
        return Next(_given_up(control, "This run is not in the test's history, so it has no baseline"))
    if not status.history.record:
        return _waiting(control, "This run has yet to be written to the test's history", seen.now)
    if not status.comparison.baseline_record:
        return Next(_given_up(control, status.comparison.message))
    if isinstance(index := _index(seen), Outcome):
        return _waiting(control, index.cause, seen.now)
    if runs is None:
        return ReadRuns(status.comparison.baseline_record, status.history.record, _waivers(seen, index))
    if isinstance(runs, Outcome):
        return _waiting(control, runs.cause, seen.now) if runs.is_waiting else Next(_given_up(control, runs.cause))
    if control.pods:
        return control
    if obstacle := _obstacle(runs, failed, seen.build):
        return Next(_given_up(control.but(failed_cases=len(runs.selection.blocking)), obstacle))
    if not _has_cases(failed):
        return control.but(pods=(ControlPod(),))
    blocking, comparable, names = runs.selection
    cases = [ControlCase(name=name) for name in names]
    control = control.but(failed_cases=len(blocking), comparable_cases=comparable, cases=cases, pods=(ControlPod(),))
    # With many failures, status learns only in the next pass that all are waived.
    return control if blocking else Next(None)


def _obstacle(runs: Runs, failed: PodResult, build: WheelBuild) -> str | None:
    """Say why the baseline cannot be compared with, if it cannot."""
    baseline, (blocking, comparable, _) = runs.baseline, runs.selection
    if baseline.python != build.spec.python_version:
        return f"The baseline {baseline.run} is for Python {baseline.python}"
    if not _has_cases(failed):
        has_failed = baseline.results and baseline.results.failed
        return f"No case failed, and the script failed at the baseline {baseline.run} too" if has_failed else None
    if blocking and not comparable:
        more = f" (and {len(blocking) - 1} more)" if len(blocking) > 1 else ""
        return (
            f"The case {clip(blocking[0], 150)}{more} is new, or did not pass at the baseline {baseline.run}, "
            "so there is nothing to compare it with"
        )
    return None


def _index(seen: Situation) -> WheelIndex | Outcome:
    return when_ready(admit_namespace(seen.build.spec.index_name, seen.index, seen.test.metadata.namespace))


def _waivers(seen: Situation, index: WheelIndex) -> list[Waiver]:
    test, build, gpu = seen.test, seen.build, seen.settings.gpu
    evidence = weigh(planned_for(test, build), build, build.spec.family(gpu).targets, test)
    return waivers_for(evidence, build, index.spec.policy.waivers, gpu, seen.now)


def _run(seen: Situation, control: Control, failed: PodResult) -> Next:
    """Start or follow the last of the control run's pods."""
    assert failed.hardware, "a pod whose script ran had a node"
    test, settings, nodes, node = seen.test, seen.settings, seen.workload.nodes, failed.hardware.node
    common = control_task(wheel_test_task(test, seen.build, settings.gpu), control.attempt, failed, settings)
    *earlier, pod = control.pods
    task = off_node(common, node) if earlier else on_node(common, node, nodes)
    if isinstance(seen.runs, Runs):
        task = _with_baseline(task, seen, seen.runs.baseline, control, failed.shard)
    if not (earlier or pod.open_attempt or any(each.metadata.name == node for each in nodes)):
        return Next(_given_up(control, f"The test failed on node {node}, which is gone"))

    step = attempts.advance(task, pod, seen.workload, _index(seen), settings, seen.now)
    pod, outcome = _with_trials_read(step.status, seen.workload, len(control.cases)), step.outcome
    control = control.but(pods=(*earlier, pod), log_url=pod.log_url or control.log_url)
    if outcome.is_waiting and outcome.deadline:
        poll = min(filter(None, (step.poll, max(outcome.deadline - seen.now, timedelta(seconds=1)))))
        control = control.but(message=outcome.cause, deadline=outcome.deadline)
        return Next(control, step.writes, [(task.name, pod)], poll)
    if outcome.is_waiting:
        return replace(_waiting(control, outcome.cause, seen.now), tasks=[(task.name, pod)])
    if not (pod.pods or earlier):
        return Next(_given_up(control, f"The control run cannot be started: {outcome.message}"))
    return _after_pod(seen, control, common, failed)


def _with_baseline(task: Task, seen: Situation, baseline: RunRecord, control: Control, shard: int) -> Task:
    assert task.install, "a test installs a set"
    baseline = with_queries_of(baseline, task.sources, seen.build.status.rocm)
    if (origin := seen.build.spec.pull_request) and origin.fork:
        baseline = baseline.but(sources=sources_without_secrets(baseline.sources))
    trials = Trials(
        cases=tuple(case.name for case in control.cases),
        # Named cases are looked for in the whole suite, whichever shard had them. So is a fault of a dealt shard.
        script_variables={}
        if control.cases or is_dealt(seen.test)
        else {"SHARD_INDEX": str(shard), "SHARD_COUNT": str(seen.test.spec.shards)},
        install=task.install.but(manifest=baseline.manifest, inputs=baseline.inputs),
        sources=baseline.sources,
        variables=unless_overridden(task, {"RUN_TIMESTAMP": baseline.started_at.strftime("%Y%m%d%H%M%S")}),
        packages={each.name: each.version for each in baseline.environment.packages},
    )
    return replace(task, trials=with_old_rocm(trials, task, baseline.rocm, seen.build.status.rocm))


def _after_pod(seen: Situation, control: Control, task: Task, failed: PodResult) -> Next:
    (ended,), comparison = control.pods[0].pods, seen.test.status.comparison
    if ended.image and failed.image and ended.image != failed.image:
        return Next(_given_up(control, f"The image {task.step.image} changed after the test, to {ended.image}"))
    node = control.pods[0].node or ""
    if needs_another_node(control) and has_other_node(task, node, seen.workload.nodes, seen.settings):
        message = f"The baseline's wheels fail on node {node} too. Another node is next."
        return Next(control.but(pods=(*control.pods, ControlPod()), message=message, deadline=None))
    return Next(judged(control, comparison.changes if comparison else ()))


def _with_trials_read(pod: ControlPod, workload: Workload, cases: int) -> ControlPod:
    """Add the runner's notes, once its pod has ended."""
    ended = pod.pods[0].pod if pod.pods else None
    found = next((each for pods in workload.pods.values() for each in pods if each.metadata.name == ended), None)
    if found is None:
        return pod
    notes = runner_notes(found)
    moved, problem = (clip(one_line(notes.get(name, "")), 500) or None for name in ("moved", "problem"))
    return pod.but(trials=read_trials(notes.get("trials", ""), cases), moved=moved, problem=problem)


def _waiting(control: Control, cause: str, now: datetime) -> Next:
    """Wait for something that has no deadline of its own."""
    deadline = control.deadline or now + FIXED_WAITS[Wait.LONG]
    if now >= deadline:
        return Next(_given_up(control, f"The control run could not start in time: {cause}"))
    return Next(control.but(message=cause, deadline=deadline), poll=_POLL)
