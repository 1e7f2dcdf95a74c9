"""The status that every kind shares, and what a Job leaves in it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from wheel_operator.api.fields import Line, Link, Message, Time, Word
from wheel_operator.api.meta import RETRY_ANNOTATION, Object
from wheel_operator.api.names import shorten
from wheel_operator.api.schema import Model, items, keyed_by, length

MAX_ATTEMPTS_KEPT = 10
MAX_FAILURES_KEPT = 10
MAX_REFS = 6
MAX_REF_LENGTH = 255
MAX_SHARDS = 32
MAX_SOURCES = 8
MAX_WHEELS = 256
LOG_TAIL_LIMIT = 1500


class Condition(Model):
    type: Word
    """Ready, Reconciling, Stalled, Finished, or one that the kind adds."""
    status: Literal["True", "False", "Unknown"]
    """Whether the condition holds."""
    reason: Word
    """A stable CamelCase word. The manual lists each with its remedy."""
    message: Message
    """The cause and, for a failure, what to do."""
    last_transition_time: Time
    """When `status` last changed."""
    observed_generation: int
    """The generation that this condition describes."""


class Status(Model):
    FINISHES: ClassVar[bool] = True

    observed_generation: int = -1
    """The generation that this status describes; -1 until the operator has seen the resource."""
    conditions: Annotated[tuple[Condition, ...], items(16), keyed_by("type")] = ()
    """Ready, Reconciling and Stalled as kstatus reads them. Finished is True on any outcome."""
    deadline: Time | None = None
    """When the present wait runs out."""

    def condition(self, name: str) -> Condition | None:
        return next((each for each in self.conditions if each.type == name), None)

    def holds(self, name: str) -> bool:
        condition = self.condition(name)
        return condition is not None and condition.status == "True"

    @property
    def reason(self) -> str:
        ready = self.condition("Ready")
        return ready.reason if ready else ""

    @property
    def message(self) -> str:
        ready = self.condition("Ready")
        return ready.message if ready else ""

    def interrupted(self, *, is_stalled: bool, is_outdated: bool) -> Self:
        """Return what to show while a failing API server or bucket keeps a pass from its end.

        `is_outdated` says that this status describes an earlier generation.
        """
        return self


class Column(NamedTuple):
    name: str
    path: str
    type: str = "string"
    wide: bool = False


class Resource(Object):
    SHORT_NAMES: ClassVar[tuple[str, ...]]
    COLUMNS: ClassVar[tuple[Column, ...]]
    SELECTABLE: ClassVar[tuple[str, ...]] = ()

    status: Status

    @property
    def retry(self) -> str:
        """The retry annotation, as `status.observedRetry` echoes it."""
        return shorten(self.metadata.annotations.get(RETRY_ANNOTATION, ""), 1024)

    @property
    def awaits_retry(self) -> bool:
        """Whether the annotation has a value that is yet to be acted on. Some kinds take no retry."""
        return self.retry not in ("", getattr(self.status, "observed_retry", self.retry))

    @property
    def is_observed(self) -> bool:
        return self.status.observed_generation == self.metadata.generation


class Result(StrEnum):
    PASSED = "Passed"
    FAILED = "Failed"
    ERROR = "Error"
    CANCELLED = "Cancelled"


class Pinned(Model):
    key: Line
    """Key of the object in the bucket."""
    sha256: Word
    """Its digest. An object with other bytes is refused."""


class SetRef(NamedTuple):
    """Names a set of wheels in the bucket. This is all that staging, testing or releasing it needs to know."""

    run: str
    created: datetime
    manifest: Pinned


Refs = Annotated[tuple[Annotated[str, length(MAX_REF_LENGTH)], ...], items(MAX_REFS)]


class ResolvedSource(Model):
    path: Line
    """Folder below SOURCE_DIR."""
    commit: Word | None = None
    """The commit that a Git ref resolved to."""
    sha256: Word | None = None
    """The digest of an archive."""
    refs: Refs = ()
    """For a build: some of the repository's refs from which the commit was reachable."""


class ResolvedRocm(Model):
    version: Line
    """The version, with `latest` resolved."""
    url: Link
    """The address of the tarball, or of the pip index."""
    sha256: Word
    """The digest of the tarball, or of the list of pip packages."""
    manifest: Pinned | None = None
    """That list, in the bucket."""


class Caveat(StrEnum):
    """What sets a success apart from a plain pass."""

    WAIVED = "Waived"
    UNTESTED = "Untested"
    FLAKY = "Flaky"
    YANKED = "Yanked"
    """Of a build or a pipeline's run. A Promotion has a phase for it."""


Caveats = Annotated[tuple[Caveat, ...], items(len(Caveat))]


class CaseResults(Model):
    passed: int
    """Cases that passed at the first try."""
    failed: int
    """Cases that failed or raised an error."""
    skipped: int
    """Cases that did not run."""
    flaky: int = 0
    """Cases that failed, then passed when the runner tried them again. They are in no other count."""
    failures: Annotated[tuple[Line, ...], items(MAX_FAILURES_KEPT)] = ()
    """The first few failing cases, as `class::name`. In a test's own results, those that block come first."""
    waived: int = 0
    """How many of the failed cases the WheelIndex waives. Only a test's own results have it, not a pod's."""

    @property
    def blocking(self) -> int:
        return self.failed - self.waived

    @property
    def blocking_failures(self) -> tuple[str, ...]:
        return self.failures[: self.blocking]

    @property
    def is_waived(self) -> bool:
        """Whether cases failed, and all of them are waived."""
        return 0 < self.failed == self.waived

    @property
    def succeeded(self) -> int:
        """The cases that passed in the end."""
        return self.passed + self.flaky


