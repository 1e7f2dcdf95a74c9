"""Apply a map of versions to a set's file names and requirements, and refuse one that would break the set."""

import re
from collections.abc import Iterator, Mapping, Sequence

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheel_operator.core.audit.phrases import listed
from wheel_operator.core.outcome import Failure, InvalidSpec
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.model import MAX_FILENAME_LENGTH, Wheel
from wheel_operator.core.wheels.projects import parse_requirement

# These include the version that they name. `<`, `>` and `!=` exclude it, and keep their meaning as they are.
_CLAUSE = re.compile(r"(?<![!<>=~])(===|==|~=|<=|>=)(\s*)([^\s,;()]+)")
_MAX_LISTED = 8


class VersionMap:
    """The new version for each old one, as it applies to one set. Versions are compared whole, as PEP 440 does."""

    def __init__(self, entries: Mapping[str, str], wheels: Sequence[Wheel]) -> None:
        """Raises Failure for a map that is invalid, changes no file's version, or breaks a pin."""
        self.entries = _parsed(entries)
        self._wheels = wheels
        self._own = {wheel.name: Version(wheel.version) for wheel in wheels}
        self._check()

    def new_version(self, wheel: Wheel) -> Version | None:
        """Return a file's new version, or None if it keeps its version, and so its bytes."""
        return self.entries.get(Version(wheel.version))

    def new_filename(self, wheel: Wheel) -> str:
        new = self.new_version(wheel)
        if new is None:
            return wheel.filename
        if wheel.is_sdist:
            return f"{wheel.filename.rpartition('-')[0]}-{new}.tar.gz"
        project, _, rest = wheel.filename.split("-", 2)
        return f"{project}-{new}-{rest}"

    def repinned(self, line: str) -> str:
        """Return a requirement with its pins on old versions moved. Its extras, marker and spacing stay as they are."""
        for clause, old, new in reversed(list(self._pins(line))):
            operator = clause[1]
            # Only an exact pin may have a local part, and only one that had it gets it.
            is_exact = operator == "===" or (operator == "==" and Version(clause[3]) == old)
            line = f"{line[: clause.start(3)]}{new if is_exact else new.public}{line[clause.end(3) :]}"
        return line

    def unused(self) -> list[Version]:
        """Return the old versions that no file has and no requirement pins."""
        lines = (line for wheel in self._wheels if self.new_version(wheel) for line in wheel.requires_dist)
        pinned = {old for line in lines for _, old, _ in self._pins(line)}
        return [old for old in self.entries if old not in pinned and old not in self._own.values()]

    def left_pins(self) -> Iterator[tuple[Wheel, str]]:
        """Yield the requirements that stay pinned to a candidate whose version the map has only with a local part."""
        candidates = {Version(old.public) for old, new in self.entries.items() if old.public != new.public}
        for wheel in filter(self.new_version, self._wheels):
            for line in map(self.repinned, wheel.requires_dist):
                exact = (_version(each[3]) for each in _CLAUSE.finditer(line.partition(";")[0]) if "==" in each[1])
                if any(each and each.is_prerelease and each in candidates for each in exact):
                    yield wheel, line

    def unmatched(self, old: Version) -> Failure:
        return self._unmatched(f"has {old}, which is no file's version and no pin")

    def _unmatched(self, problem: str) -> Failure:
        has = listed(sorted({wheel.version for wheel in self._wheels}), _MAX_LISTED)
        return Failure(Reason.RELABEL_UNMATCHED, f"relabel.versions {problem}. The set's files have {has}")

    def _pins(self, line: str) -> Iterator[tuple[re.Match[str], Version, Version]]:
        """Yield each clause of a requirement that names an old version, with that version and the new one."""
        requirement = parse_requirement(line)
        if requirement is None or requirement.url:
            return
        for clause in _CLAUSE.finditer(line.partition(";")[0]):
            named = _version(clause[3])
            if named and (old := self._entry_for(canonicalize_name(requirement.name), named)):
                yield clause, old, self.entries[old]

    def _entry_for(self, project: str, named: Version) -> Version | None:
        """Return the old version that a clause on a project stands for, if it stands for one."""
        if own := self._own.get(project):
            return own if own in self.entries and named in (own, Version(own.public)) else None
        # If the set itself has a plain version such as 1.0, a pin of another project on 1.0 is a coincidence.
        is_coincidence = named in self._own.values() and not (named.is_prerelease or named.local)
        return named if named in self.entries and not is_coincidence else None

    def _check(self) -> None:
        if not any(map(self.new_version, self._wheels)):
            raise self._unmatched("matches the whole version of no file")
        for wheel in self._wheels:
            if len(self.new_filename(wheel)) > MAX_FILENAME_LENGTH:
                raise InvalidSpec(f"The new name of {wheel.filename} would pass {MAX_FILENAME_LENGTH} characters")
            for line in wheel.requires_dist:
                if problem := self._broken(wheel, line):
                    raise Failure(Reason.PIN_BROKEN, f"{wheel.filename} requires {quoted(line)}, {problem}")

    def _broken(self, wheel: Wheel, line: str) -> str | None:
        """Say what the map would do to a requirement, if that is harm."""
        repinned = self.repinned(line)
        before, after = parse_requirement(line), parse_requirement(repinned)
        if before is None:
            return None
        if after is None:
            return f"which would become the invalid {quoted(repinned)}"
        project, is_rewritten = canonicalize_name(before.name), self.new_version(wheel) is not None
        # The old version of another set's project shows only in a pin, as in `jaxlib>=1.0rc1,<1.0rc2`.
        olds = [self._own[project]] if project in self._own else [old for _, old, _ in self._pins(line)]
        for old in (each for each in olds if each in self.entries and _meets(each, before)):
            new = self.entries[old]
            if before.url or not _meets(new, after):
                return f"which {project} {new} would not meet"
            if not (is_rewritten or _meets(new, before)):
                return f"which must change, but its own version {wheel.version} stays, and a name keeps its bytes"
        return None


def _parsed(entries: Mapping[str, str]) -> dict[Version, Version]:
    parsed: dict[Version, Version] = {}
    for texts in sorted(entries.items()):
        old, new = map(_version, texts)
        if old is None or new is None:
            bad = texts[0] if old is None else texts[1]
            raise InvalidSpec(f"relabel.versions has {quoted(bad)}, which is not a version such as 1.2.0rc1+rocm7.2.0")
        if old == new:
            raise InvalidSpec(f"relabel.versions maps {old} to {new}, which is the same version")
        if parsed.setdefault(old, new) != new:
            raise InvalidSpec(f"relabel.versions maps {old} both to {parsed[old]} and to {new}")
    return parsed


def _version(text: str) -> Version | None:
    try:
        return Version(text) if len(text) <= MAX_FILENAME_LENGTH else None
    except ValueError:
        return None


def _meets(version: Version, requirement: Requirement) -> bool:
    return requirement.specifier.contains(version, prereleases=True)
