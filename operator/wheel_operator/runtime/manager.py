"""Run watches, lists and workers together. When one of them ends, the process does."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import monotonic

from wheel_operator.api.meta import EVENT, JOB, LEASE, POD, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.index.errors import StoreError
from wheel_operator.runtime.kube import Kube, Stale
from wheel_operator.runtime.lists import Lists
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.passes import CONTROLLERS, Interrupted, Passes
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.reader import CommonReads
from wheel_operator.runtime.router import Router
from wheel_operator.runtime.tracker import Tracker
from wheel_operator.runtime.watches import watch

log = logging.getLogger(__name__)

_LISTED = (*CONTROLLERS, JOB, POD)
_LONGEST_PASS = 3600
_DRAIN_SECONDS = 10


@dataclass(frozen=True)
class Pace:
    workers: int
    resync: float
    watch_timeout: float


class Manager:
    def __init__(self, kube: Kube, settings: Settings, metrics: Metrics, pace: Pace, *, has_heartbeat: bool) -> None:
        """A leader renews its Lease every few seconds, so watching that shows whether events still arrive."""
        self._namespaces, self._metrics, self._pace = settings.namespaces, metrics, pace
        self._watched = (*_LISTED, EVENT, *([LEASE] if has_heartbeat else []))
        tracker, common = Tracker(), CommonReads(kube)
        self._passes = Passes(kube, tracker, common, settings, metrics)
        # A queue per kind, so that slow copies to a release index hold up no test.
        self._queues: dict[Kind, WorkQueue[Key]] = {kind: WorkQueue() for kind in CONTROLLERS}
        self._router = Router(self._queues, tracker, metrics, common.indexes.forget)
        self._lists = Lists(kube, self._router, _LISTED, settings.namespaces)
        self._last_heartbeat: float | None = None
        self.is_watching = asyncio.Event()
        for kind, queue in self._queues.items():
            metrics.queue_depth.labels(kind.name).set_function(queue.__len__)

    async def run(self, stop: asyncio.Event) -> None:
        pace = self._pace
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(pace.workers * len(self._queues) + 2))
        self._last_heartbeat = monotonic() if LEASE in self._watched else None
        async with asyncio.TaskGroup() as group:
            # Before kopf, which at shutdown waits for the tasks that were started after it.
            tasks = [
                group.create_task(self._work(queue, stop, routine=number == 0))
                for queue in self._queues.values()
                for number in range(pace.workers)
            ]
            tasks += [group.create_task(self._lists.keep_up(kind, pace.resync)) for kind in _LISTED]
            await watch(self._watched, self._namespaces, pace.watch_timeout, self, stop, self.is_watching)
            stop.set()
            # Cutting a pass short is safe, but finishing it spares the next leader the work.
            deadline = monotonic() + _DRAIN_SECONDS
            while any(queue.longest_pass for queue in self._queues.values()) and monotonic() < deadline:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            for task in tasks:
                task.cancel()

    def stall(self) -> str | None:
        """Say why the process should be restarted, if it should."""
        # A watch gets its one chance to recover first.
        patience = self._pace.watch_timeout * 1.25 + 5
        if self._last_heartbeat is not None and monotonic() - self._last_heartbeat > patience:
            return f"The watches have been silent for more than {patience:.0f} s."
        stuck = [kind.name for kind, queue in self._queues.items() if queue.longest_pass > _LONGEST_PASS]
        return f"A pass over a {stuck[0]} has run for more than {_LONGEST_PASS} s." if stuck else None

    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        if kind is LEASE:
            self._last_heartbeat = monotonic()
        else:
            self._router.on_event(kind, event, body)

    def on_start(self, kind: Kind) -> None:
        if kind is not LEASE:
            self._lists.watch_started(kind)

    async def _work(self, queue: WorkQueue[Key], stop: asyncio.Event, *, routine: bool) -> None:
        while not stop.is_set():
            key = await queue.take(routine=routine)
            try:
                following = await self._passes.run(key)
            except Exception as error:
                self._report(key, error)
                queue.failed(key, at_most=error.due if isinstance(error, Interrupted) else None)
            else:
                queue.done(key, again_in=following.again_in, foreseen=following.foreseen)
                if following.is_gone:
                    self._router.on_missing(key)

    def _report(self, key: Key, error: Exception) -> None:
        if isinstance(error, Stale):
            log.debug("%s", error, extra={"resource": str(key)})
            return
        self._metrics.pass_errors.labels(key.kind.name).inc()
        self._metrics.s3_errors.inc(isinstance(error.__cause__, StoreError))
        log.warning("The pass failed: %s", error, extra={"resource": str(key)})
