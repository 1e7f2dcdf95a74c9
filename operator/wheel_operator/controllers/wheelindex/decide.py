"""Decide an index's next step: check its bucket, start the duties that have work, and report those that have ended.

A duty can take an hour, so it works in the background. A pass never waits for one, and so an edit takes effect at once.
"""

from datetime import datetime, timedelta

from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelindex import WheelIndexStatus
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.controllers.framework.decision import Decision, Write
from wheel_operator.controllers.wheelindex import duties
from wheel_operator.controllers.wheelindex.actions import Action, CheckBucket, Duty, Observed, Start
from wheel_operator.controllers.wheelindex.expiry import with_expiry
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

_RECHECK = timedelta(minutes=5)
_SOON = timedelta(seconds=20)


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelIndexStatus] | Action:
    index = seen.index
    if not seen.is_bucket_checked:
        return CheckBucket()
    available = Outcome(Reason.AVAILABLE, f"The bucket {index.spec.bucket} was reached and honours conditional writes")
    status = with_outcome(index.status, available, index.metadata.generation, now)
    status = with_expiry(status, index.spec.policy.waivers, now)
    if not index.status.holds("Ready"):
        # What kept the bucket out of reach may have cut the last maintenance short.
        return Decision(status.but(last_maintenance=None))

    writes: list[Write] = []
    for duty in Duty:
        if duty in seen.running:
            continue
        decided = seen.finished.get(duty) or duties.decide(duty, seen, settings, now)
        if not isinstance(decided, Decision):
            return Start(duty)
        status = duties.with_news(duty, status, decided.status)
        writes += decided.after
    is_waiting = status.agent_jobs or duties.awaits_url(status, now)
    return Decision(status, after=writes, poll=_SOON if is_waiting else _RECHECK)
