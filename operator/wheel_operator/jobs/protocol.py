"""What the operator tells the agent, and what the agent tells it back."""

from collections.abc import Sequence
from typing import ClassVar, Self

from wheel_operator.api.inputs import Import, RocmPackage
from wheel_operator.api.schema import Model, digest
from wheel_operator.api.source import GitSource, Source
from wheel_operator.api.status import CaseResults, Dealt, Pinned, ResolvedRocm, ResolvedSource
from wheel_operator.api.step import WORKSPACE
from wheel_operator.api.wheelbuild import Origin
from wheel_operator.core.versions import LATEST
from wheel_operator.core.wheels.model import Wheel

FETCH, SCRIPT, PUBLISH, AGENT = "fetch", "script", "publish", "agent"

PLAN_VARIABLE = "WHEEL_OPERATOR_PLAN"
SCRIPT_VARIABLE = "WHEEL_OPERATOR_SCRIPT"
CA_VARIABLE = "WHEEL_OPERATOR_CA_BUNDLE"
POD_VARIABLE = "WHEEL_OPERATOR_POD"

SECRETS = "/var/run/secrets/wheel-operator"
KEYS_FOLDER = f"{SECRETS}/bucket"
TOKEN_FILE = f"{SECRETS}/sts/token"

# Has content once the operator wants the upload to begin.
PUBLISH_NOW_FILE = "/var/run/wheel-operator/publish-now"

LOG_FILE = "log.txt"
# Not the path that the step gives it: there, a volume that scripts write to could cover the agent's own programs.
AGENT_CACHE = "/cache"
ROCM_PATH = f"{WORKSPACE}/rocm"

# A pod's containers share 12 KiB of termination messages, and a service mesh adds two to our three.
REPORT_LIMIT = 12 * 1024 // 5
_MAX_VERSIONS_NAMED = 8

DIRECTORIES = {
    "SOURCE_DIR": f"{WORKSPACE}/source",
    "INPUT_DIR": f"{WORKSPACE}/inputs",
    "WHEEL_DIR": f"{WORKSPACE}/wheels",
    "REPORT_DIR": f"{WORKSPACE}/reports",
}


def git_secret_folder(position: int) -> str:
    return f"{SECRETS}/git-{position}"


class BucketAccess(Model):
    name: str
    region: str
    endpoint: str | None = None
    sts_endpoint: str | None = None
    role_arn: str | None = None


class PinnedWheel(Model):
    """A wheel to download or install, by digest."""

    filename: str
    name: str
    key: str
    sha256: str
    origin: Origin | None = None
    version: str | None = None
    only_for: tuple[str, ...] | None = None
    """For a device wheel: the test's targets that need it. If none does, it is not downloaded."""


class Install(Model):
    """What a test's environment gets."""

    manifest: Pinned | None = None
    """The set under test, which may be any that the bucket has."""
    inputs: tuple[str, ...] = ()
    """File names of its wheels that also belong in INPUT_DIR."""
    wheels: tuple[PinnedWheel, ...] = ()
    """The agent fills this in from the manifest, for the runner. The plans of 0.1.0 have it in place of both."""
    requirements: tuple[str, ...] = ()
    extra_index_urls: tuple[str, ...] = ()


class Tarball(Model):
    """A ROCm tarball: at `url`, or by its name in the folder at `index_url`."""

    version: str
    url: str | None = None
    sha256: str | None = None
    index_url: str | None = None
    family: str = ""


class PipRocm(Model):
    """ROCm as pip packages: the pinned `packages`, or else those at `index_url`."""

    version: str
    index_url: str
    python: str
    extras: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    """The GPUs to provide for. If empty, any."""
    with_devel: bool = False
    packages: tuple[RocmPackage, ...] = ()


class RocmRelease(Model):
    """A version of ROCm's pip packages, with every file pinned."""

    version: str
    packages: tuple[RocmPackage, ...]


class Trials(Model):
    """What a control run compares the set under test with: the baseline's set, and what that was tested with."""

    cases: tuple[str, ...] = ()
    """The cases to rerun. Without any, the script's exit status counts."""
    script_variables: dict[str, str] = {}
    """Variables for every trial. The fields below describe the baseline."""
    install: Install
    sources: tuple[Source, ...] = ()
    variables: dict[str, str] = {}
    packages: dict[str, str] = {}
    """The version of each package."""
    rocm: Tarball | None = None
    pip_rocm: PipRocm | None = None
    rocm_variables: dict[str, str] = {}
    """These three are set only if the baseline's ROCm is not today's."""


class Deal(Model):
    """Has the runner give each shard its cases."""

    shards: int
    plan: Pinned | None = None
    """A `Dealing`."""


class Dealing(Model):
    """Which shard gets each case that history knows. The runner's `deal.py` reads this too."""

    shards: tuple[tuple[str, ...], ...] = ()
    """For each shard, the keys of its cases."""
    classes: dict[str, int] = {}
    """The milliseconds of each class, for a runner that deals whole files."""


class Relabelling(Model):
    """A released set, and the versions to give it."""

    original: Pinned
    """Its manifest, or with `has_links` its `Links`."""
    has_links: bool = False
    versions: dict[str, str]
    also_in: tuple[str, ...] = ()


class AgentPlan(Model):
    """The work of one of the agent's containers."""

    COMMAND: ClassVar[str]
    bucket: BucketAccess


