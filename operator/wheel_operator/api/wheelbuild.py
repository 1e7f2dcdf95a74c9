"""WheelBuild: one set of wheels, from source to release."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator
from pydantic.json_schema import SkipJsonSchema

from wheel_operator.api.fields import (
    Duration,
    FamilyName,
    GpuTarget,
    Line,
    Link,
    Message,
    ObjectName,
    PackagePattern,
    ProjectPattern,
    PythonVersion,
    ShortName,
    Time,
    Word,
)
from wheel_operator.api.inputs import MAX_NEEDS, Imports, Needs, Rocm, RocmPackages, RocmTemplate
from wheel_operator.api.meta import WHEEL_BUILD
from wheel_operator.api.pull_request import OfPullRequest
from wheel_operator.api.relabel import Original, Relabel
from wheel_operator.api.schema import UNIQUE, Choice, Model, Schema, digest, items, keyed_by, rule
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.source import SeenSources, Source, Sources
from wheel_operator.api.status import (
    MAX_SOURCES,
    MAX_WHEELS,
    Caveats,
    Column,
    Pinned,
    ResolvedRocm,
    ResolvedSource,
    Resource,
    SetRef,
    StepStatus,
)
from wheel_operator.api.step import AGENT_USER, GpuCount, Image, Step
from wheel_operator.api.wheeltest import TestPhase, TestStep
from wheel_operator.core.families import TARGETS, Family, find_family
from wheel_operator.core.outcome import InvalidSpec

MAX_TESTS = 64
MAX_WARNINGS = 10
MAX_WAIVED_PER_NEED = 16

# The server takes gfx942 and GFX942 for two values.
_EACH_ONCE = AfterValidator(lambda targets: tuple(dict.fromkeys(targets)))
GpuTargets = Annotated[tuple[GpuTarget, ...], _EACH_ONCE, items(32)]
ONE_WAY_TO_NAME_GPUS = rule(
    "!(has(self.amdgpuFamily) && has(self.gpuTargets) && self.gpuTargets.size() > 0)",
    "give either amdgpuFamily or gpuTargets",
)
_SDISTS_NEED_A_SCRIPT = rule(
    "has(self.build) || !has(self.sdists) || self.sdists.size() == 0",
    "sdists needs build, whose script leaves them in WHEEL_DIR",
)
_CELLS = " * ".join(f"(has(t.matrix.{axis}) ? t.matrix.{axis}.size() : 1)" for axis in ("gpus", "image", "gpuTarget"))


class ReleaseType(Choice):
    DEV = "dev"
    NIGHTLY = "nightly"
    PRERELEASE = "prerelease"
    RELEASE = "release"


class Publish(Choice):
    RELEASE = "Release"
    STAGING = "Staging"
    NONE = "None"


class AuditMode(Choice):
    FAIL = "Fail"
    WARN = "Warn"


class BuildStep(Step):
    image: Image
    """Image to run the script in. It needs bash."""


class TestMatrix(Model):
    gpus: Annotated[tuple[GpuCount, ...], items(8, 1), UNIQUE] = ()
    """GPU counts."""
    image: Annotated[tuple[Image, ...], items(8, 1), UNIQUE] = ()
    """Images."""
    gpu_target: Annotated[tuple[GpuTarget, ...], _EACH_ONCE, items(len(TARGETS), 1), UNIQUE] = ()
    """gfx targets."""


class TestEntry(TestStep):
    rules = (
        rule("has(self.image) || (has(self.matrix) && has(self.matrix.image))", "give image or matrix.image"),
        rule(
            "!(has(self.gpuTarget) || (has(self.matrix) && has(self.matrix.gpuTarget)))"
            " || (has(self.matrix) && has(self.matrix.gpus) ? !(0 in self.matrix.gpus) : self.gpus > 0)",
            "gpuTarget needs a GPU: raise gpus or remove gpuTarget",
        ),
    )

    name: ShortName
    """The WheelTest is named `<build>-<name>`, with a suffix for each axis of the matrix."""
    required: bool = True
    """Whether a release needs its pass. An advisory test only reports."""
    matrix: TestMatrix | None = None
    """Runs the test once for each combination. An axis overrides the field of its name."""
    families: Annotated[tuple[FamilyName, ...], items(32)] = ()
    """Run it only when the build is for one of these families. Default: always."""


class BuildTemplate(Model):
    """A WheelBuild's spec, less what a pipeline's matrix can supply."""

    rules: ClassVar[tuple[Schema, ...]] = (
        ONE_WAY_TO_NAME_GPUS,
        rule("has(self.build) || (has(self.imports) && self.imports.size() > 0)", "give build, imports or both"),
        _SDISTS_NEED_A_SCRIPT,
    )

    release_type: ReleaseType = ReleaseType.DEV
    """dev, nightly, prerelease or release."""
    index: ObjectName | None = None
    """The WheelIndex to use. Default: the one named like releaseType."""
    amdgpu_family: FamilyName | None = None
    """The GPU family to build for, such as gfx94X-dcgpu. Omit it for wheels with no device code."""
    gpu_targets: GpuTargets = ()
    """The gfx targets to build for, in place of a family. Needs a Flat or PerProject index."""
    python_version: PythonVersion | None = None
    """The Python to build for. Default: the matrix's."""
    rocm: RocmTemplate | None = None
    """The ROCm release to build against."""
    sources: Sources = ()
    """What to fetch for the script."""
    needs: Needs = ()
    """Builds whose wheels reach this build's script in INPUT_DIR, are tested with its own, and ship with them."""
    imports: Imports = ()
    """Wheels that were built elsewhere. They reach the script in INPUT_DIR, and are tested with the set."""
    build: BuildStep | None = None
    """The script that leaves wheels in WHEEL_DIR. Without one, the set is what is imported and needed."""
    audit: AuditMode = AuditMode.FAIL
    """What wrong tags, a false manylinux claim or missing device code do to the build: Fail or Warn."""
    packages: Annotated[tuple[PackagePattern, ...], items(32)] = ()
    """Project names with wildcards and any version specifier, such as `ujson==6.1.0`. An unmet one fails the build."""
    sdists: Annotated[tuple[ProjectPattern, ...], items(32)] = ()
    """Projects whose sdist in WHEEL_DIR ships with the set, with wildcards. An unmet one fails the build."""
    tests: Annotated[
        tuple[TestEntry, ...],
        items(16),
        keyed_by("name"),
        rule(
            f"self.map(t, has(t.matrix) ? {_CELLS} : 1).sum() <= {MAX_TESTS}",
            f"the tests and their matrices come to more than {MAX_TESTS} WheelTests: drop some values",
        ),
    ] = ()
    """Each becomes a WheelTest that this build owns."""
    required_tests: Annotated[tuple[ObjectName, ...], items(16), UNIQUE] = ()
    """Names of standalone WheelTests that must pass too."""
    publish: Publish | None = None
    """How far the wheels go. Default: None for a build that another of the pipeline needs, and otherwise Release."""

    @property
    def gpu_names(self) -> str:
        """The family or the targets, for a person to read."""
        return self.amdgpu_family or ", ".join(self.gpu_targets)


