"""What a WheelIndex's policy adds to the gate, and what it lets through."""

from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.resources import NOW, SMOKE, built
from tests.unit.policy.evidence import candidate, obstacle, verdict, wheel_test
from wheel_operator.policy.gate import for_success, standing, verified_targets

FAMILY = "gfx94X-dcgpu"
BUILD = built(tests=[SMOKE])
TOMORROW = NOW + timedelta(days=1)
MULTI = built(
    amdgpuFamily=None,
    gpuTargets=["gfx942", "gfx1100", "gfx1151"],
    tests=[
        {**SMOKE, "name": "mi300", "gpuTarget": "gfx942"},
        {**SMOKE, "name": "navi", "gpuTarget": "gfx1100", "required": False},
    ],
)


def waiver(case=None, test="smoke", expires=TOMORROW):
    return {"test": test, "case": case, "reason": "flaky", "owner": "fft-team", "expires": expires}


def said(*arguments, **options):
    return " ".join(check.message for check in verdict(*arguments, **options).checks)


@pytest.mark.parametrize(
    ("is_built", "phase", "untested", "ships"),
    [
        (False, "Passed", True, False),
        (True, "Passed", False, True),
        (True, "Failed", False, False),
        (True, "Skipped", False, False),
        (True, "Cancelled", False, False),
        (True, None, False, False),
        (True, "Failed", True, False),
        # With no runner, the test stays in the queue unless the family is declared untested.
        (True, "Queued", False, False),
        (True, "Skipped", True, True),
    ],
)
def test_the_table_of_the_workflows_that_this_replaces(is_built, phase, untested, ships):
    build = BUILD if is_built else BUILD.but(status=BUILD.status.but(wheels=()))
    test = phase and wheel_test(build, 0, phase)
    assert (obstacle(build, test, untested_families=[FAMILY.upper()] * untested) is None) == ships


def test_a_waived_case_ships_until_it_expires_and_covers_no_other():
    failing, waivers = wheel_test(BUILD, 0, "Failed", cases=["fft::x"]), [waiver("fft::x")]
    assert obstacle(BUILD, failing, waivers=waivers) is None
    assert "fft::x of smoke is waived by fft-team until 2026-03-11T02:00:00Z (flaky)" in said(
        BUILD, failing, waivers=waivers
    )
    assert obstacle(BUILD, failing, waivers=waivers, now=TOMORROW) == "TestsFailed"
    assert obstacle(BUILD, wheel_test(BUILD, 0, "Failed", cases=["fft::x", "fft::y"]), waivers=waivers) == "TestsFailed"
    assert obstacle(BUILD, failing, waivers=[waiver("fft::x", test="other")]) == "TestsFailed"


@pytest.mark.parametrize("exit_code", [2, 139])
def test_a_waived_case_does_not_cover_a_run_that_was_cut_short(exit_code):
    failing = wheel_test(BUILD, 0, "Failed", cases=["fft::x"], exit_code=exit_code)
    assert obstacle(BUILD, failing, waivers=[waiver("fft::x")]) == "TestsFailed"


def test_failures_that_status_has_no_room_for_must_be_known_to_be_waived():
    cases = [f"m::{number}" for number in range(12)]
    failing, full = wheel_test(BUILD, 0, "Failed", cases=cases), {"demo-smoke": cases}
    assert obstacle(BUILD, failing, waivers=[*map(waiver, cases)]) == "TestsFailed"
    assert obstacle(BUILD, failing, waivers=[*map(waiver, cases[:11])], failed_cases=full) == "TestsFailed"
    assert obstacle(BUILD, failing, waivers=[*map(waiver, cases)], failed_cases=full) is None


@pytest.mark.parametrize("phase", ["Failed", "Queued"])
def test_a_waived_test_ships_and_verifies_nothing(phase):
    test = wheel_test(BUILD, 0, phase)
    assert obstacle(BUILD, test, waivers=[waiver()]) is None
    assert verified_targets(candidate(BUILD, test, waivers=[waiver()]), ()) == []


