"""Build an agent Job: one container of the agent, and no script."""

from datetime import timedelta

from wheel_operator.api.meta import JOB
from wheel_operator.api.names import child_labels, child_metadata
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Resource
from wheel_operator.api.step import AGENT_USER
from wheel_operator.jobs.spec.containers import Container

TIMEOUT = timedelta(hours=1)


def build_agent_job(
    owner: Resource,
    namespace: str,
    wanted: AgentJob,
    container: Container,
    settings: Settings,
    service_account: str,
    own_labels: dict[str, str],
) -> Json:
    labels = child_labels(owner, own_labels)
    return {
        "apiVersion": JOB.api_version,
        "kind": JOB.name,
        "metadata": {**child_metadata(owner, wanted.job, labels), "namespace": namespace},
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
                    "nodeSelector": settings.agent_jobs.node_selector,
                    "tolerations": list(settings.agent_jobs.tolerations),
                    "securityContext": {"seccompProfile": {"type": "RuntimeDefault"}, "fsGroup": AGENT_USER},
                    "containers": [container.to_json()],
                    "volumes": [{"name": mount.name, **mount.source} for mount in container.mounts],
                },
            },
        },
    }
