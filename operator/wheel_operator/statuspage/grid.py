"""Arrange builds by GPU family and Python. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from wheel_operator.api.python import Python
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline

ANY = ""
_BAD = (BuildPhase.FAILED, BuildPhase.BLOCKED)


@dataclass(frozen=True)
class Tile:
    namespace: str
    build: str
    state: str
    label: str
    """What tells it apart from others in its cell."""
    cause: str


@dataclass(frozen=True)
class Grid:
    families: Sequence[str]
    pythons: Sequence[str]
    cells: Mapping[tuple[str, str], Sequence[Tile]]


def state_of(build: WheelBuild) -> str:
    """The phase, unless it is about an earlier spec or says less than the reason."""
    if not (build.is_observed and build.status.phase) or build.awaits_retry:
        return BuildPhase.PENDING
    return _state(build.status.phase, build.status.reason)


def family_of(build: WheelBuild) -> str:
    return build.spec.amdgpu_family or ", ".join(build.spec.gpu_targets)


def of_builds(builds: Sequence[WheelBuild]) -> Grid:
    qualify = len({build.metadata.namespace for build in builds}) > 1

    def tile(build: WheelBuild) -> Tile:
        namespace, name, state = build.metadata.namespace, build.metadata.name, state_of(build)
        label = f"{namespace}/{name}" if qualify else name
        return Tile(namespace, name, state, label, build.status.reason if state in _BAD else "")

    return _arrange((family_of(build), build.spec.python_version, tile(build)) for build in builds)


def of_run(pipeline: WheelPipeline, run: Run) -> Grid:
    varying = [axis for axis in ("entry", "rocm_version", "ref") if len({getattr(c, axis) for c in run.cells}) > 1]
    templates = {each.name: each.template for each in pipeline.spec.builds}

    def place(cell: CellStatus) -> tuple[str, str, Tile]:
        # A cell records only what the matrix set. The templates have the rest, unless they were edited since.
        template = templates.get(cell.entry) if run.spec_digest == pipeline.spec.fingerprint else None
        family = cell.amdgpu_family or (template and (template.amdgpu_family or ", ".join(template.gpu_targets)))
        python = cell.python_version or (template and template.python_version)
        label = " · ".join(value for axis in varying if (value := getattr(cell, axis)))
        cause = cell.reason if cell.reason and cell.phase in _BAD else ""
        tile = Tile(pipeline.metadata.namespace, cell.build, _state(cell.phase, cell.reason), label, cause)
        return family or ANY, python or ANY, tile

    return _arrange(map(place, run.cells))


def _state(phase: str, reason: str | None) -> str:
    return reason if reason == Reason.AWAITING_APPROVAL.word else phase


def _arrange(placed: Iterable[tuple[str, str, Tile]]) -> Grid:
    cells: dict[tuple[str, str], list[Tile]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for family, python, tile in placed:
        cells[spellings.setdefault(family.lower(), family), python].append(tile)
    pythons = sorted({python for _, python in cells}, key=_python_order)
    return Grid(sorted(spellings.values(), key=str.lower), pythons, dict(cells))


def _python_order(text: str) -> tuple[int, bool]:
    python = Python.parse(text) if text else Python(0)
    return python.minor, python.free_threaded
