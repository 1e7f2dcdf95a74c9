"""A fresh API server and MinIO with the chart's objects, and the operator as a process beside them."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from localcluster.controlplane import ControlPlane
from localcluster.minio import Minio
from tests.integration.controllers.installation import give_keys, install
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.world import World
from tests.support.chart import render


@dataclass(frozen=True)
class Site:
    plane: ControlPlane
    minio: Minio
    operator: Operator
    world: World

    def operator_token(self) -> str:
        return str(yaml.safe_load((self.operator.folder / "kubeconfig").read_text())["users"][0]["user"]["token"])

    def operator_peak_mib(self) -> float:
        return peak_mib(self.operator.process.pid)


def peak_mib(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


@contextmanager
def fresh_site(scratch: Path) -> Iterator[Site]:
    with (
        TemporaryDirectory(dir=scratch) as name,
        ControlPlane((folder := Path(name)) / "plane") as plane,
        Minio(folder) as minio,
        redirect_stdout(None),  # of the agent, which runs in this process
    ):
        install(plane, render())
        give_keys(plane, minio)
        with Operator.as_installed(plane, folder) as operator:
            world = World(plane.kubeconfig, minio, folder)
            world.until("WheelIndex", world.name, lambda status: "lastUpkeep" in status)
            yield Site(plane, minio, operator, world)
