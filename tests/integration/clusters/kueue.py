"""Stands in for Kueue, in one namespace, with the queues that the manual shows.

It follows Kueue's source at commit ff69552e79: flavorassigner.go for flavors and quota, job_controller.go for a Job's
readiness and for starting and stopping it, and workload_controller.go for waitForPodsReady. It has no cohorts, does not
reclaim the quota of finished shards, and preempts only when a test says so.
"""

import hashlib
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime
from time import monotonic

from tests.integration.clusters.site import repeating, unless_outrun
from tests.support import manual
from tests.support.api import eventually
from tests.support.chart import ROOT
from tests.support.schedulers import fits_flavor
from wheel_operator.jobs.spec.placement import quantity

GROUP = "kueue.x-k8s.io"
DEFINITION = f"/apis/apiextensions.k8s.io/v1/customresourcedefinitions/workloads.{GROUP}"
MERGE = "application/merge-patch+json"


def from_the_manual(kind):
    found = (each.value for each in manual.resources(ROOT / "docs/how-to/kueue.md"))
    return {each["metadata"]["name"]: deepcopy(each.get("spec", {})) for each in found if each["kind"] == kind}


def install_workloads(api, version):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": GROUP,
        "scope": "Namespaced",
        "names": {"kind": "Workload", "plural": "workloads"},
        "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
    }
    api.request("POST", DEFINITION.rpartition("/")[0], {"metadata": {"name": f"workloads.{GROUP}"}, "spec": spec})
    eventually(lambda: api.request("GET", f"/apis/{GROUP}/{version}/workloads"), "Workloads to be served")


def remove_workloads(api):
    api.request("DELETE", DEFINITION)
    eventually(lambda: api.request("GET", DEFINITION) is None, "the CRD of Workloads to go")


def requests_of(job):
    """Add up what the containers that run together request. A limit without a request counts as one."""
    pod, total = job["spec"]["template"]["spec"], Counter()
    for container in (*pod["containers"], *(each for each in pod["initContainers"] if "restartPolicy" in each)):
        resources = container["resources"]
        for name, amount in (resources.get("limits", {}) | resources.get("requests", {})).items():
            total[name] += quantity(amount) * job["spec"]["parallelism"]
    return total


def pods_are_ready(job):
    status = job["status"]
    uncounted = status.get("uncountedTerminatedPods", {}).get("succeeded", ())
    return status.get("succeeded", 0) + status.get("ready", 0) + len(uncounted) >= job["spec"]["parallelism"]


class Workload:
    def __init__(self, job):
        name, uid = job["metadata"]["name"], job["metadata"]["uid"]
        self.name = f"job-{name}-" + hashlib.sha1(f"Job\nbatch\n{name}\n{uid}".encode()).hexdigest()[:5]
        self.node_selector = job["spec"]["template"]["spec"].get("nodeSelector")
        self.requests = requests_of(job)
        self.conditions, self.written = {}, None
        self.flavor = None
        self.unready_since = self.requeue_at = 0.0

    def set(self, name, status, reason, message):
        if self.conditions.get(name, {}).get("message") != message:
            now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            fields = {"status": str(status), "reason": reason, "message": message, "lastTransitionTime": now}
            self.conditions[name] = {"type": name, **fields}

    @property
    def is_evicted(self):
        return self.conditions.get("Evicted", {}).get("status") == "True"


