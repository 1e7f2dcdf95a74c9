"""The refs that a Git server lists, and which of them a source means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

BRANCHES, TAGS = "refs/heads/", "refs/tags/"
# `git clone --branch` prefers a branch to a tag of the same name.
_PREFIXES = ("", BRANCHES, TAGS, "refs/", "refs/remotes/")
_FULL_COMMIT = re.compile("[0-9a-fA-F]{40}")


@dataclass(frozen=True)
class Ref:
    name: str
    """The full name. For HEAD, that of the default branch."""
    commit: str
    annotation: str | None = None
    """The id of an annotated tag's own object."""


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
    """Return the ref that a name stands for. Of several, one that is still at the pinned commit comes first."""
    if _FULL_COMMIT.fullmatch(name):
        return None
    meanings = [refs[prefix + name] for prefix in _PREFIXES if prefix + name in refs]
    return min(meanings, key=lambda ref: ref.commit != pinned, default=None)


def version_patterns(tag: str) -> list[str]:
    """Return globs for the other versions of what a tag names: `lib-1.0` gives `lib-[0-9]*` and `lib-v[0-9]*`."""
    found = re.match(r"([^0-9]*?)v?[0-9]", tag)
    return [f"{found[1]}[0-9]*", f"{found[1]}v[0-9]*"] if found else []
