"""One test's namespace, bucket and WheelIndex, and a stand-in for the Job controller and the kubelet."""

import json
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import mkdtemp

import boto3

from tests.support import pods
from tests.support.api import Api, eventually
from tests.support.wheels import make_wheel
from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, PACKAGES, REPORTS, WHEELS, Workspace
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import PLAN_VARIABLE, FetchPlan, PublishPlan, Report

FAMILY = "gfx94X-dcgpu"
SMOKE = {"name": "smoke", "image": "tester", "script": "true"}


def plan_of(job, container):
    (spec,) = (each for each in job["spec"]["template"]["spec"]["initContainers"] if each["name"] == container)
    text = next(each["value"] for each in spec["env"] if each["name"] == PLAN_VARIABLE).replace("$$", "$")
    return (FetchPlan if container == "fetch" else PublishPlan).model_validate_json(text)


def promotion_for(build, **changes):
    status = build["status"]
    return {
        "build": build["metadata"]["name"],
        "run": status["run"],
        "index": build["spec"]["index"],
        "amdgpuFamily": FAMILY,
        "wheels": [{"filename": each["filename"], "sha256": each["sha256"]} for each in status["wheels"]],
        **changes,
    }


class World(Api):
    def __init__(self, kubeconfig, minio, scratch):
        self.name = f"t{secrets.token_hex(5)}"
        super().__init__(kubeconfig, self.name)
        self.scratch, self.endpoint = scratch, minio.endpoint
        self.s3 = boto3.client(
            "s3",
            endpoint_url=minio.endpoint,
            region_name="us-east-1",
            aws_access_key_id=minio.access_key,
            aws_secret_access_key=minio.secret_key,
        )
        self.s3.create_bucket(Bucket=self.name)
        public = {
            "Effect": "Allow",
            "Principal": {"AWS": ["*"]},
            "Action": ["s3:GetObject"],
            "Resource": [f"arn:aws:s3:::{self.name}/{prefix}/*" for prefix in ("staging", "release", "verified")],
        }
        self.s3.put_bucket_policy(Bucket=self.name, Policy=json.dumps({"Version": "2012-10-17", "Statement": [public]}))
        self.store = Store(
            Bucket(self.name, "us-east-1", minio.endpoint), StaticKeys(minio.access_key, minio.secret_key)
        )
        self.create("Namespace", self.name)
        self.create("WheelIndex", self.name, spec=self.index_spec())

    def index_spec(self, **changes):
        return {
            "bucket": self.name,
            "endpoint": self.endpoint,
            **{name: {"prefix": name, "url": f"{self.endpoint}/{self.name}/{name}"} for name in ("staging", "release")},
            "credentials": {"secretRef": {"name": "s3"}},
            "jobCredentials": {"secretRef": {"name": "s3-agent"}},
            "namespaces": [self.name],
            **changes,
        }

    def edit_index(self, **changes):
        self.patch("WheelIndex", self.name, spec=changes)
        return self.until("WheelIndex", self.name)

    def clear(self):
        for kind in ("WheelPipeline", "WheelBuild", "WheelTest", "Promotion"):
            self.request("DELETE", self.path(kind))
        for index in self.list("WheelIndex"):
            if index["metadata"]["name"].startswith(self.name):
                self.delete("WheelIndex", index["metadata"]["name"])

    def apply_build(self, name="demo", metadata=None, **changes):
        spec = {
            "index": self.name,
            "amdgpuFamily": FAMILY,
            "pythonVersion": "3.12",
            "build": {"image": "builder", "script": "make"},
            "tests": [SMOKE],
            **changes,
        }
        return self.create("WheelBuild", name, metadata=metadata, spec={k: v for k, v in spec.items() if v is not None})

    def open_job(self, kind, name, number=None):
        """Wait for the Job of a resource's unfinished attempt."""

        def is_open(status):
            last = status.get("attempts", [{"finishedAt": "never started"}])[-1]
            return "finishedAt" not in last and number in (None, last["number"])

        return self.get("Job", self.until(kind, name, is_open)["status"]["attempts"][-1]["job"])

    def to_install(self, job):
        """Return the wheels of the set that a test's Job is given."""
        return [each.wheel for each in read_manifest(self.store, plan_of(job, "fetch").install.manifest).wheels]

    def set_pod(self, job, status, index=0, node=pods.NODE):
        pod = pods.of_job(job, index, node)
        name = pod["metadata"]["name"]
        if not self.get("Pod", name):
            self.request("POST", self.path("Pod"), pod)
        return self.patch("Pod", name, status=status) if status else self.get("Pod", name)

    def run_pod(self, job, wheels=(), code=0, reports=None, index=0, held_for=timedelta(0)):
        return self.set_pod(job, self.ending(job, wheels, code, reports, index, held_for), index)

    def ending(self, job, wheels=(), code=0, reports=None, index=0, held_for=timedelta(0), packages=()):
        """Upload what a script left, with wheels made by `make_wheel`. Return the pod's last status."""
        workspace = Workspace(Path(mkdtemp(dir=self.scratch)))
        workspace.create()
        (workspace.root / LOG).write_text("first line\nlast line\n")
        (workspace.root / EXIT_STATUS).write_text(f"{code}\n")
        (workspace.root / PACKAGES).write_text("\n".join(map(json.dumps, packages)))
        for wheel in wheels:
            (workspace.root / WHEELS / wheel.name).write_bytes(wheel.read_bytes())
        for name, text in (reports or {}).items():
            (workspace.root / REPORTS / name).write_text(text)
        plan, fetch = plan_of(job, "publish"), plan_of(job, "fetch")
        folder = f"{plan.run_folder}/{pods.of_job(job, index)['metadata']['name']}"
        published = Publisher(self.store, folder, workspace).publish(plan)
        fetched = Report(sources=[{"path": source.path or ".", "commit": "c" * 40} for source in fetch.sources])
        notes = f"started=true\ngpus={fetch.gpus}\ntargets=gfx942\n" if fetch.gpus else "started=true\n"
        return pods.ended(code, notes, published, fetched, scheduled=datetime.now(UTC) - held_for)

    def wheel(self, name="demo", version="1.0", content="", files=None, **options):
        return make_wheel(
            Path(mkdtemp(dir=self.scratch)), name, version, files=files or {"data.txt": content}, **options
        )

    def build(self, name="demo", wheels=None, **changes):
        """Apply a build and take it as far as having wheels."""
        self.apply_build(name, **changes)
        self.run_pod(self.open_job("WheelBuild", name), wheels or [self.wheel()])
        return self.until("WheelBuild", name, lambda status: "wheels" in status)

    def prefetch_job(self, name="demo-smoke"):
        (attempt,) = self.until("WheelTest", name, reason="Prefetching")["status"]["prefetch"]["attempts"]
        return self.get("Job", attempt["job"])

    def run_test(self, name="demo-smoke", **outcome):
        return self.run_pod(self.open_job("WheelTest", name), **outcome)

    def release(self, name="demo", wheels=None, **changes):
        self.build(name, wheels, **changes)
        self.run_test(f"{name}-smoke")
        return self.finished("WheelBuild", name, "Promoted")

    def keys(self, prefix):
        return [each.key for each in self.store.objects(f"{prefix}/", recursive=True)]

    def published(self, prefix):
        return sorted(key.removeprefix(f"{prefix}/") for key in self.keys(prefix) if key.endswith(".whl"))

    def read(self, key):
        return self.store.get(key, limit=2**24).body

    def gone(self, kind, name):
        eventually(lambda: self.get(kind, name) is None, f"{kind} {name} to be deleted")
