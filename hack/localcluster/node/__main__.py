"""The node's supervisor: starts every daemon, and ends the cluster when one of them ends."""

import os
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import unquote

from localcluster import network
from localcluster.controlplane import ControlPlane
from localcluster.errors import ClusterError
from localcluster.minio import Minio
from localcluster.node import gpus, mounts
from localcluster.node.components import Components
from localcluster.probes import responds
from localcluster.processes import Daemon
from localcluster.state import API_PORT, S3_PORT, StateDir


def supervise(state: StateDir) -> None:
    settings = state.read_settings()
    addresses = settings.addresses
    network.configure_node(addresses)
    mounts.isolate(state)
    gpus.simulate()

    with ExitStack() as stack:
        plane = ControlPlane(state.path, address=addresses.node, port=API_PORT, services=addresses.services)
        components = Components(state, addresses, plane)
        daemons: dict[str, Daemon] = {}

        def start(name: str, command: list[str]) -> Daemon:
            daemons[name] = stack.enter_context(Daemon(name, command, state.logs))
            return daemons[name]

        def offer_gpus() -> None:
            for resource in (gpus.RESOURCE, *(unquote(path.name) for path in state.gpu_resources.iterdir())):
                if (name := f"device-plugin-{resource.replace('/', '-')}") not in daemons:
                    start(name, _module("deviceplugin", resource))

        start("containerd", components.containerd())
        registry = start("registry", components.registry())
        sources = start("sources", _module("sourceserver", str(state.path)))
        admin = (settings.s3_admin.user, settings.s3_admin.password)
        minio = stack.enter_context(Minio(state.path, address=addresses.node, port=S3_PORT, keys=admin))
        stack.enter_context(plane)
        start("kubelet", components.kubelet())
        start("kube-controller-manager", components.controller_manager())
        start("kube-scheduler", components.scheduler())
        start("kube-proxy", components.proxy())
        start("coredns", components.coredns())
        offer_gpus()
        registry.wait_until(lambda: responds(f"http://{network.REGISTRY_ADDRESS}/v2/"))
        sources.wait_until(lambda: responds(f"http://{addresses.node}/simple/"))
        state.ready_file.touch()

        # Once the state folder is deleted nobody can find the cluster to stop it, so it stops itself.
        while state.pid_file.exists():
            for daemon in (*plane.daemons, minio.daemon, *daemons.values()):
                daemon.check()
            offer_gpus()
            time.sleep(0.5)


def _module(name: str, *args: str) -> list[str]:
    return [sys.executable, "-m", f"localcluster.node.{name}", *args]


if __name__ == "__main__":
    if os.getppid() != 1 or os.getpid() != 2:
        sys.exit("The node mounts over /dev and /run, so it needs its own namespaces. Run `make cluster-up`.")
    os.umask(0o022)  # containers inherit it
    try:
        supervise(StateDir(Path(sys.argv[1])))
    except ClusterError as error:
        sys.exit(str(error))
