"""Flavors, suspensions and failed shards under Kueue."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW, build, job
from tests.support.schedulers import fits_flavor, fits_node
from wheel_operator.api.status import JobHistory
from wheel_operator.controllers.framework.attempts import advance, tidy
from wheel_operator.controllers.framework.decision import Delete
from wheel_operator.core.families import DEVICE_IDS, FAMILIES, TARGETS
from wheel_operator.jobs.kueue import QUEUE_LABEL, KueueWorkload, workload_names
from wheel_operator.jobs.objects import Job
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.task import build_task

STEP = {"gpus": 1, "queueName": "wheels"}
SETTINGS = resources.settings()


def pod_spec(family, step=STEP, **gpu):
    return job(build(step, amdgpuFamily=family), **gpu)["spec"]["template"]["spec"]


def labellings(target):
    """Yield the sets of labels that a flavor or a node of one target may have."""
    own = {"wheel-operator.dev/gpu-target": target}
    yield own
    for device_id in DEVICE_IDS.get(target, ()):
        yield {"amd.com/gpu.device-id": device_id}
        yield {"beta.amd.com/gpu.device-id": device_id, "spot": "true"}
        yield {"amd.com/gpu.device-id": device_id, "beta.amd.com/gpu.device-id": device_id, **own}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_flavor_and_its_nodes_fit_exactly_the_families_of_their_target(family):
    spec = pod_spec(family)
    for target in TARGETS:
        for labels in labellings(target):
            assert fits_flavor(spec, labels) == fits_node(spec, labels) == (target in FAMILIES[family]), labels


def test_a_node_of_several_gpus_or_of_an_unknown_id_still_fits():
    spec = pod_spec("gfx94X-dcgpu")
    assert fits_node(spec, {"amd.com/gpu.device-id.74a1": "4", "amd.com/gpu.device-id.740f": "4"})
    assert fits_node(spec, {"amd.com/gpu.device-id": "ffff", "wheel-operator.dev/gpu-target": "gfx942"})


def test_the_admins_pools_and_targets_are_ruled_out_too():
    gpu = {
        "targets": {"gfx942": {"nodeSelector": {"pool": "mi300"}}, "gfx1300": {"deviceIds": ["0xABCD"]}},
        "families": {"lab": ["gfx1301"]},
    }
    others = [{"pool": "mi300"}, {"amd.com/gpu.device-id": "abcd"}, {"wheel-operator.dev/gpu-target": "gfx1301"}]
    assert [fits_flavor(pod_spec("gfx950-dcgpu", **gpu), labels) for labels in others] == [False, False, False]
    assert [fits_flavor(pod_spec("gfx94X-dcgpu", **gpu), labels) for labels in others] == [True, False, False]


def test_the_names_of_a_workload():
    # The hash is the start of `printf 'Job\nbatch\nNAME\nuid' | sha1sum`.
    assert workload_names(Job(metadata={"name": "demo-1", "uid": "uid"})) == ["job-demo-1-d479d"]
    assert list(map(len, workload_names(Job(metadata={"name": "x" * 54, "uid": "uid"})))) == [64, 63]


def condition(name, status, reason="", message=""):
    return {"type": name, "status": str(status), "reason": reason, "message": message}


@pytest.mark.parametrize(
    ("status", "says", "is_inadmissible"),
    [
        ({}, "", False),
        ({"conditions": [condition("QuotaReserved", False, "Misconfigured", "No queue")]}, "No queue", True),
        ({"conditions": [condition("Finished", True, "FailedToStart", "conflict")]}, "conflict", True),
        (
            {"conditions": [condition("Evicted", True, message="Out"), condition("QuotaReserved", False, "", "Out")]},
            "Out",
            False,
        ),
        (
            {
                "conditions": [condition("QuotaReserved", True, message="Reserved")],
                "admissionChecks": [{"name": "a", "state": "Ready"}, {"name": "b", "state": "Pending", "message": "x"}],
            },
            "the check b is Pending: x",
            False,
        ),
    ],
)
def test_what_a_workload_says(status, says, is_inadmissible):
    workload = KueueWorkload(metadata={"name": "w"}, status=status)
    assert (workload.explanation, workload.is_inadmissible) == (says, is_inadmissible)


class Queue:
    """Takes a task of two shards through its attempts."""

    def __init__(self, **step):
        self.task = replace(build_task(build(STEP | step), SETTINGS.gpu), shards=2)
        self.now = NOW
        self.status = JobHistory()
        self.look()

    def look(self, *seen, suspend=True, generation=3, workload=None, labels=None, **job_status):
        self.now += timedelta(minutes=10)
        self.workload = Workload()
        if attempt := self.status.open_attempt:
            labels = {QUEUE_LABEL: "wheels"} if labels is None else labels
            metadata = {"name": attempt.job, "generation": generation, "labels": labels}
            self.job = Job(metadata=metadata, spec={"suspend": suspend, "completions": 2}, status=job_status)
            queued = {attempt.job: KueueWorkload(metadata={"name": "w"}, **workload)} if workload else {}
            self.workload = Workload({attempt.job: self.job}, {attempt.job: seen}, queued=queued)
        step = advance(self.task, self.status, self.workload, resources.index(), SETTINGS, self.now)
        self.status = step.status
        return step


def shard(index, status, **metadata):
    return resources.pod(status, annotations={"batch.kubernetes.io/job-completion-index": str(index)}, **metadata)


def test_shards_that_keep_failing_and_detaching_spend_their_retries_and_end():
    queue, evicted = Queue(retries=1), {"phase": "Failed", "reason": "Evicted"}
    for _ in range(7):
        step = queue.look(shard(0, evicted), failedIndexes="0")
    assert [(each.shards, each.retries_used) for each in queue.status.attempts] == [
        ((0, 1), 0),
        ((1,), 0),
        ((0, 1), 1),
        ((1,), 1),
    ]
    assert (step.outcome.reason.word, step.outcome.is_stalled) == ("Evicted", True)


@pytest.mark.parametrize("held", [{"suspend": False}, {"labels": {}}, {"workload": {"spec": {"active": False}}}])
def test_shards_stay_in_a_job_that_runs_or_that_a_person_has_stopped(held):
    queue = Queue()
    queue.look(shard(0, pods.ended(1)), failedIndexes="0", **held)
    assert queue.status.open_attempt.number == 1


def test_a_job_that_was_left_is_deleted_though_its_removed_pods_have_ended():
    queue = Queue()
    removed = shard(1, pods.ended(124, "reason=Interrupted"), deletionTimestamp=NOW)
    queue.look(shard(0, pods.ended(1)), removed, failedIndexes="0")
    assert tidy(queue.workload, SETTINGS, (queue.task.name, queue.status)) == [Delete.of(queue.job)]


def test_the_fifth_suspension_ends_the_attempt():
    queue, reasons = Queue(retries=0, queueTimeout="24h"), []
    for _ in range(5):
        started = queue.now
        for _ in range(2):
            queue.look(suspend=False, startTime=started)
        reasons.append(queue.look().outcome.reason.word)
    assert reasons == [*["Queued"] * 4, "SuspendedTooOften"]


def test_a_job_that_was_never_suspended_records_no_admission():
    queue = Queue()
    queue.look(suspend=False, generation=1, startTime=NOW)
    assert queue.status.open_attempt.admissions == 0


def test_time_spent_running_is_no_wait_while_the_job_controller_has_yet_to_note_a_suspension():
    resumed = {"type": "Suspended", "status": "False", "lastTransitionTime": NOW}
    assert Queue(queueTimeout="5m").look(conditions=[resumed]).outcome.reason.word == "Queued"
    assert Queue(queueTimeout="5m").look(generation=1).outcome.reason.word == "QueueTimedOut"


def test_only_a_job_in_a_queue_is_polled_for_kueues_reason():
    assert Queue().look().poll == timedelta(minutes=1)
    assert Queue().look(suspend=False).poll is None
