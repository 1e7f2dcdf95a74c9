"""Decides which sets of one location expire. Pure."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from packaging.utils import canonicalize_name
from packaging.version import Version

from wheel_operator.index.ordering import parse_requirement, records_in_order
from wheel_operator.index.records import FileEntry, ProjectRecord
from wheel_operator.wheels.tags import sole_interpreter

# How long unfinished work that no run lays claim to is left alone.
ABANDONED_AFTER = timedelta(days=1)

Records = Mapping[str, ProjectRecord]


@dataclass(frozen=True)
class KeepLast:
    """Keep each project's most recently built versions. Version order would put ROCm 10 before ROCm 7."""

    versions: int

    def __post_init__(self) -> None:
        if self.versions < 1:
            raise ValueError("Retention must keep at least one version.")


@dataclass(frozen=True)
class KeepFor:
    age: timedelta


Rule = KeepLast | KeepFor


def expiring_sets(records: Records, rule: Rule, spared: Collection[str], now: datetime) -> list[str]:
    """The sets that nothing keeps, dependents first."""
    kept = set(spared)
    for record in records.values():
        kept.update(_kept_by_rule(record, rule, now))
    _keep_required(records, kept)
    order: dict[str, None] = {}
    for project in dependents_first(records):
        ids = {set_id for entry in records[project].files.values() for set_id in entry.sets}
        order |= dict.fromkeys(sorted(ids - kept))
    return list(order)


def dependents_first(records: Records) -> list[str]:
    return records_in_order(records)[::-1]


def _kept_by_rule(record: ProjectRecord, rule: Rule, now: datetime) -> Iterator[str]:
    for entry in record.files.values():
        for set_id, member in entry.sets.items():
            age = now - member.created
            young = age < rule.age if isinstance(rule, KeepFor) else not member.listed and age < ABANDONED_AFTER
            if young or member.mirrored:
                yield set_id
    if isinstance(rule, KeepLast):
        yield from _last_versions(record, rule.versions)


def _last_versions(record: ProjectRecord, count: int) -> Iterator[str]:
    versions: dict[str, list[FileEntry]] = {}
    for entry in record.files.values():
        if any(member.listed and not member.mirrored for member in entry.sets.values()):
            versions.setdefault(entry.version, []).append(entry)

    def recency(version: str) -> tuple[datetime, Version]:
        members = (member for entry in versions[version] for member in entry.sets.values())
        return max(member.created for member in members if member.listed), Version(version)

    for version in sorted(versions, key=recency, reverse=True):
        if count == 0:
            return
        yield from map(_keeper, versions[version])
        # Yanked versions do not count, or they could push out the last one that installs.
        if any(entry.yanked is None for entry in versions[version]):
            count -= 1


def _keeper(entry: FileEntry) -> str:
    """The one set that is kept for a file's sake. Keeping all that share it might never let any go."""

    def merit(set_id: str) -> tuple[bool, bool, datetime, str]:
        member = entry.sets[set_id]
        return member.listed, member.yanked is None, member.created, set_id

    return max(entry.sets, key=merit)


def _stays(entry: FileEntry, kept: set[str]) -> bool:
    return entry.foreign is not None or not kept.isdisjoint(entry.sets)


def _keep_required(records: Records, kept: set[str]) -> None:
    """Add the sets that kept wheels need, whatever their markers and extras, until none is missing."""
    met: set[tuple[str, str | None]] = set()
    while True:
        needs = {
            (line, interpreter)
            for record in records.values()
            for filename, entry in record.files.items()
            if entry.requires_dist and _stays(entry, kept)
            for interpreter in [sole_interpreter(filename)]
            for line in entry.requires_dist
        } - met
        if not needs:
            return
        met |= needs
        # Exact pins go first, since what they keep may satisfy a looser requirement too.
        for line, interpreter in sorted(needs, key=lambda need: ("==" not in need[0], str(need))):
            for choices in _choices(records, line, interpreter):
                usable = [entry for entry in choices if entry.yanked is None] or choices
                if not any(entry.foreign or _listed_by(entry, kept) for entry in usable):
                    kept.add(_keeper(max(usable, key=lambda entry: Version(entry.version))))


def _listed_by(entry: FileEntry, kept: set[str]) -> bool:
    """Whether the file would still be listed, and no more yanked than it is, with only these sets."""
    rest = entry.but(sets={set_id: member for set_id, member in entry.sets.items() if set_id in kept})
    return rest.listed and (rest.yanked is None or entry.yanked is not None)


def _choices(records: Records, line: str, interpreter: str | None) -> list[list[FileEntry]]:
    """The listed wheels that meet a requirement, grouped by tags: each platform needs its own."""
    requirement = parse_requirement(line)
    record = records.get(canonicalize_name(requirement.name)) if requirement else None
    if not requirement or not record:
        return []
    versions = set(requirement.specifier.filter({entry.version for entry in record.files.values()}, prereleases=True))
    groups: dict[tuple[str, ...], list[FileEntry]] = {}
    for filename, entry in record.files.items():
        if entry.version not in versions or not entry.listed or not filename.endswith(".whl"):
            continue
        if interpreter is None or sole_interpreter(filename) in (None, interpreter):
            groups.setdefault(tuple(filename.split("-")[-3:]), []).append(entry)
    return list(groups.values())
