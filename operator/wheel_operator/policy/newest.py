"""Find the newest release of each of a pipeline's cells, so that it is still known when its run is trimmed."""

from collections.abc import Iterable, Mapping

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelbuild import Origin, WheelBuild
from wheel_operator.api.wheelpipeline import MAX_BUILDS, CellRelease, WheelPipeline
from wheel_operator.core.wheels.projects import main_first
from wheel_operator.policy.caveats import merged


def release_of(build: WheelBuild) -> CellRelease | None:
    """Describe what a build has released, if anything."""
    status, spec, ready = build.status, build.spec, build.status.condition("Ready")
    if not (status.release_url and status.promotion and ready and build.shipping):
        return None
    not_built = [each.filename for each in build.shipping if each.origin not in (None, Origin.BUILT)]
    project, version = main_first([each.filename for each in build.shipping], not_built)[0]
    run = build.metadata.labels.get(RUN_LABEL, "")
    return CellRelease(
        cell=build.metadata.name.removeprefix(f"{run}-"),
        run=run,
        amdgpu_family=spec.amdgpu_family,
        gpu_targets=spec.gpu_targets,
        python_version=spec.python_version,
        promotion=status.promotion,
        project=project,
        version=version,
        released_at=ready.last_transition_time,
        caveats=status.caveats,
    )


def without_builds(pipeline: WheelPipeline, builds: Iterable[WheelBuild]) -> list[CellRelease]:
    """Return the recorded releases of which only the Promotion can still tell."""
    followed = {build.status.promotion for build in builds}
    return [each for each in pipeline.status.releases if each.promotion not in followed]


def newest_releases(
    pipeline: WheelPipeline, builds: Iterable[WheelBuild], promotions: Mapping[str, Promotion]
) -> list[CellRelease]:
    """Return one release for each cell, newest first. It is a yanked one only if no other is known.

    `promotions` are those of `without_builds`. A release without one is dropped: retention deletes both together.
    """
    builds = list(builds)
    # An edit of a released build can move its Ready condition's time.
    dates = {each.promotion: each.released_at for each in pipeline.status.releases}
    found = [
        each.but(released_at=dates.get(each.promotion, each.released_at))
        for each in filter(None, map(release_of, builds))
    ]
    found += [
        each.but(caveats=_caveats(promotions[each.promotion], each))
        for each in without_builds(pipeline, builds)
        if each.promotion in promotions
    ]
    # Run names differ only in their number, which settles it for two releases of the same second.
    found.sort(key=lambda each: (each.released_at, len(each.run), each.run, each.cell), reverse=True)
    chosen: dict[str, CellRelease] = {}
    for each in sorted(found, key=lambda each: each.is_yanked):
        chosen.setdefault(each.cell, each)
    return [each for each in found if chosen[each.cell] is each][:MAX_BUILDS]


def _caveats(promotion: Promotion, known: CellRelease) -> tuple[Caveat, ...]:
    phase = promotion.status.phase
    is_yanked = phase is PromotionPhase.YANKED or (known.is_yanked and phase is not PromotionPhase.PROMOTED)
    return merged(promotion.status.caveats, [Caveat.YANKED] if is_yanked else ())
