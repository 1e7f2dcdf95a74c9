"""Waivers' patterns and scopes, what is said of those that do not help, and the marks that they leave."""

from datetime import timedelta

import pytest

from tests.support.resources import NOW, SMOKE, built, settings
from tests.unit.policy.evidence import candidate, obstacle, verdict, wheel_test
from wheel_operator.api.wheelindex import Policy
from wheel_operator.controllers.promotion.clearance import policy_for
from wheel_operator.policy.waivers import evidence_with_waivers

BUILD = built(tests=[SMOKE])
WAIVED = [f"tests.fft_test::test_rfft[{number}]" for number in range(28)]
BLOCKING = ["tests.fft_test::test_inverse", "tests.blas_test::test_gemm"]


def waiver(**fields):
    return {"test": "smoke", "reason": "rocFFT", "owner": "fft-team", "expires": NOW + timedelta(days=1), **fields}


RFFT = waiver(cases=["tests/fft_test.py::test_rfft"])


def failing(cases, build=BUILD, position=0, **options):
    return wheel_test(build, position, "Failed", cases=cases, **options)


def about_tests(cases, *waivers, **options):
    found = verdict(BUILD, failing(cases, **options), waivers=waivers, failed_cases={"demo-smoke": cases})
    return next(check.message for check in found.checks if check.name == "TestsPassed")


def test_the_check_counts_the_waived_cases_and_names_those_that_block():
    expected = f": 28 waived; these 2 block: {BLOCKING[0]}, {BLOCKING[1]}."
    assert about_tests(WAIVED + BLOCKING, RFFT).endswith(expected)
    assert about_tests(WAIVED + BLOCKING, *(waiver(case=case) for case in WAIVED)).endswith(expected)


def test_waivers_that_differ_only_in_their_case_share_a_sentence():
    assert about_tests(WAIVED, *(waiver(case=case) for case in WAIVED)) == (
        "0 required tests passed on these wheels. 28 failing cases waived. tests.fft_test::test_rfft[0] and 27 more "
        "of smoke are waived by fft-team until 2026-03-11T02:00:00Z (rocFFT)."
    )


@pytest.mark.parametrize("known", [None, [], WAIVED[:27]])
def test_no_pattern_covers_a_failure_whose_name_is_not_known(known):
    test, waivers = failing(WAIVED), [waiver(cases=["*"])]
    listed = None if known is None else {"demo-smoke": known}
    assert obstacle(BUILD, test, waivers=waivers, failed_cases=listed) == "TestsFailed"
    assert not evidence_with_waivers(test, BUILD, Policy(waivers=waivers).waivers, settings().gpu, NOW, known).passed
    assert evidence_with_waivers(test, BUILD, Policy(waivers=waivers).waivers, settings().gpu, NOW, WAIVED).passed


def test_a_list_that_was_cut_is_named_as_the_obstacle():
    found = verdict(BUILD, failing(WAIVED), waivers=[RFFT], failed_cases={"demo-smoke": WAIVED[:25]})
    assert "25 waived; 3 cannot be waived by case" in found.obstacle.cause


def test_patterns_cover_ten_thousand_failures_and_no_more():
    cases = [f"tests.fft_test::test_rfft[{number}]" for number in range(10_001)]
    assert "10000 failing cases waived" in about_tests(cases[1:], RFFT)
    assert about_tests(cases, RFFT).endswith("do not count for a test with more than 10,000 failures.")


def test_a_waiver_of_the_whole_test_is_no_pass():
    assert not evidence_with_waivers(
        failing(BLOCKING), BUILD, Policy(waivers=[waiver()]).waivers, settings().gpu, NOW
    ).passed


def test_a_pattern_covers_no_crash_and_the_check_says_why():
    assert "only if the script exits with 0, 1 or 3" in about_tests(WAIVED, RFFT, exit_code=139)
    assert obstacle(BUILD, failing(WAIVED[:1], exit_code=139), waivers=[RFFT]) == "TestsFailed"


@pytest.mark.parametrize("what", [{"cases": ["*"]}, {}])
@pytest.mark.parametrize(
    ("scope", "excluded_by"),
    [
        ({"families": ["gfx1151", "GFX94X-DCGPU"], "pythonVersions": ["cp312"], "pipelines": ["nightly"]}, None),
        ({"families": ["gfx1151"], "pythonVersions": ["3.12"]}, "the families gfx1151"),
        ({"pythonVersions": ["3.12t", "3.13"]}, "Python 3.12t, 3.13"),
        ({"pipelines": ["night"]}, "the pipelines night"),
    ],
)
def test_a_waiver_applies_only_within_all_its_scopes(what, scope, excluded_by):
    owner = {"apiVersion": "v", "kind": "WheelPipeline", "name": "nightly", "uid": "1", "controller": True}
    build = BUILD.but(metadata=BUILD.metadata.but(owner_references=[owner]))
    found = verdict(build, failing(BLOCKING, build), waivers=[waiver(**what, **scope)]).obstacle
    assert (found and found.cause.rpartition(" is only for ")[2]) == excluded_by


