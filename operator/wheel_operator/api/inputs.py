"""What a build takes in beside its sources: ROCm, other builds' wheels and wheels from elsewhere."""

from typing import Annotated

from pydantic import AfterValidator

from wheel_operator.api.fields import BaseUrl, HttpUrl, Line, ObjectName, Requirement, Sha256, TypedTime
from wheel_operator.api.schema import Model, items, keyed_by, length, matching, rule
from wheel_operator.core.versions import LATEST, MAX_VERSION_LENGTH, VERSION_PATTERN

MAX_NEEDS = 8

RocmVersion = Annotated[
    str,
    AfterValidator(str.lower),
    length(MAX_VERSION_LENGTH),
    matching(
        f"{VERSION_PATTERN}|^{LATEST}$",
        "must be a ROCm version such as 7.10.0, 7.10.0rc0, 7.10.0a20251124 or 7.10.0.dev0+<commit>, or latest",
    ),
]


class RocmTemplate(Model):
    rules = (
        rule("!(has(self.tarUrl) && has(self.tarballIndexUrl))", "give either tarUrl or tarballIndexUrl"),
        rule("!has(self.tarSha256) || has(self.tarUrl) || has(self.tarballIndexUrl)", "tarSha256 needs a tarball"),
        rule(
            f"!has(self.version) || self.version.lowerAscii() != '{LATEST}'"
            " || (has(self.tarballIndexUrl) && !has(self.tarSha256))",
            "version: latest needs tarballIndexUrl, and can have no tarSha256",
        ),
    )

    version: RocmVersion | None = None
    """Gives ROCM_VERSION and VERSION_SUFFIX. Default: the matrix's rocmVersion."""
    tar_url: HttpUrl | None = None
    """A tarball to unpack at ROCM_PATH, for the build and its tests."""
    tar_sha256: Sha256 | None = None
    """The digest that the tarball must have."""
    tarball_index_url: BaseUrl | None = None
    """In place of tarUrl, the folder that holds `therock-dist-linux-<family>-<version>.tar.gz`."""


class Rocm(RocmTemplate):
    version: RocmVersion
    """Gives ROCM_VERSION and VERSION_SUFFIX. `latest` is the highest version at tarballIndexUrl."""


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
