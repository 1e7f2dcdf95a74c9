"""Retry work with a server through an outage, or a change of the bucket's credentials."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from time import monotonic, sleep
from typing import TypeVar

from wheel_operator.clients.s3.errors import SourceChanged, StoreError, StoreRefused
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Fault, Reason

log = logging.getLogger(__name__)

T = TypeVar("T")

BRIEF_PAUSES = (1, 3)
_FIRST_PAUSES = (1, 2, 4, 8)
_LATER_PAUSE = 15
# Three minutes. With its defaults, the kubelet takes up to one and a half to refresh a mounted Secret.
ROTATION_PAUSES = (*_FIRST_PAUSES, *[_LATER_PAUSE] * 11)
# Ten minutes, for the bucket to come back.
LONG_PAUSES = (*_FIRST_PAUSES, *[_LATER_PAUSE] * 39)


class PausesWithin:
    """Pauses that last until some seconds from now. Every action that is retried with them has that one deadline."""

    def __init__(self, seconds: float) -> None:
        self._deadline = monotonic() + seconds

    def __iter__(self) -> Iterator[float]:
        pauses = chain(_FIRST_PAUSES, repeat(_LATER_PAUSE))
        while (left := self._deadline - monotonic()) > 0:
            yield min(next(pauses), left)


def retry(action: Callable[[], T], pauses: Iterable[float]) -> T:
    """Run an action, and repeat it after each pause while the infrastructure fails. Errors become Failures.

    A refusal by the bucket is repeated too: keys get rotated, and a new key or policy takes a while to apply.
    """
    for pause in pauses:
        try:
            return _raising_failures(action)
        except Failure as failure:
            if failure.reason.fault is not Fault.INFRASTRUCTURE and failure.reason is not Reason.BUCKET_REFUSED:
                raise
            log.warning("%s Trying again in %.0f s.", failure, pause)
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
