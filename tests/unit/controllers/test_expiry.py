"""When a build's ttlAfterFinished runs, and when it does not."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW
from tests.unit.plugin.test_views import RETRY, blocked, edited, having
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.controllers.framework.decision import Decision, Delete
from wheel_operator.controllers.wheelbuild.expiry import expiry, is_testing, with_expiry
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

HOUR = timedelta(hours=1)
UNLIMITED, TEST = blocked()
BUILD = UNLIMITED.but(spec=UNLIMITED.spec.but(ttl_after_finished="1h"))
PIPELINE = {**BUILD.reference(), "kind": "WheelPipeline", "controller": True}


def decided(now, dependents, status=BUILD.status):
    return with_expiry(Decision(status), BUILD, [], dependents, now)


def test_it_is_deleted_when_its_time_is_up_and_no_sooner():
    assert decided(NOW + HOUR / 4, None) == Decision(BUILD.status, poll=HOUR * 0.75)
    assert decided(NOW + HOUR, ()).after == [Delete.of(BUILD)]
    assert decided(NOW + HOUR, None).after == (), "nobody has looked for dependents"


def test_the_time_runs_from_the_end_of_the_last_test():
    ended = with_outcome(TEST.status.but(conditions=()), Outcome(Reason.PASSED, "Passed"), 1, NOW + HOUR)
    assert expiry(BUILD, [TEST, TEST.but(status=ended)]) == NOW + 2 * HOUR
    assert (
        is_testing(TEST),
        is_testing(having(TEST, Outcome(Reason.CASES_FAILED, "."), control={"message": ".", "attempt": 1})),
    ) == (False, True)


@pytest.mark.parametrize(
    "build",
    [
        UNLIMITED,
        having(BUILD, Outcome(Reason.AWAITING_APPROVAL, "It waits")),
        edited(BUILD, **RETRY),
        edited(BUILD, generation=2),
        edited(BUILD, owner_references=[PIPELINE]),
    ],
)
def test_no_time_runs_for_a_build_that_has_work_or_belongs_to_a_pipeline(build):
    assert expiry(build, []) is None


def test_a_kept_build_that_starts_again_loses_its_condition():
    kept = decided(NOW + HOUR, (TEST,))
    assert (kept.after, kept.status.condition("Expired").reason) == ((), "StillNeeded")
    assert decided(NOW + 2 * HOUR, (TEST,), kept.status).status == kept.status
    again = decided(NOW + 2 * HOUR, (), with_outcome(kept.status, Outcome(Reason.PREPARING, "Retried"), 1, NOW))
    assert (again.after, again.status.condition("Expired")) == ((), None)


def test_setting_it_builds_nothing_again():
    assert resources.build(ttlAfterFinished="1h").spec.fingerprint == resources.build().spec.fingerprint
