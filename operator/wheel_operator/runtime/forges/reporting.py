"""Write one pipeline's statuses to its forge, during the turns that its status gives this operator."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime, timedelta

from wheel_operator.api.forge import CommitState, CommitStatus, Delivery, ForgeStatus, Writer
from wheel_operator.clients.forge.repository import StatusRefused
from wheel_operator.clients.forge.session import RateLimited
from wheel_operator.controllers.framework.failures import describe
from wheel_operator.controllers.framework.forges import WRITING_MARGIN, Report
from wheel_operator.core.outcome import Outcome, TryAgain
from wheel_operator.core.reasons import Reason

# So that an outcome which comes up meanwhile does not wait behind a flood of others.
MAX_WRITES_PER_TURN = 10
_FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=1), timedelta(minutes=1)

Write = Callable[[CommitStatus], Awaitable[None]]


class Reporter:
    def __init__(self, operator: str, wake: Callable[[], None]) -> None:
        self._operator, self._wake = operator, wake
        self._turn: Writer | None = None
        self._task: asyncio.Task[Report] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._pause, self._not_before = _FIRST_PAUSE, datetime.now(UTC)

    def look(self, status: ForgeStatus, write: Write) -> tuple[Report | None, bool]:
        """Start the turn that status gives us. Return its report if it has ended, and whether we may take another."""
        now, writer = datetime.now(UTC), status.writer
        if writer != self._turn:
            self.cancel()
            self._turn = writer
            if writer and writer.operator == self._operator:
                due = [each for each in status.statuses if each.delivery is Delivery.DUE]
                self._task = asyncio.create_task(self._write(due, write, writer.until - WRITING_MARGIN - now))
                self._task.add_done_callback(lambda task: task.cancelled() or self._wake())
        self._wake_after(now, self._not_before, *([writer.until] if writer else []))
        return self._task.result() if self._task and self._task.done() else None, now >= self._not_before

    def retry_now(self) -> None:
        self._pause, self._not_before = _FIRST_PAUSE, datetime.now(UTC)

    def cancel(self) -> None:
        for pending in (self._task, self._timer):
            if pending:
                pending.cancel()
        self._task = self._timer = None

    def _wake_after(self, now: datetime, *times: datetime) -> None:
        if self._timer:
            self._timer.cancel()
        if ahead := [(each - now).total_seconds() for each in times if each > now]:
            self._timer = asyncio.get_running_loop().call_later(min(ahead), self._wake)

    async def _write(self, due: Sequence[CommitStatus], write: Write, time_left: timedelta) -> Report:
        deliveries: dict[CommitStatus, Delivery] = {}
        problem = None
        if time_left <= timedelta():
            return Report()
        outcomes_first = sorted(due, key=lambda each: (each.run is None, each.state is CommitState.PENDING))
        try:
            async with asyncio.timeout(time_left.total_seconds()):
                for status in outcomes_first[:MAX_WRITES_PER_TURN]:
                    try:
                        await write(status)
                        deliveries[status] = Delivery.WRITTEN
                    except StatusRefused as refusal:
                        deliveries[status], problem = Delivery.REFUSED, refusal.outcome
        except Exception as error:
            return Report(deliveries, self._failed(error))
        self.retry_now()
        return Report(deliveries, problem)

    def _failed(self, error: Exception) -> Outcome | None:
        self._not_before = error.until if isinstance(error, RateLimited) else datetime.now(UTC) + self._pause
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        if isinstance(error, TimeoutError):
            return Outcome(Reason.FORGE_UNAVAILABLE, "The forge did not take the statuses in time")
        return None if isinstance(error, TryAgain) else describe(error)
