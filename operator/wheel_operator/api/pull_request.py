"""What marks a build as a pull request's."""

from typing import Annotated

from wheel_operator.api.schema import Choice, Model, between

PullRequestNumber = Annotated[int, between(1, 2**31 - 1)]


class CacheAccess(Choice):
    EMPTY = "Empty"
    READ_ONLY = "ReadOnly"


class OfPullRequest(Model):
    number: PullRequestNumber
    """The pull request's number. Scripts get it as PULL_REQUEST."""
    fork: bool = False
    """Its commit comes from a fork, so the build and its tests get no Secret."""
    caches: CacheAccess = CacheAccess.EMPTY
    """What scripts find at a cache's mountPath: Empty is a folder of the pod's own, ReadOnly the shared volume."""
