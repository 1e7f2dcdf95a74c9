"""Real pytest under the control run's filter. The names come from the agent's own reading of a first run."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.reader import read_report
from wheel_operator.agent.runner import rerun
from wheel_operator.agent.runner.trial_results import results_in

SUITE = """
import os, pytest

@pytest.mark.parametrize("text", ["a::b", "x/y.py", "[", "é\\n", "$(id) '\\"<", "long" * 100, "fine"])
def test_odd(text):
    assert text == "fine" or os.environ.get("FIXED")

class TestOuter:
    class TestInner:
        def test_deep(self):
            assert os.environ.get("FIXED")

def test_fine():
    pass
"""
BROKEN_MODULE = "import os\nos.environ['FIXED']\ndef test_one(): pass\ndef test_two(): pass"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "tests/v1.0").mkdir(parents=True)
    (tmp_path / "pytest.ini").touch()
    (tmp_path / "tests/v1.0/test_odd.py").write_text(SUITE)
    (tmp_path / "tests/test_other.py").write_text("open('imported', 'w').close()\ndef test_other(): pass")
    shutil.copy(rerun.__file__, tmp_path / f"{rerun.MODULE}.py")
    return tmp_path


def run(project, *arguments, cases=None, **variables):
    """Return the exit status and the tally."""
    env = {"PATH": os.environ["PATH"], "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(project), **variables}
    if cases is not None:
        (project / "cases.json").write_text(json.dumps(cases))
        env |= {"PYTEST_PLUGINS": rerun.MODULE, rerun.CASES_VARIABLE: str(project / "cases.json")}
    (project / "imported").unlink(missing_ok=True)
    command = [sys.executable, "-m", "pytest", "--junitxml=reports/r.xml", "--tb=line", *arguments]
    status, tally = subprocess.run(command, cwd=project, env=env).returncode, Tally()
    with (project / "reports/r.xml").open("rb") as file:
        read_report(file, tally)
    return status, tally


@pytest.mark.parametrize("arguments", [(), ("-p", "xdist", "-n", "1", "--junit-prefix=gpu")])
def test_only_the_failed_cases_run_whatever_their_names(project, arguments):
    failed = run(project, *arguments)[1].failed_cases
    cases = [*failed, "tests.test_gone::test_unknown"]
    _, again = run(project, *arguments, "--exitfirst", cases=cases)
    assert (len(failed), again.failed_cases, again.passed) == (7, failed, 0)
    assert (results_in(project / "reports", cases), (project / "imported").exists()) == ("FFFFFFF-", False)


def test_a_module_that_cannot_be_imported_is_rerun_through_one_of_its_cases(project):
    (project / "tests/test_broken.py").write_text(BROKEN_MODULE)
    cases = [*run(project)[1].failed_cases, "tests.v1.0.test_odd::test_fine"]
    run(project, cases=cases)
    assert (cases[0], results_in(project / "reports", cases)) == ("tests.test_broken", "FP")
    assert run(project, cases=cases, FIXED="1")[1].passed == 2
    assert results_in(project / "reports", cases) == "PP"


def test_a_call_of_pytest_without_any_of_the_cases_does_not_end_the_script(project):
    assert run(project, cases=["elsewhere::test_a"])[0] == 0


def test_a_pytest_inside_a_test_is_left_alone(project):
    assert run(project, "tests/test_other.py", cases=["a::b"], PYTEST_CURRENT_TEST="outer")[1].passed == 1


def test_half_a_report_gives_the_cases_that_it_has(tmp_path):
    (tmp_path / "r.xml").write_text('<testsuite><testcase name="a"/><testcase name="b"><skipped/></testcase><testc')
    assert results_in(tmp_path, ["a", "b", "c"]) == "P--"
