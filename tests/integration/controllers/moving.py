"""A further WheelIndex with a bucket of its own, and a stand-in for the pod that copies a set to it."""

import json
import os
from unittest.mock import patch

from tests.integration.controllers.world import FAMILY
from tests.support import pods
from tests.support.api import Api, eventually
from tests.support.identity import SECRET, Users
from wheel_operator.agent import jobs
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import AGENT, PLAN_VARIABLE, Report, TransferPlan


class Destination:
    """With `own_keys`, neither its operator's keys nor its agent's reach any other bucket."""

    def __init__(self, world, s3, word, *, after=None, own_keys=None, **changes):
        self.world, self.word, self.name = world, word, f"{world.name}-{word}"
        self.store = Store(Bucket(self.name, "us-east-1", s3.endpoint), StaticKeys(s3.access_key, s3.secret_key))
        self._agent_keys = (s3.access_key, s3.secret_key)
        self.url = f"{s3.endpoint}/{self.name}/release/{FAMILY}/"
        world.s3.create_bucket(Bucket=self.name)
        public = _allow(["s3:GetObject"], f"{self.name}/release/*", Principal={"AWS": ["*"]})
        world.s3.put_bucket_policy(Bucket=self.name, Policy=public)
        spec = world.index_spec(bucket=self.name, policy={"promoteFrom": [{"index": after or world.name}]})
        for channel in ("staging", "release"):
            spec[channel]["url"] = f"{s3.endpoint}/{self.name}/{channel}"
        if own_keys:
            spec["credentials"] = self._issue_keys(s3, own_keys)
        spec["policy"] |= changes.pop("policy", {})
        world.create("WheelIndex", self.name, spec=spec | changes)
        world.until("WheelIndex", self.name, reason="Available")

    def _issue_keys(self, s3, control_plane):
        users = Users(s3.endpoint, s3.access_key, s3.secret_key, self.world.scratch)
        for user, resource in ((self.name, f"{self.name}*"), (f"{self.name}-agent", f"{self.name}/builds/*")):
            (path := self.world.scratch / f"{user}.json").write_text(_allow(["s3:*"], resource))
            users.add_policy(user, path)
            users.add(user, user)
        keys = {"AWS_ACCESS_KEY_ID": self.name, "AWS_SECRET_ACCESS_KEY": SECRET}
        Api(control_plane.kubeconfig, "wheel-operator").create("Secret", self.name, stringData=keys)
        self._agent_keys = (f"{self.name}-agent", SECRET)
        # Otherwise anyone may read the source, and the copy needs no Job.
        self.world.s3.delete_bucket_policy(Bucket=self.world.name)
        return {"secretRef": {"name": self.name}}

    def edit(self, **policy):
        self.world.patch("WheelIndex", self.name, spec={"policy": policy})
        self.world.until("WheelIndex", self.name)

    def move(self, source, name=None, *, by=None, **spec):
        (by or self.world).create("Promotion", name or self.word, spec={"from": source, "index": self.name, **spec})
        return name or self.word

    def keys(self, prefix):
        return [each.key for each in self.store.objects(f"{prefix}/", recursive=True)]

    def wheels(self, prefix="release"):
        return sorted(key.rpartition("/")[2] for key in self.keys(prefix) if key.endswith((".whl", ".tar.gz")))

    def read(self, key_or_url):
        return self.store.get(key_or_url.rpartition(f"/{self.name}/")[2], limit=2**24).body

    def has_nothing(self):
        return self.wheels() == self.wheels("builds") == [] and not self.keys(f"release/{FAMILY}")

    def open_job(self, name, number=1):
        def has_job(status):
            transfer = status.get("moved", {}).get("transfer", {})
            return "job" in transfer and transfer["tries"] == number

        wanted = self.world.until("Promotion", name, has_job)["status"]["moved"]["transfer"]["job"]["job"]
        return eventually(lambda: self.world.get("Job", wanted), f"Job {wanted}")

    def run_job(self, job, report=None):
        """End the Job's pod with a report: by default, that of the real agent with this index's jobCredentials."""
        name, template = job["metadata"]["name"], job["spec"]["template"]
        plan = next(each["value"] for each in template["spec"]["containers"][0]["env"] if each["name"] == PLAN_VARIABLE)
        keys = dict(zip(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), self._agent_keys, strict=True))
        try:
            with patch.dict(os.environ, keys):
                report = report or jobs.transfer(TransferPlan.model_validate_json(plan), f"{name}-abcde")
        except Failure as failure:
            report = Report(reason=failure.reason.word, cause=str(failure))
        owner = {
            "apiVersion": "batch/v1",
            "kind": "Job",
            "name": name,
            "uid": job["metadata"]["uid"],
            "controller": True,
        }
        metadata = {"labels": template["metadata"]["labels"], "ownerReferences": [owner]}
        self.world.create("Pod", f"{name}-abcde", metadata=metadata, spec=template["spec"])
        state = pods.terminated(int(report.reason is not None), report)
        ended = {"name": AGENT, "image": "x", "imageID": "", "ready": False, "restartCount": 0, "state": state}
        phase = "Failed" if report.reason else "Succeeded"
        self.world.patch("Pod", f"{name}-abcde", status={"phase": phase, "containerStatuses": [ended]})
        return report


def _allow(actions, resource, **fields):
    statement = {"Effect": "Allow", "Action": actions, "Resource": [f"arn:aws:s3:::{resource}"], **fields}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def yank_on_page(read, project="demo"):
    """Return the reason that an index's page gives for its one file, or False."""
    (file,) = json.loads(read(f"release/{FAMILY}/{project}/index.json"))["files"]
    return file.get("yanked", False)
