"""Read how a pod ended, and whose fault that was."""

from datetime import datetime

from pydantic import ValidationError

from wheel_operator.api.status import LOG_TAIL_LIMIT, Hardware, PodResult, Result
from wheel_operator.api.step import Step
from wheel_operator.core.durations import format_duration
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import BY_WORD, Fault, Reason
from wheel_operator.core.text import clip
from wheel_operator.jobs.objects import Pod, Terminated
from wheel_operator.jobs.protocol import FETCH, LOG_FILE, PUBLISH, SCRIPT, Report
from wheel_operator.jobs.spec.job import RUN_URL_ANNOTATION

_SIGKILL = 137
_INTERRUPTED = "Interrupted"
# The runner shares its container with the script, so it is believed on these only. None of them is a pass.
_RUNNER_REASONS = {
    reason.word: reason
    for reason in (
        Reason.GPU_CHECK_FAILED,
        Reason.GPU_ACCESS_DENIED,
        Reason.IMAGE_UNUSABLE,
        Reason.INSTALL_FAILED,
        Reason.ROCM_CHANGED,
        Reason.ROCM_INSTALL_FAILED,
        Reason.ROCM_NOT_FOUND,
        Reason.SOURCE_UNREACHABLE,
        Reason.WHEEL_REPLACED,
    )
}


def ending(pod: Pod, step: Step) -> Outcome | None:
    """Say how a pod ended. Return None while it may still succeed or has output to upload."""
    if not (pod.has_ended and _ran_its_course(pod)) and (disruption := _disruption(pod, step)):
        return disruption
    if not pod.has_ended:
        return None
    fetch, script = pod.state(FETCH).terminated, pod.state(SCRIPT).terminated
    if fetch and (failure := agent_failure(pod, FETCH)):
        return failure
    if not fetch or not script or script.reason == "ContainerStatusUnknown":
        why = f"{pod.status.reason or 'no reason given'}: {pod.status.message}".strip(": ")
        return Outcome(Reason.NODE_REFUSED, f"Node {pod.spec.node_name} did not run the pod ({why})")
    return (
        _script_failure(pod, script, step)
        or agent_failure(pod, PUBLISH)
        or _failed_cases(pod, script)
        or Outcome(Reason.PASSED, "The script succeeded")
    )


def pod_result(ended: Outcome, pod: Pod | None, shard: int, attempt: int, now: datetime) -> PodResult:
    """Describe a pod that has ended, or a shard that never got one, for status."""
    passed = ended.reason is Reason.PASSED
    blamed = Result.FAILED if ended.reason.fault is Fault.CODE else Result.ERROR
    result = PodResult(
        shard=shard,
        attempt=attempt,
        result=Result.PASSED if passed else blamed,
        reason=ended.reason.word,
        message=ended.message,
    )
    if pod is None:
        return result
    fetched, published = (agent_report(pod, container) or Report() for container in (FETCH, PUBLISH))
    script = next((each for each in pod.status.containers if each.name == SCRIPT), None)
    folder = f"{pod.metadata.annotations.get(RUN_URL_ANNOTATION)}/{pod.metadata.name}"
    # A pod that is being stopped has yet to upload its log, but will.
    has_log = published.manifest or pod.state(PUBLISH).running
    return result.but(
        pod=pod.metadata.name,
        scheduled_at=scheduled.last_transition_time if (scheduled := pod.status.condition("PodScheduled")) else None,
        finished_at=ended_at(pod, now),
        hardware=_hardware(pod),
        results=published.results,
        dealt=published.dealt,
        image=clip(script.image_id, 1024) or None if script else None,
        exit_code=script.state.terminated.exit_code if script and script.state.terminated else None,
        sources=fetched.sources,
        rocm=fetched.rocm,
        imported=fetched.manifest,
        relabelled=fetched.relabelled,
        manifest=published.manifest,
        log_url=f"{folder}/{LOG_FILE}" if has_log else None,
        reports_url=f"{folder}/reports/" if published.reports else None,
        log_tail=None if passed else published.log_tail[-LOG_TAIL_LIMIT:] or None,
    )


def ended_at(pod: Pod, now: datetime) -> datetime:
    upload = pod.state(PUBLISH).terminated if pod.has_ended else None
    return (upload and upload.finished_at) or now


def _ran_its_course(pod: Pod) -> bool:
    """Whether the script ended by itself and was reported on. A later eviction or deletion then changes nothing."""
    script = pod.state(SCRIPT).terminated
    if script is None or agent_report(pod, PUBLISH) is None or runner_notes(pod).get("reason") == _INTERRUPTED:
        return False
    return script.exit_code != _SIGKILL or script.reason == "OOMKilled" or "reason" in runner_notes(pod)


