"""The control run through the operator, with written pod statuses."""

import json
import time

import pytest

from tests.integration.controllers.world import SMOKE, plan_of
from tests.support import pods
from tests.support.api import Refused, eventually, ready
from tests.support.nights import PASS, junit

GREEN = dict.fromkeys(("a", "b", "c"), PASS)
RED = GREEN | {"b": "boom"}
REGRESSION, BROKEN = "NF BP NF BP NF", "NF BF NF BF NF BF"
HOSTNAME = "kubernetes.io/hostname"
# The operator keeps its list of nodes for this long.
NODES_KEPT_SECONDS = 5


@pytest.fixture(scope="module", autouse=True)
def _two_nodes(api):
    for name in ("node-a", "node-b"):
        labels = {HOSTNAME: f"host-of-{name}", "wheel-operator.dev/gpu-target": "gfx942"}
        api.create("Node", name, metadata={"labels": labels}, status={"allocatable": {"amd.com/gpu": "8"}})
        api.patch("Node", name, spec={"taints": None})
    time.sleep(NODES_KEPT_SECONDS)
    yield
    for name in ("node-a", "node-b"):
        api.delete("Node", name)
    time.sleep(NODES_KEPT_SECONDS)


def night(world, name, report, *, node="node-a", **test):
    metadata, tests = {"labels": {"wheel-operator.dev/series": "main"}}, [SMOKE | {"control": True} | test]
    world.build(name, [world.wheel(version="1" if name == "green" else "2")], metadata=metadata, tests=tests)
    run_test(world, world.open_job("WheelTest", f"{name}-smoke"), report, node)
    return world.until("WheelBuild", name, lambda status: status["phase"] in ("Promoted", "Blocked"))


def run_test(world, job, report, node="node-a"):
    code = int(report is None or any(each is not PASS for each in report.values()))
    reports, numpy = {"junit.xml": junit(report)} if report else {}, {"name": "numpy", "version": "2.3.1"}
    world.set_pod(job, world.ending(job, code=code, reports=reports, packages=[numpy]), node=node)


def control_job(world, position=0, number=1):
    def attempts(status):
        started = status.get("control", {}).get("pods", [])[position:]
        return started[0].get("attempts", [])[number - 1 :] if started else []

    return world.get("Job", attempts(world.until("WheelTest", "red-smoke", attempts)["status"])[0]["job"])


def make_trials(world, job, trials, node="node-a"):
    world.set_pod(job, pods.ended(0, f"{pods.ONE_GPU}trials={trials}\nmoved=\nproblem=\n"), node=node)


def verdict(world):
    return world.until("WheelTest", "red-smoke", lambda status: "verdict" in status.get("control", {}))["status"]


def is_gone(world, job):
    return eventually(lambda: world.get("Job", job["metadata"]["name"]) is None, "the control run's Job to go")


def test_turning_control_on_explains_a_failure_and_changes_no_evidence(world):
    green = night(world, "green", GREEN, control=False)
    night(world, "red", RED, control=False, gpus=1)
    before = world.get("WheelTest", "red-smoke")["status"]
    for name in ("green", "red"):
        world.patch("WheelBuild", name, spec={"tests": [SMOKE | {"control": True}]})

    job = control_job(world)
    pod, plan = job["spec"]["template"]["spec"], plan_of(job, "fetch")
    assert (pod["nodeSelector"], plan.gpus, plan.gpu_targets) == ({HOSTNAME: "host-of-node-a"}, 1, ("gfx942",))
    assert (plan.trials.cases, plan.trials.packages) == (("b",), {"numpy": "2.3.1"})
    assert plan.trials.install.manifest.to_json() == green["status"]["manifest"]
    assert "deadline" in world.get("WheelTest", "red-smoke")["status"]["control"]
    make_trials(world, job, REGRESSION)
    assert world.get("Pod", f"{job['metadata']['name']}-0-abcde")["spec"]["priority"] < 0

    after = verdict(world)
    assert (after["control"]["verdict"], "deadline" in after["control"]) == ("Regression", False)
    assert [after[name] for name in ("subject", "attempts", "pods")] == [
        before[n] for n in ("subject", "attempts", "pods")
    ]
    world.until("WheelBuild", "red", phase="Blocked")
    passed = world.until("WheelTest", "green-smoke", phase="Passed", observedGeneration=2)
    assert len(passed["status"]["attempts"]) == 1


def test_a_flake_stays_blocked_until_a_retry_passes(world):
    night(world, "green", GREEN)
    night(world, "red", RED)
    make_trials(world, control_job(world), "NP BP")
    assert (verdict(world)["control"]["verdict"], verdict(world)["phase"]) == ("Flaky", "Failed")
    assert world.until("WheelBuild", "red")["status"]["phase"] == "Blocked"
    world.annotate("WheelBuild", "red", retry="1")
    world.open_job("WheelTest", "red-smoke", 2)
    assert "control" not in world.get("WheelTest", "red-smoke")["status"]


def blame_the_node(world, **test):
    night(world, "green", GREEN)
    night(world, "red", RED, **test)
    make_trials(world, control_job(world), BROKEN)
    elsewhere = control_job(world, position=1)
    pod = world.set_pod(elsewhere, None, node=None)["metadata"]["name"]
    eventually(lambda: not world.get("Pod", pod)["spec"].get("schedulingGates"), "the gate to be lifted")
    required = world.get("Pod", pod)["spec"]["affinity"]["nodeAffinity"][
        "requiredDuringSchedulingIgnoredDuringExecution"
    ]
    assert json.dumps({"key": HOSTNAME, "operator": "NotIn", "values": ["host-of-node-a"]}) in json.dumps(required)
    binding = {"apiVersion": "v1", "kind": "Binding", "metadata": {"name": pod}, "target": {"name": "node-b"}}
    world.request("POST", f"{world.path('Pod', pod)}/binding", binding)
    make_trials(world, elsewhere, "NP BP")


