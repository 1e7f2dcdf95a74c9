"""Find the set of a test that belongs to no build, and put it where its pod can read it."""

import asyncio

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import Origin, WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.controllers.wheeltest.detached import Detached, Prepared
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index import runs
from wheel_operator.index.history.shards import read_output
from wheel_operator.index.model import Location
from wheel_operator.index.publish.restore import find_released, restore
from wheel_operator.policy.released import as_build


async def observe_detached(test: WheelTest, reader: Reader) -> Detached:
    namespace, spec, original = test.metadata.namespace, test.spec, None
    if spec.shell:
        original = await reader.get(WheelTest, namespace, spec.shell.test)
        if original is None or original.spec.shell:
            return Detached(Outcome(Reason.INVALID_SPEC, f"There is no test named {spec.shell.test}"))
        spec = original.spec
    if spec.build:
        build = await reader.get(WheelBuild, namespace, spec.build)
        missing = Outcome(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {spec.build}")
        return Detached(build or missing, original=original)
    promotion = await reader.get(Promotion, namespace, spec.promotion or "")
    missing = Outcome(Reason.PROMOTION_NOT_FOUND, f"There is no Promotion named {spec.promotion}")
    return Detached(as_build(promotion) if promotion else missing, promotion, original)


async def prepare(test: WheelTest, seen: Detached, index: WheelIndex, context: Context) -> Prepared | Outcome:
    build, store = seen.build, await context.open_store(index)
    assert build, "a Job is only started for a set"
    prepared = await asyncio.to_thread(_readable_set, store, build, seen.promotion, index)
    if isinstance(prepared, Prepared) and seen.original and test.spec.shell:
        pins = await asyncio.to_thread(_as_installed, store, seen.original, test.spec.shell.shard, build)
        return Prepared(prepared.manifest, (*prepared.pins, *pins))
    return prepared


def _readable_set(
    store: Store, build: WheelBuild, promotion: Promotion | None, index: WheelIndex
) -> Prepared | Outcome:
    """Return the set as its run left it or, once that is gone, as the release index has it."""
    ref, cleared = build.status.wheel_set, promotion.status.cleared if promotion else None
    assert ref, "a built set has a manifest"
    # A move brings only the wheels that ship.
    if cleared is None or (
        (whole := runs.read_whole_set(store, ref)) and len(whole.wheels) == len(build.status.wheels)
    ):
        return Prepared(ref.manifest)
    place, spec = cleared.destination, index.spec
    if place and (place.bucket, place.endpoint) != (spec.bucket, spec.endpoint):
        cause = f"Run {ref.run} was released to bucket {place.bucket}, which WheelIndex {index.metadata.name} has left"
        return Outcome(Reason.SET_UNAVAILABLE, cause)
    location = Location(place.prefix if place else spec.release.prefix, cleared.folder)
    released = find_released(store, location, build.status.wheels)
    lacking = [each for each in build.status.wheels if each.filename not in released]
    # An import that was withheld can still be had from where users get it.
    if lost := next((each for each in lacking if not (each.withheld and each.origin is Origin.IMPORTED)), None):
        why = "was withheld, and its run's folder is gone" if lost.withheld else "is no longer in the release index"
        return Outcome(Reason.SET_UNAVAILABLE, f"{lost.filename} {why}")
    folder = spec.run_folder(ref.run)
    wheels = restore(store, location, list(released.values()), folder)
    manifest = runs.write_set(
        store, folder, "released", WheelSet(id=ref.run, created=ref.created, wheels=tuple(wheels))
    )
    return Prepared(manifest, tuple(f"{each.name}=={each.version}" for each in lacking))


def _as_installed(store: Store, test: WheelTest, shard: int, build: WheelBuild) -> list[str]:
    """Pin what the runner installed from an index for a shard, since that may have moved on."""
    pod = next((each for each in test.status.pods if each.shard == shard), None)
    output = read_output(store, pod) if pod else None
    rocm = (project_and_version(each.filename) for each in (build.status.rocm.packages if build.status.rocm else ()))
    provided = {each.name for each in build.status.wheels} | {parsed[0] for parsed in rocm if parsed}
    packages = output.packages if output else ()
    return [f"{each.name}=={each.version}" for each in packages if each.sha256 and each.name not in provided]
