"""A build's decisions over time."""

from datetime import timedelta

import pytest

from tests.support import pods, resources
from tests.support.invariants import check_status
from tests.support.resources import NOW
from wheel_operator.api.wheelbuild import WheelBuildStatus
from wheel_operator.controllers.wheelbuild.decide import Observed, decide
from wheel_operator.jobs.objects import Job
from wheel_operator.jobs.observe.survey import Workload

INDEX = resources.index()


def fresh(step=None, **spec):
    return resources.build(step, **spec).but(status=WheelBuildStatus())


def step(build, now=NOW, index=INDEX, job=None, pod=None, nodes=()):
    """Decide once; return the build as it then is, and the Jobs to create."""
    jobs = {job["metadata"]["name"]: Job.model_validate(job)} if job else {}
    workload = Workload(jobs, {name: [pod] if pod else [] for name in jobs}, nodes=nodes)
    decision = decide(Observed(build, index, workload), resources.settings(), now)
    after = build.but(status=decision.status)
    check_status({"kind": "WheelBuild", **after.model_dump(mode="json", exclude_none=True)})
    return after, [write.body for write in decision.before]


@pytest.mark.parametrize(
    ("index", "reason"), [(None, "IndexNotFound"), (resources.index(namespaces=["other"]), "NamespaceNotAllowed")]
)
def test_a_missing_or_forbidden_index_fails_the_build_until_it_is_put_right(index, reason):
    waiting, jobs = step(fresh(), index=index)
    assert (waiting.status.phase, waiting.status.reason, jobs) == ("Pending", reason, [])
    assert step(waiting, NOW + timedelta(seconds=29), index)[0] == waiting
    failed, _ = step(waiting, NOW + timedelta(seconds=30), index)
    assert (failed.status.phase, failed.status.reason) == ("Failed", reason)
    assert step(failed, NOW + timedelta(days=1), index)[0] == failed
    resumed, jobs = step(failed, NOW + timedelta(days=1))
    assert (resumed.status.phase, len(jobs)) == ("Building", 1)


def test_a_list_of_targets_needs_a_flat_index():
    failed, jobs = step(fresh(amdgpuFamily=None, gpuTargets=["gfx942"]))
    assert (failed.status.reason, jobs) == ("InvalidSpec", [])
    assert "Flat" in failed.status.message


def test_a_second_pass_writes_nothing():
    started, (job,) = step(fresh())
    assert step(started, NOW + timedelta(minutes=1), job=job) == (started, [])
    pod = resources.pod(pods.underway(NOW), job)
    running, _ = step(started, job=job, pod=pod)
    assert running.status.reason == "Running"
    assert running.status.condition("Ready").last_transition_time == NOW
    assert step(running, NOW + timedelta(minutes=1), job=job, pod=pod) == (running, [])


def test_a_failed_gpu_check_names_its_node_and_is_retried_on_another():
    nodes = [resources.node("a"), resources.node("b")]
    started, (job,) = step(fresh({"gpus": 1}), nodes=nodes)
    pod = resources.pod(pods.ended(1, "reason=GpuCheckFailed\ncause=there is no /dev/kfd"), job, "a")
    waiting, jobs = step(started, job=job, pod=pod, nodes=nodes)
    assert (waiting.status.phase, waiting.status.reason, jobs) == ("Building", "GpuCheckFailed", [])
    assert "Retry 1 of 2" in waiting.status.message
    assert "On node a: there is no /dev/kfd" in waiting.status.message
    _, (second,) = step(waiting, waiting.status.deadline, nodes=nodes)
    assert "{'key': 'kubernetes.io/hostname', 'operator': 'NotIn', 'values': ['a']}" in str(second)


def test_status_keeps_a_bounded_history_and_retries_end():
    build, created = fresh({"retries": 10}), []
    for hour in range(30):
        # No Job is ever found, as if something deleted each.
        build, jobs = step(build, NOW + timedelta(hours=hour))
        created += [job["metadata"]["name"] for job in jobs]
    assert (build.status.phase, build.status.reason) == ("Failed", "JobLost")
    assert len(set(created)) == len(created) == 11
    assert [attempt.number for attempt in build.status.attempts] == list(range(2, 12))


def test_spelling_is_no_new_input():
    started, _ = step(fresh())
    respelt = fresh(amdgpuFamily="GFX94X-DCGPU", pythonVersion="3.12.4", index="dev", publish="staging")
    assert step(respelt.but(status=started.status))[0].status.run == started.status.run


def test_the_digest_of_a_spec_is_fixed():
    """A release that changed it would rebuild every WheelBuild in every cluster."""
    assert fresh().spec.fingerprint == "4f57a7127b013ed732f888ea8274208801ebba351d1c279885d61f94c8cfcc42"


@pytest.mark.parametrize(("retries", "phase", "jobs_after"), [(1, "Cancelled", 1), (0, "Failed", 0)])
def test_cancelling_stops_a_build_that_waits_for_a_retry_and_leaves_a_failed_one(retries, phase, jobs_after):
    started, _ = step(fresh({"retries": retries}))
    lost, _ = step(started)
    stopped, _ = step(lost.but(spec=lost.spec.but(cancel=True)))
    assert stopped.status.phase == phase
    assert len(step(stopped.but(spec=lost.spec), NOW + timedelta(hours=1))[1]) == jobs_after
