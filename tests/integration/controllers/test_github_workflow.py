"""The example workflow's own steps, against an API server that trusts a stand-in for GitHub's issuer."""

import json
import os
import shutil
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from localcluster.controlplane import ControlPlane
from localcluster.pki import Authority
from localcluster.tools import tool
from tests.integration.controllers.installation import give_keys, install
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.test_plugin import BIN
from tests.integration.controllers.world import World
from tests.support.api import eventually
from tests.support.chart import ROOT
from tests.support.identity import Issuer
from tests.support.web import Reply, serve

pytestmark = pytest.mark.long

EXAMPLE = ROOT / "examples/github"
COMMIT = "1234567890" * 4


class GitHub:
    """Gives a job tokens that last a few seconds."""

    def __init__(self):
        self.issuer, self.url, self.issued = Issuer("https"), "", 0
        self.claims = {
            "repository_owner_id": "1000",
            "repository_id": "7",
            "ref": "refs/heads/main",
            "event_name": "push",
        }

    def respond(self, request):
        if not request.path.startswith("/token?"):
            return self.issuer.respond(request)
        if request.headers["Authorization"] != "Bearer job-key":
            return Reply(401)
        self.issued += 1
        (audience,) = parse_qs(urlsplit(request.path).query)["audience"]
        token = self.issuer.token(seconds=5, audience=audience, iss=self.url, **self.claims)
        return Reply(200, json.dumps({"value": token}).encode())


@pytest.fixture
def site(tmp_path, chart, s3):
    github, authority = GitHub(), Authority(tmp_path / "github")
    with serve(github.respond, keys=authority.issue("issuer", hosts=["127.0.0.1"])) as github.url:
        config = yaml.safe_load((EXAMPLE / "authentication.yml").read_text())
        config["jwt"][0]["issuer"] |= {"url": github.url, "certificateAuthority": authority.certificate.read_text()}
        (tmp_path / "authentication.yml").write_text(yaml.safe_dump(config))
        with ControlPlane(
            tmp_path / "plane", options={"authentication-config": tmp_path / "authentication.yml"}
        ) as plane:
            install(plane, chart)
            give_keys(plane, s3)
            with Operator.as_installed(plane, tmp_path):
                yield github, authority, plane, World(plane.kubeconfig, s3, tmp_path)


def test_a_job_signs_in_builds_outlasts_its_token_and_gets_a_summary(site, tmp_path):
    github, authority, plane, world = site
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "wheel-operator-builder"}
    world.create("RoleBinding", "main", roleRef=role, subjects=[{"kind": "User", "name": "github:7:refs/heads/main"}])
    shutil.copytree(EXAMPLE, (home := tmp_path / "runner") / ".github")
    manifest = home / ".github/wheelbuild.yaml"
    manifest.write_text(f"{manifest.read_text()}  index: {world.name}\n")
    env = {
        "PATH": f"{BIN}:{tool('kubectl').parent}:{os.defpath}",
        "HOME": str(home),
        "RUNNER_TEMP": str(home),
        "PYTHONUTF8": "1",
        "SSL_CERT_FILE": str(authority.certificate),
        "ACTIONS_ID_TOKEN_REQUEST_URL": f"{github.url}/token?api-version=2.0",
        "ACTIONS_ID_TOKEN_REQUEST_TOKEN": "job-key",
        "GITHUB_SHA": COMMIT,
        "GITHUB_STEP_SUMMARY": str(home / "summary.md"),
        "SERVER": plane.url,
        "AUTHORITY": plane.ca_file.read_text(),
        "BUILD": "kernels-1-1",
    }
    steps = {
        each.get("name"): each.get("run")
        for each in yaml.safe_load((EXAMPLE / "wheels.yml").read_text())["jobs"]["wheels"]["steps"]
    }

    def start(name):
        script = steps[name].replace("--namespace=ci", f"--namespace={world.name}")
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(["bash", "-eo", "pipefail", "-c", script], cwd=home, env=env, **output)

    def end(step, code=0):
        text = step.communicate(timeout=120)[0]
        assert step.returncode == code, text
        return text

    end(start("Sign in"))
    allowed = dict(github.claims)
    refused = {
        "ref": "refs/heads/other",
        "repository_id": "8",
        "repository_owner_id": "2",
        "event_name": "pull_request_target",
    }
    # The API server fetches the issuer's keys a moment after its start.
    eventually(lambda: "created" in start("Start the build").communicate()[0], "the first sign-in")
    env["BUILD"] = "kernels-2-1"
    for claim, value in refused.items():
        github.claims = allowed | {claim: value}
        end(start("Start the build"), 1)
    github.claims = allowed
    end(start("Start the build"))
    end(start("Stop the build"))
    world.finished("WheelBuild", "kernels-2-1", "Cancelled")

    env["BUILD"], before = "kernels-1-1", github.issued
    with start("Wait for the outcome") as watching:
        try:
            eventually(lambda: github.issued > before + 1, "the token to be renewed")
            world.run_pod(world.open_job("WheelBuild", "kernels-1-1"), [world.wheel("kernels")])
            world.run_test("kernels-1-1-smoke")
            assert "✔ Promoted" in end(watching)
        finally:
            watching.kill()
    assert world.get("WheelBuild", "kernels-1-1")["spec"]["sources"][0]["git"]["ref"] == COMMIT
    summary = (home / "summary.md").read_text()
    assert (summary.splitlines()[0], "kernels==1.0\n```" in summary) == ("### ✔ Promoted: `wb/kernels-1-1`", True)
