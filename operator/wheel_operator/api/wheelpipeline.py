"""WheelPipeline: builds for every cell of a matrix, on a schedule."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from wheel_operator.api.cron import CronLine
from wheel_operator.api.fields import FamilyName, Line, Message, PythonVersion, ShortName, Time, Word
from wheel_operator.api.forge import Forge, ForgeStatus
from wheel_operator.api.inputs import RocmVersion
from wheel_operator.api.meta import RUN_ANNOTATION, WHEEL_PIPELINE
from wheel_operator.api.names import shorten
from wheel_operator.api.schema import Choice, Model, between, digest, items, keyed_by, length, rule
from wheel_operator.api.source import GitRef
from wheel_operator.api.status import AgentJob, Caveat, Caveats, Column, Resource, Status
from wheel_operator.api.triggers import (
    MAX_BRANCHES,
    MAX_WAITING_PULL_REQUESTS,
    MAX_WAITING_REQUESTS,
    RocmCheck,
    RunInputs,
    Trigger,
    Triggers,
    Waiting,
)
from wheel_operator.api.wheelbuild import BuildTemplate, GpuTargets

MAX_BUILDS = 100
MAX_RUNS = 30
MAX_STARTED_COMMITS = 1300


class Axis(Choice):
    FAMILY = "amdgpuFamily"
    PYTHON = "pythonVersion"
    ROCM = "rocmVersion"
    REF = "ref"


class Cell(Model):
    amdgpu_family: FamilyName | None = None
    """A GPU family."""
    python_version: PythonVersion | None = None
    """A Python version."""
    rocm_version: RocmVersion | None = None
    """A ROCm version."""
    ref: GitRef | None = None
    """A Git ref."""


class Matrix(Model):
    rules = (
        rule(
            " * ".join(f"(has(self.{axis}) ? self.{axis}.size() : 1)" for axis in Axis) + f" <= {MAX_BUILDS}",
            f"the matrix has more than {MAX_BUILDS} cells: split it over several pipelines",
        ),
    )

    amdgpu_family: Annotated[tuple[FamilyName, ...], items(32, 1)] = ()
    """Sets amdgpuFamily."""
    python_version: Annotated[tuple[PythonVersion, ...], items(12, 1)] = ()
    """Sets pythonVersion."""
    rocm_version: Annotated[tuple[RocmVersion, ...], items(8, 1)] = ()
    """Sets rocm.version."""
    ref: Annotated[tuple[GitRef, ...], items(8, 1)] = ()
    """Sets the git.ref of the first source."""
    exclude: Annotated[tuple[Cell, ...], items(64)] = ()
    """Leaves out every cell that has all the values of an entry."""


class PipelineBuild(Model):
    name: ShortName
    """Part of its WheelBuilds' names, and what another entry's needs call it."""
    once_per: Annotated[tuple[Axis, ...], items(4)] | None = None
    """The axes that it is built for: amdgpuFamily, pythonVersion, rocmVersion, ref. Default: all."""
    template: BuildTemplate
    """The spec of its WheelBuilds."""


class Concurrency(Choice):
    FORBID = "Forbid"
    ALLOW = "Allow"
    REPLACE = "Replace"


class WheelPipelineSpec(Model):
    rules = (
        rule(
            "has(self.forge) || !has(self.triggers) || !(has(self.triggers.push) || has(self.triggers.pullRequests))",
            "triggers.push and triggers.pullRequests need spec.forge",
        ),
    )

    schedule: CronLine | None = None
    """When to start a run, as a cron line. Default: only on request."""
    time_zone: Annotated[str, length(64)] = "UTC"
    """The schedule's time zone, such as America/Toronto."""
    suspend: bool = False
    """Start no run on schedule or on a trigger. Requested ones still start."""
    triggers: Triggers = Triggers()
    """What else starts a run: a push, a pull request or a new ROCm."""
    forge: Forge | None = None
    """The repository whose pushes and pull requests start runs, and whose commits get their outcome."""
    matrix: Matrix = Matrix()
    """The values to build for."""
    builds: Annotated[tuple[PipelineBuild, ...], items(6, 1), keyed_by("name")]
    """What to build for each cell."""
    concurrency_policy: Concurrency = Concurrency.FORBID
    """When a run is due and another is under way: Forbid waits, Allow starts it, Replace cancels the other."""
    max_parallel: Annotated[int, between(1, MAX_BUILDS)] = 8
    """How many of the pipeline's builds may be building or testing at once."""
    skip_if_unchanged: bool = False
    """Skip a run whose commits, imports, ROCm and builds are those of a run that succeeded."""
    history_limit: Annotated[int, between(1, 20)] = 7
    """How many finished runs to keep, with their WheelBuilds. Promotions stay."""

    @property
    def fingerprint(self) -> str:
        """A digest of all that a run's plan is made from."""
        followed = [self.forge.repository, self.triggers.branches[:1]] if self.forge else []
        return digest(self.matrix.to_json(), [each.to_json() for each in self.builds], *followed)


