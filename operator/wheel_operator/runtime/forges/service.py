"""The controllers' `Forges`: a poller and a reporter for each pipeline that names a forge."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from wheel_operator.api.forge import POLL_ANNOTATION, POLLED, CommitStatus, Forge, ForgeStatus
from wheel_operator.api.meta import MANAGER, Key
from wheel_operator.api.names import shorten
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.clients.kube import Kube
from wheel_operator.controllers.framework.forges import ForgeNews
from wheel_operator.core.forge import Poll, Watch
from wheel_operator.runtime.forges.access import Access
from wheel_operator.runtime.forges.polling import Poller
from wheel_operator.runtime.forges.reporting import Reporter
from wheel_operator.runtime.telemetry import Metrics

# For each forge, so that one that hangs holds up no other. It also bounds the memory that answers take.
MAX_POLLS_AT_ONCE = 4
_MAX_CONTEXT = 255
# Without triggers a poll only shows whether the forge would answer.
_CHECK = Watch(interval=timedelta(minutes=10))


@dataclass
class _Pipeline:
    purpose: object
    prompt: str | None
    poller: Poller
    reporter: Reporter


class ForgeService:
    def __init__(
        self,
        kube: Kube,
        settings: Settings,
        metrics: Metrics,
        wake: Callable[[Key], None],
        until_leading: Callable[[], Awaitable[object]],
    ) -> None:
        self._access, self._page, self._metrics = Access(kube, settings, metrics), settings.status_page_url, metrics
        self._wake, self._until_leading = wake, until_leading
        self._operator = secrets.token_hex(6)
        self._pipelines: dict[Key, _Pipeline] = {}
        self._slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(MAX_POLLS_AT_ONCE))

    def look(self, pipeline: WheelPipeline, watch: Watch | None) -> ForgeNews:
        key, forge = pipeline.key, pipeline.spec.forge
        if forge is None:
            self.forget(key)
            return ForgeNews()
        state = self._state(pipeline, forge, watch or _CHECK)
        write = partial(self._write, key, forge)
        report, may_write = state.reporter.look(pipeline.status.forge or ForgeStatus(), write)
        polled = state.poller.news(pipeline.status.condition(POLLED))
        return ForgeNews(state.poller.poll if watch else None, polled, report, self._operator if may_write else None)

    def on_status_written(self, key: Key) -> None:
        if state := self._pipelines.get(key):
            state.poller.on_status_written()

    def forget(self, key: Key) -> None:
        if state := self._pipelines.pop(key, None):
            state.poller.task.cancel()
            state.reporter.cancel()
            self._access.forget(key)

    async def supervise(self) -> None:
        """Wait to be cancelled, and then stop all work."""
        try:
            await asyncio.Event().wait()
        finally:
            for key in list(self._pipelines):
                self.forget(key)

    def _state(self, pipeline: WheelPipeline, forge: Forge, watch: Watch) -> _Pipeline:
        key, wake = pipeline.key, partial(self._wake, pipeline.key)
        purpose = pipeline.metadata.uid, pipeline.metadata.generation, watch
        prompt = pipeline.metadata.annotations.get(POLL_ANNOTATION)
        state = self._pipelines.get(key)
        if state and state.prompt != prompt:
            state.prompt = prompt
            state.poller.prompt()
            state.reporter.retry_now()
        if state is None or state.purpose != purpose:
            if state:
                state.poller.task.cancel()
            poller = Poller(watch, partial(self._poll, key, forge, watch), wake)
            reporter = state.reporter if state else Reporter(self._operator, wake)
            state = self._pipelines[key] = _Pipeline(purpose, prompt, poller, reporter)
        return state

    async def _poll(self, key: Key, forge: Forge, watch: Watch) -> Poll:
        await self._until_leading()
        repository = await self._access.open(key, forge)
        async with self._slots[forge.name]:
            return await repository.poll(watch)

    async def _write(self, key: Key, forge: Forge, status: CommitStatus) -> None:
        # No field sets the name, or a builder could pass off a status as that of a check which merging requires.
        context = shorten(f"{MANAGER}/{key.namespace}/{key.name}", _MAX_CONTEXT)
        link = f"{self._page}/runs/{key.namespace}/{key.name}/{status.run}" if self._page and status.run else ""
        repository = await self._access.open(key, forge)
        if await repository.set_status(status, context, link):
            self._metrics.commit_statuses.labels(forge.name, status.state).inc()
