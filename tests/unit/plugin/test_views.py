"""What the plugin makes of resources, with no cluster."""

from datetime import timedelta

import click
import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import StepStatus
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.attempts import CANCELLED
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clean
from wheel_operator.plugin.cluster import parse_name
from wheel_operator.plugin.commands.logs import choose
from wheel_operator.plugin.explanation import command_lines, explain
from wheel_operator.plugin.options import WITH_LOGS, Options
from wheel_operator.plugin.screens import grid, tree
from wheel_operator.plugin.terminal import Problem
from wheel_operator.policy.plan import promotion_spec
from wheel_operator.views import health
from wheel_operator.views.diagnosis import diagnose
from wheel_operator.views.progress import of_request, of_run, of_work
from wheel_operator.views.snapshot import Snapshot

RETRY = {"annotations": {"wheel-operator.dev/retry": "again"}}


def plain(lines):
    return [click.unstyle(line) for line in lines]


def having(resource, state, **status):
    return resource.but(status=with_outcome(resource.status.but(**status), state, 1, NOW))


def edited(resource, **metadata):
    return resource.but(metadata=resource.metadata.but(**metadata))


def blocked():
    summary = {"name": "demo-smoke", "required": True, "phase": "Failed"}
    state = Outcome(Reason.TESTS_FAILED, "WheelTest demo-smoke is Failed")
    build = having(resources.built(tests=[SMOKE]), state, phase="Blocked", tests=[summary])
    owner = {**build.reference(), "controller": True}
    metadata = {"name": "demo-smoke", "namespace": "ci", "generation": 1, "ownerReferences": [owner]}
    test = WheelTest(metadata=metadata, spec={"build": "demo", "image": "tester", "script": "true"})
    pod = {"shard": 0, "attempt": 1, "result": "Failed", "reason": "ScriptFailed", "message": ".", "logUrl": "s3://b/k"}
    state = Outcome(Reason.SCRIPT_FAILED, "The script exited with status 1")
    return build, having(test, state, phase="Failed", pods=[pod], log_tail="ImportError\n")


def pipeline(*cells):
    run = {"name": "nightly-1", "phase": "Failed", "reason": "BuildsFailed", "message": ".", "specDigest": "d"}
    spec = {"builds": [{"name": "all", "template": {"build": {"image": "builder", "script": "make"}}}]}
    fresh = WheelPipeline(metadata={"name": "nightly", "namespace": "ci", "generation": 1}, spec=spec)
    runs = [{**run, "startedAt": NOW, "finishedAt": NOW, "cells": cells}]
    return having(fresh, Outcome(Reason.SCHEDULED, "On request"), runs=runs)


def test_a_build_is_a_tree():
    build, test = blocked()
    assert plain(tree(build, Snapshot([build, test]), NOW + timedelta(hours=5)))[:4] == [
        "wb/demo  ✘ Blocked  gfx94X-dcgpu, Python 3.12, index dev, started 5h ago",
        "├─ build          ✔ Succeeded  1 wheel",
        "├─ wt/demo-smoke  ✘ Failed     ScriptFailed: The script exited with status 1.",
        "└─ promotion      ○ Pending",
    ]


def test_a_release_whose_promotion_is_gone_is_not_offered_to_pip():
    state = Outcome(Reason.PROMOTED, "Released")
    build = having(resources.built(), state, phase="Promoted", release_url="https://r/", promotion="p")
    text = "\n".join(tree(build, Snapshot([build]), NOW))
    assert ("may have expired" in text, "pip install" in text) == (True, False)


def test_a_run_is_a_grid_with_gaps_for_excluded_cells():
    cells = [("gfx950-dcgpu", "3.12", "Promoted"), ("gfx950-dcgpu", "3.13", "Failed"), ("gfx1151", "3.13", "Promoted")]
    nightly = pipeline(
        *({"build": "b", "entry": "all", "amdgpuFamily": f, "pythonVersion": v, "phase": p} for f, v, p in cells)
    )
    assert plain(grid(nightly, nightly.status.runs[0], Snapshot(), NOW))[1:] == [
        "                Python 3.12  Python 3.13",
        "  gfx950-dcgpu  ✔ Promoted   ✘ Failed",
        "  gfx1151       -            ✔ Promoted",
    ]


def test_a_grid_takes_from_the_template_what_the_matrix_does_not_set():
    nightly = pipeline({"build": "b", "entry": "all", "phase": "Promoted"})
    (entry,) = nightly.spec.builds
    template = entry.template.but(gpu_targets=["gfx942", "gfx950"], python_version="3.12")
    nightly = nightly.but(spec=nightly.spec.but(builds=[entry.but(template=template)]))
    run = nightly.status.runs[0].but(spec_digest=nightly.spec.fingerprint)
    assert plain(grid(nightly, run, Snapshot(), NOW))[1:] == [
        "                  Python 3.12",
        "  gfx942, gfx950  ✔ Promoted",
    ]


def test_an_explanation_leads_to_the_test_and_its_commands_to_the_same_cluster():
    build, test = blocked()
    (diagnosis,) = diagnose(build, Snapshot([build, test]))
    assert plain(explain(diagnosis, Options(namespace="ci", context="my lab"), NOW, 100)) == [
        "wb/demo → wt/demo-smoke  ✘ Failed (ScriptFailed)",
        "  Verdict  Unknown: Nothing shows whether the wheels are the cause.",
        "  Cause    The script exited with status 1.",
        "  Log      │ ImportError",
        "  Fix      Read the log, then fix the cause and edit the spec, or retry.",
        "  Next     kubectl wheel logs wt/demo-smoke -n ci --context 'my lab'   # read the whole log",
        "           kubectl wheel retry wt/demo-smoke -n ci --context 'my lab'  # test the same wheels again",
        "           kubectl edit wb/demo -n ci --context 'my lab'               # an edit takes effect at once",
    ]


