"""Say what an unfinished shard waits for, until when, and how it ends if that time comes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_duration
from wheel_operator.api.meta import JOB, POD
from wheel_operator.api.reasons import Reason
from wheel_operator.jobs.build import UPLOAD_TIMEOUT
from wheel_operator.jobs.core import Event, Job, Node, Pod
from wheel_operator.jobs.outcome import Ended, timed_out
from wheel_operator.jobs.placement import Placement
from wheel_operator.jobs.protocol import FETCH, SCRIPT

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
TELLING_EVENTS = {JOB: ("FailedCreate",), POD: tuple(_POD_EVENTS)}


@dataclass(frozen=True)
class Underway:
    reason: Reason
    cause: str
    deadline: datetime
    at_deadline: Ended


def shows_only_in_events(job: Job, pods: Sequence[Pod]) -> list[Job | Pod]:
    """Return the objects whose trouble, if they have any, is reported in Events and nowhere else."""
    unstarted = [pod for pod in pods if pod.spec.node_name and not _has_begun(pod)]
    return [*([job] if len(pods) < job.spec.completions and not job.spec.suspend else []), *unstarted]


def without_pod(job: Job, since: datetime, placement: Placement, events: Sequence[Event]) -> Underway:
    step = placement.step
    if job.spec.suspend:
        cause = f"Job {job.metadata.name} is suspended" + (
            f" in the queue {step.queue_name}" if step.queue_name else ""
        )
        return _queued(cause, since, placement)
    refusal = _last_event(events, job, TELLING_EVENTS[JOB])
    if refusal is None:
        return _queued(f"Job {job.metadata.name} has no pod yet", since, placement)
    # Each try names another pod, which would rewrite status every time.
    cause = refusal.message.partition(" is forbidden: ")[2] or refusal.message
    if "exceeded quota" in cause:
        return _trouble(Reason.QUOTA_EXCEEDED, f"The pod is refused: {cause}", since + step.queue_timeout)
    return _trouble(Reason.POD_REFUSED, f"The pod is refused: {cause}", since + step.start_timeout)


def with_pod(
    pod: Pod, since: datetime, placement: Placement, nodes: Sequence[Node], events: Sequence[Event]
) -> Underway:
    step, node = placement.step, pod.spec.node_name
    if not node:
        return _unscheduled(pod, since, placement, nodes)
    script = pod.state(SCRIPT)
    if script.terminated:
        deadline = (script.terminated.finished_at or since) + UPLOAD_TIMEOUT + _RUNNER_LEEWAY
        stuck = Ended(Reason.AGENT_FAILED, f"Pod {pod.metadata.name} did not finish its upload")
        return Underway(Reason.UPLOADING, f"Pod {pod.metadata.name} uploads its output", deadline, stuck)
    if script.running:
        deadline = (script.running.started_at or since) + step.timeout + _RUNNER_LEEWAY
        return Underway(Reason.RUNNING, f"Pod {pod.metadata.name} runs on node {node}", deadline, timed_out(step))
    scheduled = pod.status.condition("PodScheduled")
    return starting(pod, ((scheduled and scheduled.last_transition_time) or since) + step.start_timeout, events)


def _unscheduled(pod: Pod, since: datetime, placement: Placement, nodes: Sequence[Node]) -> Underway:
    if (says := why_unschedulable(pod)) is None:
        return _queued(f"Pod {pod.metadata.name} waits for the scheduler", since, placement)
    if "persistentvolumeclaim" in says and "not found" in says:
        return _trouble(Reason.CONFIG_MISSING, says, since + placement.step.start_timeout)
    if shortfall := placement.shortfall(nodes):
        # An autoscaler may yet add such a node.
        return _trouble(Reason.UNSCHEDULABLE, f"{shortfall}. {says}", since + placement.step.queue_timeout)
    return _queued(f"Pod {pod.metadata.name} waits for room on a node. {says}", since, placement)


def why_unschedulable(pod: Pod) -> str | None:
    verdict = pod.status.condition("PodScheduled", "False")
    if verdict is None or verdict.reason != "Unschedulable":
        return None
    return f"The scheduler says: {verdict.message.partition(' preemption:')[0]}"


def starting(pod: Pod, deadline: datetime, events: Sequence[Event]) -> Underway:
    cause = f"Pod {pod.metadata.name} pulls images and fetches sources on node {pod.spec.node_name}"
    for container in pod.status.containers:
        waiting = container.state.waiting
        if waiting is None or waiting.reason in ("PodInitializing", "ContainerCreating"):
            continue
        cause = f"The {container.name} container cannot start: {waiting.message or waiting.reason}"
        if waiting.reason in _PULL_ERRORS:
            return _trouble(Reason.IMAGE_PULL_FAILED, cause, deadline)
        if waiting.reason == "CreateContainerConfigError":
            return _trouble(Reason.CONFIG_MISSING, cause, deadline)
        break
    if not _has_begun(pod) and (event := _last_event(events, pod, TELLING_EVENTS[POD])):
        cause = f"Pod {pod.metadata.name} cannot start on node {pod.spec.node_name}: {event.message}"
        if (reason := _POD_EVENTS[event.reason]) and "not found" in event.message:
            return _trouble(reason, cause, deadline)
    return Underway(Reason.STARTING, cause, deadline, Ended(Reason.START_TIMED_OUT, f"At startTimeout: {cause}"))


def _has_begun(pod: Pod) -> bool:
    fetch = pod.state(FETCH)
    return bool(fetch.running or fetch.terminated or pod.has_ended)


def _queued(cause: str, since: datetime, placement: Placement) -> Underway:
    timeout = placement.step.queue_timeout
    expired = Ended(Reason.QUEUE_TIMED_OUT, f"After {format_duration(timeout)}: {cause}")
    return Underway(Reason.QUEUED, cause, since + timeout, expired)


def _trouble(reason: Reason, cause: str, deadline: datetime) -> Underway:
    return Underway(reason, cause, deadline, Ended(reason, cause))


def _last_event(events: Sequence[Event], about: Job | Pod, reasons: tuple[str, ...]) -> Event | None:
    found = [event for event in events if event.involved_object.uid == about.metadata.uid and event.reason in reasons]
    # An Event's name ends in the time of its creation.
    return max(found, key=lambda event: event.metadata.name, default=None)
