"""From the report that pytest writes to the verdict on a build."""

from tests.support.api import ready
from tests.support.runners import run_pytest

FAILS = "def test_a(): assert False\n"
FLAKY = "def test_b(): assert not first_time()\n"
WAIVER = {
    "test": "smoke",
    "case": "test_x::test_a",
    "reason": "known",
    "owner": "us",
    "expires": "2999-01-01T00:00:00Z",
}


def finish(world, run, phase):
    world.build()
    world.run_test(code=run.code, reports={"junit.xml": run.report})
    world.finished("WheelBuild", "demo", phase)
    return world.get("WheelTest", "demo-smoke")["status"]


def test_the_failed_tries_of_a_waived_case_are_no_passes(world, tmp_path):
    world.edit_index(policy={"waivers": [WAIVER]})
    test = finish(world, run_pytest(tmp_path, FAILS, "--reruns=2"), "Blocked")
    assert (test["phase"], test["results"]["passed"], test["results"]["failed"]) == ("Failed", 0, 1)


def test_a_flaky_case_has_run_so_a_waiver_for_the_other_is_enough(world, tmp_path):
    world.edit_index(policy={"waivers": [WAIVER]})
    test = finish(world, run_pytest(tmp_path, FAILS + FLAKY, "--reruns=2"), "Promoted")
    assert (
        ready({"status": test})["message"]
        == "1 of 2 cases failed, and 1 passed only on a retry: 1 waived; none blocks."
    )


def test_a_case_with_a_skipped_subtest_passes(world, tmp_path):
    source = """
        def test_a(subtests):
            for i in range(3):
                with subtests.test(i=i):
                    if i == 1: pytest.skip()
    """
    test = finish(world, run_pytest(tmp_path, source), "Promoted")
    assert (test["phase"], test["results"]["passed"]) == ("Passed", 1)


def test_the_flaky_cases_of_all_reports_are_added_up_and_pass(world, tmp_path):
    run = run_pytest(tmp_path, FLAKY, "--reruns=1")
    world.build()
    world.run_test(code=run.code, reports={"a.xml": run.report, "b.xml": run.report})
    test = world.finished("WheelTest", "demo-smoke", "Passed")["status"]
    assert (test["results"]["passed"], test["results"]["flaky"]) == (0, 2)
    assert ready({"status": test})["message"].startswith("0 passed, 2 flaky, 0 skipped")
