"""Real pytest in several shards, with its cases dealt by the runner."""

# ruff: noqa: F811

import sysconfig

import pytest

from tests.integration.agent.whole_pod import minio, pods  # noqa: F401
from tests.support.wheels import make_wheel
from wheel_operator.api.status import PodResult
from wheel_operator.core.cases import Case, CaseOutcome, decode_cases
from wheel_operator.index import runs
from wheel_operator.jobs.protocol import Deal, Dealing
from wheel_operator.policy.dealing import dealt, gap

# The pytest that runs this test, which spares installing one in every pod.
LEND = f'echo {sysconfig.get_path("purelib")} >"$(echo "$VIRTUAL_ENV"/lib/*/site-packages)/lent.pth"\n'
PYTEST = "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python -m pytest -q"
REPORT = '--junitxml="$REPORT_DIR/junit.xml"'
SUITE = {
    "test_a.py": """
import os, pytest, unittest

@pytest.mark.parametrize("text", ["a::b", "x/y.py", "[é]", "two\\nlines", "long" * 100, "$(id) <&>"])
def test_text(text): pass

class TestOuter:
    class TestInner:
        def test_skipped(self): pytest.skip()

class Old(unittest.TestCase):
    def test_subtests(self):
        for number in range(2):
            with self.subTest(number): pass

def test_größe():
    assert (os.environ["SHARD_INDEX"], os.environ["SHARD_COUNT"]) == ("0", "1")

def test_unwanted(): assert False
""",
    "test_b.py": "import pytest\n@pytest.mark.parametrize('n', range(12))\ndef test_n(n): pass\n",
    "notes.txt": ">>> 1 + 1\n2\n",
}
CASES = 22


def shards(pods, script, count=2, plan=None, files=SUITE):
    manifest = pods.set_of(make_wheel(pods.folder, "demo", "1.0"))
    deal = Deal(shards=count, plan=plan)
    return [pods.run(manifest, LEND + script, files=files, shard=shard, deal=deal) for shard in range(count)]


def names(pods, ended):
    listed = pods.manifest(ended).test.cases
    return [case.name for case in decode_cases(runs.read(pods.store, listed))]


def verdict(ended):
    assert [each.code for each in ended] == [0] * len(ended)
    usual = {"attempt": 1, "result": "Passed", "reason": "Passed", "message": ""}
    return gap([PodResult(shard=shard, dealt=each.report.dealt, **usual) for shard, each in enumerate(ended)])


@pytest.mark.parametrize(
    "script",
    [
        f"{PYTEST} -k 'not unwanted' --doctest-glob=notes.txt {REPORT} --junit-prefix=night",
        f"{PYTEST} --collect-only {REPORT}; {PYTEST} test_b.py -p xdist -n 2 {REPORT}\n"
        f"{PYTEST} test_a.py notes.txt --deselect=test_a.py::test_unwanted --junitxml=$REPORT_DIR/second.xml",
    ],
    ids=["one call", "several calls"],
)
def test_every_case_runs_in_exactly_one_shard(pods, script):
    ended = shards(pods, script)
    first, second = (names(pods, each) for each in ended)
    assert (verdict(ended), len({*first, *second}), len(first) + len(second)) == (None, CASES, CASES)
    assert [each.report.dealt.taken for each in ended] == [len(first), len(second)]


def test_a_plan_gives_a_slow_case_a_shard_of_its_own_and_a_shard_may_be_empty(pods):
    known = [Case(CaseOutcome.PASSED, f"test_b::test_n[{n}]", 9000 if n == 7 else 10) for n in range(12)]
    keys, _ = dealt([*known, Case(CaseOutcome.PASSED, "test_b::test_gone", 9500)], 3)
    plan = runs.write(pods.store, "builds/run", "shards", Dealing(shards=keys).model_dump_json().encode())
    ended = shards(pods, f"{PYTEST} test_b.py {REPORT}", 3, plan)
    assert (verdict(ended), [each.report.dealt.taken for each in ended]) == (None, [0, 1, 11])
    assert names(pods, ended[1]) == ["test_b::test_n[7]"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"{PYTEST} test_b.py", "ran no pytest that wrote a JUnit report"),
        (f"{PYTEST} test_b.py {REPORT}; {PYTEST} notes.txt {REPORT}", "The reports of shard 0 lack"),
        (f'echo "def test_$RANDOM$RANDOM(): pass" >>test_b.py; {PYTEST} test_b.py {REPORT}', "found different cases"),
    ],
    ids=["no report", "a report is overwritten", "names differ"],
)
def test_a_suite_that_cannot_be_accounted_for_is_no_pass(pods, script, cause):
    assert cause in verdict(shards(pods, script))


@pytest.mark.parametrize("options", ["", "-p xdist -n 1"])
def test_a_call_that_finds_nothing_still_fails_and_one_that_is_dealt_nothing_does_not(pods, options):
    one, none = (f"{PYTEST} {options} test_a.py -k {word} {REPORT}" for word in ("größe", "renamed"))
    ended = shards(pods, f"{one}; {none} || echo ended with $?")
    assert [(each.code, each.log.splitlines()[-1]) for each in ended] == [(0, "ended with 5")] * 2


def test_a_shard_that_stops_at_its_first_failure_says_what_it_left(pods):
    files = {"test_b.py": SUITE["test_b.py"].replace("pass", "assert False")}
    (ended,) = shards(pods, f"{PYTEST} -x {REPORT}", 1, files=files)
    assert (ended.code, ended.report.dealt.unreported) == (1, 11)
