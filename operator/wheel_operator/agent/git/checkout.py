"""Checks out one commit of a Git repository, with the branch and tags that version tools expect."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.git.command import Git
from wheel_operator.api.source import GitSource
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.source_patterns import BRANCHES, TAGS

_COMMIT = re.compile("[0-9a-fA-F]{7,64}")
_ALL_REFS = ("+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*")

# `git clone --branch` prefers a branch to a tag of the same name.
_PREFIXES = ("", BRANCHES, TAGS, "refs/", "refs/remotes/")
_FULL_COMMIT = re.compile("[0-9a-fA-F]{40}")

# Runs in each repository after a checkout with LFS. It marks the downloaded files as unchanged: in an image without
# git-lfs, Git would see them as edits and setuptools-scm would make a development version. It also deletes git-lfs's
# logs, which can hold signed URLs.
_TIDY_UP = (
    "git ls-files -z ':(attr:filter=lfs)' | git update-index -z --assume-unchanged --stdin"
    ' && rm -rf "$(git rev-parse --git-dir)/lfs/logs"'
)


@dataclass(frozen=True)
class Ref:
    """A branch, tag or other ref that a server lists."""

    name: str
    """The full name. For HEAD, that of the default branch."""
    commit: str
    annotation: str | None = None
    """The id of an annotated tag's own object."""


