"""Stage a set of wheels. Unlike a release, a newer set replaces the bytes of a file name.

A file's ETag is read before the record, and the file is replaced on condition of that ETag. So an older set's copy can
never overwrite a newer set's file, however late it arrives.
"""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.errors import SourceChanged, WriteRaced
from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import render_project
from wheel_operator.index.publish import entries
from wheel_operator.index.publish.copies import check_source, replace_metadata, replace_wheel
from wheel_operator.index.publish.publication import Project, Publication
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.versioned import retry_on_conflict


def stage(store: Store, location: Location, wheel_set: WheelSet, now: datetime) -> SetState:
    """Copy a set's wheels into staging and list them. If sets share a file name, the newest supplies the bytes."""
    return retry_on_conflict(lambda: Staging(store, location, wheel_set, now).run())


class Staging(Publication):
    """One attempt to stage a set. After WriteRaced, start again with a new one."""

    def run(self) -> SetState:
        self.store.each(partial(check_source, self.store), self.wheels)
        # First unlist the files whose bytes are about to be replaced, dependents before their dependencies.
        for project in reversed(self.projects):
            project.handle.update(partial(self._reserve, project))
            unlisted = (self.key_of(name, entry) for name, entry in self._entries(project).items() if not entry.listed)
            if any(map(self.store.head, unlisted)):
                render_project(self.store, self.location, project.name, may_refuse=True)
        self.commit()
        for project in self.projects:
            self._copy_and_list(project)
            render_project(self.store, self.location, project.name, may_refuse=True)
        return self.finish()

    def _reserve(self, project: Project, record: ProjectRecord) -> ProjectRecord:
        member = self.membership()
        return record.with_files(
            {
                stored.wheel.filename: entries.staged(
                    record.files.get(stored.wheel.filename),
                    stored,
                    self.wheel_set.id,
                    member,
                    self.now,
                    nested=self.location.per_project,
                )
                for stored in project.wheels
            }
        )

    def _entries(self, project: Project) -> dict[str, FileEntry]:
        names = [stored.wheel.filename for stored in project.wheels]
        return project.handle.read(lambda record: {name: record.files[name] for name in names if name in record.files})

    def _copy_and_list(self, project: Project) -> None:
        """Copy the bytes that the record names for each file, and list them. Repeat if a newer set arrives meanwhile.

        Those bytes may be a newer set's. Copying them here means that this set does not depend on that set's publisher.
        """
        placed: list[StoredWheel] = []
        known, names = self._entries(project), (stored.wheel.filename for stored in project.wheels)
        files = {name: self.key_of(name, known.get(name)) for name in names}
        keys = [*files.values(), *(f"{key}.metadata" for key in files.values())]
        while self._sources(project) != placed:
            present = dict(zip(keys, self.store.each(self.store.head, keys), strict=True))
            project.handle.forget()
            wanted = self._sources(project)
            try:
                self.store.each(partial(self._place, files, present), wanted)
            except SourceChanged as error:
                if any(error.key in (own.key, own.metadata_key) for own in project.wheels):
                    raise
                project.handle.update(partial(entries.with_own_sources, lost_key=error.key, own=project.wheels))
                raise WriteRaced(f"{error.key} went while it was being staged. Try again later.") from error
            placed = wanted
            project.handle.forget()
            wheels = [stored.wheel for stored in placed]
            project.handle.update(partial(entries.with_listed, wheels=wheels, set_id=self.wheel_set.id, now=self.now))

    def _sources(self, project: Project) -> list[StoredWheel]:
        return [entry.source for entry in self._entries(project).values() if entry.source]

    def _place(self, keys: Mapping[str, str], present: Mapping[str, ObjectInfo | None], stored: StoredWheel) -> None:
        key = keys[stored.wheel.filename]
        metadata, wheel = present[f"{key}.metadata"], present[key]
        if not (stored.wheel.is_sdist or (metadata and metadata.sha256 == stored.wheel.metadata_sha256)):
            replace_metadata(self.store, stored, key, metadata)
        if not wheel or wheel.sha256 != stored.wheel.sha256:
            replace_wheel(self.store, stored, key, wheel)