def _disruption(pod: Pod, step: Step) -> Outcome | None:
    """Say how the cluster ended the pod, if it did."""
    status, node = pod.status, pod.spec.node_name
    if status.reason == "DeadlineExceeded":
        if runner_notes(pod):
            return timed_out(step)
        return Outcome(Reason.START_TIMED_OUT, f"The script had not started on node {node} at the pod's deadline")
    # The kubelet writes "exceeds" of a volume or a pod, and "exceeded" of a container.
    if status.reason == "Evicted" and "exceed" in status.message and "The node " not in status.message:
        return Outcome(Reason.WORKSPACE_FULL, status.message)
    target = status.condition("DisruptionTarget")
    if status.reason == "NodeLost" or (target and target.reason in ("DeletionByPodGC", "DeletionByTaintManager")):
        return Outcome(Reason.NODE_LOST, f"Node {node} was lost or taken out of service")
    if target or status.reason in ("Evicted", "Preempting", "Terminated"):
        why = status.message or (target.message if target else status.reason)
        return Outcome(Reason.EVICTED, f"The pod was evicted from node {node}: {why}")
    if pod.metadata.deletion_timestamp:
        return Outcome(Reason.POD_LOST, f"Pod {pod.metadata.name} was deleted")
    return None


def timed_out(step: Step) -> Outcome:
    return Outcome(Reason.TIMED_OUT, f"The script was stopped at its timeout of {format_duration(step.timeout)}")


def _script_failure(pod: Pod, script: Terminated, step: Step) -> Outcome | None:
    """Say how the script failed, if it did."""
    notes, node = runner_notes(pod), pod.spec.node_name
    word = notes.get("reason")
    if script.exit_code == 0:
        if step.gpus > (((hardware := _hardware(pod)) and hardware.gpus) or 0):
            return Outcome(Reason.GPU_CHECK_FAILED, f"On node {node}, the script ended with no record of its GPUs")
        return None
    if script.reason == "StartError":
        reason = Reason.IMAGE_UNUSABLE if "exec" in script.message else Reason.NODE_REFUSED
        return Outcome(reason, f"The image {step.image} did not start on node {node}: {script.message}")
    if word == Reason.TIMED_OUT.word:
        return timed_out(step)
    if script.reason == "OOMKilled" or word == Reason.OUT_OF_MEMORY.word:
        limit = step.resources.limits.get("memory")
        where = f"at its memory limit of {limit}" if limit else f"for lack of memory on node {node}"
        return Outcome(Reason.OUT_OF_MEMORY, f"The script was killed {where}")
    if word == _INTERRUPTED:
        return Outcome(Reason.EVICTED, f"Node {node} stopped the script")
    if word in _RUNNER_REASONS:
        return Outcome(_RUNNER_REASONS[word], f"On node {node}: {clip(notes.get('cause', ''), 1000)}")
    return _failed_cases(pod, script) or Outcome(
        Reason.SCRIPT_FAILED, f"The script exited with status {script.exit_code}"
    )


def _failed_cases(pod: Pod, script: Terminated) -> Outcome | None:
    report = agent_report(pod, PUBLISH)
    # With a report unread, these would not be all the failures, and a waiver for them must not be enough.
    if not (report and not report.reason and (cases := report.results) and cases.failed):
        return None
    first = f", first {cases.failures[0]}" if cases.failures else ""
    flaky = f"; {cases.flaky} flaky" if cases.flaky else ""
    total = cases.succeeded + cases.failed
    return Outcome(
        Reason.CASES_FAILED,
        f"{cases.failed} of {total} cases failed{first}{flaky}; the script exited with status {script.exit_code}",
    )


def agent_failure(pod: Pod, container: str) -> Outcome | None:
    """Say how one of the agent's containers failed, if it did."""
    report, state = agent_report(pod, container), pod.state(container).terminated
    if report and report.reason:
        return Outcome(BY_WORD.get(report.reason, Reason.AGENT_FAILED), report.cause, is_final=True)
    if report and state and state.exit_code == 0:
        return None
    how = f"status {state.exit_code} ({state.reason}): {clip(state.message, 600)}" if state else "no status"
    return Outcome(Reason.AGENT_FAILED, f"The {container} container of pod {pod.metadata.name} ended with {how}")


def agent_report(pod: Pod, container: str) -> Report | None:
    state = pod.state(container).terminated
    try:
        return Report.model_validate_json(state.message) if state else None
    except ValidationError:
        return None


def runner_notes(pod: Pod) -> dict[str, str]:
    """Parse the runner's termination message: lines of `name=value`."""
    state = pod.state(SCRIPT).terminated
    lines = state.message.split("\n") if state and state.reason != "StartError" else ()
    return {name: value for name, equals, value in (line.partition("=") for line in lines) if equals}


def _hardware(pod: Pod) -> Hardware | None:
    if not pod.spec.node_name:
        return None
    notes = runner_notes(pod)
    count = notes.get("gpus", "")
    return Hardware(
        node=pod.spec.node_name,
        gpu_target=notes.get("targets", "")[:256] or None,
        gpus=int(count) if count.isdecimal() and len(count) < 5 else 0,
    )
