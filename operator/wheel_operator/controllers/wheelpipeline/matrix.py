"""Expand a pipeline's matrix into builds."""

import re
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import product

from wheel_operator.api.names import shorten
from wheel_operator.api.schema import Json, digest
from wheel_operator.api.wheelbuild import Publish, WheelBuildSpec
from wheel_operator.api.wheelpipeline import MAX_BUILDS, Axis, Matrix, PipelineBuild, WheelPipelineSpec
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.versions import LATEST

Values = dict[Axis, str]


@dataclass(frozen=True)
class PlannedBuild:
    entry: str
    values: Values
    spec: WheelBuildSpec
    """Its needs still name entries; `siblings` says which build of each."""
    siblings: dict[str, str]
    suffix: str
    """The end of its name, which is the same in every run."""

    def name(self, run: str) -> str:
        return f"{run}-{self.suffix}"

    def spec_in(self, run: str) -> WheelBuildSpec:
        needs = [
            need.but(build=f"{run}-{self.siblings[need.build]}") if need.build in self.siblings else need
            for need in self.spec.needs
        ]
        return self.spec.but(needs=needs)


def expand(spec: WheelPipelineSpec, other_ref: str | None = None) -> list[PlannedBuild]:
    """Return a run's builds, each after those that it needs.

    `other_ref` is a ref that the caller puts in place of the templates'. It only gives the builds names of their own.
    """
    apart = {Axis.REF: other_ref} if other_ref else {}
    entries = {entry.name: entry for entry in spec.builds}
    needs = {name: [n.build for n in entry.template.needs if n.build in entries] for name, entry in entries.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise InvalidSpec(f"These builds need each other: {' → '.join(error.args[1])}") from error
    needed = {name for names in needs.values() for name in names}

    planned: dict[str, PlannedBuild] = {}
    for cell, name in product(_cells(spec.matrix), order):
        entry = entries[name]
        values = _project(cell, entry)
        for other in needs[name]:
            if extra := _project(cell, entries[other]).keys() - values.keys():
                raise InvalidSpec(
                    f"{name} needs {other}, which is built per {', '.join(sorted(extra))} while {name} is not"
                )
        siblings = {other: _suffix(other, _project(cell, entries[other]) | apart) for other in needs[name]}
        filled = _fill(entry, values, cell, is_needed=name in needed)
        build = PlannedBuild(name, values, filled, siblings, _suffix(name, values | apart))
        planned.setdefault(build.suffix, build)
    if not planned:
        raise InvalidSpec("matrix.exclude leaves no cell")
    if len(planned) > MAX_BUILDS:
        raise InvalidSpec(f"A run would have {len(planned)} builds, and the limit is {MAX_BUILDS}")
    return list(planned.values())


def _cells(matrix: Matrix) -> list[Values]:
    listed = matrix.to_json()
    axes = [[(axis, value) for value in listed[axis]] for axis in Axis if axis in listed]
    exclusions = [exclusion.to_json() for exclusion in matrix.exclude]
    if strangers := {axis for exclusion in exclusions for axis in exclusion} - listed.keys():
        raise InvalidSpec(f"matrix.exclude names {', '.join(sorted(strangers))}, which is no axis of the matrix")

    def excluded(cell: Values) -> bool:
        return any(
            all(_same(Axis(axis), cell[Axis(axis)], value) for axis, value in each.items()) for each in exclusions
        )

    return [cell for cell in map(dict, product(*axes)) if not excluded(cell)]


def _same(axis: Axis, first: str, second: str) -> bool:
    return first == second if axis is Axis.REF else first.lower() == second.lower()


def _project(cell: Values, entry: PipelineBuild) -> Values:
    return {axis: value for axis, value in cell.items() if entry.once_per is None or axis in entry.once_per}


def _suffix(entry: str, values: Values) -> str:
    """Return the end of a build's name. Its digest keeps apart values such as the refs a/b and a-b."""
    exact = {axis: value if axis is Axis.REF else value.lower() for axis, value in values.items()}
    words = [entry, exact.get(Axis.FAMILY), Axis.PYTHON in exact and f"py{exact[Axis.PYTHON].replace('.', '')}"]
    readable = re.sub("[^a-z0-9]+", "-", "-".join(word for word in words if isinstance(word, str)))
    return f"{shorten(readable, 60)}-{digest(entry, exact)[:6]}"


def _fill(entry: PipelineBuild, values: Values, cell: Values, *, is_needed: bool) -> WheelBuildSpec:
    """Fill a cell's values into an entry's template.

    A build that is made once for all Pythons or ROCm versions, and names none, takes those of its first cell.
    """
    spec: Json = entry.template.to_json()
    spec.setdefault("publish", Publish.NONE if is_needed else Publish.RELEASE)
    spec["pythonVersion"] = values.get(Axis.PYTHON) or spec.get("pythonVersion") or cell.get(Axis.PYTHON)
    if not spec["pythonVersion"]:
        raise InvalidSpec(f"{entry.name} has no pythonVersion: give one in its template or in the matrix")
    if Axis.FAMILY in values:
        if spec.get("gpuTargets"):
            raise InvalidSpec(f"{entry.name} has gpuTargets, so leave amdgpuFamily out of its oncePer")
        spec["amdgpuFamily"] = values[Axis.FAMILY]
    if Axis.REF in values and "git" in (first := (spec.get("sources") or [{}])[0]):
        first["git"]["ref"] = values[Axis.REF]
    elif Axis.REF in values and not spec.get("needs"):
        raise InvalidSpec(f"The first source of {entry.name} is not in Git, so leave ref out of its oncePer")
    if Axis.ROCM in values or "rocm" in spec:
        spec["rocm"] = _rocm(entry.name, spec, values.get(Axis.ROCM), cell.get(Axis.ROCM))
    return WheelBuildSpec.model_validate(spec)


def _rocm(name: str, spec: Json, own: str | None, fallback: str | None) -> Json:
    rocm: Json = spec.get("rocm", {})
    version = own or rocm.get("version") or fallback
    if not version:
        raise InvalidSpec(f"{name} has no rocm.version: give one in its template, or rocmVersion in the matrix")
    if version == LATEST and not rocm.keys() & {"tarballIndexUrl", "indexUrl"}:
        raise InvalidSpec(f"{name} has no rocm.tarballIndexUrl or rocm.indexUrl to find the latest version at")
    if version == LATEST and (pins := rocm.keys() & {"tarSha256", "packages"}):
        raise InvalidSpec(f"{name} has rocm.{pins.pop()}, which no latest version can keep to: remove it")
    return {**rocm, "version": version}
