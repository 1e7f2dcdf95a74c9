"""Find the wheels that meet a requirement without testing every version of their project. Pure.

A nightly wheel pins that night's versions, so there are as many requirements as versions.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from packaging.specifiers import Specifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from wheel_operator.core.wheels.projects import parse_requirement
from wheel_operator.index.retention.outline import File, Kind, Outline


class Need(NamedTuple):
    """One Requires-Dist line, and where it must be met."""

    line: str
    interpreter: str | None
    # The gfx target whose verified pages must meet it; None for the index itself.
    target: str | None = None
    # Whether the wheel that has this requirement is listed.
    listed: bool = False


def meets(file: File, need: Need) -> bool:
    requirement = parse_requirement(need.line)
    if not (requirement and file.project == canonicalize_name(requirement.name) and file.listed):
        return False
    return file.kind.suits(need.interpreter) and requirement.specifier.contains(file.version, prereleases=True)


class ByVersion:
    """Files in the order of their versions."""

    def __init__(self, files: Iterable[File], parse: Callable[[str], Version] = Version) -> None:
        self._parse = parse
        self._files = sorted(files, key=self._version)

    def matching(self, specifier: SpecifierSet) -> Iterator[File]:
        """Yield the files that meet a specifier, highest version first."""
        return (self._files[position] for position in self._positions(specifier))

    def take(self, specifier: SpecifierSet) -> File | None:
        """Remove and return one file that meets a specifier."""
        position = next(self._positions(specifier), None)
        return None if position is None else self._files.pop(position)

    def _positions(self, specifier: SpecifierSet) -> Iterator[int]:
        start, end = 0, len(self._files)
        for clause in specifier if self._files else ():
            lowest, highest = _bounds(clause)
            # A bound without a local label, such as "+rocm7", admits every label.
            key = self._version if highest and highest.local else self._public_version
            start = bisect_left(self._files, lowest, start, end, key=key) if lowest else start
            end = bisect_right(self._files, highest, start, end, key=key) if highest else end
        candidates = reversed(range(start, end))
        return (each for each in candidates if specifier.contains(self._version(self._files[each]), prereleases=True))

    def _version(self, file: File) -> Version:
        return self._parse(file.version)

    def _public_version(self, file: File) -> Version:
        return self._parse(self._version(file).public)


def _bounds(clause: Specifier) -> tuple[Version | None, Version | None]:
    """Return versions between which all that meet a clause lie, both included. Not all of those meet it."""
    try:
        version = Version(clause.version.removesuffix(".*"))
    except InvalidVersion:
        return None, None
    match clause.operator:
        case "==" if clause.version.endswith(".*"):
            return _series(version.epoch, version.release)
        case "==" | "===":
            return version, version
        case "~=":
            return version, _series(version.epoch, version.release[:-1])[1]
        case ">=" | ">":
            return version, None
        case "<=" | "<":
            return None, version
    return None, None


def _series(epoch: int, release: tuple[int, ...]) -> tuple[Version, Version]:
    """Return the first version that starts with these numbers, and the first that comes after all those."""

    def first(numbers: tuple[int, ...]) -> Version:
        return Version(f"{epoch}!{'.'.join(map(str, numbers))}.dev0")

    return first(release), first((*release[:-1], release[-1] + 1))


class Listings:
    """Some of a location's listed wheels, in one group for each project, gfx target and kind of wheel."""

    def __init__(self, outlines: Mapping[str, Outline], select: Callable[[File], File | None] = lambda file: file):
        """`select` is given each wheel as a page shows it. It returns the wheel as it is to be found, or None."""
        self._outlines, self._select = outlines, select
        self._parse = cache(Version)
        self._groups: dict[tuple[str, str | None], dict[Kind, ByVersion]] = {}

    def matching(self, need: Need) -> dict[Kind, Iterator[File]]:
        """Return, for each kind that suits a need, the wheels that meet it, highest version first."""
        return {kind: group.matching(specifier) for kind, group, specifier in self._suitable(need)}

    def take(self, need: Need) -> File | None:
        """Remove and return one wheel that meets a need."""
        return next(filter(None, (group.take(specifier) for _, group, specifier in self._suitable(need))), None)

    def _suitable(self, need: Need) -> Iterator[tuple[Kind, ByVersion, SpecifierSet]]:
        requirement = parse_requirement(need.line)
        if requirement and (project := canonicalize_name(requirement.name)) in self._outlines:
            if (project, need.target) not in self._groups:
                self._groups[project, need.target] = self._grouped(project, need.target)
            for kind, group in self._groups[project, need.target].items():
                if kind.suits(need.interpreter):
                    yield kind, group, requirement.specifier

    def _grouped(self, project: str, target: str | None) -> dict[Kind, ByVersion]:
        groups: dict[Kind, list[File]] = {}
        for file in self._outlines[project].files:
            if (selected := self._select(_as_shown(file, target))) and selected.listed:
                groups.setdefault(file.kind, []).append(selected)
        return {kind: ByVersion(files, self._parse) for kind, files in groups.items()}


def _as_shown(file: File, target: str | None) -> File:
    """Return a file as a target's verified page shows it, or as it is if there is no target."""
    if target is None:
        return file
    passed = file.held_by(lambda holder: holder.mirrored or target in holder.targets)
    return passed._replace(foreign=False) if passed.foreign else passed
