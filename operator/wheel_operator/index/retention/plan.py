"""Decide which sets of one location expire. Pure.

A set stays if the caller spares it, if some index's rule keeps it, or if a wheel that stays requires it. The work is
linear in the number of files, but for sorting.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import chain

from packaging.version import Version

from wheel_operator.core.wheels.projects import matches, parse_requirement
from wheel_operator.index.records.requirements import dependencies_first
from wheel_operator.index.retention.matching import Listings, Need, meets
from wheel_operator.index.retention.outline import File, Holder, Outline

# An unfinished release or upload whose run is no longer in use is removed after this time.
ABANDONED_AFTER = timedelta(days=1)

Outlines = Mapping[str, Outline]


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


def plan(
    outlines: Outlines, rules: Sequence[IndexRule], spared: Collection[str], marked: Collection[str], now: datetime
) -> ExpiryPlan:
    """Decide which sets go.

    The first rule is that of the index that sweeps. `marked` sets were marked as expired earlier. `spared` sets stay,
    even if they are marked.
    """
    kept = set(spared)
    for project, outline in outlines.items():
        for index_rule in (index_rule for index_rule in rules if index_rule.admits(project)):
            counted = [file.without(marked).without(index_rule.ignores) for file in outline.files]
            kept.update(_kept_by_rule(counted, index_rule.rule, now))
    if all(outline.set_ids <= kept for outline in outlines.values()):
        return ExpiryPlan([], [], [])

    files_of = _by_set(outlines)
    # Another index is removing some files, but its pages may still list them. So their requirements still count.
    files = chain.from_iterable(outline.files for outline in outlines.values())
    staying = [file for file in files if file.foreign or (file.awaits_deletion and not rules[0].admits(file.project))]
    chosen = _keep_required(outlines, files_of, staying, kept, marked)
    going = [set_id for project in dependents_first(outlines) for set_id in sorted(outlines[project].set_ids - kept)]
    going = list(dict.fromkeys(going))
    to_mark = [set_id for set_id in going if set_id not in marked]
    return ExpiryPlan(
        mark=_dependent_sets_first(outlines, files_of, to_mark),
        finish=[set_id for set_id in going if set_id in marked],
        substitutes=_substitutes(outlines, chosen, set(to_mark)),
    )


def dependents_first(outlines: Outlines) -> list[str]:
    return dependencies_first({project: outline.requirements for project, outline in outlines.items()})[::-1]


def _by_set(outlines: Outlines) -> dict[str, list[File]]:
    files_of: dict[str, list[File]] = {}
    for file in chain.from_iterable(outline.files for outline in outlines.values()):
        for holder in file.holders:
            files_of.setdefault(holder.set_id, []).append(file)
    return files_of


def _kept_by_rule(files: Sequence[File], rule: Rule | None, now: datetime) -> Iterator[str]:
    for holder in chain.from_iterable(file.holders for file in files):
        age = now - holder.created
        young = age < rule.age if isinstance(rule, KeepFor) else not holder.listed and age < ABANDONED_AFTER
        if rule is None or young or holder.mirrored:
            yield holder.set_id
    if isinstance(rule, KeepLast):
        yield from _last_versions(files, rule.versions)


def _last_versions(files: Sequence[File], count: int) -> Iterator[str]:
    """Yield the sets that supply a project's last `count` versions."""
    versions: dict[str, list[File]] = {}
    for file in files:
        if any(holder.listed and not holder.mirrored for holder in file.holders):
            versions.setdefault(file.version, []).append(file)

    def recency(version: str) -> tuple[datetime, Version]:
        holders = (holder for file in versions[version] for holder in file.holders)
        return max(holder.created for holder in holders if holder.listed), Version(version)

    for version in sorted(versions, key=recency, reverse=True):
        if count == 0:
            return
        yield from map(_best_set, versions[version])
        # Yanked versions do not count, or they could push out the last one that installs.
        # guard: yanked-does-not-count
        if any(not file.yanked for file in versions[version]):
            count -= 1


def _best_set(file: File) -> str:
    """Choose the one set to keep for a file. If all that hold it were kept, an unchanged file would keep every set."""

    def merit(holder: Holder) -> tuple[bool, bool, datetime, str]:
        return holder.listed, not holder.yanked, holder.created, holder.set_id

    return max(file.holders, key=merit).set_id


class _Offers:
    """The wheels that could meet a need if some sets were gone."""

    def __init__(self, outlines: Outlines, gone: Collection[str]) -> None:
        self._listed = Listings(outlines, lambda file: file.without(gone))
        self._unyanked = Listings(outlines, lambda file: None if (rest := file.without(gone)).yanked else rest)
        self._foreign = Listings(outlines, lambda file: file.without(gone) if file.foreign else None)

    def has_any(self, need: Need) -> bool:
        return any(any(files) for files in self._listed.matching(need).values())

    def choose(self, need: Need, kept: set[str]) -> Iterator[str]:
        """Yield the set to keep for each kind of wheel: the highest match, unless another match stays anyway."""
        unyanked, foreign = self._unyanked.matching(need), self._foreign.matching(need)
        for kind, listed in self._listed.matching(need).items():
            usable = unyanked.get(kind, iter(()))
            if (highest := next(usable, None)) is None:
                usable, highest = listed, next(listed, None)
            if highest and not any(file.yanked == highest.yanked for file in foreign.get(kind, ())):
                staying = (_if_it_stays(file, kept) for file in chain([highest], usable))
                yield _best_set(next(filter(None, staying), highest))


