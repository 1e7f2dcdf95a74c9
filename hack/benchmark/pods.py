"""Run resources on the local cluster, and note when their pods are scheduled and when they end."""

import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from localcluster.cluster import Cluster
from localcluster.processes import wait_until
from localcluster.tools import tool


@dataclass
class Held:
    """When a pod got its node, and when it ended."""

    scheduled: float | None = None
    ended: float | None = None

    @property
    def seconds(self) -> float:
        assert self.scheduled and self.ended, "only a pod that has ended is measured"  # noqa: PT018
        return self.ended - self.scheduled


@contextmanager
def watching_pods(cluster: Cluster) -> Iterator[dict[str, Held]]:
    """Yield the pods by name. A pod's own timestamps are whole seconds, so this notes when a watch reports them."""
    pods: dict[str, Held] = {}
    fields = r'{.metadata.name},{.spec.nodeName},{.status.phase}{"\n"}'
    watch = [str(tool("kubectl")), "get", "pods", "--watch-only", f"--output=jsonpath={fields}"]
    with subprocess.Popen(watch, env=cluster.env, stdout=subprocess.PIPE, text=True) as changes:

        def follow() -> None:
            for line in changes.stdout or ():
                name, node, phase = line.strip().split(",")
                pod = pods.setdefault(name, Held())
                pod.scheduled = pod.scheduled or (time.time() if node else None)
                pod.ended = pod.ended or (time.time() if phase in ("Succeeded", "Failed") else None)

        threading.Thread(target=follow, daemon=True).start()
        time.sleep(1)  # for the watch to start, or it would report the scheduling late
        try:
            yield pods
        finally:
            changes.kill()


def run_bare_pod(cluster: Cluster, pods: dict[str, Held], name: str) -> float:
    """Return how long a pod holds a GPU that only runs `true`."""
    container = {"name": "true", "image": cluster.tester_image, "command": ["true"]}
    spec = {"restartPolicy": "Never", "containers": [{**container, "resources": {"limits": {"amd.com/gpu": 1}}}]}
    cluster.apply({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
    wait_until(lambda: name in pods and pods[name].ended is not None, f"the pod {name} to end")
    cluster.kubectl("wait", f"pod/{name}", "--for=jsonpath={.status.phase}=Succeeded", "--timeout=0")
    return pods[name].seconds


def log_of(cluster: Cluster, pod: str, container: str) -> list[tuple[float, str]]:
    lines = cluster.kubectl("logs", "--timestamps", f"--container={container}", pod).splitlines()
    return [(datetime.fromisoformat(stamp).timestamp(), text) for stamp, _, text in (x.partition(" ") for x in lines)]


def run(cluster: Cluster, kind: str, name: str, spec: dict[str, Any], phase: str, **labels: str) -> Any:
    """Apply a resource, and return it once it has ended in a phase."""
    metadata = {"name": name, "labels": {f"wheel-operator.dev/{key}": value for key, value in labels.items()}}
    cluster.apply({"apiVersion": "wheel-operator.dev/v1beta1", "kind": kind, "metadata": metadata, "spec": spec})
    cluster.kubectl("wait", f"{kind}/{name}", "--for=condition=Finished", "--timeout=15m")
    found = cluster.get(kind, name)
    if found["status"]["phase"] != phase:
        raise RuntimeError(f"{kind} {name} did not end as {phase}: {found['status']}")
    return found


def unique(name: str) -> str:
    return f"{name}-{time.time_ns() % 16**6:06x}"


def trivial_build(cluster: Cluster, **fields: Any) -> dict[str, Any]:
    """Return the spec of a build whose set is one small published wheel without dependencies."""
    cluster.publish_wheels(["six==1.17.0"])
    usual = {"amdgpuFamily": "gfx94X-dcgpu", "pythonVersion": "3.11", "publish": "None"}
    return {**usual, "imports": [{"requirement": "six==1.17.0"}], **fields}
