"""What the API server can say that decisions have to know about."""

from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason


class RequestRefused(Failure):
    """The API server says no, and somebody has to change something."""

    def __init__(self, cause: str) -> None:
        super().__init__(Reason.REQUEST_REFUSED, cause)


class TryAgain(Exception):
    """The API server did not answer, or the object changed. The pass is repeated, and status is left alone."""
