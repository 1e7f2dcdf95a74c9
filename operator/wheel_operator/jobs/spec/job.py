"""Build the two kinds of Job: one attempt at a task, and an agent Job, which has no script."""

from collections.abc import Sequence
from datetime import timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import GROUP, JOB, RUN_STARTED_ANNOTATION
from wheel_operator.api.names import child_labels, child_metadata
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Attempt, Resource
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.core.reasons import FIXED_WAITS, Wait
from wheel_operator.jobs.kueue import QUEUE_LABEL
from wheel_operator.jobs.line import PLACE_ANNOTATION, Place
from wheel_operator.jobs.objects import Node
from wheel_operator.jobs.protocol import AGENT, SCRIPT, AgentPlan, ResolvePlan
from wheel_operator.jobs.spec import admission
from wheel_operator.jobs.spec.avoidance import preferring_others
from wheel_operator.jobs.spec.containers import (
    agent_container,
    fetch_container,
    publish_container,
    script_container,
    with_bucket_keys,
    with_git_secrets,
)
from wheel_operator.jobs.spec.injected import told_when_to_publish
from wheel_operator.jobs.spec.isolation import SCHEDULING_GATE, SKIP_INJECTION
from wheel_operator.jobs.spec.placement import RESOURCE_ANNOTATION, Placement, place
from wheel_operator.jobs.spec.task import Task

RUN_URL_ANNOTATION = f"{GROUP}/run-url"

# The publish container does its work inside the pod's grace period.
UPLOAD_TIMEOUT = FIXED_WAITS[Wait.UPLOAD]
AGENT_TIMEOUT = timedelta(hours=1)


def build_job(
    task: Task,
    attempt: Attempt,
    index: WheelIndexSpec,
    settings: Settings,
    nodes: Sequence[Node],
    unset: frozenset[str] = frozenset(),
) -> Json:
    """Return the manifest of an attempt's Job. `unset` names the optional variables whose Secrets do not exist."""
    step = task.step
    others = [node for node in nodes if node.metadata.name not in attempt.suspect_nodes]
    placement = place(task.prefetches_for or step, task.targets, settings.gpu, others)
    if placement.shortfall(others):
        placement = place(task.prefetches_for or step, task.targets, settings.gpu, nodes)
    if task.prefetches_for:
        # A volume may bind to the node or the zone of the first pod that mounts it.
        placement = placement.without_gpus()
    affinity = placement.node_affinity() | preferring_others(attempt.suspect_nodes, nodes)

    labels = dict(task.labels)
    if step.queue_name:
        labels[QUEUE_LABEL] = step.queue_name
    builds_url = index.builds_url or f"s3://{index.bucket}/{index.builds_prefix}"
    annotations = {
        **SKIP_INJECTION,
        RUN_URL_ANNOTATION: f"{builds_url}/{task.run}",
        "kubectl.kubernetes.io/default-container": SCRIPT,
    }
    if placement.resource:
        annotations[RESOURCE_ANNOTATION] = placement.resource
    if placement.resource and not step.queue_name:
        since = task.ready_at if task.ready_at and attempt.number == 1 else attempt.started_at
        annotations[PLACE_ANNOTATION] = str(Place(task.rank, since))
    return {
        "apiVersion": JOB.api_version,
        "kind": JOB.name,
        "metadata": {
            **child_metadata(task.owner, attempt.job, labels),
            "annotations": {RUN_STARTED_ANNOTATION: format_time(task.started_at), **admission.made_with(settings)},
        },
        "spec": {
            "completionMode": "Indexed",
            "completions": len(attempt.shards),
            "parallelism": len(attempt.shards),
            # Only the operator can tell an error worth retrying from a failing script.
            "backoffLimitPerIndex": 0,
            "podReplacementPolicy": "Failed",
            "suspend": step.queue_name is not None,
            "template": {
                "metadata": admission.pod_metadata(task.labels, annotations, settings.jobs),
                "spec": _pod_spec(task, attempt.shards, index, settings, placement, affinity, unset),
            },
        },
    }


