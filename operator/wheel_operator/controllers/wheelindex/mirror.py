"""Keep copies of spec.mirror's requirements beside our own wheels."""

import asyncio
from datetime import timedelta

from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import MirrorStatus
from wheel_operator.controllers import sets
from wheel_operator.controllers.state import State, ready, working
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index import cells
from wheel_operator.index.model import Location
from wheel_operator.jobs.containers import bucket_access
from wheel_operator.jobs.protocol import MirrorPlan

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
    count = await asyncio.to_thread(_publish_everywhere, upkeep, found.manifest)
    upkeep.status = upkeep.status.but(mirror=status.but(chore=None, refresh_at=now + _REFRESH, manifest=found.manifest))
    return ready(Reason.UP_TO_DATE, f"Wheels mirrored: {count}")


def _publish_everywhere(upkeep: Upkeep, manifest: Pinned) -> int:
    """A folder that has no index yet gets the copies with its first set."""
    spec = upkeep.index.spec
    locations: list[Location] = [
        location for each in (spec.release, spec.staging) for location in cells.locations(upkeep.store, each.prefix)
    ]
    for location in locations:
        sets.ensure_mirrored(upkeep.store, location, manifest, upkeep.context.now)
    return len(sets.read_manifest(upkeep.store, manifest).wheels)
