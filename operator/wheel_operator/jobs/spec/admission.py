"""Fit a pod to what clusters ask of it: autoscalers, service meshes, quotas and security constraints."""

from wheel_operator.api.meta import GROUP
from wheel_operator.api.schema import Json, digest
from wheel_operator.api.settings import RUNTIME_DEFAULT, JobSettings, Settings
from wheel_operator.api.step import Step
from wheel_operator.jobs.spec.containers import Container
from wheel_operator.jobs.spec.placement import quantity

SETTINGS_ANNOTATION = f"{GROUP}/settings"

# An eviction throws the work away. A mesh's proxy lends the script the pod's identity, and may outlive it.
_DEFAULT_LABELS = {"sidecar.istio.io/inject": "false"}
_DEFAULT_ANNOTATIONS = {
    "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
    "karpenter.sh/do-not-disrupt": "true",
    "linkerd.io/inject": "disabled",
}

_CPU_WITHOUT_A_STEP = "1"
_MOST_CPU_TO_PUBLISH = "2"


def made_with(settings: Settings) -> dict[str, str]:
    """Return the annotation that tells a Job of these settings from one of others."""
    return {SETTINGS_ANNOTATION: digest(settings.to_json())[:10]}


def pod_metadata(labels: dict[str, str], annotations: dict[str, str], jobs: JobSettings) -> Json:
    """Return a pod's metadata. The admin's entries replace the defaults, and never the operator's own."""
    return {
        "labels": _DEFAULT_LABELS | jobs.pod_labels | labels,
        "annotations": _DEFAULT_ANNOTATIONS | jobs.pod_annotations | annotations,
    }


def pod_security(jobs: JobSettings) -> Json:
    if jobs.open_shift:
        # The constraint restricted-v2 fills in both, and anyuid refuses any seccomp profile.
        return {}
    # The group lets the agent and the image's own user, whoever that is, share the workspace.
    return {"seccompProfile": RUNTIME_DEFAULT.to_json(), "fsGroup": jobs.fs_group}


def task_containers(
    fetch: Container, publish: Container, script: Container, step: Step, jobs: JobSettings
) -> tuple[Container, Container, Container]:
    """Give a task's three containers their users, CPU limits and seccomp profile.

    A quota on limits.cpu wants a limit on every container. The agent's get one only if the script's has one, since
    such a quota refuses the pod otherwise, and elsewhere a limit would only slow them down.
    """
    if step.image is None:
        return agent_job_container(fetch, jobs), agent_job_container(publish, jobs), agent_job_container(script, jobs)
    user = step.run_as_user or _agent_user(jobs)
    fetch, publish = _secured(fetch, runAsUser=user), _secured(publish, runAsUser=user)
    if cpu := step.resources.limits.get("cpu"):
        # Fetch has ended before the script starts, so its limit adds nothing to the pod's.
        fetch, publish = _limited(fetch, cpu), _limited(publish, min(cpu, _MOST_CPU_TO_PUBLISH, key=quantity))
    if jobs.seccomp_profile != RUNTIME_DEFAULT:
        script = _secured(script, seccompProfile=jobs.seccomp_profile.to_json())
    return fetch, publish, script


def agent_job_container(container: Container, jobs: JobSettings) -> Container:
    """Give a container its user and CPU limit, in a pod that no manifest describes."""
    return _limited(_secured(container, runAsUser=_agent_user(jobs)), _CPU_WITHOUT_A_STEP)


def _agent_user(jobs: JobSettings) -> int | None:
    return None if jobs.open_shift else jobs.run_as_user


def _secured(container: Container, **changes: object) -> Container:
    """Change fields of a container's security context. None removes one."""
    context = {
        name: value for name, value in (container.spec["securityContext"] | changes).items() if value is not None
    }
    return container._replace(spec=container.spec | {"securityContext": context})


def _limited(container: Container, cpu: str) -> Container:
    """Limit a container's CPU, unless the admin has. A limit below the request would be invalid."""
    resources = container.spec["resources"]
    limit = max(cpu, resources.get("requests", {}).get("cpu", "0"), key=quantity)
    limits = {"cpu": limit, **resources.get("limits", {})}
    return container._replace(spec=container.spec | {"resources": resources | {"limits": limits}})
