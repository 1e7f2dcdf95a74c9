"""Find the released set that a build relabels, and put it where the build's pod can read it."""

import asyncio
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.relabel import MAX_PROJECTS_NAMED, Original
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import Origin, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.core.outcome import Failure, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index import layout
from wheel_operator.index.manifest import MANIFEST_LIMIT
from wheel_operator.index.model import Location
from wheel_operator.index.publish.restore import find_as_released
from wheel_operator.index.publish.transfer import copy_on_server, write_links
from wheel_operator.index.publish.yank import read_set_state
from wheel_operator.index.runs import write_set
from wheel_operator.policy import relabel


@dataclass(frozen=True)
class _Released:
    files: WheelSet
    statement_sha256: str


async def pin_original(
    build: WheelBuild, index: WheelIndex, promotion: Promotion, source: WheelIndex, context: Context
) -> WheelBuildStatus | Outcome:
    """Return the build's status with its original pinned, or why the set cannot be relabelled."""
    original, cleared = relabel.original_of(build, promotion, source), promotion.status.cleared
    assert isinstance(original, WheelBuild) and cleared, "it is pinned only once it may be"  # noqa: PT018
    place = cleared.destination
    assert place, "a Promotion that records its build records its destination"
    location, theirs = Location(place.prefix, cleared.folder), await context.open_destination(source, place)
    released = await asyncio.to_thread(_read_released, theirs, location, promotion, original)
    if isinstance(released, Outcome):
        return released
    try:
        if refusal := relabel.objection(build.spec, original, released.files):
            return refusal
    except Failure as failure:
        return failure.outcome

    ours, folder = await context.open_store(index), index.spec.run_folder(build.status.started_run[0])
    files, are_links = await asyncio.to_thread(_hand_over, theirs, released.files, ours, folder)
    spec, run = original.spec, released.files.id
    record = Original(
        run=run,
        index=source.metadata.name,
        prefix=location.prefix,
        folder=location.folder,
        released_at=cleared.at,
        provenance_url=place.url + layout.statement_key(location, run).removeprefix(location.prefix),
        provenance_sha256=released.statement_sha256,
        files=files,
        signed_at=context.now if are_links else None,
        withheld=_shortest(each.name for each in original.status.wheels if each.withheld),
        needed=_shortest(each.name for each in original.shipping if each.origin is Origin.NEEDED),
        python_version=spec.python_version,
        amdgpu_family=spec.amdgpu_family,
        gpu_targets=spec.gpu_targets,
        sources=spec.sources,
        rocm=spec.rocm,
    )
    return relabel.pinned(build, original, record)


def _shortest(projects: Iterable[str]) -> tuple[str, ...]:
    """Choose the projects for status. A set's main project is the one with the shortest name."""
    return tuple(sorted(set(projects), key=lambda name: (len(name), name))[:MAX_PROJECTS_NAMED])


def _hand_over(source: Store, files: WheelSet, store: Store, folder: str) -> tuple[Pinned, bool]:
    """Return a list of the files that a pod can use, and whether it has links in place of copies."""
    copies = copy_on_server(source, files.wheels, store, f"{folder}/original")
    if copies is None:
        return write_links(source, files.wheels, store, folder), True
    return write_set(store, folder, "original", files.but(wheels=tuple(copies))), False


def _read_released(store: Store, location: Location, promotion: Promotion, original: WheelBuild) -> _Released | Outcome:
    """Find the set in its release index. The bucket decides: a Promotion may lag behind a yank or an expiry."""
    (run, created), name, index = original.status.started_run, promotion.metadata.name, promotion.spec.index
    state = read_set_state(store, location, run)
    if state.expired:
        return Outcome(Reason.SET_EXPIRED, f"The set of Promotion {name} has expired from WheelIndex {index}")
    if state.yanked:
        return relabel.yanked(name, state.yank_reason)
    found = {
        each.stored.wheel.filename: each.stored for each in find_as_released(store, location, run, original.shipping)
    }
    if missing := [each.filename for each in original.shipping if each.filename not in found]:
        return relabel.lost(missing[0], index)
    statement = store.get(layout.statement_key(location, run), limit=MANIFEST_LIMIT)
    if statement is None:
        return relabel.lost(f"The provenance of run {run}", index)
    files = WheelSet(id=run, created=created, wheels=tuple(found.values()))
    return _Released(files, hashlib.sha256(statement.body).hexdigest())
