"""WheelIndex: a bucket, the pip indexes in it, and the policy for releasing to them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from wheel_operator.api.fields import (
    BaseUrl,
    Duration,
    FamilyName,
    GpuTarget,
    Line,
    LocalReference,
    ObjectName,
    Prefix,
    ProjectPattern,
    PythonVersion,
    Requirement,
    ShortName,
    Time,
    TypedTime,
    Word,
)
from wheel_operator.api.history import CaseLimit
from wheel_operator.api.meta import WHEEL_INDEX
from wheel_operator.api.schema import Choice, Model, Schema, between, items, keyed_by, length, matching, rule
from wheel_operator.api.source import AllowedSource
from wheel_operator.api.status import AgentJob, Column, Pinned, Resource, Status

RoleArn = Annotated[
    str,
    length(2048),
    matching(
        r"^arn:[-\w]+:iam:[-\w]*:\w*:role/\S+$",
        "must be a role's ARN, such as arn:aws:iam::123456789012:role/wheels",
    ),
]
_EITHER = rule("has(self.roleArn) != has(self.secretRef)", "give either roleArn or secretRef")


def _apart(first: str, second: str, unless: str = "") -> Schema:
    a, b = (f"('/' + self.{field} + '/').replace('//', '/')" for field in (first, second))
    return rule(
        f"{unless}!{a}.startsWith({b}) && !{b}.startsWith({a})",
        f"{first} and {second} must differ, and neither may lie inside the other",
    )


class Layout(Choice):
    PER_FAMILY = "PerFamily"
    FLAT = "Flat"
    PER_PROJECT = "PerProject"


class Channel(Model):
    prefix: Prefix
    """Key prefix in the bucket."""
    url: BaseUrl
    """The address at which users reach that prefix."""
    probe_url: BaseUrl | None = None
    """The address at which the operator checks that prefix, if it cannot reach `url`. Default: `url`."""

    def index_url(self, folder: str | None) -> str:
        return f"{self.url}/{folder}/" if folder else f"{self.url}/"


class OperatorCredentials(Model):
    rules = (_EITHER,)

    role_arn: RoleArn | None = None
    """A role to assume with the operator's service account token."""
    secret_ref: LocalReference | None = None
    """A Secret in the operator's namespace, with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."""


class JobCredentials(Model):
    rules = (_EITHER,)

    role_arn: RoleArn | None = None
    """A role to assume with the pod's service account token, which only the agent's containers get."""
    secret_ref: LocalReference | None = None
    """A Secret in the build's namespace, with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."""
    service_account_name: ObjectName = "default"
    """The service account that pods run as, in the build's namespace."""


class Verified(Model):
    prefix: Prefix
    """Key prefix in the bucket. Serve it as you do the release prefix."""


class Mode(Choice):
    GATED = "Gated"
    PUBLISH_FIRST = "PublishFirst"


MAX_WAIVERS = 128
MAX_WAIVED_PATTERNS = 64
MAX_PATTERNS = 512
MAX_PATTERN_CHARACTERS = 50_000
# A Promotion's status repeats the waivers, and must stay far below etcd's limit.
_FEW_PATTERNS = rule(
    f"self.map(w, has(w.cases) ? w.cases.size() : 0).sum() <= {MAX_PATTERNS} && "
    f"self.map(w, has(w.cases) ? w.cases.map(c, c.size()).sum() : 0).sum() <= {MAX_PATTERN_CHARACTERS}",
    f"the waivers' cases have more than {MAX_PATTERNS} entries or {MAX_PATTERN_CHARACTERS} characters together: "
    "remove expired ones, or use wildcards",
)
CaseName = Annotated[str, length(300, 1)]


class Waiver(Model):
    rules = (rule("!has(self.case) || !has(self.cases)", "give case or cases, not both"),)

    test: ObjectName
    """The name of an entry of spec.tests, or of one WheelTest."""
    case: CaseName | None = None
    """One case, exactly as status.results.failures spells it. Without this or `cases`, the whole test is waived."""
    cases: Annotated[tuple[CaseName, ...], items(MAX_WAIVED_PATTERNS, 1)] = ()
    """Cases, as JUnit names or pytest ids, in which * and ? are wildcards and brackets are text."""
    families: Annotated[tuple[FamilyName, ...], items(32, 1)] = ()
    """It applies only to builds for these GPU families. Default: all."""
    python_versions: Annotated[tuple[PythonVersion, ...], items(12, 1)] = ()
    """It applies only to builds for these Pythons. Default: all."""
    pipelines: Annotated[tuple[ObjectName, ...], items(16, 1)] = ()
    """It applies only to the builds of these WheelPipelines. Default: all builds."""
    reason: Annotated[str, length(256, 1)]
    """Why the failure is acceptable."""
    owner: Annotated[str, length(128, 1)]
    """Who will fix it."""
    expires: TypedTime
    """When it stops applying, such as 2027-01-31T00:00:00Z."""

    @property
    def names(self) -> tuple[str, ...]:
        """Its case or its patterns."""
        return self.cases if self.case is None else (self.case, *self.cases)

    @property
    def is_for_whole_test(self) -> bool:
        return not self.names


