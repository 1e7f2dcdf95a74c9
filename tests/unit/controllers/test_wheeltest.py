"""A test's decisions over time."""

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.meta import RETRY_ANNOTATION
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.controllers.framework.failures import describe
from wheel_operator.controllers.wheeltest.decide import Observed, decide
from wheel_operator.core.outcome import RequestRefused
from wheel_operator.jobs.observe.survey import Workload

BUILD = resources.built(tests=[SMOKE])


def step(test):
    return decide(Observed(test, BUILD, resources.index(), Workload()), resources.settings(), NOW)


def test_the_retry_of_a_test_that_ran_no_case_outlasts_a_refused_job():
    attempt = {"number": 1, "job": "j", "shards": [0], "startedAt": NOW, "finishedAt": NOW}
    test = wheel_test(BUILD, metadata={"namespace": "ci"}, attempts=[attempt])
    pods = [test.status.pods[0].but(results={"passed": 0, "failed": 0, "skipped": 3})]
    ended = step(test.but(status=test.status.but(pods=pods))).status
    assert ended.reason == "AllSkipped"
    retried = test.but(status=ended, metadata=test.metadata.but(annotations={RETRY_ANNOTATION: "1"}))
    first = step(retried)
    refused = with_outcome(first.if_refused, describe(RequestRefused("Exceeded quota")), 1, NOW)
    assert len(first.before) == 1
    assert step(retried.but(status=refused)).before == first.before


def test_a_skipped_test_keeps_its_record_when_its_build_goes():
    test, settings = wheel_test(BUILD, phase="Pending", metadata={"namespace": "ci"}), resources.settings()
    index = resources.index(policy={"untestedFamilies": ["gfx94X-dcgpu"]})
    skipped = decide(Observed(test, BUILD, index, Workload()), settings, NOW).status
    assert skipped.phase == "Skipped"
    alone = test.but(status=skipped)
    assert decide(Observed(alone, None, None, Workload()), settings, NOW).status == skipped
    edited = alone.but(spec=alone.spec.but(script="other"))
    assert decide(Observed(edited, None, None, Workload()), settings, NOW).status.reason == "BuildNotFound"
