"""Look up what the gate and the provenance of a relabelled set need to know of its original."""

import asyncio

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.promotion.actions import LookUp
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.index.model import Location
from wheel_operator.index.publish.yank import read_set_state
from wheel_operator.index.runs import read_manifest
from wheel_operator.policy.relabel import OriginalYank, yank_of


async def look_up_yank(request: LookUp, _index: WheelIndex, context: Context) -> OriginalYank:
    """Ask the original's Promotion, whose changes then bring a pass, and its bucket, which outlives the Promotion."""
    build = request.candidate.build
    relabel, original = build.spec.relabel, build.status.original
    assert relabel and original, "the check applies to no other build"  # noqa: PT018
    reason = yank_of(await context.reader.get(Promotion, build.metadata.namespace, relabel.promotion))
    if reason is None and (index := await context.reader.get(WheelIndex, "", original.index)):
        store, location = await context.open_store(index), Location(original.prefix, original.folder)
        state = await asyncio.to_thread(read_set_state, store, location, original.run)
        reason = state.yank_reason if state.yanked else None
    return OriginalYank(reason)


def read_rewrites(store: Store, build: WheelBuild) -> list[Rewrite]:
    """Read how each file differs from its original. A build that relabels nothing has none."""
    manifests = (read_manifest(store, pod.relabelled) for pod in build.status.pods if pod.relabelled)
    return [rewrite for manifest in manifests for rewrite in manifest.rewrites]
