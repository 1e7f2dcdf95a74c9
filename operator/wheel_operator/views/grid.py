"""Arrange builds by GPU family and Python."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import CellRelease, Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.python import Python
from wheel_operator.policy.cells import with_templates
from wheel_operator.policy.newest import release_of
from wheel_operator.views.answer import Answer
from wheel_operator.views.diagnosis import answers_of
from wheel_operator.views.progress import Progress, of_cell, of_work
from wheel_operator.views.snapshot import Snapshot

ANY = ""
"""The family or the Python of a build that names none."""


@dataclass(frozen=True)
class Tile:
    """One build in a grid."""

    namespace: str
    build: str
    family: str
    python: str
    variant: tuple[str, ...]
    """What tells it apart from others of its family and Python. It has the same length throughout a grid."""
    progress: Progress
    version: str | None = None
    """Of what it released."""
    released_at: datetime | None = None
    earlier: CellRelease | None = None
    """The newest release of its cell, if an earlier run made it and this build has none to offer."""


@dataclass(frozen=True)
class Grid:
    families: Sequence[str]
    pythons: Sequence[str]
    cells: Mapping[tuple[str, str], Sequence[Tile]]


@dataclass(frozen=True)
class Explained:
    test: WheelTest
    answer: Answer
    places: list[str]
    """Where in the grid it failed so. The test is that of the first."""


def tiles_of_builds(builds: Sequence[WheelBuild], snapshot: Snapshot) -> list[Tile]:
    """Make tiles that differ by the builds' names, with the namespace in front if there are several."""
    qualify = len({build.metadata.namespace for build in builds}) > 1
    tiles = []
    for build in builds:
        namespace, name, spec = build.metadata.namespace, build.metadata.name, build.spec
        variant = (f"{namespace}/{name}" if qualify else name,)
        tile = Tile(namespace, name, spec.gpu_names, spec.python_version, variant, of_work(build, snapshot))
        release = release_of(build) if build.is_built else None
        tiles.append(replace(tile, version=release.version, released_at=release.released_at) if release else tile)
    return tiles


def tiles_of_run(pipeline: WheelPipeline, run: Run, snapshot: Snapshot) -> list[Tile]:
    """Make tiles that differ by entry, ROCm version and ref, as far as those vary within the run."""
    values = [(cell.entry, cell.rocm_version, cell.ref) for cell in run.cells]
    varying = [number for number, axis in enumerate(zip(*values, strict=True)) if len(set(axis)) > 1]
    releases = {each.cell: each for each in pipeline.status.releases}
    later = {each.name for each in takewhile(lambda each: each.name != run.name, pipeline.status.runs)}
    tiles = []
    for cell, own in zip(with_templates(pipeline, run).cells, values, strict=True):
        family, python = cell.amdgpu_family or ", ".join(cell.gpu_targets), cell.python_version or ANY
        variant, progress = tuple(own[number] or "" for number in varying), of_cell(pipeline, cell, snapshot)
        tile = Tile(pipeline.metadata.namespace, cell.build, family, python, variant, progress, cell.version)
        newest = releases.get(cell.build.removeprefix(f"{run.name}-"))
        if newest and newest.run == run.name:
            tile = replace(tile, released_at=newest.released_at)
        elif newest and newest.run not in later:
            tile = replace(tile, earlier=newest)
        tiles.append(tile)
    return tiles


def arrange(tiles: Sequence[Tile]) -> Grid:
    """Sort tiles into rows by family, whatever its case, and into columns by Python, oldest first."""
    cells: dict[tuple[str, str], list[Tile]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for tile in tiles:
        cells[spellings.setdefault(tile.family.lower(), tile.family), tile.python].append(tile)
    pythons = sorted({python for _, python in cells}, key=python_order)
    return Grid(sorted(spellings.values(), key=str.lower), pythons, dict(cells))


def explained(grid: Grid, snapshot: Snapshot) -> list[Explained]:
    """Return the answers for a grid's Blocked builds. Those with the same test, verdict and cases share the first."""
    builds = {(each.metadata.namespace, each.metadata.name): each for each in snapshot.all(WheelBuild)}
    shared: dict[tuple[str, str, str], Explained] = {}
    for tile in (tile for tiles in grid.cells.values() for tile in tiles):
        build = builds.get((tile.namespace, tile.build))
        for test, found in answers_of(build, snapshot) if build else ():
            key = (test.metadata.name.removeprefix(tile.build), found.label, found.cases)
            place = " · ".join(filter(None, (tile.family, tile.python and f"Python {tile.python}", *tile.variant)))
            shared.setdefault(key, Explained(test, found, [])).places.append(place)
    return list(shared.values())


def python_order(text: str) -> tuple[int, bool]:
    python = Python.parse(text) if text else Python(0)
    return python.minor, python.free_threaded
