"""WheelTest: one script, run against one set of wheels."""

from enum import StrEnum
from typing import Annotated, Self

from wheel_operator.api.control import Control
from wheel_operator.api.fields import GpuTarget, HttpUrl, Line, Message, ObjectName, Requirement, Word
from wheel_operator.api.history import Comparison, History
from wheel_operator.api.meta import WHEEL_TEST
from wheel_operator.api.schema import Choice, Model, between, digest, items, rule
from wheel_operator.api.source import Sources
from wheel_operator.api.status import (
    MAX_SHARDS,
    Attempt,
    CaseResults,
    Column,
    Hardware,
    JobHistory,
    Pinned,
    PodResult,
    Resource,
    Result,
    StepStatus,
)
from wheel_operator.api.step import GpuCount, Image, Step

MAX_REQUIREMENTS = 64
MAX_WAIVER_WARNINGS = 5
MAX_SHELL_HOURS = 8


class ShardBy(Choice):
    SCRIPT = "Script"
    DURATION = "Duration"


class TestStep(Step):
    gpus: GpuCount = 1
    """How many GPUs the pod gets. They are checked before the script starts."""
    gpu_target: GpuTarget | None = None
    """The gfx target to run on. Default: any target of the build."""
    requirements: Annotated[tuple[Requirement, ...], items(MAX_REQUIREMENTS)] = ()
    """More to install. None of it can replace a wheel under test."""
    extra_index_urls: Annotated[tuple[HttpUrl, ...], items(8)] = ()
    """Indexes to search for requirements and dependencies, beside the one that pip uses in the image."""
    sources: Sources = ()
    """What to fetch for the script. Default: the build's sources, at the commits that it resolved."""
    shards: Annotated[int, between(1, MAX_SHARDS)] = 1
    """How many pods run the script, each with its own SHARD_INDEX."""
    shard_by: ShardBy = ShardBy.SCRIPT
    """Script: it picks its cases by SHARD_INDEX. Duration: pytest's cases are dealt by how long they took last time."""
    control: bool = False
    """After a failure, rerun the failed cases beside the baseline's wheels to find the cause. This takes GPU time."""


class Shell(Model):
    test: ObjectName
    """The WheelTest, in this namespace, whose environment the shell has."""
    shard: Annotated[int, between(0, MAX_SHARDS - 1)] = 0
    """The shard of that test."""


class WheelTestSpec(TestStep):
    rules = (
        rule("!has(self.gpuTarget) || self.gpus > 0", "gpuTarget needs a GPU: raise gpus or remove gpuTarget"),
        rule(
            "[has(self.build), has(self.promotion), has(self.shell)].filter(given, given).size() == 1",
            "give one of build, promotion and shell",
        ),
        rule(
            f"!has(self.shell) || duration(self.timeout.lowerAscii()) <= duration('{MAX_SHELL_HOURS}h')",
            f"a shell's timeout is at most {MAX_SHELL_HOURS}h",
        ),
    )

    build: ObjectName | None = None
    """The WheelBuild, in this namespace, whose wheels to test."""
    promotion: ObjectName | None = None
    """In place of build, a Promotion in this namespace whose released set to test. It counts only for moves."""
    shell: Shell | None = None
    """In place of build: run no script, and wait until the timeout for `kubectl wheel shell`, which sets this."""
    image: Image
    """Image to run the script in. It needs bash and the build's Python."""
    cancel: bool = False
    """Stop the test. Setting it back to false runs what had not finished."""

    @property
    def fingerprint(self) -> str:
        return digest(self.but(cancel=False, control=False).to_json())


class TestPhase(StrEnum):
    PENDING = "Pending"
    QUEUED = "Queued"
    RUNNING = "Running"
    PASSED = "Passed"
    FAILED = "Failed"
    ERROR = "Error"
    SKIPPED = "Skipped"
    CANCELLED = "Cancelled"


class Subject(Model):
    build_uid: Word
    """UID of the WheelBuild, or of the Promotion."""
    run: Line
    """The build's run."""
    wheels_digest: Word
    """A digest over the names and digests of the wheels."""
    spec_digest: Word
    """A digest of the test's spec."""


class ShardPlan(Model):
    file: Pinned | None = None
    """Which shard gets each known case. Without it, and for any other case, a hash of the name decides."""
    durations_from: Line | None = None
    """The run whose durations it was made from."""


class Prefetch(JobHistory):
    """The pod without GPUs that fills the first cache. However it ends, the test runs afterwards."""

    attempts: Annotated[tuple[Attempt, ...], items(1)] = ()
    """Its Job."""
    pods: Annotated[tuple[PodResult, ...], items(1)] = ()
    """How it ended."""


class WheelTestStatus(StepStatus):
    phase: TestPhase | None = None
    """Failed: it ran and did not pass, for a cause that `control` may show. Error: something else stopped it."""
    subject: Subject | None = None
    """What the outcome is about. It counts for nothing else."""
    round: int = 0
    """Goes up whenever the subject changes and the test starts afresh."""
    results: CaseResults | None = None
    """The JUnit reports of all shards, merged."""
    hardware: Hardware | None = None
    """Where the pod that decided the outcome ran."""
    shard_plan: ShardPlan | None = None
    """With `shardBy: Duration`: how the cases are dealt. Every attempt on these wheels uses it."""
    prefetch: Prefetch | None = None
    """With GPUs and a cache: the downloading that is done before the test takes any GPU."""
    comparison: Comparison | None = None
    """How the outcome differs from that of the baseline."""
    history: History | None = None
    """Where the runs of its series are kept, and how the last ones ended."""
    waiver_warnings: Annotated[tuple[Message, ...], items(MAX_WAIVER_WARNINGS)] = ()
    """While failures block: the waivers that match none of them, have expired, or are for other builds."""

    @property
    def is_flaky(self) -> bool:
        """Whether a case, or an earlier attempt on the same wheels, failed before it passed."""
        if self.results and self.results.flaky:
            return True
        return self.phase is TestPhase.PASSED and any(each.result is Result.FAILED for each in self.attempts)

    control: Control | None = None
    """Why the test failed, as its control run finds."""

    def interrupted(self, *, is_stalled: bool, is_outdated: bool) -> Self:
        return self.but(phase=TestPhase.ERROR if is_stalled else TestPhase.PENDING)


class WheelTest(Resource):
    """Runs a script against the wheels of a WheelBuild or a Promotion, installed by digest in a clean environment."""

    KIND = WHEEL_TEST
    SHORT_NAMES = ("wt",)
    COLUMNS = (
        Column("Build", ".spec.build"),
        Column("GPUs", ".spec.gpus", "integer"),
        Column("Phase", ".status.phase"),
        Column("Node", ".status.hardware.node", wide=True),
    )
    SELECTABLE = (".spec.build", ".spec.promotion", ".status.phase")

    spec: WheelTestSpec
    """The test to run."""
    status: WheelTestStatus = WheelTestStatus()
    """Its progress and outcome."""
