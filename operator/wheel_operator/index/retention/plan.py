"""Decide which sets of one location expire. Pure.

A set stays if the caller spares it, if some index's rule keeps it, or if a wheel that stays requires it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from packaging.utils import canonicalize_name
from packaging.version import Version

from wheel_operator.core.wheels.projects import matches, sole_interpreter
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.requirements import matches_by_tags, parse_requirement, records_in_order

# An unfinished release or upload whose run is no longer in use is removed after this time.
ABANDONED_AFTER = timedelta(days=1)

Records = Mapping[str, ProjectRecord]


@dataclass(frozen=True)
class KeepLast:
    """Keep each project's most recently released versions. Sorting by version would put ROCm 10 before ROCm 7."""

    versions: int

    def __post_init__(self) -> None:
        if self.versions < 1:
            raise ValueError("Retention must keep at least one version.")


@dataclass(frozen=True)
class KeepFor:
    """Keep the sets that are younger than `age`."""

    age: timedelta


Rule = KeepLast | KeepFor


@dataclass(frozen=True)
class IndexRule:
    """One index's rule for its projects in a location. If `rule` is None, it keeps all their sets."""

    rule: Rule | None
    projects: tuple[str, ...]
    # Sets that are known to be another index's. They are neither kept nor counted by this rule.
    ignores: frozenset[str] = frozenset()

    def admits(self, project: str) -> bool:
        return matches(self.projects, project)


@dataclass(frozen=True)
class ExpiryPlan:
    # The sets to mark as expired, each before those that it requires.
    mark: list[str]
    # Sets that were marked earlier and are now to be removed.
    finish: list[str]
    # Kept sets that meet a requirement in place of a set in `mark`. No other sweep may expire them meanwhile.
    substitutes: list[str]


class _Need(NamedTuple):
    """One Requires-Dist line, and where it must be met."""

    line: str
    interpreter: str | None
    # The gfx target whose verified pages must meet it; None for the index itself.
    target: str | None = None
    # Whether the wheel that has this requirement is listed.
    listed: bool = False


def plan(
    records: Records, rules: Sequence[IndexRule], spared: Collection[str], marked: Collection[str], now: datetime
) -> ExpiryPlan:
    """Decide which sets go.

    The first rule is that of the index that sweeps. `marked` sets were marked as expired earlier. `spared` sets stay,
    even if they are marked.
    """
    kept = set(spared)
    for project, record in records.items():
        for index_rule in (index_rule for index_rule in rules if index_rule.admits(project)):
            counted = _without(_without(record, marked), index_rule.ignores)
            kept.update(counted.set_ids if index_rule.rule is None else _kept_by_rule(counted, index_rule.rule, now))
    # Another index is removing these files, but its pages may still list them. So their requirements still count.
    leaving = {
        filename
        for project, record in records.items()
        if not rules[0].admits(project)
        for filename, entry in record.files.items()
        if entry.awaits_deletion
    }
    alternatives = _keep_required(records, kept, marked, leaving)
    going = [set_id for project in dependents_first(records) for set_id in sorted(records[project].set_ids - kept)]
    going = list(dict.fromkeys(going))
    to_mark = [set_id for set_id in going if set_id not in marked]
    return ExpiryPlan(
        mark=_dependent_sets_first(records, to_mark),
        finish=[set_id for set_id in going if set_id in marked],
        substitutes=sorted(set_id for set_id, others in alternatives.items() if not others.isdisjoint(to_mark)),
    )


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
    """Yield the sets that supply a project's last `count` versions."""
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
        yield from map(_best_set, versions[version])
        # Yanked versions do not count, or they could push out the last one that installs.
        # guard: yanked-does-not-count
        if any(entry.yanked is None for entry in versions[version]):
            count -= 1


def _best_set(entry: FileEntry) -> str:
    """Choose the one set to keep for a file. If all that hold it were kept, an unchanged file would keep every set."""

    def merit(set_id: str) -> tuple[bool, bool, datetime, str]:
        member = entry.sets[set_id]
        return member.listed, member.yanked is None, member.created, set_id

    return max(entry.sets, key=merit)


def _without(record: ProjectRecord, sets: Collection[str]) -> ProjectRecord:
    return record.with_files(
        {
            filename: entry.with_only({set_id for set_id in entry.sets if set_id not in sets})
            for filename, entry in record.files.items()
            if any(set_id in sets for set_id in entry.sets)
        }
    )


