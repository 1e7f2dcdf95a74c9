"""Builds and tests under Kueue, quotas, Pod Security and a mesh. One file, so that one worker starts the cluster."""

from contextlib import contextmanager

import pytest
import yaml

from tests.integration.clusters.kueue import Kueue, install_workloads, remove_workloads
from tests.integration.controllers.world import SMOKE, plan_of
from tests.support import manual, pods
from tests.support.api import eventually
from tests.support.chart import ROOT, only, render

QUEUED = {"gpus": 1, "queueName": "wheels"}
MI355 = "gfx950-dcgpu"


@pytest.fixture
def kueue(site, request):
    version = getattr(request, "param", "v1beta2")
    install_workloads(site, version)
    stand_in = Kueue(site, version)
    with stand_in.running():
        yield stand_in
    remove_workloads(site)


@contextmanager
def upgraded(operator, **values):
    """Restart the operator with the settings that these values of the chart give."""
    file = operator.folder / "settings.yaml"
    before = file.read_text()
    with operator.stopped():
        file.write_text(only(render(**values), "ConfigMap")["data"]["settings.yaml"])
    try:
        yield
    finally:
        with operator.stopped():
            file.write_text(before)


def add_quota(site, hard):
    site.create("ResourceQuota", "compute", spec={"hard": hard})
    eventually(lambda: site.get("ResourceQuota", "compute")["status"].get("used"), "the quota to count")


def test_a_failed_shard_does_not_get_the_others_evicted_for_ever(site, kueue):
    site.build(tests=[{**SMOKE, **QUEUED, "shards": 2, "retries": 0}])
    first = site.open_job("WheelTest", "demo-smoke")
    site.running_pod(first, 1)
    site.run_pod(first, code=1)
    site.until("WheelTest", "demo-smoke", lambda status: "pods" in status)
    kueue.pods_ready_timeout, kueue.backoff = 0, 60
    second = site.open_job("WheelTest", "demo-smoke", 2)
    kueue.pods_ready_timeout = 1800
    assert plan_of(second, "fetch").shards == (1,)
    site.gone("Job", first["metadata"]["name"])
    site.run_pod(second)
    status = site.finished("WheelTest", "demo-smoke", "Failed", "ScriptFailed")["status"]
    assert [(pod["shard"], pod["attempt"], pod["result"]) for pod in status["pods"]] == [
        (0, 1, "Failed"),
        (1, 2, "Passed"),
    ]
    assert [each.get("unfinished") for each in status["attempts"]] == [[1], None]


def test_each_target_gets_its_own_flavor_and_kueue_says_why_one_waits(site, kueue):
    site.run_step("large", MI355, **QUEUED | {"gpus": 8})
    large = site.open_job("WheelBuild", "large")
    assert site.running_pod(large)["spec"]["nodeName"] == "mi355"

    site.run_step("next", MI355, **QUEUED)
    site.run_step("navi", "gfx120X-all", **QUEUED)
    site.run_step("typo", **QUEUED | {"queueName": "weels"})
    site.shows("Queued", "insufficient unused quota for amd.com/gpu in flavor mi355x", "next")
    site.shows("NotAdmitted", "flavor mi300x doesn't match node affinity", "navi")
    assert "Correct queueName" in site.shows("NotAdmitted", "LocalQueue weels doesn't exist", "typo")

    site.run_pod(large, [site.wheel()])
    assert site.running_pod(site.open_job("WheelBuild", "next"))["spec"]["nodeName"] == "mi355"
    assert [flavor for _, flavor in kueue.admissions] == ["mi355x", "mi355x"]


@pytest.mark.long
@pytest.mark.parametrize("kueue", ["v1beta2", "v1beta1"], indirect=True)
def test_a_resource_that_the_queue_does_not_cover_is_named_and_can_be_added(site, kueue):
    kueue.group["coveredResources"].remove("ephemeral-storage")
    site.run_step(**QUEUED, workspaceSize="10Gi")
    assert "workspaceSize" in site.shows("NotAdmitted", "resource ephemeral-storage unavailable in ClusterQueue")
    kueue.group["coveredResources"].append("ephemeral-storage")
    site.until("WheelBuild", "demo", reason="Running")


@pytest.mark.long
def test_preemptions_cost_no_retry_until_the_fifth(site, kueue):
    site.run_step(**QUEUED, retries=0)
    job = site.open_job("WheelBuild", "demo")
    for count in range(1, 6):
        site.until("WheelBuild", "demo", lambda status, count=count: status["attempts"][0].get("admissions") == count)
        site.running_pod(job)
        kueue.preempt(job)
    status = site.finished("WheelBuild", "demo", "Failed", "SuspendedTooOften")["status"]
    assert len(status["attempts"]) == 1
    assert "Kueue says: Preempted" in status["attempts"][0]["message"]
    site.gone("Job", job["metadata"]["name"])


@pytest.mark.long
def test_a_flavor_whose_labels_say_nothing_of_its_gpus_is_named(site, kueue):
    kueue.flavors["mi300x"]["nodeLabels"] = {"kubernetes.io/hostname": "host-mi300-a"}
    site.run_step(family=MI355, **QUEUED)
    site.shows("Unschedulable", "No node that otherwise fits has the labels kubernetes.io/hostname=host-mi300-a")


