"""Patterns for cases, against the ids and the JUnit report of a real pytest."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.reader import read_report
from wheel_operator.policy.case_patterns import CaseNames, CasePatterns, literal, nearest

SUITE = r"""
import pytest

@pytest.mark.parametrize("value", ["f32", "f", "a::b", "a/b.py", "x[0]", "a*b", "a-b", "é\n", "?", " s ", "1.5"])
def test_rfft(value): assert False

def test_rfft_2d(): assert False

class TestPlan:
    def test_rfft(self): assert False

    @pytest.mark.parametrize("size", [1, 10])
    def test_size(self, size): assert False

    class TestInner:
        def test_deep(self): assert False

class TestPlanner:
    def test_rfft(self): assert False
"""
FILES = ["tests/fft_test.py", "tests/fft_test_test.py", "tests/gpu-v1.2/test_blas.py", "test_top.py"]


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-rN", *arguments]
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False).stdout


def collected(folder, *arguments):
    return [line for line in run_pytest(folder, "--collect-only", *arguments).splitlines() if "::" in line]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "pytest.ini").touch()
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(SUITE)
    return folder


@pytest.fixture(scope="module")
def names(project):
    """The name that the agent gives each case, by its pytest id."""
    run_pytest(project, "--junitxml=report.xml")
    tally = Tally()
    with (project / "report.xml").open("rb") as report:
        read_report(report, tally)
    assert tally.failed == 17 * len(FILES)
    return dict(zip(collected(project), tally.failed_cases, strict=True))


def matched(names, pattern):
    found = CaseNames(names.values()).matching(pattern)
    assert found == list(filter(CasePatterns([pattern]).matches, names.values()))
    return [pytest_id for pytest_id, name in names.items() if name in found]


def test_each_id_and_each_junit_name_matches_its_own_case_alone(names):
    for pytest_id, name in names.items():
        assert matched(names, literal(pytest_id)) == matched(names, literal(name)) == [pytest_id]


@pytest.mark.parametrize(
    "selector",
    ["./tests/fft_test.py", "tests/gpu-v1.2/", "tests/fft_test.py::test_rfft", "test_top.py::TestPlan"],
)
def test_an_id_takes_in_what_pytest_runs_for_it(project, names, selector):
    assert matched(names, selector) == collected(project, selector) != []


@pytest.mark.parametrize(
    ("pattern", "ends"),
    [
        ("test_top.py::test_rfft[f*]", ["test_rfft[f32]", "test_rfft[f]"]),
        ("test_top.py::test_rfft[f32]", ["test_rfft[f32]"]),
        ("test_top.py::test_rfft[a?b]", ["test_rfft[a*b]", "test_rfft[a-b]"]),
        (r"test_top.py::test_rfft[a\*b]", ["test_rfft[a*b]"]),
        ("test_top.py::*::test_rfft", ["TestPlan::test_rfft", "TestPlanner::test_rfft"]),
        ("test_top.py::test_rfft_*", ["test_rfft_2d"]),
        (" test_top.py::test_rfft_2d\n", ["test_rfft_2d"]),
        ("test_top.TestPlan::test_size[*]", ["TestPlan::test_size[1]", "TestPlan::test_size[10]"]),
        ("test_top::test_rfft_[0-9]d", []),
        ("test_top::test_rfft", []),
        ("test_rfft_2d", []),
    ],
)
def test_wildcards_match_and_brackets_stay_text(names, pattern, ends):
    assert matched(names, pattern) == [f"test_top.py::{end}" for end in ends]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("test_deep", "::test_deep"),
        ("tests/fft_test.py::test_rftt_2d", "tests.fft_test::test_rfft_2d"),
        ("test_top.TestPlanner.test_rfft", "test_top.TestPlanner::test_rfft"),
    ],
)
def test_the_nearest_case_is_the_one_that_was_meant(names, written, meant):
    assert nearest(written, names.values()).endswith(meant)


NAMES = st.text("ab*?[]\\!^-:. \n", min_size=1, max_size=8)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(NAMES, NAMES)
def test_any_name_can_be_written_as_a_pattern_for_itself(name, other):
    patterns = CasePatterns([literal(name)])
    assert patterns.matches(name)
    assert patterns.matches(other) == (other in (name, name.strip()))


def test_many_wildcards_end_in_an_answer():
    assert not CasePatterns(["t.py::" + "*a" * 140 + "*b"]).matches("t::" + "a" * 297)
