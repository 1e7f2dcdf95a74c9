"""What 10,000 finished builds cost an operator that has nothing to do for them."""

import asyncio
import re
import time
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmark.bare import connect
from benchmark.copies import copy_of, store
from benchmark.rows import Row
from benchmark.site import Site, fresh_site
from tests.integration.controllers.operator_process import Operator
from tests.support.api import eventually
from tests.support.web import recording

_SAMPLE = "b-sample"
_KINDS = {"WheelBuild": "wheelbuilds", "WheelTest": "wheeltests", "Promotion": "promotions"}
_RESYNC_SECONDS = 30


def measure(scratch: Path, count: int = 10_000) -> Iterator[Row]:
    with fresh_site(scratch) as site, recording(site.minio.endpoint) as (proxy, s3_requests):
        world = site.world
        world.edit_index(endpoint=proxy)
        world.release(_SAMPLE)
        site.operator.kill()
        _copy_sample(site, count)
        listing = asyncio.run(_time_to_list(site, count + 1))

        s3_requests.clear()
        writes = _writes(site)
        with Operator(site.operator.folder, f"--resync={_RESYNC_SECONDS}") as operator:
            cpu = psutil.Process(operator.process.pid)
            eventually(lambda: _has_looked_at_all(operator, count), "a pass over everything", 1800)
            first_look = sum(cpu.cpu_times()[:2])
            time.sleep(_RESYNC_SECONDS * 2)
            idle = sum(cpu.cpu_times()[:2]) - first_look
            peak = Site(site.plane, site.minio, operator, world).operator_peak_mib()
        writes = _writes(site) - writes
        # The index checks its bucket whether or not there are builds.
        requests = sum(not re.search("/probe|^/[^/]+/?$", request.path) for request in s3_requests)
        served = _time_to_serve(site)

    work = f"{count:,} finished builds with their tests and Promotions"
    yield Row(work, f"{writes} API writes, {requests} S3 requests", target="none", met=not (writes or requests))
    yield Row("↳ the operator's peak memory", f"{peak:.0f} MiB", target="under 200 MiB", met=peak < 200)
    yield Row("↳ its CPU seconds", f"{first_look:.0f} after a restart, then {idle / 2:.1f} a resync")
    reference, ratio = f"a bare client lists them: {listing:.1f} s", served / listing
    yield Row("↳ restart → a new build's Job", f"{served:.1f} s", reference, ratio, "at most 1.5", ratio <= 1.5)


def _has_looked_at_all(operator: Operator, count: int) -> bool:
    time.sleep(1)
    seen = all(operator.metric("watch_events_total", kind=kind) > count for kind in _KINDS)
    return seen and not operator.metric("work_queue_depth")


def _writes(site: Site) -> int:
    """Count what the API server was asked to change. It renews Leases of its own, and tidies its Service."""
    families = text_string_to_metric_families(site.world.request("GET", "/metrics"))
    return sum(
        int(sample.value)
        for family in families
        for sample in family.samples
        if sample.name == "apiserver_request_total"
        and sample.labels["verb"] not in ("GET", "LIST", "WATCH")
        and sample.labels["resource"] in (*_KINDS.values(), "jobs", "pods", "events")
    )


def _time_to_serve(site: Site) -> float:
    """Time a restart until a new build has its Job. The build is applied too late to be in the operator's list."""
    world = site.world
    started = perf_counter()
    with Operator(site.operator.folder) as operator:
        eventually(lambda: operator.metric("watch_events_total", kind="WheelBuild"), "the list to begin")
        world.apply_build("new")
        world.open_job("WheelBuild", "new")
        return perf_counter() - started


async def _time_to_list(site: Site, count: int) -> float:
    async def listed(kind: str) -> int:
        return sum([1 async for _ in client.items(site.world.path(kind))])

    async with connect(site.plane) as client:
        while set(await asyncio.gather(*map(listed, _KINDS))) != {count}:  # noqa: ASYNC110
            await asyncio.sleep(1)
        started = perf_counter()
        await asyncio.gather(*map(listed, _KINDS))
        return perf_counter() - started


def _copy_sample(site: Site, count: int) -> None:
    sample = {plural: site.world.list(kind)[0] for kind, plural in _KINDS.items()}
    store(site.plane, (copy_of(sample, f"b-{number:06}") for number in range(count)))
