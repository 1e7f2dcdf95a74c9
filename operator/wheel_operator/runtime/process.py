"""The operator's process: health endpoints from the start, then the election, then the work."""

import asyncio
import signal
from contextlib import nullcontext
from dataclasses import dataclass

from wheel_operator.api.meta import GROUP, VERSION
from wheel_operator.api.settings import Settings
from wheel_operator.runtime.election import Election
from wheel_operator.runtime.health import serving_health
from wheel_operator.runtime.kube import ApiError, Kube, NoCluster
from wheel_operator.runtime.manager import Manager, Pace
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.passes import CONTROLLERS


@dataclass(frozen=True)
class Options:
    pace: Pace
    health_address: tuple[str, int] | None
    lease: str | None
    identity: str


async def operate(kube: Kube, settings: Settings, options: Options) -> None:
    """Return after SIGTERM. When any part fails, all of it ends."""
    await _require_crds(kube)
    metrics, stop = Metrics(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    election = Election(kube, settings.namespace, options.lease, options.identity) if options.lease else None
    manager = Manager(kube, settings, metrics, options.pace, has_heartbeat=election is not None)

    # A standby is as ready as it can be.
    is_ready = (lambda: True) if election else manager.is_watching.is_set
    address = options.health_address
    health = serving_health(*address, is_ready, manager.stall, metrics.registry) if address else nullcontext()

    async with health, asyncio.TaskGroup() as group:
        tasks: list[asyncio.Task[object]] = []
        if election:
            tasks += [group.create_task(election.win()), group.create_task(stop.wait())]
            await asyncio.wait(tasks[-2:], return_when=asyncio.FIRST_COMPLETED)
        if not stop.is_set():
            tasks += [group.create_task(election.keep())] if election else []
            metrics.leader.set(1)
            await manager.run(stop)
        for task in tasks:
            task.cancel()
    if election:
        await election.resign()


async def _require_crds(kube: Kube) -> None:
    """kopf would only warn, and then never watch."""
    try:
        served = await kube.served(f"{GROUP}/{VERSION}")
    except ApiError as error:
        raise NoCluster(f"{error}. Check KUBECONFIG and the network.") from error
    if missing := [kind.plural for kind in CONTROLLERS if kind.plural not in served]:
        raise NoCluster(f"The cluster has no CRD for {', '.join(missing)}. Install the chart, or apply crds/.")
