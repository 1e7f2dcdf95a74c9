"""A test's pod without containers: the real fetch, runner and publish, one after another, on a real bucket."""

import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from unittest import mock

import boto3
import pytest

from localcluster.minio import Minio
from wheel_operator.agent import fetch, prefetch, publish
from wheel_operator.agent.bucket import open_store
from wheel_operator.agent.workspace import Workspace
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.runs import read_manifest, store_wheel, write_set
from wheel_operator.jobs.protocol import DIRECTORIES, BucketAccess, FetchPlan, Install, PublishPlan, Report

PYTHON = "{}.{}".format(*sys.version_info)


class Ended(NamedTuple):
    code: int
    log: str
    report: Report


class Pods:
    def __init__(self, folder, access):
        self.folder, self.access, self.store = folder, access, open_store(access)
        self.cache, self.index = folder / "cache", folder / "index"
        self.cache.mkdir()
        self.index.mkdir()

    def set_of(self, *wheels):
        stored = []
        for path in wheels:
            with path.open("rb") as file:
                stored.append(store_wheel(self.store, "builds/run/pod/wheels", inspect_wheel(file, path.name), file))
        return write_set(self.store, "builds/run", "set", WheelSet(id="run", created=datetime.now(UTC), wheels=stored))

    def manifest(self, ended):
        return read_manifest(self.store, ended.report.manifest)

    def run(self, manifest, script="true", *, files=None, requirements=(), shard=0, env=None, **plan):
        root = Path(mkdtemp(dir=self.folder))
        workspace, control = Workspace(root / "workspace"), root / "control"
        workspace.root.mkdir()
        control.mkdir()
        usual = {"bucket": self.access, "run_folder": "builds/run"}
        install = Install(manifest=manifest, requirements=requirements)
        plan = FetchPlan(**usual, python=PYTHON, timeout_seconds=600, install=install, shards=[shard], gpus=0, **plan)
        with mock.patch.object(fetch, "AGENT_CACHE", self.cache), mock.patch("signal.signal"), mock.patch("os.umask"):
            fetch.run(plan, script, 0, root.name, workspace, control)
        for name, text in (files or {}).items():
            (workspace.root / "source" / name).write_text(text)

        runner = control / "run.sh"
        runner.write_text(runner.read_text().replace("/dev/termination-log", str(root / "notes")))
        variables = {name: str(root) + path for name, path in DIRECTORIES.items()}
        variables |= {"PATH": os.environ["PATH"], "PIP_CONFIG_FILE": os.devnull, "SHARD_COUNT": "1"}
        variables |= env or {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(self.index)}
        done = subprocess.run([shutil.which("bash"), runner], env=variables, stdout=subprocess.PIPE, text=True)
        print(done.stdout)

        kinds = {"is_test": not plan.is_prefetch, "is_prefetch": plan.is_prefetch, "is_dealt": plan.deal is not None}
        with mock.patch.object(publish, "keep_dependencies", partial(prefetch.keep_dependencies, volume=self.cache)):
            publisher = publish.Publisher(self.store, f"builds/run/{root.name}", workspace)
            return Ended(done.returncode, done.stdout, publisher.publish(PublishPlan(**usual, **kinds)))


@pytest.fixture(scope="module")
def minio(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, Minio(tmp_path_factory.mktemp("minio")) as server:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_ACCESS_KEY_ID", server.access_key)
        patch.setenv("AWS_SECRET_ACCESS_KEY", server.secret_key)
        yield server


@pytest.fixture
def pods(minio, tmp_path):
    name = f"b{os.urandom(5).hex()}"
    boto3.Session().client("s3", endpoint_url=minio.endpoint, region_name="us-east-1").create_bucket(Bucket=name)
    return Pods(tmp_path, BucketAccess(name=name, region="us-east-1", endpoint=minio.endpoint))
