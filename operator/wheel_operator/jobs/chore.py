"""A Job of one agent container and no script: how it is built, and how it reads."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_duration
from wheel_operator.api.meta import JOB
from wheel_operator.api.names import child_labels, child_metadata
from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Chore, Resource
from wheel_operator.api.step import AGENT_USER
from wheel_operator.jobs.containers import Container
from wheel_operator.jobs.core import Event, Job, Pod
from wheel_operator.jobs.outcome import Ended, agent_failure, agent_report
from wheel_operator.jobs.progress import Underway, starting, why_unschedulable
from wheel_operator.jobs.protocol import CHORE, Report

TIMEOUT = timedelta(hours=1)


def chore_job(
    owner: Resource,
    namespace: str,
    chore: Chore,
    container: Container,
    settings: Settings,
    service_account: str,
    own_labels: dict[str, str],
) -> Json:
    labels = child_labels(owner, own_labels)
    return {
        "apiVersion": JOB.api_version,
        "kind": JOB.name,
        "metadata": {**child_metadata(owner, chore.job, labels), "namespace": namespace},
        "spec": {
            "backoffLimit": 0,
            "activeDeadlineSeconds": int(TIMEOUT.total_seconds()),
            # In case the operator never comes back to delete it.
            "ttlSecondsAfterFinished": int(timedelta(days=1).total_seconds()),
            "template": {
                "metadata": {"labels": labels},
                "spec": {
                    "restartPolicy": "Never",
                    "serviceAccountName": service_account,
                    "automountServiceAccountToken": False,
                    "enableServiceLinks": False,
                    "terminationGracePeriodSeconds": 1,
                    "imagePullSecrets": [secret.to_json() for secret in settings.agent.image_pull_secrets],
                    "nodeSelector": settings.chores.node_selector,
                    "tolerations": list(settings.chores.tolerations),
                    "securityContext": {"seccompProfile": {"type": "RuntimeDefault"}, "fsGroup": AGENT_USER},
                    "containers": [container.to_json()],
                    "volumes": [{"name": mount.name, **mount.source} for mount in container.mounts],
                },
            },
        },
    }


def read_chore(
    chore: Chore, job: Job | None, pods: Sequence[Pod], events: Sequence[Event], now: datetime
) -> Report | Ended | Underway:
    """A chore changes nothing by itself, so a Job that is missing is simply made again."""
    for pod in pods:
        if pod.has_ended:
            return agent_failure(pod, CHORE) or agent_report(pod, CHORE) or Report()
    if job and job.has_ended:
        return Ended(Reason.POD_LOST, f"The pod of Job {chore.job} is gone")
    deadline = chore.started_at + TIMEOUT
    late = Ended(Reason.START_TIMED_OUT, f"Job {chore.job} did not finish in {format_duration(TIMEOUT)}")
    wait = Underway(Reason.RUNNING, f"Job {chore.job} is at work", deadline, late)
    if pods and (says := why_unschedulable(pods[0])):
        cause = f"The pod of Job {chore.job} has no node. {says}"
        wait = Underway(Reason.QUEUED, cause, deadline, Ended(Reason.START_TIMED_OUT, cause))
    elif pods and (trouble := starting(pods[0], deadline, events)).reason is not Reason.STARTING:
        wait = trouble
    elif refusal := next((event for event in events if event.reason == "FailedCreate"), None):
        cause = f"The pod of Job {chore.job} is refused: {refusal.message.rpartition(' is forbidden: ')[2]}"
        wait = Underway(Reason.POD_REFUSED, cause, deadline, Ended(Reason.POD_REFUSED, cause))
    return wait if now < deadline else wait.at_deadline