class PromoteFrom(Model):
    index: ObjectName
    """Name of a WheelIndex."""
    after: Duration | None = None
    """How long a set must have stood unyanked there, such as 24h. Default: no time."""


class Policy(Model):
    mode: Mode = Mode.GATED
    """Gated waits for tests. PublishFirst releases at once, and tests only feed the verified index."""
    require_gpu_test: bool = True
    """At least one required test must have passed on a GPU."""
    required_tests: Annotated[tuple[ObjectName, ...], items(16)] = ()
    """Names of tests that every build must declare and pass, even where it marks them advisory."""
    required_targets: Annotated[tuple[GpuTarget, ...], items(32)] = ()
    """A build for any of these targets needs a pass on each of them."""
    require_approval: bool = False
    """A Promotion waits for spec.approved."""
    untested_families: Annotated[tuple[FamilyName, ...], items(32)] = ()
    """Families that have no hardware here. Their GPU tests are Skipped and they may ship. A failure still counts."""
    waivers: Annotated[tuple[Waiver, ...], items(MAX_WAIVERS), _FEW_PATTERNS] = ()
    """Known failures that do not hold up a release."""
    max_missing_cases: CaseLimit | None = None
    """Block a pass that ran more than this many fewer cases than its baseline, such as 10% or 25. Default: warn."""
    require_installable: bool = True
    """Every requirement of a set must be met by the set, the release index or an upstream index."""
    upstream_indexes: Annotated[tuple[BaseUrl, ...], items(4)] = ()
    """Other indexes that users install from as well. A release's lock takes its dependencies' addresses from them."""
    promote_from: Annotated[tuple[PromoteFrom, ...], items(16), keyed_by("index")] = ()
    """The indexes whose released sets may move here, if they meet the rest of this policy. Default: none."""
    allowed_sources: Annotated[tuple[AllowedSource, ...], items(32, 1)] = ()
    """Each source of a set and of its needs, and each import that ships, must meet one of these. Default: any."""


class Provenance(Model):
    signing_key_ref: LocalReference
    """A Secret in the operator's namespace, with `cosign.key` and, if that is encrypted, `cosign.password`."""


class NotificationEvent(Choice):
    BLOCKED = "Blocked"
    VERDICT = "Verdict"
    FAILED = "Failed"
    AWAITING_APPROVAL = "AwaitingApproval"
    PROMOTED = "Promoted"
    WAIVER_EXPIRING = "WaiverExpiring"


class Notifications(Model):
    secret_ref: LocalReference
    """A Secret in the operator's namespace, whose key `url` is a webhook such as Slack's."""
    events: Annotated[tuple[NotificationEvent, ...], items(8)] = ()
    """Which of Blocked, Verdict, Failed, AwaitingApproval, Promoted and WaiverExpiring to send. Default: all."""


class Mirror(Model):
    requirements: Annotated[tuple[Requirement, ...], items(64, 1)]
    """What to copy, with all that it depends on."""
    python_versions: Annotated[tuple[PythonVersion, ...], items(8, 1)]
    """The Pythons to copy wheels for."""
    index_url: BaseUrl | None = None
    """The index to copy from. Default: the agent's PIP_INDEX_URL, or else PyPI."""


class Retention(Model):
    build_days: Annotated[int, between(1, 3650)] | None = None
    """Delete a run's folder this long after its last write, unless a build or a pipeline needs it."""
    staging_days: Annotated[int, between(1, 3650)] | None = None
    """Delete a staged set this long after its run started."""
    release_keep_last: Annotated[int, between(1, 10000)] | None = None
    """Keep the released sets that supply each project's last versions, per family."""
    history_days: Annotated[int, between(1, 3650)] | None = None
    """Delete a test's run from its series' history this long after it ended, unless it is still the baseline."""
    dry_run: bool = False
    """Delete nothing, and say in the Pruned condition what would go."""


