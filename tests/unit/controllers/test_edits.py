"""Edits and retries of a build at awkward moments."""

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.meta import RETRY_ANNOTATION
from wheel_operator.controllers.framework.decision import Delete
from wheel_operator.controllers.wheelbuild.decide import Action, Observed, decide
from wheel_operator.jobs.objects import Job
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.policy import candidate

BASE = resources.built()
BASE = BASE.but(metadata=BASE.metadata.but(name="base"), status=BASE.status.but(observed_generation=1))
NEEDS = [{"build": "base"}]


def step(build, jobs=(), tests=()):
    workload = Workload({job.metadata.name: job for job in jobs}, {job.metadata.name: [] for job in jobs})
    found = candidate.Tests({test.metadata.name: test for test in tests})
    return decide(Observed(build, resources.index(), workload, found, needs={"base": BASE}), resources.settings(), NOW)


def test_an_edit_ends_the_old_run_before_pinning_can_fail():
    old, job = resources.built(), Job.model_validate(resources.job())
    edited = resources.build(needs=NEEDS).but(status=old.status)
    decision = step(edited, [job])
    assert decision is not Action.PIN_NEEDS
    assert (decision.status.run_number, list(decision.after)) == (2, [Delete.of(job)])
    assert decision.status.interrupted(is_stalled=True, is_outdated=False).phase == "Failed"
    assert step(edited.but(status=decision.status)) is Action.PIN_NEEDS


def test_two_tests_of_one_name_cost_no_result_and_can_still_be_cancelled():
    entries = [{**SMOKE, "matrix": {"gpus": [1]}}, {**SMOKE, "name": "other"}]
    sound = resources.built(tests=entries, publish="None")
    tests = [wheel_test(sound, 0), wheel_test(sound, 1, "Running")]
    clashing = resources.built(tests=[entries[0], {**SMOKE, "name": "smoke-1gpu"}], publish="None")
    decision = step(clashing, tests=tests)
    assert (decision.status.reason, [*decision.before, *decision.after]) == ("InvalidSpec", [])
    stops = step(clashing.but(spec=clashing.spec.but(cancel=True)), tests=tests).after
    assert [stop.operations[-1]["value"] for stop in stops] == [test.spec.but(cancel=True).to_json() for test in tests]


@pytest.mark.parametrize(
    ("build", "action", "phase"),
    [(resources.build(needs=NEEDS), Action.PIN_NEEDS, "Pending"), (resources.built(), Action.STAGE, "Testing")],
)
def test_a_retry_is_echoed_before_work_in_the_bucket_can_fail_again(build, action, phase):
    assert step(build) is action
    retried = build.but(metadata=build.metadata.but(annotations={RETRY_ANNOTATION: "1"}))
    decision = step(retried)
    assert decision is not action
    assert (decision.status.observed_retry, decision.status.phase) == ("1", phase)
    assert step(retried.but(status=decision.status)) is action
