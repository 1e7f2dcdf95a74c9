"""Promotion: the release of one set of wheels."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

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
from wheel_operator.api.schema import UNIQUE, Model, Schema, items, keyed_by, length, rule
from wheel_operator.api.source import SeenSources, Sources
from wheel_operator.api.status import MAX_WHEELS, AgentJob, Caveats, Column, Pinned, Resource, Status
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

MAX_MOVES = 8
MAX_OTHER_INDEXES = 16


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
        *map(_immutable, ("build", "run", "index", "amdgpuFamily", "gpuTargets", "wheels", "from")),
        rule(
            "has(self.from) || (has(self.build) && has(self.run) && has(self.wheels))",
            "give from to move a released set, or else build, run and wheels",
        ),
        rule(
            "!has(self.from) || !(has(self.build) || has(self.run) || has(self.wheels) || has(self.amdgpuFamily)"
            " || has(self.gpuTargets))",
            "from names the whole set: remove build, run, wheels, amdgpuFamily and gpuTargets",
        ),
        rule(
            "!has(self.yankIndexes) || self.index in self.yankIndexes",
            "yankIndexes must include this Promotion's own index: yank through a Promotion of one of those indexes",
        ),
    )

    source: ObjectName | None = Field(default=None, alias="from")
    """A Promotion in this namespace whose released set is to move to `index`."""
    build: ObjectName | None = None
    """The WheelBuild, in this namespace, that made the wheels. Required without `from`, as are run and wheels."""
    run: ShortName | None = None
    """The build's `status.run`."""
    index: ObjectName
    """The build's WheelIndex or, with `from`, the one to move to."""
    amdgpu_family: FamilyName | None = None
    """The build's GPU family."""
    gpu_targets: GpuTargets = ()
    """The build's gfx targets, when it names no family."""
    wheels: Annotated[tuple[PromotedWheel, ...], items(MAX_WHEELS, 1), keyed_by("filename")] = ()
    """All the wheels that the set publishes."""
    approved: bool = False
    """Lets the release go ahead when the policy requires approval. Only a releaser can set it, or the next five."""
    approved_by: Annotated[str, length(256)] = ""
    """The approver's own user name, for the provenance."""
    yanked: bool | None = None
    """true yanks the set (PEP 592), in every index that it has reached. Only an explicit false restores it."""
    yank_reason: Annotated[str, length(512)] = ""
    """What installers tell users of a yanked set."""
    yank_indexes: Annotated[tuple[ObjectName, ...], items(MAX_OTHER_INDEXES, 1), UNIQUE] = ()
    """Limits the yank to these WheelIndexes, of which `index` must be one. Default: all."""
    hold: bool | None = None
    """true keeps retention away from the set in this index. Only an explicit false lifts the hold."""

    def yanks_in(self, index: str) -> bool:
        return bool(self.yanked) and (not self.yank_indexes or index in self.yank_indexes)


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
    recovered: bool = False
    """The set was released by a Promotion that has been deleted, and this was read from its provenance."""
    evidence: Word | None = None
    """A digest of the test results that were last put on record in the bucket, for a move to be judged by."""
    lock: Pinned | None = None
    """What its tests installed, from which its lock is made."""
    lock_awaits_tests: bool = False
    """The set was released before its tests ended, and its lock is replaced once they have."""


class Stop(Model):
    promotion: Line
    """Name of the Promotion."""
    index: Line
    """Its WheelIndex."""


class Transfer(Model):
    agent_job: AgentJob | None = Field(default=None, alias="job")
    """The Job that copies the wheels."""
    links: Pinned | None = None
    """The signed links that it reads them from."""
    tries: int = 0
    """How many Jobs have been asked for."""
    retry_at: Time | None = None
    """When to try again, after several have failed."""
    failure: Message | None = None
    """Why the last of those failed."""


class Moved(SetIdentity):
    through: Annotated[tuple[Stop, ...], items(MAX_MOVES)]
    """Where the set has been, from its first release to `spec.from`."""
    transfer: Transfer | None = None
    """Set if the destination's credentials cannot copy from the source on the server."""


class OtherIndex(Stop):
    phase: PromotionPhase
    """How the set stands there."""


class FollowedYank(Model):
    promotion: Line
    """Name of the Promotion that asked."""
    uid: Word
    """Its UID."""
    generation: int
    """The generation of it that asked."""
    yanked: bool
    """False while a restore is being followed."""
    reason: Annotated[str, length(512)] = ""
    """Its yankReason."""
    applied: bool = False
    """Whether this index has it."""
    overrides_spec: bool = False
    """spec.yanked was false already. Once the other Promotion is gone, remove that and set it again to restore."""


class PromotionStatus(Status):
    phase: PromotionPhase | None = None
    """Promoted and Yanked are Ready."""
    project: Line | None = None
    """The set's main project: of those that its script built, the one with the shortest name."""
    version: Line | None = None
    """That project's version."""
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
    moved: Moved | None = None
    """With `spec.from`: the set, as it was first seen there. It never changes."""
    other_indexes: Annotated[tuple[OtherIndex, ...], items(MAX_OTHER_INDEXES)] = ()
    """The other indexes that the set is in, or on its way to."""
    followed_yank: FollowedYank | None = None
    """The yank that another Promotion of the set asked for. It stays if that Promotion is deleted."""

    def interrupted(self, *, is_stalled: bool, is_outdated: bool) -> Self:
        return self.but(phase=PromotionPhase.PUBLISHING if self.cleared else PromotionPhase.PENDING)


class Promotion(Resource):
    """Releases one set of wheels to one index. The operator creates it for a build; you create it to move a set."""

    KIND = PROMOTION
    SHORT_NAMES = ("wpromo",)
    COLUMNS = (
        Column("Project", ".status.project"),
        Column("Version", ".status.version"),
        Column("Build", ".spec.build"),
        Column("Index", ".spec.index"),
        Column("From", ".spec.from", wide=True),
        Column("Phase", ".status.phase"),
        Column("Caveats", ".status.caveats"),
        Column("Release", ".status.releaseUrl", wide=True),
    )
    SELECTABLE = (".spec.build", ".spec.index", ".status.phase", ".status.moved.run")

    spec: PromotionSpec
    """The set to release."""
    status: PromotionStatus = PromotionStatus()
    """Whether it was released, and why."""

    @property
    def identity(self) -> SetIdentity:
        """The set that it is about. That of a move is empty until the operator has seen its source."""
        given = dict(self.status.moved or self.spec)
        return SetIdentity(**{name: given[name] for name in SetIdentity.model_fields if given[name]})

    @property
    def run(self) -> str:
        return self.status.moved.run if self.status.moved else self.spec.run or ""

    @property
    def through(self) -> tuple[Stop, ...]:
        return self.status.moved.through if self.status.moved else ()

    @property
    def yank_reason(self) -> str:
        """What installers are told, whichever Promotion of the set asked for the yank."""
        followed = self.status.followed_yank
        return followed.reason if followed and not self.spec.yanked else self.spec.yank_reason
