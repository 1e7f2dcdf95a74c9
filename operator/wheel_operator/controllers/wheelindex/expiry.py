"""Report on an index's waivers that are about to expire, or have."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.wheelindex import WAIVERS_CURRENT, ExpiringWaiver, Waiver, WheelIndexStatus
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.failures import subject

NOTICE = timedelta(days=7)
_NAMED = 5


def with_expiry(status: WheelIndexStatus, waivers: Sequence[Waiver], now: datetime) -> WheelIndexStatus:
    """Set `expiringWaivers` and the condition WaiversCurrent. An index without waivers has neither."""
    if not waivers:
        conditions = [each for each in status.conditions if each.type != WAIVERS_CURRENT]
        return status.but(conditions=conditions, expiring_waivers=())
    due = [
        ExpiringWaiver(subject=subject(each), owner=each.owner, expires=each.expires)
        for each in sorted(waivers, key=lambda each: each.expires)
        if each.expires <= now + NOTICE
    ]
    if expiring := [each for each in due if now < each.expires]:
        outcome = Outcome(Reason.WAIVER_EXPIRING, announcement(expiring))
    elif due:
        outcome = Outcome(Reason.WAIVER_EXPIRED, _listed(due[::-1], "expired"))
    else:
        outcome = Outcome(Reason.UP_TO_DATE, f"No waiver expires within {NOTICE.days} days")
    return with_condition(status.but(expiring_waivers=expiring), WAIVERS_CURRENT, not due, outcome, now)


def announcement(expiring: Sequence[ExpiringWaiver]) -> str:
    return _listed(expiring, "expires")


def _listed(waivers: Sequence[ExpiringWaiver], verb: str) -> str:
    named = ". ".join(
        f"The waiver of {each.owner} for {each.subject} {verb} at {format_time(each.expires)}"
        for each in waivers[:_NAMED]
    )
    return f"{named}, and there are {len(waivers) - _NAMED} more" if waivers[_NAMED:] else named