def test_a_clearance_keeps_the_waivers_for_its_build_and_no_others():
    policy = Policy(waivers=[{**RFFT, "pythonVersions": ["3.12"]}, waiver(pythonVersions=["3.13"])])
    assert policy_for(BUILD, policy, NOW).waivers == Policy(waivers=[RFFT]).waivers


def test_a_label_does_not_put_a_build_into_a_pipeline():
    build = BUILD.but(metadata=BUILD.metadata.but(labels={"wheel-operator.dev/pipeline": "nightly"}))
    assert obstacle(build, failing(BLOCKING, build), waivers=[waiver(pipelines=["nightly"])]) == "TestsFailed"


def test_in_a_build_for_several_targets_a_family_covers_only_the_tests_on_it():
    entry = {**SMOKE, "matrix": {"gpuTarget": ["gfx942", "gfx1151"]}}
    build = built(amdgpuFamily=None, gpuTargets=["gfx942", "gfx1151"], tests=[entry])
    waivers = [waiver(cases=["*"], families=["gfx1151"])]
    assert obstacle(build, wheel_test(build), failing(BLOCKING, build, 1), waivers=waivers) is None
    assert obstacle(build, failing(BLOCKING, build), wheel_test(build, 1), waivers=waivers) == "TestsFailed"


NEAREST = f"matches no failing case; the nearest is {BLOCKING[0]}"
EXACT = f"{NEAREST}. `case` is exact: put a pattern or a pytest id in `cases`"


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"case": "tests.fft_test::test_inv*"}, EXACT),
        ({"case": "tests/fft_test.py::test_inverse"}, EXACT),
        ({"case": "test_inverse"}, NEAREST),
        ({"cases": ["*gemm", "fft_test.py::test_inverse"]}, f"for fft_test.py::test_inverse {NEAREST}"),
        ({"case": BLOCKING[0], "expires": NOW}, "expired at 2026-03-10T02:00:00Z; its owner is fft-team"),
        ({"case": BLOCKING[0], "test": "pytest"}, "names a test that this build lacks; this one is smoke"),
        ({"test": "smokes"}, "names a test that this build lacks; this one is smoke"),
    ],
)
def test_a_waiver_that_does_not_help_is_reported(fields, warning):
    assert about_tests(BLOCKING, waiver(**fields)).endswith(f"{warning}.")


def test_a_waiver_for_something_else_draws_no_warning():
    others = [waiver(test="bazel"), waiver(test="bazel", case="x"), waiver(case="x", families=["gfx1151"])]
    assert candidate(BUILD, failing(BLOCKING), waivers=others).waiver_warnings == ()


def test_a_waiver_that_a_pass_has_no_use_for_is_reported():
    checks = verdict(BUILD, wheel_test(BUILD), waivers=[RFFT]).checks
    assert "The waiver for tests/fft_test.py::test_rfft of smoke matches no failure here." in str(checks)


FAILED_ONCE = [{"number": 1, "job": "j", "shards": [0], "startedAt": NOW, "result": "Failed"}]
EVICTED_ONCE = [{**FAILED_ONCE[0], "result": "Error"}]


@pytest.mark.parametrize(
    ("test", "policy", "caveats"),
    [
        (wheel_test(BUILD), {"waivers": [RFFT, waiver()], "untestedFamilies": ["gfx94X-dcgpu"]}, ()),
        (wheel_test(BUILD, attempts=EVICTED_ONCE), {}, ()),
        (failing(WAIVED[:2]), {"waivers": [RFFT]}, ("Waived",)),
        (wheel_test(BUILD, 0, "Queued"), {"waivers": [waiver()]}, ("Waived",)),
        (wheel_test(BUILD, 0, "Skipped"), {"untestedFamilies": ["gfx94X-dcgpu"]}, ("Untested",)),
        (wheel_test(BUILD, results={"passed": 9, "failed": 0, "skipped": 0, "flaky": 1}), {}, ("Flaky",)),
        (wheel_test(BUILD, attempts=FAILED_ONCE), {}, ("Flaky",)),
    ],
)
def test_a_success_that_is_no_plain_pass_has_a_caveat(test, policy, caveats):
    assert obstacle(BUILD, test, **policy) is None
    found = candidate(BUILD, test, **policy)
    assert found.caveats == found.standings[0].caveats == caveats