def _if_it_stays(file: File, kept: set[str]) -> File | None:
    """Return the file as the kept sets hold it, if it then stays listed and does not become yanked."""
    rest = file.held_by(lambda holder: holder.set_id in kept)
    return rest if rest.listed and (file.yanked or not rest.yanked) else None


def _keep_required(
    outlines: Outlines,
    files_of: Mapping[str, Sequence[File]],
    staying: Sequence[File],
    kept: set[str],
    marked: Collection[str],
) -> dict[str, list[Need]]:
    """Add to `kept` the sets that kept or `staying` wheels require, under any marker or extra, until none is missing.

    Return each set that was chosen, with the needs that it meets.
    """
    unmarked, with_marked = _Offers(outlines, marked), _Offers(outlines, ())
    chosen: dict[str, list[Need]] = {}
    met: set[Need] = set()
    files = [*staying, *(file for set_id in kept for file in files_of.get(set_id, ()))]
    while needs := set(_needs(files, kept)) - met:
        met |= needs
        files = []
        # Exact pins go first, since what they keep may satisfy a looser requirement too.
        for need in sorted(needs, key=lambda need: ("==" not in need.line, need.target is None, str(need))):
            # Two sets that require each other are marked one after the other. If a sweep dies in between, and the
            # second is then kept, the first must stay although it is marked.
            is_vital = need.listed and need.target is None and _is_unconditional(need.line)
            offers = with_marked if marked and is_vital and not unmarked.has_any(need) else unmarked
            for set_id in offers.choose(need, kept):
                files += [] if set_id in kept else files_of[set_id]
                kept.add(set_id)
                chosen.setdefault(set_id, []).append(need)
    return chosen


def _needs(files: Iterable[File], kept: set[str]) -> Iterator[Need]:
    """Yield the requirements of wheels that stay: once for the index, and once for each target that lists them."""
    # A file that every set holds comes once for each. Hashing it would take a pass over those sets, so we go by id.
    for file in {id(file): file for file in files}.values():
        holders = [holder for holder in file.holders if holder.set_id in kept]
        listed = any(holder.listed for holder in holders)
        for target in {None, *(target for holder in holders for target in holder.targets)}:
            yield from (Need(line, file.interpreter, target, listed) for line in file.requires)


def _is_unconditional(line: str) -> bool:
    requirement = parse_requirement(line)
    return requirement is not None and requirement.marker is None and not requirement.url


def _wheels_of(outlines: Outlines, set_ids: Collection[str]) -> Listings:
    """Return the listed wheels of some sets. A wheel that several of them hold comes once for each."""

    def copies(outline: Outline) -> Iterator[File]:
        for file in (file for file in outline.files if file.listed):
            holders = (holder for holder in file.holders if holder.set_id in set_ids)
            yield from (file._replace(holders=(holder._replace(listed=True),)) for holder in holders)

    return Listings({name: outline._replace(files=list(copies(outline))) for name, outline in outlines.items()})


def _substitutes(outlines: Outlines, chosen: Mapping[str, Sequence[Need]], to_mark: Collection[str]) -> list[str]:
    """Return the chosen sets that meet a need which a set to be marked meets too."""
    going = _wheels_of(outlines, to_mark)
    return sorted(
        set_id
        for set_id, needs in chosen.items()
        if any(any(files) for need in needs for files in going.matching(need).values())
    )


def _dependent_sets_first(outlines: Outlines, files_of: Mapping[str, Sequence[File]], to_mark: list[str]) -> list[str]:
    """Sort sets so that each comes before those that it requires, ignoring extras.

    Sorting their projects is not enough, because a set can hold several projects.
    """
    # A wheel leaves this when a need first reaches it. So it is visited once, however many needs it meets.
    unreached = _wheels_of(outlines, set(to_mark))

    def required_by(set_id: str) -> Iterator[str]:
        own = files_of[set_id]
        for need in dict.fromkeys(Need(line, file.interpreter) for file in own for line in file.requires):
            if "extra" not in need.line.partition(";")[2] and not any(meets(file, need) for file in own):
                yield from (file.holders[0].set_id for file in iter(partial(unreached.take, need), None))

    # Depth first, with our own stack: graphlib refuses cycles, and a long chain would pass Python's recursion limit.
    required_first: list[str] = []
    seen: set[str] = set()
    stack: list[tuple[str | None, Iterator[str]]] = [(None, reversed(to_mark))]
    while stack:
        set_id, rest = stack[-1]
        if (following := next((each for each in rest if each not in seen), None)) is not None:
            seen.add(following)
            stack.append((following, required_by(following)))
        else:
            stack.pop()
            required_first += [set_id] if set_id else []
    return required_first[::-1]