def test_a_bad_node_is_named_and_the_whole_test_runs_again_elsewhere(world):
    blame_the_node(world)
    job = world.open_job("WheelTest", "red-smoke", 2)
    status = world.get("WheelTest", "red-smoke")["status"]
    first, second = status["attempts"]
    assert (first["result"], first["reason"], second["retriesUsed"]) == ("Error", "NodeFaulty", 1)
    assert (second["suspectNodes"], plan_of(job, "fetch").trials) == (["node-a"], None)
    assert world.published("release") == ["gfx94X-dcgpu/demo-1-py3-none-any.whl"]
    run_test(world, job, GREEN, "node-b")
    world.until("WheelBuild", "red", phase="Promoted")
    control = verdict(world)["control"]
    assert (control["verdict"], control["message"].startswith("Node node-a is at fault")) == ("Node", True)


def test_a_bad_node_with_no_retry_left_is_an_error_and_no_pass(world):
    blame_the_node(world, retries=0)
    assert ready(world.until("WheelTest", "red-smoke", phase="Error"))["reason"] == "NodeFaulty"
    world.until("WheelBuild", "red", lambda status: status["tests"][0]["phase"] == "Error", phase="Blocked")


def test_only_a_sample_of_the_cases_that_block_is_rerun(world):
    names = [f"case_{number:03}" for number in range(100)]
    waiver = {"test": "smoke", "cases": ["case_00*"], "reason": "r", "owner": "o", "expires": "2999-01-01T00:00:00Z"}
    world.edit_index(policy={"waivers": [waiver]})
    night(world, "green", dict.fromkeys([*names, "sound"], PASS))
    night(world, "red", dict.fromkeys([*names, "added"], "flood") | {"case_099": "another error", "sound": PASS})
    job = control_job(world)
    cases = plan_of(job, "fetch").trials.cases
    assert (len(cases), cases[0], cases[-1]) == (40, "case_010", "case_099")
    make_trials(world, job, " ".join(side + result * 40 for side, result in REGRESSION.split()))
    assert (
        "a sample of 40 of 90 cases. The baseline has no pass of 1 failed case" in verdict(world)["control"]["message"]
    )


def test_a_script_without_reports_is_rerun_whole_and_yields_and_is_cancelled(world):
    night(world, "green", {})
    night(world, "red", None)
    job = control_job(world)
    assert plan_of(job, "fetch").trials.cases == ()
    world.set_pod(job, pods.status("Failed", reason="Preempting"))
    again = control_job(world, number=2)
    assert world.get("WheelTest", "red-smoke")["status"]["phase"] == "Failed"
    world.patch("WheelBuild", "red", spec={"cancel": True})
    assert is_gone(world, again)
    assert "control" not in world.get("WheelTest", "red-smoke")["status"]


@pytest.mark.parametrize(
    ("baseline", "node", "said"),
    [
        (None, "node-a", "No baseline"),
        ({"a": PASS}, "node-a", "The case b is new"),
        (GREEN, "node-c", "node-c, which is gone"),
    ],
)
def test_no_gpu_is_taken_when_nothing_can_be_compared(world, baseline, node, said):
    if baseline:
        night(world, "green", baseline)
    night(world, "red", RED, node=node)
    control = verdict(world)["control"]
    assert (control["verdict"], said in control["message"]) == ("Inconclusive", True)
    assert [job for job in world.list("Job") if "-control-" in job["metadata"]["name"]] == []


@pytest.mark.long
def test_a_control_run_that_waits_too_long_gives_up(world):
    night(world, "green", GREEN)
    night(world, "red", RED, control=False, queueTimeout="8s")
    world.patch("WheelBuild", "red", spec={"tests": [SMOKE | {"control": True, "queueTimeout": "8s"}]})
    job = control_job(world)
    status = verdict(world)
    assert (status["phase"], status["control"]["verdict"]) == ("Failed", "Inconclusive")
    assert "After 8s" in status["control"]["message"]
    assert is_gone(world, job)


def test_a_refused_job_leaves_the_test_failed(world):
    night(world, "green", GREEN)
    night(world, "red", RED, control=False)
    limit = {"count/jobs.batch": "0"}
    world.create("ResourceQuota", "full", spec={"hard": limit})
    world.patch("ResourceQuota", "full", status={"hard": limit, "used": limit})

    def refuses():
        spec = {"template": {"spec": {"restartPolicy": "Never", "containers": [{"name": "a", "image": "a"}]}}}
        try:
            world.create("Job", "probe", spec=spec, dry_run=True)
        except Refused as error:
            return "exceeded quota" in str(error)

    eventually(refuses, "the quota to apply")
    world.patch("WheelBuild", "red", spec={"tests": [SMOKE | {"control": True}]})
    status = verdict(world)
    assert (status["phase"], ready({"status": status})["reason"]) == ("Failed", "CasesFailed")
    assert (status["control"]["verdict"], "exceeded quota" in status["control"]["message"]) == ("Inconclusive", True)