class Kueue:
    def __init__(self, site, version):
        self._site = site
        self._version, self._path = version, f"/apis/{GROUP}/{version}/namespaces/{site.namespace}/workloads"
        self._workloads = {}
        self._to_preempt = set()
        self.flavors = from_the_manual("ResourceFlavor")
        self.local_queues = from_the_manual("LocalQueue")
        ((self.group,),) = (each["resourceGroups"] for each in from_the_manual("ClusterQueue").values())
        self.pods_ready_timeout = 1800
        self.backoff = 1
        self.admissions = []
        """The name of the Job and of the flavor, for each."""

    def running(self):
        return repeating(self._sync)

    def preempt(self, job):
        self._to_preempt.add(job["metadata"]["name"])

    def _sync(self):
        jobs = {
            job["metadata"]["name"]: job
            for job in self._site.list("Job")
            if f"{GROUP}/queue-name" in job["metadata"]["labels"]
            and not {"Complete", "Failed"} & {each["type"] for each in job["status"].get("conditions", ())}
        }
        self._workloads = {name: self._workloads.get(name) or Workload(job) for name, job in jobs.items()}
        for name, workload in self._workloads.items():
            with unless_outrun():
                self._reconcile(jobs[name], workload)
            self._write(workload)

    def _reconcile(self, job, workload):
        name = job["metadata"]["name"]
        if workload.flavor is None:
            if monotonic() >= workload.requeue_at:
                self._schedule(job, workload)
        elif workload.is_evicted:
            self._stop(job, workload)
        elif job["spec"]["suspend"]:
            labels = self.flavors[workload.flavor].get("nodeLabels", {})
            self._site.patch("Job", name, spec={"suspend": False, "template": {"spec": {"nodeSelector": labels}}})
        elif name in self._to_preempt:
            self._to_preempt.remove(name)
            workload.set("Evicted", True, "Preempted", "Preempted to accommodate a workload")
        elif pods_are_ready(job):
            workload.unready_since = monotonic()
        elif monotonic() - workload.unready_since > self.pods_ready_timeout:
            workload.set("Evicted", True, "PodsReadyTimeout", f"Exceeded the PodsReady timeout {workload.name}")

    def _schedule(self, job, workload):
        queue = job["metadata"]["labels"][f"{GROUP}/queue-name"]
        if queue not in self.local_queues:
            workload.set("QuotaReserved", False, "Inadmissible", f"LocalQueue {queue} doesn't exist")
            return
        uncovered = sorted(workload.requests.keys() - set(self.group["coveredResources"]))
        reasons = [f"resource {name} unavailable in ClusterQueue" for name in uncovered]
        for flavor in () if uncovered else self.group["flavors"]:
            if not (obstacles := self._obstacles(job, workload, flavor)):
                workload.flavor, workload.unready_since = flavor["name"], monotonic()
                workload.conditions.pop("Evicted", None)
                workload.set("QuotaReserved", True, "QuotaReserved", "Quota reserved in ClusterQueue")
                self.admissions.append((job["metadata"]["name"], flavor["name"]))
                return
            reasons += obstacles
        workload.set(
            "QuotaReserved", False, "Pending", f"couldn't assign flavors to pod set main: {', '.join(reasons)}"
        )

    def _obstacles(self, job, workload, flavor):
        name = flavor["name"]
        if not fits_flavor(job["spec"]["template"]["spec"], self.flavors[name].get("nodeLabels", {})):
            return [f"flavor {name} doesn't match node affinity"]
        used = sum((each.requests for each in self._workloads.values() if each.flavor == name), Counter())
        obstacles = []
        for quota in flavor["resources"]:
            resource, most = quota["name"], quantity(str(quota["nominalQuota"]))
            if (wanted := workload.requests[resource]) > most:
                obstacles.append(f"insufficient quota for {resource} in flavor {name}, request > maximum capacity")
            elif (lack := used[resource] + wanted - most) > 0:
                obstacles.append(f"insufficient unused quota for {resource} in flavor {name}, {lack} more needed")
        return obstacles

    def _stop(self, job, workload):
        name = job["metadata"]["name"]
        self._site.patch("Job", name, spec={"suspend": True})
        # The API server lets a Job's node selector change only while it has no start time.
        if "startTime" in job["status"] or not job["spec"]["suspend"]:
            self._site.patch("Job", name, status={"startTime": None})
        elif not job["status"].get("active"):
            path = "/spec/template/spec/nodeSelector"
            restore = [{"op": "add", "path": path, "value": workload.node_selector or {}}]
            self._site.request("PATCH", self._site.path("Job", name), restore, "application/json-patch+json")
            workload.flavor, workload.requeue_at = None, monotonic() + self.backoff
            workload.set("QuotaReserved", False, "Pending", workload.conditions["Evicted"]["message"])

    def _write(self, workload):
        status = {"conditions": list(workload.conditions.values())}
        if workload.written is None:
            typed = {"apiVersion": f"{GROUP}/{self._version}", "kind": "Workload"}
            self._site.request("POST", self._path, {**typed, "metadata": {"name": workload.name}, "status": status})
        elif status != workload.written:
            self._site.request("PATCH", f"{self._path}/{workload.name}", {"status": status}, MERGE)
        workload.written = status
