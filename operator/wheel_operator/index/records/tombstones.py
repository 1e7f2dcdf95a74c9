"""Move old tombstones out of a project's record into its archive, and find them there.

Every release rewrites its projects' records, so those must not grow with the files that have expired. The archive has
one small record for each version of a project, and nothing ever leaves it.

A released name keeps its bytes because of the order of two writes and two reads:

- A tombstone is written to the archive, and only then dropped from the project's record.
- Whoever adds a name to that record reads the record, then the archive, and writes on condition that the record has not
  changed.

So if the name was missing from the record, the archive already had it. If it was dropped later, the write fails.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import partial
from itertools import islice

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import ArchiveRecord, FileEntry, ProjectRecord
from wheel_operator.index.records.versioned import RecordHandle

# Until then a release finds a tombstone without knowing its name, as it must for a requirement that has just expired.
ARCHIVE_AFTER = timedelta(days=1)
_BATCH = 1_000


def look_up(store: Store, location: Location, record: ProjectRecord, filenames: Iterable[str]) -> dict[str, FileEntry]:
    """Return the entries that these names have in a project's record or, failing that, in its archive."""
    names = list(filenames)
    # guard: archive-is-consulted
    in_archive = archived(store, location, record, names)
    return in_archive | {name: record.files[name] for name in names if name in record.files}


def archived(store: Store, location: Location, record: ProjectRecord, filenames: Iterable[str]) -> dict[str, FileEntry]:
    """Return the archived tombstones of those names that a project's record lacks. Takes a request for each version."""
    if not record.has_archive:
        return {}
    found: dict[str, FileEntry] = {}
    for key, names in _by_key(location, (name for name in filenames if name not in record.files)).items():
        files = RecordHandle(store, key, ArchiveRecord).value.files
        found |= {name: files[name] for name in names if name in files}
    return found


def archive_old(store: Store, location: Location, handle: RecordHandle[ProjectRecord], now: datetime) -> None:
    """Move a project's old tombstones to its archive. It is safe to kill this, and to run it twice at once."""
    while batch := handle.read(partial(_old_tombstones, now)):
        # guard: archive-before-dropping
        store.each(partial(_archive, store, batch), _by_key(location, batch).items())
        handle.update(partial(_without_archived, batch))


def _old_tombstones(now: datetime, record: ProjectRecord) -> dict[str, FileEntry]:
    def is_old(entry: FileEntry) -> bool:
        return entry.deleted and entry.removed is not None and now >= entry.removed + ARCHIVE_AFTER

    old = (item for item in record.tombstones() if is_old(item[1]) and project_and_version(item[0]))
    return dict(islice(old, _BATCH))


def _archive(store: Store, tombstones: Mapping[str, FileEntry], destination: tuple[str, list[str]]) -> None:
    key, names = destination
    RecordHandle(store, key, ArchiveRecord).update(partial(_with_latest, {name: tombstones[name] for name in names}))


def _with_latest(tombstones: Mapping[str, FileEntry], record: ArchiveRecord) -> ArchiveRecord:
    """Add tombstones. A name can be released again and expire again, and a slow writer may bring the earlier one."""

    def is_later(name: str, entry: FileEntry) -> bool:
        present = record.files.get(name)
        return not (present and present.removed and entry.removed and present.removed >= entry.removed)

    return record.but(files=record.files | {name: entry for name, entry in tombstones.items() if is_later(name, entry)})


def _without_archived(tombstones: Mapping[str, FileEntry], record: ProjectRecord) -> ProjectRecord:
    # An entry that has changed meanwhile is being released again, and stays.
    names = {name for name, entry in tombstones.items() if record.files.get(name) == entry}
    return record.with_archived(names) if names else record


def _by_key(location: Location, filenames: Iterable[str]) -> dict[str, list[str]]:
    """Group file names by the key of the record that would archive them."""
    groups: dict[str, list[str]] = {}
    for filename in filenames:
        if parsed := project_and_version(filename):
            groups.setdefault(layout.record_key(location, "tombstones/{}/{}".format(*parsed)), []).append(filename)
    return groups
