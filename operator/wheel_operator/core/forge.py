"""What a pipeline asks of a forge, and what it learns there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

MAX_PULL_REQUESTS = 1000


@dataclass(frozen=True)
class Watch:
    """What a pipeline polls for."""

    branches: tuple[str, ...] = ()
    pull_requests: bool = False
    interval: timedelta = timedelta(minutes=1)
    basis: str = ""
    """A digest of what status remembers of earlier polls.

    A poll counts only under the basis with which it began, so that one operator's older poll never overrules
    another's newer one.
    """


@dataclass(frozen=True)
class PullRequest:
    number: int
    title: str
    author: str
    commit: str
    branch: str
    base: str
    is_fork: bool
    """Whether someone who may not push to the repository can have written the commit."""
    is_draft: bool = False
    url: str = ""


@dataclass(frozen=True)
class Poll:
    heads: Mapping[str, str] = field(default_factory=dict)
    """The commit of each branch that was asked for and exists."""
    pull_requests: tuple[PullRequest, ...] = ()
    """The open ones, newest first."""
    is_complete: bool = True
    """False if there are more than MAX_PULL_REQUESTS, so that the oldest are left out."""

    def is_closed(self, number: int) -> bool:
        """Say whether a pull request is known to be closed. One that is older than all of a partial list is not."""
        if any(each.number == number for each in self.pull_requests):
            return False
        return self.is_complete or any(each.number < number for each in self.pull_requests)


@dataclass(frozen=True)
class Notice:
    """Why a commit has no run yet. It shows as a pending status."""

    commit: str
    description: str
