"""What starts a pipeline's runs besides its schedule, and what status says of it."""

from datetime import timedelta
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator

from wheel_operator.api.fields import Duration, ObjectName, ShortName, Time, Word
from wheel_operator.api.pull_request import CacheAccess, PullRequestNumber
from wheel_operator.api.schema import UNIQUE, Choice, Model, between, items, length
from wheel_operator.api.source import GitRef
from wheel_operator.api.status import AgentJob
from wheel_operator.api.wheelbuild import Publish
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clip, one_line
from wheel_operator.core.versions import MAX_VERSION_LENGTH

MAX_BRANCHES = 16
MAX_WAITING_REQUESTS = 10
MAX_WAITING_PULL_REQUESTS = 50
MAX_ROCM_REMEMBERED = 10
MAX_URL = 255
ROCM_POLLED = "RocmPolled"

# Shorter than a ref, so that it still is one after refs/heads/.
Branch = Annotated[GitRef, AfterValidator(lambda name: name.removeprefix("refs/heads/")), length(240)]
Title = Annotated[str, AfterValidator(lambda text: clip(one_line(text), 100)), length(100)]
User = Annotated[str, AfterValidator(lambda text: clip(one_line(text), 128)), length(128)]
Versions = Annotated[str, AfterValidator(lambda text: clip(text, 100)), length(100)]


class PushTrigger(Model):
    branches: Annotated[tuple[Branch, ...], items(MAX_BRANCHES, 1), UNIQUE]
    """The branches to follow, by their exact names."""


class Forks(Choice):
    NEVER = "Never"
    APPROVED = "Approved"


class PullRequestTrigger(Model):
    branches: Annotated[tuple[Branch, ...], items(MAX_BRANCHES), UNIQUE] = ()
    """Check the pull requests into these branches. Default: into any."""
    forks: Forks = Forks.NEVER
    """Never ignores pull requests from forks. Approved runs a fork's commit once a releaser has approved it."""
    max_runs: Annotated[int, between(1, 10)] = 2
    """How many pull requests are checked at once."""
    max_parallel: Annotated[int, between(1, 100)] = 4
    """How many of their builds may be building or testing at once. They do not count for spec.maxParallel."""
    history_limit: Annotated[int, between(1, 20)] = 10
    """How many of their finished runs to keep. They do not count for spec.historyLimit."""
    caches: CacheAccess = CacheAccess.EMPTY
    """What scripts find at a cache's mountPath: Empty is a folder of the pod's own, ReadOnly the shared volume."""
    priority_class_name: ObjectName | None = None
    """The PriorityClass of their builds and tests, in place of the templates'."""
    queue_name: ShortName | None = None
    """The Kueue LocalQueue of their builds and tests, in place of the templates'."""


class Triggers(Model):
    interval: Duration = timedelta(minutes=1)
    """How often to ask the forge. ROCm's index is asked a tenth as often, since that takes a Job."""
    push: PushTrigger | None = None
    """Start a run when a branch moves."""
    pull_requests: PullRequestTrigger | None = None
    """Check each open pull request's newest commit. Nothing of such a run is published."""
    new_rocm: bool = False
    """Start a run when the ROCm version `latest` stands for a new one."""

    @property
    def causes(self) -> list[str]:
        """What is switched on, for a person to read."""
        named = {"pushes": self.push, "pull requests": self.pull_requests, "a new ROCm": self.new_rocm}
        return [name for name, is_on in named.items() if is_on]

    @property
    def branches(self) -> tuple[str, ...]:
        """The branches that the triggers name. A source without a ref counts as being on the first."""
        return tuple(name for each in (self.push, self.pull_requests) if each for name in each.branches)


class TriggerType(StrEnum):
    SCHEDULE = "Schedule"
    REQUEST = "Request"
    PUSH = "Push"
    PULL_REQUEST = "PullRequest"
    NEW_ROCM = "NewRocm"


class RunInputs(Model):
    ref: Annotated[str, length(255)] | None = None
    """The Git ref, in place of the pipeline's."""
    family: Annotated[tuple[Annotated[str, length(32)], ...], items(32)] = ()
    """The GPU families, in place of the pipeline's."""
    python: Annotated[tuple[Annotated[str, length(16)], ...], items(12)] = ()
    """The Pythons, in place of the pipeline's."""
    rocm: Annotated[str, length(MAX_VERSION_LENGTH)] | None = None
    """The ROCm version, in place of the pipeline's."""
    publish: Publish | None = None
    """How far the wheels go."""
    force: bool = False
    """It runs in spite of skipIfUnchanged."""


class Trigger(Model):
    type: TriggerType
    """What started it."""
    request: Word | None = None
    """A digest of the value of the annotation wheel-operator.dev/run that asked for it."""
    requested_by: User | None = None
    """The Kubernetes user who asked for it, if the request named one. An admission policy checks the name."""
    inputs: RunInputs | None = None
    """What the request set."""
    branch: Annotated[str, length(255)] | None = None
    """The branch that was pushed to, or that the pull request is to be merged into."""
    commit: Word | None = None
    """The commit that was pushed, or the pull request's."""
    pull_request: PullRequestNumber | None = None
    """The pull request's number."""
    title: Title | None = None
    """Its title, shortened."""
    author: User | None = None
    """Its author, as the forge names them."""
    url: Annotated[str, length(MAX_URL)] | None = None
    """Its page on the forge."""
    fork: bool = False
    """It comes from a fork."""
    approved_by: User | None = None
    """The releaser who approved the fork's commit, if the approval named one."""
    rocm: Versions | None = None
    """The new ROCm versions."""


class Waiting(Trigger):
    reason: Word
    """WaitingForTurn, or ForkNotApproved."""

    @classmethod
    def of(cls, trigger: Trigger, reason: Reason) -> Self:
        return cls.model_validate({**dict(trigger), "reason": reason.word})

    @property
    def trigger(self) -> Trigger:
        return Trigger.model_validate(self.model_dump(exclude={"reason"}))


class RocmCheck(Model):
    agent_job: AgentJob | None = None
    """The Job that is looking `latest` up."""
    checked_at: Time | None = None
    """When the last such Job ended."""
    versions: Versions | None = None
    """What `latest` stands for. Indexes and families may differ."""
    digest: Word | None = None
    """A digest of which index and family has which of those."""
    started: Annotated[tuple[Word, ...], items(MAX_ROCM_REMEMBERED)] = ()
    """The last such digests that have had a run."""
