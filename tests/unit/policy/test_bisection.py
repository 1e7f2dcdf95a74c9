"""The search for the first bad set, and what counts as bad."""

from itertools import combinations

import pytest

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheeltest import WheelTestStatus
from wheel_operator.policy.bisection import Verdict, between, bounds, named, next_position, verdict_of

GOOD, BAD, SKIPPED = Verdict


def search(length, first_bad, untestable=()):
    verdicts = {}
    while (position := next_position(length, verdicts)) is not None:
        assert position not in verdicts
        verdicts[position] = SKIPPED if position in untestable else BAD if position >= first_bad else GOOD
    return verdicts


@pytest.mark.parametrize(("length", "most"), [(2, 2), (16, 5), (17, 5), (365, 10)])
def test_both_sides_of_the_answer_are_tested_in_few_steps(length, most):
    for first_bad in range(1, length):
        verdicts = search(length, first_bad)
        assert bounds(length, verdicts) == (first_bad - 1, first_bad)
        assert (verdicts[first_bad - 1], verdicts[first_bad]) == (GOOD, BAD)
        assert len(verdicts) <= most


def test_skipped_sets_widen_the_answer_and_never_move_it():
    for first_bad in range(1, 10):
        for untestable in combinations(range(1, 9), 3):
            testable = set(range(10)) - set(untestable)
            nearest = max(n for n in testable if n < first_bad), min(n for n in testable if n >= first_bad)
            assert bounds(10, search(10, first_bad, untestable)) == nearest


def test_a_test_that_always_or_never_fails_shows_at_an_end():
    assert search(16, first_bad=0)[0] is BAD
    assert search(16, first_bad=16)[15] is GOOD


def ended(reason, code=1, failures=(), failed=None):
    results = {"passed": 1, "failed": failed or len(failures), "skipped": 0, "failures": failures} if failures else None
    pod = {"shard": 0, "attempt": 1, "result": "Failed", "reason": reason, "message": "", "exitCode": code}
    return WheelTestStatus.model_validate({"phase": "Failed", "pods": [pod | {"results": results}]})


@pytest.mark.parametrize(
    ("status", "cases", "verdict"),
    [
        (ended("ScriptFailed"), (), BAD),
        (ended("TimedOut", 124), (), BAD),
        (ended("ScriptFailed", 125), (), SKIPPED),
        (ended("InstallFailed"), (), SKIPPED),
        (ended("GpuCheckFailed"), (), SKIPPED),
        (WheelTestStatus(phase="Error"), (), SKIPPED),
        (ended("CasesFailed", failures=["fft::test_a"]), ["fft::*"], BAD),
        (ended("CasesFailed", failures=["blas::test_a"]), ["fft::*"], GOOD),
        (ended("CasesFailed", failures=["blas::test_a"], failed=11), ["fft::*"], SKIPPED),
        (ended("ScriptFailed"), ["fft::*"], SKIPPED),
    ],
)
def test_only_a_script_that_ran_and_failed_makes_a_set_bad(status, cases, verdict):
    assert verdict_of(status, cases) is verdict


def released(name, version, day, python="3.12", project="demo", **spec):
    pinned, time = {"key": "k", "sha256": "s"}, f"2027-01-{day:02}T00:00:00Z"
    wheels = [{"filename": f"{project}-{version}-py3-none-any.whl", "sha256": "a" * 64}]
    built = {"startedAt": time, "releaseType": "dev", "pythonVersion": python}
    return Promotion.model_validate(
        {
            "metadata": {"name": name},
            "spec": {"build": name, "run": name, "index": "dev", "wheels": wheels, **spec},
            "status": {"cleared": {"at": time, "manifest": pinned, "statement": pinned, "built": built}},
        }
    )


def test_a_search_stays_within_one_cell():
    line = [released("first", "1.0", 1), released("second", "0.9", 2), released("third", "1.2", 3)]
    others = [
        released("python", "1.1", 2, python="3.13"),
        released("project", "1.1", 2, project="other"),
        released("family", "1.1", 2, amdgpuFamily="gfx950"),
        released("index", "1.1", 2, index="nightly"),
        released("later", "1.3", 4),
    ]
    assert between(line[0], line[2], [*others, *reversed(line)]) == line


def test_a_whole_version_wins_over_a_part():
    sets = [released("a", "1.1+rocm7", 1), released("b", "1.10+rocm7", 2)]
    assert (named("1.1", sets), named("ROCM7", sets), named("b", sets)) == (sets[:1], sets, sets[1:])
