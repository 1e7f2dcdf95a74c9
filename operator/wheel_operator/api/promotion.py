"""Promotion: the release of one set of wheels."""

from enum import StrEnum
from typing import Annotated, Self

from wheel_operator.api.fields import (
    FamilyName,
    Line,
    Link,
    Message,
    ObjectName,
    PythonVersion,
    Sha256,
    ShortName,
    Time,
    Word,
)
from wheel_operator.api.history import CaseLimit
from wheel_operator.api.inputs import Rocm
from wheel_operator.api.meta import PROMOTION
from wheel_operator.api.schema import Model, Schema, items, keyed_by, length, rule
from wheel_operator.api.source import SeenSources, Sources
from wheel_operator.api.status import MAX_WHEELS, Caveats, Column, Pinned, Resource, Status
from wheel_operator.api.wheelbuild import (
    ONE_WAY_TO_NAME_GPUS,
    Checks,
    GpuTargets,
    Origin,
    PinnedRocm,
    ReleaseType,
    Targets,
)
from wheel_operator.api.wheelindex import MAX_WAIVERS, Waiver


def _immutable(field: str) -> Schema:
    return rule(
        f"has(self.{field}) == has(oldSelf.{field}) && (!has(self.{field}) || self.{field} == oldSelf.{field})",
        f"{field} cannot change: a Promotion is about one set of wheels",
    )


class PromotedWheel(Model):
    filename: Annotated[str, length(255, 1)]
    """The wheel's file name."""
    sha256: Sha256
    """Its digest."""


class SetIdentity(Model):
    """Says which set a Promotion is about."""

    build: Line = ""
    """The WheelBuild that made the wheels."""
    run: Line = ""
    """Its run, which names the set in every index."""
    amdgpu_family: Word | None = None
    """The build's GPU family."""
    gpu_targets: Annotated[tuple[Word, ...], items(32)] = ()
    """The build's gfx targets, when it names no family."""
    wheels: Annotated[tuple[PromotedWheel, ...], items(MAX_WHEELS)] = ()
    """All the wheels that the set publishes."""


class PromotionSpec(Model):
    rules = (
        ONE_WAY_TO_NAME_GPUS,
        *map(_immutable, ("build", "run", "index", "amdgpuFamily", "gpuTargets", "wheels")),
    )

    build: ObjectName
    """The WheelBuild, in this namespace, that made the wheels."""
    run: ShortName
    """The build's `status.run`."""
    index: ObjectName
    """The build's WheelIndex."""
    amdgpu_family: FamilyName | None = None
    """The build's GPU family."""
    gpu_targets: GpuTargets = ()
    """The build's gfx targets, when it names no family."""
    wheels: Annotated[tuple[PromotedWheel, ...], items(MAX_WHEELS, 1), keyed_by("filename")]
    """All the wheels that the set publishes."""
    approved: bool = False
    """Lets the release go ahead when the policy requires approval. Only a releaser can set it, or the next four."""
    approved_by: Annotated[str, length(256)] = ""
    """The approver's own user name, for the provenance."""
    yanked: bool | None = None
    """true yanks the set (PEP 592). Only an explicit false restores it."""
    yank_reason: Annotated[str, length(512)] = ""
    """What installers tell users of a yanked set."""
    hold: bool | None = None
    """true keeps retention away from the set. Only an explicit false lifts the hold."""


class PromotionPhase(StrEnum):
    PENDING = "Pending"
    AWAITING_APPROVAL = "AwaitingApproval"
    PUBLISHING = "Publishing"
    PROMOTED = "Promoted"
    REJECTED = "Rejected"
    YANKED = "Yanked"


class Destination(Model):
    bucket: Line
    """Name of the bucket."""
    region: Line
    """The bucket's region."""
    endpoint: Link | None = None
    """Address of its server; omitted for AWS."""
    prefix: Line
    """Key prefix of the release index."""
    url: Link
    """The address at which users reach that prefix."""
    verified_prefix: Line | None = None
    """Key prefix of the verified index."""


