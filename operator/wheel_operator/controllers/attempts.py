"""Run a task through Jobs, one attempt after another, until every shard has a result that stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from wheel_operator.api.meta import JOB
from wheel_operator.api.reasons import BY_WORD, Fault, Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import MAX_ATTEMPTS_KEPT, Attempt, PodResult, Result, StepStatus
from wheel_operator.api.step import Step
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.decision import Create, Patch, Write
from wheel_operator.controllers.state import Outlook, State, bounded, cancelled, refused, working
from wheel_operator.jobs.build import build_job
from wheel_operator.jobs.core import Pod
from wheel_operator.jobs.isolation import SCHEDULING_GATE, review_secrets
from wheel_operator.jobs.survey import Workload, survey
from wheel_operator.jobs.task import Task
from wheel_operator.policy.admission import Refusal

S = TypeVar("S", bound=StepStatus)

_POLL = timedelta(seconds=3)
_FIRST_RETRY_DELAY = timedelta(seconds=2)
_LONGEST_RETRY_DELAY = timedelta(minutes=5)
_NODE_FAULTS = {Reason.GPU_CHECK_FAILED.word, Reason.NODE_REFUSED.word, Reason.NODE_LOST.word}
# Of several shards underway, status shows one in trouble, or else the one that is furthest on.
_ROUTINE = (Reason.RUNNING, Reason.UPLOADING, Reason.STARTING, Reason.QUEUED)


@dataclass(frozen=True)
class Advance(Generic[S]):
    status: S
    state: State
    writes: Sequence[Write] = ()
    poll: timedelta | None = None


def open_attempt(status: StepStatus) -> Attempt | None:
    return status.attempts[-1] if status.attempts and not status.attempts[-1].finished_at else None


def next_number(status: StepStatus) -> int:
    return status.attempts[-1].number + 1 if status.attempts else 1


def advance(
    task: Task, status: S, workload: Workload, index: WheelIndex | Refusal, settings: Settings, now: datetime
) -> Advance[S]:
    """The state is READY once every shard has passed."""
    if attempt := open_attempt(status):
        return _follow(task, status, attempt, workload, settings, now)
    upcoming = _upcoming(task, status, now)
    if upcoming is None:
        return conclude(status)
    if upcoming.started_at > now:
        return Advance(status, _retrying(task, status, upcoming))
    if isinstance(index, Refusal):
        return Advance(status, refused(index, status, now))
    return _launch(task, status, upcoming.but(started_at=now), workload, index, settings, now)


def cancel(step: Step, shards: int, status: S, now: datetime) -> Advance[S]:
    """Results that stand are kept, so that carrying on runs the other shards only."""
    state = cancelled()
    if attempt := open_attempt(status):
        ended = attempt.but(finished_at=now, result=Result.CANCELLED, reason=state.reason, message=state.message)
        kept = [pod for pod in status.pods if pod.shard not in attempt.shards or pod.attempt == attempt.number]
        return Advance(status.but(attempts=(*status.attempts[:-1], ended), pods=kept), state)
    is_over = len(status.pods) == shards and not _to_retry(step, status)
    return conclude(status) if is_over else Advance(status, state)


def retry(status: S, request: str) -> S:
    """Act on the retry annotation: a shard without a result is one that `advance` runs."""
    if request in ("", status.observed_retry):
        return status
    attempt = open_attempt(status)
    if attempt and any(pod.attempt == attempt.number and pod.result is not Result.PASSED for pod in status.pods):
        # A shard of the attempt that is under way can run again only once the others have ended.
        return status
    # One that is under way keeps its old result, or the attempt's own retries would not be counted.
    kept = [pod for pod in status.pods if pod.result is Result.PASSED or (attempt and pod.shard in attempt.shards)]
    return status.but(observed_retry=request, pods=kept, deadline=None)


def decisive(pods: Sequence[PodResult]) -> PodResult:
    """A failure says more than an error, and either more than a pass."""
    return min(pods, key=lambda pod: (Result.FAILED, Result.ERROR, Result.PASSED).index(pod.result))


def _upcoming(task: Task, status: StepStatus, now: datetime) -> Attempt | None:
    known = {pod.shard for pod in status.pods}
    fresh = [shard for shard in range(task.shards) if shard not in known]
    number = next_number(status)
    attempt = Attempt(number=number, job=task.job_name(number), shards=tuple(fresh), started_at=now)
    if fresh:
        return attempt
    last, errors = status.attempts[-1], _to_retry(task.step, status)
    if not errors:
        return None
    suspects = [pod.hardware.node for pod in errors if pod.hardware and pod.reason in _NODE_FAULTS]
    return attempt.but(
        shards=[pod.shard for pod in errors],
        started_at=(last.finished_at or now) + min(_FIRST_RETRY_DELAY * 4**last.retries_used, _LONGEST_RETRY_DELAY),
        retries_used=last.retries_used + 1,
        suspect_nodes=list(dict.fromkeys((*last.suspect_nodes, *suspects)))[-64:],
    )


def _to_retry(step: Step, status: StepStatus) -> list[PodResult]:
    errors = [pod for pod in status.pods if pod.reason in BY_WORD and BY_WORD[pod.reason].fault is Fault.INFRASTRUCTURE]
    return errors if errors and status.attempts[-1].retries_used < step.retries else []


def _retrying(task: Task, status: StepStatus, upcoming: Attempt) -> State:
    error = _to_retry(task.step, status)[0]
    message = f"Retry {upcoming.retries_used} of {task.step.retries} is due, after this error: {error.message}"
    return State(Outlook.WORKING, error.reason, message, upcoming.started_at)


def conclude(status: S) -> Advance[S]:
    pod = decisive(status.pods)
    passed = pod.result is Result.PASSED
    which = f"Shard {pod.shard}: " if len(status.pods) > 1 and not passed else ""
    return Advance(
        status.but(log_url=pod.log_url, log_tail=pod.log_tail),
        State(Outlook.READY if passed else Outlook.STALLED, pod.reason, which + pod.message),
    )


def _launch(
    task: Task,
    status: S,
    attempt: Attempt,
    workload: Workload,
    index: WheelIndex,
    settings: Settings,
    now: datetime,
) -> Advance[S]:
    secrets = review_secrets(task, index.spec, workload.secrets)
    if secrets.forbidden or secrets.missing:
        if secrets.forbidden:
            state = working(
                Reason.SECRET_NOT_ALLOWED, f"Scripts may not read the Secret {', '.join(secrets.forbidden)}"
            )
        else:
            state = working(Reason.CONFIG_MISSING, f"env refers to the missing Secret {', '.join(secrets.missing)}")
        state = bounded(state, status, task.step.start_timeout, now)
        return Advance(status, state, poll=_POLL * (20 if state.is_stalled else 1))
    job = build_job(task, attempt, index.spec, settings, workload.nodes, secrets.unset)
    return Advance(
        status.but(attempts=(*status.attempts, attempt)[-MAX_ATTEMPTS_KEPT:], log_url=None, log_tail=None),
        working(Reason.QUEUED, f"Job {attempt.job} has no pod yet", now + task.step.queue_timeout),
        [Create(JOB, job)],
    )


def _follow(
    task: Task, status: S, attempt: Attempt, workload: Workload, settings: Settings, now: datetime
) -> Advance[S]:
    seen = survey(task, attempt, status.pods, workload, settings, now)
    status = status.but(pods=seen.results)
    if seen.underway:
        shown = min(seen.underway, key=lambda each: _ROUTINE.index(each.reason) if each.reason in _ROUTINE else -1)
        state = working(shown.reason, shown.cause, min(each.deadline for each in seen.underway))
        return Advance(status, state, [_lift_gate(pod) for pod in seen.gated])

    worst = decisive([pod for pod in seen.results if pod.attempt == attempt.number])
    closed = attempt.but(
        finished_at=now,
        result=worst.result,
        reason=worst.reason,
        message=worst.message,
        log_url=worst.log_url,
    )
    status = status.but(attempts=(*status.attempts[:-1], closed))
    upcoming = _upcoming(task, status, now)
    if upcoming is None:
        return conclude(status)
    if upcoming.retries_used:
        return Advance(status, _retrying(task, status, upcoming))
    # The next Job waits for the next pass, so that this outcome is recorded first.
    return Advance(status, working(Reason.QUEUED, "The remaining shards are next"))


def _lift_gate(pod: Pod) -> Patch:
    path = f"/spec/schedulingGates/{pod.spec.scheduling_gates.index(SCHEDULING_GATE)}"
    return Patch.of(pod, {"op": "test", "path": path, "value": SCHEDULING_GATE}, {"op": "remove", "path": path})
