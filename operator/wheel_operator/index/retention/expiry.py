"""Expires the sets of one location: mark, unlist, delete, and leave a tombstone."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import partial

from wheel_operator.index import cells, feeds, layout
from wheel_operator.index.cells import Cell, until_won
from wheel_operator.index.entries import REST_AFTER_REMOVAL
from wheel_operator.index.model import Location
from wheel_operator.index.records import FileEntry, ProjectRecord
from wheel_operator.index.render import change_project
from wheel_operator.index.retention.plan import KeepFor, Rule, dependents_first, expiring_sets
from wheel_operator.index.s3 import Store

# Few enough to be deleted well within the time for which their names rest.
_DELETE_BATCH = 100

Clock = Callable[[], datetime]


class Expiry:
    def __init__(self, store: Store, location: Location, rule: Rule, clock: Clock) -> None:
        self._store, self._location, self._rule, self._clock = store, location, rule, clock
        self._cells = {name: cells.project_cell(store, location, name) for name in cells.projects(store, location)}
        self._records = {name: cell.value for name, cell in self._cells.items()}

    def plan(self, in_use: Collection[str]) -> list[str]:
        """The sets that should go. Only their records are read, to learn which are on hold."""
        held: dict[str, bool] = dict.fromkeys(in_use, True)
        while True:
            spared = {set_id for set_id in held if held[set_id]}
            doomed = expiring_sets(self._records, self._rule, spared, self._clock())
            for set_id in set(doomed) - held.keys():
                held[set_id] = cells.set_cell(self._store, self._location, set_id).value.held
            if not any(held[set_id] for set_id in doomed):
                return doomed

    def carry_out(self, doomed: list[str]) -> list[str]:
        """Returns the sets that went. Also finishes what an interrupted pass left."""
        marked: dict[str, int] = {}
        for set_id in doomed:
            revision = until_won(partial(self._mark, set_id))
            if revision is None:
                # Put on hold since the plan, and it may require the sets that follow.
                break
            marked[set_id] = revision
        order = dependents_first(self._records)
        for project in order:
            unlist = partial(_without_sets, marked, self._clock())
            record = self._records[project]
            # A page may still list what an interrupted pass removed from its record.
            if unlist(record) != record or _undeleted(record):
                change_project(self._store, self._location, project, self._cells[project], unlist)
            # Even with nothing to unlist: an interrupted pass may have got only as far as the record.
            feeds.follow(self._store, self._location, project, self._cells[project].value)
        for project in order:
            self._delete_files(project, self._cells[project])
        return list(marked)

    def _mark(self, set_id: str) -> int | None:
        cell = cells.set_cell(self._store, self._location, set_id)
        if cell.value.held:
            return None
        # A set that never committed only loses its reservations, and may try again.
        return cell.write(cell.value.but(expired=bool(cell.value.files))).revision

    def _delete_files(self, project: str, cell: Cell[ProjectRecord]) -> None:
        while batch := _undeleted(cell.value)[:_DELETE_BATCH]:
            # Renders too: another pass may have unlisted these files and died before it rendered.
            stamp = partial(_stamped, batch, self._clock())
            change_project(self._store, self._location, project, cell, stamp)
            feeds.follow(self._store, self._location, project, cell.value)
            batch = [filename for filename in _undeleted(cell.value) if filename in batch]
            for filename in batch:
                self._delete_file(filename)
            cell.update(partial(_tombstoned, batch))
        cell.update(partial(_without_spent_tombstones, isinstance(self._rule, KeepFor), self._clock()))

    def _delete_file(self, filename: str) -> None:
        key = layout.file_key(self._location, filename)
        # The wheel goes first, because publishers take a wheel in place to imply its METADATA.
        for doomed in (key, f"{key}.metadata"):
            found = self._store.head(doomed)
            if found and not found.sha256:
                return  # Another publisher has written over it.
            if found:
                self._store.delete(doomed)


def _without_sets(marked: Mapping[str, int], now: datetime, record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for filename, entry in record.files.items():
        # A later revision is a reservation that an uncommitted set has made anew since it was marked.
        rest = {
            set_id: member
            for set_id, member in entry.sets.items()
            if set_id not in marked or (member.revision >= marked[set_id] and not member.listed)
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
        rested = entry.deleted and entry.removed is not None and now >= entry.removed + REST_AFTER_REMOVAL
        return rested and (reusable or entry.uploaded is None)

    return record.but(files={filename: entry for filename, entry in record.files.items() if not spent(entry)})
