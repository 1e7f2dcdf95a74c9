"""Work out which nodes a pod may run on, and what is missing when there is none."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from wheel_operator.api.meta import GPU_TARGET_LABEL, GROUP
from wheel_operator.api.schema import Json, digest
from wheel_operator.api.settings import GpuSettings, TargetSettings
from wheel_operator.api.step import Resources, Step, Toleration
from wheel_operator.core.families import DEVICE_IDS, TARGETS
from wheel_operator.jobs.objects import Node, Pod, Taint
from wheel_operator.jobs.protocol import SCRIPT

RESOURCE_ANNOTATION = f"{GROUP}/gpu-resource"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"

_DEVICE_ID_LABELS = ("amd.com/gpu.device-id", "beta.amd.com/gpu.device-id")
# What the device plugin's `mixed` naming strategy offers in place of amd.com/gpu.
_PARTITION = re.compile(r"amd\.com/[a-z]px_nps[0-9]+")
_UNITS = {
    **{unit: Decimal(1000) ** power for power, unit in enumerate(("m", "", "k", "M", "G", "T", "P", "E"), -1)},
    **{f"{unit}i": Decimal(1024) ** power for power, unit in enumerate("KMGTPE", 1)},
}


@dataclass(frozen=True)
class _Label:
    """A node must have the label: with one of the values, or with any when there are none."""

    key: str
    values: tuple[str, ...] = ()

    def met_by(self, node: Node) -> bool:
        value = node.metadata.labels.get(self.key)
        return value is not None and (not self.values or value in self.values)

    def to_json(self) -> Json:
        if self.values:
            return {"key": self.key, "operator": "In", "values": list(self.values)}
        return {"key": self.key, "operator": "Exists"}


@dataclass(frozen=True)
class _NotLabel(_Label):
    """A node must lack the label, or have it with none of the values."""

    def met_by(self, node: Node) -> bool:
        return not super().met_by(node)

    def to_json(self) -> Json:
        return {"key": self.key, "operator": "NotIn", "values": list(self.values)}


_Term = tuple[_Label, ...]
_OPERATORS = {"In": _Label, "Exists": _Label, "NotIn": _NotLabel, "DoesNotExist": _NotLabel}


@dataclass(frozen=True)
class Placement:
    step: Step
    targets: tuple[str, ...] = ()
    resource: str | None = None
    terms: tuple[_Term, ...] = ()
    tolerations: tuple[Toleration, ...] = ()
    groups: tuple[int, ...] = ()

    @classmethod
    def of(cls, pod: Pod) -> "Placement | None":
        """Read back where a pod may run, as it was admitted. Return None if it asks for no GPU."""
        script = next((each for each in pod.spec.containers if each["name"] == SCRIPT), {})
        asked = script.get("resources", {}).get("limits", {}) | script.get("resources", {}).get("requests", {})
        if (resource := pod.metadata.annotations.get(RESOURCE_ANNOTATION) or _gpus_among(asked)) not in asked:
            return None
        step = Step(
            script="",
            gpus=int(quantity(asked.pop(resource))),
            node_selector=pod.spec.node_selector,
            resources=Resources(requests=asked),
        )
        required = pod.spec.affinity.get("nodeAffinity", {}).get(REQUIRED, {}).get("nodeSelectorTerms", ())
        terms = tuple(
            tuple(
                _OPERATORS[each["operator"]](each["key"], tuple(each.get("values", ())))
                for each in term.get("matchExpressions", ())
                if each["operator"] in _OPERATORS
            )
            for term in required
        )
        return cls(step, resource=resource, terms=terms, tolerations=pod.spec.tolerations)

    @cached_property
    def signature(self) -> str:
        """A digest that is the same for placements that fit the same nodes."""
        return digest(self.step.to_json(), self.resource, repr(self.terms), repr(self.tolerations))

    def node_affinity(self) -> Json:
        terms = [{"matchExpressions": [label.to_json() for label in term]} for term in self.terms]
        return {REQUIRED: {"nodeSelectorTerms": terms}} if terms else {}

    def without_gpus(self) -> "Placement":
        """Return the same nodes, for a pod that takes none of their GPUs."""
        # Clusters that taint nodes with the resource's name add this to the pods that ask for it, and to no others.
        tolerated = Toleration(key=self.resource, operator="Exists", effect="NoSchedule")
        return replace(self, resource=None, tolerations=(*self.tolerations, tolerated))

    def narrowed_to(self, node_selector: dict[str, str]) -> "Placement":
        """Return the placement of a pod as it was admitted. Kueue adds a flavor's labels, and a webhook may add any."""
        return replace(self, step=self.step.but(node_selector=self.step.node_selector | node_selector))

    def shortfall(self, nodes: Sequence[Node]) -> str | None:
        """Say what no node offers, or return None when one would fit once it has room."""
        fitting = nodes
        for need, met_by in self._needs():
            narrowed, fitting = len(fitting) < len(nodes), [node for node in fitting if met_by(node)]
            if not fitting:
                return f"No node {'that otherwise fits ' if narrowed else ''}{need}"
        return None

    def _needs(self) -> Iterator[tuple[str, Callable[[Node], bool]]]:
        if self.terms:
            yield (
                f"is labelled as {' or '.join(self.targets)} (by AMD's node labeller, or with {GPU_TARGET_LABEL})",
                lambda node: any(all(label.met_by(node) for label in term) for term in self.terms),
            )
        if selector := self.step.node_selector:
            yield (
                "has the labels " + ", ".join(f"{key}={value}" for key, value in selector.items()),
                lambda node: selector.items() <= node.metadata.labels.items(),
            )
        gpus = {self.resource: str(self.step.gpus)} if self.resource else {}
        for name, amount in {**gpus, **self.step.resources.limits, **requests_of(self.step)}.items():
            yield f"offers {amount} of {name}", _offers(name, amount)
        yield (
            "is free of taints that the pod does not tolerate",
            lambda node: all(_tolerated(taint, self.tolerations) for taint in node.spec.taints),
        )


