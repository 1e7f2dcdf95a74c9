"""How long a test holds its GPU while the user's script is not running: a trivial one, and one of JAX with ROCm."""

import hashlib
import os
import tarfile
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from benchmark.pods import Held, log_of, run, run_bare_pod, trivial_build, unique, watching_pods
from benchmark.rows import Row
from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster
from tests.support.downloads import sdist

RUNS = 5
TRIVIAL_RATIO, JAX_RATIO = 2.5, 4
VERSION = "0.10.2"
PROJECTS = ("jax", "jaxlib", "jax-rocm7-plugin", "jax-rocm7-pjrt")
# A few large libraries and many headers, as in ROCm.
ROCM_FILES = {"lib": (10, 90 * 10**6), "include": (2000, 50 * 10**3)}

# Marks its own start and end, and that of its container.
_SCRIPT = """
echo "mark script-started $EPOCHREALTIME"
JAX_PLATFORMS=cpu python3 - <<'END'
import os, time
ticks = int(open("/proc/1/stat").read().rpartition(")")[2].split()[19])
booted = time.time() - time.clock_gettime(time.CLOCK_BOOTTIME)
print("mark container-started", booted + ticks / os.sysconf("SC_CLK_TCK"))
{check}
END
echo "mark script-ended $EPOCHREALTIME"
"""
_CHECK_JAX = "import jax; assert jax.numpy.arange(4).sum() == 6 and os.listdir(os.environ['ROCM_PATH'] + '/lib')"
_SCRIPT_ITSELF = "script"
_PARTS = (
    "pod scheduled → all fetched and checked",
    "starting `publish` and the script's container",
    "GPU check, and installing",
    _SCRIPT_ITSELF,
    "checking the environment again, and uploading",
    "last upload → pod ended",
)


def measure(scratch: Path) -> Iterator[Row]:
    with temporary_cluster() as cluster:
        yield from measure_on(cluster, scratch)


def measure_on(cluster: Cluster, scratch: Path) -> Iterator[Row]:
    trivial = run(cluster, "WheelBuild", unique("six"), trivial_build(cluster), "Succeeded")
    jax, claim = _import_jax(cluster, scratch), unique("cache")
    request = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    cluster.apply({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": claim}, "spec": request})
    caches = [{"claimName": claim, "mountPath": "/cache"}]
    with watching_pods(cluster) as pods:
        bare, small, cached = [], [], []
        for _ in range(RUNS):
            bare.append(run_bare_pod(cluster, pods, unique("bare")))
            small.append(_parts(cluster, pods, trivial, "import six"))
            cached.append(_parts(cluster, pods, jax, _CHECK_JAX, caches=caches))
        uncached = _parts(cluster, pods, jax, _CHECK_JAX)
    size = sum(wheel["size"] for wheel in jax["status"]["wheels"])
    yield from _rows("GPU held outside the script: a trivial test", small, median(bare), TRIVIAL_RATIO)
    work = f"The same for JAX's four wheels ({size / 1e6:.0f} MB), their dependencies and 1 GB of ROCm, with a cache"
    yield from _rows(work, cached, median(bare), JAX_RATIO)
    held = sum(uncached.values())
    yield Row("↳ without a cache, from servers on the same machine", f"{held:.1f} s", ratio=held / median(bare))


def _rows(work: str, runs: list[dict[str, float]], bare: float, target: float) -> Iterator[Row]:
    held = median(sum(each.values()) for each in runs)
    reference = f"a pod that only runs `true`: {bare:.1f} s"
    yield Row(work, f"{held:.1f} s", reference, held / bare, f"at most {target}", held / bare <= target)
    for part in runs[0]:
        yield Row(f"↳ {part}", f"{median(each[part] for each in runs):.2f} s")


def _import_jax(cluster: Cluster, scratch: Path) -> Any:
    cluster.publish_wheels([f"{project}=={VERSION}" for project in PROJECTS[:3]])
    source, rocm = (
        (cluster.publish_file(path), hashlib.sha256(path.read_bytes()).hexdigest())
        for path in (sdist("jax", VERSION), _make_rocm(scratch))
    )
    spec = trivial_build(
        cluster,
        sources=[{"archive": {"url": source[0], "sha256": source[1]}}],
        rocm={"version": "7.2.0", "tarUrl": rocm[0], "tarSha256": rocm[1]},
        imports=[{"requirement": f"{project}=={VERSION}"} for project in PROJECTS],
    )
    return run(cluster, "WheelBuild", unique("jax"), spec, "Succeeded")


def _make_rocm(scratch: Path) -> Path:
    """Pack 1 GB that shrinks to a third, as ROCm's libraries about do."""
    with tarfile.open(path := scratch / "rocm.tar.gz", "w:gz", compresslevel=1) as archive:
        for folder, (count, size) in ROCM_FILES.items():
            for number in range(count):
                member = tarfile.TarInfo(f"{folder}/{number}")
                member.size = size
                archive.addfile(member, BytesIO(os.urandom(size // 3).ljust(size, b"\0")))
    return path


def _parts(cluster: Cluster, pods: dict[str, Held], build: Any, check: str, **fields: Any) -> dict[str, float]:
    """Run one test. The node shares this process's clock, so its log's times and ours can be compared."""
    spec = {"build": build["metadata"]["name"], "image": cluster.tester_image, "script": _SCRIPT.format(check=check)}
    # Or the disk would still be writing what an earlier run left.
    os.sync()
    (result,) = run(cluster, "WheelTest", unique("test"), spec | fields, "Passed")["status"]["pods"]
    pod = pods[result["pod"]]
    fetch, script, publish = (log_of(cluster, result["pod"], each) for each in ("fetch", "script", "publish"))
    if fields and not any("the cache had all" in text for _, text in script):
        raise RuntimeError(f"Pod {result['pod']} did not install from its cache: {fetch} {script}")
    marks = {words[1]: float(words[2]) for _, text in script if (words := text.split())[:1] == ["mark"]}
    assert pod.scheduled and pod.ended, "the watch is ahead of the test's status"  # noqa: PT018
    moments = (
        pod.scheduled,
        fetch[-1][0],
        *(marks[name] for name in ("container-started", "script-started", "script-ended")),
        publish[-1][0],
        pod.ended,
    )
    spans = zip(_PARTS, pairwise(moments), strict=True)
    return {part: end - start for part, (start, end) in spans if part != _SCRIPT_ITSELF}
