"""Resources as models, for tests of pure decisions."""

from datetime import UTC, datetime

from tests.support import pods
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Attempt
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.jobs.objects import Node, Pod
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.job import build_job
from wheel_operator.jobs.spec.task import build_task

NOW = datetime(2026, 3, 10, 2, 0, tzinfo=UTC)
WHEEL = {
    "filename": "demo-1.0-py3-none-any.whl",
    "name": "demo",
    "version": "1.0",
    "sha256": "a" * 64,
    "size": 1,
    "key": "k",
}
SMOKE = {"name": "smoke", "image": "tester", "script": "true"}


def settings(**gpu):
    return Settings.model_validate({"agent": {"image": "agent:1"}, "gpu": gpu})


def index(**changes):
    spec = {
        "bucket": "wheels",
        "staging": {"prefix": "staging", "url": "https://example.com/staging"},
        "release": {"prefix": "release", "url": "https://example.com/release"},
        "jobCredentials": {"secretRef": {"name": "s3-agent"}},
        "namespaces": ["ci"],
        **changes,
    }
    condition = {"type": "Ready", "status": "True", "reason": "Available", "message": "."}
    status = {
        "observedGeneration": 1,
        "conditions": [{**condition, "lastTransitionTime": NOW, "observedGeneration": 1}],
    }
    return WheelIndex.model_validate({"metadata": {"name": "dev", "generation": 1}, "spec": spec, "status": status})


def build(step=None, **changes):
    """A build whose first run has started."""
    spec = {
        "amdgpuFamily": "gfx94X-dcgpu",
        "pythonVersion": "3.12",
        "build": {"image": "builder", "script": "make", **(step or {})},
        **changes,
    }
    metadata = {"name": "demo", "namespace": "ci", "uid": "uid-demo", "generation": 1}
    fresh = WheelBuild.model_validate({"metadata": metadata, "spec": spec})
    return fresh.but(status=current_run(fresh, Workload(), NOW))


def built(**changes):
    started = build(**changes)
    return started.but(status=started.status.but(wheels=[WHEEL], manifest={"key": "m", "sha256": "b" * 64}))


def node(name=pods.NODE, labels=None, taints=(), **allocatable):
    return Node.model_validate(
        {
            "metadata": {"name": name, "labels": {"amd.com/gpu.device-id": "74a1"} if labels is None else labels},
            "spec": {"taints": taints},
            "status": {"allocatable": {"cpu": "8", "memory": "64Gi", **(allocatable or {"amd.com/gpu": "8"})}},
        }
    )


def job(owner=None, *, nodes=(), suspects=(), wheel_index=None, unset=frozenset(), **gpu):
    task = build_task(owner or build(), settings(**gpu).gpu)
    attempt = Attempt(number=1, job=task.job_name(1), shards=[0], started_at=NOW, suspect_nodes=suspects)
    return build_job(task, attempt, (wheel_index or index()).spec, settings(**gpu), nodes, unset)


def pod(status=None, of=None, node_name=pods.NODE, **metadata):
    body = pods.of_job(of or job(), node=node_name, pod_status=status)
    return Pod.model_validate({**body, "metadata": {"uid": "uid-pod", **body["metadata"], **metadata}})
