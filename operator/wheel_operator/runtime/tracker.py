"""Which resources to wake when an object changes.

All of it is a hint, rebuilt from watches and passes after a restart. Decisions rest on live reads.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wheel_operator.api.meta import Key, Kind


class Change(NamedTuple):
    """One write to an object, as its answer and the watch both name it."""

    kind: Kind
    version: str


class Tracker:
    def __init__(self) -> None:
        self._readers: dict[Key, set[Key]] = {}
        self._reads: dict[Key, set[Key]] = {}
        self._children: dict[str, set[Key]] = {}
        self._owners: dict[Key, str] = {}
        self._warnings: dict[str, Key] = {}
        self._arrivals: dict[Key, str] = {}

    def note_read(self, reader: Key, target: Key) -> None:
        """Call this before the read, so that no change can fall between the two."""
        self._readers.setdefault(target, set()).add(reader)
        self._reads.setdefault(reader, set()).add(target)

    def forget_reads(self, reader: Key) -> None:
        for target in self._reads.pop(reader, ()):
            self._readers[target].discard(reader)
            if not self._readers[target]:
                del self._readers[target]

    def readers(self, target: Key) -> Iterable[Key]:
        return tuple(self._readers.get(target, ()))

    def note_owner(self, child: Key, owner_uid: str | None) -> None:
        """An owner of None says that the child is gone, or an orphan."""
        if (previous := self._owners.pop(child, None)) is not None:
            self._children[previous].discard(child)
            if not self._children[previous]:
                del self._children[previous]
        if owner_uid is not None:
            self._owners[child] = owner_uid
            self._children.setdefault(owner_uid, set()).add(child)

    def children(self, owner_uid: str) -> Iterable[Key]:
        return tuple(self._children.get(owner_uid, ()))

    def owned(self, kind: Kind) -> set[Key]:
        return {child for child in self._owners if child.kind is kind}

    def note_warning(self, about_uid: str, event: Key, *, is_gone: bool) -> None:
        if not is_gone:
            self._warnings[about_uid] = event
        elif self._warnings.get(about_uid) == event:
            del self._warnings[about_uid]

    def latest_warning(self, about_uid: str) -> Key | None:
        return self._warnings.get(about_uid)

    def note_arrival(self, key: Key, version: str) -> None:
        self._arrivals[key] = version

    def take_arrival(self, key: Key) -> str | None:
        """Return the version with which a resource was created, to its first pass only."""
        return self._arrivals.pop(key, None)
