"""Remove the sets that are marked as expired: unlist them everywhere, delete their files, and leave tombstones."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project, render_project
from wheel_operator.index.publish.entries import WAIT_AFTER_REMOVAL
from wheel_operator.index.records import tombstones, versioned
from wheel_operator.index.records.listed import in_dependency_order
from wheel_operator.index.records.memory import step
from wheel_operator.index.records.model import FileEntry, ProjectRecord, SetRecord, VerifiedTargets
from wheel_operator.index.records.versioned import RecordHandle
from wheel_operator.index.verified import target_pages

# Few enough to be deleted well within WAIT_AFTER_REMOVAL.
_DELETE_BATCH = 100

Clock = Callable[[], datetime]


class SetSummary(NamedTuple):
    """What a sweep remembers of a set's record. It may have thousands to remember."""

    revision: int
    expired: bool
    held: bool
    verified_targets: VerifiedTargets | None

    @classmethod
    def of(cls, record: SetRecord) -> "SetSummary":
        return cls(record.revision, record.expired, record.held, record.verified_targets)


class Removal:
    """The steps of a removal. Each goes through the projects dependents first, and can be repeated after a crash."""

    def __init__(
        self,
        store: Store,
        location: Location,
        projects: Mapping[str, RecordHandle[ProjectRecord]],
        dependents_first: Sequence[str],
        clock: Clock,
    ) -> None:
        self._store, self._location, self._clock = store, location, clock
        # guard: dependents-first
        order = [name for name in dependents_first if name in projects]
        self._projects = {name: projects[name] for name in order}

    def unlist(self, marked: Mapping[str, SetSummary]) -> None:
        """Take sets out of the projects' records and off all pages."""
        for project, handle in self._projects.items():
            unlist = partial(_without_sets, marked, self._clock())
            # A page may still list what an interrupted pass removed from its record.
            if handle.read(partial(_holds_any, marked)) or handle.read(_undeleted):
                # guard: unlisting-renders
                change_project(self._store, self._location, project, handle, unlist)
            # Needed even if nothing was unlisted now: an interrupted pass may not have reached the verified pages.
            target_pages.update(self._store, self._location, project, handle)

    def delete_files(self, only: Collection[str] | None = None) -> None:
        """Delete the files that no set holds any longer."""
        for project, handle in self._projects.items():
            names = [name for name in handle.read(_undeleted) if only is None or name in only]
            for batch in (names[start : start + _DELETE_BATCH] for start in range(0, len(names), _DELETE_BATCH)):
                stamped = self._stamp(project, handle, batch)
                target_pages.update(self._store, self._location, project, handle)
                for key in stamped.values():
                    self._delete_file(key)
                handle.update(partial(_tombstoned, list(stamped)))

    def clear_tombstones(self, *, reusable: bool) -> None:
        """Drop the tombstones of names that are `reusable`, or were never listed. Archive the others once old."""
        for handle in self._projects.values():
            handle.update(partial(_without_needless_tombstones, reusable, self._clock()))
            tombstones.archive_old(self._store, self._location, handle, self._clock())

    @step
    def _stamp(self, project: str, handle: RecordHandle[ProjectRecord], batch: list[str]) -> dict[str, str]:
        """Note that files are about to be deleted, and return the keys of those that still are to be, by name."""
        # This writes the pages too, since another pass may have changed the record and then died.
        stamp = partial(_with_removal_time, batch, self._clock())
        # guard: deleting-renders-first
        change_project(self._store, self._location, project, handle, stamp)
        undeleted = _undeleted_among(batch, handle.value)
        return {name: layout.file_key(self._location, name, nested=entry.nested) for name, entry in undeleted}

    def _delete_file(self, key: str) -> None:
        # The wheel goes first, because a release that finds a wheel assumes that its METADATA is there too.
        for each in (key, f"{key}.metadata"):
            found = self._store.head(each)
            if found and not found.sha256:
                return  # Another publisher has written over it.
            if found:
                self._store.delete(each)


def confirm_gone(store: Store, location: Location, set_id: str, clock: Clock) -> bool:
    """Return whether a set has expired and left every record. If so, first remove any link or file that remains."""
    record = versioned.open_set(store, location, set_id).value
    if not record.expired:
        return False
    projects = versioned.open_projects(store, location, record.projects)
    if any(handle.read(lambda project: any(project.files_of(set_id))) for handle in projects.values()):
        return False
    order = in_dependency_order(projects)[::-1]
    for name in order:
        current = projects[name].read(lambda project: project.verified_targets)
        target_pages.remember_former_prefix(store, location, record.verified_targets, current)
        render_project(store, location, name)
        target_pages.update(store, location, name, projects[name])
    # guard: files-go-before-promotion
    Removal(store, location, projects, order, clock).delete_files(only=record.files)
    return True


def _unlisted(marked: Mapping[str, SetSummary], record: ProjectRecord) -> Iterator[tuple[str, FileEntry]]:
    """Yield the entries that marked sets hold, without those sets."""
    for filename, entry in record.files.with_key("sets") if marked else ():
        # A set that never committed is not expired, and may have reserved its names again. Keep those reservations.
        rest = {
            set_id: member
            for set_id, member in entry.sets.items()
            if set_id not in marked or (not marked[set_id].expired and member.revision >= marked[set_id].revision)
        }
        if len(rest) < len(entry.sets):
            yield filename, entry.but(sets=rest)


def _holds_any(marked: Mapping[str, SetSummary], record: ProjectRecord) -> bool:
    return any(_unlisted(marked, record))


def _without_sets(marked: Mapping[str, SetSummary], now: datetime, record: ProjectRecord) -> ProjectRecord:
    return record.with_files(
        (filename, entry.but(removed=None if entry.sets or entry.foreign else now))
        for filename, entry in _unlisted(marked, record)
    )


def _undeleted(record: ProjectRecord) -> list[str]:
    return [filename for filename, entry in record.tombstones() if entry.awaits_deletion]


def _undeleted_among(batch: list[str], record: ProjectRecord) -> Iterator[tuple[str, FileEntry]]:
    return ((name, entry) for name in batch if (entry := record.files.get(name)) and entry.awaits_deletion)


def _with_removal_time(batch: list[str], now: datetime, record: ProjectRecord) -> ProjectRecord:
    """Restart the time for which the names cannot be used again, just before their files are deleted."""
    return record.with_files((filename, entry.but(removed=now)) for filename, entry in _undeleted_among(batch, record))


def _tombstoned(batch: list[str], record: ProjectRecord) -> ProjectRecord:
    return record.with_files(
        (filename, entry.but(deleted=True, requires_dist=(), source=None))
        for filename, entry in _undeleted_among(batch, record)
    )


def _without_needless_tombstones(reusable: bool, now: datetime, record: ProjectRecord) -> ProjectRecord:
    def is_needless(entry: FileEntry) -> bool:
        # guard: tombstone-rests
        has_waited = entry.deleted and entry.removed is not None and now >= entry.removed + WAIT_AFTER_REMOVAL
        # guard: released-name-stays-taken
        return has_waited and (reusable or entry.uploaded is None)

    needless = {filename for filename, entry in record.tombstones() if is_needless(entry)}
    return record.but(files=record.files.without(needless)) if needless else record
