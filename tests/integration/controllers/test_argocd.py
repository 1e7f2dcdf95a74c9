"""Argo CD's health checks and actions, on what the real operator writes."""

import json
from collections import defaultdict
from contextlib import ExitStack

import pytest
import yaml

from localcluster.processes import Daemon
from localcluster.tools import tool
from tests.integration.controllers.world import SMOKE, promotion_for
from tests.support import pods
from tests.support.api import Refused, eventually
from tests.unit.argocd.engine import ARGOCD, act, health, offered
from wheel_operator.api import wheeltest
from wheel_operator.api.promotion import PromotionPhase
from wheel_operator.api.wheelbuild import BuildPhase
from wheel_operator.api.wheelpipeline import RunPhase

HEALTHY, PROGRESSING, SUSPENDED, DEGRADED = "Healthy", "Progressing", "Suspended", "Degraded"


class History:
    """Every version of a kind's resources, since some phases last for one pass only."""

    def __init__(self, world, kind, log):
        self._world, self._kind, self._log = world, kind, log

    def _versions(self):
        lines = self._log.read_text().split("\n")[:-1]
        return [json.loads(line)["object"] for line in lines if line.startswith("{")]

    def health_by(self, stage):
        """Check the versions that the operator had yet to see, and group the health of the others."""
        present = {each["metadata"]["uid"]: _version(each) for each in self._world.list(self._kind)}

        def caught_up():
            watched = {each["metadata"]["uid"]: _version(each) for each in self._versions()}
            return all(watched.get(uid, 0) >= version for uid, version in present.items())

        eventually(caught_up, f"the watch on {self._kind}")
        found = defaultdict(set)
        for version in self._versions():
            verdict = health(version)
            assert verdict["message"]
            found["unseen" if _is_unseen(version) else stage(version)].add(verdict["status"])
        assert found.pop("unseen") == {PROGRESSING}
        return found


def _version(resource):
    return int(resource["metadata"]["resourceVersion"])


def _is_unseen(resource):
    metadata, status = resource["metadata"], resource["status"]
    asked = metadata.get("annotations", {})
    echoes = {"wheel-operator.dev/retry": "observedRetry", "wheel-operator.dev/run": "observedRun"}
    lagging = any(asked[key] != status.get(echo) for key, echo in echoes.items() if key in asked)
    return lagging or status["observedGeneration"] != metadata["generation"]


@pytest.fixture
def watch(world, control_plane, tmp_path):
    def start(kind):
        since = _version(world.request("GET", world.path(kind)))
        url = f"{world.path(kind)}?watch=true&resourceVersion={since}"
        command = [tool("kubectl"), f"--kubeconfig={control_plane.kubeconfig}", "get", f"--raw={url}"]
        return History(world, kind, stack.enter_context(Daemon(kind, command, tmp_path)).log)

    with ExitStack() as stack:
        yield start


def click(api, action, kind, name):
    resource = api.get(kind, name)
    assert action in offered(resource)
    return api.patch(kind, name, **act(action, resource))


def phase(resource):
    status = resource["status"]
    waits = any(each["reason"] == "AwaitingApproval" for each in status["conditions"])
    return "AwaitingApproval" if waits else "Yanked" if "yank" in status else status["phase"]


def argocd_server(world):
    """An account that, like Argo CD's own, may read and patch but not approve."""
    binding = yaml.safe_load((ARGOCD / "examples/releaser.yaml").read_text())
    rbac = f"/apis/rbac.authorization.k8s.io/v1/namespaces/{world.name}"
    rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "patch", "delete"]}]
    world.request("POST", f"{rbac}/roles", {"metadata": {"name": "server"}, "rules": rules})
    role = {**binding["roleRef"], "kind": "Role", "name": "server"}
    world.create("RoleBinding", "server", subjects=binding["subjects"], roleRef=role)
    return world.acting_as("system:serviceaccount:argocd:argocd-server"), binding


def refusal(attempt):
    try:
        attempt()
    except Refused as error:
        return str(error)
    return ""


