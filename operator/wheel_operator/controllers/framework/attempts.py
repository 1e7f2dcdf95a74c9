"""Run a task through Jobs, one attempt after another, until every shard has a result that stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from wheel_operator.api.meta import JOB
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import MAX_ATTEMPTS_KEPT, Attempt, GpuTime, JobHistory, PodResult, Result, StepStatus
from wheel_operator.api.step import Step
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.decision import Create, Delete, Patch, Write
from wheel_operator.controllers.framework.pod_patches import lift_gate, tell_to_publish
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import BY_WORD, Fault, Reason
from wheel_operator.jobs.kueue import is_queued
from wheel_operator.jobs.objects import Job, Pod
from wheel_operator.jobs.observe.ending import pod_result
from wheel_operator.jobs.observe.gpu_time import gpu_time
from wheel_operator.jobs.observe.refusals import REFUSALS
from wheel_operator.jobs.observe.survey import Workload, survey
from wheel_operator.jobs.observe.suspensions import with_admission_counted
from wheel_operator.jobs.spec.admission import made_with
from wheel_operator.jobs.spec.isolation import review_secrets
from wheel_operator.jobs.spec.job import build_job
from wheel_operator.jobs.spec.task import Task, job_name

H = TypeVar("H", bound=JobHistory)
S = TypeVar("S", bound=StepStatus)

CANCELLED = Outcome(Reason.CANCELLED, "The work was cancelled")

_SECRET_POLL = timedelta(seconds=3)
_SHORTEST_QUEUE_POLL = timedelta(seconds=2)
_LONGEST_QUEUE_POLL = timedelta(minutes=1)
_FIRST_RETRY_DELAY = timedelta(seconds=2)
_LONGEST_RETRY_DELAY = timedelta(minutes=5)
_NODE_FAULTS = {Reason.GPU_CHECK_FAILED.word, Reason.NODE_REFUSED.word, Reason.NODE_LOST.word, Reason.NODE_FAULTY.word}
# Of several shards underway, status shows one in trouble, or else the one that is furthest on.
_ROUTINE = (Reason.RUNNING, Reason.UPLOADING, Reason.STARTING, Reason.QUEUED)


@dataclass(frozen=True)
class Advance(Generic[H]):
    """The next status of a task, how it stands, and the writes that the status relies on."""

    status: H
    outcome: Outcome
    writes: Sequence[Write] = ()
    awaits_secret: bool = False
    queued_for: timedelta | None = None
    """The age of a Job that waits for Kueue."""

    @property
    def poll(self) -> timedelta | None:
        """Return when to look again. Neither Secrets nor Kueue's Workloads are watched."""
        if self.queued_for is not None:
            return min(max(self.queued_for / 2, _SHORTEST_QUEUE_POLL), _LONGEST_QUEUE_POLL)
        return _SECRET_POLL * (20 if self.outcome.is_stalled else 1) if self.awaits_secret else None


def advance(
    task: Task, status: H, workload: Workload, index: WheelIndex | Outcome, settings: Settings, now: datetime
) -> Advance[H]:
    """Follow the open attempt, or start the next. The outcome is a success once every shard has passed."""
    if attempt := status.open_attempt:
        return _follow(task, status, attempt, workload, settings, now)
    upcoming = _upcoming(task, status, now)
    if upcoming is None:
        return conclude(status)
    if upcoming.started_at > now:
        return Advance(status, _retrying(task, status, upcoming))
    if isinstance(index, Outcome):
        return Advance(status, index)
    return _launch(task, status, upcoming.but(started_at=now), workload, index, settings, now)


def cancel(step: Step, shards: int, status: H, workload: Workload, now: datetime) -> Advance[H]:
    """End the open attempt. Results that stand are kept, so that carrying on runs the other shards only."""
    if attempt := status.open_attempt:
        counted = {pod.pod for pod in status.pods}
        stopped = [pod for pod in workload.pods.get(attempt.job, ()) if pod.metadata.name not in counted]
        ended = _with_gpu_time(attempt, stopped, step, now).but(
            finished_at=now, result=Result.CANCELLED, reason=CANCELLED.reason.word, message=CANCELLED.message
        )
        return Advance(_closed(status, ended), CANCELLED)
    is_over = len(status.pods) == shards and not _to_retry(step, status)
    return conclude(status) if is_over else Advance(status, CANCELLED)