def check_out(source: GitSource, folder: Path, secret: Path | None) -> str:
    """Fill a folder as `git clone --branch` would, and return the commit.

    `secret` is the folder at which the source's Secret is mounted. A call that failed can be repeated.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        git = Git(source, secret, folder, Path(scratch))
        git("init", "--quiet", "--initial-branch=main")
        git("config", "remote.origin.url", source.url)
        refs = _list_refs(git, source)
        if source.resolved_from:
            commit = _fetch(git, source, source.ref)
            asked = find_ref(refs, source.resolved_from, commit)
        else:
            asked = find_ref(refs, source.ref)
            commit = _fetch(git, source, asked.name if asked else source.ref)
        _fetch_tags(git, refs, commit)
        git("update-ref", "--no-deref", "HEAD", commit)
        if asked and asked.name.startswith(BRANCHES):
            _enter_branch(git, asked.name.removeprefix(BRANCHES), commit)
        elif asked and asked.name.startswith(TAGS):
            _describe_as(git, asked, commit)
        # HEAD is set by now, because git-lfs reads .lfsconfig from it.
        git("reset", "--quiet", "--hard")
        if source.submodules:
            git("submodule", "--quiet", "update", "--init", "--force", "--recursive", "--jobs=4")
        if source.lfs:
            git("-c", f"alias.tidy-up=!{_TIDY_UP}", "tidy-up")
            git("submodule", "--quiet", "foreach", "--recursive", _TIDY_UP)
    return commit


def commit_of(source: GitSource, secret: Path | None) -> str:
    """Ask the server which commit a checkout would give now."""
    with TemporaryDirectory() as scratch:
        refs = _list_refs(Git(source, secret, Path(scratch), Path(scratch)), source)
    if ref := find_ref(refs, source.ref):
        return ref.commit
    if _COMMIT.fullmatch(source.ref):
        return source.ref.lower()
    raise _no_such_ref(source)


def _no_such_ref(source: GitSource) -> Failure:
    return Failure(Reason.REF_NOT_FOUND, f"{source.url} has no branch, tag or commit named {source.ref}")


def _list_refs(git: Git, source: GitSource) -> dict[str, Ref]:
    name = source.resolved_from or source.ref
    return parse_refs(git("ls-remote", "--symref", source.url, f"{TAGS}*", source.ref, name, f"{name}^{{}}"))


def _fetch(git: Git, source: GitSource, ref: str) -> str:
    """Fetch a ref or a commit, and return the full id of the commit."""
    try:
        if source.full_history:
            git("fetch", "--quiet", "origin", *_ALL_REFS)
        try:
            git("fetch", "--quiet", *(() if source.full_history else ("--depth=1",)), "origin", ref)
            wanted = "FETCH_HEAD"
        except Failure as failure:
            # No server resolves an abbreviated commit, and some will not send a commit by its id.
            if failure.reason is not Reason.REF_NOT_FOUND or not _COMMIT.fullmatch(ref):
                raise
            git("fetch", "--quiet", "origin", *_ALL_REFS)
            wanted = ref
        return git("rev-parse", "--verify", f"{wanted}^{{commit}}")
    except Failure as failure:
        if failure.reason is Reason.REF_NOT_FOUND:
            raise _no_such_ref(source) from failure
        raise


def _fetch_tags(git: Git, refs: Mapping[str, Ref], commit: str) -> None:
    """Fetch the tags that point at the commit. They are fetched by id, in case one has moved since the listing."""
    tags = [ref for name, ref in refs.items() if name.startswith(TAGS) and ref.commit == commit]
    if tags:
        depth = ("--depth=1",) if git("rev-parse", "--is-shallow-repository") == "true" else ()
        refspecs = "".join(f"+{tag.annotation or commit}:{tag.name}\n" for tag in tags)
        git("fetch", "--quiet", "--no-tags", *depth, "--stdin", "origin", stdin=refspecs)


def _enter_branch(git: Git, branch: str, commit: str) -> None:
    """Put HEAD on a local branch that tracks the remote one."""
    tracking = f"refs/remotes/origin/{branch}"
    git("update-ref", BRANCHES + branch, commit)
    git("update-ref", tracking, commit)
    git("symbolic-ref", "HEAD", BRANCHES + branch)
    git("config", "remote.origin.fetch", f"+{BRANCHES}{branch}:{tracking}")
    git("config", f"branch.{branch}.remote", "origin")
    git("config", f"branch.{branch}.merge", BRANCHES + branch)


def _describe_as(git: Git, tag: Ref, commit: str) -> None:
    """Make `git describe` give the version of the tag that was asked for."""
    name = tag.name.removeprefix(TAGS)
    if tag.commit != commit:
        # The tag has moved since it was pinned, and all builds of a run must get one version.
        message = (f"--message={name}",) if tag.annotation else ()
        git("tag", "--force", *message, "--", name, commit)
    # A release and its last candidate often share a commit, and Git would give both builds the same version.
    matches = [f"--match={pattern}" for pattern in _version_patterns(name)]
    while matches and (found := git("describe", "--tags", "--exact-match", *matches)) != name:
        # For a renamed annotated tag Git prints the old name, which cannot be deleted.
        if found not in git("tag", "--points-at=HEAD").split("\n"):
            break
        git("tag", "--delete", "--", found)


def parse_refs(listing: str) -> dict[str, Ref]:
    """Read the output of `git ls-remote --symref`."""
    lines = [line.partition("\t") for line in listing.split("\n") if line]
    ids = {name: value for value, _, name in lines if not value.startswith("ref: ")}
    links = {name: value.removeprefix("ref: ") for value, _, name in lines if value.startswith("ref: ")}
    return {
        name: Ref(name, ids[f"{name}^{{}}"], value)
        if f"{name}^{{}}" in ids
        else Ref(links.get(name, name) if name == "HEAD" else name, value)
        for name, value in ids.items()
        if not name.endswith("^{}")
    }


def find_ref(refs: Mapping[str, Ref], name: str, pinned: str | None = None) -> Ref | None:
    """Return the ref that a name stands for. If several match, prefer one that is still at the pinned commit."""
    if _FULL_COMMIT.fullmatch(name):
        return None
    meanings = [refs[prefix + name] for prefix in _PREFIXES if prefix + name in refs]
    return min(meanings, key=lambda ref: ref.commit != pinned, default=None)


def _version_patterns(tag: str) -> list[str]:
    """Return globs for the other versions of what a tag names: `lib-1.0` gives `lib-[0-9]*` and `lib-v[0-9]*`."""
    found = re.match(r"([^0-9]*?)v?[0-9]", tag)
    return [f"{found[1]}[0-9]*", f"{found[1]}v[0-9]*"] if found else []
