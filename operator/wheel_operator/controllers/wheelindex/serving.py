"""Restore pages that someone overwrote, and check that the public URLs serve them."""

import asyncio

from wheel_operator.api.reasons import BY_WORD, Reason
from wheel_operator.controllers.state import Outlook, State, ready
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index.probe import check_public_url
from wheel_operator.index.repair import repair


async def check(upkeep: Upkeep) -> State:
    channels = (upkeep.index.spec.release, upkeep.index.spec.staging)
    repaired: list[str] = []
    for channel in channels:
        repaired += await asyncio.to_thread(repair, upkeep.store, channel.prefix, upkeep.index.spec.projects)
    for channel in channels:
        if problem := await asyncio.to_thread(check_public_url, upkeep.store, channel.prefix, channel.url):
            reason = BY_WORD[problem.reason]
            return State(Outlook.STALLED, reason.word, reason.explain(problem.cause))
    note = f"; pages that had been overwritten or deleted were restored: {', '.join(repaired[:10])}" if repaired else ""
    return ready(Reason.UP_TO_DATE, f"The public URLs serve what was written{note}")
