"""The steps that staging and releasing a set have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import only_sdists
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index import layout
from wheel_operator.index.adoption.existing import open_with_existing_files
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, Membership, ProjectRecord
from wheel_operator.index.records.requirements import dependencies_first


@dataclass(frozen=True)
class Project:
    """The wheels of a set that belong to one project, with that project's record."""

    name: str
    wheels: Sequence[StoredWheel]
    handle: versioned.RecordHandle[ProjectRecord]


class Publication:
    """One attempt to publish a set. `projects` holds those that are not yet listed, dependencies first."""

    def __init__(self, store: Store, location: Location, wheel_set: WheelSet, now: datetime) -> None:
        self.store, self.location, self.wheel_set, self.now = store, location, wheel_set, now
        self.record = versioned.open_set(store, location, wheel_set.id)
        self.wheels = [stored for stored in _each_name_once(wheel_set.shipping) if not self._done(stored)]
        grouped: dict[str, list[StoredWheel]] = {}
        for stored in self.wheels:
            grouped.setdefault(stored.wheel.name, []).append(stored)
        requires = {
            name: [line for stored in wheels for line in stored.wheel.requires_dist] for name, wheels in grouped.items()
        }
        self.projects = store.each(
            lambda name: Project(name, grouped[name], open_with_existing_files(store, location, name)),
            dependencies_first(requires, open_ended=only_sdists(stored.wheel.filename for stored in self.wheels)),
        )

    def key_of(self, filename: str, entry: FileEntry | None) -> str:
        """Return where a file is according to its entry, or else where it is to go."""
        return layout.file_key(self.location, filename, nested=entry.nested if entry else self.location.per_project)

    def membership(self, *, mirrored: bool = False) -> Membership:
        record = self.record.value
        return Membership(
            created=self.wheel_set.created, revision=record.revision, yanked=record.yanked, mirrored=mirrored
        )

    def is_committed(self, stored: StoredWheel) -> bool:
        return self.record.value.files.get(stored.wheel.filename) == stored.wheel.sha256

    def commit(self) -> None:
        """Make the reservations firm. Raises WriteRaced if the set's record has changed since it was read.

        That happens when a rival revokes a reservation, and when the set is yanked, held or expired.
        """
        if not all(map(self.is_committed, self.wheels)):
            files = {stored.wheel.filename: stored.wheel.sha256 for stored in self.wheels}
            self.record.write(self.record.value.but(files=self.record.value.files | files))

    def finish(self) -> SetState:
        """Add the projects to the root page, and record that the set is listed."""
        if self.wheels:
            render_root(self.store, self.location, (project.name for project in self.projects))
            names = {stored.wheel.filename for stored in self.wheels}
            self.record.update(lambda record: record.but(listed=tuple(sorted({*record.listed, *names}))))
        return self.record.value.state

    def _done(self, stored: StoredWheel) -> bool:
        record = self.record.value
        return record.expired or (self.is_committed(stored) and stored.wheel.filename in record.listed)


def _each_name_once(wheels: Sequence[StoredWheel]) -> list[StoredWheel]:
    by_name: dict[str, StoredWheel] = {}
    for stored in wheels:
        if by_name.setdefault(stored.wheel.filename, stored).wheel.sha256 != stored.wheel.sha256:
            raise ValueError(f"{stored.wheel.filename} is in the set twice, with different bytes")
    return list(by_name.values())
