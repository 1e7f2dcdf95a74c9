"""A build's work in the bucket. Each returns the status that records it. They block: call them in a thread."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import Origin, PinnedNeed, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.index.claims import take
from wheel_operator.index.copies import check_source
from wheel_operator.index.errors import SourceChanged
from wheel_operator.index.model import Location, WheelSet
from wheel_operator.index.publish import stage
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.jobs.task import InvalidTask
from wheel_operator.policy import needs
from wheel_operator.policy.needs import NeedExpired
from wheel_operator.policy.sets import clash, merge
from wheel_operator.rocm.families import Family


def pin_needs(store: Store, build: WheelBuild, graph: Mapping[str, WheelBuild], index: WheelIndex) -> WheelBuildStatus:
    """Copy the needed builds' sets, which hold those of their own needs, to this run's folder."""
    folder = sets.run_folder(index, build)
    parts, pinned = [], []
    for need in build.spec.needs:
        status = graph[need.build].status
        assert status.manifest and status.run, "only built sets are pinned"  # noqa: PT018
        part = read_whole_set(store, status.manifest)
        if part is None:
            raise NeedExpired(f"It needs WheelBuild {need.build}, whose wheels are no longer in the bucket")
        part = part.with_imports({wheel.filename for wheel in status.wheels if wheel.origin is Origin.IMPORTED})
        parts.append(part if need.promote else part.but(withheld=[each.wheel.filename for each in part.wheels]))
        pinned.append(PinnedNeed(build=need.build, run=status.run, tests=needs.standing(graph[need.build])))
    merged = merge(parts)
    if refusal := clash(merged):
        raise InvalidTask(f"Among the wheels of spec.needs: {refusal.cause}")
    copies = [take(store, index.spec.staging.prefix, stored, folder) for stored in merged.wheels]
    return build.status.but(needs=pinned, needed=sets.write(store, folder, "needs", merged.but(wheels=copies).encode()))


def read_whole_set(store: Store, manifest: Pinned) -> Manifest | None:
    """Read a set's manifest. Return None if it or any of its wheels is gone."""
    try:
        found = sets.read_manifest(store, manifest)
        store.each(partial(check_source, store), found.wheels)
    except SourceChanged:
        return None
    return found


def stage_set(store: Store, build: WheelBuild, family: Family, index: WheelIndex, now: datetime) -> WheelBuildStatus:
    status = build.status
    assert status.run and status.started_at and status.manifest, "only a collected set is staged"  # noqa: PT018
    wheels = sets.read_manifest(store, status.manifest).shipping
    location = Location(index.spec.staging.prefix, sets.folder_of(family.name, index.spec))
    sets.ensure_mirrored(store, location, index.status.mirrored, now)
    stage(store, location, WheelSet(id=status.run, created=status.started_at, wheels=wheels), now)
    return status.but(staging_url=sets.url_of(index.spec.staging, location.folder))
