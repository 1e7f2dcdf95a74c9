"""Do the leader's work: the watches and the resyncs fill the queues, and workers empty them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from wheel_operator.api.meta import (
    EVENT,
    FROM_CACHE,
    JOB,
    LEASE,
    MANAGED_SELECTOR,
    POD,
    PROMOTION,
    WHEEL_BUILD,
    WHEEL_INDEX,
    WHEEL_TEST,
    Key,
    Kind,
)
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.clients.kube import ApiError, Kube, Stale
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.runtime.election import Leadership, LeaseTimes
from wheel_operator.runtime.forges.service import ForgeService
from wheel_operator.runtime.line import Line
from wheel_operator.runtime.queue import Priority, WorkQueue
from wheel_operator.runtime.reader import Tracker
from wheel_operator.runtime.reconcile import Interrupted, Reconciler
from wheel_operator.runtime.router import Router, key_of
from wheel_operator.runtime.telemetry import Metrics
from wheel_operator.runtime.watch import WatchFailed, watch

log = logging.getLogger(__name__)

_LONGEST_PASS = 3600
_DRAIN_SECONDS = 10
_POLL_SECONDS = 2
_FIRST_WATCH_PAUSE, _LONGEST_WATCH_PAUSE = 1, 60
# Several kinds are listed at once, and larger pages raise the peak memory.
_PAGE = "100"
# Nearly every resource of a large installation is in one of these phases.
_FINISHED_PHASES = {
    WHEEL_BUILD: ("Promoted", "Succeeded", "Failed", "Cancelled"),
    WHEEL_TEST: ("Passed", "Failed", "Error", "Skipped", "Cancelled"),
    PROMOTION: ("Promoted", "Yanked"),
}
_BLOCKED_PHASES = {WHEEL_BUILD: "Blocked", PROMOTION: "Rejected"}


@dataclass(frozen=True)
class Options:
    workers: int
    resync: float
    watch_timeout: float
    health_host: str
    health_port: int | None
    lease: str | None
    identity: str
    lease_times: LeaseTimes = field(default_factory=LeaseTimes)


class Manager:
    def __init__(
        self, kube: Kube, settings: Settings, metrics: Metrics, options: Options, leadership: Leadership
    ) -> None:
        self._kube, self._namespaces, self._metrics, self._options = kube, settings.namespaces, metrics, options
        self._leadership = leadership
        tracker = self._tracker = Tracker(Line(is_kept=settings.gpu.keep_order))
        self._forges = ForgeService(kube, settings, metrics, self._wake, leadership.wait)
        self._reconciler = Reconciler(kube, tracker, settings, metrics, self._forges)
        # A queue per kind, so that slow copies to a release index hold up no test.
        self._queues: dict[Kind, WorkQueue[Key]] = {kind: WorkQueue() for kind in CONTROLLERS}
        self._reconciler.background.wake = self._wake
        self._router = Router(self._queues, tracker, metrics)
        self._listed = {kind: asyncio.Event() for kind in (*CONTROLLERS, JOB, POD)}
        self._pods_listed = asyncio.Event()
        self._watched: set[Kind] = set()
        self._last_heartbeat = 0.0
        self.is_watching = False
        for kind, queue in self._queues.items():
            metrics.queue_depth.labels(kind.name).set_function(queue.__len__)

    async def run(self, stop: asyncio.Event, restore_signals: Callable[[], None]) -> None:
        """Work until `stop` is set. kopf takes over the signal handlers whenever it starts, hence `restore_signals`."""

        def on_start() -> None:
            restore_signals()
            self.is_watching = True

        async with asyncio.TaskGroup() as group:
            # One worker of each kind takes keys that are not urgent, so the others are always free for fresh work.
            tasks = [
                group.create_task(self._work(queue, stop, Priority.URGENT if number else Priority.ROUTINE))
                for queue in self._queues.values()
                for number in range(self._options.workers)
            ]
            tasks += [group.create_task(self._keep_in_sync(kind)) for kind in self._listed]
            tasks += [group.create_task(self._poll_unfinished(kind)) for kind in _FINISHED_PHASES]
            tasks.append(group.create_task(self._reconciler.background.supervise()))
            tasks.append(group.create_task(self._forges.supervise()))
            tasks.append(group.create_task(self._keep_line()))
            await self._keep_watching(stop, on_start)
            # Cutting a pass short is safe, but finishing it spares the next leader the work.
            deadline = monotonic() + _DRAIN_SECONDS
            while self._is_busy() and monotonic() < deadline:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            for task in tasks:
                task.cancel()

    def stall(self) -> str | None:
        """Say why the process should be restarted, if it should. Nothing else ends a thread that hangs."""
        stuck = [kind.name for kind, queue in self._queues.items() if queue.longest_pass > _LONGEST_PASS]
        return f"A pass over a {stuck[0]} has run for more than {_LONGEST_PASS} s." if stuck else None

    def _wake(self, key: Key) -> None:
        self._queues[key.kind].add(key)

    async def _keep_line(self) -> None:
        # Until then, a pod that is ahead may be unknown.
        await self._pods_listed.wait()
        await self._tracker.line.keep(partial(self._reconciler.caches.nodes.get, None), self._router.on_turn)

    def _is_busy(self) -> bool:
        return self._reconciler.notifier.is_busy or any(queue.longest_pass for queue in self._queues.values())

    async def _keep_watching(self, stop: asyncio.Event, on_start: Callable[[], None]) -> None:
        """Watch until `stop` is set. If the watches fail or fall silent, start them all again on new connections."""
        options, pause = self._options, _FIRST_WATCH_PAUSE
        # A leader renews its Lease every few seconds, so watching it shows whether events still arrive.
        kinds = [*self._listed, EVENT, *([LEASE] if options.lease else [])]
        while not stop.is_set():
            started = self._last_heartbeat = monotonic()
            try:
                until = self._until_silent(stop) if options.lease else stop.wait()
                await watch(self._kube, kinds, self._namespaces, options.watch_timeout, self, until, on_start)
            except WatchFailed as error:
                if monotonic() - started > _LONGEST_WATCH_PAUSE * 2:
                    pause = _FIRST_WATCH_PAUSE
                log.warning("The watches start again in %s s. %s", pause, error)
                self._metrics.watch_restarts.inc()
                self._watched.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), pause)
                pause = min(pause * 2, _LONGEST_WATCH_PAUSE)

    async def _until_silent(self, stop: asyncio.Event) -> None:
        """Wait for `stop`, but raise WatchFailed if renewals of the Lease succeed and no watch reports them."""
        # Each watch first gets its own chance to recover.
        patience = self._options.watch_timeout * 1.25 + self._options.lease_times.renew_deadline
        while not stop.is_set():
            silence = monotonic() - max(self._last_heartbeat, self._leadership.since)
            if self._leadership.is_held and silence > patience:
                raise WatchFailed(f"They have been silent for more than {patience:.0f} s.")
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)

    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        if kind is WHEEL_INDEX:
            # The passes that this event brings must see the change.
            self._reconciler.caches.indexes.clear()
        if kind is LEASE:
            self._last_heartbeat = monotonic()
        else:
            self._router.on_event(kind, event, body)

    def on_listed(self, kind: Kind) -> None:
        if kind in self._listed:
            self._watched.add(kind)
            self._router.on_gap()
            self._listed[kind].set()
        if kind is POD:
            self._pods_listed.set()

    async def _keep_in_sync(self, kind: Kind) -> None:
        """Resync a kind after each of kopf's lists, which miss deletions, and then at every interval."""
        listed = self._listed[kind]
        await listed.wait()
        while True:
            await self._leadership.wait()
            listed.clear()
            pause = self._options.resync
            try:
                await self._router.resync(kind, self._list_metadata(kind))
            except ApiError as error:
                log.warning("Could not list the %s: %s", kind.plural, error)
                pause = _POLL_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(listed.wait(), pause)

    async def _poll_unfinished(self, kind: Kind) -> None:
        """Queue unfinished and blocked resources as they appear or change, whenever kopf does not watch their kind.

        kopf watches only after it has listed everything, which among 10,000 builds takes a minute or more.
        """
        blocked = [_BLOCKED_PHASES[kind]] if kind in _BLOCKED_PHASES else []
        selectors = {Priority.URGENT: ",".join(f"status.phase!={each}" for each in (*_FINISHED_PHASES[kind], *blocked))}
        if blocked:
            selectors[Priority.AWAITED] = f"status.phase={blocked[0]}"
        versions: dict[Key, str] = {}
        while True:
            if kind in self._watched:
                versions.clear()
            elif self._leadership.is_held:
                for priority, selector in selectors.items():
                    await self._poll(kind, selector, priority, versions)
            await asyncio.sleep(_POLL_SECONDS)

    async def _poll(self, kind: Kind, selector: str, priority: Priority, versions: dict[Key, str]) -> None:
        try:
            async for body in self._list_metadata(kind, fieldSelector=selector, **FROM_CACHE):
                key, version = key_of(kind, body), body["metadata"]["resourceVersion"]
                if versions.get(key) != version:
                    versions[key] = version
                    self._tracker.memory.forget(key)
                    self._queues[kind].add(key, priority=priority)
        except ApiError as error:
            log.warning("Could not list the %s: %s", kind.plural, error)

    async def _list_metadata(self, kind: Kind, **query: str) -> AsyncIterator[Json]:
        query |= {"limit": _PAGE, "labelSelector": "" if kind in CONTROLLERS else MANAGED_SELECTOR}
        for namespace in self._namespaces if kind.namespaced else ("",):
            async for body in self._kube.items(kind, namespace, metadata_only=True, **query):
                yield body

    async def _work(self, queue: WorkQueue[Key], stop: asyncio.Event, at_least: Priority) -> None:
        while not stop.is_set():
            await self._leadership.wait()
            key = await queue.take(at_least)
            if not self._leadership.is_held:
                queue.put_back(key)
                continue
            try:
                following = await self._reconciler.reconcile(key)
            except Exception as error:
                self._report(key, error)
                queue.failed(key, at_most=error.due if isinstance(error, Interrupted) else None)
            else:
                queue.done(key, again_in=following.again_in, own_writes=following.own_writes)
                if following.is_gone:
                    self._router.on_missing(key)

    def _report(self, key: Key, error: Exception) -> None:
        if isinstance(error, Stale):
            log.debug("%s", error, extra={"resource": str(key)})
            return
        self._metrics.pass_errors.labels(key.kind.name).inc()
        self._metrics.s3_errors.inc(isinstance(error.__cause__, StoreError))
        log.warning("The pass failed: %s", error, extra={"resource": str(key)})
