"""Many builds applied at once, until each has its Job and its status."""

import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

from benchmark.bare import Client, Json, connect, for_each
from benchmark.rows import Row
from benchmark.site import Site, fresh_site
from tests.support.api import eventually

_SAMPLE = "b-sample"
_SERVERS = ("kube-apiserver", "etcd")
_SET_BY_THE_SERVER = ("uid", "resourceVersion", "creationTimestamp", "managedFields", "generation")


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mib: float
    cpu: dict[str, float]


def measure(scratch: Path) -> Iterator[Row]:
    pairs = [(burst(scratch, 1000), burst(scratch, 1000, bare=True)) for _ in range(3)]
    ours, bare = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    work = "1,000 builds applied at once, until each has its Job and status"
    yield Row(work, f"{ours:.1f} s", f"a bare client: {bare:.1f} s", ours / bare, "at most 1.5", ours / bare <= 1.5)
    yield Row("↳ CPU seconds", _spent([run for run, _ in pairs]), _spent([run for _, run in pairs]))
    large = burst(scratch, 10_000)
    ratio = large.seconds / 10 / ours
    measured = f"{large.seconds / 10:.1f} ms a build, {large.peak_mib:.0f} MiB"
    yield Row("10,000 of them", measured, f"of 1,000: {ours:.1f} ms a build", ratio, "at most 1.2", ratio <= 1.2)


def _spent(runs: list[Run]) -> str:
    medians = {name: median(run.cpu[name] for run in runs) for name in runs[0].cpu}
    return ", ".join(f"{name} {seconds:.1f}" for name, seconds in medians.items())


def burst(scratch: Path, count: int, *, bare: bool = False) -> Run:
    with fresh_site(scratch) as site:
        writes = _Writes(site)
        processes = {"client": psutil.Process()}
        processes |= {each.name(): each for each in psutil.Process().children() if each.name() in _SERVERS}
        if bare:
            site.operator.kill()
        else:
            processes["operator"] = psutil.Process(site.operator.process.pid)

        async def run() -> Run:
            names = [f"b-{number:06}" for number in range(count)]
            async with connect(site.plane) as client, connect(site.plane, site.operator_token()) as as_operator:
                async with client.watch(writes.builds) as changes:
                    waiting, before, started = set(names), _cpu(processes), perf_counter()
                    work = partial(writes.all, as_operator) if bare else writes.apply
                    applying = asyncio.create_task(for_each(names, lambda name: work(client, name)))
                    async for change, name in changes:
                        waiting -= {name} if change == "MODIFIED" else set()
                        if not waiting:
                            break
                    await applying
                    seconds, after = perf_counter() - started, _cpu(processes)
                await writes.verify(client, count + 1)
            spent = {name: after[name] - before[name] for name in after}
            return Run(seconds, 0 if bare else site.operator_peak_mib(), spent)

        return asyncio.run(run())


def _cpu(processes: dict[str, psutil.Process]) -> dict[str, float]:
    return {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}


class _Writes:
    """What the operator wrote for one build, to be written again under other names."""

    def __init__(self, site: Site) -> None:
        world = site.world
        self.builds, self._jobs, self._events = (world.path(kind) for kind in ("WheelBuild", "Job", "Event"))
        world.apply_build(_SAMPLE)
        job = world.open_job("WheelBuild", _SAMPLE)
        (event,) = eventually(lambda: world.list("Event"), "the sample's Event")
        build = world.get("WheelBuild", _SAMPLE)
        del job["spec"]["selector"], job["status"]
        labels = job["spec"]["template"]["metadata"]["labels"]
        for label in [label for label in labels if label.endswith(("controller-uid", "job-name"))]:
            del labels[label]
        self._uid, self._status = build["metadata"]["uid"], json.dumps(build.pop("status"))
        self._build, self._job, self._event = map(_as_sent, (build, job, event))

    async def apply(self, client: Client, name: str) -> Json:
        return await client.send("POST", self.builds, json.loads(self._build.replace(_SAMPLE, name)))

    async def all(self, as_operator: Client, client: Client, name: str) -> None:
        build = await self.apply(client, name)
        job, status, event = (
            json.loads(text.replace(_SAMPLE, name).replace(self._uid, build["metadata"]["uid"]))
            for text in (self._job, self._status, self._event)
        )
        await as_operator.send("POST", self._jobs, job)
        await as_operator.send("PUT", f"{self.builds}/{name}/status", {**build, "status": status})
        await as_operator.send("POST", self._events, event)

    async def verify(self, client: Client, count: int) -> None:
        named = {build["status"]["attempts"][0]["job"] async for build in client.items(self.builds)}
        jobs = {job["metadata"]["name"] async for job in client.items(self._jobs)}
        if named != jobs or len(jobs) != count:
            raise RuntimeError(f"{count} builds name {len(named)} Jobs, and {len(jobs)} exist")


def _as_sent(body: Json) -> str:
    metadata = {key: value for key, value in body["metadata"].items() if key not in _SET_BY_THE_SERVER}
    return json.dumps({**body, "metadata": metadata})
