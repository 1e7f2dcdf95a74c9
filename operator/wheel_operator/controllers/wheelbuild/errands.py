"""A build's work in the bucket. Each returns the status that records it. They block: call them in a thread."""

from collections.abc import Mapping
from datetime import datetime

from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import digest
from wheel_operator.api.status import PodResult, Result
from wheel_operator.api.wheelbuild import BuiltWheel, Origin, PinnedNeed, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.index.claims import share, take
from wheel_operator.index.copies import check_source
from wheel_operator.index.model import Location, WheelSet
from wheel_operator.index.publish import stage
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.jobs.task import InvalidTask
from wheel_operator.policy import needs
from wheel_operator.policy.admission import Refusal
from wheel_operator.policy.sets import clash, judge, merge
from wheel_operator.rocm.families import Family


def pin_needs(store: Store, build: WheelBuild, graph: Mapping[str, WheelBuild], index: WheelIndex) -> WheelBuildStatus:
    """Copy the needed builds' sets, which hold those of their own needs, to this run's folder."""
    folder = sets.run_folder(index, build)
    parts, pinned = [], []
    for need in build.spec.needs:
        status = graph[need.build].status
        assert status.manifest and status.run, "only built sets are pinned"  # noqa: PT018
        part = sets.read_manifest(store, status.manifest)
        parts.append(part if need.promote else part.but(withheld=[each.wheel.filename for each in part.wheels]))
        pinned.append(PinnedNeed(build=need.build, run=status.run, tests=needs.standing(graph[need.build])))
    merged = merge(parts)
    for stored in merged.wheels:
        check_source(store, stored)
    if refusal := clash(merged):
        raise InvalidTask(f"Among the wheels of spec.needs: {refusal.cause}")
    copies = [take(store, index.spec.staging.prefix, stored, folder) for stored in merged.wheels]
    return build.status.but(needs=pinned, needed=sets.write(store, folder, "needs", merged.but(wheels=copies).encode()))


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
    verdict = judge(whole, build.spec, family.targets)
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
    return status.but(wheels=wheels, manifest=manifest, sources=pod.sources, rocm=pod.rocm, warnings=verdict)


def stage_set(store: Store, build: WheelBuild, family: Family, index: WheelIndex, now: datetime) -> WheelBuildStatus:
    status = build.status
    assert status.run and status.started_at and status.manifest, "only a collected set is staged"  # noqa: PT018
    wheels = sets.read_manifest(store, status.manifest).shipping
    location = Location(index.spec.staging.prefix, sets.folder_of(family.name, index.spec))
    sets.ensure_mirrored(store, location, index.status.mirrored, now)
    stage(store, location, WheelSet(id=status.run, created=status.started_at, wheels=wheels), now)
    return status.but(staging_url=sets.url_of(index.spec.staging, location.folder))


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
