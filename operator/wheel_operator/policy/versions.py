"""Check a set against `packages` and `sdists`, and spot versions that a tool made up for want of a Git tag."""

import re
from collections.abc import Sequence

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedSource
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.projects import matches
from wheel_operator.core.wheelset import StoredWheel

_MAX_WHEELS_NAMED = 5
# What version tools make of "no tag" when they count up to the next release.
_FIRST_RELEASES = (Version("0.1"), Version("0.0.1"))


def unmet_packages(packages: Sequence[str], wheels: Sequence[StoredWheel]) -> Outcome | None:
    """Refuse a set unless each entry matches a wheel, and every wheel that it matches has a version that it allows."""
    missing, causes = [], []
    for entry in packages:
        pattern = re.split("[ <>=!~]", entry, maxsplit=1)[0]
        try:
            specifier = SpecifierSet(entry.removeprefix(pattern))
        except InvalidSpecifier:
            return Outcome(Reason.PACKAGE_MISSING, f"{entry} has no valid version specifier, such as ==6.1.0")
        found = [each.wheel for each in wheels if matches([pattern], each.wheel.name)]
        if not found:
            missing.append(entry)
        # Like pip, which takes a pre-release when it is the only candidate.
        elif wrong := [wheel for wheel in found if not specifier.contains(wheel.version, prereleases=True)]:
            versions = ", ".join(f"{wheel.name} {wheel.version}" for wheel in wrong)
            causes.append(f"spec.packages asks for {entry}, and the set has {versions}")
    if missing:
        names = ", ".join(dict.fromkeys(each.wheel.name for each in wheels))
        causes.insert(0, f"No wheel matches {', '.join(missing)}; the set has {names}")
    return Outcome(Reason.PACKAGE_MISSING, ". ".join(causes)) if causes else None


def unmet_sdists(patterns: Sequence[str], wheels: Sequence[StoredWheel]) -> Outcome | None:
    """Refuse a set unless each entry of `sdists` matches an sdist."""
    projects = [each.wheel.name for each in wheels if each.wheel.is_sdist]
    if missing := [pattern for pattern in patterns if not any(matches([pattern], name) for name in projects)]:
        cause = f"spec.sdists asks for {', '.join(missing)}, and the set has no such sdist"
        remedy = "Leave name-version.tar.gz directly in $WHEEL_DIR, or correct spec.sdists"
        return Outcome(Reason.PACKAGE_MISSING, f"{cause}. {remedy}.", has_remedy=True)
    return None


def fallback_warning(
    built: Sequence[StoredWheel], sources: Sequence[Source], resolved: Sequence[ResolvedSource]
) -> str | None:
    """Warn of versions that a tool probably made up because a checkout without history has no tag."""
    shallow = [index for index, source in enumerate(sources) if source.git and not source.git.full_history]
    commits = [each.commit for index, each in enumerate(resolved) if index in shallow and each.commit]
    suspects = [each.wheel for each in built if _is_fallback(Version(each.wheel.version), commits)]
    if not (shallow and suspects):
        return None
    named = ", ".join(dict.fromkeys(f"{wheel.name} {wheel.version}" for wheel in suspects[:_MAX_WHEELS_NAMED]))
    fields = " or ".join(f"sources[{index}].git" for index in shallow)
    return (
        f"The version of {named} looks like the fallback of a tool that found no Git tag. "
        f"Set fullHistory: true in {fields}, or build from a tag."
    )


def _is_fallback(version: Version, commits: Sequence[str]) -> bool:
    """Say whether a version is what a tool gives one commit without a tag."""
    local = (version.local or "").split(".")
    if not any(version.release) or "untagged" in local:
        return True
    hashes = [part.removeprefix("g") for part in local if re.fullmatch("g[0-9a-f]{7,}", part)]
    names_its_commit = any(commit.startswith(part) for commit in commits for part in hashes)
    return version.dev == 1 and (Version(version.base_version) in _FIRST_RELEASES or names_its_commit)