@pytest.mark.long
def test_without_the_right_to_read_workloads_a_job_waits_and_runs(site, kueue):
    path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/wheel-operator"
    rules = site.request("GET", path)["rules"]
    merge = "application/merge-patch+json"
    site.request("PATCH", path, {"rules": [rule for rule in rules if "workloads" not in rule["resources"]]}, merge)
    try:
        site.run_step(**QUEUED | {"queueName": "later"})
        assert site.shows("Queued", "is suspended").endswith("is suspended in the queue later.")
        kueue.local_queues["later"] = {}
        site.until("WheelBuild", "demo", reason="Running")
    finally:
        site.request("PATCH", path, {"rules": rules}, merge)


@pytest.mark.long
def test_a_retry_waits_for_a_busy_node_rather_than_return_to_the_broken_one(site):
    site.run_step("busy", gpus=8)
    busy = site.open_job("WheelBuild", "busy")
    site.run_step(gpus=8)
    good = site.running_pod(busy)["spec"]["nodeName"]
    site.set_pod(site.open_job("WheelBuild", "demo"), pods.ended(1, "reason=GpuCheckFailed\ncause=no kfd"))
    retry = site.open_job("WheelBuild", "demo", 2)
    site.shows("Queued", "waits for room on a node")
    site.run_pod(busy, code=1)
    pod = site.running_pod(retry)
    assert pod["spec"]["nodeName"] == good
    assert "matchFields" not in yaml.safe_dump(pod)


def test_a_quota_on_cpu_limits_is_met_by_the_remedy(site):
    (quota,) = (each.value for each in manual.resources(ROOT / "docs/how-to/quotas.md") if "hard" in each.value["spec"])
    add_quota(site, quota["spec"]["hard"])
    site.run_step()
    message = site.shows("PodRefused", "must specify limits.cpu for: fetch,publish,script")
    assert "Set resources.limits.cpu and resources.limits.memory, or" in message
    site.patch("WheelBuild", "demo", spec={"build": {"resources": {"limits": {"cpu": "4", "memory": "8Gi"}}}})
    site.until("WheelBuild", "demo", reason="Running")
    assert site.get("ResourceQuota", "compute")["status"]["used"]["limits.cpu"] == "6"

    site.apply_build("imports", build=None, tests=[], imports=[{"requirement": "jaxlib"}])
    site.until("WheelBuild", "imports", reason="Running")


@pytest.mark.long
def test_the_manuals_limit_range_lets_a_refused_pod_in(site):
    add_quota(site, {"limits.cpu": "64"})
    site.run_step()
    site.shows("PodRefused", "give the namespace a LimitRange with defaults")
    found = manual.resources(ROOT / "docs/how-to/quotas.md")
    (limits,) = (each.value["spec"] for each in found if each.value["kind"] == "LimitRange")
    site.create("LimitRange", "defaults", spec=limits)
    site.until("WheelBuild", "demo", reason="Running")


@pytest.mark.long
def test_a_change_of_the_chart_reaches_a_pod_that_is_refused(site, operator):
    site.create("LimitRange", "small", spec={"limits": [{"type": "Container", "max": {"memory": "1Gi"}}]})
    site.run_step(retries=0)
    site.shows("PodRefused", "the chart's agent.resources to the namespace's LimitRange")
    with upgraded(operator, agent={"resources": {"limits": {"memory": "1Gi"}}}):
        attempts = site.until("WheelBuild", "demo", reason="Running")["status"]["attempts"]
    assert [(each.get("reason"), each.get("unfinished")) for each in attempts] == [("PodRefused", [0]), (None, None)]


@pytest.mark.long
def test_pod_security_has_a_remedy_for_each_cause(site, operator):
    site.patch("Namespace", site.name, metadata={"labels": {"pod-security.kubernetes.io/enforce": "restricted"}})
    with upgraded(operator, jobs={"seccompProfile": {"type": "Unconfined"}}):
        site.run_step()
        site.shows("PodRefused", "Set the chart's jobs.seccompProfile.type to RuntimeDefault")
    site.shows("PodRefused", "set runAsUser to an id other than 0")
    site.patch("WheelBuild", "demo", spec={"build": {"runAsUser": 1000}})
    site.until("WheelBuild", "demo", reason="Running")


def test_a_pod_that_a_proxy_keeps_alive_is_told_to_publish_and_then_goes(site):
    site.apply_build(tests=[], publish="Staging")
    job = site.open_job("WheelBuild", "demo")
    ended = site.ending(job, [site.wheel()])
    name = site.set_pod(job, pods.kept_alive(ended, has_published=False))["metadata"]["name"]
    eventually(lambda: "wheel-operator.dev/publish" in site.get("Pod", name)["metadata"]["annotations"], "the word")
    site.set_pod(job, pods.kept_alive(ended, has_published=True))
    assert len(site.finished("WheelBuild", "demo", "Succeeded")["status"]["attempts"]) == 1
    site.gone("Pod", name)
