"""Four shards of a suite in which a few cases take most of the time, dealt by a hash and then by duration."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmark.pods import log_of, run, trivial_build, unique
from benchmark.rows import Row
from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster

SHARDS, CASES, SECONDS = 4, 400, 100
TARGET = 1.1

# The cases wait rather than compute, as they would for a GPU.
_SCRIPT = """
cat >test_suite.py <<'END'
import pytest, time
@pytest.mark.parametrize("seconds", {durations}, ids=range({cases}))
def test_case(seconds):
    time.sleep(seconds)
END
started=$EPOCHREALTIME
pytest -q --junitxml="$REPORT_DIR/junit.xml"
echo "took $started $EPOCHREALTIME"
"""


def measure(scratch: Path) -> Iterator[Row]:
    with temporary_cluster() as cluster:
        yield from measure_on(cluster, scratch)


def measure_on(cluster: Cluster, _scratch: Path) -> Iterator[Row]:
    cluster.publish_wheels(["pytest"])
    dice = random.Random(1)
    drawn = [dice.paretovariate(1.1) for _ in range(CASES)]
    durations = [round(each * SECONDS / sum(drawn), 3) for each in drawn]
    script = _SCRIPT.format(durations=durations, cases=CASES)
    test = {"name": "suite", "image": cluster.tester_image, "requirements": ["pytest"], "script": script}
    spec, series = trivial_build(cluster, tests=[test | {"shards": SHARDS, "shardBy": "Duration"}]), unique("shards")
    hashed, dealt = (_night(cluster, spec, series) for _ in range(2))
    ratio = max(dealt) / mean(dealt)
    yield Row(
        f"The slowest of {SHARDS} shards of {CASES} cases, of which the slowest takes {max(durations) / SECONDS:.0%}",
        f"{max(dealt):.1f} s",
        f"their mean: {mean(dealt):.1f} s",
        ratio,
        f"at most {TARGET}",
        ratio <= TARGET,
    )
    yield Row(
        "↳ on the first night, by a hash", f"{max(hashed):.1f} s", f"{mean(hashed):.1f} s", max(hashed) / mean(hashed)
    )


def _night(cluster: Cluster, spec: dict[str, object], series: str) -> list[float]:
    """Return how long pytest took in each shard."""
    run(cluster, "WheelBuild", name := unique("night"), spec, "Succeeded", series=series)
    status = cluster.get("WheelTest", f"{name}-suite")["status"]
    if status["results"]["passed"] != CASES:
        raise RuntimeError(f"Not every case ran once: {status['results']}")
    marks = (log_of(cluster, pod["pod"], "script")[-1][1].split() for pod in status["pods"])
    return [float(ended) - float(started) for _, started, ended in marks]
