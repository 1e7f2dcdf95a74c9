"""The one place where an exception in a pass becomes a state."""

import logging
from datetime import datetime, timedelta

from wheel_operator.api.errors import RequestRefused
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import Standing, WheelBuildStatus
from wheel_operator.controllers.context import CredentialsMissing
from wheel_operator.controllers.state import BRIEFLY, PATIENTLY, Outlook, State, bounded, with_state, working
from wheel_operator.index.errors import ConditionalWritesIgnored, SourceChanged, StoreError, StoreRefused
from wheel_operator.jobs.task import InvalidTask
from wheel_operator.policy.needs import NeedExpired
from wheel_operator.signing.keys import UnusableKey

log = logging.getLogger(__name__)

_AT_ONCE = timedelta(0)

# The first match counts.
_KNOWN: tuple[tuple[type[Exception], Reason, timedelta], ...] = (
    (ConditionalWritesIgnored, Reason.CONDITIONAL_WRITES_IGNORED, _AT_ONCE),
    (SourceChanged, Reason.ARTIFACT_CHANGED, _AT_ONCE),
    (NeedExpired, Reason.NEED_EXPIRED, _AT_ONCE),
    (StoreRefused, Reason.BUCKET_REFUSED, BRIEFLY),
    (StoreError, Reason.BUCKET_UNAVAILABLE, PATIENTLY),
    (CredentialsMissing, Reason.CREDENTIALS_MISSING, BRIEFLY),
    (UnusableKey, Reason.SIGNING_FAILED, BRIEFLY),
    (RequestRefused, Reason.REQUEST_REFUSED, BRIEFLY),
    (InvalidTask, Reason.INVALID_SPEC, _AT_ONCE),
)


def describe(error: Exception) -> State:
    for kind, reason, _ in _KNOWN:
        if isinstance(error, kind):
            # The index's errors bring their own remedy.
            message = str(error) if isinstance(error, StoreError) else reason.explain(str(error))
            return State(Outlook.WORKING, reason.word, message)
    # The text of an unknown error may hold anything, so it goes to the log only.
    log.error("%s", error, exc_info=error)
    return working(Reason.INTERNAL_ERROR, f"The operator failed with {type(error).__name__}")


def interrupted(resource: Resource, status: Status, error: Exception, now: datetime) -> Status:
    """Return the status to write after a pass has failed. The pass is tried again, also once it shows as stalled."""
    patience = next((patience for kind, _, patience in _KNOWN if isinstance(error, kind)), PATIENTLY)
    state = bounded(describe(error), status, patience, now)
    if phase := status.interrupted_phase(overdue=state.is_stalled):
        status = status.but(phase=phase)
    if isinstance(status, WheelBuildStatus) and status.standing and not (resource.is_observed or status.release_url):
        # The status is about to get the new generation, and this verdict was on the tests of an older one.
        status = status.but(standing=Standing.PENDING, checks=(), targets=())
    return with_state(status, state, resource.metadata.generation, now)
