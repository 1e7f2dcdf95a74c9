"""One test's namespace, in which the real Job controller makes the pods and the real scheduler places them."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from tests.integration.controllers.world import World
from tests.support import pods
from tests.support.api import Refused, eventually, ready

NODES = {"mi300-a": "74a1", "mi300-b": "74a1", "mi355": "75a3"}
INDEX = "batch.kubernetes.io/job-completion-index"


def add_node(api, name, device_id):
    labels = {"amd.com/gpu.device-id": device_id, "kubernetes.io/hostname": f"host-{name}"}
    offers = {"cpu": "96", "memory": "1Ti", "ephemeral-storage": "2Ti", "pods": "110", "amd.com/gpu": "8"}
    api.create("Node", name, metadata={"labels": labels}, status={"capacity": offers, "allocatable": offers})
    api.patch("Node", name, spec={"taints": None})


@contextmanager
def repeating(work):
    """Call a function ten times a second, as a controller would, for as long as the context is open."""
    over = threading.Event()

    def loop():
        while not over.wait(0.1):
            work()

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(loop)
        try:
            yield
        finally:
            over.set()
            future.result()


@contextmanager
def unless_outrun():
    """Ignore the refusal of a write to an object that has changed or gone since it was read."""
    try:
        yield
    except Refused as error:
        if not any(words in str(error) for words in ("has been modified", "not found", "Precondition failed")):
            raise


def with_readiness(status, is_ready):
    condition = {"type": "Ready", "status": str(is_ready)}
    return status | {"conditions": [*status.get("conditions", ()), condition]}


class Site(World):
    def kubelet(self):
        """Start each pod that has a node, and stop each that is deleted."""
        return repeating(self._sync_pods)

    def _sync_pods(self):
        for pod in self.list("Pod"):
            name, phase = pod["metadata"]["name"], pod["status"]["phase"]
            unchanged = {"resourceVersion": pod["metadata"]["resourceVersion"]}
            with unless_outrun():
                if "deletionTimestamp" in pod["metadata"] and phase in ("Pending", "Running"):
                    stopped = with_readiness(pods.ended(124, "started=true\nreason=Interrupted\n"), False)
                    self.patch("Pod", name, metadata=unchanged, status=stopped)
                elif pod["metadata"].get("deletionGracePeriodSeconds"):
                    self.delete("Pod", name, gracePeriodSeconds=0)
                elif pod["spec"].get("nodeName") and phase == "Pending":
                    self.patch("Pod", name, metadata=unchanged, status=with_readiness(pods.underway(), True))

    def running_pod(self, job, index=0):
        def probe():
            found = (
                pod
                for pod in self.list("Pod")
                if pod["metadata"]["ownerReferences"][0]["uid"] == job["metadata"]["uid"]
                and (pod["metadata"]["annotations"][INDEX], pod["status"]["phase"]) == (str(index), "Running")
                and "deletionTimestamp" not in pod["metadata"]
            )
            return next(found, None)

        return eventually(probe, lambda: f"a running pod of {self.get('Job', job['metadata']['name'])}")

    def set_pod(self, job, status, index=0):
        name = self.running_pod(job, index)["metadata"]["name"]
        return self.patch("Pod", name, status=with_readiness(status, False))

    def run_step(self, name="demo", family="gfx94X-dcgpu", **step):
        """Apply a build that is only there for its pod."""
        self.apply_build(name, amdgpuFamily=family, tests=[], build={"image": "builder", "script": "make", **step})

    def shows(self, reason, says, name="demo", kind="WheelBuild"):
        """Wait until a resource gives this reason with these words, and return the message."""
        found = self.until(kind, name, lambda status: says in ready({"status": status})["message"], reason=reason)
        return ready(found)["message"]

    def clear(self):
        super().clear()
        # The next test needs the nodes' GPUs, and this one's kubelet has stopped.
        self.request("DELETE", self.path("Job"), {"propagationPolicy": "Background"})
        for pod in self.list("Pod"):
            with suppress(Refused):
                self.delete("Pod", pod["metadata"]["name"], gracePeriodSeconds=0)
