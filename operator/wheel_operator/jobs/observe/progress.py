"""Say what an unfinished shard waits for, until when, and how it ends if that time comes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from wheel_operator.api.meta import JOB, POD
from wheel_operator.api.step import Step
from wheel_operator.core.durations import format_duration
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.kueue import KueueWorkload, queue_of
from wheel_operator.jobs.objects import Event, Job, Node, Pod
from wheel_operator.jobs.observe.ending import timed_out
from wheel_operator.jobs.observe.refusals import refusal
from wheel_operator.jobs.protocol import FETCH, SCRIPT
from wheel_operator.jobs.spec.placement import Placement

# The runner stops the script at its timeout. The operator steps in only when the runner does not.
_RUNNER_LEEWAY = timedelta(minutes=1)

_PULL_ERRORS = (
    "ErrImagePull",
    "ImagePullBackOff",
    "InvalidImageName",
    "ErrImageNeverPull",
    "ImageInspectError",
    "RegistryUnavailable",
    "SignatureValidationFailed",
)
_POD_EVENTS = {
    "FailedMount": Reason.CONFIG_MISSING,
    "FailedAttachVolume": None,
    "FailedCreatePodSandBox": None,
}
_MISSING = ("not found", "non-existent")
TELLING_EVENTS = {JOB: ("FailedCreate",), POD: tuple(_POD_EVENTS)}


def shows_only_in_events(job: Job, pods: Sequence[Pod]) -> list[Job | Pod]:
    """Return the objects whose trouble, if they have any, is reported in Events and nowhere else."""
    unstarted = [pod for pod in pods if pod.spec.node_name and not _has_begun(pod)]
    return [*([job] if len(pods) < job.spec.completions and not job.spec.suspend else []), *unstarted]


def suspended(job: Job, since: datetime, step: Step, workload: KueueWorkload | None) -> Outcome:
    """Say why a Job is suspended, in Kueue's own words if they could be read."""
    queue = queue_of(job)
    cause = f"Job {job.metadata.name} is suspended" + (f" in the queue {queue}" if queue else "")
    if workload is None or not workload.explanation:
        return _queued(cause, since, step)
    cause = f"{cause}. Kueue says: {workload.explanation}"
    return _wait(Reason.NOT_ADMITTED, cause, since, step) if workload.is_inadmissible else _queued(cause, since, step)


def without_pod(job: Job, since: datetime, step: Step, events: Sequence[Event]) -> Outcome:
    """Say why a Job that may run has no pod for a shard yet."""
    event = _last_event(events, job, TELLING_EVENTS[JOB])
    if event is None:
        return _queued(f"Job {job.metadata.name} has no pod yet", since, step)
    refused = refusal("The pod", event.message, has_step=step.image is not None)
    return replace(refused, deadline=since + (step.wait_for(refused.reason) or timedelta()))


def in_line(pod: Pod, ahead: str, since: datetime, step: Step) -> Outcome:
    return _queued(f"Pod {pod.metadata.name} waits behind {ahead}", since, step)


def with_pod(
    pod: Pod, since: datetime, placement: Placement, nodes: Sequence[Node], events: Sequence[Event]
) -> Outcome:
    """Say what a pod that has not ended is doing or waiting for."""
    step, name, node = placement.step, pod.metadata.name, pod.spec.node_name
    if not node:
        return _unscheduled(pod, since, placement, nodes)
    script = pod.state(SCRIPT)
    if script.terminated:
        since = (script.terminated.finished_at or since) + _RUNNER_LEEWAY
        stuck = Outcome(Reason.AGENT_FAILED, f"Pod {name} did not finish its upload")
        return _wait(Reason.UPLOADING, f"Pod {name} uploads its output", since, step, stuck)
    if script.running:
        since = (script.running.started_at or since) + _RUNNER_LEEWAY
        return _wait(Reason.RUNNING, f"Pod {name} runs on node {node}", since, step, timed_out(step))
    scheduled = pod.status.condition("PodScheduled")
    return starting(pod, ((scheduled and scheduled.last_transition_time) or since) + step.start_timeout, events)


def _unscheduled(pod: Pod, since: datetime, placement: Placement, nodes: Sequence[Node]) -> Outcome:
    step = placement.step
    if (says := why_unschedulable(pod)) is None:
        return _queued(f"Pod {pod.metadata.name} waits for the scheduler", since, step)
    if "persistentvolumeclaim" in says and "not found" in says:
        return _wait(Reason.CONFIG_MISSING, says, since, step)
    if shortfall := placement.narrowed_to(pod.spec.node_selector).shortfall(nodes):
        # An autoscaler may yet add such a node.
        return _wait(Reason.UNSCHEDULABLE, f"{shortfall}. {says}", since, step)
    return _queued(f"Pod {pod.metadata.name} waits for room on a node. {says}", since, step)


def why_unschedulable(pod: Pod) -> str | None:
    verdict = pod.status.condition("PodScheduled", "False")
    if verdict is None or verdict.reason != "Unschedulable":
        return None
    return f"The scheduler says: {verdict.message.partition(' preemption:')[0]}"


def starting(pod: Pod, deadline: datetime, events: Sequence[Event]) -> Outcome:
    """Say what holds up a pod that has a node and whose script has not started."""
    cause = f"Pod {pod.metadata.name} pulls images and fetches sources on node {pod.spec.node_name}"
    for container in pod.status.containers:
        waiting = container.state.waiting
        if waiting is None or waiting.reason in ("PodInitializing", "ContainerCreating"):
            continue
        cause = f"The {container.name} container cannot start: {waiting.message or waiting.reason}"
        if waiting.reason in _PULL_ERRORS:
            return Outcome(Reason.IMAGE_PULL_FAILED, cause, deadline)
        if waiting.reason == "CreateContainerConfigError":
            return Outcome(Reason.CONFIG_MISSING, cause, deadline)
        break
    if not _has_begun(pod) and (event := _last_event(events, pod, TELLING_EVENTS[POD])):
        cause = f"Pod {pod.metadata.name} cannot start on node {pod.spec.node_name}: {event.message}"
        if (reason := _POD_EVENTS[event.reason]) and any(words in event.message for words in _MISSING):
            return Outcome(reason, cause, deadline)
    return Outcome(Reason.STARTING, cause, deadline, Outcome(Reason.START_TIMED_OUT, f"At startTimeout: {cause}"))


def _has_begun(pod: Pod) -> bool:
    fetch = pod.state(FETCH)
    return bool(fetch.running or fetch.terminated or pod.has_ended)


def _queued(cause: str, since: datetime, step: Step) -> Outcome:
    expired = Outcome(Reason.QUEUE_TIMED_OUT, f"After {format_duration(step.queue_timeout)}: {cause}")
    return _wait(Reason.QUEUED, cause, since, step, expired)


def _wait(reason: Reason, cause: str, since: datetime, step: Step, at_deadline: Outcome | None = None) -> Outcome:
    return Outcome(reason, cause, since + (step.wait_for(reason) or timedelta()), at_deadline)


def _last_event(events: Sequence[Event], about: Job | Pod, reasons: tuple[str, ...]) -> Event | None:
    found = [event for event in events if event.involved_object.uid == about.metadata.uid and event.reason in reasons]
    # An Event's name ends in the time of its creation.
    return max(found, key=lambda event: event.metadata.name, default=None)
