"""Judging an installation from what could be read of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wheel_operator.api.meta import GPU_TARGET_LABEL, PROMOTION, WHEEL_BUILD, WHEEL_INDEX, WHEEL_PIPELINE, WHEEL_TEST
from wheel_operator.api.reasons import BY_WORD, Fault
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.step import Step
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.jobs.core import Node
from wheel_operator.jobs.placement import place
from wheel_operator.plugin.text import Tone, bold, count, one_line, table
from wheel_operator.rocm.families import FAMILIES, find_family

_KINDS = (WHEEL_INDEX, WHEEL_BUILD, WHEEL_TEST, PROMOTION, WHEEL_PIPELINE)
_RESULTS = {Tone.GOOD: "ok", Tone.BAD: "failed", Tone.ATTENTION: "warning", Tone.IDLE: "note"}


@dataclass(frozen=True)
class Check:
    tone: Tone
    subject: str
    message: str

    def to_json(self) -> Json:
        return {"result": _RESULTS[self.tone], "subject": self.subject, "message": self.message}


def report(checks: Sequence[Check]) -> list[str]:
    return table([[f"{each.tone.mark()} {bold(each.subject)}", one_line(each.message)] for each in checks])


def of_crds(served: set[str]) -> Check:
    if missing := [kind.name for kind in _KINDS if kind.plural not in served]:
        return Check(Tone.BAD, "CRDs", f"Missing: {', '.join(missing)}. Install or upgrade the chart.")
    return Check(Tone.GOOD, "CRDs", f"{WHEEL_BUILD.api_version} has all {len(_KINDS)} kinds")


def of_operators(deployments: Sequence[Json]) -> Iterator[Check]:
    if not deployments:
        yield Check(Tone.BAD, "operator", "No Deployment is labelled as wheel-operator's. Install the chart.")
    for each in deployments:
        name, namespace = each["metadata"]["name"], each["metadata"]["namespace"]
        ready, wanted = each.get("status", {}).get("readyReplicas", 0), each["spec"]["replicas"]
        message = f"{namespace}/{name} has {ready} of {count(wanted, 'replica')} ready"
        if ready and ready >= wanted:
            yield Check(Tone.GOOD, "operator", message)
        else:
            hint = f"See: kubectl describe deployment/{name} -n {namespace}"
            yield Check(Tone.ATTENTION if ready else Tone.BAD, "operator", f"{message}. {hint}")


def of_indexes(indexes: Sequence[WheelIndex], namespace: str) -> Iterator[Check]:
    if not indexes:
        yield Check(Tone.BAD, "indexes", "There is no WheelIndex, so no build can start. Ask the admin for one.")
    elif not any(namespace in index.spec.namespaces for index in indexes):
        yield Check(Tone.ATTENTION, "indexes", f"No WheelIndex admits builds from namespace {namespace}.")
    for index in indexes:
        subject, status = f"index {index.metadata.name}", index.status
        if not index.is_observed:
            yield Check(Tone.ATTENTION, subject, "The operator has yet to act on its latest change.")
        elif not status.holds("Ready"):
            yield Check(Tone.BAD, subject, f"{status.reason}: {status.message}")
        else:
            held = ", ".join(each.type for each in status.conditions if each.status == "True")
            yield Check(Tone.GOOD, subject, f"{held}; releases at {index.spec.release.url}")
        for each in status.conditions:
            if each.status != "True" and each.type != "Ready":
                is_routine = each.reason in BY_WORD and BY_WORD[each.reason].fault is Fault.NOBODY
                tone = Tone.IDLE if is_routine else Tone.ATTENTION
                yield Check(tone, subject, f"Not {each.type} ({each.reason}): {each.message}")


def of_nodes(nodes: Sequence[Node], gpu: GpuSettings) -> Iterator[Check]:
    """Asks the operator's own placement where a test with one GPU could run."""
    step, without = Step(script="true", gpus=1), []
    known = filter(None, (find_family(name, gpu.families) for name in (*FAMILIES, *gpu.families)))
    families = {each.name: each.targets for each in known}
    for family, targets in families.items():
        fitting = [node for node in nodes if not place(step, targets, gpu, [node]).shortfall([node])]
        if fitting:
            names = ", ".join(node.metadata.name for node in fitting[:3]) + (", …" if len(fitting) > 3 else "")
            yield Check(Tone.GOOD, family, f"{count(len(fitting), 'node')}: {names}")
        else:
            without.append(family)
    if len(without) == len(families):
        needs = f"{gpu.resource_name}, a label from AMD's node labeller or {GPU_TARGET_LABEL}, and tolerated taints"
        yield Check(Tone.ATTENTION, "GPU nodes", f"No family has one. A node needs {needs}.")
    elif without:
        yield Check(Tone.IDLE, "no node for", ", ".join(without))
