"""The trigger for a new ROCm."""

from datetime import timedelta

from tests.support import resources
from tests.unit.controllers.triggered import STEP, Triggered, reported
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import queries_of
from wheel_operator.jobs.protocol import Answers, LatestRocm, Report

TEMPLATE = {"build": STEP, "amdgpuFamily": "gfx1151", "rocm": {"tarballIndexUrl": "https://example.com/rocm"}}


def following(versions=("7.1.0", "latest"), **spec):
    matrix = {"pythonVersion": ["3.12"], "rocmVersion": versions}
    return Triggered({"newRocm": True}, forge=None, matrix=matrix, builds=[{"name": "a", "template": TEMPLATE}], **spec)


def publish(ci, version):
    queries = queries_of(expand(ci.pipeline.spec), resources.settings().gpu)
    ci.rocm_job = reported(Report(findings=LatestRocm.of(queries, [version], []).model_dump_json()))
    ci.answers = Answers(rocm_versions=[version])
    return ci


def later(ci, minutes=10):
    ci.now += timedelta(minutes=minutes)
    return ci.settle().finish_all()


def test_each_new_version_gets_one_run_of_the_cells_that_follow_it():
    ci = later(publish(following(), "7.2.0"))
    assert [each.spec.rocm.version for each in ci.builds.values()] == ["7.2.0"]
    assert len(later(publish(later(ci), "7.3.0"), 5).started) == 1
    later(publish(later(ci, 5), "7.2.0"))
    assert [(run.trigger.type, run.trigger.rocm) for run in ci.started] == [("NewRocm", "7.2.0"), ("NewRocm", "7.3.0")]


def test_a_version_that_the_nightly_has_taken_gets_no_second_run():
    ci = later(publish(following(schedule="@daily"), "7.2.0"))
    later(later(publish(ci, "7.3.0"), 24 * 60))
    assert [run.trigger.type for run in ci.started] == ["NewRocm", "Schedule"]


def test_an_index_that_fails_shows_in_a_condition_and_is_asked_again():
    ci = following()
    ci.rocm_job = reported(Report(reason="SourceUnreachable", cause="No route"))
    assert (later(ci).status.condition("RocmPolled").reason, ci.status.holds("Ready")) == ("SourceUnreachable", True)
    assert (later(publish(ci, "7.2.0")).status.holds("RocmPolled"), len(ci.started)) == (True, 1)
    assert ci.edit(triggers={}).settle().status.condition("RocmPolled") is None


def test_the_trigger_without_a_latest_version_says_so_and_stops_no_other_run():
    ci = following(["7.1.0"]).request("1")
    assert ("version is latest" in ci.status.condition("RocmPolled").message, len(ci.at_work())) == (True, 1)