class ClearedPolicy(Model):
    required_tests: Annotated[tuple[Line, ...], items(16)] = ()
    """The policy's requiredTests."""
    untested_families: Annotated[tuple[Word, ...], items(32)] = ()
    """The policy's untestedFamilies."""
    waivers: Annotated[tuple[Waiver, ...], items(MAX_WAIVERS)] = ()
    """The waivers that were in force for the build's tests."""
    max_missing_cases: CaseLimit | None = None
    """The policy's maxMissingCases."""


class OtherWheel(PromotedWheel):
    origin: Origin | None = None
    """Whether it was built, imported, or taken from a needed build."""


class BuiltWith(Model):
    started_at: Time
    """When the build's run started."""
    release_type: ReleaseType
    """The build's releaseType."""
    python_version: PythonVersion
    """The build's Python."""
    sources: Sources = ()
    """The build's sources, at their commits."""
    made_from: SeenSources = ()
    """The build's status.madeFrom."""
    rocm: Rocm | None = None
    """The ROCm that the build asked for."""
    pinned_rocm: PinnedRocm | None = None
    """The ROCm that it got."""
    other_wheels: Annotated[tuple[OtherWheel, ...], items(MAX_WHEELS)] = ()
    """The wheels that it withheld, or did not build itself."""


class Clearance(Model):
    at: Time
    """When the policy passed."""
    manifest: Pinned
    """The description of the set that passed."""
    statement: Pinned
    """Its provenance, which is copied beside it."""
    folder: Line | None = None
    """The family's folder in the index."""
    destination: Destination | None = None
    """Where the set is released. Yanks, holds and retention go there, whatever the WheelIndex says later."""
    relies_on: Annotated[tuple[Line, ...], items(200)] = ()
    """The files in the release index that met its requirements. If one expires first, the checks are made again."""
    policy: ClearedPolicy | None = None
    """The rules that test results are still judged by after the release."""
    built: BuiltWith | None = None
    """What it takes to test the set when its build is gone."""
    lock: Pinned | None = None
    """What its tests installed, from which its lock is made."""
    lock_awaits_tests: bool = False
    """The set was released before its tests ended, and its lock is replaced once they have."""


class PromotionStatus(Status):
    phase: PromotionPhase | None = None
    """Promoted and Yanked are Ready."""
    checks: Checks = ()
    """The policy's checks, as they stood when the set was cleared."""
    targets: Targets = ()
    """How the set's tests stand on each gfx target."""
    caveats: Caveats = ()
    """Waived, Untested or Flaky, if the set's required tests were no plain pass. A caveat is never taken back."""
    verified_targets: Annotated[tuple[Word, ...], items(32)] = ()
    """The targets whose verified index lists the set."""
    provenance_url: Link | None = None
    """The in-toto statement that says why the set was released."""
    lock_url: Link | None = None
    """A pylock.toml with the set and the dependencies that its tests ran with, ready for `pip install -r`."""
    lock_note: Message | None = None
    """Set if that lock lacks something, or if the tests did not all have its versions."""
    cleared: Clearance | None = None
    """Set once the policy has passed. From then on the Promotion no longer needs its build."""
    release_url: Link | None = None
    """The release index that lists the wheels, ready for `pip --index-url`."""

    def interrupted(self, *, is_stalled: bool, is_outdated: bool) -> Self:
        return self.but(phase=PromotionPhase.PUBLISHING if self.cleared else PromotionPhase.PENDING)


class Promotion(Resource):
    """Releases one set of wheels. The operator creates it when the policy passes; it outlives its build."""

    KIND = PROMOTION
    SHORT_NAMES = ("wpromo",)
    COLUMNS = (
        Column("Build", ".spec.build"),
        Column("Index", ".spec.index"),
        Column("Phase", ".status.phase"),
        Column("Caveats", ".status.caveats"),
        Column("Release", ".status.releaseUrl", wide=True),
    )
    SELECTABLE = (".spec.build", ".spec.index", ".status.phase")

    spec: PromotionSpec
    """The set to release."""
    status: PromotionStatus = PromotionStatus()
    """Whether it was released, and why."""

    @property
    def identity(self) -> SetIdentity:
        return SetIdentity.model_validate(self.spec.model_dump(include=set(SetIdentity.model_fields)))

    @property
    def run(self) -> str:
        return self.spec.run

    @property
    def yank_reason(self) -> str:
        return self.spec.yank_reason
