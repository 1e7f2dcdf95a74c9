"""Keep credentials out of the script's container, whoever tries to put them there."""

from collections.abc import Mapping
from dataclasses import dataclass

from wheel_operator.api.forge import FORGE_LABEL
from wheel_operator.api.meta import GROUP, SCRIPT_ACCESS_LABEL
from wheel_operator.api.schema import Json
from wheel_operator.api.step import Step
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.jobs.objects import Pod, SecretMetadata
from wheel_operator.jobs.protocol import FETCH, PUBLISH, SCRIPT
from wheel_operator.jobs.spec.task import Task

# Holds a pod back until the operator has seen what admission webhooks made of it.
SCHEDULING_GATE = {"name": f"{GROUP}/isolation"}

SKIP_INJECTION = {
    "eks.amazonaws.com/skip-containers": SCRIPT,
    "azure.workload.identity/skip-containers": SCRIPT,
}

_IDENTITY_VARIABLES = {
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
    "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
    "AZURE_FEDERATED_TOKEN_FILE",
    "GOOGLE_APPLICATION_CREDENTIALS",
}


@dataclass(frozen=True)
class SecretReview:
    forbidden: list[str]
    missing: list[str]
    unset: frozenset[str]


def env_secrets(step: Step) -> set[str]:
    return {ref.name for variable in step.env if variable.value_from and (ref := variable.value_from.secret_key_ref)}


def review_secrets(task: Task, index: WheelIndexSpec, secrets: Mapping[str, SecretMetadata]) -> SecretReview:
    """Sort the Secrets that `env` names into forbidden and missing ones.

    A variable whose optional Secret is absent is left unset, since the Secret could appear later, without the label.
    """
    references = [
        index.job_credentials.secret_ref,
        *(source.git.secret_ref for source in task.sources if source.git),
    ]
    agents = {reference.name for reference in references if reference}
    forbidden, missing, unset = set(), set(), set()
    for variable in task.step.env:
        if not (variable.value_from and (ref := variable.value_from.secret_key_ref)):
            continue
        secret = secrets.get(ref.name)
        if ref.name in agents or (secret and not _is_for_scripts(secret)):
            # guard: labelled-secrets-only
            forbidden.add(ref.name)
        elif secret is None and ref.optional:
            unset.add(variable.name)
        elif secret is None:
            missing.add(ref.name)
    return SecretReview(sorted(forbidden), sorted(missing), frozenset(unset))


def _is_for_scripts(secret: SecretMetadata) -> bool:
    labels = secret.metadata.labels
    return labels.get(SCRIPT_ACCESS_LABEL, "").lower() == "true" and FORGE_LABEL not in labels


def is_gated(pod: Pod) -> bool:
    return SCHEDULING_GATE in pod.spec.scheduling_gates


def injected_credential(pod: Pod, step: Step) -> str | None:
    """Describe a credential that the admitted pod shows to the script, if there is one."""
    if pod.spec.share_process_namespace:
        return "the agent's processes (shareProcessNamespace)"
    script = next(container for container in pod.spec.containers if container["name"] == SCRIPT)
    volumes = {volume["name"]: volume for volume in pod.spec.volumes}
    for mount in script.get("volumeMounts", ()):
        # guard: no-injected-identity
        if _holds_secrets(volumes.get(mount["name"], {})):
            return f"the volume {mount['name']} at {mount['mountPath']}"
    for other in (*pod.spec.init_containers, *pod.spec.containers):
        # This is how secret managers work: their container logs in, and writes what it gets to a plain volume.
        if other["name"] in (FETCH, PUBLISH, SCRIPT) or not (shared := _mounted(other) & _mounted(script)):
            continue
        if any(_holds_secrets(volumes.get(name, {})) for name in _mounted(other)):
            return f"the volume {min(shared)}, which the container {other['name']} can fill with its own credential"
    declared = {variable.name for variable in step.env}
    for variable in script.get("env", ()):
        secret = "secretKeyRef" in variable.get("valueFrom", {})
        if variable["name"] not in declared and (secret or variable["name"] in _IDENTITY_VARIABLES):
            return f"the variable {variable['name']}"
    for source in script.get("envFrom", ()):
        if "secretRef" in source:
            return f"the Secret {source['secretRef']['name']}"
    return None


def _mounted(container: Json) -> set[str]:
    return {mount["name"] for mount in container.get("volumeMounts", ())}


def _holds_secrets(volume: Json) -> bool:
    sources = [volume, *volume.get("projected", {}).get("sources", ())]
    return any(
        key in source for source in sources for key in ("secret", "serviceAccountToken", "podCertificate", "csi")
    )
