"""Observe a resource's Jobs, and clear away those that status no longer needs."""

from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Resource, Result, StepStatus
from wheel_operator.api.step import Step
from wheel_operator.controllers.attempts import next_number, open_attempt
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Delete, Patch, Write
from wheel_operator.jobs.core import Job, SecretMetadata
from wheel_operator.jobs.isolation import env_secrets
from wheel_operator.jobs.progress import shows_only_in_events
from wheel_operator.jobs.survey import Workload
from wheel_operator.jobs.task import job_name


async def observe_workload(
    owner: Resource, status: StepStatus, step: Step, context: Context, *, idle: bool
) -> Workload:
    """`idle` says that no Job can start in this pass, which spares the reads that starting one needs."""
    reader, attempt = context.reader, open_attempt(status)
    found = await reader.children(Job, owner, [attempt.job] if attempt else [])
    jobs = {job.metadata.name: job for job in found if owner.controls(job) and not _is_retired(job, status)}
    pods = {name: await reader.pods(job) for name, job in jobs.items()}
    if attempt and any(pod.metadata.deletion_timestamp for pod in pods.get(attempt.job, ())):
        # Deleting or suspending a Job deletes its pods, and may have happened since the Job was read.
        latest = await reader.get(Job, owner.metadata.namespace, attempt.job)
        del jobs[attempt.job]
        jobs |= {attempt.job: latest} if latest else {}
    if idle and not attempt:
        return Workload(jobs, pods)

    current = pods.get(attempt.job, []) if attempt else []
    quiet = shows_only_in_events(jobs[attempt.job], current) if attempt and attempt.job in jobs else []
    events = [event for about in quiet for event in await reader.events(about)]
    # A retry avoids the node of an error only if it knows another that fits.
    may_retry = not attempt and any(pod.result is Result.ERROR for pod in status.pods)
    needs_nodes = step.gpus or may_retry or any(pod.status.condition("PodScheduled", "False") for pod in current)
    # Also while a Job runs, since an edit of the spec replaces it within one pass.
    secrets = [await reader.get(SecretMetadata, owner.metadata.namespace, name) for name in sorted(env_secrets(step))]
    return Workload(
        jobs,
        pods,
        events,
        await reader.nodes() if needs_nodes else (),
        {secret.metadata.name: secret for secret in secrets if secret},
    )


def tidy(status: StepStatus, task_name: str | None, workload: Workload, settings: Settings) -> list[Write]:
    """Stop what still runs without a purpose. Jobs that ran to their end stay a while, for `kubectl logs`."""
    attempt = open_attempt(status)
    # Another operator, or this one before a crash, may have made the next Job without recording it yet.
    upcoming = job_name(task_name, next_number(status)) if task_name else None
    ttl = int(settings.finished_job_ttl.total_seconds())
    writes: list[Write] = []
    for name, job in workload.jobs.items():
        pods = workload.pods[name]
        if job.metadata.deletion_timestamp or name == upcoming:
            continue
        if attempt and name == attempt.job:
            settled = {attempt.shards.index(pod.shard) for pod in status.pods if pod.attempt == attempt.number}
            writes += [
                Delete.of(pod)
                for pod in pods
                if pod.index in settled and not (pod.has_ended or pod.metadata.deletion_timestamp)
            ]
        elif job.has_ended or sum(pod.has_ended for pod in pods) >= job.spec.completions:
            writes.append(Patch.of(job, {"op": "add", "path": "/spec/ttlSecondsAfterFinished", "value": ttl}))
        else:
            writes.append(Delete.of(job))
    return writes


def _is_retired(job: Job, status: StepStatus) -> bool:
    attempt = open_attempt(status)
    return job.spec.ttl_seconds_after_finished is not None and not (attempt and attempt.job == job.metadata.name)
