"""Find out whether the bucket can be trusted with an index, then do the upkeep that is due."""

import asyncio
from datetime import datetime, timedelta

from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexStatus
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.state import ready, with_state
from wheel_operator.controllers.wheelindex import adoption, mirror, retention, serving
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index.probe import check_bucket

_RECHECK = timedelta(minutes=5)
_WHILE_A_JOB_RUNS = timedelta(seconds=20)
_UPKEEP_INTERVAL = timedelta(hours=1)


async def reconcile(index: WheelIndex, context: Context) -> Decision[WheelIndexStatus]:
    store, spec = await context.open_store(index), index.spec
    for channel in (spec.staging, spec.release):
        await asyncio.to_thread(check_bucket, store, channel.prefix)
    state = ready(Reason.AVAILABLE, f"The bucket {spec.bucket} was reached and honours conditional writes")
    status = with_state(index.status, state, index.metadata.generation, context.now)
    if not (index.is_observed and index.status.holds("Ready")):
        # Builds wait for Ready, and upkeep can take minutes. It follows in the next pass.
        return Decision(status.but(last_upkeep=None))

    upkeep = Upkeep(index, store, context, status)
    is_due = _is_due(index, context.now)
    if is_due:
        upkeep.status = status.but(last_upkeep=context.now, observed_retry=index.retry)
        await upkeep.do("Served", serving.check)
        await upkeep.do("Pruned", retention.prune)
    await upkeep.do("Adopted", adoption.start if is_due and not status.adoption else adoption.follow)
    await upkeep.do("Mirrored", mirror.advance)
    busy = upkeep.status.adoption or (upkeep.status.mirror and upkeep.status.mirror.chore)
    return Decision(upkeep.status, after=upkeep.writes, poll=_WHILE_A_JOB_RUNS if busy else _RECHECK)


def _is_due(index: WheelIndex, now: datetime) -> bool:
    last = index.status.last_upkeep
    return last is None or now >= last + _UPKEEP_INTERVAL or index.awaits_retry
