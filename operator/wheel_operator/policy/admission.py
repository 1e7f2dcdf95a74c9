"""Decide whether a WheelIndex takes a build at all. Each function returns the index, or why not."""

from wheel_operator.api.wheelbuild import Publish, WheelBuild
from wheel_operator.api.wheelindex import Layout, WheelIndex
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.projects import matches


def admit_namespace(name: str, index: WheelIndex | None, namespace: str) -> WheelIndex | Outcome:
    if index is None:
        return Outcome(Reason.INDEX_NOT_FOUND, f"There is no WheelIndex named {name}")
    if namespace not in index.spec.namespaces:
        return Outcome(Reason.NAMESPACE_NOT_ALLOWED, f"WheelIndex {name} does not admit the namespace {namespace}")
    return index


def admit_build(build: WheelBuild, index: WheelIndex | None) -> WheelIndex | Outcome:
    spec = build.spec
    admitted = admit_namespace(spec.index_name, index, build.metadata.namespace)
    if isinstance(admitted, Outcome) or build.publish is Publish.NONE:
        return admitted
    return admit_wheels(build, admitted)


def admit_wheels(build: WheelBuild, index: WheelIndex) -> WheelIndex | Outcome:
    name = index.metadata.name
    if build.spec.gpu_targets and index.spec.layout is Layout.PER_FAMILY:
        return Outcome(
            Reason.INVALID_SPEC,
            f"WheelIndex {name} has a folder per family: give amdgpuFamily rather than gpuTargets, "
            "or use a Flat or PerProject index",
        )
    if strangers := [wheel.name for wheel in build.shipping if not matches(index.spec.projects, wheel.name)]:
        return Outcome(
            Reason.PROJECT_NOT_ALLOWED,
            f"WheelIndex {name} admits {', '.join(index.spec.projects)}, and not {', '.join(strangers)}",
        )
    return index


def when_ready(index: WheelIndex | Outcome) -> WheelIndex | Outcome:
    """Return the index if its bucket is known to work. An earlier refusal passes through."""
    if isinstance(index, Outcome) or (index.is_observed and index.status.holds("Ready")):
        return index
    why = f": {index.status.message}" if index.is_observed else " yet"
    return Outcome(Reason.INDEX_NOT_READY, f"WheelIndex {index.metadata.name} is not Ready{why}")