class RunPhase(StrEnum):
    RESOLVING = "Resolving"
    RUNNING = "Running"
    SUCCEEDED = "Succeeded"
    FAILED = "Failed"
    SKIPPED = "Skipped"
    CANCELLED = "Cancelled"


class CellStatus(Model):
    build: Line
    """Name of the WheelBuild."""
    entry: Word
    """The entry of spec.builds that it comes from."""
    amdgpu_family: Word | None = None
    """Its GPU family."""
    gpu_targets: GpuTargets = ()
    """Its gfx targets, if it names no family."""
    python_version: Word | None = None
    """Its Python. Omitted if it is built once for all of the matrix's, and its template names none."""
    rocm_version: Line | None = None
    """Its ROCm version, as the matrix has it."""
    ref: Annotated[Line, AfterValidator(lambda ref: shorten(ref, 63))] | None = None
    """Its ref, as the matrix has it; shortened if it has more than 63 characters."""
    phase: Word = "Pending"
    """The build's phase, or Deleted."""
    reason: Word | None = None
    """The reason of its Ready condition."""
    caveats: Caveats = ()
    """Those of the build, once it has succeeded or is yanked."""
    version: Line | None = None
    """The version of the main project that it released."""


class CellRelease(Model):
    cell: Line
    """What the names of the cell's builds end in, after that of their run."""
    run: Word
    """The run that made it."""
    amdgpu_family: Word | None = None
    """Its GPU family."""
    gpu_targets: GpuTargets = ()
    """Its gfx targets, if it names no family."""
    python_version: Word
    """Its Python."""
    promotion: Word
    """Name of its Promotion."""
    project: Line
    """The set's main project."""
    version: Line
    """That project's version."""
    released_at: Time
    """When it was released."""
    caveats: Caveats = ()
    """Its caveats. It has Yanked only if the cell has no other release on record."""

    @property
    def is_yanked(self) -> bool:
        return Caveat.YANKED in self.caveats


class Run(Model):
    name: Word
    """The value of the label wheel-operator.dev/run on all that it creates."""
    phase: RunPhase
    """Follows its builds, also when they are retried later."""
    reason: Word
    """A stable CamelCase word. The manual lists each with its remedy."""
    message: Message
    """The cause and, for a failure, what to do."""
    caveats: Caveats = ()
    """Those of all its cells."""
    started_at: Time
    """When it started. Its scripts get this as RUN_TIMESTAMP."""
    finished_at: Time | None = None
    """When it ended."""
    trigger: Trigger | None = None
    """Who or what started it, and with what."""
    cancellation: Word | None = None
    """Why the pipeline cancelled it."""
    spec_digest: Word
    """A digest of the matrix and the builds that it was started with."""
    inputs_digest: Word | None = None
    """A digest of its builds, with refs, imports and ROCm resolved."""
    agent_job: AgentJob | None = Field(default=None, alias="chore")
    """The Job that resolves those."""
    tries: int = 0
    """How often that Job has met an error of the infrastructure."""
    cells: Annotated[tuple[CellStatus, ...], items(MAX_BUILDS)] = ()
    """Its builds, each after those that it needs."""
    omitted_cells: int = 0
    """How many builds it has, if `cells` is left out to keep a large status small. They still carry its label."""

    @property
    def is_requested(self) -> bool:
        return bool(self.trigger and self.trigger.request)

    @property
    def is_one_off(self) -> bool:
        """Whether a person asked for something other than the pipeline's own run."""
        inputs = self.trigger.inputs if self.trigger else None
        return inputs is not None and inputs != RunInputs(force=True)


