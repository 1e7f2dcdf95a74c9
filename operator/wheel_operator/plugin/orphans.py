"""Change the Promotion of a released set, creating it again if it was deleted.

So a set that has lost its Promotion is yanked, held and promoted in the one way that there is, under the same roles.
"""

import asyncio

from wheel_operator.api.meta import BUILD_LABEL, PROMOTION, ObjectMeta
from wheel_operator.api.names import label_value, move_name
from wheel_operator.api.promotion import PromotedWheel, Promotion, PromotionPhase, PromotionSpec, PromotionStatus
from wheel_operator.api.schema import Json
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.found_sets import Catalogued
from wheel_operator.views.snapshot import ref

_ANSWER_SECONDS = 20
_POLL_SECONDS = 0.2


def stand_in(release: Catalogued) -> Promotion:
    """Return the Promotion that a release would have. It has no UID."""
    url, summary, record = release
    # A build takes the Promotion that has its run's name for its own.
    name = move_name(summary.run, summary.index) if summary.moved else summary.run
    return Promotion(
        metadata=ObjectMeta(name=name, namespace=summary.namespace, labels={BUILD_LABEL: label_value(summary.build)}),
        spec=PromotionSpec(
            build=summary.build,
            run=summary.run,
            index=summary.index,
            amdgpu_family=summary.family,
            gpu_targets=() if summary.family else summary.targets,
            wheels=tuple(PromotedWheel(filename=name, sha256=sha256) for name, sha256 in record.files.items()),
        ),
        status=PromotionStatus(
            phase=PromotionPhase.PROMOTED if summary.yanked is None else PromotionPhase.YANKED,
            release_url=summary.index_url(url),
        ),
    )


async def save(cluster: Cluster, promotion: Promotion, changes: Json) -> None:
    """Change a Promotion's spec. A stand-in is created with the changes, so whoever may not make them leaves none."""
    if promotion.metadata.uid:
        if changes:
            await cluster.kube.merge(promotion.key, {"spec": changes})
    else:
        await _create(cluster, promotion, changes)


async def _create(cluster: Cluster, promotion: Promotion, changes: Json) -> None:
    metadata = promotion.metadata.model_dump(include={"name", "namespace", "labels"})
    if not await cluster.kube.create(PROMOTION, {"metadata": metadata, "spec": promotion.spec.to_json() | changes}):
        raise Problem(f"{ref(promotion)} is to be created again, and one of that name exists. Look at it, and retry.")
    terminal.note(f"{ref(promotion)} had been deleted, and was created again.")
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            await _confirm(cluster, promotion)
    except TimeoutError:
        terminal.note(f"warning: the operator has not answered yet. Follow it: kubectl wheel watch {ref(promotion)}")


async def _confirm(cluster: Cluster, promotion: Promotion) -> None:
    """Raise unless the operator finds the set. It looks only where the index releases now."""
    while (found := await cluster.get(Promotion, promotion.metadata.namespace, promotion.metadata.name)) is not None:
        if found.status.release_url:
            return
        if found.is_observed and not found.status.cleared:
            raise Problem(
                f"The operator does not find the set of {ref(found)} in WheelIndex {found.spec.index}. That index must "
                f"be Ready, and release to {promotion.status.release_url} until it has. Nothing is changed before."
            )
        await asyncio.sleep(_POLL_SECONDS)
    raise Problem(f"{ref(promotion)} was deleted again at once. Does a GitOps tool prune it?")