class WheelBuildSpec(BuildTemplate):
    rules = (
        ONE_WAY_TO_NAME_GPUS,
        rule(
            "has(self.build) || has(self.relabel) || (has(self.imports) && self.imports.size() > 0)",
            "give build, imports or both; or relabel",
        ),
        _SDISTS_NEED_A_SCRIPT,
        rule("has(self.pythonVersion) || has(self.relabel)", 'pythonVersion is required, such as "3.12"'),
        rule(
            "!has(self.relabel) || !(has(self.build) || has(self.sources) && self.sources.size() > 0)",
            "relabel takes the place of build and sources: remove them. A test may have sources of its own",
        ),
    )

    python_version: PythonVersion = ""
    """The Python to build for. Quote it: YAML reads 3.10 as 3.1. Required, except with relabel."""
    rocm: Rocm | None = None
    """The ROCm release to build against."""
    relabel: Relabel | None = None
    """In place of build, a released set to give new versions. Python, GPUs, sources and ROCm default to that set's."""
    # The fields that `completed_by` has filled in. No resource has this.
    inherited: SkipJsonSchema[tuple[str, ...]] = ()
    publish: Publish = Publish.RELEASE
    """How far the wheels go: Release, Staging or None."""
    cancel: bool = False
    """Stop the build and its tests. Setting it back to false runs what had not finished."""
    ttl_after_finished: Duration | None = None
    """Delete the build this long after it and its tests have finished, unless it is still needed. Its release stays."""
    pull_request: OfPullRequest | None = None
    """It checks a pull request: nothing can publish its wheels, and it writes no cache and becomes no baseline."""

    @property
    def index_name(self) -> str:
        return self.index or self.release_type.value

    @property
    def step(self) -> Step:
        """The build step. A build without a script gets an empty one, since to import or relabel takes a pod too."""
        return self.build or (_RELABELLING if self.relabel else _IMPORT_ONLY)

    @property
    def as_written(self) -> Self:
        """The spec without what it inherits from the set that it relabels."""
        defaults = {name: WheelBuildSpec.model_fields[name].default for name in self.inherited}
        return self.model_copy(update={**defaults, "inherited": ()}) if defaults else self

    def completed_by(self, original: Original) -> Self:
        """Return the spec with what it leaves out taken from the set that it relabels."""
        taken = {name: getattr(original, name) for name in _INHERITED if not getattr(self, name)}
        return self.model_copy(update={**taken, "inherited": tuple(taken)})

    def family(self, gpu: GpuSettings) -> Family:
        """Return the build's family; a nameless one for a list of targets or for no device code."""
        if self.amdgpu_family is None:
            return Family("", self.gpu_targets)
        if family := find_family(self.amdgpu_family, gpu.families):
            return family
        raise InvalidSpec(f"The family {self.amdgpu_family} is not built in, and not in the chart's gpu.families")

    def inputs(self) -> dict[str, object]:
        """Return what can change the bytes of the wheels, or where they go."""
        return {
            **self.as_written.model_dump(
                mode="json",
                exclude_defaults=True,
                exclude={**dict.fromkeys(_NO_INPUTS, True), "build": _CONDITIONS_OF_A_STEP},
            ),
            "index": self.index_name,
            "amdgpuFamily": (self.as_written.amdgpu_family or "").lower(),
        }

    @property
    def fingerprint(self) -> str:
        return digest(self.inputs())


