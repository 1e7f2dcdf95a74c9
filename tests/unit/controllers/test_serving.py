"""When an index checks its URLs again."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.settings import Settings
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.wheelindex import duties
from wheel_operator.controllers.wheelindex.actions import CheckServing, Duty, Observed
from wheel_operator.controllers.wheelindex.decide import decide
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

SETTINGS = Settings(agent={"image": "agent"})


def after(reason, seconds, **results):
    index = resources.index()
    status = index.status.but(last_maintenance=NOW, maintained=duties.maintenance_digest(index))
    status = with_condition(status, "Served", False, Outcome(reason, "So"), NOW)
    seen = Observed(index.but(status=status), is_bucket_checked=True, **results)
    now = NOW + timedelta(seconds=seconds)
    decided = duties.decide(Duty.MAINTENANCE, seen, SETTINGS, now)
    return decided if decided == CheckServing() else decide(seen, SETTINGS, now)


@pytest.mark.parametrize("reason", [Reason.UNREACHABLE, Reason.NOT_SERVED])
def test_a_url_that_may_be_starting_is_checked_again_for_five_minutes(reason):
    assert after(reason, 299) == CheckServing()
    assert after(reason, 20, served=Outcome(reason, "Still so")).poll == timedelta(seconds=20)
    assert after(reason, 20, served=Outcome(Reason.UP_TO_DATE, "Served")).poll == timedelta(minutes=5)
    assert after(reason, 300).poll == timedelta(minutes=5)


def test_a_url_that_asks_for_a_login_is_left_until_the_next_maintenance():
    assert after(Reason.AUTHENTICATION_REQUIRED, 20).poll == timedelta(minutes=5)
