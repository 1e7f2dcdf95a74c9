"""The reasons table alone says whether an outcome waits, and for how long."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.status import Status
from wheel_operator.controllers.framework.conditions import with_deadline, with_outcome
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason, Wait

STEP = resources.build({"startTimeout": "7m", "queueTimeout": "9h"}).spec.step


@pytest.mark.parametrize(
    ("reason", "limit"),
    [
        (Reason.INDEX_NOT_FOUND, timedelta(seconds=30)),
        (Reason.BUCKET_UNAVAILABLE, timedelta(hours=1)),
        (Reason.SECRET_NOT_ALLOWED, timedelta(minutes=7)),
        (Reason.QUEUED, timedelta(hours=9)),
    ],
)
def test_a_wait_keeps_its_first_deadline_and_stalls_there(reason, limit):
    first = with_deadline(Outcome(reason, "Why"), Status(), NOW, STEP)
    assert (first.is_waiting, first.deadline) == (True, NOW + limit)
    status = with_outcome(Status(), first, 1, NOW)
    assert with_deadline(Outcome(reason, "Why"), status, NOW + limit - timedelta(seconds=1), STEP) == first
    assert with_deadline(Outcome(reason, "Why"), status, NOW + limit, STEP).is_stalled


def test_only_waits_for_a_person_or_for_other_work_have_no_deadline():
    outcomes = [with_deadline(Outcome(reason, "Why"), Status(), NOW, STEP) for reason in Reason]
    assert {each.reason.word for each in outcomes if each.is_waiting and not each.deadline} == {
        *("WaitingForBuild", "WaitingForTurn", "WaitingForTests", "AwaitingApproval", "Staging", "Publishing"),
        *("ForkNotApproved", "SourceNotReleased", "StillNeeded", "Prefetching"),
        # The gate gives it the time at which the set may move.
        "TooYoung",
    }
    assert all(each.is_stalled == (each.reason.wait is Wait.NONE) for each in outcomes)
