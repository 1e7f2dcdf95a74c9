"""Do a pipeline's work in the bucket, and look up what it rarely needs."""

import asyncio
from dataclasses import replace

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.wheelpipeline.decide import Observed
from wheel_operator.controllers.wheelpipeline.resolving import Action, FindYank
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import Answers


async def act(action: Action, seen: Observed, context: Context) -> Observed:
    if isinstance(action, FindYank):
        found = context.reader.scan(Promotion, seen.pipeline.metadata.namespace, {RUN_LABEL: action.run})
        # The spec counts too, since a run is often asked for straight after the yank.
        yanks = [each.spec.yanked or each.status.phase is PromotionPhase.YANKED async for each in found]
        return replace(seen, yanks={**seen.yanks, action.run: any(yanks)})
    assert seen.index, "a run is resolved only with an index"
    manifest = await asyncio.to_thread(read_manifest, await context.open_store(seen.index), action.manifest)
    return replace(seen, answers={**seen.answers, action.run: manifest.answers or Answers()})
