"""Our counts, compared with what real runners print about the reports that they write."""

import io
import re
from collections import Counter, defaultdict

import pytest

from tests.support.runners import compile_googletest, run_ctest, run_googletest, run_pytest, run_unittest
from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.reader import read_report


def read(*runs):
    tally = Tally()
    for run in runs:
        read_report(io.BytesIO(run.report.encode()), tally)
    return tally


def counts(*runs):
    tally = vars(read(*runs))
    return +Counter({name: tally[name] for name in ("passed", "failed", "skipped", "flaky")})


def pytest_summary(run):
    """Read the last line. It counts a flaky case as passed."""
    line = re.findall(r"^=+ (.*) in [\d.]+s.* =+$", run.printed, re.MULTILINE)[-1]
    said = Counter({word: int(number) for number, word in re.findall(r"(\d+) (\w+)", line)})
    return +Counter(
        passed=said["passed"] + said["xpassed"],
        failed=said["failed"] + said["error"] + said["errors"],
        skipped=said["skipped"] + said["xfailed"],
    )


def pytest_cases(run):
    """Read the lines that pytest prints as it goes, and count each case once."""
    said = defaultdict(list)
    for case, word in re.findall(r"^(test_x\.py::\S+) ([A-Z]+)", run.printed, re.MULTILINE):
        said[case].append(word)
    for word, case in re.findall(
        r"^(?:\[gw\d\] \[.*?\] )?([A-Z]+)(?:\S*) (test_x\.py::\S+)", run.printed, re.MULTILINE
    ):
        said[case].append(word)

    def outcome(words):
        if {"FAILED", "ERROR", "SUBFAILED"} & set(words):
            return "failed"
        if words[-1] in ("SKIPPED", "XFAIL"):
            return "skipped"
        return "flaky" if "RERUN" in words else "passed"

    return Counter(map(outcome, said.values()))


PLAIN = """
    def test_passes(): pass
    def test_fails(): assert False
    def test_setup(missing): pass
    def test_skips(): pytest.skip()
    @pytest.mark.xfail
    def test_xfail(): assert False
    @pytest.mark.xfail
    def test_xpass(): pass
    @pytest.mark.xfail(strict=True)
    def test_strict(): pass
"""
RERUNS = """
    @pytest.fixture
    def slow_start(): assert not first_time("setup")
    def test_passes_at_once(): pass
    def test_never_passes(): assert False
    def test_then_passes(): assert not first_time("a")
    def test_third_time(): assert not (first_time("b") or first_time("c"))
    def test_setup_recovers(slow_start): pass
    def test_then_skips():
        assert not first_time("d")
        pytest.skip()
"""
TEARDOWNS = """
    def test_good(): pass
    def test_passes_first(bad_teardown): pass
    def test_fails_first(bad_teardown): assert False
    def test_skips_first(bad_teardown): pytest.skip()
    def test_no_setup(bad_teardown, missing): pass
"""
SUBTESTS = """
    def test_all_pass(subtests):
        for i in range(3):
            with subtests.test(i=i): pass
    def test_two_fail(subtests):
        for i in range(3):
            with subtests.test(i=i): assert i == 0
    def test_two_skip(subtests):
        for i in range(3):
            with subtests.test(i=i):
                if i: pytest.skip()
    def test_whole_case_skips(): pytest.skip()
    class Old(unittest.TestCase):
        def test_one_fails(self):
            for i in range(3):
                with self.subTest(i=i): assert i
"""
ONE_SUBTEST_SKIPS = """
    def test_a(subtests):
        for i in range(3):
            with subtests.test(i=i):
                if i == 1: pytest.skip()
"""
ONE_UNITTEST_SUBTEST_SKIPS = """
    class Old(unittest.TestCase):
        def test_a(self):
            for i in range(3):
                with self.subTest(i=i):
                    if i == 1: self.skipTest("no")
"""
SUBTESTS_PASS_IN_VAIN = """
    def test_skips(): pytest.skip()
    def test_fails(subtests):
        with subtests.test(): pass
        assert False
"""
INTERRUPTED = """
    def test_a(): pass
    def test_b(): raise KeyboardInterrupt
    def test_c(): pass
"""
INTERRUPTED_RERUN = """
    def test_a(): pass
    def test_b():
        assert not first_time()
        raise KeyboardInterrupt
"""
CRASH = """
    def test_a(): pass
    def test_b(): os._exit(1)
    def test_c(): pass
"""