def test_an_explanation_of_a_failed_build_shows_its_warnings():
    state = Outcome(Reason.PACKAGE_MISSING, "spec.packages asks for demo==1.6, and the set has demo 0.1.dev1")
    build = having(resources.build(), state, phase="Failed", warnings=["Set fullHistory.", "Not published: 'a.zip'."])
    (diagnosis,) = diagnose(build, Snapshot([build]))
    assert plain(explain(diagnosis, Options(), NOW, 100))[3:5] == [
        "  Warnings Set fullHistory.",
        "           Not published: 'a.zip'.",
    ]


def test_what_a_cancelled_build_has_stopped_leads_back_to_the_build():
    build, test = blocked()
    build, test = having(build, CANCELLED, phase="Cancelled", promotion="p"), having(test, CANCELLED, pods=[])
    promotion = Promotion(metadata={"name": "p", "namespace": "ci", "generation": 1}, spec=promotion_spec(build))
    everything = [build, test, having(promotion, CANCELLED, phase="Rejected")]
    for subject in everything:
        (diagnosis,) = diagnose(subject, Snapshot(everything))
        assert command_lines(diagnosis, Options()) == ["kubectl wheel retry wb/demo"]


def test_a_waived_failure_is_not_what_a_build_waits_for():
    build, waived = blocked()
    running = having(edited(waived, name="demo-slow"), Outcome(Reason.RUNNING, "It runs"), phase="Running")
    summaries = [*build.status.tests, {"name": "demo-slow", "required": True, "phase": "Running"}]
    build = having(build, Outcome(Reason.WAITING_FOR_TESTS, "It waits"), phase="Testing", tests=summaries)
    assert [each.culprit for each in diagnose(build, Snapshot([build, waived, running]))] == [running]


def test_a_stale_status_is_no_outcome():
    build, test = blocked()
    assert of_work(build, Snapshot([test])).succeeded is False
    assert of_work(edited(build, generation=2), Snapshot([test])).succeeded is None
    assert of_work(edited(build, **RETRY), Snapshot([test])).succeeded is None
    assert of_work(build, Snapshot([edited(test, **RETRY)])).succeeded is None

    nightly = pipeline({"build": "demo", "entry": "all", "phase": "Blocked"})
    (run,) = nightly.status.runs
    assert (of_request(nightly), of_run(nightly, run, Snapshot([build])).succeeded) == (None, False)
    assert of_run(nightly, run, Snapshot([edited(build, **RETRY)])).succeeded is None
    assert of_request(edited(nightly, annotations={"wheel-operator.dev/run": "now"})).succeeded is None


@pytest.mark.parametrize("code", ["\x1b[2J", "\x9b31m", "\x1b]52;c;aGk=\x07", "\x1bPq\x1b\\", "\r", "\x08", "\u202e"])
def test_control_codes_are_dropped(code):
    assert clean(f"é\t{code}<b>\n") == "é\t<b>\n"


def test_a_kind_narrows_a_name():
    for prefix in ("wb", "build", "WheelBuild", "wheelbuilds.wheel-operator.dev"):
        assert parse_name(f"{prefix}/a.b", WITH_LOGS) == ((WheelBuild,), "a.b")
    with pytest.raises(Problem, match="build/NAME or test/NAME"):
        parse_name("pipeline/nightly", WITH_LOGS)


def test_a_shard_is_found_in_the_attempt_that_last_ran_it():
    first = {"number": 1, "job": "t-1", "shards": [0, 1], "startedAt": NOW, "logUrl": "s3://b/t-1-1-abcde/log.txt"}
    passed = {"shard": 0, "attempt": 1, "result": "Passed", "reason": "Passed", "message": ".", "logUrl": "s3://b/0"}
    status = StepStatus(attempts=[first, {"number": 2, "job": "t-2", "shards": [1], "startedAt": NOW}], pods=[passed])
    found = [choose(status, *asked) for asked in ((None, None), (0, None), (None, 1))]
    assert [(each.attempt.job, each.shard, each.position, each.url) for each in found] == [
        ("t-2", 1, 0, None),
        ("t-1", 0, 0, "s3://b/0"),
        ("t-1", 1, 1, first["logUrl"]),
    ]
    with pytest.raises(Problem, match="Choose from 0, 1"):
        choose(status, 2, None)


def test_a_family_has_the_nodes_that_its_tests_could_run_on():
    nodes = [resources.node("ready"), resources.node("tainted", taints=[{"key": "repair", "effect": "NoSchedule"}])]
    fitting, others = health.of_nodes(nodes, resources.settings().gpu)
    assert (fitting.subject, fitting.message) == ("gfx94X-dcgpu", "1 node: ready")
    assert "gfx950-dcgpu" in others.message


def test_a_family_that_the_chart_redefines_is_judged_once_and_as_redefined():
    gpu = resources.settings(families={"GFX94X-DCGPU": ["gfx950"]}).gpu
    (check,) = health.of_nodes([resources.node()], gpu)
    assert check.message.startswith("No family has one")