class FetchPlan(AgentPlan):
    COMMAND = "fetch"
    run_folder: str
    python: str
    rocm: Tarball | None = None
    pip_rocm: PipRocm | None = None
    cache: str | None = None
    """Where the script finds the volume that the agent has at AGENT_CACHE."""
    cache_limit: int | None = None
    start_timeout_seconds: int = 7 * 24 * 3600
    """The plans of 0.1.0 lack it, so the default is the longest that a step can have."""
    needed: Pinned | None = None
    relabel: Relabelling | None = None
    imports: tuple[Import, ...] = ()
    sources: tuple[Source, ...] = ()
    wanted_refs: dict[int, tuple[str, ...]] = {}
    """For a build, by a source's position: the patterns of the refs among which the policy wants its commit found."""
    install: Install | None = None
    trials: Trials | None = None
    deal: Deal | None = None
    is_prefetch: bool = False
    """The pod only fills the cache for a test."""
    prefetched: Pinned | None = None
    """The manifest of the pod that has done so."""
    shards: tuple[int, ...]
    """The shard that each completion index stands for."""
    gpus: int
    gpu_targets: tuple[str, ...] = ()
    timeout_seconds: int


class PublishPlan(AgentPlan):
    COMMAND = "publish"
    run_folder: str
    is_test: bool = False
    is_early: bool = False
    """Upload when the runner says that it is done, and not only when its container has ended."""
    is_dealt: bool = False
    is_prefetch: bool = False
    cache_limit: int | None = None
    wheels_for: str | None = None
    """The Python that the script builds wheels for; None when it builds none."""
    sdists: tuple[str, ...] = ()
    """The projects whose sdists are taken too, with wildcards."""


class MirrorPlan(AgentPlan):
    COMMAND = "mirror"
    run_folder: str
    requirements: tuple[str, ...]
    pythons: tuple[str, ...]
    index_url: str | None = None


class AdoptPlan(AgentPlan):
    COMMAND = "adopt"
    folder: str
    sha256: str


class SignedLink(Model):
    wheel: Wheel
    url: str


class Links(Model):
    """Where an agent can download released wheels for a short while, whichever bucket has them."""

    links: tuple[SignedLink, ...]


class TransferPlan(AgentPlan):
    COMMAND = "transfer"
    run_folder: str
    links: Pinned


class ImportQuery(Model):
    python: str
    imports: tuple[Import, ...]


class Queries(Model):
    """What a pipeline's run resolves once, so that all its builds agree."""

    refs: tuple[GitSource, ...] = ()
    tarballs: tuple[Tarball, ...] = ()
    pip_rocm: tuple[PipRocm, ...] = ()
    imports: tuple[ImportQuery, ...] = ()


class Answers(Model):
    """The answers to `Queries`, in the same order."""

    commits: tuple[str, ...] = ()
    rocm_versions: tuple[str, ...] = ()
    rocm_releases: tuple[RocmRelease, ...] = ()
    imports: tuple[tuple[Import, ...], ...] = ()


class ResolvePlan(AgentPlan):
    COMMAND = "resolve"
    run_folder: str
    queries: Queries


class LatestRocmPlan(AgentPlan):
    COMMAND = "latest-rocm"
    queries: Queries


class LatestRocm(Model):
    """What `latest` stands for in some queries. It is small enough for a report's `findings`."""

    digest: str
    versions: tuple[str, ...]

    @classmethod
    def of(cls, queries: Queries, tarballs: Sequence[str], releases: Sequence[str]) -> Self:
        """`tarballs` and `releases` are the versions that answer the queries."""
        places = [(each.version, each.index_url, each.family) for each in queries.tarballs]
        places += [(each.version, each.index_url, "") for each in queries.pip_rocm]
        answered = zip(places, (*tarballs, *releases), strict=True)
        found = {(version, url or "", family) for (asked, url, family), version in answered if asked == LATEST}
        versions = sorted({version for version, *_ in found})
        return cls(digest=digest(sorted(found))[:20], versions=tuple(versions[:_MAX_VERSIONS_NAMED]))


class Report(Model):
    """An agent container's termination message. No script can write to it."""

    reason: str | None = None
    cause: str = ""
    sources: tuple[ResolvedSource, ...] = ()
    rocm: ResolvedRocm | None = None
    manifest: Pinned | None = None
    relabelled: Pinned | None = None
    results: CaseResults | None = None
    dealt: Dealt | None = None
    reports: int = 0
    findings: str = ""
    log_tail: str = ""

    def encode(self) -> bytes:
        """Serialise the report. If it is too long, drop detail, the least useful first."""
        report = self
        while len(body := report.model_dump_json(exclude_defaults=True).encode()) > REPORT_LIMIT:
            if len(report.log_tail) > 300:
                report = report.but(log_tail=report.log_tail[-len(report.log_tail) * 3 // 4 :])
            elif report.results and report.results.failures:
                report = report.but(results=report.results.but(failures=report.results.failures[:-1]))
            elif report.cause or report.log_tail:
                report = report.but(cause=report.cause[: len(report.cause) // 2], log_tail="")
            elif most := max((len(each.refs) for each in report.sources), default=0):
                report = report.but(sources=tuple(each.but(refs=each.refs[: most - 1]) for each in report.sources))
            else:
                break
        return body