@pytest.mark.parametrize(
    ("source", "arguments"),
    [
        pytest.param(PLAIN, "", id="every outcome"),
        pytest.param(PLAIN, "-x", id="stops at a failure"),
        pytest.param(PLAIN, "--keep-duplicates test_x.py test_x.py", id="cases that share a name"),
        pytest.param("import missing", "", id="collection error"),
        pytest.param("pytest.importorskip('missing')", "", id="module skips"),
        pytest.param("", "", id="no cases"),
        pytest.param("def test_a(): assert False", "--reruns=2", id="every try fails"),
        pytest.param(INTERRUPTED, "", id="interrupted"),
        pytest.param("def test_a(): pytest.exit('stop', 0)", "", id="exits with success in the first case"),
        pytest.param(INTERRUPTED_RERUN, "--reruns=2 -o junit_suite_name=mine", id="interrupted in a rerun"),
        pytest.param(SUBTESTS_PASS_IN_VAIN, "--reruns=1", id="subtests pass and their case fails"),
        pytest.param(CRASH, "-n 1", id="a worker crashes"),
    ],
)
def test_pytests_summary(tmp_path, source, arguments):
    run = run_pytest(tmp_path, source, *arguments.split())
    assert counts(run) == pytest_summary(run), run.printed


@pytest.mark.parametrize("arguments", ["", "-n 2", "-o junit_family=xunit1 -o junit_logging=all"])
def test_pytests_reruns(tmp_path, arguments):
    run = run_pytest(tmp_path, RERUNS, "--reruns=2", *arguments.split())
    ours = counts(run)
    assert ours == pytest_cases(run) == Counter(passed=1, flaky=3, failed=1, skipped=1), run.printed
    assert ours["passed"] + ours["flaky"] == pytest_summary(run)["passed"]


@pytest.mark.parametrize(
    ("source", "arguments"),
    [
        pytest.param(TEARDOWNS, "", id="teardown errors"),
        pytest.param(TEARDOWNS, "--reruns=1", id="teardown errors in every try"),
        pytest.param("def test_a(bad_teardown): pass", "--reruns=2", id="only the teardown fails"),
        pytest.param(SUBTESTS, "", id="subtests"),
        pytest.param(ONE_SUBTEST_SKIPS, "", id="a subtest skips"),
        pytest.param(ONE_UNITTEST_SUBTEST_SKIPS, "", id="a subTest skips"),
        pytest.param(PLAIN + RERUNS + TEARDOWNS + SUBTESTS, "--reruns=2 -k not(one_fails)", id="all together"),
    ],
)
def test_a_case_counts_once_where_pytest_reports_its_parts(tmp_path, source, arguments):
    run = run_pytest(tmp_path, source, *arguments.split())
    assert counts(run) == pytest_cases(run) != Counter(), run.printed


def test_a_pass_erases_no_failure_of_the_same_name(tmp_path):
    source = "def test_a(): assert not first_time()"
    failing, passing = run_pytest(tmp_path, source), run_pytest(tmp_path, source)
    (tmp_path / "tried").unlink()
    both = run_pytest(tmp_path, source, "--keep-duplicates", "test_x.py", "test_x.py")
    assert counts(failing, passing) == counts(passing, failing) == counts(both) == pytest_summary(both)
    assert read(both).failed_cases == ["test_x::test_a"]


UNITTEST = """
    class A(unittest.TestCase):
        def test_a_passes(self): pass
        def test_fails(self): self.fail()
        def test_raises(self): raise OSError
        def test_skips(self): self.skipTest("no")
        @unittest.expectedFailure
        def test_xfail(self): self.fail()
        @unittest.expectedFailure
        def test_xpass(self): pass
        def test_subtests_pass(self):
            for i in range(3):
                with self.subTest(i=i): pass
        def test_subtests_fail(self):
            for i in range(3):
                with self.subTest(i=i): self.assertEqual(i, 0)
        def test_subtest_skips(self):
            with self.subTest(): self.skipTest("no")
    class B(unittest.TestCase):
        @classmethod
        def setUpClass(cls): raise OSError
        def test_a(self): pass
    class C(unittest.TestCase):
        def tearDown(self): raise OSError
        def test_a(self): pass
"""


@pytest.mark.parametrize(
    ("source", "arguments"), [(UNITTEST, ""), (UNITTEST, "--failfast"), ("", "")], ids=["all", "failfast", "empty"]
)
def test_unittests_summary(tmp_path, source, arguments):
    run = run_unittest(tmp_path, source, "--verbose", *arguments.split())
    line = re.findall(r"^(?:OK|FAILED|NO TESTS RAN).*", run.printed, re.MULTILINE)[-1]
    said = Counter({word: int(number) for word, number in re.findall(r"(\w[\w ]*)=(\d+)", line)})
    assert counts(run) == +Counter(
        passed=len(re.findall(r"\.\.\. ok\b", run.printed)),
        failed=said["failures"] + said["errors"] + said["unexpected successes"],
        skipped=said["skipped"] + said["expected failures"],
    ), run.printed