def _with_gpu_time(attempt: Attempt, pods: Sequence[Pod], step: Step, now: datetime) -> Attempt:
    total = sum((gpu_time(pod, step.gpus, now) for pod in pods), attempt.gpu_time or GpuTime())
    return attempt.but(gpu_time=total) if total.held else attempt


def _closed(status: H, attempt: Attempt) -> H:
    """Record the open attempt's end. Shards that it did not finish lose their earlier results, so that they run."""
    kept = [pod for pod in status.pods if pod.shard not in attempt.shards or pod.attempt == attempt.number]
    return status.but(attempts=(*status.attempts[:-1], attempt), pods=kept)


def retry(status: S, request: str) -> S:
    """Act on the retry annotation: drop the results that are no pass, so that `advance` runs those shards again."""
    if request in ("", status.observed_retry):
        return status
    attempt = status.open_attempt
    if attempt and any(pod.attempt == attempt.number and pod.result is not Result.PASSED for pod in status.pods):
        # A shard of the attempt that is under way can run again only once the others have ended.
        return status
    # One that is under way keeps its old result, or the attempt's own retries would not be counted.
    kept = [pod for pod in status.pods if pod.result is Result.PASSED or (attempt and pod.shard in attempt.shards)]
    return status.but(observed_retry=request, pods=kept, deadline=None)


def decisive(pods: Sequence[PodResult]) -> PodResult:
    """Return the result that decides the task: a failure before an error, and either before a pass."""
    return min(pods, key=lambda pod: (Result.FAILED, Result.ERROR, Result.PASSED).index(pod.result))


def _upcoming(task: Task, status: JobHistory, now: datetime) -> Attempt | None:
    """Return the next attempt, if one is called for. It starts in the future if it is a retry."""
    known = {pod.shard for pod in status.pods}
    fresh = [shard for shard in range(task.shards) if shard not in known]
    number = status.next_attempt
    attempt = Attempt(number=number, job=task.job_name(number), shards=tuple(fresh), started_at=now)
    if fresh and status.attempts and (last := status.attempts[-1]).unfinished:
        # It carries on from the last one, so it neither spends a retry nor gets a new supply of them.
        return attempt.but(retries_used=last.retries_used, suspect_nodes=last.suspect_nodes)
    if fresh:
        return attempt.but(suspect_nodes=task.avoid)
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


def _to_retry(step: Step, status: JobHistory) -> list[PodResult]:
    errors = [pod for pod in status.pods if pod.reason in BY_WORD and BY_WORD[pod.reason].fault is Fault.INFRASTRUCTURE]
    return errors if errors and status.attempts[-1].retries_used < step.retries else []


def _retrying(task: Task, status: JobHistory, upcoming: Attempt) -> Outcome:
    error = _to_retry(task.step, status)[0]
    message = f"Retry {upcoming.retries_used} of {task.step.retries} is due, after this error: {error.message}"
    return Outcome.recorded(error.reason, message, upcoming.started_at, is_final=False)


def conclude(status: H) -> Advance[H]:
    """Sum up a task whose shards have all ended."""
    pod = decisive(status.pods)
    passed = pod.result is Result.PASSED
    which = f"Shard {pod.shard}: " if len(status.pods) > 1 and not passed else ""
    return Advance(
        status.but(log_url=pod.log_url, log_tail=pod.log_tail),
        Outcome.recorded(pod.reason, which + pod.message, is_final=True),
    )


def _launch(
    task: Task,
    status: H,
    attempt: Attempt,
    workload: Workload,
    index: WheelIndex,
    settings: Settings,
    now: datetime,
) -> Advance[H]:
    secrets = review_secrets(task, index.spec, workload.secrets)
    if secrets.forbidden:
        cause = f"Scripts may not read the Secret {', '.join(secrets.forbidden)}"
        return Advance(status, Outcome(Reason.SECRET_NOT_ALLOWED, cause), awaits_secret=True)
    if secrets.missing:
        cause = f"env refers to the missing Secret {', '.join(secrets.missing)}"
        return Advance(status, Outcome(Reason.CONFIG_MISSING, cause), awaits_secret=True)
    job = build_job(task, attempt, index.spec, settings, workload.nodes, secrets.unset)
    return Advance(
        status.but(attempts=(*status.attempts, attempt)[-MAX_ATTEMPTS_KEPT:], log_url=None, log_tail=None),
        Outcome(Reason.QUEUED, f"Job {attempt.job} has no pod yet", now + task.step.queue_timeout),
        [Create(JOB, job)],
        queued_for=timedelta() if task.step.queue_name else None,
    )


