"""Run the operator's process: the election, and then the watches, the resyncs and the workers."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from time import monotonic

from wheel_operator.api.meta import (
    EVENT,
    GROUP,
    JOB,
    LEASE,
    MANAGED_SELECTOR,
    POD,
    PROMOTION,
    VERSION,
    WHEEL_BUILD,
    WHEEL_INDEX,
    WHEEL_TEST,
    Key,
    Kind,
)
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.clients.kube import ApiError, Kube, NoCluster, Stale
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.runtime.election import Election
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.reader import Tracker
from wheel_operator.runtime.reconcile import Interrupted, Reconciler
from wheel_operator.runtime.router import Router, key_of
from wheel_operator.runtime.telemetry import Metrics, serving_health
from wheel_operator.runtime.watch import watch

log = logging.getLogger(__name__)

_LONGEST_PASS = 3600
_DRAIN_SECONDS = 10
_POLL_SECONDS = 2
# Several kinds are listed at once, and larger pages raise the peak memory.
_PAGE = "100"
# Nearly every resource of a large installation is in one of these phases.
_FINISHED_PHASES = {
    WHEEL_BUILD: ("Promoted", "Succeeded", "Blocked", "Failed", "Cancelled"),
    WHEEL_TEST: ("Passed", "Failed", "Error", "Skipped", "Cancelled"),
    PROMOTION: ("Promoted", "Rejected", "Yanked"),
}


@dataclass(frozen=True)
class Options:
    workers: int
    resync: float
    watch_timeout: float
    health_host: str
    health_port: int | None
    lease: str | None
    identity: str


async def operate(kube: Kube, settings: Settings, options: Options) -> None:
    """Serve the health endpoints, win the election, and work until SIGTERM. If any part fails, all of them end."""
    await _require_crds(kube)
    metrics, stop = Metrics(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    election = Election(kube, settings.namespace, options.lease, options.identity) if options.lease else None
    manager = Manager(kube, settings, metrics, options)

    # A standby does not watch, and must still count as ready.
    is_ready = (lambda: True) if election else manager.is_watching.is_set
    host, port = options.health_host, options.health_port
    health = serving_health(host, port, is_ready, manager.stall, metrics.registry) if port else nullcontext()

    async with health, asyncio.TaskGroup() as group:
        tasks: list[asyncio.Task[object]] = []
        if election:
            tasks += [group.create_task(election.win()), group.create_task(stop.wait())]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not stop.is_set():
            tasks += [group.create_task(election.keep())] if election else []
            metrics.leader.set(1)
            await manager.run(stop)
        for task in tasks:
            task.cancel()
    if election:
        await election.resign()


async def _require_crds(kube: Kube) -> None:
    """Fail if a CRD is missing. kopf would only warn, and then never watch that kind."""
    try:
        served = await kube.served(f"{GROUP}/{VERSION}")
    except ApiError as error:
        raise NoCluster(f"{error}. Check KUBECONFIG and the network.") from error
    if missing := [kind.plural for kind in CONTROLLERS if kind.plural not in served]:
        raise NoCluster(f"The cluster has no CRD for {', '.join(missing)}. Install the chart, or apply crds/.")


class Manager:
    """The leader's work: events fill the queues, and workers empty them."""

    def __init__(self, kube: Kube, settings: Settings, metrics: Metrics, options: Options) -> None:
        self._kube, self._namespaces, self._metrics, self._options = kube, settings.namespaces, metrics, options
        tracker = Tracker()
        self._reconciler = Reconciler(kube, tracker, settings, metrics)
        # A queue per kind, so that slow copies to a release index hold up no test.
        self._queues: dict[Kind, WorkQueue[Key]] = {kind: WorkQueue() for kind in CONTROLLERS}
        self._router = Router(self._queues, tracker, metrics)
        self._listed = {kind: asyncio.Event() for kind in (*CONTROLLERS, JOB, POD)}
        self._watched: set[Kind] = set()
        self._last_heartbeat: float | None = None
        self.is_watching = asyncio.Event()
        for kind, queue in self._queues.items():
            metrics.queue_depth.labels(kind.name).set_function(queue.__len__)

    async def run(self, stop: asyncio.Event) -> None:
        options, watched = self._options, [*self._listed, EVENT]
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(options.workers * len(self._queues) + 2))
        if options.lease:
            # A leader renews its Lease every few seconds, so watching it shows whether events still arrive.
            watched.append(LEASE)
            self._last_heartbeat = monotonic()
        async with asyncio.TaskGroup() as group:
            # These start before kopf, which at shutdown waits for every task that was started after it.
            # One worker of each kind takes routine keys, so the others are always free for fresh work.
            tasks = [
                group.create_task(self._work(queue, stop, routine=number == 0))
                for queue in self._queues.values()
                for number in range(options.workers)
            ]
            tasks += [group.create_task(self._keep_in_sync(kind)) for kind in self._listed]
            tasks += [group.create_task(self._poll_unfinished(kind)) for kind in _FINISHED_PHASES]
            await watch(watched, self._namespaces, options.watch_timeout, self, stop, self.is_watching)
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
        patience = self._options.watch_timeout * 1.25 + 5
        if self._last_heartbeat is not None and monotonic() - self._last_heartbeat > patience:
            return f"The watches have been silent for more than {patience:.0f} s."
        stuck = [kind.name for kind, queue in self._queues.items() if queue.longest_pass > _LONGEST_PASS]
        return f"A pass over a {stuck[0]} has run for more than {_LONGEST_PASS} s." if stuck else None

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

    async def _keep_in_sync(self, kind: Kind) -> None:
        """Resync a kind after each of kopf's lists, which miss deletions, and then at every interval."""
        listed = self._listed[kind]
        await listed.wait()
        while True:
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
        """Queue unfinished resources as they appear or change, until kopf watches their kind.

        kopf watches only after it has listed everything, which among 10,000 builds takes a minute or more.
        """
        selector = ",".join(f"status.phase!={phase}" for phase in _FINISHED_PHASES[kind])
        versions: dict[Key, str] = {}
        while kind not in self._watched:
            try:
                # Version 0 asks for the API server's cache. Otherwise it may read every object from etcd.
                async for body in self._list_metadata(kind, fieldSelector=selector, resourceVersion="0"):
                    key, version = key_of(kind, body), body["metadata"]["resourceVersion"]
                    if versions.get(key) != version:
                        versions[key] = version
                        self._queues[kind].add(key)
            except ApiError as error:
                log.warning("Could not list the %s: %s", kind.plural, error)
            await asyncio.sleep(_POLL_SECONDS)

    async def _list_metadata(self, kind: Kind, **query: str) -> AsyncIterator[Json]:
        query |= {"limit": _PAGE, "labelSelector": "" if kind in CONTROLLERS else MANAGED_SELECTOR}
        for namespace in self._namespaces if kind.namespaced else ("",):
            async for body in self._kube.items(kind, namespace, metadata_only=True, **query):
                yield body

    async def _work(self, queue: WorkQueue[Key], stop: asyncio.Event, *, routine: bool) -> None:
        while not stop.is_set():
            key = await queue.take(routine=routine)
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
