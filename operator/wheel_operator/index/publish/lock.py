"""Publish a released set's lock. Like a page it is rendered from a record, and like provenance it outlives the set."""

import hashlib
from functools import partial
from urllib.parse import quote

from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.lock import Lock, LockedFile
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.pylock import pylock
from wheel_operator.index.publish.dependencies import protect_files
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.pins import open_pins
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


class LockRecord(Record):
    lock: Lock | None = None


def read_lock(store: Store, location: Location, set_id: str) -> Lock | None:
    return _open(store, location, set_id).value.lock


def publish_lock(store: Store, location: Location, base_url: str, set_id: str, lock: Lock) -> Lock:
    """Write the lock of a set that has been listed, and return the one that stands: a final lock is kept for good.

    `base_url` is the address of the location's prefix.
    """

    def addressed(file: LockedFile) -> LockedFile:
        if not (file.ships and (filename := file.filename)):
            return file
        entry = versioned.open_project(store, location, file.name).read(lambda record: record.files.get(filename))
        return file.but(url=file_url(location, base_url, filename, nested=bool(entry and entry.nested)))

    def with_lock(record: LockRecord) -> LockRecord:
        return record if record.lock and record.lock.is_final else record.but(lock=offered)

    offered, handle = lock.but(files=tuple(store.each(addressed, lock.files))), _open(store, location, set_id)
    kept = handle.update(with_lock).lock or offered
    _keep_dependencies(store, location, set_id, kept)
    store.each(lambda target: retry_on_conflict(partial(_render, store, location, set_id, kept, target)), kept.targets)
    retry_on_conflict(partial(_render, store, location, set_id, kept, None))
    return kept


def file_url(location: Location, base_url: str, filename: str, *, nested: bool) -> str:
    # Quoted, since S3 reads a bare "+" in a path as a space.
    return base_url + quote(layout.file_key(location, filename, nested=nested).removeprefix(location.prefix))


def _open(store: Store, location: Location, set_id: str) -> RecordHandle[LockRecord]:
    return RecordHandle(store, layout.record_key(location, f"locks/{set_id}"), LockRecord)


def _keep_dependencies(store: Store, location: Location, set_id: str, lock: Lock) -> None:
    """Have retention keep the other sets that a lock names, for as long as it keeps this one."""
    if others := [each for each in lock.files if each.may_expire]:
        # With ==, a version that has a local label would do as well.
        pins = {"===".join(named) for each in others if (named := project_and_version(each.filename or ""))}
        open_pins(store, location, set_id).update(lambda record: record.but(pins=tuple(sorted({*record.pins, *pins}))))
        protect_files(store, location, [(each.name, each.filename or "") for each in others])


def _render(store: Store, location: Location, set_id: str, lock: Lock, target: str | None) -> None:
    """Write one file. Its ETag is read before the record, so a slow writer cannot put a replaced lock back."""
    key = layout.lock_key(location, set_id, target)
    found = store.head(key)
    body = pylock(lock if lock.is_final else read_lock(store, location, set_id) or lock, set_id, target)
    sha256 = hashlib.sha256(body).hexdigest()
    if not (found and found.sha256 == sha256):
        headers = Headers(layout.LOCK_TYPE, layout.REVALIDATE, sha256)
        store.swap(key, body, headers, etag=found.etag if found else None)
