"""The one type for "what happened, and why", and the exceptions that end a piece of work."""

from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.core.reasons import BY_WORD, Reason, Wait


@dataclass(frozen=True)
class Outcome:
    """A reason with its cause. It is a success, a wait or a stall, as the reasons table says."""

    reason: Reason
    cause: str
    deadline: datetime | None = None
    """When the wait runs out. Any reason waits while it has a deadline, as an error does before its retry."""
    at_deadline: "Outcome | None" = None
    """What the wait turns into when it runs out. Default: itself, made final."""
    is_final: bool = False
    """Set when nothing is left to wait for, whatever the table says."""
    has_remedy: bool = False
    """Set when the cause already says what to do, so that the table's remedy is not added."""

    @classmethod
    def recorded(cls, word: str, message: str, deadline: datetime | None = None, *, is_final: bool) -> "Outcome":
        """Read an outcome back from a status. A later release may have written a reason that this one lacks."""
        return cls(BY_WORD.get(word, Reason.INTERNAL_ERROR), message, deadline, is_final=is_final, has_remedy=True)

    @property
    def message(self) -> str:
        # guard: failure-has-remedy
        return self.cause if self.has_remedy else self.reason.explain(self.cause)

    @property
    def is_success(self) -> bool:
        return self.reason.wait is Wait.SUCCESS

    @property
    def is_waiting(self) -> bool:
        return not (self.is_success or self.is_final) and (
            self.deadline is not None or self.reason.wait is not Wait.NONE
        )

    @property
    def is_stalled(self) -> bool:
        return not (self.is_success or self.is_waiting)

    def at(self, now: datetime) -> "Outcome":
        """Return how it stands at a given time: unchanged before its deadline, and final from then on."""
        if self.deadline is None or now < self.deadline:
            return self
        return replace(self.at_deadline or self, is_final=True)


class Failure(Exception):
    """Work cannot go on, for a reason in the table."""

    def __init__(self, reason: Reason, cause: str) -> None:
        super().__init__(cause)
        self.reason = reason

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.reason, str(self))


class InvalidSpec(Failure):
    """The spec passed the API server's validation, and still cannot be run."""

    def __init__(self, cause: str) -> None:
        super().__init__(Reason.INVALID_SPEC, cause)


class RequestRefused(Failure):
    """The API server says no, and somebody has to change something."""

    def __init__(self, cause: str) -> None:
        super().__init__(Reason.REQUEST_REFUSED, cause)


class TryAgain(Exception):
    """The API server did not answer, or the object changed. The pass is repeated, and status is left alone."""
