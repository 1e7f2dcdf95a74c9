"""Where a script's sources come from."""

import re
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator

from wheel_operator.api.fields import HttpUrl, LocalReference, RelativePath, Sha256, Word, lower_origin
from wheel_operator.api.schema import Model, items, length, matching, rule
from wheel_operator.api.status import MAX_SOURCES, Refs

MAX_SEEN_SOURCES = 64
MAX_SEEN_BYTES = 16 * 1024

GIT_REF_PATTERN = r"^[^-+\x00-\x20~^:?*\[\\][^\x00-\x20~^:?*\[\\]*$"
GitRef = Annotated[
    str,
    length(255),
    matching(GIT_REF_PATTERN, "must be a branch, a tag, a full ref or a commit"),
]


def _without_final_slash(url: str) -> str:
    """Drop the slashes at the end of a Git URL, unless they are its whole path."""
    stripped = url.rstrip("/")
    return stripped if re.search(r"(://[^/]+/|^[^/]+:(?!//)).", stripped) else url


class GitSource(Model):
    rules = (
        rule(
            "!has(self.resolvedFrom) || has(self.ref) && self.ref.matches('^[0-9a-fA-F]{7,64}$')",
            "resolvedFrom goes with a commit in ref: to follow a branch or tag, put it in ref alone",
        ),
    )

    url: Annotated[
        str,
        AfterValidator(lower_origin),
        AfterValidator(_without_final_slash),
        length(512),
        matching(
            r"(?i)^((https?|git)://[^\s/@]+/|ssh://(\w[-\w.]*@)?[\w\[][^\s/@]*/|\w[-\w.]*@\w[-\w.]*:)[^\pZ\pC]+$",
            "must be an https://, http://, ssh://, git:// or user@host:path address; put a password in secretRef",
        ),
    ]
    """Address of the repository."""
    ref: GitRef = "HEAD"
    """A branch, a tag, a full ref such as refs/pull/1/head, or a commit. A branch wins over a tag of its name."""
    resolved_from: GitRef | None = None
    """The branch or tag that the commit in `ref` stands for, and that the checkout then has. A pipeline sets it."""
    secret_ref: LocalReference | None = None
    """A Secret with `username` and `password` (and `ca.crt`), or with `identity` and `known_hosts` for SSH."""
    submodules: bool = False
    """Check out submodules too."""
    full_history: bool = False
    """Fetch all history and tags, for `git describe` between two tags. Default: the one commit and its tags."""
    lfs: bool = False
    """Download the files that Git LFS tracks, in submodules too. Default: they stay pointers."""

    def pinned_to(self, commit: str) -> Self:
        """Return this source at a commit, remembering the ref that was asked for."""
        return self.but(ref=commit, resolved_from=self.resolved_from or self.ref)


class ArchiveSource(Model):
    url: HttpUrl
    """A zip file, or a tar file that is plain or compressed with gzip, bzip2 or xz. A single top folder is dropped."""
    sha256: Sha256
    """The digest that the download must have."""


class Source(Model):
    rules = (rule("has(self.git) != has(self.archive)", "give either git or archive"),)

    path: RelativePath | None = None
    """Folder below SOURCE_DIR. Default: SOURCE_DIR itself."""
    git: GitSource | None = None
    """A Git repository."""
    archive: ArchiveSource | None = None
    """An archive to download."""


Sources = Annotated[
    tuple[Source, ...],
    items(MAX_SOURCES),
    rule(
        "self.filter(s, !has(s.path)).size() <= 1",
        "only one source can go without a path: give the others one",
    ),
]


RefPattern = Annotated[
    str,
    length(128),
    matching(r"^[^\pZ\pC~^:?\[\\]+$", "must be a branch, a tag or a full ref, in which * is the only wildcard"),
]


class AllowedSource(Model):
    url: Annotated[
        str,
        length(512),
        matching(
            r"(?i)^((https?|git)://|ssh://([-\w.]+@)?)([-\w.*]+|\[[0-9a-f:.]+\])(:[0-9]+)?/[^\pZ\pC?#\\]+$"
            r"|^[-\w.]+@[-\w.*]+:[^\pZ\pC?#\\]+$",
            "must be an address with a scheme and a path, such as https://github.com/ROCm/*, and no ?, # or password",
        ),
    ]
    """The address of a repository, an archive or an imported wheel, in which * is a wildcard."""
    refs: Annotated[tuple[RefPattern, ...], items(16, 1)] = ()
    """Branches and tags, with wildcards, one of which must reach the commit. Default: anything at that address."""


class SourceKind(StrEnum):
    GIT = "Git"
    ARCHIVE = "Archive"
    IMPORT = "Import"
    SCRIPT = "Script"
    UNRECORDED = "Unrecorded"
    TOO_MANY = "TooMany"


class SeenSource(Model):
    kind: SourceKind
    """Script: a script without any source. Unrecorded and TooMany stand for sources that are not listed."""
    build: Annotated[str, length(253)]
    """The WheelBuild that took it in."""
    url: Annotated[str, length(2048)] | None = None
    """Its address, without the query."""
    digest: Word | None = None
    """The commit, or the file's SHA-256."""
    refs: Refs = ()
    """Some of the repository's refs from which the commit was reachable when it was fetched."""
    withheld: bool = False
    """It is an import that does not ship, which allowedSources leaves alone."""


SeenSources = Annotated[tuple[SeenSource, ...], items(MAX_SEEN_SOURCES)]