CTEST = """
    add_test(twin true)
    add_test(twin false)
    add_test(twins true)
    add_test(twins true)
    add_test(crashes sh -c "kill -KILL $$")
    add_test(disabled true)
    set_tests_properties(disabled PROPERTIES DISABLED 1)
    add_test(no_program ./missing)
    add_test(no_file true)
    set_tests_properties(no_file PROPERTIES REQUIRED_FILES missing)
    add_test(no_fixture true)
    set_tests_properties(no_fixture PROPERTIES FIXTURES_REQUIRED f)
    set_tests_properties(crashes PROPERTIES FIXTURES_SETUP f)
    add_test(skips_by_status sh -c "exit 7")
    set_tests_properties(skips_by_status PROPERTIES SKIP_RETURN_CODE 7)
    add_test(skips_by_output echo no GPU)
    set_tests_properties(skips_by_output PROPERTIES SKIP_REGULAR_EXPRESSION "no GPU")
    add_test(hangs sleep 600)
    set_tests_properties(hangs PROPERTIES TIMEOUT 0.1)
    add_test(should_fail false)
    set_tests_properties(should_fail PROPERTIES WILL_FAIL 1)
    add_test(recovers sh -c "test -e tried || ! touch tried")
"""


@pytest.mark.parametrize("arguments", ["", "-j4", "--stop-on-failure", "--repeat until-pass:2", "-R no_program|twins"])
def test_ctests_summary(tmp_path, arguments):
    run = run_ctest(tmp_path, CTEST, *arguments.split())
    failed, total = map(int, re.search(r"(\d+) tests? failed out of (\d+)", run.printed).groups())
    # The total includes skipped tests, but not disabled ones.
    skipped, disabled = (len(re.findall(rf"\d+ - \w+ \({word}\)", run.printed)) for word in ("Skipped", "Disabled"))
    assert counts(run) == +Counter(passed=total - failed - skipped, failed=failed, skipped=skipped + disabled)
    named = re.findall(r"\d+ - (\w+)", run.printed.partition("tests FAILED:")[2])
    assert sorted(read(run).failed_cases) == sorted(f"{name}::{name}" for name in named)


GOOGLETEST = """
#include <gtest/gtest.h>
TEST(A, Passes) {}
TEST(A, FailsTwice) { ADD_FAILURE(); ADD_FAILURE(); }
TEST(A, Skips) { GTEST_SKIP(); }
TEST(A, FailsThenSkips) { ADD_FAILURE(); GTEST_SKIP(); }
TEST(A, DISABLED_Off) {}
TEST(B, Recovers) { static int tries; EXPECT_GT(tries++, 0); }
struct Values : testing::TestWithParam<int> {};
TEST_P(Values, Odd) { EXPECT_EQ(GetParam() % 2, 1); }
INSTANTIATE_TEST_SUITE_P(Few, Values, testing::Values(1, 2, 3));
struct World : testing::Environment {
  void TearDown() override { if (getenv("BREAK_TEARDOWN")) FAIL(); }
};
auto *world = testing::AddGlobalTestEnvironment(new World);
"""


@pytest.fixture(scope="module")
def googletest(tmp_path_factory):
    return compile_googletest(tmp_path_factory.mktemp("googletest"), GOOGLETEST)


def googletest_summary(run):
    """Read the summary of the last repetition, the only one that the report holds."""
    summary = run.printed.rpartition("[==========]")[2]
    said = Counter({word.lower(): int(number) for word, number in re.findall(r"\[ +(\w+) +\] (\d+) test", summary)})
    return said + Counter(skipped=sum(map(int, re.findall(r"YOU HAVE (\d+) DISABLED", summary))))


@pytest.mark.parametrize("flag", ["filter=*", "filter=A.Skips", "repeat=2", "also_run_disabled_tests", "fail_fast"])
def test_googletests_summary(tmp_path, googletest, flag):
    run = run_googletest(tmp_path, googletest, f"--gtest_{flag}")
    assert counts(run) == googletest_summary(run), run.printed


def test_a_googletest_failure_outside_any_case_counts(tmp_path, googletest):
    run = run_googletest(tmp_path, googletest, "--gtest_filter=A.Passes", BREAK_TEARDOWN="1")
    assert (run.code, counts(run)) == (1, googletest_summary(run) + Counter(failed=1))