def _pod_spec(
    task: Task,
    shards: tuple[int, ...],
    index: WheelIndexSpec,
    settings: Settings,
    placement: Placement,
    node_affinity: Json,
    unset: frozenset[str],
) -> Json:
    step = task.step
    fetch = fetch_container(task, shards, index, settings)
    publish = told_when_to_publish(publish_container(task, index, settings))
    script = script_container(task, placement.resource, unset, settings)
    fetch, publish, script = admission.task_containers(fetch, publish, script, step, settings.jobs)
    volumes = {mount.name: mount.source for container in (fetch, publish, script) for mount in container.mounts}
    pull_secrets = dict.fromkeys((*step.image_pull_secrets, *settings.agent.image_pull_secrets))
    optional = {
        "affinity": node_affinity and {"nodeAffinity": node_affinity},
        "nodeSelector": step.node_selector,
        "tolerations": [toleration.to_json() for toleration in placement.tolerations],
        "imagePullSecrets": [secret.to_json() for secret in pull_secrets],
        "priorityClassName": step.priority_class_name,
    }
    return {
        **_every_pod(index),
        "schedulingGates": [SCHEDULING_GATE],
        # Frees the GPU while the operator is down. Unlike the Job's deadline, the pod's leaves out queue time.
        "activeDeadlineSeconds": int((step.start_timeout + step.timeout + UPLOAD_TIMEOUT).total_seconds()),
        "terminationGracePeriodSeconds": int(UPLOAD_TIMEOUT.total_seconds()),
        "securityContext": {
            **admission.pod_security(settings.jobs),
            "fsGroupChangePolicy": "OnRootMismatch",
            "supplementalGroups": list(placement.groups),
        },
        "initContainers": [fetch.to_json(), publish.to_json()],
        "containers": [script.to_json()],
        "volumes": [{"name": name, **source} for name, source in volumes.items()],
        **{field: value for field, value in optional.items() if value},
    }


def build_agent_job(
    owner: Resource, wanted: AgentJob, plan: AgentPlan, index: WheelIndexSpec, settings: Settings, **own_labels: str
) -> Json:
    """Return an agent Job's manifest. It runs in its owner's namespace, or for a WheelIndex in the operator's."""
    labels, namespace = child_labels(owner, own_labels), owner.metadata.namespace or settings.namespace
    container = with_bucket_keys(agent_container(AGENT, plan, settings), index, settings)
    container = with_git_secrets(container, plan.queries.refs if isinstance(plan, ResolvePlan) else ())
    container = admission.agent_job_container(container, settings.jobs)
    return {
        "apiVersion": JOB.api_version,
        "kind": JOB.name,
        "metadata": {
            **child_metadata(owner, wanted.job, labels),
            "namespace": namespace,
            "annotations": admission.made_with(settings),
        },
        "spec": {
            "backoffLimit": 0,
            "activeDeadlineSeconds": int(AGENT_TIMEOUT.total_seconds()),
            # In case the operator never comes back to delete it.
            "ttlSecondsAfterFinished": int(timedelta(days=1).total_seconds()),
            "template": {
                "metadata": admission.pod_metadata(labels, {}, settings.jobs),
                "spec": {
                    **_every_pod(index),
                    "terminationGracePeriodSeconds": 1,
                    "imagePullSecrets": [secret.to_json() for secret in settings.agent.image_pull_secrets],
                    "nodeSelector": settings.agent_jobs.node_selector,
                    "tolerations": list(settings.agent_jobs.tolerations),
                    "securityContext": admission.pod_security(settings.jobs),
                    "containers": [container.to_json()],
                    "volumes": [{"name": mount.name, **mount.source} for mount in container.mounts],
                },
            },
        },
    }


def _every_pod(index: WheelIndexSpec) -> Json:
    return {
        "restartPolicy": "Never",
        "serviceAccountName": index.job_credentials.service_account_name,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
    }