def test_every_phase_of_builds_tests_and_promotions_and_their_actions(world, watch):
    builds, tests, promotions = map(watch, ("WheelBuild", "WheelTest", "Promotion"))
    world.edit_index(policy={"requireApproval": True, "untestedFamilies": ["gfx1151"]})
    server, releaser = argocd_server(world)
    step = {"image": "tester", "script": "true", "retries": 0}
    world.create("WheelTest", "extra", spec={"build": "demo", **step})
    world.until("WheelTest", "extra", phase="Pending")
    world.apply_build("homeless", index="missing")
    world.apply_build("untested", amdgpuFamily="gfx1151", publish="None")
    world.apply_build(tests=[SMOKE])
    world.run_pod(world.open_job("WheelBuild", "untested"), [world.wheel("other")])

    job = world.open_job("WheelBuild", "demo")
    assert offered(world.get("WheelBuild", "demo")) == {"cancel"}
    click(world, "cancel", "WheelBuild", "demo")
    assert offered(world.finished("WheelBuild", "demo", "Cancelled")) == {"resume"}
    world.gone("Job", job["metadata"]["name"])
    click(world, "resume", "WheelBuild", "demo")
    world.run_pod(world.open_job("WheelBuild", "demo", 2), code=1)
    assert health(world.finished("WheelBuild", "demo", "Failed"))["message"].startswith("ScriptFailed: ")
    click(world, "retry", "WheelBuild", "demo")
    world.run_pod(world.open_job("WheelBuild", "demo", 3), [world.wheel()])

    world.set_pod(world.open_job("WheelTest", "extra"), {"phase": "Failed", "reason": "Evicted"})
    world.finished("WheelTest", "extra", "Error")
    click(world, "retry", "WheelTest", "extra")
    world.open_job("WheelTest", "extra", 2)
    click(world, "cancel", "WheelTest", "extra")
    world.finished("WheelTest", "extra", "Cancelled")

    job = world.open_job("WheelTest", "demo-smoke")
    built = world.get("WheelBuild", "demo")
    world.create("Promotion", "early", spec=promotion_for(built))
    world.until("Promotion", "early", phase="Pending")
    world.set_pod(job, pods.underway())
    assert offered(world.until("WheelTest", "demo-smoke", phase="Running")) == set()
    world.run_pod(job, code=1)
    world.finished("WheelBuild", "demo", "Blocked")
    assert offered(world.finished("Promotion", "early", "Rejected")) == set()
    world.delete("Promotion", "early")
    click(world, "retry", "WheelBuild", "demo")
    world.run_pod(world.open_job("WheelTest", "demo-smoke", 2))

    name = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]

    def approve():
        click(server, "approve", "Promotion", name)

    assert "only a releaser" in refusal(approve)
    world.create("RoleBinding", "releaser", subjects=releaser["subjects"], roleRef=releaser["roleRef"])
    eventually(lambda: not refusal(approve), "the RoleBinding")
    assert offered(world.until("WheelBuild", "demo", phase="Promoted")) == set()
    assert len(world.published("release")) == 1
    world.patch("Promotion", name, spec={"yanked": True})
    world.until("WheelBuild", "demo", lambda status: "yank" in status)
    world.finished("WheelBuild", "untested", "Succeeded")
    world.until("WheelTest", "untested-smoke", phase="Skipped")

    expected = {
        **dict.fromkeys(("Pending", "Queued", "Running", "Building", "Testing", "Promoting"), PROGRESSING),
        **dict.fromkeys(("Promoted", "Succeeded", "Passed", "Skipped"), HEALTHY),
        **dict.fromkeys(("Blocked", "Failed", "Error", "Cancelled", "Rejected", "Yanked"), DEGRADED),
        "Publishing": PROGRESSING,
        "AwaitingApproval": SUSPENDED,
    }
    for history, phases in [
        (builds, [*BuildPhase, "AwaitingApproval", "Yanked"]),
        (tests, wheeltest.TestPhase),
        (promotions, PromotionPhase),
    ]:
        assert history.health_by(phase) == {each: {expected[each]} for each in phases}