def _keep_required(
    records: Records, kept: set[str], marked: Collection[str], leaving: Collection[str]
) -> dict[str, set[str]]:
    """Add to `kept` the sets that kept wheels require, under any marker or extra, until none is missing.

    Return each set that was chosen to meet a requirement, with all the sets that could have met it.
    """
    unmarked = {project: _without(record, marked) for project, record in records.items()}
    alternatives: dict[str, set[str]] = {}
    met: set[_Need] = set()
    while needs := set(_needs(records, kept, leaving)) - met:
        met |= needs
        # Exact pins go first, since what they keep may satisfy a looser requirement too.
        for need in sorted(needs, key=lambda need: ("==" not in need.line, need.target is None, str(need))):
            groups = _choices(unmarked, need)
            if not groups and need.listed and need.target is None and _is_unconditional(need.line):
                # Two sets that require each other are marked one after the other. If a sweep dies in between, and the
                # second is then kept, the first must stay although it is marked.
                groups = _choices(records, need)
            for choices in groups:
                usable = [entry for entry in choices if entry.yanked is None] or choices
                if any(entry.foreign for entry in usable):
                    continue
                staying = [entry.with_only(kept) for entry in usable if _listed_by(entry, kept)]
                chosen = _best_set(max(staying or usable, key=lambda entry: Version(entry.version)))
                kept.add(chosen)
                alternatives.setdefault(chosen, set()).update(set_id for entry in choices for set_id in entry.sets)
    return alternatives


def _needs(records: Records, kept: set[str], leaving: Collection[str]) -> Iterator[_Need]:
    """Yield the requirements of the wheels that stay: once for the index, and once for each target that lists them."""
    for record in records.values():
        for filename, entry in record.files.items():
            members = [member for set_id, member in entry.sets.items() if set_id in kept]
            if entry.requires_dist and (members or entry.foreign or filename in leaving):
                interpreter, listed = sole_interpreter(filename), any(member.listed for member in members)
                for target in {None, *(target for member in members for target in member.verification.targets)}:
                    yield from (_Need(line, interpreter, target, listed) for line in entry.requires_dist)


def _is_unconditional(line: str) -> bool:
    requirement = parse_requirement(line)
    return requirement is not None and requirement.marker is None and not requirement.url


def _listed_by(entry: FileEntry, kept: set[str]) -> bool:
    """Return whether the file stays listed, and does not become yanked, if only these sets are kept."""
    rest = entry.with_only(kept)
    return rest.listed and (rest.yanked is None or entry.yanked is not None)


def _choices(records: Records, need: _Need) -> list[list[FileEntry]]:
    """Return the listed wheels that meet a need, grouped by tags."""
    requirement = parse_requirement(need.line)
    record = records.get(canonicalize_name(requirement.name)) if requirement else None
    if not requirement or not record:
        return []
    groups = (group.values() for group in matches_by_tags(record.files, requirement, need.interpreter))
    shown = ([_as_shown(entry, need.target) for entry in group] for group in groups)
    return [listed for group in shown if (listed := [entry for entry in group if entry.listed])]


def _as_shown(entry: FileEntry, target: str | None) -> FileEntry:
    """Return an entry as a target's verified page shows it, or as it is if there is no target."""
    if target is None:
        return entry
    passed = {
        set_id for set_id, member in entry.sets.items() if member.mirrored or target in member.verification.targets
    }
    return entry.with_only(passed).but(foreign=None)


def _dependent_sets_first(records: Records, to_mark: Sequence[str]) -> list[str]:
    """Sort sets so that each comes before those that it requires, ignoring extras.

    Sorting their projects is not enough, because a set can hold several projects.
    """
    # Edges lead from a set to the needs that it meets, and from a need to the sets that have it.
    edges: dict[str | _Need, list[str | _Need]] = {set_id: [] for set_id in to_mark}
    providers: dict[_Need, set[str]] = {}
    for record in records.values():
        for filename, entry in record.files.items():
            dependents = [set_id for set_id in entry.sets if set_id in edges]
            for line in entry.requires_dist if dependents else ():
                if "extra" in line.partition(";")[2]:
                    continue
                need = _Need(line, sole_interpreter(filename))
                if need not in providers:
                    providers[need] = {
                        name for group in _choices(records, need) for each in group for name in each.sets
                    }
                    for set_id in providers[need] & edges.keys():
                        edges[set_id].append(need)
                edges.setdefault(need, []).extend(set_id for set_id in dependents if set_id not in providers[need])

    # Depth first, with our own stack: graphlib refuses cycles, and a long chain would pass Python's recursion limit.
    order: list[str] = []
    seen: set[str | _Need] = set()
    stack: list[tuple[str | _Need | None, Iterator[str | _Need]]] = [(None, iter(to_mark))]
    while stack:
        node, rest = stack[-1]
        if (following := next((each for each in rest if each not in seen), None)) is not None:
            seen.add(following)
            stack.append((following, iter(edges[following])))
        else:
            stack.pop()
            order += [node] if isinstance(node, str) else []
    return order
