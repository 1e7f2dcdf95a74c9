"""What the API server can say that decisions have to know about."""


class RequestRefused(Exception):
    """It says no, and somebody has to change something."""
