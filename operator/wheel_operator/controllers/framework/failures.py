"""Turn an exception in a pass into an outcome."""

import logging
from collections.abc import Awaitable
from datetime import datetime
from typing import TypeVar

from wheel_operator.api.status import Resource, Status
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.controllers.framework.conditions import with_deadline, with_outcome
from wheel_operator.core.outcome import Failure, Outcome, TryAgain
from wheel_operator.core.reasons import Reason

log = logging.getLogger(__name__)

T = TypeVar("T")


def describe(error: Exception) -> Outcome:
    """Return the outcome that an exception stands for."""
    if isinstance(error, Failure):
        return error.outcome
    if isinstance(error, StoreError):
        return Outcome(error.reason, str(error), has_remedy=True)
    # The text of an unknown error may hold anything, so it goes to the log only.
    log.error("%s", error, exc_info=error)
    return Outcome(Reason.INTERNAL_ERROR, f"The operator failed with {type(error).__name__}")


async def caught(work: Awaitable[T]) -> T | Outcome:
    """Await work whose failure must not end the pass. A busy API server still does, and leaves status alone."""
    try:
        return await work
    except TryAgain:
        raise
    except Exception as error:
        return describe(error)


def interrupted(resource: Resource, status: Status, error: Exception, now: datetime) -> Status:
    """Return the status to write after a pass has failed. The pass is tried again, also once it shows as stalled."""
    outcome = with_deadline(describe(error), status, now)
    status = status.interrupted(is_stalled=outcome.is_stalled, is_outdated=not resource.is_observed)
    return with_outcome(status, outcome, resource.metadata.generation, now)
