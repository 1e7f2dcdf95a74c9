"""How long a test of the real JAX wheels holds its GPU while the user's script is not running."""

import hashlib
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from benchmark.rows import Row
from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster
from localcluster.tools import tool
from tests.support.downloads import sdist

TARGET_SECONDS = 15
RUNS = 3
VERSION = "0.10.2"
PROJECTS = ("jax", "jaxlib", "jax-rocm7-plugin", "jax-rocm7-pjrt")

# Marks its own start and end, and that of its container. The sum shows that the installed wheels work.
_SCRIPT = """
echo "mark script-started $EPOCHREALTIME"
JAX_PLATFORMS=cpu python3 - <<'END'
import os, time, jax
ticks = int(open("/proc/1/stat").read().rpartition(")")[2].split()[19])
booted = time.time() - time.clock_gettime(time.CLOCK_BOOTTIME)
print("mark container-started", booted + ticks / os.sysconf("SC_CLK_TCK"))
print("sum", jax.numpy.arange(4).sum(), jax.__file__)
END
echo "mark script-ended $EPOCHREALTIME"
"""
_SCRIPT_ITSELF = "script"
_PARTS = (
    "pod scheduled → wheels and source fetched",
    "starting `publish` and the script's container",
    "GPU check",
    "creating the environment, and installing",
    _SCRIPT_ITSELF,
    "checking the environment again, `publish` → pod ended",
)


@dataclass(frozen=True)
class _Pod:
    name: str
    scheduled: float
    ended: float


def measure(scratch: Path) -> Iterator[Row]:
    with temporary_cluster() as cluster:
        yield from measure_on(cluster)


def measure_on(cluster: Cluster) -> Iterator[Row]:
    build = _import_jax(cluster)
    runs = [_parts(cluster, build, f"{build['metadata']['name']}-{number}") for number in range(RUNS)]
    held = median(sum(run.values()) for run in runs)
    bare = _run_bare_pod(cluster, f"{build['metadata']['name']}-bare")
    size = sum(wheel["size"] for wheel in build["status"]["wheels"])
    yield Row(
        f"GPU held outside the script: JAX's four wheels ({size / 1e6:.0f} MB) and their dependencies",
        f"{held:.1f} s",
        f"a pod that only runs `true`: {bare.ended - bare.scheduled:.1f} s",
        held / (bare.ended - bare.scheduled),
        target=f"under {TARGET_SECONDS} s",
        met=held < TARGET_SECONDS,
    )
    for part in runs[0]:
        yield Row(f"↳ {part}", f"{median(run[part] for run in runs):.2f} s")


def _import_jax(cluster: Cluster) -> Any:
    cluster.publish_wheels([f"{project}=={VERSION}" for project in PROJECTS[:3]])
    archive = sdist("jax", VERSION)
    source = {"url": cluster.publish_file(archive), "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    name = f"jax-{time.time_ns():x}"
    spec = {
        "amdgpuFamily": "gfx94X-dcgpu",
        "pythonVersion": "3.11",
        "sources": [{"archive": source}],
        "imports": [{"requirement": f"{project}=={VERSION}"} for project in PROJECTS],
        "publish": "None",
    }
    cluster.apply(_resource("WheelBuild", name, spec))
    return _finished(cluster, "WheelBuild", name, "Succeeded")


def _parts(cluster: Cluster, build: Any, name: str) -> dict[str, float]:
    """Run one test. The node shares this process's clock, so its log's times and ours can be compared."""
    spec = {"build": build["metadata"]["name"], "image": cluster.tester_image, "script": _SCRIPT}
    pod = _follow_pod(cluster, f"wheel-operator.dev/test={name}", _resource("WheelTest", name, spec))
    test = _finished(cluster, "WheelTest", name, "Passed")
    fetch, script = _log(cluster, pod, "fetch"), _log(cluster, pod, "script")
    said = "\n".join(text for _, text in script)
    installed = all(f" {project}=={VERSION}" in said for project in PROJECTS)
    if not (installed and "sum 6 /workspace/venv/" in said and test["status"]["hardware"]["gpus"] == 1):
        raise RuntimeError(f"The test {name} did not run JAX from its wheels with a GPU:\n{said}")
    marks = {words[1]: float(words[2]) for _, text in script if (words := text.split())[:1] == ["mark"]}
    moments = (
        pod.scheduled,
        fetch[-1][0],
        marks["container-started"],
        next(moment for moment, text in script if text.endswith(" is gfx942")),
        marks["script-started"],
        marks["script-ended"],
        pod.ended,
    )
    spans = zip(_PARTS, pairwise(moments), strict=True)
    return {part: end - start for part, (start, end) in spans if part != _SCRIPT_ITSELF}


def _run_bare_pod(cluster: Cluster, name: str) -> _Pod:
    container = {"name": "true", "image": cluster.tester_image, "command": ["true"]}
    spec = {"restartPolicy": "Never", "containers": [{**container, "resources": {"limits": {"amd.com/gpu": 1}}}]}
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": {"name": name}}, "spec": spec}
    ended = _follow_pod(cluster, f"name={name}", pod)
    cluster.kubectl("wait", f"pod/{name}", "--for=jsonpath={.status.phase}=Succeeded", "--timeout=0")
    return ended


def _follow_pod(cluster: Cluster, selector: str, cause: dict[str, Any]) -> _Pod:
    """A pod's own timestamps are whole seconds, so note when a watch reports each change."""
    fields = r'{.metadata.name},{.spec.nodeName},{.status.phase}{"\n"}'
    watch = [str(tool("kubectl")), "get", "pods", "--watch", "--request-timeout=5m", f"--output=jsonpath={fields}"]
    watch.append(f"--selector={selector}")
    with subprocess.Popen(watch, env=cluster.env, stdout=subprocess.PIPE, text=True) as changes:
        try:
            time.sleep(1)  # for the watch to start, or it would report the scheduling late
            cluster.apply(cause)
            scheduled = None
            for line in changes.stdout or ():
                pod, node, phase = line.strip().split(",")
                if node and scheduled is None:
                    scheduled = time.time()
                if scheduled and phase in ("Succeeded", "Failed"):
                    return _Pod(pod, scheduled, time.time())
        finally:
            changes.kill()
    raise RuntimeError(f"No pod with {selector} ended in time.")


def _log(cluster: Cluster, pod: _Pod, container: str) -> list[tuple[float, str]]:
    lines = cluster.kubectl("logs", "--timestamps", f"--container={container}", pod.name).splitlines()
    return [(datetime.fromisoformat(stamp).timestamp(), text) for stamp, _, text in (x.partition(" ") for x in lines)]


def _resource(kind: str, name: str, spec: dict[str, Any]) -> dict[str, Any]:
    return {"apiVersion": "wheel-operator.dev/v1beta1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def _finished(cluster: Cluster, kind: str, name: str, phase: str) -> Any:
    cluster.kubectl("wait", f"{kind}/{name}", "--for=condition=Finished", "--timeout=5m")
    found = cluster.get(kind, name)
    if found["status"]["phase"] != phase:
        raise RuntimeError(f"{kind} {name} did not end as {phase}: {found['status']}")
    return found