def test_every_phase_of_a_pipelines_runs_and_run_now(world, watch):
    history = watch("WheelPipeline")
    template = {"index": world.name, "build": {"image": "builder", "script": "make"}, "publish": "None"}
    spec = {"matrix": {"pythonVersion": ["3.12"]}, "builds": [{"name": "all", "template": template}]}
    world.create("WheelPipeline", "nightly", spec={**spec, "skipIfUnchanged": True})
    world.until("WheelPipeline", "nightly")

    def newest(number, wanted):
        found = world.until("WheelPipeline", "nightly", lambda now: now["runs"][0]["phase"] == wanted, runNumber=number)
        return found["status"]["runs"][0]

    click(world, "run-now", "WheelPipeline", "nightly")
    build = newest(1, "Running")["cells"][0]["build"]
    world.run_pod(world.open_job("WheelBuild", build), code=1)
    newest(1, "Failed")
    click(world, "retry", "WheelBuild", build)
    world.open_job("WheelBuild", build, 2)
    click(world, "cancel", "WheelBuild", build)
    newest(1, "Cancelled")
    click(world, "resume", "WheelBuild", build)
    world.run_pod(world.open_job("WheelBuild", build, 3), [world.wheel()])
    newest(1, "Succeeded")
    click(world, "run-now", "WheelPipeline", "nightly")
    newest(2, "Skipped")
    world.patch("WheelPipeline", "nightly", spec={"suspend": True})
    world.until("WheelPipeline", "nightly", reason="Suspended")
    world.patch("WheelPipeline", "nightly", spec={"schedule": "0 2 * * *", "timeZone": "Nowhere/Land"})
    world.until("WheelPipeline", "nightly", reason="InvalidSpec")

    def stage(pipeline):
        reason, runs = pipeline["status"]["conditions"][0]["reason"], pipeline["status"].get("runs")
        return runs[0]["phase"] if runs and reason == "Scheduled" else reason

    found = history.health_by(stage)
    assert found.keys() >= set(RunPhase)
    assert found == {
        **{each: {PROGRESSING} for each in ("Resolving", "Running")},
        **{each: {HEALTHY} for each in ("Scheduled", "Succeeded", "Skipped")},
        **{each: {DEGRADED} for each in ("Failed", "Cancelled", "InvalidSpec")},
        "Suspended": {SUSPENDED},
    }


def test_an_index_follows_its_bucket_and_takes_a_retry(world):
    assert health(world.until("WheelIndex", world.name, reason="Available"))["status"] == HEALTHY
    asked = click(world, "retry", "WheelIndex", world.name)
    assert health(asked)["status"] == PROGRESSING
    echo = asked["metadata"]["annotations"]["wheel-operator.dev/retry"]
    assert health(world.until("WheelIndex", world.name, observedRetry=echo))["status"] == HEALTHY

    fresh = world.create("WheelIndex", f"{world.name}-lost", spec=world.index_spec(bucket="no-such-bucket"))
    assert health(fresh)["status"] == PROGRESSING
    name = fresh["metadata"]["name"]
    assert health(world.until("WheelIndex", name, reason="BucketRefused"))["status"] == PROGRESSING
    # Saves sitting out the operator's patience.
    world.patch("WheelIndex", name, status={"deadline": "2020-01-01T00:00:00Z"})
    lost = health(world.until("WheelIndex", name, lambda status: "Stalled" in str(status["conditions"])))
    assert (lost["status"], "no-such-bucket" in lost["message"]) == (DEGRADED, True)


@pytest.mark.parametrize("name", ["kernels", "nightly"])
def test_the_example_builds_are_valid_and_start_out_progressing(api, name):
    example = yaml.safe_load((ARGOCD / f"examples/builds/{name}.yaml").read_text())
    created = api.create(example["kind"], name, dry_run=True, metadata=example["metadata"], spec=example["spec"])
    assert health(created)["status"] == PROGRESSING
