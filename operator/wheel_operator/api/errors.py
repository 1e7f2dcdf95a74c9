"""What the API server can say that decisions have to know about."""


class RequestRefused(Exception):
    """It says no, and somebody has to change something."""


class TryAgain(Exception):
    """The API server did not answer, or the object changed. The pass is repeated, and status is left alone."""
