"""How a pod's status reads."""

import pytest

from tests.support import pods
from tests.support.resources import NOW, pod
from wheel_operator.api.step import Step
from wheel_operator.jobs.observe.ending import ending, pod_result
from wheel_operator.jobs.protocol import REPORT_LIMIT, Report

STEP = Step(image="tester", script="x", gpus=1, timeout="90m", resources={"limits": {"memory": "2Gi"}})
FAILURES = Report(results={"passed": 99, "failed": 1, "skipped": 0, "failures": ["m::a"]})


def disrupted(reason):
    return [{"type": "DisruptionTarget", "status": "True", "reason": reason, "message": "because"}]


def fetch_ended(state):
    return pods.status("Failed", fetch=state)


@pytest.mark.parametrize(
    ("status", "result", "reason", "says"),
    [
        (pods.ended(), "Passed", "Passed", "succeeded"),
        (pods.ended(1), "Failed", "ScriptFailed", "status 1"),
        (pods.ended(124), "Failed", "ScriptFailed", "status 124"),
        (pods.ended(1, "reason=Passed"), "Failed", "ScriptFailed", "status 1"),
        (pods.ended(1, published=FAILURES), "Failed", "CasesFailed", "1 of 100 cases failed, first m::a"),
        (pods.ended(0, published=FAILURES), "Failed", "CasesFailed", "exited with status 0"),
        (pods.ended(137, reason="OOMKilled"), "Failed", "OutOfMemory", "limit of 2Gi"),
        (pods.ended(1, "reason=OutOfMemory"), "Failed", "OutOfMemory", "limit of 2Gi"),
        (pods.ended(124, "reason=TimedOut"), "Failed", "TimedOut", "timeout of 1h30m"),
        (pods.ended(1, "reason=InstallFailed\ncause=no jaxlib"), "Failed", "InstallFailed", "no jaxlib"),
        (pods.ended(1, "reason=GpuCheckFailed\ncause=no kfd"), "Error", "GpuCheckFailed", "On node node-a: no kfd"),
        (pods.ended(0, "started=true"), "Error", "GpuCheckFailed", "no record of its GPUs"),
        (pods.ended(0, "gpus=²"), "Error", "GpuCheckFailed", "no record of its GPUs"),
        (pods.ended(128, 'exec: "bash": not found', reason="StartError"), "Error", "ImageUnusable", "bash"),
        (pods.ended(published=Report(reason="NoWheels", cause="None")), "Failed", "NoWheels", "$WHEEL_DIR"),
        (
            pods.status(
                "Succeeded", pods.terminated(0, Report()), pods.terminated(137), pods.terminated(0, pods.ONE_GPU)
            ),
            "Error",
            "AgentFailed",
            "publish container",
        ),
        (fetch_ended(pods.terminated(1, Report(reason="RefNotFound", cause="No v9"))), "Error", "RefNotFound", "No v9"),
        (fetch_ended(pods.terminated(1, "Traceback")), "Error", "AgentFailed", "Traceback"),
        ({"phase": "Failed", "reason": "UnexpectedAdmissionError"}, "Error", "NodeRefused", "UnexpectedAdmissionError"),
        ({"phase": "Failed", "reason": "OutOfamd.com/gpu"}, "Error", "NodeRefused", "node-a"),
        (
            {"phase": "Failed", "reason": "Evicted", "message": "The node was low on memory. Usage exceeds request"},
            "Error",
            "Evicted",
            "low on memory",
        ),
        (
            {
                "phase": "Failed",
                "reason": "Evicted",
                "message": 'Usage of EmptyDir volume "workspace" exceeds the limit',
            },
            "Failed",
            "WorkspaceFull",
            "workspaceSize",
        ),
        (
            {
                "phase": "Failed",
                "reason": "Evicted",
                "message": 'Container script exceeded its local ephemeral storage limit "1Gi". ',
            },
            "Failed",
            "WorkspaceFull",
            "ephemeral-storage limit",
        ),
        ({**pods.underway(), "conditions": disrupted("PreemptionByScheduler")}, "Error", "Evicted", "because"),
        ({**pods.underway(), "conditions": disrupted("DeletionByTaintManager")}, "Error", "NodeLost", "node-a"),
        (
            pods.ended(124, "reason=Interrupted", conditions=disrupted("EvictionByEvictionAPI")),
            "Error",
            "Evicted",
            "node-a",
        ),
        (pods.ended(1, conditions=disrupted("EvictionByEvictionAPI")), "Failed", "ScriptFailed", "status 1"),
        ({**pods.ended(124, "reason=Interrupted"), "reason": "DeadlineExceeded"}, "Failed", "TimedOut", "1h30m"),
        ({**fetch_ended(pods.terminated(143)), "reason": "DeadlineExceeded"}, "Error", "StartTimedOut", "not started"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_ending_says_whose_fault_it_is(status, result, reason, says):
    found = pod_result(ending(pod(status), STEP), pod(status), 0, 1, NOW)
    assert (found.result, found.reason) == (result, reason)
    assert says in found.message


def test_a_script_that_has_ended_is_no_outcome_until_its_upload_has():
    uploading = pods.status("Running", pods.terminated(0, Report()), pods.running(), pods.terminated(0, pods.ONE_GPU))
    assert ending(pod(uploading), STEP) is None


@pytest.mark.parametrize(
    ("status", "reason"),
    [
        (pods.underway(), "PodLost"),
        (pods.ended(137), "PodLost"),
        (pods.ended(1), "ScriptFailed"),
        (pods.ended(), "Passed"),
    ],
)
def test_deleting_a_pod_changes_no_outcome_that_it_already_had(status, reason):
    assert ending(pod(status, deletionTimestamp=NOW), STEP).reason.word == reason


def test_a_report_always_fits_a_termination_message():
    results = {"passed": 1, "failed": 10, "skipped": 0, "failures": ["\U0001f600" * 300] * 10}
    report = Report(
        reason="X", cause='"' * 5000, log_tail="\x01" * 1500, results=results, manifest={"key": "k", "sha256": "s"}
    )
    body = report.encode()
    assert len(body) <= REPORT_LIMIT
    kept = Report.model_validate_json(body)
    assert (kept.reason, kept.manifest, kept.results.failed) == ("X", report.manifest, 10)
