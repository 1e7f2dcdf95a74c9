"""The one error that the command line prints without a traceback."""


class ClusterError(Exception):
    """A failure whose message names the cause and the remedy."""
