"""Stands in for Kubernetes' Job controller and garbage collector, and for a webhook that injects a cloud identity."""

import copy
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime

from tests.chaos.cluster import Gone, name_of, owner_of, uid_of
from tests.chaos.ledger import Outcome


class JobController:
    def __init__(self, stage, kubelet):
        self._stage, self._kubelet = stage, kubelet

    def run(self):
        stage, known = self._stage, set()
        while True:
            for job in stage.mirror.all("Job"):
                if uid_of(job) not in known:
                    known.add(uid_of(job))
                    stage.crew.spawn(self._run_job, job)
            stage.crew.pause(0.05)

    def _run_job(self, job):
        cluster, count = self._stage.cluster, job["spec"]["completions"]
        with suppress(Gone), ThreadPoolExecutor(count) as pool:
            pods = [self._create_pod(job, index) for index in range(count)]
            runs = [pool.submit(self._kubelet.run, pod, index, owner_of(job)["uid"]) for index, pod in enumerate(pods)]
            # The results are read even if the Job has gone, or an error in a run would be lost.
            with suppress(Gone):
                cluster.set_status(job, {"active": count, "startTime": _now()})
            cluster.set_status(job, _final_status([run.result() for run in runs]))

    def _create_pod(self, job, index):
        template = copy.deepcopy(job["spec"]["template"])
        metadata, spec = template["metadata"], template["spec"]
        metadata["annotations"]["batch.kubernetes.io/job-completion-index"] = str(index)
        metadata["ownerReferences"] = [
            {"apiVersion": "batch/v1", "kind": "Job", "name": name_of(job), "uid": uid_of(job), "controller": True}
        ]
        script = spec["containers"][0]
        if self._stage.ledger.scripts[script["image"]].outcome is Outcome.IS_GIVEN_A_TOKEN:
            spec["volumes"].append(
                {"name": "cloud", "projected": {"sources": [{"serviceAccountToken": {"path": "t"}}]}}
            )
            script["volumeMounts"].append({"name": "cloud", "mountPath": "/var/run/cloud"})
        return self._stage.cluster.create("Pod", f"{name_of(job)}-{index}-{uid_of(job)[:5]}", metadata, spec=spec)


def _final_status(successes):
    failed = [str(index) for index, succeeded in enumerate(successes) if not succeeded]
    completed = [str(index) for index, succeeded in enumerate(successes) if succeeded]
    conditions = ("FailureTarget", "Failed") if failed else ("SuccessCriteriaMet", "Complete")
    return {
        "active": 0,
        "succeeded": len(completed),
        "failed": len(failed),
        "completedIndexes": ",".join(completed),
        "failedIndexes": ",".join(failed),
        "completionTime": None if failed else _now(),
        "conditions": [{"type": name, "status": "True", "lastTransitionTime": _now()} for name in conditions],
    }


def _now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def collect_garbage(stage):
    while True:
        for found in stage.mirror.all("WheelBuild", "WheelTest", "Job", "Pod"):
            owner = owner_of(found)
            if not owner or "deletionTimestamp" in found["metadata"]:
                continue
            if not stage.mirror.has(owner["kind"], owner["name"], owner["uid"]):
                # The mirror may simply not have heard of the owner yet.
                live = stage.cluster.get(owner["kind"], owner["name"])
                if live is None or uid_of(live) != owner["uid"]:
                    stage.cluster.delete(found)
        stage.crew.pause(0.2)
