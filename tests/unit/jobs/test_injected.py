"""A pod into which a webhook has put an ordinary container."""

import subprocess
import sys
from datetime import timedelta

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.status import AgentJob
from wheel_operator.jobs.observe.agent_job import AgentWorkload, agent_progress
from wheel_operator.jobs.observe.ending import ending
from wheel_operator.jobs.protocol import Report
from wheel_operator.jobs.spec.injected import PUBLISH_ANNOTATION, awaits_word, without_injected

STEP = resources.build().spec.step
TOLD = {"annotations": {PUBLISH_ANNOTATION: "now"}}


def test_only_a_pod_that_outlives_its_script_is_told_and_only_once():
    alive = pods.kept_alive(pods.ended(), has_published=False)
    uploading = pods.status("Running", pods.terminated(0, Report()), pods.running(), pods.terminated())
    assert awaits_word(resources.pod(alive))
    assert not awaits_word(resources.pod(alive, **TOLD))
    assert not any(awaits_word(resources.pod(each)) for each in (pods.underway(), uploading, pods.ended()))


@pytest.mark.parametrize(
    "status",
    [pods.ended(), pods.ended(3), pods.ended(137, reason="OOMKilled"), pods.ended(published=Report(reason="NoWheels"))],
)
def test_it_ends_as_it_would_have_without_that_container(status):
    def outcome(has_published):
        return ending(
            without_injected(resources.pod(pods.kept_alive(status, has_published=has_published), **TOLD)), STEP
        )

    assert outcome(has_published=False) is None
    assert outcome(has_published=True) == ending(resources.pod(status), STEP)


@pytest.mark.parametrize("earlier", [{"message": "Traceback"}, {"finishedAt": NOW - timedelta(hours=1)}])
def test_an_earlier_crash_of_publish_is_not_taken_for_its_report(earlier):
    status = pods.kept_alive(pods.ended(), has_published=True)
    status["containerStatuses"][0]["state"]["terminated"]["finishedAt"] = NOW
    status["initContainerStatuses"][1]["lastState"]["terminated"] |= earlier
    assert not without_injected(resources.pod(status, **TOLD)).has_ended


def test_an_agent_job_is_done_when_the_agent_is():
    statuses = [{"name": "agent", "state": pods.terminated(0, Report(reports=3))}, {"name": "proxy"}]
    seen = AgentWorkload(pods=[resources.pod({"phase": "Running", "containerStatuses": statuses})])
    assert agent_progress(AgentJob(job="mirror", started_at=NOW), seen, NOW) == Report(reports=3)


PUBLISH = """
import signal
from pathlib import Path
from wheel_operator.agent.waiting import publish_once
from wheel_operator.jobs.protocol import Report

def work():
    signal.sigwait({signal.SIGTERM})
    print("uploads")
    return Report(reports=7)

signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
print("waits", flush=True)
print(publish_once(work, Path("word"), Path("report.json")).reports)
"""


def run_publish(folder, event):
    with subprocess.Popen([sys.executable, "-c", PUBLISH], cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"waits\n"
        event(process)
        return process.stdout.read()


def test_publish_uploads_at_the_word_and_only_repeats_its_report_after_a_restart(tmp_path):
    (tmp_path / "word").touch()
    assert run_publish(tmp_path, lambda _: (tmp_path / "word").write_text("now")) == b"uploads\n7\n"
    assert run_publish(tmp_path, subprocess.Popen.terminate) == b"7\n"


def test_publish_that_has_ended_before_the_word_answers_it_after_its_restart(tmp_path):
    assert run_publish(tmp_path, subprocess.Popen.terminate) == b"uploads\n7\n"
    assert run_publish(tmp_path, lambda _: (tmp_path / "word").write_text("now")) == b"7\n"
