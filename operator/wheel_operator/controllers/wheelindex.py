"""The WheelIndex controller: find out whether the bucket can be trusted with an index."""

import asyncio
from datetime import timedelta

from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexStatus
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.state import ready, with_state
from wheel_operator.index.probe import check_bucket

_RECHECK = timedelta(minutes=5)


async def reconcile(index: WheelIndex, context: Context) -> Decision[WheelIndexStatus]:
    store = await context.open_store(index)
    for channel in (index.spec.staging, index.spec.release):
        await asyncio.to_thread(check_bucket, store, channel.prefix)
    state = ready(Reason.AVAILABLE, f"The bucket {index.spec.bucket} was reached and honours conditional writes")
    return Decision(with_state(index.status, state, index.metadata.generation, context.now), poll=_RECHECK)
