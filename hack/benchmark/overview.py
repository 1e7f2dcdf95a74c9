"""What a year of history costs those who ask how things stand, and a Blocked build after a restart."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import urllib3

from benchmark.bare import Json
from benchmark.copies import copy_of, store
from benchmark.rows import Row
from benchmark.site import Site, fresh_site, peak_mib
from localcluster.probes import responds
from localcluster.processes import Daemon, free_ports
from localcluster.tools import tool
from tests.integration.controllers.operator_process import Operator
from tests.support.api import eventually

_BUILDS, _PROMOTIONS = 3_000, 16_000
_BLOCKED_EVERY = 20
_ROUNDS = 5
_KINDS = {"WheelBuild": "wheelbuilds", "WheelTest": "wheeltests", "Promotion": "promotions"}
# A child's peak memory starts at its parent's, so a small process stands between this one and the command.
_TIMER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class _Cost(NamedTuple):
    seconds: float
    mib: float


def measure(scratch: Path) -> Iterator[Row]:
    with fresh_site(scratch) as site:
        _fill(site)
        env = {"PATH": os.environ["PATH"], "HOME": str(scratch), "KUBECONFIG": str(site.plane.kubeconfig)}
        here = f"--namespace={site.world.name}"
        kubectl = [str(tool("kubectl")), "get", "wheelbuilds", here]
        plugin = [str(Path(sys.executable).with_name("kubectl-wheel")), "status", here]
        # The first round fills kubectl's cache of discovery, and Python's of bytecode.
        rounds = [(_run(kubectl, env), _run(plugin, env), _first_load(site, env)) for _ in range(_ROUNDS + 1)][1:]
        noticed = _time_to_notice_a_waiver(site)

    listing = median(each[0].seconds for each in rounds)
    history = f"with {_BUILDS:,} builds and {_PROMOTIONS:,} Promotions"
    for column, work in ((1, f"`kubectl wheel status` {history}"), (2, "The status page's first load, with the same")):
        seconds, mib = median(each[column].seconds for each in rounds), max(each[column].mib for each in rounds)
        reference, ratio = f"`kubectl get wheelbuilds`: {listing:.2f} s", seconds / listing
        yield Row(work, f"{seconds:.2f} s", reference, ratio, "at most 1.5", ratio <= 1.5)
        yield Row("↳ peak memory", f"{mib:.0f} MiB", target="under 150 MiB", met=mib < 150)
    yield Row(
        f"Restart among them → the last of {_BUILDS // _BLOCKED_EVERY} Blocked builds notices a waiver",
        f"{noticed:.1f} s",
    )


def _fill(site: Site) -> None:
    """Copy one released and one Blocked build. Most Promotions have outlived their builds."""
    world = site.world
    world.release("released")
    world.build("stopped", [world.wheel(version="2")])
    world.run_test("stopped-smoke", code=1)
    world.finished("WheelBuild", "stopped", "Blocked")
    site.operator.kill()

    def sample(name: str) -> dict[str, Json]:
        found = ((plural, each) for kind, plural in _KINDS.items() for each in world.list(kind))
        return {plural: each for plural, each in found if each["metadata"]["name"].startswith(name)}

    released, blocked = sample("released"), sample("stopped")
    builds = [released if number % _BLOCKED_EVERY else blocked for number in range(2, _BUILDS)]
    store(site.plane, (copy_of(each, f"b-{number:06}") for number, each in enumerate(builds)))
    older = range(_PROMOTIONS - 1 - builds.count(released))
    store(site.plane, ({"promotions": copy_of(released, f"a-{number:06}")["promotions"]} for number in older))
    last = copy_of(released, f"a-{older[-1]:06}")["promotions"]["metadata"]["name"]
    # A list from the API server's cache waits until that has caught up.
    path = f"{world.path('Promotion')}?resourceVersion=0&fieldSelector=metadata.name={last}"
    eventually(lambda: world.request("GET", path)["items"], "the API server's cache", 600)


def _run(command: list[str], env: dict[str, str]) -> _Cost:
    return _Cost(*map(float, subprocess.check_output([sys.executable, "-S", "-c", _TIMER, *command], env=env).split()))


def _first_load(site: Site, env: dict[str, str]) -> _Cost:
    (port,), minio = free_ports(1), site.minio
    options = [f"--bucket={site.world.name}", f"--endpoint={minio.endpoint}", "--prefix=release", "--status-page"]
    command = [sys.executable, "-m", "wheel_operator", "gateway", *options, "--host=127.0.0.1", f"--port={port}"]
    keys = {"AWS_ACCESS_KEY_ID": minio.access_key, "AWS_SECRET_ACCESS_KEY": minio.secret_key}
    with Daemon(
        "gateway", command, site.operator.folder, env | keys | {"AWS_EC2_METADATA_DISABLED": "true"}
    ) as gateway:
        gateway.wait_until(lambda: responds(f"http://127.0.0.1:{port}/healthz"))
        started = perf_counter()
        page = urllib3.request("GET", f"http://127.0.0.1:{port}/status/", timeout=60)
        seconds = perf_counter() - started
        if f"of {_BUILDS:,}" not in page.data.decode():
            raise RuntimeError(f"The status page does not show the builds:\n{page.data.decode()}")
        return _Cost(seconds, peak_mib(gateway.pid))


def _time_to_notice_a_waiver(site: Site) -> float:
    """Time a restart until the Blocked build that lists last has acted on a waiver that was added meanwhile."""
    waiver = {"test": "smoke", "reason": "known", "owner": "benchmark", "expires": "2100-01-01T00:00:00Z"}
    site.world.patch("WheelIndex", site.world.name, spec={"policy": {"waivers": [waiver]}})
    started = perf_counter()
    with Operator(site.operator.folder):
        eventually(lambda: site.world.get("WheelBuild", "stopped")["status"].get("standing") != "Failed", "a pass", 600)
        return perf_counter() - started