class WheelIndexSpec(Model):
    rules = (
        _apart("staging.prefix", "release.prefix"),
        _apart("buildsPrefix", "staging.prefix"),
        _apart("buildsPrefix", "release.prefix"),
        *(
            _apart("verified.prefix", other, "!has(self.verified) || ")
            for other in ("buildsPrefix", "staging.prefix", "release.prefix")
        ),
    )

    bucket: Annotated[
        str,
        length(63),
        matching(
            r"^[a-z0-9][-a-z0-9.]+[a-z0-9]$",
            "must be a bucket's bare name: lower-case letters, digits, '-' and '.', without s3://",
        ),
    ]
    """Name of the bucket."""
    region: Annotated[
        str, AfterValidator(str.lower), length(63), matching(r"^[-A-Za-z0-9]+$", "must be a region such as us-east-2")
    ] = "us-east-1"
    """The bucket's region."""
    endpoint: BaseUrl | None = None
    """Address of an S3-compatible server. Omit it for AWS, unless you need its PrivateLink or FIPS endpoint."""
    sts_endpoint: BaseUrl | None = None
    """Where each roleArn is assumed. Default: AWS's STS in the region, or `endpoint` if that is not Amazon S3's."""
    layout: Layout = Layout.PER_FAMILY
    """Where new files go in a prefix. PerFamily: `<family>/<file>`; Flat: `<file>`; PerProject: `<project>/<file>`."""
    builds_prefix: Prefix = "builds"
    """Holds one folder per run: wheels, manifests, logs and reports."""
    builds_url: BaseUrl | None = None
    """The address at which users reach buildsPrefix, for links to logs and reports. Default: s3:// addresses."""
    staging: Channel
    """The index that holds wheels as soon as they are built. The latest build of a name wins."""
    release: Channel
    """The index that holds wheels that passed the policy. A name there never changes its bytes."""
    verified: Verified | None = None
    """Pages per gfx target that list a released set once its tests have passed on that target."""
    provenance: Provenance | None = None
    """Sign the provenance that is written beside each released set."""
    credentials: OperatorCredentials | None = None
    """The operator's access to the bucket. Default: its ambient AWS identity."""
    job_credentials: JobCredentials
    """The agent's access to the bucket. Limit it to buildsPrefix."""
    namespaces: Annotated[tuple[ShortName, ...], items(256)]
    """The namespaces whose builds may use this index."""
    projects: Annotated[tuple[ProjectPattern, ...], items(64, 1)] = ("*",)
    """The projects that builds may publish. Retention and repair leave others in the same prefix alone."""
    policy: Policy = Policy()
    """What a build needs before it is released."""
    notifications: Notifications | None = None
    """Where to report on the builds that use this index."""
    mirror: Mirror | None = None
    """Third-party wheels to list beside ours, so that `pip --index-url` needs no second index."""
    retention: Retention | None = None
    """What to delete, and when. Default: nothing."""

    def folder_for(self, family: str) -> str | None:
        """Return the folder below a channel's prefix that holds a family's wheels, if it has one."""
        return family if family and self.layout is Layout.PER_FAMILY else None

    def run_folder(self, run: str) -> str:
        return f"{self.builds_prefix}/{run}"


class Adoption(Model):
    agent_job: AgentJob = Field(alias="chore")
    """The Job that reads the files, in the operator's namespace."""
    folder: Line | None = None
    """The family's folder that holds them."""
    plan: Word
    """The digest of their list."""


class MirrorStatus(Model):
    request: Word
    """A digest of what was asked for."""
    agent_job: AgentJob | None = Field(default=None, alias="chore")
    """The Job that downloads the wheels, in the operator's namespace."""
    manifest: Pinned | None = None
    """The list of the wheels that were last mirrored."""
    refresh_at: Time
    """When the requirements are resolved again."""


WAIVERS_CURRENT = "WaiversCurrent"


class ExpiringWaiver(Model):
    subject: Line
    """Its cases and its test, in short."""
    owner: Line
    """Who was to fix them."""
    expires: Time
    """When it stops applying."""


class WheelIndexStatus(Status):
    FINISHES = False

    last_maintenance: Time | None = Field(default=None, alias="lastUpkeep")
    """When the conditions Served, Pruned and Adopted were last worked on. That happens hourly."""
    maintained: Word | None = None
    """A digest of the fields of the spec that the last maintenance depended on. An edit of them starts another."""
    observed_retry: Line = ""
    """The last value of the annotation wheel-operator.dev/retry, which starts maintenance and the mirror at once."""
    adoption: Adoption | None = None
    """Set while files that were in the bucket before are being given their hashes."""
    mirror: MirrorStatus | None = None
    """The state of spec.mirror."""
    expiring_waivers: Annotated[tuple[ExpiringWaiver, ...], items(MAX_WAIVERS)] = ()
    """The waivers that expire within seven days, soonest first. The condition WaiversCurrent is then False."""

    def newly_expiring(self, before: "WheelIndexStatus") -> list[ExpiringWaiver]:
        return [each for each in self.expiring_waivers if each not in before.expiring_waivers]

    @property
    def mirrored(self) -> Pinned | None:
        return self.mirror.manifest if self.mirror else None

    @property
    def agent_jobs(self) -> list[AgentJob]:
        return [each.agent_job for each in (self.adoption, self.mirror) if each and each.agent_job]

    @property
    def folders(self) -> set[str]:
        """The folders below buildsPrefix that the index itself needs."""
        jobs = {each.job for each in self.agent_jobs}
        return jobs | ({self.mirrored.key.split("/")[-3]} if self.mirrored else set())


class WheelIndex(Resource):
    """A bucket with a staging and a release index, and the policy between them. Written by the admin."""

    KIND = WHEEL_INDEX
    SHORT_NAMES = ("wi",)
    COLUMNS = (
        Column("Bucket", ".spec.bucket"),
        Column("Ready", '.status.conditions[?(@.type=="Ready")].status'),
        Column("Served", '.status.conditions[?(@.type=="Served")].status'),
        Column("Release", ".spec.release.url", wide=True),
    )

    spec: WheelIndexSpec
    """The index as the admin wants it."""
    status: WheelIndexStatus = WheelIndexStatus()
    """What the operator found."""
