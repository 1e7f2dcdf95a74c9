"""Leave the cells of older runs out of a large pipeline's status, and restore them from the runs' builds."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline

DELETED = "Deleted"
# About ten runs of 100 builds. The whole status is written whenever one of its builds changes phase.
MAX_CELL_BYTES = 256 * 2**10


def within_limit(runs: Sequence[Run]) -> list[Run]:
    """Omit the cells that pass the limit. The newest run keeps its own, then the unfinished ones, then the newer."""
    room, kept = MAX_CELL_BYTES, set()
    for run in (*runs[:1], *sorted(runs[1:], key=lambda run: run.finished_at is not None)):
        room -= sum(len(cell.model_dump_json(exclude_none=True).encode()) for cell in run.cells)
        if room >= 0 or not run.cells:
            kept.add(run.name)
    return [run if run.name in kept else run.but(cells=(), omitted_cells=len(run.cells)) for run in runs]


def restored(pipeline: WheelPipeline, run: Run, builds: Iterable[WheelBuild]) -> Run:
    """Return a run with its cells. Those whose builds are gone are Deleted, whatever their outcome was."""
    if not run.omitted_cells:
        return run
    own = {
        build.metadata.name: build
        for build in builds
        if build.metadata.labels.get(RUN_LABEL) == run.name and pipeline.controls(build)
    }
    cells = [_cell_of(pipeline, run, own[name]) for name in _needs_first(own)]
    gone = range(run.omitted_cells - len(cells))
    cells += [CellStatus(build=f"{run.name}-deleted-{number + 1}", entry="", phase=DELETED) for number in gone]
    return run.but(cells=cells, omitted_cells=0)


def _needs_first(builds: dict[str, WheelBuild]) -> list[str]:
    needs = {name: [need.build for need in builds[name].spec.needs if need.build in builds] for name in sorted(builds)}
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError:
        return list(needs)  # Someone has edited the builds, and they say so themselves.


def _cell_of(pipeline: WheelPipeline, run: Run, build: WheelBuild) -> CellStatus:
    """Describe a build by its own spec, in which the matrix's values are resolved."""
    spec, suffix = build.spec, build.metadata.name.removeprefix(f"{run.name}-")
    entries = [each.name for each in pipeline.spec.builds if suffix.startswith(each.name[:50].rstrip("-"))]
    git = spec.sources[0].git if spec.sources else None
    return CellStatus(
        build=build.metadata.name,
        entry=max(entries, key=len, default=suffix.partition("-")[0]),
        amdgpu_family=spec.amdgpu_family,
        python_version=spec.python_version,
        rocm_version=spec.rocm.version if spec.rocm else None,
        ref=(git.resolved_from or git.ref) if git else None,
        phase=build.status.phase or "Pending",
        reason=build.status.reason or None,
        caveats=build.status.caveats if build.status.holds("Ready") else (),
    )
