"""Keep copies of spec.mirror's requirements beside our own wheels."""

import asyncio
from datetime import timedelta

from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import MirrorStatus, WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.controllers.state import State, ready, working
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index import cells
from wheel_operator.index.mirrors import follow_upstream
from wheel_operator.index.model import Location
from wheel_operator.jobs.containers import bucket_access
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.jobs.protocol import MirrorPlan
from wheel_operator.wheels.errors import warnings_note
from wheel_operator.wheels.projects import matches

_REFRESH = timedelta(days=1)
_AFTER_A_FAILURE = timedelta(minutes=15)


async def advance(upkeep: Upkeep) -> State | None:
    index, now = upkeep.index, upkeep.context.now
    wanted, status = index.spec.mirror, upkeep.status.mirror
    if wanted is None:
        upkeep.status = upkeep.status.but(mirror=None)
        return ready(Reason.UP_TO_DATE, "The index has no spec.mirror")

    request = digest(wanted.to_json(), index.spec.bucket, index.retry)
    if status is None or status.request != request or (not status.chore and now >= status.refresh_at):
        # The earlier copies stay in use until the new ones are ready.
        fresh = MirrorStatus(request=request, chore=upkeep.new_chore("mirror"), refresh_at=now)
        upkeep.status = upkeep.status.but(mirror=fresh.but(manifest=status.manifest if status else None))
        return working(Reason.RUNNING, "The requirements are to be resolved")
    if not status.chore:
        return None

    plan = MirrorPlan(
        bucket=bucket_access(index.spec),
        run_folder=upkeep.folder(status.chore),
        requirements=wanted.requirements,
        pythons=wanted.python_versions,
        index_url=wanted.index_url,
    )
    found = await upkeep.follow(status.chore, "mirror", plan)
    if isinstance(found, State) and not found.is_stalled:
        return found
    upkeep.status = upkeep.status.but(mirror=status.but(chore=None, refresh_at=now + _AFTER_A_FAILURE))
    if isinstance(found, State):
        return found
    assert found.manifest, "a mirror Job that succeeds reports a manifest"
    taken = await _neighbours_projects(upkeep)
    manifest, left_out = await asyncio.to_thread(_without_projects, upkeep, found.manifest, taken)
    mirrored = await asyncio.to_thread(_publish_everywhere, upkeep, manifest)
    upkeep.status = upkeep.status.but(mirror=status.but(chore=None, refresh_at=now + _REFRESH, manifest=manifest))
    note = f". Left to the index that publishes them here: {', '.join(left_out[:10])}" if left_out else ""
    return ready(Reason.UP_TO_DATE, f"Wheels mirrored: {len(mirrored.wheels)}{note}{warnings_note(mirrored.warnings)}")


async def _neighbours_projects(upkeep: Upkeep) -> list[str]:
    """Return the patterns by which indexes that share a prefix with this one name their projects. "*" names none."""

    def places(index: WheelIndex) -> set[tuple[str, str]]:
        return {(index.spec.bucket, each.prefix.strip("/")) for each in (index.spec.release, index.spec.staging)}

    return [
        pattern
        async for other in upkeep.context.reader.scan(WheelIndex)
        if other.metadata.name != upkeep.index.metadata.name and places(other) & places(upkeep.index)
        for pattern in other.spec.projects
        if pattern != "*"
    ]


def _without_projects(upkeep: Upkeep, pinned: Pinned, patterns: list[str]) -> tuple[Pinned, list[str]]:
    """Return a manifest without the projects that match a pattern, and their names."""
    manifest = sets.read_manifest(upkeep.store, pinned)
    names = {each.wheel.name for each in manifest.wheels}
    left_out = sorted(name for name in names if any(matches(pattern, name) for pattern in patterns))
    if not left_out:
        return pinned, []
    rest = manifest.but(wheels=[each for each in manifest.wheels if each.wheel.name not in left_out])
    return sets.write(upkeep.store, pinned.key.rpartition("/")[0], "manifest", rest.encode()), left_out


def _publish_everywhere(upkeep: Upkeep, manifest: Pinned) -> Manifest:
    """A folder that holds none of the index's projects yet gets the copies with its first set."""
    spec = upkeep.index.spec
    locations: list[Location] = [
        location for each in (spec.release, spec.staging) for location in cells.locations(upkeep.store, each.prefix)
    ]
    mirrored = sets.read_manifest(upkeep.store, manifest)
    for location in locations:
        projects = cells.projects(upkeep.store, location)
        if any(matches(pattern, project) for pattern in spec.projects for project in projects):
            sets.ensure_mirrored(upkeep.store, location, manifest, upkeep.context.now)
            follow_upstream(upkeep.store, location, [each.wheel for each in mirrored.wheels], mirrored.yanked)
    return mirrored
