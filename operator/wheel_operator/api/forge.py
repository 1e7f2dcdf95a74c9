"""A pipeline's repository on a forge, and the statuses that it puts on commits there."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator

from wheel_operator.api.fields import LocalReference, ShortName, Time, Word
from wheel_operator.api.meta import GROUP
from wheel_operator.api.schema import Model, items, length, matching

FORGE_LABEL = f"{GROUP}/forge"
POLL_ANNOTATION = f"{GROUP}/poll"
POLLED, REPORTED = "Polled", "Reported"

MAX_DESCRIPTION = 140
MAX_COMMIT_STATUSES = 300

_PART = r"[-\w.]*[-\w][-\w.]*"


class Forge(Model):
    name: ShortName
    """A key of the chart's `forges`, which holds its address."""
    repository: Annotated[
        str,
        AfterValidator(lambda name: name.strip("/").removesuffix(".git")),
        length(200),
        matching(rf"^/?{_PART}/{_PART}/?$", "must be owner/name, such as ROCm/jax, without the forge's address"),
    ]
    """The repository, as owner/name."""
    secret_ref: LocalReference
    """A Secret with `token`, or `appId` and `privateKey`. Its label wheel-operator.dev/forge must name the forge."""


class CommitState(StrEnum):
    PENDING = "pending"
    SUCCESS = "success"
    FAILURE = "failure"
    ERROR = "error"


class Delivery(StrEnum):
    COMPARING = "Comparing"
    DUE = "Due"
    WRITTEN = "Written"
    REFUSED = "Refused"


class CommitStatus(Model):
    commit: Word
    """The commit."""
    state: CommitState
    """failure: a build or a test failed. error: the run was cancelled, or could not tell."""
    description: Annotated[str, length(MAX_DESCRIPTION)]
    """The line that the forge shows."""
    run: Word | None = None
    """The run that it speaks of and links to. Unset while the commit waits for one."""
    run_finished_at: Time | None = None
    """When that run ended."""
    compared: Annotated[str, length(16)] | None = None
    """For a pull request's failures: a digest of the results that were compared with its base branch."""
    delivery: Delivery = Delivery.DUE
    """Comparing with the base branch, Due, Written, or Refused for good, as for a commit that is gone."""


class Writer(Model):
    operator: Word
    """Identifies an operator's process."""
    until: Time
    """When another may take over."""


class ForgeStatus(Model):
    statuses: Annotated[tuple[CommitStatus, ...], items(MAX_COMMIT_STATUSES)] = ()
    """The status of each commit, newest first. One that is Due stays after its run has left the history."""
    writer: Writer | None = None
    """Who is writing those that are Due. Only one operator does at a time, so that none is written twice."""
