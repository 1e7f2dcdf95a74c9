"""Looking up the facts that checks of the gate need."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.clients.simple_index import on_index
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.promotion.actions import LookUp
from wheel_operator.controllers.promotion.original import look_up_original
from wheel_operator.core.outcome import Failure
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.index import runs
from wheel_operator.index.model import Location
from wheel_operator.index.records.listed import released
from wheel_operator.policy import installability
from wheel_operator.policy.candidate import Fact
from wheel_operator.policy.installability import Listings
from wheel_operator.policy.relabel import OriginalSet


async def look_up(request: LookUp, index: WheelIndex, context: Context) -> Fact:
    return await _LOOKUPS[request.fact](request, index, context)


async def _look_up_listings(request: LookUp, index: WheelIndex, context: Context) -> Listings:
    return await asyncio.to_thread(_read_listings, await context.open_store(index), request, index)


def _read_listings(store: Store, request: LookUp, index: WheelIndex) -> Listings:
    """Look for a set's requirements in the release index, and for those that it lacks in the upstream indexes."""
    build, location = request.candidate.build, Location(index.spec.release.prefix, request.folder)
    assert build.status.wheel_set, "only a built set comes before the gate"
    wheels = request.wheels or [each.wheel for each in runs.read_set(store, build.status.wheel_set).shipping]
    target = installability.target_of(wheels, build.spec.python_version)
    # The mirror's wheels reach a new folder with its first set.
    mirrored = runs.read_manifest(store, index.status.mirrored).wheels if index.status.mirrored else ()
    listed: dict[str, list[IndexLink]] = {}
    for project in installability.unmet_projects(wheels, target, listed):
        keep = partial(installability.last_matches, wheels, target, project)
        listed[project] = released(store, location, project, keep)
        listed[project] += [
            IndexLink(each.wheel.filename, requires_python=each.wheel.requires_python) for each in mirrored
        ]
    relied_on, errors = installability.relied_on(wheels, target, listed), []
    for url in index.spec.policy.upstream_indexes:
        try:
            for project in installability.unmet_projects(wheels, target, listed):
                listed.setdefault(project, []).extend(on_index(url, project))
        except Failure as failure:
            errors.append(failure.outcome)
    return Listings(wheels, target, listed, relied_on, errors)


# How each fact that a check of the gate names in `fact` is looked up.
_LOOKUPS: Mapping[type[Fact], Callable[[LookUp, WheelIndex, Context], Awaitable[Fact]]] = {
    Listings: _look_up_listings,
    OriginalSet: look_up_original,
}
