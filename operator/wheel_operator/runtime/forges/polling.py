"""Poll one pipeline's repository, and bring a pass only when there is something new."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from wheel_operator.api.status import Condition
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.core.forge import MAX_PULL_REQUESTS, Poll, Watch
from wheel_operator.core.outcome import Outcome, TryAgain
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted

SHORTEST_PAUSE_SECONDS = 1
_RETRY_SECONDS = 60


class Poller:
    def __init__(self, watch: Watch, ask: Callable[[], Awaitable[Poll]], wake: Callable[[], None]) -> None:
        self._watch, self._ask, self._wake = watch, ask, wake
        self._prompted = asyncio.Event()
        self._shown: Condition | None = None
        self._news: Outcome | None = None
        self._given: Outcome | None = None
        self.poll: Poll | None = None
        self.task = asyncio.create_task(self._run())

    def prompt(self) -> None:
        self._prompted.set()

    def news(self, shown: Condition | None) -> Outcome | None:
        """Return how the last poll ended, unless a pass has recorded that. `shown` is what status says now."""
        self._shown, self._given = shown, self._news
        return self._news

    def on_status_written(self) -> None:
        if self._news is self._given:
            self._news = None

    async def _run(self) -> None:
        while True:
            self._prompted.clear()
            pause = self._watch.interval.total_seconds()
            if not await self._poll_once():
                pause = min(pause, _RETRY_SECONDS)
            await asyncio.sleep(SHORTEST_PAUSE_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._prompted.wait(), pause - SHORTEST_PAUSE_SECONDS)

    async def _poll_once(self) -> bool:
        try:
            found = await caught(self._ask())
        except TryAgain:
            return False
        poll, outcome = (self.poll, found) if isinstance(found, Outcome) else (found, _outcome(found, self._watch))
        is_new = poll != self.poll or self._shown is None or self._shown.message != outcome.message
        self.poll, self._news = poll, outcome
        if is_new:
            self._wake()
        return poll is found


def _outcome(poll: Poll, watch: Watch) -> Outcome:
    if missing := [branch for branch in watch.branches if branch not in poll.heads]:
        return Outcome(Reason.BRANCH_NOT_FOUND, f"The repository has no branch {', '.join(map(quoted, missing[:4]))}")
    if not poll.is_complete:
        return Outcome(Reason.TOO_MANY_PULL_REQUESTS, f"Only the newest {MAX_PULL_REQUESTS} pull requests are seen")
    return Outcome(Reason.UP_TO_DATE, "The forge answers")