class Hardware(Model):
    node: Line
    """The node that the pod ran on."""
    gpu_target: Line | None = None
    """The gfx target that the GPU check saw."""
    gpus: int = 0
    """How many GPUs the GPU check opened."""


class Dealt(Model):
    """What a shard found and took under `shardBy: Duration`. A checksum is the sum of the names' digests."""

    found: int
    """How many cases its runner found in the whole suite."""
    found_checksum: Annotated[str, length(16)]
    """Their checksum."""
    taken: int
    """How many of them were this shard's."""
    taken_checksum: Annotated[str, length(16)]
    """Their checksum."""
    unreported: int = 0
    """How many of those its reports lack."""


class GpuTime(Model):
    held: int = 0
    """Seconds from when its pods had a node until they ended, times their GPUs."""
    in_script: int = 0
    """The part of that in which the script ran."""

    def __add__(self, other: "GpuTime") -> "GpuTime":
        return GpuTime(held=self.held + other.held, in_script=self.in_script + other.in_script)


class PodResult(Model):
    shard: int
    """Which shard the pod ran; 0 when there is only one."""
    attempt: int
    """The attempt that it belonged to."""
    result: Result
    """Failed: the script ran, and it or its output was not good. Error: something else stopped it."""
    reason: Word
    """A stable CamelCase word. The manual lists each with its remedy."""
    message: Message
    """The cause and, for a failure, what to do."""
    pod: Line | None = None
    """Name of the pod."""
    scheduled_at: Time | None = None
    """When it got a node."""
    finished_at: Time | None = None
    """When it ended."""
    image: Line | None = None
    """The script's image, by digest."""
    exit_code: int | None = None
    """The script's exit status."""
    hardware: Hardware | None = None
    """Where it ran."""
    results: CaseResults | None = None
    """What its JUnit reports hold."""
    dealt: Dealt | None = None
    """Its share of the suite, with `shardBy: Duration`."""
    sources: Annotated[tuple[ResolvedSource, ...], items(MAX_SOURCES)] = ()
    """What it fetched."""
    rocm: ResolvedRocm | None = None
    """The ROCm that it fetched."""
    imported: Pinned | None = None
    """The list of the wheels that it imported."""
    relabelled: Pinned | None = None
    """The list of the files that it relabelled, with the members that differ."""
    manifest: Pinned | None = None
    """The list of all that it left in the bucket."""
    log_url: Link | None = None
    """Its full log."""
    reports_url: Link | None = None
    """The folder that holds the files of REPORT_DIR."""
    log_tail: Annotated[str, length(LOG_TAIL_LIMIT)] | None = None
    """The last lines of the log, after a failure."""


class Attempt(Model):
    number: int
    """Counts from 1."""
    job: Word
    """Name of the Job."""
    shards: Annotated[tuple[int, ...], items(MAX_SHARDS)]
    """The shards that the Job runs."""
    started_at: Time
    """When the Job was created."""
    retries_used: int = 0
    """How many of `retries` have been spent, this attempt included."""
    suspect_nodes: Annotated[tuple[Line, ...], items(64)] = ()
    """Nodes on which earlier attempts met an error. They are avoided when another node fits."""
    admissions: int = 0
    """How often the Job has been started after a suspension, as by Kueue."""
    admitted_at: Time | None = None
    """When that last happened."""
    finished_at: Time | None = None
    """When the outcome was recorded."""
    unfinished: Annotated[tuple[int, ...], items(MAX_SHARDS)] = ()
    """Shards that this Job could not finish. The next attempt runs them, and spends no retry on that."""
    result: Result | None = None
    """The worst result among its pods."""
    reason: Word | None = None
    """The reason for that result."""
    message: Message | None = None
    """The cause and, for a failure, what to do."""
    log_url: Link | None = None
    """The log of the pod that gave the result."""
    gpu_time: GpuTime | None = None
    """How long its pods held GPUs. It is counted as each pod ends."""


class AgentJob(Model):
    job: Word
    """Name of the Job."""
    started_at: Time
    """When it was asked for."""


class JobHistory(Model):
    """The attempts at one task, each of them a Job. A resource has one of these for each task that it runs."""

    attempts: Annotated[tuple[Attempt, ...], items(MAX_ATTEMPTS_KEPT)] = ()
    """The last attempts, oldest first. The latest counts."""
    pods: Annotated[tuple[PodResult, ...], items(MAX_SHARDS)] = ()
    """The latest result of each shard."""
    log_url: Link | None = None
    """The full log of the pod that decided the outcome."""
    log_tail: Annotated[str, length(LOG_TAIL_LIMIT)] | None = None
    """The last lines of that log, after a failure."""

    @property
    def open_attempt(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts and not self.attempts[-1].finished_at else None

    @property
    def next_attempt(self) -> int:
        return self.attempts[-1].number + 1 if self.attempts else 1


class StepStatus(JobHistory, Status):
    """The status of a kind that runs a script."""

    observed_retry: Line = ""
    """The last value of the annotation wheel-operator.dev/retry that was acted on."""
