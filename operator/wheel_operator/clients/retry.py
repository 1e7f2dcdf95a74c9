"""Retry work with a server through an outage."""

import logging
from collections.abc import Callable, Sequence
from time import sleep
from typing import TypeVar

from wheel_operator.clients.s3.errors import SourceChanged, StoreError, StoreRefused
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Fault, Reason

log = logging.getLogger(__name__)

T = TypeVar("T")

BRIEF_PAUSES = (1, 3)
# Hours of building are at stake, so an upload waits about ten minutes for the bucket to come back.
LONG_PAUSES = (1, 2, 4, 8, 15, *[30] * 19)


def retry(action: Callable[[], T], pauses: Sequence[float]) -> T:
    """Run an action, and repeat it after each pause while the infrastructure fails. Errors become Failures."""
    for pause in pauses:
        try:
            return _raising_failures(action)
        except Failure as failure:
            if failure.reason.fault is not Fault.INFRASTRUCTURE:
                raise
            log.warning("%s Trying again in %s s.", failure, pause)
            sleep(pause)
    return _raising_failures(action)


def _raising_failures(action: Callable[[], T]) -> T:
    try:
        return action()
    except SourceChanged as error:
        raise Failure(Reason.ARTIFACT_CHANGED, f"{error.key} is gone or has other bytes") from error
    except StoreRefused as error:
        raise Failure(Reason.BUCKET_REFUSED, f"With jobCredentials: {error}") from error
    except StoreError as error:
        raise Failure(Reason.BUCKET_UNAVAILABLE, str(error)) from error