def test_a_failure_is_not_undone_by_being_skipped_later():
    summary = {"name": "demo-smoke", "required": True, "phase": "Pending", "hasFailed": True}
    build = BUILD.but(status=BUILD.status.but(tests=[summary]))
    assert obstacle(build, wheel_test(build, 0, "Skipped"), untested_families=[FAMILY]) == "TestsFailed"
    assert obstacle(build, wheel_test(build), untested_families=[FAMILY]) is None


def test_an_untested_family_does_not_exempt_one_that_it_overlaps():
    build = built(amdgpuFamily="gfx90a", tests=[SMOKE])
    assert obstacle(build, wheel_test(build, 0, "Skipped"), untested_families=["gfx90X-dcgpu"]) == "WaitingForTests"


def test_a_set_for_several_targets_ships_whole_on_its_required_one():
    tests = [wheel_test(MULTI), wheel_test(MULTI, 1, "Queued")]
    assert obstacle(MULTI, *tests, required_targets=["gfx942", "gfx950"]) is None
    standings = {each.target: each.tests for each in candidate(MULTI, *tests).standings}
    assert standings == {"gfx942": "Passed", "gfx1100": "Pending", "gfx1151": "Untested"}
    assert obstacle(MULTI, wheel_test(MULTI, 0, "Failed"), wheel_test(MULTI, 1)) == "TestsFailed"
    assert obstacle(MULTI, *tests, required_targets=["gfx1100"]) == "WaitingForTests"
    assert obstacle(MULTI, *tests, required_targets=["gfx1151"]) == "TargetNotTested"
    assert obstacle(MULTI, *tests, required_targets=["gfx1151"], untested_families=["gfx1151"]) is None


def test_a_target_is_verified_from_its_pass_until_a_failure():
    def verified(phase, before):
        return verified_targets(candidate(MULTI, wheel_test(MULTI), phase and wheel_test(MULTI, 1, phase)), before)

    both = ["gfx942", "gfx1100"]
    assert [verified("Queued", []), verified("Passed", []), verified(None, both), verified("Failed", both)] == [
        ["gfx942"],
        both,
        both,
        ["gfx942"],
    ]


def test_publishing_first_verifies_nothing_that_the_gate_would_have_stopped():
    on_cpu = built(tests=[SMOKE, {**SMOKE, "name": "cpu", "env": [{"name": "JAX_PLATFORMS", "value": ""}]}])
    needy = BUILD.but(status=BUILD.status.but(needs=[{"build": "a", "run": "a-1", "tests": "Failed"}]))
    for found in (
        candidate(on_cpu, wheel_test(on_cpu), wheel_test(on_cpu, 1, "Failed"), mode="PublishFirst"),
        candidate(needy, wheel_test(needy), mode="PublishFirst"),
        candidate(BUILD, wheel_test(BUILD), mode="PublishFirst", required_tests=["bazel"]),
    ):
        assert verified_targets(found, ["gfx942"]) == []
    assert (
        standing(for_success(candidate(BUILD, wheel_test(BUILD, 0, "Failed"), mode="PublishFirst")).obstacle)
        == "Failed"
    )


def test_an_advisory_test_cannot_take_the_name_of_a_required_one():
    build = built(tests=[{**SMOKE, "matrix": {"gpus": [1, 8]}}, {**SMOKE, "name": "smoke-8gpu", "required": False}])
    assert obstacle(build, wheel_test(build), wheel_test(build, 1, "Failed")) == "InvalidSpec"


def test_the_index_can_require_a_test_that_the_build_calls_advisory_or_lacks():
    tests = [wheel_test(MULTI), wheel_test(MULTI, 1, "Failed")]
    assert obstacle(MULTI, *tests, required_tests=["navi"]) == "TestsFailed"
    assert obstacle(MULTI, *tests, required_tests=["bazel"]) == "TestMissing"