class SucceededRun(Model):
    name: Word
    """The run's name."""
    inputs_digest: Word
    """Its inputsDigest."""


class WheelPipelineStatus(Status):
    FINISHES = False

    runs: Annotated[tuple[Run, ...], items(MAX_RUNS)] = ()
    """The last runs, newest first, without those of pull requests."""
    waiting: Annotated[tuple[Waiting, ...], items(MAX_WAITING_REQUESTS + MAX_BRANCHES + 1)] = ()
    """The requests, pushes and new ROCm that wait for their turn, in order."""
    pull_request_runs: Annotated[tuple[Run, ...], items(MAX_RUNS)] = ()
    """The last runs of pull requests, newest first."""
    waiting_pull_requests: Annotated[tuple[Waiting, ...], items(MAX_WAITING_PULL_REQUESTS)] = ()
    """The pull requests that wait for their turn, in order, and then those that wait for approval."""
    omitted_pull_requests: int = 0
    """How many more wait. They move up as there is room."""
    started_commits: Annotated[tuple[Annotated[str, length(20)], ...], items(MAX_STARTED_COMMITS)] = ()
    """Digests of the commits that have had a run, so that none gets a second."""
    rocm: RocmCheck | None = None
    """How the search for a new ROCm stands."""
    releases: Annotated[tuple[CellRelease, ...], items(MAX_BUILDS)] = ()
    """Each cell's newest release, newest first. It outlasts its run, for as long as its Promotion exists."""
    run_number: int = 0
    """How many runs have started."""
    observed_run: Line = ""
    """The last value of the annotation wheel-operator.dev/run that started one."""
    last_schedule_time: Time | None = None
    """When the schedule last started a run."""
    next_schedule_time: Time | None = None
    """When it next will."""
    succeeded_inputs: Annotated[tuple[Word, ...], items(MAX_RUNS)] = ()
    """The inputsDigest of the last runs that succeeded, for skipIfUnchanged."""
    succeeded_runs: Annotated[tuple[SucceededRun, ...], items(MAX_RUNS)] = ()
    """The last run that succeeded with each of those, so that a request can tell whether it was yanked."""

    @property
    def all_runs(self) -> tuple[Run, ...]:
        return (*self.runs, *self.pull_request_runs)

    forge: ForgeStatus | None = None
    """What the pipeline has to say on commits, and whether the forge has it."""


class WheelPipeline(Resource):
    """Creates WheelBuilds for every cell of a matrix, on a schedule, on a trigger or on request."""

    KIND = WHEEL_PIPELINE
    SHORT_NAMES = ("wp",)
    COLUMNS = (
        Column("Schedule", ".spec.schedule"),
        Column("Last run", ".status.runs[0].name"),
        Column("Result", ".status.runs[0].phase"),
        Column("Caveats", ".status.runs[0].caveats"),
        Column("Next", ".status.nextScheduleTime", wide=True),
    )

    spec: WheelPipelineSpec
    """What to build, and when."""
    status: WheelPipelineStatus = WheelPipelineStatus()
    """The last runs, by cell."""

    @property
    def run_request(self) -> str:
        return shorten(self.metadata.annotations.get(RUN_ANNOTATION, ""), 1024)
