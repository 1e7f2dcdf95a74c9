"""Run watches, workers and the resync together. When one of them ends, the process does."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from wheel_operator.api.meta import GROUP, JOB, POD, VERSION, WHEEL_INDEX, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.controllers.failures import is_expected
from wheel_operator.runtime.health import serve_health
from wheel_operator.runtime.kube import ApiError, Kube, NoCluster, Stale
from wheel_operator.runtime.passes import CONTROLLERS, Passes
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.tracker import Tracker
from wheel_operator.runtime.watches import watch

log = logging.getLogger(__name__)

_OWNERS = {(kind.api_version, kind.name): kind for kind in (*CONTROLLERS, JOB)}


class Manager:
    def __init__(self, kube: Kube, settings: Settings) -> None:
        self._kube = kube
        self._tracker = Tracker()
        self._index_views: dict[Key, object] = {}
        self._passes = Passes(kube, self._tracker, settings)
        # A queue per kind, so that slow copies to a release index hold up no test.
        self._queues: dict[Kind, WorkQueue[Key]] = {kind: WorkQueue() for kind in CONTROLLERS}

    async def run(self, workers: int, resync: float, health_address: tuple[str, int] | None) -> None:
        await self._require_crds()
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(workers * len(self._queues) + 2))
        stop, ready = asyncio.Event(), asyncio.Event()
        async with asyncio.TaskGroup() as group:
            # Before kopf, which at shutdown waits for the tasks that were started after it.
            tasks = [group.create_task(self._work(queue)) for queue in self._queues.values() for _ in range(workers)]
            tasks.append(group.create_task(self._resync(resync)))
            if health_address:
                tasks.append(group.create_task(serve_health(*health_address, ready)))
            await watch(CONTROLLERS, self._on_event, stop, ready)
            for task in tasks:
                task.cancel()

    async def _require_crds(self) -> None:
        """kopf would only warn, and then never watch."""
        try:
            served = await self._kube.served(f"{GROUP}/{VERSION}")
        except ApiError as error:
            raise NoCluster(f"{error}. Check KUBECONFIG and the network.") from error
        if missing := [kind.plural for kind in CONTROLLERS if kind.plural not in served]:
            raise NoCluster(f"The cluster has no CRD for {', '.join(missing)}. Install the chart, or apply crds/.")

    def _on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        metadata = body["metadata"]
        key = Key(kind, metadata.get("namespace", ""), metadata["name"])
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

    async def _work(self, queue: WorkQueue[Key]) -> None:
        while True:
            key = await queue.take()
            try:
                again_in = await self._passes.run(key)
            except Stale as error:
                log.debug("%s: %s", key, error)
                queue.failed(key)
            except Exception as error:
                expected = is_expected(error) or isinstance(error, ApiError)
                log.log(
                    logging.WARNING if expected else logging.ERROR,
                    "%s: %s",
                    key,
                    error,
                    exc_info=not expected,
                )
                queue.failed(key)
            else:
                queue.done(key, again_in=again_in)

    async def _resync(self, period: float) -> None:
        """Make up for any event that a watch lost."""
        while True:
            await asyncio.sleep(period)
            try:
                for kind, queue in self._queues.items():
                    async for body in self._kube.items(kind, metadata_only=True):
                        queue.add(
                            Key(kind, body["metadata"].get("namespace", ""), body["metadata"]["name"]),
                            routine=True,
                        )
            except ApiError as error:
                log.warning("The resync failed: %s", error)


def _is_settled(body: Json) -> bool:
    status = body.get("status", {})
    finished = any(each["type"] == "Finished" and each["status"] == "True" for each in status.get("conditions", ()))
    return finished and status.get("observedGeneration") == body["metadata"].get("generation")
