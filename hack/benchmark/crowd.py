"""The operator's memory when a policy edit lets 16 releases go into an index without retention, during maintenance."""

from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmark.nights import PROJECTS, PYTHONS, TARGET, YEAR, History, requirements
from benchmark.rows import Row
from benchmark.site import Site, fresh_site
from tests.integration.controllers.world import FAMILY
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import VerifiedTargets

_RELEASES = 16
_SIZES = {1: "a year", 10: "ten years"}
_MOST_MIB = 300
_PATIENCE = 3600


def measure(scratch: Path) -> Iterator[Row]:
    for years, history in _SIZES.items():
        with fresh_site(scratch) as site:
            before, peak, seconds = _release_all(site, years * YEAR)
        work = f"{_RELEASES} releases at once, verified pages and maintenance, after {history}: the operator's peak"
        reference = f"before them: {before:.0f} MiB"
        yield Row(work, f"{peak:.0f} MiB", reference, target=f"under {_MOST_MIB} MiB", met=peak < _MOST_MIB)
        yield Row("↳ CPU seconds for it all", f"{seconds:.0f}")


def _release_all(site: Site, nights: int) -> tuple[float, float, float]:
    """Return the operator's peak memory before and after the releases, and the CPU seconds that they took."""
    world = site.world
    world.timeout = _PATIENCE
    world.edit_index(verified={"prefix": "verified"}, policy={"requireApproval": True})
    names = [f"b{number}" for number in range(_RELEASES)]
    for number, name in enumerate(names):
        version = f"2.{number}+rocm7.2.0"
        world.build(name, [world.wheel(each, version, requires=requirements(each, version)) for each in PROJECTS])
        world.run_test(f"{name}-smoke")
    runs = [world.until("WheelBuild", name, reason="AwaitingApproval")["status"]["run"] for name in names]

    url = f"{world.endpoint}/{world.name}/release"
    verified = VerifiedTargets(prefix="verified", release_url=url, targets=(TARGET,))
    History(Location("release", FAMILY), verified, nights).write(world.store)

    process = psutil.Process(site.operator.process.pid)
    before, started = site.operator_peak_mib(), sum(process.cpu_times()[:2])
    world.annotate("WheelIndex", world.name, retry="now")
    world.edit_index(policy={"requireApproval": False})
    for run in runs:
        world.until("Promotion", run, phase="Promoted", verifiedTargets=[TARGET])
    world.until("WheelIndex", world.name, observedRetry="now")
    world.condition(world.name, "Pruned", "UpToDate")
    seconds = sum(process.cpu_times()[:2]) - started

    for page in (f"{folder}/{each}/" for folder in (f"release/{FAMILY}", f"verified/{TARGET}") for each in PROJECTS):
        if world.read(page).count(b"<a ") != nights * len(PYTHONS) + _RELEASES:
            raise RuntimeError(f"{page} does not list the new wheels beside all earlier ones.")
    return before, site.operator_peak_mib(), seconds
