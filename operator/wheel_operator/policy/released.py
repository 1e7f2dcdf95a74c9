"""Record what a released set was built with, and describe the set again when its build is gone."""

from wheel_operator.api.promotion import BuiltWith, OtherWheel, Promotion, PromotionStatus
from wheel_operator.api.status import ResolvedSource
from wheel_operator.api.wheelbuild import BuiltWheel, Origin, WheelBuild, WheelBuildSpec, WheelBuildStatus
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.projects import main_first, project_and_version


def built_with(build: WheelBuild) -> BuiltWith:
    spec, status = build.spec, build.status
    return BuiltWith(
        started_at=status.started_run[1],
        release_type=spec.release_type,
        python_version=spec.python_version,
        sources=build.pinned_sources,
        made_from=status.made_from,
        rocm=spec.rocm.but(packages=()) if spec.rocm else None,
        pinned_rocm=status.rocm,
        other_wheels=tuple(
            OtherWheel(filename=each.filename, sha256=each.sha256, origin=each.origin)
            for each in status.wheels
            if each.withheld or each.origin is not Origin.BUILT
        ),
    )


def as_build(promotion: Promotion) -> WheelBuild | Outcome:
    """Return as much of a released set's build as a test needs, or why the set cannot be tested.

    It has the Promotion's UID, so a result that is bound to it can never count for the real build.
    """
    spec, cleared, name = promotion.identity, promotion.status.cleared, promotion.metadata.name
    if not (cleared and promotion.status.release_url):
        return Outcome(Reason.SET_UNAVAILABLE, f"Promotion {name} has not released its wheels")
    if (built := cleared.built) is None:
        return Outcome(Reason.SET_UNAVAILABLE, f"Promotion {name} has no record of its set's Python and sources")
    inputs = WheelBuildSpec(
        index=promotion.spec.index,
        amdgpu_family=spec.amdgpu_family,
        gpu_targets=spec.gpu_targets,
        release_type=built.release_type,
        python_version=built.python_version,
        sources=built.sources,
        rocm=built.rocm,
    )
    status = WheelBuildStatus(
        run=spec.run,
        started_at=built.started_at,
        inputs_digest=inputs.fingerprint,
        sources=tuple(ResolvedSource(path=each.path or ".") for each in built.sources),
        made_from=built.made_from,
        rocm=built.pinned_rocm,
        wheels=wheels_of(promotion),
        manifest=cleared.manifest,
    )
    return WheelBuild(metadata=promotion.metadata.but(name=spec.build), spec=inputs, status=status)


def with_package(promotion: Promotion, build: WheelBuild | None) -> PromotionStatus:
    """Return a Promotion's status with its set's main project and version."""
    status, cleared = promotion.status, promotion.status.cleared
    if status.project and not (cleared and cleared.built):
        return status
    origins = cleared.built.other_wheels if cleared and cleared.built else build.status.wheels if build else ()
    not_built = {each.filename for each in origins if each.origin not in (None, Origin.BUILT)}
    packages = main_first((each.filename for each in promotion.identity.wheels), not_built)
    return status.but(project=packages[0][0], version=packages[0][1]) if packages else status


def wheels_of(promotion: Promotion) -> tuple[BuiltWheel, ...]:
    """List a Promotion's wheels and those that it withheld. Their sizes and keys are not known."""
    built = promotion.status.cleared.built if promotion.status.cleared else None
    others = {each.filename: each for each in built.other_wheels} if built else {}
    released = {each.filename: each.sha256 for each in promotion.identity.wheels}
    return tuple(
        BuiltWheel(
            filename=filename,
            name=parsed[0],
            version=str(parsed[1]),
            sha256=sha256,
            size=0,
            key="",
            origin=others[filename].origin if filename in others else Origin.BUILT,
            withheld=filename not in released,
        )
        for filename, sha256 in (released | {name: each.sha256 for name, each in others.items()}).items()
        if (parsed := project_and_version(filename))
    )
