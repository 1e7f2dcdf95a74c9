"""Pod statuses in the shapes that the kubelet writes."""

from datetime import UTC, datetime

from wheel_operator.api.fields import format_time
from wheel_operator.jobs.protocol import Report

NODE = "node-a"
ONE_GPU = "started=true\ngpus=1\ntargets=gfx942\n"


def _time(time):
    return format_time(time or datetime.now(UTC))


def terminated(code=0, message="", reason=None):
    if isinstance(message, Report):
        message = message.encode().decode()
    return {
        "terminated": {"exitCode": code, "reason": reason or ("Error" if code else "Completed"), "message": message}
    }


def running(since=None):
    return {"running": {"startedAt": _time(since)}}


def waiting(reason="PodInitializing", message=""):
    return {"waiting": {"reason": reason, "message": message}}


def status(phase, fetch=None, publish=None, script=None, *, scheduled=None, conditions=(), **fields):
    def container(name, state):
        return {
            "name": name,
            "state": state or waiting(),
            "image": "x",
            "imageID": "",
            "ready": False,
            "restartCount": 0,
        }

    return {
        "phase": phase,
        "conditions": [{"type": "PodScheduled", "status": "True", "lastTransitionTime": _time(scheduled)}, *conditions],
        "initContainerStatuses": [container("fetch", fetch), container("publish", publish)],
        "containerStatuses": [container("script", script)],
        **fields,
    }


def underway(since=None):
    return status("Running", terminated(0, Report()), running(since), running(since), scheduled=since)


def ended(code=0, notes=ONE_GPU, published=None, fetched=None, reason=None, **fields):
    published = published or Report()
    return status(
        "Failed" if code else "Succeeded",
        terminated(0, fetched or Report()),
        terminated(int(published.reason is not None), published),
        terminated(code, notes, reason),
        **fields,
    )


def kept_alive(ended_status, *, has_published):
    """The status of a pod that would have ended so, but for an injected container. The kubelet restarts `publish`."""
    (fetch, publish), (script,) = ended_status["initContainerStatuses"], ended_status["containerStatuses"]
    restarted = {"lastState": publish["state"], "restartCount": 1} if has_published else {}
    return ended_status | {
        "phase": "Running",
        "initContainerStatuses": [fetch, publish | {"state": running()} | restarted],
        "containerStatuses": [script, script | {"name": "proxy", "state": running()}],
    }


def unschedulable(message):
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    return {"phase": "Pending", "conditions": [condition]}


def of_job(job, index=0, node=NODE, pod_status=None):
    """The pod that the Job controller would make; on a node unless `node` is None."""
    template, name = job["spec"]["template"], job["metadata"]["name"]
    uid = job["metadata"].get("uid", f"uid-{name}")
    spec = dict(template["spec"])
    if node:
        spec |= {"nodeName": node, "schedulingGates": []}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "name": f"{name}-{index}-abcde",
            "namespace": job["metadata"]["namespace"],
            "labels": template["metadata"]["labels"],
            "annotations": {
                **template["metadata"]["annotations"],
                "batch.kubernetes.io/job-completion-index": str(index),
            },
            "ownerReferences": [
                {"apiVersion": "batch/v1", "kind": "Job", "name": name, "uid": uid, "controller": True}
            ],
        },
        "spec": spec,
        **({"status": pod_status} if pod_status else {}),
    }
