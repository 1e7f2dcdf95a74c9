"""Search the cluster and the catalogues for the sets that have a version, a file or a digest."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from wheel_operator.api.meta import WHEEL_BUILD
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.core.wheels.references import ByDigest, Reference
from wheel_operator.index.catalogue import paths
from wheel_operator.plugin import catalogues
from wheel_operator.plugin.catalogues import PublicCatalogue
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.found_sets import Catalogued, FoundSet, gathered

MAX_MATCHES = 500


@dataclass(frozen=True)
class ByRun:
    run: str


@dataclass(frozen=True)
class Searched:
    sets: list[FoundSet]
    problems: list[Problem]
    """Why some catalogues could not be searched."""
    knows_indexes: bool


async def search(cluster: Cluster, wanted: Reference | ByRun) -> Searched:
    """Find sets. The resources are searched too, since they have what is not released, and need no index to be up."""
    promotions, urls = [], set()
    async for body in catalogues.promotions(cluster):
        urls.add(catalogues.released_at(body))
        identity = body.get("status", {}).get("moved") or body["spec"]
        if _describes(identity, wanted):
            promotions.append(cluster.parse(Promotion, body))
    unreleased = f"status.phase!={BuildPhase.PROMOTED}"
    builds = [
        cluster.parse(WheelBuild, body)
        async for body in cluster.bodies(WHEEL_BUILD, cluster.namespace, fieldSelector=unreleased)
        if _describes(body.get("status", {}), wanted)
    ]
    places = await catalogues.places(cluster, filter(None, urls))
    found, problems = await catalogues.from_each(each.explained(_look_up(each, wanted)) for each in places.catalogues())
    releases = [release for each in found for release in each]
    return Searched(gathered(builds, promotions, releases), problems, places.is_complete)


async def elsewhere(cluster: Cluster, reached: Mapping[str, Collection[str]]) -> tuple[list[Catalogued], list[Problem]]:
    """Find the namespace's sets, given by run, in other indexes than those that each is known to have `reached`."""
    places = await catalogues.places(cluster)
    wanted = {
        (url, run)
        for run, known in reached.items()
        for index, url in places.urls
        if index in places.linked and index not in known and not places.linked.isdisjoint(known)
    }
    opened = {url: PublicCatalogue(url) for url, _ in wanted}

    async def look(url: str) -> list[Catalogued]:
        return [each for at, run in sorted(wanted) if at == url for each in await _look_up(opened[url], ByRun(run))]

    found, problems = await catalogues.from_each(each.explained(look(url)) for url, each in opened.items())
    own = (each for one in found for each in one if each.summary.namespace == cluster.namespace)
    return [each for each in own if each.summary.index not in reached[each.summary.run]], problems


def _describes(fields: Json, wanted: Reference | ByRun) -> bool:
    """Say whether the `run` and `wheels` of a Promotion's spec, or of a build's status, are those of a wanted set."""
    wheels = [each for each in fields.get("wheels", ()) if not each.get("withheld")]
    if isinstance(wanted, ByRun):
        return bool(wheels) and fields.get("run") == wanted.run
    return any(wanted.matches(each["filename"], each["sha256"]) for each in wheels)


async def _look_up(catalogue: PublicCatalogue, wanted: Reference | ByRun) -> list[Catalogued]:
    ids = sorted(set(await _release_ids(catalogue, wanted)))
    if len(ids) > MAX_MATCHES:
        raise Problem(
            f"{len(ids):,} releases at {catalogue.url} match, and the limit is {MAX_MATCHES}. "
            "Give the version with its part after +, or a file that fewer sets share."
        )
    records = await asyncio.gather(*map(catalogue.record, ids))
    return [Catalogued(catalogue.url, each.summary, each) for each in records if each and each.summary]


async def _release_ids(catalogue: PublicCatalogue, wanted: Reference | ByRun) -> Sequence[str]:
    if isinstance(wanted, ByRun):
        folders = {folder for section in await catalogue.sections() for folder in section.folders}
        return [paths.release_id(folder, wanted.run) for folder in folders]
    if isinstance(wanted, ByDigest):
        by_digest = await catalogue.lookup(paths.by_digest(wanted.start))
        return [each for sha256, ids in by_digest.items() if wanted.matches("", sha256) for each in ids]
    by_name = await catalogue.lookup(paths.by_version(wanted.project, str(wanted.version)))
    return [each for filename, ids in by_name.items() if wanted.matches(filename, "") for each in ids]
