"""Look at an attempt's Job and pods, and say of each shard whether it has ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Attempt, PodResult
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.kueue import KueueWorkload
from wheel_operator.jobs.line import Holds
from wheel_operator.jobs.objects import Event, Job, Node, Pod, SecretMetadata
from wheel_operator.jobs.observe import progress
from wheel_operator.jobs.observe.ending import ending, pod_result
from wheel_operator.jobs.observe.suspensions import too_often, waiting_since
from wheel_operator.jobs.spec.injected import awaits_word, without_injected
from wheel_operator.jobs.spec.isolation import injected_credential, is_gated
from wheel_operator.jobs.spec.placement import place
from wheel_operator.jobs.spec.task import Task


@dataclass(frozen=True)
class Workload:
    """A resource's Jobs, and what surrounds them."""

    jobs: Mapping[str, Job] = field(default_factory=dict)
    pods: Mapping[str, Sequence[Pod]] = field(default_factory=dict)
    events: Sequence[Event] = ()
    nodes: Sequence[Node] = ()
    secrets: Mapping[str, SecretMetadata] = field(default_factory=dict)
    queued: Mapping[str, KueueWorkload] = field(default_factory=dict)
    """Kueue's Workloads, by the name of the suspended Job that each stands for."""
    holds: Holds = field(default_factory=dict)


@dataclass(frozen=True)
class Survey:
    results: list[PodResult]
    underway: list[Outcome]
    gated: list[Pod]
    """Pods that were found free of credentials, whose turn has come, and that still wait for the operator's word."""
    ended: list[Pod]
    """The pods of the results that are new."""
    kept_alive: list[Pod]
    """Pods whose script has ended, and which publish only at the operator's word."""


def survey(
    task: Task,
    attempt: Attempt,
    known: Sequence[PodResult],
    workload: Workload,
    settings: Settings,
    now: datetime,
) -> Survey:
    """Return the results of the shards that have ended, and what the others wait for."""
    job = workload.jobs.get(attempt.job)
    pods = live_pods(job, workload.pods.get(attempt.job, ())) if job else {}
    results = {pod.shard: pod for pod in known}
    underway, gated, ended, kept_alive = [], [], [], []
    for position, shard in enumerate(attempt.shards):
        if shard in results and results[shard].attempt == attempt.number:
            continue
        pod = without_injected(pods[position]) if position in pods else None
        found = _shard(task, attempt, job, position, pod, workload, settings).at(now)
        if found.is_waiting:
            underway.append(found)
            gated += [pod] if pod and is_gated(pod) and pod.metadata.name not in workload.holds else []
            kept_alive += [pod] if pod and awaits_word(pod) else []
        else:
            results[shard] = pod_result(found, pod, shard, attempt.number, now)
            ended += [pod] if pod else []
    return Survey([results[shard] for shard in sorted(results)], underway, gated, ended, kept_alive)


def live_pods(job: Job, pods: Sequence[Pod]) -> dict[int, Pod]:
    """Map completion indexes to pods. Pods that a suspension removed are left out, since the Job replaces them."""
    if job.spec.suspend:
        return {pod.index: pod for pod in pods if pod.has_ended and not pod.metadata.deletion_timestamp}
    resumed = job.status.condition("Suspended", "False") or job.status.condition("Suspended")

    def removed(pod: Pod) -> bool:
        deleted, created = pod.metadata.deletion_timestamp, pod.metadata.creation_timestamp
        if not (resumed and resumed.last_transition_time and deleted and created):
            return False
        return (resumed.status == "True" or created <= resumed.last_transition_time) and not job.is_done_with(pod.index)

    return {pod.index: pod for pod in pods if not removed(pod)}


def _shard(
    task: Task,
    attempt: Attempt,
    job: Job | None,
    position: int,
    pod: Pod | None,
    workload: Workload,
    settings: Settings,
) -> Outcome:
    if pod and (ended := ending(pod, task.step)) and (pod.has_ended or not (job and job.metadata.deletion_timestamp)):
        return ended
    if job is None or job.metadata.deletion_timestamp:
        return Outcome(Reason.JOB_LOST, f"Job {attempt.job} was deleted")
    if pod is None and job.is_done_with(position):
        return Outcome(Reason.POD_LOST, f"The pod of Job {attempt.job} is gone")
    queued, since = workload.queued.get(attempt.job), waiting_since(job, attempt, task.step)
    if given_up := too_often(job, attempt, queued):
        return given_up
    if job.spec.suspend:
        return progress.suspended(job, since, task.step, queued)
    if pod is None:
        return progress.without_pod(job, since, task.step, workload.events)
    if credential := injected_credential(pod, task.step):
        return Outcome(Reason.CREDENTIAL_INJECTED, f"Pod {pod.metadata.name} would have shown the script {credential}")
    if ahead := workload.holds.get(pod.metadata.name):
        return progress.in_line(pod, ahead, since, task.step)
    placement = place(task.step, task.targets, settings.gpu, workload.nodes)
    return progress.with_pod(pod, since, placement, workload.nodes, workload.events)
