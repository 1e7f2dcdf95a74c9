"""What can go wrong with the bucket. Messages go into status, so they are stable and hold no secret."""


class StoreError(Exception):
    """The base of every error of the index."""


class StoreUnavailable(StoreError):
    """An outage, throttling or contention. Try again later."""


class StoreRefused(StoreError):
    """Trying again will not help until an administrator acts."""


class ConditionalWritesIgnored(StoreRefused):
    """The store overwrites objects regardless of If-Match or If-None-Match."""


class UnreadableRecord(StoreRefused):
    """A record is damaged, or was written by a newer release."""


class NotReleased(StoreRefused):
    """A set was vouched for before its release had finished."""


class WriteRaced(StoreUnavailable):
    """Another writer got there first. Read again and decide again."""


class SourceChanged(StoreError):
    """An object that was pinned is gone or has other bytes."""

    def __init__(self, key: str) -> None:
        super().__init__(f"{key} is gone from the bucket or no longer has the recorded bytes. Build it again.")
        self.key = key


class Conflict(StoreError):
    """A released file name was offered with other bytes.

    `released_sha256` is None for another publisher's file whose digest is not known.
    """

    def __init__(self, filename: str, released_sha256: str | None, offered_sha256: str) -> None:
        released = f"sha256 {released_sha256}" if released_sha256 else "another publisher's bytes"
        super().__init__(
            f"{filename} was already released with {released}, and this build has sha256 {offered_sha256}. "
            "A released name keeps its bytes: give the build a new version."
        )
        self.filename = filename
        self.released_sha256 = released_sha256
        self.offered_sha256 = offered_sha256


class DependencyExpired(StoreError):
    """Retention has taken the only wheels in the index that met a requirement of a set that was being released."""

    def __init__(self, filename: str, requirement: str, expired: str) -> None:
        super().__init__(
            f"{filename} requires {requirement}, and retention has expired {expired}. "
            "Release a wheel that meets the requirement, or build against a version that the index still has."
        )
        self.filename = filename
        self.requirement = requirement
