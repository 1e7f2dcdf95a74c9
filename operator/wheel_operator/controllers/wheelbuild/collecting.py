"""Turn what a build's pod uploaded into the run's set of wheels. This blocks: call it in a thread."""

from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import digest
from wheel_operator.api.status import PodResult, Result
from wheel_operator.api.wheelbuild import MAX_WARNINGS, BuiltWheel, Origin, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.index.claims import share
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.policy.admission import Refusal
from wheel_operator.policy.sets import judge, merge
from wheel_operator.policy.versions import fallback_warning, unmet_packages
from wheel_operator.rocm.families import Family


def collect(store: Store, build: WheelBuild, family: Family, index: WheelIndex) -> WheelBuildStatus:
    """Settle which bytes the run's set has, or fail the attempt for what they are."""
    status, (pod,), folder = build.status, build.status.pods, sets.run_folder(index, build)
    parts = {
        origin: sets.read_manifest(store, pinned) if pinned else Manifest()
        for origin, pinned in (
            (Origin.BUILT, pod.manifest),
            (Origin.IMPORTED, pod.imported),
            (Origin.NEEDED, status.needed),
        )
    }
    if build.spec.build and not parts[Origin.BUILT].wheels:
        return _failed(status, Refusal(Reason.NO_WHEELS, "The script's wheels did not reach the bucket"))
    whole = merge(list(parts.values()))
    fallback = fallback_warning(parts[Origin.BUILT].wheels, build.spec.sources, pod.sources)
    if unmet := unmet_packages(build.spec.packages, whole.wheels):
        return _failed(status.but(warnings=[fallback] if fallback else []), unmet)
    verdict = judge(whole, build.spec.but(packages=()), family.targets)
    if isinstance(verdict, Refusal) or not whole.wheels:
        return _failed(
            status, verdict if isinstance(verdict, Refusal) else Refusal(Reason.NO_WHEELS, "No import applies")
        )

    built = parts[Origin.BUILT]
    shared = share(
        store,
        index.spec.staging.prefix,
        _siblings(build, pod, merge([parts[Origin.IMPORTED], parts[Origin.NEEDED]])),
        build.spec.python_version,
        folder,
        built.wheels,
    )
    winners = {each.stored.wheel.filename: each for each in shared}
    whole = whole.but(
        wheels=[
            winners[each.wheel.filename].stored if each.wheel.filename in winners else each for each in whole.wheels
        ]
    )
    origins = {each.wheel.filename: origin for origin, part in reversed(parts.items()) for each in part.wheels}
    targets = {audit.filename: audit.gpu_targets for audit in whole.audits}
    wheels = [
        BuiltWheel.model_validate({**each.wheel.model_dump(), "key": each.key}).but(
            gpu_targets=targets.get(name := each.wheel.filename, ()),
            origin=origins[name],
            withheld=name in whole.withheld,
            shared_from=winners[name].taken_from if name in winners else None,
        )
        for each in whole.wheels
    ]
    manifest = sets.write(store, folder, "set", whole.encode())
    warnings = ([fallback, *verdict] if fallback else verdict)[:MAX_WARNINGS]
    return status.but(wheels=wheels, manifest=manifest, sources=pod.sources, rocm=pod.rocm, warnings=warnings)


def _siblings(build: WheelBuild, pod: PodResult, taken_in: Manifest) -> str:
    """The same for builds whose inputs differ in nothing but Python, and so in which wheel of a version they took."""
    inputs = {
        field: value
        for field, value in build.spec.inputs().items()
        if field not in ("pythonVersion", "imports", "needs")
    }
    versions = sorted((each.wheel.name, each.wheel.version) for each in taken_in.wheels)
    sources = [source.to_json() for source in pod.sources]
    return digest(build.metadata.namespace, inputs, sources, pod.rocm and pod.rocm.sha256, versions)


def _failed(status: WheelBuildStatus, refusal: Refusal) -> WheelBuildStatus:
    outcome = {"result": Result.FAILED, "reason": refusal.reason.word, "message": refusal.reason.explain(refusal.cause)}
    return status.but(
        pods=[status.pods[0].but(**outcome)], attempts=(*status.attempts[:-1], status.attempts[-1].but(**outcome))
    )
