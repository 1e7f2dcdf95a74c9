"""Judge an installation by its CRDs, its operator, its indexes and its nodes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wheel_operator.api.meta import GPU_TARGET_LABEL, PROMOTION, WHEEL_BUILD, WHEEL_INDEX, WHEEL_PIPELINE, WHEEL_TEST
from wheel_operator.api.schema import Json, Model
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.step import Step
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.core.families import FAMILIES, find_family
from wheel_operator.core.reasons import BY_WORD, Fault
from wheel_operator.core.text import count
from wheel_operator.jobs.objects import Node
from wheel_operator.jobs.spec.placement import place
from wheel_operator.views.progress import Tone

_KINDS = (WHEEL_INDEX, WHEEL_BUILD, WHEEL_TEST, PROMOTION, WHEEL_PIPELINE)


class Installed(Model):
    """The operator's settings that the checks need. The rest are ignored, since it may be of another version."""

    namespace: str
    token_audience: str
    gpu: GpuSettings = GpuSettings()


@dataclass(frozen=True)
class HealthCheck:
    tone: Tone
    subject: str
    message: str


def of_crds(served: set[str]) -> HealthCheck:
    if missing := [kind.name for kind in _KINDS if kind.plural not in served]:
        return HealthCheck(Tone.BAD, "CRDs", f"Missing: {', '.join(missing)}. Install or upgrade the chart.")
    return HealthCheck(Tone.GOOD, "CRDs", f"{WHEEL_BUILD.api_version} has all {len(_KINDS)} kinds")


def of_operators(deployments: Sequence[Json]) -> Iterator[HealthCheck]:
    if not deployments:
        yield HealthCheck(Tone.BAD, "operator", "No Deployment is labelled as wheel-operator's. Install the chart.")
    for each in deployments:
        name, namespace = each["metadata"]["name"], each["metadata"]["namespace"]
        ready, wanted = each.get("status", {}).get("readyReplicas", 0), each["spec"]["replicas"]
        message = f"{namespace}/{name} has {ready} of {count(wanted, 'replica')} ready"
        if ready and ready >= wanted:
            yield HealthCheck(Tone.GOOD, "operator", message)
        else:
            hint = f"See: kubectl describe deployment/{name} -n {namespace}"
            yield HealthCheck(Tone.WARN if ready else Tone.BAD, "operator", f"{message}. {hint}")


def of_indexes(indexes: Sequence[WheelIndex], namespace: str) -> Iterator[HealthCheck]:
    if not indexes:
        yield HealthCheck(Tone.BAD, "indexes", "There is no WheelIndex, so no build can start. Ask the admin for one.")
    elif not any(namespace in index.spec.namespaces for index in indexes):
        yield HealthCheck(Tone.WARN, "indexes", f"No WheelIndex admits builds from namespace {namespace}.")
    for index in indexes:
        subject, status = f"index {index.metadata.name}", index.status
        if not index.is_observed:
            yield HealthCheck(Tone.WARN, subject, "The operator has yet to act on its latest change.")
        elif not status.holds("Ready"):
            yield HealthCheck(Tone.BAD, subject, f"{status.reason}: {status.message}")
        else:
            held = ", ".join(each.type for each in status.conditions if each.status == "True")
            yield HealthCheck(Tone.GOOD, subject, f"{held}; releases at {index.spec.release.url}")
        for each in status.conditions:
            if each.status != "True" and each.type != "Ready":
                is_routine = each.reason in BY_WORD and BY_WORD[each.reason].fault is Fault.NOBODY
                tone = Tone.IDLE if is_routine else Tone.WARN
                yield HealthCheck(tone, subject, f"Not {each.type} ({each.reason}): {each.message}")


def of_nodes(nodes: Sequence[Node], gpu: GpuSettings) -> Iterator[HealthCheck]:
    """Say for each family where a test with one GPU could run, by the operator's own placement."""
    step, without = Step(script="true", gpus=1), []
    known = filter(None, (find_family(name, gpu.families) for name in (*FAMILIES, *gpu.families)))
    families = {each.name: each.targets for each in known}
    for family, targets in families.items():
        fitting = [node for node in nodes if not place(step, targets, gpu, [node]).shortfall([node])]
        if fitting:
            names = ", ".join(node.metadata.name for node in fitting[:3]) + (", …" if len(fitting) > 3 else "")
            yield HealthCheck(Tone.GOOD, family, f"{count(len(fitting), 'node')}: {names}")
        else:
            without.append(family)
    if len(without) == len(families):
        needs = f"{gpu.resource_name}, a label from AMD's node labeller or {GPU_TARGET_LABEL}, and tolerated taints"
        yield HealthCheck(Tone.WARN, "GPU nodes", f"No family has one. A node needs {needs}.")
    elif without:
        yield HealthCheck(Tone.IDLE, "no node for", ", ".join(without))
