"""Reduce a project's record to the little that planning needs. Pure.

A plan looks at all the projects of a location at once, so it cannot hold their records.
"""

import sys
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from wheel_operator.core.wheels.projects import sole_interpreter, tags_of
from wheel_operator.index.records.model import FileEntry, ProjectRecord


class Holder(NamedTuple):
    """A set that holds a file."""

    set_id: str
    created: datetime
    listed: bool
    yanked: bool
    mirrored: bool
    # The gfx targets that it passed on.
    targets: tuple[str, ...]


class Kind(NamedTuple):
    """The platforms that a wheel is for. Each needs a match of its own for a requirement, as do sdists."""

    tags: str
    interpreter: str | None

    def suits(self, interpreter: str | None) -> bool:
        return interpreter is None or self.interpreter in (None, interpreter)


class File(NamedTuple):
    project: str
    version: str
    kind: Kind
    requires: tuple[str, ...]
    holders: tuple[Holder, ...]
    foreign: bool
    yanked_by_its_publisher: bool
    awaits_deletion: bool

    @property
    def interpreter(self) -> str | None:
        return self.kind.interpreter

    @property
    def listed(self) -> bool:
        return self.foreign or any(holder.listed for holder in self.holders)

    @property
    def yanked(self) -> bool:
        yanks = [holder.yanked for holder in self.holders if holder.listed]
        return all(yanks) if yanks else self.foreign and self.yanked_by_its_publisher

    def held_by(self, counts: Callable[[Holder], bool]) -> "File":
        """Return the file as it would be if no other sets held it."""
        holders = tuple(filter(counts, self.holders))
        return self if len(holders) == len(self.holders) else self._replace(holders=holders)

    def without(self, set_ids: Collection[str]) -> "File":
        return self.held_by(lambda holder: holder.set_id not in set_ids) if set_ids else self


class Outline(NamedTuple):
    files: list[File]
    set_ids: frozenset[str]

    @property
    def requirements(self) -> set[str]:
        return {line for file in self.files for line in file.requires}


def with_pins(whole: Outline, pins: Mapping[str, tuple[str, ...]]) -> Outline:
    """Add to each file's requirements the versions that the locks of its sets name."""

    def pinning(file: File) -> File:
        added = [line for holder in file.holders for line in pins.get(holder.set_id, ())]
        return file._replace(requires=tuple(dict.fromkeys((*file.requires, *added)))) if added else file

    return whole if whole.set_ids.isdisjoint(pins) else whole._replace(files=list(map(pinning, whole.files)))


def outline(project: str, record: ProjectRecord) -> Outline:
    # Equal values become one object: a night's files have their version and their requirements in common.
    shared: Callable[[Any], Any] = cache(lambda value: value)
    kind_of = cache(lambda tags: Kind(tags, sole_interpreter(f"any-0-{tags}")))

    def reduced(filename: str, entry: FileEntry) -> File:
        holders = (
            Holder(
                sys.intern(set_id),
                member.created,
                member.listed,
                member.yanked is not None,
                member.mirrored,
                shared(tuple(member.verification.targets)),
            )
            for set_id, member in entry.sets.items()
        )
        return File(
            project=project,
            version=sys.intern(entry.version),
            kind=kind_of(tags_of(filename)),
            requires=shared(tuple(map(sys.intern, entry.requires_dist))),
            holders=tuple(holders),
            foreign=entry.foreign is not None,
            yanked_by_its_publisher=entry.foreign is not None and entry.foreign.yanked is not None,
            awaits_deletion=entry.awaits_deletion,
        )

    files = [reduced(*item) for item in record.files.items() if item[1].sets or not item[1].deleted]
    return Outline(files, frozenset(holder.set_id for file in files for holder in file.holders))
