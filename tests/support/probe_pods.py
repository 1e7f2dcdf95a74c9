"""Pods that run one command on the local cluster, to see what a container can do there."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from localcluster.cluster import Cluster
from localcluster.processes import wait_until

IN_RENDER_GROUP = {"runAsUser": 1000, "runAsGroup": 1000, "supplementalGroups": [110]}
HOST_DEVICES = {
    "volumes": [
        {"name": "kfd", "hostPath": {"path": "/dev/kfd", "type": "CharDevice"}},
        {"name": "dri", "hostPath": {"path": "/dev/dri", "type": "Directory"}},
    ],
    "mounts": [{"name": "kfd", "mountPath": "/dev/kfd"}, {"name": "dri", "mountPath": "/dev/dri"}],
}


@contextmanager
def pod(
    cluster: Cluster,
    *command: str,
    image: str = Cluster.tester_image,
    limits: dict[str, int] | None = None,
    mounts: list[dict[str, str]] | None = None,
    **spec: Any,
) -> Iterator[str]:
    name = f"probe-{uuid.uuid4().hex[:8]}"
    container = {
        "name": "main",
        "image": image,
        "command": command,
        "resources": {"limits": limits},
        "volumeMounts": mounts,
    }
    cluster.apply(
        {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": name},
            "spec": {"restartPolicy": "Never", "containers": [container], **spec},
        }
    )
    try:
        yield f"pod/{name}"
    finally:
        cluster.kubectl("delete", "pod", name, "--wait=false")


def output_of(cluster: Cluster, *command: str, **options: Any) -> str:
    with pod(cluster, *command, **options) as name:

        def phase() -> str:
            return cluster.get(name)["status"]["phase"]

        wait_until(lambda: phase() in ("Succeeded", "Failed"), f"{name} to end", timeout=480, interval=1)
        log = cluster.kubectl("logs", name)
        assert phase() == "Succeeded", log
        return log
