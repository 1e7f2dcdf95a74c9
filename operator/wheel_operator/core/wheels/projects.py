"""Reads project names, versions and interpreters from file names, and matches patterns and specifiers."""

import re
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

_CLASS_OR_SEPARATORS = re.compile(r"(\[[^]]+\])|[-_.]+")


def matches(patterns: Iterable[str], name: str) -> bool:
    """Return whether any of some globs matches a project, ignoring case and the choice of "-", "_" or "."."""
    normalised = (_CLASS_OR_SEPARATORS.sub(lambda found: found[1] or "-", pattern.lower()) for pattern in patterns)
    return any(fnmatchcase(canonicalize_name(name), pattern) for pattern in normalised)


def is_sdist(filename: str) -> bool:
    """Return whether a file is named as an sdist in the standard format. Older ones are zip files."""
    return filename.endswith(".tar.gz")


def project_and_version(filename: str) -> tuple[str, str] | None:
    """Return the normalised name and version of a wheel or sdist, or None for any other file."""
    parse = parse_wheel_filename if filename.endswith(".whl") else parse_sdist_filename
    try:
        name, version, *_ = parse(filename)
        return canonicalize_name(name, validate=True), str(version)
    except ValueError:
        return None


def main_first(filenames: Iterable[str], not_built: Collection[str] = ()) -> list[tuple[str, str]]:
    """Return the projects and versions of a set's files, each once. The first is the one to call the set by.

    That is the shortest name among the files that the set's own script built: torch, and not amd-torch-device-gfx942.
    """
    found = ((name in not_built, parsed) for name in filenames if (parsed := project_and_version(name)))
    return list(dict.fromkeys(each for _, each in sorted(found, key=lambda each: (each[0], len(each[1][0]), each[1]))))


@lru_cache(maxsize=4096)
def parse_requirement(text: str) -> Requirement | None:
    try:
        return Requirement(text)
    except InvalidRequirement:
        return None


def valid_specifier(text: str) -> str | None:
    """Return a version specifier, stripped; None if it is empty or invalid."""
    try:
        SpecifierSet(text)
    except ValueError:
        return None
    return text.strip() or None


def is_exact(specifier: SpecifierSet) -> bool:
    """Return whether a specifier pins one version. Installers take a yanked file only if it does."""
    return any(clause.operator in ("==", "===") and "*" not in clause.version for clause in specifier)


def sole_interpreter(filename: str) -> str | None:
    """Return the one interpreter that a wheel is for, such as "cp312", or None if it suits several."""
    if not filename.endswith(".whl"):
        return None
    tags = parse_wheel_filename(filename)[3]
    if any(tag.interpreter.startswith("py") or tag.abi.startswith("abi3") for tag in tags):
        return None
    interpreters = {tag.interpreter for tag in tags}
    return interpreters.pop() if len(interpreters) == 1 else None


def tags_of(filename: str) -> str:
    """Return the end of a wheel's name, which says where it installs; or "" for an sdist."""
    return "-".join(filename.split("-")[-3:]) if filename.endswith(".whl") else ""


def only_sdists(filenames: Iterable[str]) -> set[str]:
    """Return the projects that have an sdist and no wheel among these files."""
    found = {(parsed[0], bool(tags_of(name))) for name in filenames if (parsed := project_and_version(name))}
    return {project for project, _ in found if (project, True) not in found}
