"""Takes marked sets out of a location: unlist them everywhere, delete their files, and leave tombstones."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project, render_project
from wheel_operator.index.publish.entries import WAIT_AFTER_REMOVAL
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord, SetRecord
from wheel_operator.index.records.versioned import RecordHandle
from wheel_operator.index.retention.plan import dependents_first, sets_in
from wheel_operator.index.verified import target_pages

# Few enough to be deleted well within the time for which their names rest.
_DELETE_BATCH = 100

Clock = Callable[[], datetime]


class Removal:
    def __init__(
        self, store: Store, location: Location, projects: Mapping[str, RecordHandle[ProjectRecord]], clock: Clock
    ) -> None:
        self._store, self._location, self._clock = store, location, clock
        # guard: dependents-first
        order = dependents_first({name: handle.value for name, handle in projects.items()})
        self._projects = {name: projects[name] for name in order}

    def unlist(self, marked: Mapping[str, SetRecord]) -> None:
        """Take sets off all pages, dependents first. Also renders what an interrupted pass left."""
        for project, handle in self._projects.items():
            unlist = partial(_without_sets, marked, self._clock())
            # A page may still list what an interrupted pass removed from its record.
            if unlist(handle.value) != handle.value or _undeleted(handle.value):
                # guard: unlisting-renders
                change_project(self._store, self._location, project, handle, unlist)
            # Even with nothing to unlist: an interrupted pass may have got only as far as the record.
            target_pages.update(self._store, self._location, project, handle.value)

    def delete_files(self, only: Collection[str] | None = None) -> None:
        """Delete the files that no set holds any longer."""
        for project, handle in self._projects.items():
            while batch := [name for name in _undeleted(handle.value) if only is None or name in only][:_DELETE_BATCH]:
                # Renders too: another pass may have unlisted these files and died before it rendered.
                stamp = partial(_stamped, batch, self._clock())
                # guard: deleting-renders-first
                change_project(self._store, self._location, project, handle, stamp)
                target_pages.update(self._store, self._location, project, handle.value)
                batch = [filename for filename in _undeleted(handle.value) if filename in batch]
                for filename in batch:
                    self._delete_file(filename)
                handle.update(partial(_tombstoned, batch))

    def forget_tombstones(self, *, reusable: bool) -> None:
        for handle in self._projects.values():
            handle.update(partial(_without_spent_tombstones, reusable, self._clock()))

    def _delete_file(self, filename: str) -> None:
        key = layout.file_key(self._location, filename)
        # The wheel goes first, because publishers take a wheel in place to imply its METADATA.
        for doomed in (key, f"{key}.metadata"):
            found = self._store.head(doomed)
            if found and not found.sha256:
                return  # Another publisher has written over it.
            if found:
                self._store.delete(doomed)


def confirm_gone(store: Store, location: Location, set_id: str, clock: Clock) -> bool:
    """Return whether a set has expired and left every record, after making sure that no page or file of it remains."""
    record = versioned.open_set(store, location, set_id).value
    if not record.expired:
        return False
    names = sorted({parsed[0] for parsed in map(project_and_version, record.files) if parsed})
    projects = {name: versioned.open_project(store, location, name) for name in names}
    if any(set_id in sets_in(handle.value) for handle in projects.values()):
        return False
    for name in dependents_first({name: handle.value for name, handle in projects.items()}):
        target_pages.remember_former_prefix(
            store, location, record.verified_targets, projects[name].value.verified_targets
        )
        render_project(store, location, name)
        target_pages.update(store, location, name, projects[name].value)
    # guard: files-go-before-promotion
    Removal(store, location, projects, clock).delete_files(only=record.files)
    return True


def _without_sets(marked: Mapping[str, SetRecord], now: datetime, record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for filename, entry in record.files.items():
        # A set that had not committed may have reserved its names anew since, at the later revision.
        rest = {
            set_id: member
            for set_id, member in entry.sets.items()
            if set_id not in marked or (not marked[set_id].expired and member.revision >= marked[set_id].revision)
        }
        if rest != entry.sets:
            changed[filename] = entry.but(sets=rest, removed=None if rest or entry.foreign else now)
    return record.with_files(changed)


def _undeleted(record: ProjectRecord) -> list[str]:
    return [filename for filename, entry in record.files.items() if entry.removed and not entry.deleted]


def _stamped(batch: list[str], now: datetime, record: ProjectRecord) -> ProjectRecord:
    names = (filename for filename in _undeleted(record) if filename in batch)
    return record.with_files({filename: record.files[filename].but(removed=now) for filename in names})


def _tombstoned(batch: list[str], record: ProjectRecord) -> ProjectRecord:
    names = (filename for filename in _undeleted(record) if filename in batch)
    return record.with_files(
        {filename: record.files[filename].but(deleted=True, requires_dist=(), source=None) for filename in names}
    )


def _without_spent_tombstones(reusable: bool, now: datetime, record: ProjectRecord) -> ProjectRecord:
    """Forget names that have rested and bind no one: those of staging, and those never listed."""

    def spent(entry: FileEntry) -> bool:
        # guard: tombstone-rests
        rested = entry.deleted and entry.removed is not None and now >= entry.removed + WAIT_AFTER_REMOVAL
        # guard: released-name-stays-taken
        return rested and (reusable or entry.uploaded is None)

    return record.but(files={filename: entry for filename, entry in record.files.items() if not spent(entry)})