_IMPORT_ONLY = Step(script="true", run_as_user=AGENT_USER)
# The work is done before the script starts, and a set may have many gigabytes.
_RELABELLING = _IMPORT_ONLY.but(start_timeout=timedelta(hours=3))
_INHERITED = ("python_version", "amdgpu_family", "gpu_targets", "sources", "rocm")
_NO_INPUTS = ("tests", "required_tests", "audit", "publish", "cancel", "ttl_after_finished")
# Where and for how long a step runs. Editing these must not rebuild, and so conflict with, a released set.
_CONDITIONS_OF_A_STEP = set(Step.model_fields) - {"image", "script", "env", "gpus", "run_as_user"}


class BuildPhase(StrEnum):
    PENDING = "Pending"
    BUILDING = "Building"
    TESTING = "Testing"
    PROMOTING = "Promoting"
    PROMOTED = "Promoted"
    SUCCEEDED = "Succeeded"
    BLOCKED = "Blocked"
    FAILED = "Failed"
    CANCELLED = "Cancelled"


class Origin(StrEnum):
    BUILT = "Built"
    IMPORTED = "Imported"
    NEEDED = "Needed"


class Standing(StrEnum):
    PASSED = "Passed"
    PENDING = "Pending"
    FAILED = "Failed"
    UNTESTED = "Untested"


