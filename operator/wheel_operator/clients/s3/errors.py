"""What can go wrong with the bucket. Messages go into status, so they are stable and hold no secret."""

from wheel_operator.core.reasons import Reason


class StoreError(Exception):
    """The base of every error of the bucket and of the index in it."""

    reason = Reason.BUCKET_UNAVAILABLE


class StoreUnavailable(StoreError):
    """An outage, throttling or contention. Try again later."""


class StoreRefused(StoreError):
    """Trying again will not help until an administrator acts."""

    reason = Reason.BUCKET_REFUSED


class ConditionalWritesIgnored(StoreRefused):
    """The store overwrites objects regardless of If-Match or If-None-Match."""

    reason = Reason.CONDITIONAL_WRITES_IGNORED


class WriteRaced(StoreUnavailable):
    """Another writer got there first. Read again and decide again."""


class SourceChanged(StoreError):
    """An object that was pinned is gone or has other bytes."""

    reason = Reason.ARTIFACT_CHANGED

    def __init__(self, key: str) -> None:
        super().__init__(f"{key} is gone from the bucket or no longer has the recorded bytes. Build it again.")
        self.key = key
