"""List the wheels that an agent Job downloaded for spec.mirror."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexSpec
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.context import Context
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.errors import warnings_note
from wheel_operator.core.wheels.projects import matches
from wheel_operator.index import runs
from wheel_operator.index.publish.mirror import ensure_mirrored, follow_upstream
from wheel_operator.index.records import versioned


async def list_mirror(index: WheelIndex, manifest: Pinned, store: Store, context: Context) -> tuple[Outcome, Pinned]:
    """List the wheels, except those of projects that another index publishes here. Also return what was listed."""
    theirs = [
        pattern
        async for other in context.reader.scan(WheelIndex)
        if other.metadata.name != index.metadata.name and _prefixes(other) & _prefixes(index)
        for pattern in other.spec.projects
        if pattern != "*"
    ]
    return await asyncio.to_thread(_list, store, index.spec, manifest, theirs, context.now)


def _prefixes(index: WheelIndex) -> set[tuple[str, str]]:
    return {(index.spec.bucket, channel.prefix) for channel in (index.spec.release, index.spec.staging)}


def _list(
    store: Store, spec: WheelIndexSpec, pinned: Pinned, theirs: Sequence[str], now: datetime
) -> tuple[Outcome, Pinned]:
    manifest, note = runs.read_manifest(store, pinned), ""
    if left_out := sorted({each.wheel.name for each in manifest.wheels if _matches_any(theirs, each.wheel.name)}):
        manifest = manifest.but(wheels=[each for each in manifest.wheels if each.wheel.name not in left_out])
        pinned = runs.write(store, pinned.key.rpartition("/")[0], "manifest", manifest.encode())
        note = f". Left to the index that publishes them here: {', '.join(left_out[:10])}"
    for channel in (spec.release, spec.staging):
        for location in versioned.locations(store, channel.prefix):
            # A folder that holds none of the index's projects yet gets the copies with its first set.
            if any(_matches_any(spec.projects, project) for project in versioned.projects(store, location)):
                ensure_mirrored(store, location, pinned, now)
                follow_upstream(store, location, [each.wheel for each in manifest.wheels], manifest.yanked)
    cause = f"Wheels mirrored: {len(manifest.wheels)}{note}{warnings_note(manifest.warnings)}"
    return Outcome(Reason.UP_TO_DATE, cause), pinned


def _matches_any(patterns: Sequence[str], project: str) -> bool:
    return any(matches(pattern, project) for pattern in patterns)
