"""`status` and `why` for a set that was found by a version, a file name or a digest."""

from collections.abc import Sequence
from datetime import datetime

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.plugin import release_screens, screens
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.views.found_sets import Catalogued, FoundSet
from wheel_operator.views.snapshot import Snapshot, Work, ref


async def read_set(cluster: Cluster, found: FoundSet) -> tuple[list[Work], Snapshot]:
    """Return what is left of a set in the cluster, its build first, and all that their states depend on."""
    subjects: list[Work] = [*filter(None, [found.build]), *found.promotions]
    around = [await cluster.around(each, is_live=False) for each in subjects]
    snapshot = Snapshot(each for part in around for each in part.resources.values())
    # A build that has been edited since has another run.
    builds = [each for each in snapshot.all(WheelBuild) if each.status.run == found.run]
    own = {each.status.promotion for each in builds}
    return [*builds, *(each for each in found.promotions if each.metadata.name not in own)], snapshot


def blocks(
    cluster: Cluster, found: FoundSet, subjects: Sequence[Work], snapshot: Snapshot, now: datetime
) -> list[list[str]]:
    return [
        *(release_screens.details(each, _promotion(cluster, found, each), now) for each in found.releases),
        *(
            screens.tree(each, snapshot, now)
            for each in subjects
            if isinstance(each, WheelBuild) or not (each.status.holds("Ready") and _is_shown(found, each))
        ),
    ]


def _is_shown(found: FoundSet, work: Work) -> bool:
    return any(each is work and found.release_of(each) for each in found.promotions)


def _promotion(cluster: Cluster, found: FoundSet, release: Catalogued) -> str:
    if own := [ref(each) for each in found.promotions if found.release_of(each) is release]:
        return ", ".join(own)
    if cluster.namespace not in ("", found.namespace):
        return f"in the namespace {found.namespace}, if it still exists"
    return "deleted" if release.summary.expired else "deleted; yank, hold and promote create it again"
