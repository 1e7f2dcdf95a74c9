"""Do a pipeline's work in the bucket."""

import asyncio
from dataclasses import replace

from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.wheelpipeline.decide import Observed, ReadAnswers
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import Answers


async def act(action: ReadAnswers, seen: Observed, context: Context) -> Observed:
    assert seen.index, "a run is resolved only with an index"
    manifest = await asyncio.to_thread(read_manifest, await context.open_store(seen.index), action.manifest)
    return replace(seen, answers={**seen.answers, action.run: manifest.answers or Answers()})
