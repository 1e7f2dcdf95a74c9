"""The record of a released set's evidence, and how another index judges it."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelindex import Policy
from wheel_operator.controllers.wheelbuild.children import create_promotion
from wheel_operator.core.outcome import Outcome
from wheel_operator.policy import candidate as candidates
from wheel_operator.policy import gate, moves, needs
from wheel_operator.policy.recorded import Recorded, recorded_of, waived_for_needs

GPU = resources.settings().gpu
BUILD = resources.built(tests=[SMOKE])
EDITED = resources.built(tests=[{**SMOKE, "script": "exit 0"}])
WAIVER = {"test": "smoke", "reason": "known", "owner": "us", "expires": NOW + timedelta(days=1)}


def record(build=BUILD, phase="Passed", minute=0, **fields):
    attempt = {"number": 1, "job": "j", "shards": [0], "startedAt": NOW, "finishedAt": NOW + timedelta(minutes=minute)}
    tests = {"demo-smoke": wheel_test(build, phase=phase, attempts=[attempt], **fields)} if phase else {}
    found = recorded_of(build, candidates.Tests(tests), GPU)
    return Recorded.model_validate_json(found.model_dump_json(exclude_defaults=True))


def judge(recorded, awaited=(), build=BUILD, **policy):
    return moves.candidate_for(build, recorded, Policy(**policy), GPU, NOW, awaited)


def obstacle(*arguments, **policy):
    found = gate.for_release(judge(*arguments, **policy)).obstacle
    return found and found.reason.word


@pytest.mark.parametrize("phase", ["Passed", "Failed", "Error", "Cancelled", "Running"])
@pytest.mark.parametrize(
    "policy", [{}, {"waivers": [WAIVER]}, {"waivers": [{**WAIVER, "cases": ["a"]}]}, {"requiredTargets": ["gfx942"]}]
)
def test_recorded_evidence_gets_the_verdict_that_the_live_tests_get(phase, policy):
    cases = ["a"] if phase == "Failed" else None
    tests = candidates.Tests({"demo-smoke": wheel_test(BUILD, phase=phase, cases=cases)})
    live = candidates.candidate_of(BUILD, tests, Policy(**policy), GPU, NOW)
    again = judge(record(phase=phase, cases=cases), ["demo-smoke"], **policy)
    assert (gate.for_release(again), again.standings, again.caveats) == (
        gate.for_release(live),
        live.standings,
        live.caveats,
    )


@pytest.mark.parametrize(
    ("later", "verdict"),
    [
        (record(resources.built(), None), "TestsFailed"),
        (record(phase=None), "TestsFailed"),
        (record(phase="Running"), "TestsFailed"),
        (record(phase="Skipped"), "TestsFailed"),
        (record(EDITED, minute=9), "TestsFailed"),
        (record(resources.built(tests=[{**SMOKE, "required": False}]), "Failed", 9), "TestsFailed"),
        (record(minute=1), "TestsFailed"),
        (record(minute=9), None),
    ],
    ids=["removed", "deleted", "rerun", "skipped", "edited", "advisory", "older pass", "later pass"],
)
def test_a_failure_gives_way_only_to_a_later_pass_of_the_same_test(later, verdict):
    recorded = record(phase="Failed", minute=5).updated(later)
    assert obstacle(recorded, ["demo-smoke"]) == verdict
    assert judge(recorded).caveats == (() if verdict else ("Flaky",))


def test_a_pass_gives_way_to_any_later_failure():
    flaky = record(phase="Failed").updated(record(minute=1))
    assert obstacle(flaky.updated(record(EDITED, "Failed", 2))) == "TestsFailed"
    assert obstacle(flaky.updated(record(phase="Error", minute=2))) is None


@pytest.mark.parametrize(
    ("phase", "awaited", "verdict"),
    [
        ("Running", ["demo-smoke"], "WaitingForTests"),
        ("Running", [], "TestMissing"),
        ("Skipped", ["demo-smoke"], "TestMissing"),
    ],
)
def test_a_test_that_nothing_will_run_is_not_waited_for_and_one_of_the_promotion_can_stand_in(phase, awaited, verdict):
    recorded = record(phase=phase)
    assert obstacle(recorded, awaited) == verdict
    later = record().tests[0].but(name="run-smoke", promotion="run")
    assert obstacle(recorded.but(tests=[*recorded.tests, later]), awaited) is None


def test_gpus_that_neither_index_has_stay_untested():
    found = judge(record(phase="Skipped"), untestedFamilies=["gfx94X-dcgpu"])
    assert (gate.for_release(found).obstacle, found.caveats) == (None, ("Untested",))


def test_a_pipelines_waiver_goes_by_the_builds_owner_and_not_the_promotions():
    owner = {"apiVersion": "v", "kind": "WheelPipeline", "name": "nightly", "uid": "u", "controller": True}
    owned = BUILD.but(metadata=BUILD.metadata.but(owner_references=[owner]))
    waivers = [{**WAIVER, "pipelines": ["nightly"]}]
    assert obstacle(record(owned, "Failed"), waivers=waivers) is None
    assert obstacle(record(BUILD, "Failed"), (), owned, waivers=waivers) == "TestsFailed"


def test_the_record_holds_no_variable_log_or_signature():
    archive = {"url": "https://example.com/a.tar.gz?signature=hunter2", "sha256": "a" * 64}
    build = resources.built(
        tests=[{**SMOKE, "env": [{"name": "A", "value": "hunter2"}]}], sources=[{"archive": archive}]
    )
    build = build.but(status=build.status.but(sources=[{"path": "."}]))
    test = wheel_test(build, phase="Failed", logTail="hunter2")
    test = test.but(status=test.status.but(pods=[test.status.pods[0].but(log_tail="hunter2", message="hunter2")]))
    text = recorded_of(build, candidates.Tests({"demo-smoke": test}), GPU).model_dump_json()
    assert ("hunter2" in text, "a.tar.gz" in text) == (False, True)


@pytest.mark.parametrize(("count", "verdict"), [(16, None), (17, "NeedFailed")])
def test_a_needs_waived_tests_need_waivers_of_their_whole_once_they_are_gone(count, verdict):
    summaries = [
        {"name": f"t{each}", "required": True, "phase": "Failed", "caveats": ["Waived"]} for each in range(count)
    ]
    need = BUILD.but(status=BUILD.status.but(tests=summaries, standing="Passed", observed_generation=1))
    pinned = {"build": "demo", "run": "r", "tests": "Passed", "waived": needs.waived_tests(need)}
    recorded = record().but(needs=[pinned])
    recorded = recorded.but(waived_for_needs=list(waived_for_needs(recorded, {})))
    assert obstacle(recorded) == "NeedFailed"
    assert obstacle(recorded, waivers=[{**WAIVER, "test": each["name"]} for each in summaries]) == verdict


def move(name="move", minute=0, **spec):
    metadata = {"name": name, "namespace": "ci", "creationTimestamp": NOW + timedelta(minutes=minute)}
    return Promotion(metadata=metadata, spec={"from": "source", "index": name, **spec})


def source(minute=0):
    body = create_promotion(BUILD).body
    return Promotion(
        metadata=body["metadata"] | {"creationTimestamp": NOW + timedelta(minutes=minute)}, spec=body["spec"]
    )


def test_an_approval_is_not_lent_to_a_source_that_comes_later():
    assert moves.pin(move(approved=True), source()).run == moves.pin(move(), source(1)).run == BUILD.status.run
    assert "approval is older" in moves.pin(move(approved=True), source(1)).message


def test_a_set_moves_eight_times_and_never_back():
    latest = source()
    for number in range(8):
        following = move(f"index{number}")
        latest = following.but(status=following.status.but(moved=moves.pin(following, latest)))
    for index, says in (("index8", "has moved 8 times"), ("index3", "comes from WheelIndex index3")):
        refusal = moves.pin(move("again", index=index), latest)
        assert isinstance(refusal, Outcome)
        assert says in refusal.message
