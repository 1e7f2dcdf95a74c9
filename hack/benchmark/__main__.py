"""`make bench`: run the scenarios one after another, and print one table."""

import os
import platform
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from benchmark import (
    burst,
    catalogue,
    comparing,
    control_run,
    crowd,
    gpu_time,
    history,
    indexing,
    latency,
    night,
    overview,
    promoting,
    reads,
    resting,
    shards,
    staging,
)
from benchmark.rows import Row, table
from localcluster.errors import ClusterError
from localcluster.progress import step

_SCENARIOS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "burst": burst.measure,
    "latency": latency.measure,
    "resting": resting.measure,
    "overview": overview.measure,
    "reads": reads.measure,
    "indexing": indexing.measure,
    "staging": staging.measure,
    "promoting": promoting.measure,
    "catalogue": catalogue.measure,
    "crowd": crowd.measure,
    "history": history.measure,
    "comparing": comparing.measure,
    "night": night.measure,
    "shards": shards.measure,
    "gpu-time": gpu_time.measure,
    "control-run": control_run.measure,
}


@click.command()
@click.argument("scenarios", nargs=-1, type=click.Choice(list(_SCENARIOS), case_sensitive=False))
def main(scenarios: tuple[str, ...]) -> None:
    """Measure some SCENARIOS, or all. A missed target shows in the table, and is no error."""
    os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
    rows: list[Row] = []
    try:
        for name in scenarios or _SCENARIOS:
            with step(f"Measuring {name}"), TemporaryDirectory(prefix="wheel-operator-bench-") as scratch:
                rows += _SCENARIOS[name](Path(scratch))
    except ClusterError as error:
        raise click.ClickException(str(error)) from error
    finally:
        click.echo(f"\n{_hardware()}\n\n{table(rows)}")


def _hardware() -> str:
    names = (
        line.partition(":")[2].strip()
        for line in Path("/proc/cpuinfo").read_text().splitlines()
        if "model name" in line
    )
    memory = psutil.virtual_memory().total / 2**30
    cores = len(os.sched_getaffinity(0))
    return f"{cores} CPUs of {next(names, platform.machine())}, {memory:.0f} GiB, Python {platform.python_version()}"


main()
