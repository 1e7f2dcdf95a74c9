"""The limits that the operator's decisions keep, at their values and one past them."""

import re

import pytest

from tests.support import resources
from tests.support.resources import NOW
from tests.unit.index.memory import MemoryStore
from tests.unit.index.sets import Spec, stored
from wheel_operator.api.fields import MESSAGE_LIMIT
from wheel_operator.api.meta import RUN_ANNOTATION
from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.api.wheelbuild import MAX_WARNINGS
from wheel_operator.api.wheelpipeline import MAX_BUILDS, MAX_RUNS, RunPhase, WheelPipeline
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.decide import Observed, decide
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.text import clip
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.jobs.protocol import Answers
from wheel_operator.jobs.spec import capacity
from wheel_operator.policy import installability, needs, sets

TEMPLATE = {
    "pythonVersion": "3.12",
    "sources": [{"git": {"url": "https://example.com/a"}}],
    "build": {"image": "builder", "script": "make"},
}
ENTRY = {"name": "all", "template": TEMPLATE}


def pipeline(*builds, **spec):
    metadata = {"name": "nightly", "namespace": "ci", "uid": "u", "annotations": {RUN_ANNOTATION: "now"}}
    return WheelPipeline(metadata=metadata, spec={"builds": builds or [ENTRY], **spec})


def test_the_builds_of_a_run():
    matrix = {
        "pythonVersion": [f"3.{minor}" for minor in range(10, 20)],
        "ref": [*"abcde"],
        "rocmVersion": ["7.1", "7.2"],
    }
    assert len(expand(pipeline(matrix=matrix).spec)) == MAX_BUILDS
    with pytest.raises(InvalidSpec, match=f"{MAX_BUILDS + 1} builds"):
        expand(pipeline(ENTRY, {**ENTRY, "name": "once", "oncePer": []}, matrix=matrix).spec)


@pytest.mark.parametrize("busy", [9, 10])
def test_the_runs_that_are_under_way_at_once(busy):
    before = pipeline(concurrencyPolicy="Allow")
    started = [runs.new_run(before, number + 1, NOW) for number in range(busy)]
    before = before.but(status=before.status.but(runs=started, run_number=busy))
    seen = Observed(before, {}, {run.name: Answers(commits=["c" * 40]) for run in started})
    assert decide(seen, resources.settings(), NOW).status.run_number == 10


@pytest.mark.parametrize("count", [MAX_RUNS, MAX_RUNS + 1])
def test_the_runs_that_are_remembered(count):
    phases = (RunPhase.SUCCEEDED, RunPhase.SKIPPED)
    history = [runs.new_run(pipeline(), n, NOW).but(phase=phases[n % 2], finished_at=NOW) for n in range(count)]
    oldest_skipped = history[MAX_RUNS - 1] if count > MAX_RUNS else None
    assert runs.remembered(history, limit=20) == [run for run in history if run is not oldest_skipped]


def test_the_builds_that_wait_for_each_other():
    def obstacle(builds):
        graph = {f"b{number}": resources.build() for number in range(builds - 1)}
        return needs.obstacle(resources.build(), graph)

    assert obstacle(needs.MAX_GRAPH) is None
    assert f"{needs.MAX_GRAPH} builds" in obstacle(needs.MAX_GRAPH + 1).cause


def test_the_wheels_of_a_set():
    wheels = [stored(MemoryStore(), "run", Spec(f"w{number}")) for number in range(MAX_WHEELS + 1)]
    assert sets.clash(WheelSet(id="run", created=resources.NOW, wheels=wheels[1:])) is None
    assert f"the limit is {MAX_WHEELS}" in sets.clash(WheelSet(id="run", created=resources.NOW, wheels=wheels)).cause


@pytest.mark.parametrize("count", [MAX_WARNINGS, MAX_WARNINGS + 1])
def test_the_warnings_of_an_audit(count):
    audits = [{"filename": f"w{number}-1-cp27-none-any.whl", "python": {"minor": 12}} for number in range(count)]
    assert (
        len(
            sets.judge(WheelSet(id="run", created=resources.NOW, audits=audits), resources.build(audit="Warn").spec, [])
        )
        == MAX_WARNINGS
    )


@pytest.mark.parametrize("count", [installability.MAX_PROJECTS, installability.MAX_PROJECTS + 1])
def test_the_requirements_that_are_looked_up(count):
    wheels = [stored(MemoryStore(), "run", Spec("demo", requires=[f"p{number}" for number in range(count)])).wheel]
    unmet = installability.unmet_projects(wheels, installability.target_of(wheels, "3.12"), {})
    assert len(unmet) == installability.MAX_PROJECTS


def test_a_message_keeps_both_its_ends():
    whole = "cause".ljust(MESSAGE_LIMIT - 6) + "remedy"
    assert clip(whole, MESSAGE_LIMIT) == whole
    cut = clip(f"{whole}.", MESSAGE_LIMIT)
    assert (cut[:5], cut[-7:], len(cut) <= MESSAGE_LIMIT) == ("cause", "remedy.", True)


def test_the_plan_that_a_pod_is_given():
    def plan(size):
        return Answers(commits=["c" * (size - len('{"commits":[""]}'))])

    assert len(capacity.plan_text(plan(capacity.PLAN_LIMIT))) == capacity.PLAN_LIMIT
    with pytest.raises(InvalidSpec, match="a pod can be given"):
        capacity.plan_text(plan(capacity.PLAN_LIMIT + 1))


def test_what_fetch_has_to_report():
    def job(length):
        sources = [{"path": letter * 200, "git": {"url": "https://example.com/a"}} for letter in "ab"]
        rocm = {"version": "7.2.0", "tarUrl": "https://example.com/".ljust(length, "a")}
        return resources.job(resources.build(sources=sources, rocm=rocm))

    with pytest.raises(InvalidSpec, match="bytes too long") as refusal:
        job(2048)
    longest = 2048 - int(re.search(r"(\d+) bytes", str(refusal.value))[1])
    assert job(longest)["kind"] == "Job"
    with pytest.raises(InvalidSpec, match="1 bytes too long"):
        job(longest + 1)