class WaivedTest(Model):
    name: Line
    """Name of the WheelTest. It is empty in an entry that stands for all that do not fit."""
    entry: Line
    """What waivers call it."""
    run: Line
    """The run that it tested."""


class PinnedNeed(Model):
    build: Line
    """Name of the WheelBuild."""
    run: Line
    """The run whose wheels were copied."""
    tests: Standing
    """How that run's own required tests stood when it was last seen."""
    waived: Annotated[tuple[WaivedTest, ...], items(MAX_WAIVED_PER_NEED)] = ()
    """The tests of that run, and of its own needs, that a waiver let through. A move needs waivers for them too."""


class TargetStanding(Model):
    target: Word
    """A gfx target of the build."""
    tests: Standing
    """How the tests stand on it."""
    caveats: Caveats = ()
    """Waived, Untested or Flaky, if they were no plain pass."""


Targets = Annotated[tuple[TargetStanding, ...], items(32)]


class BuiltWheel(Model):
    filename: Line
    """The file name of the wheel or sdist."""
    name: Line
    """Its project, normalised."""
    version: Line
    """Its version."""
    sha256: Word
    """Its digest. Tests install, and promotion publishes, these bytes."""
    size: int
    """Its size in bytes."""
    key: Line
    """Its key in the run's folder."""
    gpu_targets: Annotated[tuple[Line, ...], items(128)] = ()
    """The gfx targets that its device code is really for."""
    origin: Origin | None = None
    """Where it comes from."""
    withheld: bool = False
    """It is tested with the set and not published."""
    shared_from: Line | None = None
    """The run of another Python that built this file first. Its bytes replace this run's own."""


class TestSummary(Model):
    name: Line
    """Name of the WheelTest."""
    required: bool
    """Whether a release needs its pass."""
    phase: TestPhase
    """Its phase, for this run's wheels."""
    has_failed: bool = False
    """It failed on these wheels before, so being Skipped now does not excuse it."""
    caveats: Caveats = ()
    """Waived or Untested, if the policy lets it go without a pass; Flaky, if it passed only on a retry."""


class Check(Model):
    name: Word
    """Name of the check."""
    passed: bool
    """Whether it is met."""
    message: Message
    """What it found."""


Checks = Annotated[tuple[Check, ...], items(16)]


class PinnedRocm(ResolvedRocm):
    packages: RocmPackages = ()
    """The pip packages. Tests install these files."""


