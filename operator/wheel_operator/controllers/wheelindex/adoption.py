"""Give the files that our projects already had in the release index their hashes and metadata."""

import asyncio

from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import Adoption, Layout
from wheel_operator.controllers.state import State, ready, working
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index import adopt
from wheel_operator.index.model import Location
from wheel_operator.jobs.containers import bucket_access
from wheel_operator.jobs.protocol import AdoptPlan
from wheel_operator.rocm.families import find_family
from wheel_operator.wheels.errors import warnings_note


async def start(upkeep: Upkeep, problems: tuple[str, ...] = (), warnings: tuple[str, ...] = ()) -> State:
    spec, chore = upkeep.index.spec, upkeep.new_chore("adopt")
    locations = [Location(spec.release.prefix)]
    if spec.layout is Layout.PER_FAMILY:
        found = await asyncio.to_thread(adopt.find_locations, upkeep.store, spec.release.prefix)
        added = upkeep.context.settings.gpu.families
        locations += [each for each in found if each.folder and find_family(each.folder, added)]
    for location in locations:
        if planned := await asyncio.to_thread(adopt.plan, upkeep.store, location, spec.projects, upkeep.folder(chore)):
            adoption = Adoption(chore=chore, folder=location.folder, plan=planned.sha256)
            upkeep.status = upkeep.status.but(adoption=adoption)
            return working(
                Reason.RUNNING, f"{planned.files + planned.remaining} files in {location.path} are to be read"
            )
    note = f". Some stay without metadata: {problems[0].removesuffix('.')}" if problems else ""
    return ready(
        Reason.UP_TO_DATE, f"Every released file of the index's projects has its hash{note}{warnings_note(warnings)}"
    )


async def follow(upkeep: Upkeep) -> State | None:
    spec, adoption = upkeep.index.spec, upkeep.status.adoption
    if adoption is None:
        return None
    folder = upkeep.folder(adoption.chore)
    plan = AdoptPlan(bucket=bucket_access(spec), folder=folder, sha256=adoption.plan)
    found = await upkeep.follow(adoption.chore, "adopt", plan)
    if isinstance(found, State) and not found.is_stalled:
        return found
    # Whatever fails from here on, the next upkeep plans afresh.
    upkeep.status = upkeep.status.but(adoption=None)
    if isinstance(found, State):
        return found
    location = Location(spec.release.prefix, adoption.folder)
    adopted = await asyncio.to_thread(adopt.apply, upkeep.store, location, folder, found.findings)
    if not adopted.filenames:
        return working(
            Reason.QUEUED, f"The files in {location.path} changed while they were read; the next upkeep tries again"
        )
    return await start(upkeep, adopted.problems, adopted.warnings)
