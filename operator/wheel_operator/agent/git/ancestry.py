"""Find the refs of a repository from which a commit is reachable.

That a server sends a commit proves nothing: a forge serves the commits of every fork under the parent's address.
"""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.git.checkout import find_ref, parse_refs
from wheel_operator.agent.git.command import Git
from wheel_operator.api.source import GitSource
from wheel_operator.api.status import MAX_REF_LENGTH, MAX_REFS
from wheel_operator.core.source_patterns import BRANCHES, TAGS, ref_matches

_FETCHED = "refs/fetched/"


def refs_reaching(source: GitSource, commit: str, wanted: Sequence[str], secret: Path | None) -> tuple[str, ...]:
    """Return full names of refs that reach a commit, those that meet a `wanted` pattern first.

    The server's list shows which refs are at the commit. History is fetched only for the source's own ref, if that has
    moved on, and for the wanted refs, if none of them is at the commit.
    """
    with TemporaryDirectory() as scratch, TemporaryDirectory() as repository:
        git, name = Git(source, secret, Path(repository), Path(scratch)), source.resolved_from or source.ref
        git("init", "--quiet", "--bare")
        git("config", "remote.origin.url", source.url)
        others = [name, *(pattern for pattern in wanted if pattern.startswith("refs/"))]
        listed = parse_refs(git("ls-remote", "--symref", "origin", f"{BRANCHES}*", f"{TAGS}*", *others))
        own = ref.name if (ref := find_ref(listed, name, commit)) else None
        tips = {each.name: each.commit for each in listed.values() if len(each.name) <= MAX_REF_LENGTH}
        found = {each for each, tip in tips.items() if tip == commit}
        to_search = {own} & (tips.keys() - found) if own else set()
        found |= _containing(git, sorted(to_search), commit)
        if not any(ref_matches(wanted, each) for each in found):
            found |= _containing(git, [each for each in tips if ref_matches(wanted, each)], commit)
    return tuple(sorted(found, key=lambda each: (not ref_matches(wanted, each), each != own, each))[:MAX_REFS])


def _containing(git: Git, refs: Sequence[str], commit: str) -> set[str]:
    """Fetch the commits of some refs, without their files, and return the refs that contain one."""
    if not refs:
        return set()
    refspecs = "".join(f"+{ref}:{_FETCHED}{ref}\n" for ref in refs)
    git("fetch", "--quiet", "--no-tags", "--no-auto-gc", "--filter=tree:0", "--stdin", "origin", stdin=refspecs)
    # Asked about a commit that it lacks, Git would download it.
    if commit not in git("rev-list", "--all"):
        return set()
    containing = git("for-each-ref", "--format=%(refname)", f"--contains={commit}", _FETCHED)
    return {line.removeprefix(_FETCHED) for line in containing.split("\n") if line}
