"""Where a script's sources come from."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator

from wheel_operator.api.fields import HttpUrl, LocalReference, RelativePath, Sha256, lower_origin
from wheel_operator.api.schema import Model, items, length, matching, rule
from wheel_operator.api.status import MAX_SOURCES

GitRef = Annotated[
    str,
    length(255),
    matching(r"^[^-+\x00-\x20~^:?*\[\\][^\x00-\x20~^:?*\[\\]*$", "must be a branch, a tag, a full ref or a commit"),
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
