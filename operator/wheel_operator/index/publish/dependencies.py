"""Keep retention from expiring a wheel that a set needs while that set is being released.

A release first reserves its names, which puts its requirements in the records. Then it rewrites, unchanged, the record
of each set that it depends on. Retention reads a set's record, then reads the requirements, and marks the set as
expired only if its record has not changed. So one of three things happens:

- Retention sees the requirement, and keeps the set.
- Retention's write fails, and it plans again.
- The release finds that the set has expired, and is refused.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache, partial

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheels.projects import parse_requirement, project_and_version, sole_interpreter
from wheel_operator.index.errors import DependencyExpired
from wheel_operator.index.model import Location
from wheel_operator.index.records import tombstones, versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.requirements import matches_by_tags


def protect_dependencies(
    store: Store, location: Location, wheels: Sequence[Wheel], relies_on: Collection[str] | None, now: datetime
) -> None:
    """Stop a running sweep from expiring what the wheels require. Raises DependencyExpired if it is too late."""
    protect = cache(lambda set_id: versioned.retry_on_conflict(partial(_protect_set, store, location, set_id)))

    def relied_on(names: list[str], record: ProjectRecord) -> dict[str, FileEntry]:
        found = tombstones.look_up(store, location, record, names)
        return {filename: entry for filename, entry in found.items() if entry.uploaded}

    def listed_or_just_removed(record: ProjectRecord) -> dict[str, FileEntry]:
        return {
            filename: entry
            for filename, entry in record.files.items()
            if entry.listed or (entry.uploaded and entry.removed and now < entry.removed + tombstones.ARCHIVE_AFTER)
        }

    @cache
    def files_of(project: str) -> dict[str, FileEntry]:
        if relies_on is None:
            return versioned.open_project(store, location, project).read(listed_or_just_removed)
        names = [name for name in relies_on if (parsed := project_and_version(name)) and parsed[0] == project]
        return versioned.open_project(store, location, project).read(partial(relied_on, names)) if names else {}

    def stays(entry: FileEntry) -> bool:
        if entry.foreign or entry.mirrored:
            return True
        members = sorted(entry.sets.items(), key=lambda item: item[1].yanked is not None)
        return any(protect(set_id) for set_id, member in members if member.listed)

    for wheel, requirement in _outside_requirements(wheels):
        files = files_of(canonicalize_name(requirement.name))
        groups = matches_by_tags(files, requirement, sole_interpreter(wheel.filename))
        met = [any(map(stays, _best_first(group))) for group in groups]
        # A requirement with a marker may not apply. It counts only if the caller said that the set relies on it.
        if groups and not any(met) and (relies_on is not None or requirement.marker is None):
            raise DependencyExpired(wheel.filename, f"{requirement.name}{requirement.specifier}", max(groups[0]))


def protect_files(store: Store, location: Location, files: Iterable[tuple[str, str]]) -> None:
    """Stop a running sweep from expiring some files, given as project and file name, unless it is too late."""

    def holders(filename: str, record: ProjectRecord) -> list[str]:
        entry = record.files.get(filename)
        return [set_id for set_id, member in entry.sets.items() if member.listed] if entry else []

    for project, filename in files:
        set_ids = versioned.open_project(store, location, project).read(partial(holders, filename))
        any(versioned.retry_on_conflict(partial(_protect_set, store, location, set_id)) for set_id in set_ids)


def _outside_requirements(wheels: Sequence[Wheel]) -> Iterator[tuple[Wheel, Requirement]]:
    """Yield the requirements that the wheels do not meet among themselves."""
    for wheel in wheels:
        for requirement in filter(None, map(parse_requirement, wheel.requires_dist)):
            project = canonicalize_name(requirement.name)
            in_set = (each.version for each in wheels if each.name == project)
            if not requirement.url and not any(requirement.specifier.filter(in_set, prereleases=True)):
                yield wheel, requirement


def _best_first(files: Mapping[str, FileEntry]) -> list[FileEntry]:
    return sorted(files.values(), key=lambda entry: (entry.yanked is None, Version(entry.version)), reverse=True)


def _protect_set(store: Store, location: Location, set_id: str) -> bool:
    """Rewrite a set's record unchanged, so that a sweep that has read it must plan again. False if it has expired."""
    handle = versioned.open_set(store, location, set_id)
    # guard: required-set-is-touched
    return not handle.value.expired and not handle.write(handle.value).expired
