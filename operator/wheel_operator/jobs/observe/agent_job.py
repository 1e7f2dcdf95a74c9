"""Read how an agent Job stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.api.status import AgentJob
from wheel_operator.core.durations import format_duration
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.objects import Event, Job, Pod
from wheel_operator.jobs.observe.ending import agent_failure, agent_report
from wheel_operator.jobs.observe.progress import starting, why_unschedulable
from wheel_operator.jobs.observe.refusals import refusal
from wheel_operator.jobs.protocol import AGENT, Report
from wheel_operator.jobs.spec.job import AGENT_TIMEOUT


@dataclass(frozen=True)
class AgentWorkload:
    """An agent Job, its pods, and the Events that say why they do not start."""

    job: Job | None = None
    pods: Sequence[Pod] = ()
    events: Sequence[Event] = ()


def agent_progress(wanted: AgentJob, seen: AgentWorkload, now: datetime) -> Report | Outcome:
    """Return the Job's report, or else what it waits for or why it failed."""
    for pod in seen.pods:
        # A container that a webhook injected may keep the pod running.
        if pod.has_ended or pod.state(AGENT).terminated:
            return agent_failure(pod, AGENT) or agent_report(pod, AGENT) or Report()
    if seen.job and seen.job.has_ended:
        return Outcome(Reason.POD_LOST, f"The pod of Job {wanted.job} is gone")
    return _wait(wanted.job, seen, wanted.started_at + AGENT_TIMEOUT).at(now)


def _wait(name: str, seen: AgentWorkload, deadline: datetime) -> Outcome:
    if seen.pods and (says := why_unschedulable(seen.pods[0])):
        cause = f"The pod of Job {name} has no node. {says}"
        return Outcome(Reason.QUEUED, cause, deadline, Outcome(Reason.START_TIMED_OUT, cause))
    if seen.pods and (trouble := starting(seen.pods[0], deadline, seen.events)).reason is not Reason.STARTING:
        return trouble
    if event := next((event for event in seen.events if event.reason == "FailedCreate"), None):
        return replace(refusal(f"The pod of Job {name}", event.message, has_step=False), deadline=deadline)
    late = Outcome(Reason.START_TIMED_OUT, f"Job {name} did not finish in {format_duration(AGENT_TIMEOUT)}")
    return Outcome(Reason.RUNNING, f"Job {name} is at work", deadline, late)
