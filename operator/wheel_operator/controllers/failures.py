"""The one place where an exception in a pass becomes a state."""

import logging
from datetime import datetime, timedelta

from wheel_operator.api.errors import RequestRefused
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Status
from wheel_operator.controllers.context import CredentialsMissing
from wheel_operator.controllers.state import BRIEFLY, PATIENTLY, Outlook, State, bounded, working
from wheel_operator.index.errors import ConditionalWritesIgnored, SourceChanged, StoreError, StoreRefused
from wheel_operator.jobs.task import InvalidTask
from wheel_operator.signing.keys import UnusableKey

log = logging.getLogger(__name__)

_AT_ONCE = timedelta(0)

# The first match counts.
_KNOWN: tuple[tuple[type[Exception], Reason, timedelta], ...] = (
    (ConditionalWritesIgnored, Reason.CONDITIONAL_WRITES_IGNORED, _AT_ONCE),
    (SourceChanged, Reason.ARTIFACT_CHANGED, _AT_ONCE),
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


def state_after(error: Exception, before: Status, now: datetime) -> State:
    """The pass is tried again with backoff, also once it shows as stalled."""
    patience = next((patience for kind, _, patience in _KNOWN if isinstance(error, kind)), PATIENTLY)
    return bounded(describe(error), before, patience, now)
