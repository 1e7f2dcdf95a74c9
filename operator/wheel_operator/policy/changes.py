"""List what differs between two runs: commits, ROCm, the image, the driver, the node and packages."""

import re
from collections.abc import Iterable, Mapping, Sequence

from wheel_operator.api.history import Change, Changed
from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedRocm
from wheel_operator.core.environment import Package
from wheel_operator.core.text import clip
from wheel_operator.policy.series import RunRecord

_LONGEST_VALUE = 300
_WEB = re.compile(r"(?P<origin>https?://[^/]+)/(?P<path>.+)")
_SSH = re.compile(r"(ssh://([^@/]+@)?(?P<host>[^:/]+)(:\d+)?/|[^@/]+@(?P<short_host>[^:/]+):/?)(?P<path>.+)")


def changes(before: RunRecord, after: RunRecord) -> list[Change]:
    """Return the changes from one run to another. The projects that both built are left out: they always differ."""
    old, new = before.environment, after.environment
    built = set(before.built) & set(after.built)
    found = [
        *source_changes(before.build_sources, after.build_sources),
        *source_changes(before.sources, after.sources),
        *rocm_changes(before.rocm, after.rocm),
        *_if_both_known(Changed.IMAGE, old.images, new.images),
        *_if_both_known(Changed.DRIVER, old.drivers, new.drivers),
        *_if_both_known(Changed.NODE, old.nodes, new.nodes),
    ]
    # A pod that failed before it had installed anything has no list, which does not mean that all was removed.
    if old.packages and new.packages:
        found += [change for change in package_changes(old.packages, new.packages) if change.name not in built]
    return list(dict.fromkeys(found))


def source_changes(before: Sequence[Source], after: Sequence[Source]) -> list[Change]:
    """Compare pinned sources, folder by folder. An archive's digest stands in for a commit."""
    old, new = ({each.path: each for each in sources} for sources in (before, after))
    found = []
    for path in dict.fromkeys((*new, *old)):
        was, now = old.get(path), new.get(path)
        if _pin(was) == _pin(now):
            continue
        url = None
        if was and now and was.git and now.git and was.git.url == now.git.url:
            url = commit_range_url(now.git.url, was.git.ref, now.git.ref)
        name = _source_name(new.get(path) or old[path])
        found.append(Change(what=Changed.COMMIT, name=name, before=_pin(was), after=_pin(now), url=url))
    return found


def rocm_changes(before: ResolvedRocm | None, after: ResolvedRocm | None) -> list[Change]:
    old, new = ([(each.version, each.sha256)] if each else [] for each in (before, after))
    return _version_changes(Changed.ROCM, None, old, new)


def package_changes(before: Iterable[Package], after: Iterable[Package]) -> list[Change]:
    """Compare two lists of packages. Those that moved come before those that were added or removed."""
    old, new = _by_name(before), _by_name(after)
    names = sorted(old.keys() | new.keys(), key=lambda name: (name not in old or name not in new, name))
    return [
        change
        for name in names
        for change in _version_changes(Changed.PACKAGE, name, old.get(name, []), new.get(name, []))
    ]


def commit_range_url(repository: str, before: str, after: str) -> str | None:
    """Return the page that lists a range of commits. GitHub, Gitea and Forgejo share one form of address."""
    if web := _WEB.fullmatch(repository):
        origin, path = web["origin"], web["path"]
    elif ssh := _SSH.fullmatch(repository):
        origin, path = f"https://{ssh['host'] or ssh['short_host']}", ssh["path"]
    else:
        return None
    project = f"{origin}/{path.removesuffix('.git')}"
    if origin.endswith(".googlesource.com"):
        return f"{project}/+log/{before}..{after}"
    if origin.endswith("//bitbucket.org"):
        return f"{project}/branches/compare/{after}%0D{before}"
    return f"{project}{'/-' if 'gitlab' in origin else ''}/compare/{before}...{after}"


_Versions = Sequence[tuple[str, str | None]]


def _by_name(packages: Iterable[Package]) -> Mapping[str, _Versions]:
    found: dict[str, list[tuple[str, str | None]]] = {}
    for each in packages:
        found.setdefault(each.name, []).append((each.version, each.sha256))
    return found


def _version_changes(what: Changed, name: str | None, before: _Versions, after: _Versions) -> list[Change]:
    """Compare versions, or if those are the same, the digests of their files."""
    old, new = (_joined(version for version, _ in side) for side in (before, after))
    if old == new and all(sha256 for _, sha256 in (*before, *after)):
        old, new = (_joined(f"{version} (sha256 {sha256:.12})" for version, sha256 in side) for side in (before, after))
    return [Change(what=what, name=name, before=old, after=new)] if old != new else []


def _if_both_known(what: Changed, before: Sequence[str], after: Sequence[str]) -> list[Change]:
    is_changed = before and after and set(before) != set(after)
    return [Change(what=what, before=_joined(before), after=_joined(after))] if is_changed else []


def _joined(values: Iterable[str]) -> str | None:
    return clip(", ".join(sorted(set(values))), _LONGEST_VALUE) or None


def _pin(source: Source | None) -> str | None:
    if source and source.archive:
        return source.archive.sha256
    return source.git.ref if source and source.git else None


def _source_name(source: Source) -> str:
    """Return a source's folder, or else the name of its repository."""
    if source.path or not source.git:
        return source.path or "archive"
    return re.split("[/:]", source.git.url)[-1].removesuffix(".git")
