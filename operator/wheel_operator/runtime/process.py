"""Run the operator's process: the health endpoints, the election, and a manager for each term as leader.

Only a signal or a wrong installation ends it. Kubernetes restarts a container with a back-off of up to five minutes,
which would turn a short outage of the API server into a long one of the operator.
"""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from wheel_operator.api.meta import GROUP, LEASE, VERSION, Key
from wheel_operator.api.settings import Settings
from wheel_operator.clients.kube import ApiRefused, ApiUnavailable, Kube, NoCluster
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.controllers.wheelindex.actions import Duty
from wheel_operator.runtime.background import MAX_AT_ONCE
from wheel_operator.runtime.election import Election, Leadership
from wheel_operator.runtime.manager import Manager, Options
from wheel_operator.runtime.telemetry import Metrics, serving_health

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2


class Process:
    def __init__(self, kube: Kube, settings: Settings, options: Options) -> None:
        self._kube, self._settings, self._options = kube, settings, options
        self._metrics, self._leadership, self._stop = Metrics(), Leadership(), asyncio.Event()
        self._metrics.leader.set_function(lambda: self._leadership.is_held)
        self._manager: Manager | None = None
        self._has_crds = False

    async def run(self) -> None:
        options = self._options
        self._handle_signals()
        threads = options.workers * len(CONTROLLERS) + MAX_AT_ONCE * len(Duty) + 2
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(threads))
        host, port, registry = options.health_host, options.health_port, self._metrics.registry
        async with serving_health(host, port, self._is_ready, self._stall, registry) if port else nullcontext():
            await self._until_stopped(self._require_crds())
            if self._stop.is_set():
                return
            if options.lease:
                await self._campaign(Key(LEASE, self._settings.namespace, options.lease))
            else:
                self._leadership.take_up()
                await self._manage(self._stop)

    def _handle_signals(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._stop.set)

    def _is_ready(self) -> bool:
        """Say whether the start has succeeded. A standby does not watch, and must still count as ready."""
        return self._has_crds if self._options.lease else bool(self._manager and self._manager.is_watching)

    def _stall(self) -> str | None:
        return self._manager.stall() if self._manager else None

    async def _require_crds(self) -> None:
        """Wait for the API server, and fail if a CRD is missing. kopf would only warn, and never watch that kind."""
        while True:
            try:
                served = await self._kube.served(f"{GROUP}/{VERSION}")
                break
            except ApiUnavailable as error:
                log.warning("Waiting for %s. %s", self._kube.server, error)
                await asyncio.sleep(_RETRY_SECONDS)
            except ApiRefused as error:
                raise NoCluster(f"{error}. Check KUBECONFIG and the operator's roles.") from error
        if missing := [kind.plural for kind in CONTROLLERS if kind.plural not in served]:
            raise NoCluster(f"The cluster has no CRD for {', '.join(missing)}. Install the chart, or apply crds/.")
        self._has_crds = True

    async def _campaign(self, lease: Key) -> None:
        election = Election(self._kube, lease, self._options.identity, self._options.lease_times, self._leadership)
        while not self._stop.is_set():
            await self._until_stopped(election.win())
            if not self._stop.is_set():
                await self._serve_term(election)
        await election.resign()

    async def _serve_term(self, election: Election) -> None:
        """Manage until a signal comes or another replica leads.

        A leader that merely cannot renew keeps its manager, which waits. So it has nothing to list when it goes on.
        """
        is_over = asyncio.Event()
        async with asyncio.TaskGroup() as group:
            endings = [group.create_task(election.keep()), group.create_task(self._stop.wait())]
            for ending in endings:
                ending.add_done_callback(lambda _: is_over.set())
            await self._manage(is_over)
            for ending in endings:
                ending.cancel()

    async def _manage(self, until: asyncio.Event) -> None:
        self._manager = Manager(self._kube, self._settings, self._metrics, self._options, self._leadership)
        await self._manager.run(until, self._handle_signals)
        self._manager = None
        self._metrics.forget_watched()

    async def _until_stopped(self, work: Coroutine[None, None, None]) -> None:
        tasks = [asyncio.create_task(work), asyncio.create_task(self._stop.wait())]
        done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        for task in done:
            task.result()