def _follow(
    task: Task, status: H, attempt: Attempt, workload: Workload, settings: Settings, now: datetime
) -> Advance[H]:
    job = workload.jobs.get(attempt.job)
    attempt = with_admission_counted(attempt, job)
    seen = survey(task, attempt, status.pods, workload, settings, now)
    attempt = _with_gpu_time(attempt, seen.ended, task.step, now)
    status = status.but(attempts=(*status.attempts[:-1], attempt), pods=seen.results)
    if job and seen.underway and not _is_stuck(job, seen.underway, workload, settings):
        shown = min(seen.underway, key=lambda each: _ROUTINE.index(each.reason) if each.reason in _ROUTINE else -1)
        soonest = replace(shown, deadline=min(each.deadline for each in seen.underway if each.deadline))
        writes = [lift_gate(pod, task, attempt, workload.nodes, settings) for pod in seen.gated]
        writes += [tell_to_publish(pod) for pod in seen.kept_alive]
        return Advance(status, soonest, writes, queued_for=now - attempt.started_at if is_queued(job) else None)

    ended = [pod for pod in seen.results if pod.attempt == attempt.number]
    worst = decisive(ended or [pod_result(seen.underway[0], None, attempt.shards[0], attempt.number, now)])
    closed = attempt.but(
        finished_at=now,
        result=worst.result,
        reason=worst.reason,
        message=worst.message,
        log_url=worst.log_url,
        unfinished=[shard for shard in attempt.shards if all(pod.shard != shard for pod in ended)],
    )
    status = _closed(status, closed)
    upcoming = _upcoming(task, status, now)
    if upcoming is None:
        return conclude(status)
    if upcoming.started_at > now:
        return Advance(status, _retrying(task, status, upcoming))
    # The next Job waits for the next pass, so that this outcome is recorded first.
    return Advance(status, Outcome(Reason.PREPARING, "The remaining shards are next"))


def _is_stuck(job: Job, underway: Sequence[Outcome], workload: Workload, settings: Settings) -> bool:
    """Say whether the shards that are left need a new Job, since this one will never finish them."""
    # Kueue takes a Job with a failed shard for one that is not ready, and would evict it after each admission.
    if is_queued(job) and job.status.failed_indexes:
        # A new Job would undo an admin's deactivation.
        return job.metadata.name not in workload.queued or workload.queued[job.metadata.name].spec.active
    # A Job's template cannot be changed, so new settings reach a refused pod only through a new Job.
    is_refused = all(each.reason in REFUSALS for each in underway)
    return is_refused and not made_with(settings).items() <= job.metadata.annotations.items()


def tidy(workload: Workload, settings: Settings, *tasks: tuple[str | None, JobHistory]) -> list[Write]:
    """Delete the Jobs that none of an owner's tasks needs. Those that ran to their end stay a while, for their logs.

    Each task is given by its name and its history. The name is None when it is to start no further Job.
    """
    running = {history.open_attempt.job: history for _, history in tasks if history.open_attempt}
    # Another operator, or this one before a crash, may have made the next Job without recording it yet.
    upcoming = {job_name(name, history.next_attempt) for name, history in tasks if name}
    ttl = int(settings.finished_job_ttl.total_seconds())
    writes: list[Write] = []
    for name, job in workload.jobs.items():
        pods = workload.pods[name]
        if job.metadata.deletion_timestamp or name in upcoming:
            continue
        if history := running.get(name):
            attempt = history.attempts[-1]
            settled = {attempt.shards.index(pod.shard) for pod in history.pods if pod.attempt == attempt.number}
            writes += [
                Delete.of(pod)
                for pod in pods
                if pod.index in settled and not (pod.has_ended or pod.metadata.deletion_timestamp)
            ]
        elif _runs_no_more(job, pods):
            writes.append(Patch.of(job, {"op": "add", "path": "/spec/ttlSecondsAfterFinished", "value": ttl}))
        else:
            writes.append(Delete.of(job))
    return writes


def _runs_no_more(job: Job, pods: Sequence[Pod]) -> bool:
    """Say whether every shard has had its last pod. One that a suspension removed is replaced when the Job resumes."""
    ended = {
        pod.index
        for pod in pods
        if pod.has_ended and (job.is_done_with(pod.index) or not pod.metadata.deletion_timestamp)
    }
    return job.has_ended or len(ended) >= job.spec.completions
