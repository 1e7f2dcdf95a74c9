"""A night of tests that take 1, 4 and 8 of a node's eight GPUs, beside the shortest that it could be."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmark.pods import run, trivial_build, unique, watching_pods
from benchmark.rows import Row
from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster
from localcluster.processes import in_parallel

GPUS = 8
TARGET = 1.3
# Two builds, as for two Pythons. Each test is its GPUs and its seconds.
TESTS = ((1, 25), (1, 20), (8, 20), (1, 15), (4, 20), (1, 25), (4, 15), (1, 10), (1, 20), (1, 15), (1, 20))
BUILDS = 2


def measure(scratch: Path) -> Iterator[Row]:
    with temporary_cluster() as cluster:
        yield from measure_on(cluster, scratch)


def measure_on(cluster: Cluster, _scratch: Path) -> Iterator[Row]:
    tests = [
        {"name": f"t{number}", "image": cluster.tester_image, "gpus": gpus, "script": f"sleep {seconds}"}
        for number, (gpus, seconds) in enumerate(TESTS)
    ]
    spec, names = trivial_build(cluster, tests=tests), [unique(f"night{number}") for number in range(BUILDS)]
    with watching_pods(cluster) as pods:
        in_parallel(*(partial(run, cluster, "WheelBuild", name, spec, "Succeeded") for name in names))
        ran = [cluster.get("WheelTest", f"{name}-{test['name']}") for name in names for test in tests]
    held = [(test["spec"]["gpus"], pods[test["status"]["pods"][0]["pod"]]) for test in ran]
    starts = [(gpus, pod.scheduled or 0) for gpus, pod in held]
    first = min(start for _, start in starts)
    length = max(pod.ended or 0 for _, pod in held) - first
    # No order could do better than to keep every GPU in use for as long as these pods held them.
    bound = sum(gpus * pod.seconds for gpus, pod in held) / GPUS
    repeated = sum(len(test["status"]["attempts"]) > 1 for test in ran)
    yield Row(
        f"A night of {len(ran)} tests on 1, 4 and 8 of {GPUS} GPUs",
        f"{length:.0f} s",
        f"their GPU time over {GPUS}: {bound:.0f} s",
        length / bound,
        f"at most {TARGET}; none starves",
        length / bound <= TARGET and not repeated,
    )
    scripts = BUILDS * sum(gpus * seconds for gpus, seconds in TESTS) / GPUS
    yield Row("↳ beside the scripts' own time alone", f"{length:.0f} s", f"{scripts:.0f} s", length / scripts)
    waits = " and ".join(f"{start - first:.0f}" for gpus, start in sorted(starts) if gpus == GPUS)
    yield Row(f"↳ the tests of {GPUS} GPUs start after", f"{waits} s")
