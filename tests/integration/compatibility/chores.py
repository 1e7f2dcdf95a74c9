"""A stand-in for the pods of the Jobs that run the agent alone."""

import os
from unittest.mock import patch

from tests.support import pods
from tests.support.api import eventually
from wheel_operator.jobs.protocol import AGENT, PLAN_VARIABLE


def run_chore(site, api, name, kind, work):
    """Wait for the Job in the namespace of `api`, and end its pod with the report of `work(plan, pod)`."""
    job = eventually(lambda: api.get("Job", name), f"Job {name}")
    template, pod = job["spec"]["template"], f"{name}-abcde"
    plan = next(each["value"] for each in template["spec"]["containers"][0]["env"] if each["name"] == PLAN_VARIABLE)
    with patch.dict(os.environ, site.server.environment):
        report = work(kind.model_validate_json(plan), pod)

    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": name, "uid": job["metadata"]["uid"], "controller": True}
    metadata = {"labels": template["metadata"]["labels"], "ownerReferences": [owner]}
    api.create("Pod", pod, metadata=metadata, spec=template["spec"])
    container = {"name": AGENT, "image": "x", "imageID": "", "ready": False, "restartCount": 0}
    ended = {**container, "state": pods.terminated(0, report)}
    api.patch("Pod", pod, status={"phase": "Succeeded", "containerStatuses": [ended]})