def test_a_standalone_test_gates_only_when_the_build_names_it():
    naming = built(tests=[SMOKE], requiredTests=["extra"])
    standalone = {"metadata": {"name": "extra", "ownerReferences": []}}
    assert obstacle(BUILD, wheel_test(BUILD), wheel_test(BUILD, 0, "Failed", **standalone)) is None
    assert obstacle(naming, wheel_test(naming), wheel_test(naming, 0, "Failed", **standalone)) == "TestsFailed"
    assert obstacle(naming, wheel_test(naming), wheel_test(naming, **standalone)) is None
    assert (
        obstacle(naming, wheel_test(naming), wheel_test(naming, spec={"build": "other"}, **standalone)) == "TestMissing"
    )
    assert obstacle(naming, wheel_test(naming)) == "TestMissing"


PHASES = [None, "Passed", "Passed", "Passed", "Failed", "Error", "Skipped", "Cancelled", "Queued", "Running"]
TESTS = st.lists(
    st.fixed_dictionaries(
        {
            "phase": st.sampled_from(PHASES),
            "gpus": st.integers(0, 1),
            "required": st.booleans(),
            "stale": st.sampled_from([False, False, False, True]),
            "cases": st.lists(st.sampled_from("xy"), unique=True),
        }
    ),
    max_size=3,
)
NAMES = st.sampled_from(["t0", "t1", "t2"])
POLICIES = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["Gated"] * 7 + ["PublishFirst"]),
        "require_gpu_test": st.booleans(),
        "required_tests": st.lists(NAMES, max_size=1),
        "required_targets": st.lists(st.just("gfx942"), max_size=1),
        "untested_families": st.lists(st.sampled_from([FAMILY, "gfx1151"]), max_size=1),
        "waivers": st.lists(
            st.builds(waiver, st.sampled_from([None, "x", "y"]), NAMES, st.sampled_from([NOW, TOMORROW])), max_size=3
        ),
    }
)


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(TESTS, POLICIES)
def test_nothing_ships_without_passes_or_an_exception_that_is_declared_and_recorded(states, policy):
    entries = [
        {**SMOKE, "name": f"t{n}", "gpus": each["gpus"], "required": each["required"]} for n, each in enumerate(states)
    ]
    build = built(tests=entries)
    tests = [
        each["phase"]
        and wheel_test(
            build,
            n,
            each["phase"],
            cases=each["cases"] or None if each["phase"] == "Failed" else None,
            **({"subject": None} if each["stale"] else {}),
        )
        for n, each in enumerate(states)
    ]
    if obstacle(build, *tests, **policy):
        return
    record, untested = said(build, *tests, **policy), FAMILY in policy["untested_families"]
    if "PublishFirst" in record:
        assert policy["mode"] == "PublishFirst"
        return

    gpu_passes, whole_waivers, required = [], [], []
    assert set(policy["required_tests"]) <= {entry["name"] for entry in entries}
    for entry, state in zip(entries, states, strict=True):
        name, phase = entry["name"], None if state["stale"] else state["phase"]
        waived = {each["case"] for each in policy["waivers"] if each["test"] == name and each["expires"] > NOW}
        by_cases = phase == "Failed" and state["cases"] and waived >= set(state["cases"])
        gpu_passes += [name] * bool(entry["gpus"] and (phase == "Passed" or by_cases))
        whole_waivers += [name] * bool(entry["gpus"] and None in waived)
        if entry["required"] or name in policy["required_tests"]:
            required.append(name)
            skipped = phase == "Skipped" and untested and entry["gpus"] and "untestedFamilies" in record
            assert phase == "Passed" or skipped or ((by_cases or None in waived) and f"of {name} is waived" in record)
    assert required or (untested and "untestedFamilies" in record)
    if not set(gpu_passes) & set(required):
        loosened = not policy["require_gpu_test"] or untested or set(whole_waivers) & set(required)
        assert loosened
        assert "No required test has passed on a GPU; the WheelIndex" in record
    assert gpu_passes or whole_waivers or untested or not policy["required_targets"]
