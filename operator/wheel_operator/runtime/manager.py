"""Run watches, workers and the resync together. When one of them ends, the process does."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import monotonic

from wheel_operator.api.meta import JOB, LEASE, POD, WHEEL_INDEX, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.index.errors import StoreError
from wheel_operator.runtime.kube import ApiError, Kube, Stale
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.passes import CONTROLLERS, Interrupted, Passes
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.tracker import Tracker
from wheel_operator.runtime.watches import watch

log = logging.getLogger(__name__)

_OWNERS = {(kind.api_version, kind.name): kind for kind in (*CONTROLLERS, JOB)}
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
        self._kube, self._namespaces, self._metrics, self._pace = kube, settings.namespaces, metrics, pace
        self._watched = (*CONTROLLERS, JOB, POD, *([LEASE] if has_heartbeat else []))
        self._tracker = Tracker()
        self._index_views: dict[Key, object] = {}
        self._passes = Passes(kube, self._tracker, settings, metrics)
        # A queue per kind, so that slow copies to a release index hold up no test.
        self._queues: dict[Kind, WorkQueue[Key]] = {kind: WorkQueue() for kind in CONTROLLERS}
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
                group.create_task(self._work(queue, stop))
                for queue in self._queues.values()
                for _ in range(pace.workers)
            ]
            tasks.append(group.create_task(self._resync(pace.resync)))
            await watch(self._watched, self._namespaces, pace.watch_timeout, self._on_event, stop, self.is_watching)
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

    def _on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        if kind is LEASE:
            self._last_heartbeat = monotonic()
            return
        self._metrics.watched(kind, event, body)
        metadata = body["metadata"]
        key = _key_of(kind, body)
        owner = next((each for each in metadata.get("ownerReferences", ()) if each.get("controller")), None)
        self._tracker.note_owner(key, owner["uid"] if owner and event != "DELETED" else None)

        affected = [key, *(self._tracker.readers(key) if self._concerns_readers(key, event, body) else ())]
        if owner and (owner_kind := _OWNERS.get((owner["apiVersion"], owner["kind"]))):
            parent = Key(owner_kind, key.namespace if owner_kind.namespaced else "", owner["name"])
            affected += self._tracker.readers(parent) if kind is POD else [parent]
        routine = event is None and _is_settled(body)
        for each in affected:
            if each.kind in self._queues:
                self._queues[each.kind].add(each, routine=routine)

    def _concerns_readers(self, key: Key, event: str | None, body: Json) -> bool:
        """Thousands of builds may read one index, and its hourly upkeep changes nothing for them."""
        if key.kind is not WHEEL_INDEX:
            return True
        ready = [each for each in body.get("status", {}).get("conditions", ()) if each["type"] == "Ready"]
        before, view = self._index_views.pop(key, None), (body["metadata"]["uid"], body["spec"], ready)
        if event != "DELETED":
            self._index_views[key] = view
        return event == "DELETED" or view != before

    async def _work(self, queue: WorkQueue[Key], stop: asyncio.Event) -> None:
        while not stop.is_set():
            key = await queue.take()
            try:
                again_in = await self._passes.run(key)
            except Exception as error:
                self._report(key, error)
                queue.failed(key, at_most=error.due if isinstance(error, Interrupted) else None)
            else:
                queue.done(key, again_in=again_in)

    def _report(self, key: Key, error: Exception) -> None:
        if isinstance(error, Stale):
            log.debug("%s", error, extra={"resource": str(key)})
            return
        self._metrics.pass_errors.labels(key.kind.name).inc()
        self._metrics.s3_errors.inc(isinstance(error.__cause__, StoreError))
        log.warning("The pass failed: %s", error, extra={"resource": str(key)})

    async def _resync(self, period: float) -> None:
        """Make up for any event that a watch lost."""
        while True:
            await asyncio.sleep(period)
            try:
                for kind, queue in self._queues.items():
                    for namespace in self._namespaces if kind.namespaced else ("",):
                        async for body in self._kube.items(kind, namespace, metadata_only=True):
                            queue.add(_key_of(kind, body), routine=True)
            except ApiError as error:
                log.warning("The resync failed: %s", error)


def _key_of(kind: Kind, body: Json) -> Key:
    return Key(kind, body["metadata"].get("namespace", ""), body["metadata"]["name"])


def _is_settled(body: Json) -> bool:
    status = body.get("status", {})
    finished = any(each["type"] == "Finished" and each["status"] == "True" for each in status.get("conditions", ()))
    return finished and status.get("observedGeneration") == body["metadata"].get("generation")
