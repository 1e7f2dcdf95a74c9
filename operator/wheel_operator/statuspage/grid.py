"""Arrange builds by GPU family and Python. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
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


def of_builds(builds: Sequence[WheelBuild]) -> Grid:
    qualify = len({build.metadata.namespace for build in builds}) > 1

    def tile(build: WheelBuild) -> Tile:
        namespace, name, state = build.metadata.namespace, build.metadata.name, state_of(build)
        label = f"{namespace}/{name}" if qualify else name
        return Tile(namespace, name, state, label, build.status.reason if state in _BAD else "")

    return _arrange((build.spec.gpu_names, build.spec.python_version, tile(build)) for build in builds)


def of_run(pipeline: WheelPipeline, run: Run) -> Grid:
    varying = varying_axes(run)

    def tile(cell: CellStatus) -> Tile:
        label = " · ".join(value for axis in varying if (value := getattr(cell, axis)))
        cause = cell.reason if cell.reason and cell.phase in _BAD else ""
        return Tile(pipeline.metadata.namespace, cell.build, _state(cell.phase, cell.reason), label, cause)

    return _arrange((family, python, tile(cell)) for family, python, cell in placed_cells(pipeline, run))


def varying_axes(run: Run) -> list[str]:
    """The fields, besides family and Python, that tell a run's cells apart."""
    return [axis for axis in ("entry", "rocm_version", "ref") if len({getattr(c, axis) for c in run.cells}) > 1]


def placed_cells(pipeline: WheelPipeline, run: Run) -> Iterator[tuple[str, str, CellStatus]]:
    """Yield each cell after its family and its Python."""
    # A cell records only what the matrix set. The templates have the rest, unless they were edited since.
    entries = pipeline.spec.builds if run.spec_digest == pipeline.spec.fingerprint else ()
    templates = {each.name: each.template for each in entries}
    for cell in run.cells:
        template = templates.get(cell.entry)
        family = cell.amdgpu_family or (template and template.gpu_names)
        python = cell.python_version or (template and template.python_version)
        yield family or ANY, python or ANY, cell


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
