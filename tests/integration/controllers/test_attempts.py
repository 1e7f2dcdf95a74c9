"""Shards, retries, Secrets and the scheduling gate, against the real API server."""

from tests.integration.controllers.world import SMOKE, plan_of
from tests.support import pods
from tests.support.api import eventually, ready

STEP = {"image": "builder", "script": "make"}


def junit(*names):
    return {"r.xml": "<testsuite>" + "".join(f'<testcase name="{name}"/>' for name in names) + "</testsuite>"}


def from_secret(name, **options):
    return {**STEP, "env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": name, "key": "k", **options}}}]}


def test_a_retry_runs_only_the_shard_that_failed(world):
    world.build(tests=[{**SMOKE, "shards": 3}])
    job = world.open_job("WheelTest", "demo-smoke")
    assert job["spec"]["completions"] == 3
    for index in range(3):
        world.run_pod(job, index=index, code=int(index == 1), reports=junit("a", "b"))
    assert ready(world.finished("WheelTest", "demo-smoke", "Failed"))["message"].startswith("Shard 1: ")

    world.annotate("WheelBuild", "demo", retry="1")
    job = world.open_job("WheelTest", "demo-smoke", 2)
    assert (job["spec"]["completions"], plan_of(job, "fetch").shards) == (1, (1,))
    world.run_pod(job, reports=junit("c"))
    world.until("WheelBuild", "demo", phase="Promoted")
    assert world.get("WheelTest", "demo-smoke")["status"]["results"] == {"passed": 5, "failed": 0, "skipped": 0}


def test_a_retry_that_comes_while_another_shard_runs_is_not_lost(world):
    world.build(tests=[{**SMOKE, "shards": 2}])
    job = world.open_job("WheelTest", "demo-smoke")
    world.run_pod(job, index=0, code=1)
    world.until("WheelTest", "demo-smoke", lambda status: "pods" in status)
    world.annotate("WheelBuild", "demo", retry="1")
    world.until("WheelBuild", "demo", observedRetry="1")
    world.run_pod(job, index=1)
    assert plan_of(world.open_job("WheelTest", "demo-smoke", 2), "fetch").shards == (0,)


def test_infrastructure_errors_are_retried_within_the_bound(world):
    world.apply_build(build={**STEP, "retries": 1})
    world.set_pod(world.open_job("WheelBuild", "demo"), {"phase": "Failed", "reason": "UnexpectedAdmissionError"})
    evicted = {"phase": "Failed", "reason": "Evicted", "message": "The node was low on resource: memory."}
    world.set_pod(world.open_job("WheelBuild", "demo", 2), evicted)
    attempts = world.finished("WheelBuild", "demo", "Failed", "Evicted")["status"]["attempts"]
    assert [(each["result"], each["reason"]) for each in attempts] == [("Error", "NodeRefused"), ("Error", "Evicted")]


def test_a_matrix_gives_a_test_per_cell(world):
    matrix = {"gpus": [1, 8], "gpuTarget": ["gfx942"]}
    world.build(tests=[{**SMOKE, "matrix": matrix}, {**SMOKE, "name": "elsewhere", "families": ["gfx1151"]}])
    status = world.until("WheelBuild", "demo", phase="Testing")["status"]
    assert [each["name"] for each in status["tests"]] == ["demo-smoke-1gpu-gfx942", "demo-smoke-8gpu-gfx942"]
    container = world.open_job("WheelTest", "demo-smoke-8gpu-gfx942")["spec"]["template"]["spec"]["containers"][0]
    assert container["resources"]["limits"] == {"amd.com/gpu": "8"}


def test_env_reads_only_a_labelled_secret(world):
    world.apply_build(build=from_secret("token"))
    world.until("WheelBuild", "demo", reason="ConfigMissing")
    world.create("Secret", "token", stringData={"k": "v"})
    assert "script-access" in ready(world.until("WheelBuild", "demo", reason="SecretNotAllowed"))["message"]
    assert world.list("Job") == []
    world.patch("Secret", "token", metadata={"labels": {"wheel-operator.dev/script-access": "true"}})
    assert world.open_job("WheelBuild", "demo")


def test_a_missing_secret_fails_the_build_at_its_start_timeout(world):
    world.apply_build(build={**from_secret("token"), "startTimeout": "1s"})
    assert "token" in ready(world.finished("WheelBuild", "demo", "Failed", "ConfigMissing"))["message"]


def test_a_clean_pod_is_let_through_its_scheduling_gate(world):
    world.apply_build()
    pod = world.set_pod(world.open_job("WheelBuild", "demo"), None, node=None)
    eventually(lambda: "schedulingGates" not in world.get("Pod", pod["metadata"]["name"])["spec"], "the gate to lift")


def test_a_pod_with_an_injected_identity_is_never_scheduled(world):
    world.apply_build()
    job = world.open_job("WheelBuild", "demo")
    spec = job["spec"]["template"]["spec"]
    spec["volumes"].append(
        {"name": "aws-iam-token", "projected": {"sources": [{"serviceAccountToken": {"path": "t"}}]}}
    )
    spec["containers"][0]["volumeMounts"].append({"name": "aws-iam-token", "mountPath": "/var/run/secrets/eks"})
    pod = world.set_pod(job, None, node=None)
    assert "aws-iam-token" in ready(world.finished("WheelBuild", "demo", "Failed", "CredentialInjected"))["message"]
    world.gone("Job", job["metadata"]["name"])
    assert world.get("Pod", pod["metadata"]["name"])["spec"]["schedulingGates"]


def test_a_job_in_a_kueue_queue_stays_suspended(world):
    world.build(tests=[{**SMOKE, "queueName": "gpus"}])
    name = world.open_job("WheelTest", "demo-smoke")["metadata"]["name"]
    world.until("WheelTest", "demo-smoke", lambda status: "in the queue gpus" in str(status), phase="Queued")
    job = world.get("Job", name)
    assert (job["spec"]["suspend"], job["metadata"]["labels"]["kueue.x-k8s.io/queue-name"]) == (True, "gpus")
    world.set_pod(world.patch("Job", name, spec={"suspend": False}), pods.underway())
    world.until("WheelTest", "demo-smoke", phase="Running")
