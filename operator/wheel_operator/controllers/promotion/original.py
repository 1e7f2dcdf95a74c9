"""Look up what the gate and the provenance of a relabelled set need to know of its original."""

import asyncio

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.promotion.actions import LookUp
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.index.model import Location
from wheel_operator.index.publish.evidence import read_evidence
from wheel_operator.index.records import versioned
from wheel_operator.index.runs import read_manifest
from wheel_operator.policy import moves
from wheel_operator.policy.relabel import OriginalSet, stay_of, yank_of


async def look_up_original(request: LookUp, index: WheelIndex, context: Context) -> OriginalSet:
    """Ask the original's Promotion, whose changes then bring a pass, and its bucket, which outlives the Promotion."""
    build, now = request.candidate.build, context.now
    relabel, original = build.spec.relabel, build.status.original
    assert relabel and original, "the check applies to no other build"  # noqa: PT018
    yank = yank_of(await context.reader.get(Promotion, build.metadata.namespace, relabel.promotion))
    if (source := await context.reader.get(WheelIndex, "", original.index)) is None:
        raise Failure(Reason.INDEX_NOT_FOUND, f"There is no WheelIndex named {original.index}, which has the original")
    store, location = await context.open_store(source), Location(original.prefix, original.folder)
    record = (await asyncio.to_thread(versioned.open_set, store, location, original.run)).value
    if yank is None and record.state.yanked:
        yank = record.state.yank_reason
    stay = stay_of(original, index, max(filter(None, (original.released_at, record.restored))), now)
    if (recorded := await asyncio.to_thread(read_evidence, store, location, original.run)) is None:
        return OriginalSet(yank, stay)
    judged = moves.candidate_for(build, recorded, index.spec.policy, context.settings.gpu, now, awaited=())
    return OriginalSet(yank, stay, judged, recorded.waived_for_needs)


def read_rewrites(store: Store, build: WheelBuild) -> list[Rewrite]:
    """Read how each file differs from its original. A build that relabels nothing has none."""
    manifests = (read_manifest(store, pod.relabelled) for pod in build.status.pods if pod.relabelled)
    return [rewrite for manifest in manifests for rewrite in manifest.rewrites]