class WheelBuildStatus(StepStatus):
    phase: BuildPhase | None = None
    """Only Promoted and Succeeded are Ready. Blocked is looked at again when evidence or policy changes."""
    run: Line | None = None
    """Names the present run, its folder in the bucket and its Promotion."""
    run_number: int = 0
    """Goes up whenever an edit starts a new run."""
    inputs_digest: Word | None = None
    """A digest of the inputs that the run was started with."""
    step_digest: Word | None = None
    """A digest of the build step that the run was started with."""
    started_at: Time | None = None
    """When the run started. Scripts get it as RUN_TIMESTAMP."""
    sources: Annotated[tuple[ResolvedSource, ...], items(MAX_SOURCES)] = ()
    """What the wheels were built from."""
    made_from: SeenSources = ()
    """The sources and imports of the set and of its needs, as they were fetched. allowedSources judges these."""
    rocm: PinnedRocm | None = None
    """The ROCm that they were built with."""
    needs: Annotated[tuple[PinnedNeed, ...], items(MAX_NEEDS)] = ()
    """The runs that spec.needs was pinned to."""
    needed: Pinned | None = None
    """The list of their wheels, which were copied to this run's folder."""
    original: Original | None = None
    """The released set that spec.relabel was pinned to."""
    warnings: Annotated[tuple[Message, ...], items(MAX_WARNINGS)] = ()
    """What the audit found and did not fail the build for."""
    wheels: Annotated[tuple[BuiltWheel, ...], items(MAX_WHEELS)] = ()
    """The set of wheels."""
    manifest: Pinned | None = None
    """The set's full description in the bucket."""
    tests: Annotated[tuple[TestSummary, ...], items(MAX_TESTS + 16)] = ()
    """The tests of this run."""
    standing: Standing | None = None
    """How its required tests, and those of its needs, stand together. PublishFirst does not change this."""
    targets: Targets = ()
    """How they stand on each gfx target."""
    caveats: Caveats = ()
    """Waived, Untested or Flaky, if its required tests were no plain pass. Yanked, while its release is."""
    checks: Checks = ()
    """The checks between the wheels and their release."""
    staging_url: Link | None = None
    """The staging index that lists the wheels, ready for `pip --index-url`."""
    release_url: Link | None = None
    """The release index that lists the wheels, ready for `pip --index-url`."""
    promotion: Line | None = None
    """Name of this run's Promotion."""
    yank: Message | None = None
    """What the Promotion says of the yank, if the set is yanked. It stays when the Promotion is deleted."""

    @property
    def wheels_digest(self) -> str:
        return digest(sorted((wheel.filename, wheel.sha256) for wheel in self.wheels))

    @property
    def started_run(self) -> tuple[str, datetime]:
        """The name and the start of the present run."""
        assert self.run and self.started_at, "every pass starts a run first"  # noqa: PT018
        return self.run, self.started_at

    @property
    def wheel_set(self) -> SetRef | None:
        return SetRef(*self.started_run, self.manifest) if self.manifest else None

    @property
    def stalled_phase(self) -> BuildPhase:
        return BuildPhase.BLOCKED if self.wheels else BuildPhase.FAILED

    def interrupted(self, *, is_stalled: bool, is_outdated: bool) -> Self:
        phase = self.phase if self.phase and not self.holds("Finished") else BuildPhase.PENDING
        status = self.but(phase=self.stalled_phase if is_stalled else phase)
        if is_outdated and self.standing and not self.release_url:
            # The status is about to get the new generation, and this verdict was on the tests of an older one.
            return status.but(standing=Standing.PENDING, checks=(), targets=(), caveats=())
        return status


class WheelBuild(Resource):
    """Builds a set of wheels in a Job, stages and tests them, and releases them when the policy passes."""

    KIND = WHEEL_BUILD
    SHORT_NAMES = ("wb",)
    COLUMNS = (
        Column("Family", ".spec.amdgpuFamily"),
        Column("Python", ".spec.pythonVersion"),
        Column("Phase", ".status.phase"),
        Column("Caveats", ".status.caveats"),
        Column("Run", ".status.run", wide=True),
    )
    SELECTABLE = (".status.phase",)

    spec: WheelBuildSpec
    """What to build, test and publish."""
    status: WheelBuildStatus = WheelBuildStatus()
    """How far the present run has come."""

    def model_post_init(self, _context: object, /) -> None:
        """Complete the spec of a build that relabels, so that tests, the gate and views treat it as any other."""
        if self.spec.relabel:
            spec, original = self.spec.as_written, self.status.original
            is_current = self.status.inputs_digest == spec.fingerprint
            self.__dict__["spec"] = spec.completed_by(original) if original and is_current else spec

    @property
    def is_built(self) -> bool:
        """Whether status holds wheels, and they belong to the spec as it stands now."""
        return bool(self.status.wheels) and self.status.inputs_digest == self.spec.fingerprint

    @property
    def pinned_sources(self) -> tuple[Source, ...]:
        """The sources, at the commits that were built."""
        return tuple(
            source.but(git=source.git.pinned_to(resolved.commit)) if source.git and resolved.commit else source
            for source, resolved in zip(self.spec.sources, self.status.sources, strict=True)
        )

    @property
    def shipping(self) -> list[BuiltWheel]:
        return [wheel for wheel in self.status.wheels if not wheel.withheld]

    @property
    def publish(self) -> Publish:
        """How far the wheels go. A pull request's set, or one whose wheels are all withheld, is only tested."""
        is_only_tested = self.spec.pull_request or (self.status.wheels and not self.shipping)
        return Publish.NONE if is_only_tested else self.spec.publish