def _gpus_among(resources: Iterable[str]) -> str | None:
    """Find the GPUs of a pod that an earlier release made, which does not say what they are called."""
    return next((name for name in resources if name.startswith("amd.com/")), None)


def requests_of(step: Step) -> dict[str, str]:
    requests = dict(step.resources.requests)
    if step.workspace_size:
        requests.setdefault("ephemeral-storage", step.workspace_size)
    return requests


def place(step: Step, targets: tuple[str, ...], gpu: GpuSettings, nodes: Sequence[Node]) -> Placement:
    """Return where a step may run.

    A pod can ask for GPUs under one resource name only, so this takes the first name under which some node fits.
    """
    if not step.gpus:
        return Placement(step, tolerations=step.tolerations)
    named: dict[str, list[str]] = {}
    for target in targets:
        named.setdefault(_settings(target, gpu).resource_name or gpu.resource_name, []).append(target)
    if not targets:
        named[gpu.resource_name] = []
    if gpu.resource_name in named:
        offered = {name for node in nodes for name in node.status.allocatable if _PARTITION.fullmatch(name)}
        for partition in sorted(offered):
            named.setdefault(partition, named[gpu.resource_name])
    options = [_option(step, tuple(members), resource, gpu) for resource, members in named.items()]
    return next((option for option in options if not option.shortfall(nodes)), options[0])


def _option(step: Step, targets: tuple[str, ...], resource: str, gpu: GpuSettings) -> Placement:
    each = [_settings(target, gpu) for target in targets] or [TargetSettings()]
    tolerations = [item for own in each for item in (gpu.tolerations if own.tolerations is None else own.tolerations)]
    groups = {
        group
        for own in each
        for group in (gpu.supplemental_groups if own.supplemental_groups is None else own.supplemental_groups)
    }
    terms = tuple(term for target in targets for term in _terms(target, _settings(target, gpu)))
    return Placement(
        step,
        targets,
        resource,
        terms=_for_kueue(terms, targets, gpu) if step.queue_name else terms,
        tolerations=tuple(dict.fromkeys((*tolerations, *step.tolerations))),
        groups=tuple(sorted(groups)),
    )


def _for_kueue(terms: Sequence[_Term], targets: Sequence[str], gpu: GpuSettings) -> tuple[_Term, ...]:
    """Make each term rule out the labels of all other targets.

    Kueue judges a flavor only by the label keys that the flavor has. A term with none of those keys matches, and since
    terms are ORed, so would every flavor.
    """
    known = dict.fromkeys((*TARGETS, *gpu.targets, *(each for added in gpu.families.values() for each in added)))
    others = _telling_labels([target for target in known if target not in targets], gpu) - _telling_labels(targets, gpu)
    ruled_out = [
        _NotLabel(key, tuple(sorted(value for other, value in others if other == key)))
        for key in sorted({key for key, _ in others})
    ]
    return tuple(
        (*term, *(other for other in ruled_out if all(label.key != other.key for label in term))) for term in terms
    )


def _telling_labels(targets: Sequence[str], gpu: GpuSettings) -> set[tuple[str, str]]:
    """Return the labels, as keys and values, of which one is enough to show that a node has one of these targets."""
    return {
        (term[0].key, value)
        for target in targets
        for own in (_settings(target, gpu), _settings(target, gpu).but(node_selector=None))
        for term in _terms(target, own)
        if len(term) == 1
        for value in term[0].values
    }


def _settings(target: str, gpu: GpuSettings) -> TargetSettings:
    return gpu.targets.get(target, TargetSettings())


def _terms(target: str, own: TargetSettings) -> Iterator[_Term]:
    if own.node_selector:
        yield tuple(_Label(key, (value,)) for key, value in own.node_selector.items())
        return
    yield (_Label(GPU_TARGET_LABEL, (target,)),)
    added = (device_id.lower().removeprefix("0x") for device_id in own.device_ids)
    if ids := tuple(dict.fromkeys((*DEVICE_IDS.get(target, ()), *added))):
        yield from ((_Label(key, ids),) for key in _DEVICE_ID_LABELS)
        # A node with several kinds of GPU gets one counting label per kind instead.
        yield from ((_Label(f"{_DEVICE_ID_LABELS[0]}.{device_id}"),) for device_id in ids)


def _offers(name: str, amount: str) -> Callable[[Node], bool]:
    return lambda node: quantity(node.status.allocatable.get(name, "0")) >= quantity(amount)


def quantity(text: str) -> Decimal:
    number = text.rstrip("mkKMGTPEi")
    return Decimal(number) * _UNITS[text[len(number) :]]


def _tolerated(taint: Taint, tolerations: Sequence[Toleration]) -> bool:
    return taint.effect == "PreferNoSchedule" or any(
        toleration.key in (None, "", taint.key)
        and toleration.effect in (None, taint.effect)
        and (toleration.operator == "Exists" or (toleration.value or "") == taint.value)
        for toleration in tolerations
    )
