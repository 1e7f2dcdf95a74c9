"""The one place where an exception in a pass becomes a state."""

from datetime import datetime, timedelta

from pydantic import ValidationError

from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Status
from wheel_operator.controllers.context import CredentialsMissing
from wheel_operator.controllers.state import BRIEFLY, PATIENTLY, Outlook, State, bounded, working
from wheel_operator.index.errors import ConditionalWritesIgnored, SourceChanged, StoreError, StoreRefused
from wheel_operator.jobs.task import InvalidTask
from wheel_operator.runtime.kube import ApiRefused

_AT_ONCE = timedelta(0)

# The first match counts.
_KNOWN: tuple[tuple[type[Exception], Reason, timedelta], ...] = (
    (ConditionalWritesIgnored, Reason.CONDITIONAL_WRITES_IGNORED, _AT_ONCE),
    (SourceChanged, Reason.ARTIFACT_CHANGED, _AT_ONCE),
    (StoreRefused, Reason.BUCKET_REFUSED, BRIEFLY),
    (StoreError, Reason.BUCKET_UNAVAILABLE, PATIENTLY),
    (CredentialsMissing, Reason.CREDENTIALS_MISSING, BRIEFLY),
    (ApiRefused, Reason.REQUEST_REFUSED, BRIEFLY),
    (InvalidTask, Reason.INVALID_SPEC, _AT_ONCE),
)


def is_expected(error: Exception) -> bool:
    return any(isinstance(error, kind) for kind, _, _ in _KNOWN)


def state_after(error: Exception, before: Status, now: datetime) -> State:
    """Each of these is tried again with backoff, also once it shows as stalled."""
    for kind, reason, patience in _KNOWN:
        if isinstance(error, kind):
            # The index's errors bring their own remedy.
            message = str(error) if isinstance(error, StoreError) else reason.explain(str(error))
            return bounded(State(Outlook.WORKING, reason.word, message), before, patience, now)
    # The text of an unknown error may hold anything, so it goes to the log only.
    name = error.title if isinstance(error, ValidationError) else type(error).__name__
    return bounded(working(Reason.INTERNAL_ERROR, f"The operator failed with {name}"), before, PATIENTLY, now)
