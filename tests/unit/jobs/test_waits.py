"""Every wait has a reason, and ends at the deadline that belongs to it."""

from datetime import timedelta

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.status import AgentJob, Attempt
from wheel_operator.jobs.objects import Event, Job
from wheel_operator.jobs.observe.agent_job import AgentWorkload, agent_progress
from wheel_operator.jobs.observe.survey import Workload, survey
from wheel_operator.jobs.protocol import Report
from wheel_operator.jobs.spec.task import build_task

OWNER = resources.build({"gpus": 1, "queueTimeout": "5h", "startTimeout": "10m", "timeout": "2h"})
TASK = build_task(OWNER, resources.settings().gpu)
ATTEMPT = Attempt(number=1, job=TASK.job_name(1), shards=[0], started_at=NOW)
LATER = NOW + timedelta(hours=4)
FETCHED = pods.terminated(0, Report())


def look(now, pod=None, event=None, nodes=None, suspend=False, **job_status):
    job = Job(metadata={"name": ATTEMPT.job, "uid": "uid-job"}, spec={"suspend": suspend}, status=job_status)
    about = {"uid": "uid-pod" if pod else "uid-job"}
    events = [Event(metadata={"name": "e"}, involved_object=about, reason=event[0], message=event[1])] if event else []
    workload = Workload({ATTEMPT.job: job}, {ATTEMPT.job: [pod] if pod else []}, events, nodes or [resources.node()])
    return survey(TASK, ATTEMPT, [], workload, resources.settings(), now)


def queued(message):
    return resources.pod(pods.unschedulable(message), node_name=None)


def starting(**states):
    return resources.pod(pods.status("Pending", scheduled=LATER, **states))


@pytest.mark.parametrize(
    ("seen", "reason", "says", "deadline", "then"),
    [
        ({}, "Queued", "no pod yet", NOW + timedelta(hours=5), "QueueTimedOut"),
        ({"suspend": True}, "Queued", "suspended", NOW + timedelta(hours=5), "QueueTimedOut"),
        (
            {"event": ("FailedCreate", 'pods "x-1" is forbidden: exceeded quota: gpus')},
            "QuotaExceeded",
            "refused: exceeded quota: gpus",
            NOW + timedelta(hours=5),
            "QuotaExceeded",
        ),
        (
            {"event": ("FailedCreate", 'pods "x-1" is forbidden: violates PodSecurity')},
            "PodRefused",
            "PodSecurity",
            NOW + timedelta(minutes=10),
            "PodRefused",
        ),
        (
            {"pod": queued("1 Insufficient amd.com/gpu.")},
            "Queued",
            "Insufficient",
            NOW + timedelta(hours=5),
            "QueueTimedOut",
        ),
        (
            {"pod": queued("0/1 nodes"), "nodes": [resources.node(labels={})]},
            "Unschedulable",
            "No node is labelled as gfx942",
            NOW + timedelta(hours=5),
            "Unschedulable",
        ),
        (
            {"pod": queued('persistentvolumeclaim "bazel" not found')},
            "ConfigMissing",
            "bazel",
            NOW + timedelta(minutes=10),
            "ConfigMissing",
        ),
        (
            {"pod": starting(fetch=pods.running())},
            "Starting",
            "fetches",
            LATER + timedelta(minutes=10),
            "StartTimedOut",
        ),
        *(
            (
                {"pod": starting(fetch=FETCHED, script=pods.waiting(reason, "no such image"))},
                "ImagePullFailed",
                "no such image",
                LATER + timedelta(minutes=10),
                "ImagePullFailed",
            )
            for reason in ("ImagePullBackOff", "RegistryUnavailable", "SignatureValidationFailed")
        ),
        (
            {"pod": starting(fetch=pods.waiting("CreateContainerConfigError", 'secret "s3-agent" not found'))},
            "ConfigMissing",
            "s3-agent",
            LATER + timedelta(minutes=10),
            "ConfigMissing",
        ),
        (
            {"pod": starting(), "event": ("FailedMount", 'secret "git" not found')},
            "ConfigMissing",
            '"git"',
            LATER + timedelta(minutes=10),
            "ConfigMissing",
        ),
        (
            {"pod": starting(), "event": ("FailedMount", "references non-existent secret key: AWS_SECRET_ACCESS_KEY")},
            "ConfigMissing",
            "AWS_SECRET_ACCESS_KEY",
            LATER + timedelta(minutes=10),
            "ConfigMissing",
        ),
        ({"pod": resources.pod(pods.underway(LATER))}, "Running", "node-a", LATER + timedelta(minutes=121), "TimedOut"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wait(seen, reason, says, deadline, then):
    (wait,) = look(deadline - timedelta(seconds=1), **seen).underway
    assert (wait.reason.word, wait.deadline) == (reason, deadline)
    assert says in wait.cause
    assert [result.reason for result in look(deadline, **seen).results] == [then]


def test_a_pod_that_went_before_it_was_read_is_no_pass():
    (result,) = look(NOW, completedIndexes="0", conditions=[{"type": "Complete", "status": "True"}]).results
    assert (result.result, result.reason) == ("Error", "PodLost")


@pytest.mark.parametrize("suspended", [True, False])
def test_a_pod_that_kueue_preempted_costs_no_retry(suspended):
    pod = resources.pod(pods.ended(124, "reason=Interrupted"), creationTimestamp=NOW, deletionTimestamp=LATER)
    condition = {"type": "Suspended", "status": str(suspended), "lastTransitionTime": LATER}
    seen = look(LATER, pod, suspend=suspended, conditions=[condition])
    assert seen.results == []
    assert [(wait.reason.word, wait.deadline) for wait in seen.underway] == [("Queued", LATER + timedelta(hours=5))]


def test_an_agent_job_that_no_node_takes_is_not_at_work():
    wanted, pod = AgentJob(job="resolve", started_at=NOW), queued("1 node(s) had untolerated taint. preemption: none")
    wait, ended = (agent_progress(wanted, AgentWorkload(pods=[pod]), now) for now in (NOW, LATER))
    assert (wait.reason.word, ended.reason.word) == ("Queued", "StartTimedOut")
    assert all(each.cause.endswith("had untolerated taint.") for each in (wait, ended))
