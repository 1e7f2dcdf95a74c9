"""What a build takes in beside its sources: ROCm, other builds' wheels and wheels from elsewhere."""

from typing import Annotated
from urllib.parse import unquote

from packaging.utils import canonicalize_name
from pydantic import AfterValidator

from wheel_operator.api.fields import BaseUrl, HttpUrl, Line, ObjectName, Requirement, Sha256, TypedTime, Word
from wheel_operator.api.schema import Model, Schema, items, keyed_by, length, matching, rule
from wheel_operator.core.versions import LATEST, MAX_VERSION_LENGTH, VERSION_PATTERN

MAX_NEEDS = 8
MAX_PACKAGES = 64
MAX_URL_LENGTH = 2048

RocmVersion = Annotated[
    str,
    AfterValidator(str.lower),
    length(MAX_VERSION_LENGTH),
    matching(
        f"{VERSION_PATTERN}|^{LATEST}$",
        "must be a ROCm version such as 7.10.0, 7.10.0rc0, 7.10.0a20251124 or 7.10.0.dev0+<commit>, or latest",
    ),
]


Extra = Annotated[
    str,
    AfterValidator(canonicalize_name),
    length(64),
    matching(r"^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$", "must be the name of one extra, such as libraries"),
]


# Patterns, since the server's budget for CEL rules would not cover every package of every build of a pipeline.
_Digest = Annotated[str, length(64), Schema(pattern="^[0-9a-f]{64}$")]


class RocmPackage(Model):
    url: Annotated[str, length(MAX_URL_LENGTH), Schema(pattern=r"^https?://[^\s/@?#]+/[^\s#]+$")]
    """The address of a wheel, or of the sdist of `rocm`."""
    sha256: _Digest
    """Its digest."""
    content_sha256: _Digest | None = None
    """For the sdist, a digest of the files in it. It is also accepted if the same files were packed again."""
    extra: Word | None = None
    """The extra that brings it in, if only some pods install it: devel, or that of a GPU."""
    build_only: bool = False
    """It is only used to build the sdist."""

    @property
    def filename(self) -> str:
        return unquote(self.url.partition("?")[0]).rpartition("/")[2]


RocmPackages = Annotated[tuple[RocmPackage, ...], items(MAX_PACKAGES)]


class RocmTemplate(Model):
    rules = (
        rule(
            "[has(self.tarUrl), has(self.tarballIndexUrl), has(self.indexUrl)].filter(given, given).size() <= 1",
            "give at most one of tarUrl, tarballIndexUrl and indexUrl",
        ),
        rule("!has(self.tarSha256) || has(self.tarUrl) || has(self.tarballIndexUrl)", "tarSha256 needs a tarball"),
        rule("has(self.indexUrl) || !(has(self.extras) || has(self.packages))", "extras and packages need indexUrl"),
        rule(
            f"!has(self.version) || self.version.lowerAscii() != '{LATEST}'"
            " || ((has(self.tarballIndexUrl) || has(self.indexUrl)) && !has(self.tarSha256) && !has(self.packages))",
            "version: latest needs tarballIndexUrl or indexUrl, and can have no tarSha256 or packages",
        ),
    )

    version: RocmVersion | None = None
    """Gives ROCM_VERSION and VERSION_SUFFIX. Default: the matrix's rocmVersion."""
    tar_url: HttpUrl | None = None
    """A tarball to unpack at ROCM_PATH, for the build and its tests."""
    tar_sha256: Sha256 | None = None
    """The digest that the tarball must have."""
    tarball_index_url: BaseUrl | None = None
    """In place of tarUrl, the folder that holds `therock-dist-linux-<family or multiarch>-<version>.tar.gz`."""
    index_url: BaseUrl | None = None
    """In place of a tarball, a pip index with the `rocm` package, which builds and tests then install."""
    extras: Annotated[tuple[Extra, ...], items(16)] | None = None
    """The extras of `rocm` to install. A build also gets devel, and a GPU its device extra. Default: libraries."""
    packages: RocmPackages = ()
    """The files to install, in place of looking them up at indexUrl. A pipeline fills this in for each run."""


class Rocm(RocmTemplate):
    version: RocmVersion
    """Gives ROCM_VERSION and VERSION_SUFFIX. `latest` is the highest at tarballIndexUrl or indexUrl."""


class Need(Model):
    build: ObjectName
    """A WheelBuild in this namespace, on the same WheelIndex."""
    promote: bool = True
    """Whether its wheels are published with this build's."""


class UpstreamFacts(Model):
    requires_python: Line | None = None
    """The Python versions that the wheel's link allows."""
    yanked: Line | None = None
    """The reason, possibly empty, if the wheel is yanked."""
    upload_time: TypedTime | None = None
    """When the wheel was first uploaded."""


class Import(Model):
    rules = (
        rule("has(self.requirement) != has(self.url)", "give either requirement or url"),
        rule("has(self.url) == has(self.sha256)", "url and sha256 go together"),
        rule("!has(self.upstream) || has(self.url)", "upstream needs url"),
        rule(
            "[has(self.url), has(self.indexUrl), has(self.findLinks)].filter(given, given).size() <= 1",
            "give at most one of url, indexUrl and findLinks",
        ),
    )

    requirement: Requirement | None = None
    """A project, with any version specifier. All imports are resolved together."""
    index_url: BaseUrl | None = None
    """The index to take it from. Default: the agent's PIP_INDEX_URL, or else PyPI."""
    find_links: HttpUrl | None = None
    """In place of an index, a page of links or a bucket's XML listing."""
    url: HttpUrl | None = None
    """In place of a requirement, the address of one wheel."""
    sha256: Sha256 | None = None
    """The digest that the wheel at url must have."""
    upstream: UpstreamFacts | None = None
    """What an index says about the wheel at url. A pipeline fills this in when it pins a requirement."""
    promote: bool = False
    """Whether it is published with the set. Otherwise it is only tested with it."""


Needs = Annotated[tuple[Need, ...], items(MAX_NEEDS), keyed_by("build")]
Imports = Annotated[tuple[Import, ...], items(16)]
