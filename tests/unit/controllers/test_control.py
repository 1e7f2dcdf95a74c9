"""What a control run's Job is given, and when there is none."""

import pytest

from tests.integration.controllers.world import plan_of
from tests.support import resources
from tests.support.nights import PASS, SKIP, night
from tests.support.resources import NOW
from tests.unit.index.memory import MemoryStore
from wheel_operator.api.control import Control
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.wheeltest.control import Runs, Situation, advance, with_node_blamed
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index.history.runs import read_run
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.policy.rerun import Selection, select
from wheel_operator.policy.series import RunRecord

PIN = {"key": "k", "sha256": "0" * 64}
BUILD = resources.built()
BASELINE = RunRecord(run="old", started_at=NOW, test="t", manifest=PIN, python=BUILD.spec.python_version)
ONE_CASE = Selection(("a",), 1, ("a",))


def pod(shard=0, node="node-a", reason="CasesFailed", failed=1, **fields):
    results = {"passed": 1, "failed": failed, "skipped": 0}
    ended = {"shard": shard, "attempt": 1, "result": "Failed", "reason": reason, "message": "", "results": results}
    return ended | {"hardware": {"node": node, "gpuTarget": "gfx942", "gpus": 1}, **fields}


def failed_test(*pods, **spec):
    status = {
        "phase": "Failed",
        "attempts": [{"number": 1, "job": "j", "shards": range(len(pods)), "startedAt": NOW, "finishedAt": NOW}],
        "pods": pods,
        "history": {"series": "s", "url": "u", "result": "Failed", "record": PIN},
        "comparison": {"message": "", "baselineRecord": PIN},
    }
    spec = {"build": "demo", "image": "tester", "script": "true", "control": True, "shards": len(pods), **spec}
    return WheelTest(metadata={"name": "smoke", "namespace": "ci", "uid": "t"}, spec=spec, status=status)


def step(test, baseline=BASELINE, build=BUILD, runs=None, now=NOW):
    workload = Workload(nodes=[resources.node("node-a"), resources.node("node-b")])
    runs = runs or Runs(baseline, ONE_CASE)
    return advance(Situation(test, build, resources.index(), workload, runs, resources.settings(), now))


def job_of(test, **changes):
    (create,) = step(test, **changes).writes
    return create.body


def test_both_sides_get_the_commits_that_they_were_tested_at_and_their_own_git_secrets():
    def source(ref, secret):
        return {"git": {"url": "https://example.com/tests", "ref": ref, "secretRef": {"name": secret}}}

    test = failed_test(pod(sources=[{"path": ".", "commit": "b" * 40}]), sources=[source("main", "new")])
    job = job_of(test, baseline=BASELINE.but(sources=[source("a" * 40, "old")]))
    plan, volumes = plan_of(job, "fetch"), job["spec"]["template"]["spec"]["volumes"]
    assert (plan.sources[0].git.ref, plan.trials.sources[0].git.ref) == ("b" * 40, "a" * 40)
    secrets = {each["name"]: each["secret"]["secretName"] for each in volumes if each["name"].startswith("git-")}
    assert secrets == {"git-0": "new", "git-1": "old"}
    assert (plan_of(job, "publish").is_test, plan_of(job, "publish").wheels_for) == (False, None)


@pytest.mark.parametrize(
    ("second", "variables"),
    [({"failed": 5}, {}), ({"reason": "ScriptFailed", "failed": 0}, {"SHARD_INDEX": "1", "SHARD_COUNT": "2"})],
)
def test_one_pod_stands_in_for_all_shards(second, variables):
    job = job_of(failed_test(pod(), pod(1, "node-b", **second)))
    assert job["spec"]["template"]["spec"]["nodeSelector"] == {"kubernetes.io/hostname": "node-b"}
    assert (job["spec"]["completions"], plan_of(job, "fetch").trials.script_variables) == (1, variables)


@pytest.mark.parametrize(("digest", "version"), [("1", None), ("2", "7.1")])
def test_the_baselines_rocm_is_fetched_only_if_it_differs(digest, version):
    today = {"version": "7.2", "url": "https://example.com/7.2.tar.gz", "sha256": "1" * 64}
    build = BUILD.but(status=BUILD.status.but(rocm=today))
    baseline = BASELINE.but(rocm=today | {"version": "7.1", "sha256": digest * 64})
    trials = plan_of(job_of(failed_test(pod()), baseline=baseline, build=build), "fetch").trials
    assert (trials.rocm and trials.rocm.version, trials.rocm_variables.get("ROCM_VERSION")) == (version, version)


@pytest.mark.parametrize(
    ("reason", "baseline", "said"),
    [
        ("TimedOut", {}, "ends with TimedOut"),
        ("CasesFailed", {"python": "3.9"}, "is for Python 3.9"),
        ("ScriptFailed", {"results": {"passed": 1, "failed": 1, "skipped": 0}}, "failed at the baseline old too"),
    ],
)
def test_what_cannot_be_compared_is_inconclusive(reason, baseline, said):
    found = step(failed_test(pod(reason=reason)), BASELINE.but(**baseline))
    assert (found.control.verdict, said in found.control.message, found.writes) == ("Inconclusive", True, ())


def test_a_bucket_that_is_down_is_waited_for_until_a_deadline():
    test, down = failed_test(pod()), Outcome(Reason.BUCKET_UNAVAILABLE, "It is down")
    waiting = step(test, runs=down)
    assert (waiting.control.verdict, bool(waiting.poll)) == (None, True)
    test = test.but(status=test.status.but(control=waiting.control))
    assert step(test, runs=down, now=waiting.control.deadline).control.verdict == "Inconclusive"
    assert step(test).writes


def test_a_bad_node_excuses_no_shard_that_failed_elsewhere():
    control = Control(verdict="Node", message="m", attempt=1, pods=[{"pods": [pod()]}])
    status = with_node_blamed(failed_test(pod(), pod(1, "node-b")).status.but(control=control))
    assert [each.reason for each in status.pods] == ["NodeFaulty", "CasesFailed"]
    assert with_node_blamed(status) is status


def test_only_what_passed_at_the_baseline_is_rerun_and_a_module_counts_by_its_cases():
    store = MemoryStore()
    before = {"tests.a::x": PASS, "tests.b.Case::y": PASS, "tests.c::skipped": SKIP, "tests.c::known": "no"}
    after = dict.fromkeys(("tests.a::x", "tests.b", "tests.c::skipped", "tests.c::known", "tests.d"), "no")
    runs = [read_run(store, night(store, number, cases).file) for number, cases in enumerate((before, after))]
    assert select(*runs, ()) == Selection(tuple(sorted(after)), 2, ("tests.a::x", "tests.b"))
