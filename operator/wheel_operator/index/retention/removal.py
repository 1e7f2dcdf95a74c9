"""Remove the sets that are marked as expired: unlist them everywhere, delete their files, and leave tombstones."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project, render_project
from wheel_operator.index.publish.entries import WAIT_AFTER_REMOVAL
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord, SetRecord
from wheel_operator.index.records.versioned import RecordHandle
from wheel_operator.index.retention.plan import dependents_first
from wheel_operator.index.verified import target_pages

# Few enough to be deleted well within WAIT_AFTER_REMOVAL.
_DELETE_BATCH = 100

Clock = Callable[[], datetime]


class Removal:
    """The steps of a removal. Each goes through the projects dependents first, and can be repeated after a crash."""

    def __init__(
        self, store: Store, location: Location, projects: Mapping[str, RecordHandle[ProjectRecord]], clock: Clock
    ) -> None:
        self._store, self._location, self._clock = store, location, clock
        # guard: dependents-first
        order = dependents_first({name: handle.value for name, handle in projects.items()})
        self._projects = {name: projects[name] for name in order}

    def unlist(self, marked: Mapping[str, SetRecord]) -> None:
        """Take sets out of the projects' records and off all pages."""
        for project, handle in self._projects.items():
            unlist = partial(_without_sets, marked, self._clock())
            # A page may still list what an interrupted pass removed from its record.
            if unlist(handle.value) != handle.value or _undeleted(handle.value):
                # guard: unlisting-renders
                change_project(self._store, self._location, project, handle, unlist)
            # Needed even if nothing was unlisted now: an interrupted pass may not have reached the verified pages.
            target_pages.update(self._store, self._location, project, handle.value)

    def delete_files(self, only: Collection[str] | None = None) -> None:
        """Delete the files that no set holds any longer."""
        for project, handle in self._projects.items():
            while batch := [name for name in _undeleted(handle.value) if only is None or name in only][:_DELETE_BATCH]:
                # This writes the pages too, since another pass may have changed the record and then died.
                stamp = partial(_with_removal_time, batch, self._clock())
                # guard: deleting-renders-first
                change_project(self._store, self._location, project, handle, stamp)
                target_pages.update(self._store, self._location, project, handle.value)
                batch = [filename for filename in _undeleted(handle.value) if filename in batch]
                for filename in batch:
                    self._delete_file(filename)
                handle.update(partial(_tombstoned, batch))

    def forget_tombstones(self, *, reusable: bool) -> None:
        """Drop the tombstones that protect nothing: those of names that are `reusable`, or were never listed."""
        for handle in self._projects.values():
            handle.update(partial(_without_needless_tombstones, reusable, self._clock()))

    def _delete_file(self, filename: str) -> None:
        key = layout.file_key(self._location, filename)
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
    if any(set_id in handle.value.set_ids for handle in projects.values()):
        return False
    for name in dependents_first({name: handle.value for name, handle in projects.items()}):
        project = projects[name].value
        target_pages.remember_former_prefix(store, location, record.verified_targets, project.verified_targets)
        render_project(store, location, name)
        target_pages.update(store, location, name, project)
    # guard: files-go-before-promotion
    Removal(store, location, projects, clock).delete_files(only=record.files)
    return True


def _without_sets(marked: Mapping[str, SetRecord], now: datetime, record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for filename, entry in record.files.items():
        # A set that never committed is not expired, and may have reserved its names again. Keep those reservations.
        rest = {
            set_id: member
            for set_id, member in entry.sets.items()
            if set_id not in marked or (not marked[set_id].expired and member.revision >= marked[set_id].revision)
        }
        if rest != entry.sets:
            changed[filename] = entry.but(sets=rest, removed=None if rest or entry.foreign else now)
    return record.with_files(changed)


def _undeleted(record: ProjectRecord) -> list[str]:
    return [filename for filename, entry in record.files.items() if entry.awaits_deletion]


def _with_removal_time(batch: list[str], now: datetime, record: ProjectRecord) -> ProjectRecord:
    """Restart the time for which the names cannot be used again, just before their files are deleted."""
    names = (filename for filename in _undeleted(record) if filename in batch)
    return record.with_files({filename: record.files[filename].but(removed=now) for filename in names})


def _tombstoned(batch: list[str], record: ProjectRecord) -> ProjectRecord:
    names = (filename for filename in _undeleted(record) if filename in batch)
    return record.with_files(
        {filename: record.files[filename].but(deleted=True, requires_dist=(), source=None) for filename in names}
    )


def _without_needless_tombstones(reusable: bool, now: datetime, record: ProjectRecord) -> ProjectRecord:
    def is_needless(entry: FileEntry) -> bool:
        # guard: tombstone-rests
        has_waited = entry.deleted and entry.removed is not None and now >= entry.removed + WAIT_AFTER_REMOVAL
        # guard: released-name-stays-taken
        return has_waited and (reusable or entry.uploaded is None)

    return record.but(files={filename: entry for filename, entry in record.files.items() if not is_needless(entry)})
