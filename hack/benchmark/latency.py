"""How soon an idle operator takes each step of a build's life."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import aiohttp

from benchmark.bare import connect
from benchmark.rows import Row
from benchmark.site import Site, fresh_site
from tests.integration.index.installers import Installer

_SAMPLES = 40


def measure(scratch: Path) -> Iterator[Row]:
    with fresh_site(scratch) as site:
        samples = [asyncio.run(_one_life(site, f"1.{number}")) for number in range(_SAMPLES)]
    to_job, to_tests, to_page, write = zip(*samples, strict=True)
    reference = f"one API write: {_p95(write):.0f} ms"
    for work, times, most in (("Apply → Job", to_job, 250), ("Job done → tests created", to_tests, 500)):
        p95 = _p95(times)
        measured = f"p95 {p95:.0f} ms, median {median(times) * 1000:.0f} ms"
        yield Row(work, measured, reference, p95 / _p95(write), f"p95 under {most} ms", p95 < most)
    measured = f"at most {max(to_page):.2f} s, median {median(to_page):.2f} s"
    yield Row("Last test passed → pip sees the release", measured, target="under 2 s", met=max(to_page) < 2)


def _p95(seconds: tuple[float, ...]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1] * 1000


async def _one_life(site: Site, version: str) -> tuple[float, float, float, float]:
    """Each time counts from when the request that causes the step is sent."""
    world, name = site.world, f"v{version.replace('.', '-')}"
    async with connect(site.plane) as client:
        async with client.watch(world.path("Job")) as jobs:
            started = perf_counter()
            world.apply_build(name)
            write = perf_counter() - started
            to_job = await _created(jobs, name) - started

        ending = _prepared(site, "WheelBuild", name, [world.wheel(version=version)])
        async with client.watch(world.path("WheelTest")) as tests:
            started = perf_counter()
            await client.send("PATCH", *ending)
            to_tests = await _created(tests, name) - started

        ending = _prepared(site, "WheelTest", f"{name}-smoke", [])
        index = f"{world.endpoint}/{world.name}/release/gfx94X-dcgpu"
        started = perf_counter()
        await client.send("PATCH", *ending)
        to_page = await _listed(f"{index}/demo/", f"demo-{version}-") - started

    installed = Installer("uv", world.scratch).install(index, f"demo=={version}")
    if installed != {"demo": version}:
        raise RuntimeError(f"The index gave {installed} for demo {version}")
    world.finished("WheelBuild", name, "Promoted")
    return to_job, to_tests, to_page, write


def _prepared(site: Site, kind: str, name: str, wheels: list[Path]) -> tuple[str, dict[str, Any]]:
    """Make the pod and upload its output. Return the request that ends it."""
    world = site.world
    job = world.open_job(kind, name)
    pod = world.set_pod(job, None)
    return f"{world.path('Pod', pod['metadata']['name'])}/status", {"status": world.ending(job, wheels)}


async def _created(changes: AsyncIterator[tuple[str, str]], prefix: str) -> float:
    async for change, name in changes:
        if change == "ADDED" and name.startswith(f"{prefix}-"):
            return perf_counter()
    raise RuntimeError("The watch ended")


async def _listed(url: str, text: str) -> float:
    async with asyncio.timeout(60), aiohttp.ClientSession() as session:
        while True:
            async with session.get(url) as response:
                if text in await response.text():
                    return perf_counter()
            await asyncio.sleep(0.02)
