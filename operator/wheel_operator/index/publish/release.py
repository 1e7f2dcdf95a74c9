"""Release a set of wheels. A released file name keeps its bytes for ever.

1. Reserve every file name in its project's record.
2. Commit, by entering the files in the set's own record.
3. Copy the files.
4. List them, dependencies first.

Until a set commits, a rival set with other bytes can revoke its reservations. The rival rewrites the set's record,
which makes the commit fail. So a set that is rejected or abandoned halfway blocks no one, and no bytes are copied to a
name that could still go to another set.
"""

from collections.abc import Collection
from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index import layout
from wheel_operator.index.adoption.existing import foreign_entry
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.publish import entries
from wheel_operator.index.publish.copies import check_source, copy_metadata, copy_wheel
from wheel_operator.index.publish.dependencies import protect_dependencies
from wheel_operator.index.publish.publication import Project, Publication
from wheel_operator.index.records import tombstones, versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.versioned import retry_on_conflict
from wheel_operator.index.verified import target_pages


def release(
    store: Store, location: Location, wheel_set: WheelSet, now: datetime, *, relies_on: Collection[str] | None = None
) -> SetState:
    """Copy a set's wheels into the index and list them. Does nothing for a set that has expired.

    `relies_on` names the files in this location that were found to meet the set's requirements. By default they are all
    the matches that are listed, or were within the last day.

    Raises Conflict if other bytes have one of the names, and DependencyExpired if retention has expired every file that
    met some requirement. In both cases nothing of the set is copied or listed. Raises LayoutMismatch rather than
    drop another publisher's links from a page.
    """
    return retry_on_conflict(lambda: Release(store, location, wheel_set, now).run(relies_on))


class Release(Publication):
    """One attempt to release a set. After WriteRaced, start again with a new one."""

    def __init__(
        self, store: Store, location: Location, wheel_set: WheelSet, now: datetime, *, mirrored: bool = False
    ) -> None:
        super().__init__(store, location, wheel_set, now)
        self._member = self.membership(mirrored=mirrored)
        # Each file's key, by its name; and what was found at each key.
        self._keys: dict[str, str] = {}
        self._present: dict[str, ObjectInfo | None] = {}
        # For each reserved name, whether another publisher wrote its file.
        self._is_foreign: dict[str, bool] = {}

    def run(self, relies_on: Collection[str] | None) -> SetState:
        self._check()
        # Everyone reserves in the same order, so that rivals conflict at the first name that they share.
        for project in sorted(self.projects, key=lambda project: project.name):
            project.handle.update(partial(self._reserve, project))
        if self.wheels:
            whole = [stored.wheel for stored in self.wheel_set.shipping]
            protect_dependencies(self.store, self.location, whole, relies_on, self.now)
        self.commit()
        # guard: copy-before-listing
        self.store.each(self._copy, self.wheels)
        for project in self.projects:
            wheels = [stored.wheel for stored in project.wheels]
            listing = partial(entries.with_listed, wheels=wheels, set_id=self.wheel_set.id, now=self.now)
            change_project(self.store, self.location, project.name, project.handle, listing, may_refuse=True)
            if self._member.mirrored:
                target_pages.add_mirrored(self.store, self.location, project.name, project.handle)
        return self.finish()

    def _check(self) -> None:
        """Raise for a name that is taken or a source that is gone, before anything is reserved."""
        keys = [self.key_of(stored.wheel.filename, None) for stored in self.wheels]
        self._present = dict(zip(keys, self.store.each(self.store.head, keys), strict=True))
        for project in self.projects:
            for stored, entry in project.handle.read(partial(self._entries, project)):
                entries.check_release(entry, stored)
        self.store.each(self._check_source, self.wheels)

    def _check_source(self, stored: StoredWheel) -> None:
        if not self._in_place(stored):
            # guard: source-is-checked
            check_source(self.store, stored)

    def _entries(self, project: Project, record: ProjectRecord) -> list[tuple[StoredWheel, FileEntry | None]]:
        """Pair each of the set's wheels of one project with the entry that its name has now."""
        names = (stored.wheel.filename for stored in project.wheels)
        known = tombstones.look_up(self.store, self.location, record, names)
        return [(stored, self._entry(known.get(stored.wheel.filename), stored)) for stored in project.wheels]

    def _entry(self, entry: FileEntry | None, stored: StoredWheel) -> FileEntry | None:
        """Return a file's entry. If another publisher has written the file and no record says so, make one for it."""
        key = self._keys[stored.wheel.filename] = self.key_of(stored.wheel.filename, entry)
        if key not in self._present:
            self._present[key] = self.store.head(key)
        found = self._present[key]
        if found and not found.sha256 and (entry is None or entry.uploaded is None):
            return foreign_entry(self.location, found, stored.wheel.version)
        if found and entry is None and found.sha256 != stored.wheel.sha256:
            raise Conflict(stored.wheel.filename, found.sha256, stored.wheel.sha256)
        return entry

    def _reserve(self, project: Project, record: ProjectRecord) -> ProjectRecord:
        changed = {}
        for stored, entry in self._entries(project, record):
            reserved = entries.reserved(
                entry, stored, self.wheel_set.id, self._member, self.now, nested=self.location.per_project
            )
            # If the entry was a tombstone it has lost its requirements, and retention must see them from now on.
            changed[stored.wheel.filename] = reserved.but(requires_dist=stored.wheel.requires_dist)
            self._is_foreign[stored.wheel.filename] = reserved.foreign is not None
            if entry and entry.sha256 not in (stored.wheel.sha256, None):
                # guard: reserved-name-conflicts
                self._revoke(entry, stored)
        return record.with_files(changed)

    def _revoke(self, entry: FileEntry, stored: StoredWheel) -> None:
        """Take a name from the sets that reserved it for other bytes. Raises Conflict if one of them has committed."""
        for set_id in entry.sets:
            rival = versioned.open_set(self.store, self.location, set_id)
            if rival.value.files.get(stored.wheel.filename) == entry.sha256:
                raise Conflict(stored.wheel.filename, entry.sha256, stored.wheel.sha256)
            # This changes the record's ETag, so the rival's commit fails.
            rival.write(rival.value)

    def _in_place(self, stored: StoredWheel) -> bool:
        found = self._present[self._keys[stored.wheel.filename]]
        return found is not None and found.sha256 == stored.wheel.sha256

    def _copy(self, stored: StoredWheel) -> None:
        if self._in_place(stored):
            return
        key = self._keys[stored.wheel.filename]
        # METADATA goes first, so that a later attempt that finds the wheel can skip both.
        if not stored.wheel.is_sdist:
            copy_metadata(self.store, stored, key, layout.IMMUTABLE)
        if not (self._is_foreign[stored.wheel.filename] and self._present[key]):
            copy_wheel(self.store, stored, key, layout.IMMUTABLE, self.location.prefix)
