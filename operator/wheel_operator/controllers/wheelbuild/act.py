"""Do a build's work in the bucket."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.wheelbuild import Origin, PinnedNeed, Standing, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.controllers.wheelbuild.collecting import ListBuilds, collect
from wheel_operator.controllers.wheelbuild.decide import Action, Observed
from wheel_operator.controllers.wheelbuild.relabelling import pin_original
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.core.families import Family
from wheel_operator.core.outcome import Failure, InvalidSpec, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index.model import Location
from wheel_operator.index.publish.claims import take
from wheel_operator.index.publish.mirror import ensure_mirrored
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.runs import read_set, read_whole_set, write_set
from wheel_operator.policy import needs, sources
from wheel_operator.policy.sets import clash, merge


async def act(action: Action, seen: Observed, context: Context) -> Observed:
    assert seen.index, "no action is decided without an index"
    index, now = seen.index, context.now
    build = seen.build.but(status=current_run(seen.build, seen.workload, now))
    store, family = await context.open_store(index), build.spec.family(context.settings.gpu)
    match action:
        case Action.PIN_ORIGINAL:
            assert seen.original and seen.original_index, "both were found first"  # noqa: PT018
            pinned = await pin_original(build, index, seen.original, seen.original_index, context)
            if isinstance(pinned, Outcome):
                return replace(seen, original_refused=pinned)
            status = pinned
        case Action.PIN_NEEDS:
            status = await asyncio.to_thread(_pin_needs, store, build, seen.needs, index)
        case Action.COLLECT:
            status = await asyncio.to_thread(collect, store, build, family, index, _lister(build, context.reader))
        case Action.STAGE:
            status = await asyncio.to_thread(_stage, store, build.status, family, index, now)
    has_pinned = action in (Action.PIN_ORIGINAL, Action.PIN_NEEDS)
    return replace(seen, build=build.but(status=status), has_just_pinned=has_pinned)


def _pin_needs(store: Store, build: WheelBuild, graph: Mapping[str, WheelBuild], index: WheelIndex) -> WheelBuildStatus:
    """Copy the needed builds' sets, which hold those of their own needs, to this run's folder."""
    parts, pinned = [], []
    for need in build.spec.needs:
        status = graph[need.build].status
        part = read_whole_set(store, status.wheel_set) if status.wheel_set else None
        if part is None:
            cause = f"It needs WheelBuild {need.build}, whose wheels are no longer in the bucket"
            raise Failure(Reason.NEED_EXPIRED, cause)
        part = part.with_imports({wheel.filename for wheel in status.wheels if wheel.origin is Origin.IMPORTED})
        parts.append(part if need.promote else part.but(withheld=part.filenames))
        pinned.append(
            needs.refreshed(PinnedNeed(build=need.build, run=part.id, tests=Standing.PENDING), graph[need.build])
        )
    merged = merge(parts)
    if refusal := clash(merged):
        raise InvalidSpec(f"Among the wheels of spec.needs: {refusal.cause}")
    folder = index.spec.run_folder(build.status.started_run[0])
    copies = tuple(take(store, index.spec.staging.prefix, stored, folder) for stored in merged.wheels)
    return build.status.but(
        needs=pinned,
        needed=write_set(store, folder, "needs", merged.but(wheels=copies)),
        made_from=sources.of_needs(build, (graph[need.build] for need in build.spec.needs)),
    )


def _stage(
    store: Store, status: WheelBuildStatus, family: Family, index: WheelIndex, now: datetime
) -> WheelBuildStatus:
    assert status.wheel_set, "only a collected set is staged"
    wheel_set = read_set(store, status.wheel_set)
    location = Location.laid_out(index.spec.layout, index.spec.staging.prefix, index.spec.folder_for(family.name))
    ensure_mirrored(store, location, index.status.mirrored, now)
    stage(store, location, wheel_set, now)
    return status.but(staging_url=index.spec.staging.index_url(location.folder))


def _lister(build: WheelBuild, reader: Reader) -> ListBuilds:
    """Let a thread list a namespace's builds. A list made before it reads a claim could lack the winner."""
    loop = asyncio.get_running_loop()

    async def scan() -> list[WheelBuild]:
        return [each async for each in reader.scan(WheelBuild, build.metadata.namespace)]

    return lambda: asyncio.run_coroutine_threadsafe(scan(), loop).result()
