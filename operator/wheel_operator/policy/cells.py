"""Describe a run's cells, leave those of older runs out of a large status, and restore them from their builds."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.status import Caveat, Caveats
from wheel_operator.api.wheelbuild import BuildTemplate, WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline
from wheel_operator.policy.caveats import merged
from wheel_operator.policy.newest import release_of

DELETED = "Deleted"
# About ten runs of 100 builds. The whole status is written whenever one of its builds changes phase.
MAX_CELL_BYTES = 256 * 2**10


def within_limit(runs: Sequence[Run], beside: Sequence[Run] = ()) -> list[Run]:
    """Omit the cells that pass the limit. The newest run keeps its own, then the unfinished ones, then the newer.

    The runs `beside` have taken their share already.
    """
    room, kept = MAX_CELL_BYTES - sum(map(_cell_bytes, beside)), set()
    for run in (*runs[:1], *sorted(runs[1:], key=lambda run: run.finished_at is not None)):
        room -= _cell_bytes(run)
        if room >= 0 or not run.cells:
            kept.add(run.name)
    return [run if run.name in kept else run.but(cells=(), omitted_cells=len(run.cells)) for run in runs]


def _cell_bytes(run: Run) -> int:
    return sum(len(cell.model_dump_json(exclude_none=True).encode()) for cell in run.cells)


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


def caveats_of_cell(build: WheelBuild) -> Caveats:
    """Return a build's caveats once it has succeeded. A yank counts before that too."""
    status = build.status
    return merged(status.caveats if status.holds("Ready") else (), [Caveat.YANKED] if status.yank else ())


def version_of(build: WheelBuild) -> str | None:
    release = release_of(build)
    return release.version if release else None


def with_templates(pipeline: WheelPipeline, run: Run) -> Run:
    """Give cells the GPUs and the Python that their templates set, unless those were edited since the run began."""
    entries = pipeline.spec.builds if run.spec_digest == pipeline.spec.fingerprint else ()
    templates = {each.name: each.template for each in entries}
    return run.but(cells=[_filled(cell, templates.get(cell.entry)) for cell in run.cells])


def with_builds(run: Run, builds: Mapping[str, WheelBuild]) -> Run:
    """Give cells the GPUs and the Python of their builds. Version 0.1.0 recorded only what the matrix set."""
    # Beside others that have a Python, a cell without one is built once for all of them.
    has_pythons = any(cell.python_version for cell in run.cells)
    cells = [_filled(cell, builds[cell.build].spec if cell.build in builds else None) for cell in run.cells]
    if has_pythons:
        cells = [new.but(python_version=old.python_version) for new, old in zip(cells, run.cells, strict=True)]
    return run.but(cells=cells)


def _filled(cell: CellStatus, template: BuildTemplate | None) -> CellStatus:
    if template is None:
        return cell
    return cell.but(
        amdgpu_family=cell.amdgpu_family or template.amdgpu_family,
        gpu_targets=cell.gpu_targets or template.gpu_targets,
        python_version=cell.python_version or template.python_version,
    )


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
        gpu_targets=spec.gpu_targets,
        python_version=spec.python_version,
        rocm_version=spec.rocm.version if spec.rocm else None,
        ref=(git.resolved_from or git.ref) if git else None,
        phase=build.status.phase or "Pending",
        reason=build.status.reason or None,
        caveats=caveats_of_cell(build),
        version=version_of(build),
    )
