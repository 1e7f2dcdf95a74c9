"""The cases that history gets from real runners' reports, and the driver."""

import io
import os

import pytest

from tests.support.runners import run_pytest
from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.junit.reader import read_report
from wheel_operator.agent.surroundings import gpu_driver
from wheel_operator.core.cases import signature


def listed(report):
    tally = Tally(listing=Listing())
    read_report(io.BytesIO(report.encode()), tally)
    cases = tally.listing.in_order()
    assert {case.name for case in cases if case.has_failed} == set(tally.failed_cases)
    return {case.name.removeprefix("test_x::test_"): case for case in cases}


def test_pytests_cases_have_their_outcome_duration_and_error(tmp_path):
    source = """
        def test_slow(): __import__("time").sleep(0.05)
        def test_flaky(): assert not first_time("a")
        def test_skips(): pytest.skip()
        def test_then_skips():
            assert not first_time("b")
            pytest.skip()
        def test_teardown(bad_teardown): pass
        @pytest.mark.parametrize("n", [1, 250])
        def test_fails(n, tmp_path): raise ValueError(f"\\x1b[31mno\\n\\n{n} {object()} {tmp_path}\\nthird\\nfourth")
    """
    cases = listed(run_pytest(tmp_path, source, "--reruns=1").report)
    assert {name: case.outcome.name for name, case in cases.items()} == {
        "slow": "PASSED",
        "flaky": "FLAKY",
        "skips": "SKIPPED",
        "then_skips": "SKIPPED",
        "teardown": "FAILED",
        "fails[1]": "FAILED",
        "fails[250]": "FAILED",
    }
    assert cases["slow"].millis >= 50
    one, other = cases["fails[1]"].error, cases["fails[250]"].error
    assert (one.startswith("ValueError: "), one.endswith(" third"), one != other) == (True, True, True)
    assert signature(one) == signature(other) != signature(cases["teardown"].error)


def test_a_failure_without_a_message_or_outside_any_case_is_listed():
    case = '<testcase name="a"><failure>\n Segmentation fault\n</failure><system-out>noise</system-out></testcase>'
    cases = listed(f'<testsuite name="s">{case}<error message="it crashed"/></testsuite>')
    assert {name: case.error for name, case in cases.items()} == {"a": "Segmentation fault", "s": "it crashed"}


@pytest.mark.parametrize(
    ("time", "millis"), [("1,200.5", 1_200_500), ("2e-03", 2), ("nan", 0), ("-1", 0), ("9" * 400, 0), ("", 0)]
)
def test_a_duration_that_is_none_counts_as_zero(time, millis):
    assert listed(f'<testsuite><testcase name="a" time="{time}"/></testsuite>')["a"].millis == millis


def test_the_driver_is_known_by_its_version_and_its_kernel(tmp_path):
    kernel = f"Linux {os.uname().release}"
    assert gpu_driver(tmp_path / "version") == kernel
    (tmp_path / "version").write_text("6.12.12\n")
    assert gpu_driver(tmp_path / "version") == f"amdgpu 6.12.12, {kernel}"
