"""Do an index's work in the bucket. Only a failed check of the bucket ends the pass."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.status import Pinned, Status
from wheel_operator.api.wheelindex import Layout, WheelIndex, WheelIndexSpec
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context, Controller
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.wheelindex import duties
from wheel_operator.controllers.wheelindex.actions import (
    Action,
    ApplyAdoption,
    CheckBucket,
    CheckServing,
    Duty,
    ListMirror,
    Observed,
    PlanAdoption,
    Prune,
    Start,
    UpdateCatalogue,
)
from wheel_operator.controllers.wheelindex.observe import observe
from wheel_operator.controllers.wheelindex.retention import prune
from wheel_operator.controllers.wheelindex.stopping import stopping_at_exit
from wheel_operator.core.families import find_family
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.errors import warnings_note
from wheel_operator.core.wheels.projects import matches
from wheel_operator.index import runs
from wheel_operator.index.adoption import adopt
from wheel_operator.index.catalogue import writer as catalogue
from wheel_operator.index.errors import LayoutMismatch
from wheel_operator.index.model import Location, PlannedAdoption
from wheel_operator.index.pages.probe import check_bucket, check_public_url
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.mirror import ensure_mirrored, follow_upstream
from wheel_operator.index.records import versioned


async def act(action: Action, seen: Observed, context: Context) -> Observed:
    store, spec = await context.open_store(seen.index), seen.index.spec
    match action:
        case CheckBucket():
            for channel in (spec.staging, spec.release):
                await asyncio.to_thread(check_bucket, store, channel.prefix)
            return replace(seen, is_bucket_checked=True)
        case Start(duty):
            assert context.background, "the runtime gives every pass one"
            context.background.start(seen.index.key, duty, duties.purpose(duty, seen.index), _do(duty, seen, context))
            return replace(seen, running=seen.running | {duty})
        case CheckServing():
            return replace(seen, served=await caught(asyncio.to_thread(_check_serving, store, spec)))
        case Prune():
            pruned = await caught(prune(seen.index, store, context))
            outcome, expired = (pruned, []) if isinstance(pruned, Outcome) else pruned
            return replace(seen, pruned=outcome, expired=expired)
        case UpdateCatalogue():
            return replace(seen, catalogued=await caught(asyncio.to_thread(_update_catalogue, store, spec)))
        case PlanAdoption(folder):
            planning = asyncio.to_thread(_plan_adoption, store, spec, folder, context.settings.gpu)
            return replace(seen, planned=await caught(planning))
        case ApplyAdoption(location, folder, findings):
            return replace(
                seen, adopted=await caught(asyncio.to_thread(adopt.apply, store, location, folder, findings))
            )
        case ListMirror(manifest):
            return replace(seen, mirrored=await caught(_mirror(seen.index, manifest, store, context)))


async def _do(duty: Duty, seen: Observed, context: Context) -> Decision[Status]:
    controller = Controller[WheelIndex, Observed, Action](WheelIndex, observe, partial(duties.decide, duty), act)
    with stopping_at_exit(context) as stoppable:
        return await controller.carry_on(seen, stoppable)


def _check_serving(store: Store, spec: WheelIndexSpec) -> Outcome:
    channels = (spec.release, spec.staging)
    repaired = [page for channel in channels for page in repair(store, channel.prefix, spec.projects)]
    for channel in channels:
        if problem := check_public_url(store, channel.prefix, channel.probe_url or channel.url):
            return problem
    note = f"; pages that had been overwritten or deleted were restored: {', '.join(repaired[:10])}" if repaired else ""
    return Outcome(Reason.UP_TO_DATE, f"The public URLs serve what was written{note}")


def _update_catalogue(store: Store, spec: WheelIndexSpec) -> Outcome:
    for location in versioned.locations(store, spec.release.prefix):
        catalogue.catch_up(store, location)
    return Outcome(Reason.UP_TO_DATE, "The catalogue has every released set")


def _plan_adoption(store: Store, spec: WheelIndexSpec, folder: str, gpu: GpuSettings) -> list[PlannedAdoption]:
    """Plan a batch for the first location that has unread files. The list is empty if none has."""
    locations = [Location.laid_out(spec.layout, spec.release.prefix)]
    if spec.layout is Layout.PER_FAMILY:
        found = adopt.find_locations(store, spec.release.prefix)
        locations += [each for each in found if each.folder and find_family(each.folder, gpu.families)]
    mismatches = []
    for location in locations:
        try:
            if planned := adopt.plan(store, location, spec.projects, folder):
                return [planned]
        except LayoutMismatch as mismatch:
            mismatches.append(mismatch)
    if mismatches:
        raise mismatches[0]
    return []


async def _mirror(index: WheelIndex, manifest: Pinned, store: Store, context: Context) -> tuple[Outcome, Pinned]:
    """List the mirror's wheels, except those of projects that another index publishes here. Return them too."""
    theirs = [
        pattern
        async for other in context.reader.scan(WheelIndex)
        if other.metadata.name != index.metadata.name and _prefixes(other) & _prefixes(index)
        for pattern in other.spec.projects
        if pattern != "*"
    ]
    return await asyncio.to_thread(_list_mirrored, store, index.spec, manifest, theirs, context.now)


def _prefixes(index: WheelIndex) -> set[tuple[str, str]]:
    return {(index.spec.bucket, channel.prefix) for channel in (index.spec.release, index.spec.staging)}


def _list_mirrored(
    store: Store, spec: WheelIndexSpec, pinned: Pinned, theirs: Sequence[str], now: datetime
) -> tuple[Outcome, Pinned]:
    manifest, note = runs.read_manifest(store, pinned), ""
    if left_out := sorted({each.wheel.name for each in manifest.wheels if matches(theirs, each.wheel.name)}):
        manifest = manifest.but(wheels=[each for each in manifest.wheels if each.wheel.name not in left_out])
        pinned = runs.write(store, pinned.key.rpartition("/")[0], "manifest", manifest.encode())
        note = f". Left to the index that publishes them here: {', '.join(left_out[:10])}"
    for channel in (spec.release, spec.staging):
        for found in versioned.locations(store, channel.prefix):
            location = Location.laid_out(spec.layout, found.prefix, found.folder)
            # A folder that holds none of the index's projects yet gets the copies with its first set.
            if any(matches(spec.projects, project) for project in versioned.projects(store, location)):
                ensure_mirrored(store, location, pinned, now)
                follow_upstream(store, location, [each.wheel for each in manifest.wheels], manifest.yanked)
    cause = f"Wheels mirrored: {len(manifest.wheels)}{note}{warnings_note(manifest.warnings)}"
    return Outcome(Reason.UP_TO_DATE, cause), pinned
