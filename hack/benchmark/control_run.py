"""How long a control run of three cases holds a GPU, beside the suite that they failed in."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from benchmark.rows import Row
from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster
from tests.e2e.nights import start_night, with_verdict
from tests.e2e.site import Site

FILES, CASES_A_FILE, CASE_SECONDS = 100, 24, 0.25
TARGET = 0.1

# The cases wait rather than compute, as they would for a GPU.
_MODULE = """
    import os, time
    import demo, pytest

    @pytest.mark.parametrize("number", range({cases}))
    def test_case(number):
        time.sleep(float(os.environ["CASE_SECONDS"]))
        assert ({file}, number) not in demo.BROKEN
"""


def measure(scratch: Path) -> Iterator[Row]:
    with temporary_cluster() as cluster:
        yield from measure_on(cluster, scratch)


def measure_on(cluster: Cluster, scratch: Path) -> Iterator[Row]:
    cluster.publish_wheels(["pytest"])
    site = Site(cluster, scratch)
    site.timeout = 3600
    files = {f"test_{file}.py": _MODULE.format(cases=CASES_A_FILE, file=file) for file in range(FILES)}
    # The first night is only there to be the baseline, so its cases do not wait.
    for name, version, broken, seconds in (
        ("green", "1", [], 0),
        ("red", "2", [(7, 1), (42, 2), (99, 3)], CASE_SECONDS),
    ):
        start_night(
            site, name, version, files, f"BROKEN = {broken}", env=[{"name": "CASE_SECONDS", "value": str(seconds)}]
        )
        site.finished("WheelBuild", name, "Blocked" if broken else "Promoted")
    status = with_verdict(site, "red")
    control = status["control"]
    if [case["verdict"] for case in control["cases"]] != ["Regression"] * 3:
        raise RuntimeError(f"The control run did not find the three regressions: {control}")
    suite, rerun = _held(status["pods"][0]), sum(_held(each["pods"][0]) for each in control["pods"])
    yield Row(
        f"GPU held by a control run of 3 cases, in {len(control['pods'][0]['trials'])} trials",
        f"{rerun:.0f} s",
        f"their suite of {FILES * CASES_A_FILE:,} cases: {suite:.0f} s",
        rerun / suite,
        target=f"under {TARGET}",
        met=rerun / suite < TARGET,
    )


def _held(pod: Any) -> float:
    return (datetime.fromisoformat(pod["finishedAt"]) - datetime.fromisoformat(pod["scheduledAt"])).total_seconds()
