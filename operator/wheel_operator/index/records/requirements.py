"""Finds the files in a location's records that meet a requirement. Pure."""

from collections.abc import Mapping

from packaging.requirements import Requirement

from wheel_operator.core.wheels.tags import sole_interpreter
from wheel_operator.index.records.model import FileEntry


def matches_by_tags(
    files: Mapping[str, FileEntry], requirement: Requirement, interpreter: str | None
) -> list[dict[str, FileEntry]]:
    """Return the wheels among a project's files that meet a requirement, grouped by tags: each platform needs one."""
    versions = set(requirement.specifier.filter({entry.version for entry in files.values()}, prereleases=True))
    groups: dict[tuple[str, ...], dict[str, FileEntry]] = {}
    for filename, entry in files.items():
        if entry.version not in versions or not filename.endswith(".whl"):
            continue
        if interpreter is None or sole_interpreter(filename) in (None, interpreter):
            groups.setdefault(tuple(filename.split("-")[-3:]), {})[filename] = entry
    return list(groups.values())
