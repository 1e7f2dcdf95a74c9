"""The operator's part of `kubectl wheel shell`, and what the chart's role for it allows."""

# ruff: noqa: F811

import os
import signal

import pytest

from localcluster.tools import tool
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.world import SMOKE, plan_of
from tests.support import pods
from tests.support.api import Refused, eventually, ready

CACHED = {**SMOKE, "caches": [{"claimName": "cache", "mountPath": "/cache"}], "shards": 2}
SHELL = {key: CACHED[key] for key in ("image", "script", "caches")} | {
    "shell": {"test": "demo-smoke", "shard": 1},
    "timeout": "20m",
    "retries": 0,
}
IMAGE = f"registry.example.com/tester@sha256:{'1' * 64}"


@pytest.fixture
def failed(world):
    """The Job of a test whose second shard has failed."""
    world.build(tests=[CACHED])
    world.run_pod(world.prefetch_job())
    job = world.open_job("WheelTest", "demo-smoke")
    world.run_pod(job)
    packages = [{"name": name, "version": "2.3", "sha256": "a" * 64} for name in ("numpy", "demo")]
    ending = world.ending(job, code=1, index=1, packages=[*packages, {"name": "by-the-script", "version": "1"}])
    ending["containerStatuses"][0]["imageID"] = IMAGE
    world.set_pod(job, ending, 1)
    world.finished("WheelBuild", "demo", "Blocked")
    return job


def test_a_shell_has_the_failed_pods_environment_and_is_no_evidence(world, failed):
    before = world.get("WheelTest", "demo-smoke")["status"], world.keys("builds/_history")
    world.create("WheelTest", "shell-a", spec=SHELL)
    job = world.open_job("WheelTest", "shell-a")
    plan, (script,) = plan_of(job, "fetch"), job["spec"]["template"]["spec"]["containers"]
    assert plan.install == plan_of(failed, "fetch").install.but(requirements=("numpy==2.3",))
    assert (script["image"], plan.gpus, plan.timeout_seconds) == (IMAGE, 1, 1200)
    assert {"name": "cache-0", "mountPath": "/cache", "readOnly": True} in script["volumeMounts"]

    world.run_pod(job, reports={"junit.xml": '<testsuite><testcase name="forged"/></testsuite>'})
    assert "The shell has ended" in ready(world.finished("WheelTest", "shell-a", "Cancelled"))["message"]
    assert (world.get("WheelTest", "demo-smoke")["status"], world.keys("builds/_history")) == before
    assert world.get("WheelBuild", "demo")["status"]["phase"] == "Blocked"


def test_a_shell_can_have_no_spec_of_its_own(world, failed):
    source = {"git": {"url": "https://git.example.com/other", "secretRef": {"name": "git"}}}
    world.create("WheelTest", "shell-a", spec=SHELL | {"sources": [source]})
    refused = world.finished("WheelTest", "shell-a", "Error", "InvalidSpec")
    assert "spec.sources is not what" in ready(refused)["message"]
    assert "attempts" not in refused["status"]
    with pytest.raises(Refused, match="a shell's timeout is at most 8h"):
        world.create("WheelTest", "shell-b", spec=SHELL | {"timeout": "9H"})


def test_the_command_asks_for_the_failed_shard_and_gives_the_gpu_back_when_its_terminal_closes(world, plugin, failed):
    plugin.env["PATH"] += f"{os.pathsep}{tool('kubectl').parent}"
    waiting = plugin.start("shell demo --for 20m")
    (shell,) = eventually(lambda: [each for each in world.list("WheelTest") if "shell" in each["spec"]], "a shell")
    assert SHELL.items() <= shell["spec"].items()
    world.open_job("WheelTest", shell["metadata"]["name"])
    waiting.send_signal(signal.SIGHUP)
    plugin.end(waiting, 130)
    assert world.get("WheelTest", shell["metadata"]["name"]) is None


def test_the_role_opens_shells_and_nothing_else(world, failed):
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "wheel-operator-shell"}
    world.create("RoleBinding", "shell", roleRef=role, subjects=[{"kind": "User", "name": "dana"}])
    dana = world.acting_as("dana")

    def refusal(action, *args, **fields):
        try:
            action(*args, **fields)
        except Refused as error:
            return str(error)
        return ""

    def enter(user, pod, container, method="POST"):
        return refusal(user.request, method, f"{world.path('Pod', pod)}/exec?command=id&stdout=true&{container}")

    only_shells = "creates and deletes only the WheelTests of"
    ordinary = {"image": "tester", "script": "true", "build": "demo"}
    eventually(lambda: only_shells in refusal(dana.create, "WheelTest", "shell-x", dry_run=True, spec=ordinary), "it")
    assert only_shells in refusal(dana.create, "WheelTest", "demo-other", spec=SHELL)
    assert only_shells in refusal(dana.delete, "WheelTest", "demo-smoke")
    dana.create("WheelTest", "shell-a", spec=SHELL)
    assert "cannot patch" in refusal(dana.patch, "WheelTest", "shell-a", spec={"shell": None, "build": "demo"})

    # Without a node, a request that is let through ends before the API server would call a kubelet.
    def pod_of(kind, name):
        return world.set_pod(world.open_job(kind, name), pods.unschedulable("none"), node=None)["metadata"]["name"]

    own, let_through = pod_of("WheelTest", "shell-a"), "does not have a host assigned"
    world.apply_build(lookalike := "a-0123456789-shell")
    world.create("WheelTest", lookalike, spec=ordinary)
    others = [pod_of(kind, lookalike) for kind in ("WheelBuild", "WheelTest")]
    for method in ("POST", "GET"):
        assert let_through in enter(dana, own, "container=script", method)
        for container in ("container=publish", "container=fetch", ""):
            assert "only the container named script" in enter(dana, own, container, method)
        for other in others:
            assert "opens only the pods of" in enter(dana, other, "container=script", method)
    assert let_through in enter(world, others[0], "container=publish")
    for subresource in ("attach", "portforward"):
        assert "forbidden" in refusal(dana.request, "POST", f"{world.path('Pod', own)}/{subresource}")
    dana.delete("WheelTest", "shell-a")
