"""The errors of the index. Their messages go into status, so they are stable and hold no secret."""

from wheel_operator.clients.s3.errors import StoreError, StoreRefused
from wheel_operator.core.reasons import Reason


class UnreadableRecord(StoreRefused):
    """A record is damaged, or was written by a newer release."""


class DamagedRecord(UnreadableRecord):
    """A record is not valid in any format."""


class NotReleased(StoreRefused):
    """A set was to be verified before its release had finished."""


class LayoutMismatch(StoreError):
    """Another publisher's page links to files that are not where the index keeps them, so it is left as it is."""

    reason = Reason.LAYOUT_MISMATCH


class Conflict(StoreError):
    """A released file name was offered with other bytes.

    `released_sha256` is None for another publisher's file whose digest is not known.
    """

    reason = Reason.CONFLICT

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
    """A set cannot be released, because retention has expired every wheel that met one of its requirements."""

    reason = Reason.NOT_INSTALLABLE

    def __init__(self, filename: str, requirement: str, expired: str) -> None:
        super().__init__(
            f"{filename} requires {requirement}, and retention has expired {expired}. "
            "Release a wheel that meets the requirement, or build against a version that the index still has."
        )
