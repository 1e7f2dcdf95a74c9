"""Read records, and change them by conditional write.

A write succeeds only if the record still has the ETag that it was read with. Otherwise it raises WriteRaced, and the
writer reads again and repeats its change.
"""

import random
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from pydantic import ValidationError

from wheel_operator.clients.s3.errors import StoreRefused, StoreUnavailable, WriteRaced
from wheel_operator.clients.s3.model import Bucket, Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import (
    FORMAT,
    FormerPrefixesRecord,
    ProjectRecord,
    Record,
    RootRecord,
    SetRecord,
    TargetsRecord,
    VerifiedRecord,
)

MAX_RECORD_SIZE = 64 * 1024**2
_MAX_ATTEMPTS = 60
_HEADERS = Headers(layout.RECORD_TYPE, "no-store")
_locks: "WeakValueDictionary[tuple[Bucket, str], threading.RLock]" = WeakValueDictionary()

R = TypeVar("R", bound=Record)
T = TypeVar("T")


def retry_on_conflict(attempt: Callable[[], T]) -> T:
    """Call `attempt` until it does not raise WriteRaced. The pauses are random, so that writers stop colliding."""
    for lost in range(_MAX_ATTEMPTS):
        try:
            return attempt()
        except WriteRaced:
            time.sleep(random.uniform(0, min(0.01 * 2**lost, 1.0)))
    # An enclosing retry_on_conflict would catch WriteRaced, and repeat all these attempts many times over.
    raise StoreUnavailable("Other writers keep changing the index first. Try again later.")


class RecordHandle(Generic[R]):
    """A record with the ETag that it was last read or written with. Making a handle reads the record.

    A record that does not exist reads as an empty one.
    """

    def __init__(self, store: Store, key: str, kind: type[R]) -> None:
        self._store, self._key, self._kind = store, key, kind
        self._etag: str | None = None
        self.value = self.refresh()
        # Not needed for safety. It saves requests: threads of one process wait for each other instead of conflicting.
        self.lock = _locks.setdefault((store.bucket, key), threading.RLock())

    @property
    def exists(self) -> bool:
        return self._etag is not None

    def refresh(self) -> R:
        blob = self._store.get(self._key, limit=MAX_RECORD_SIZE)
        self.value = decode(self._key, blob.body, self._kind) if blob else self._kind()
        self._etag = blob.etag if blob else None
        return self.value

    def write(self, value: R) -> R:
        """Write a new revision. Raises WriteRaced if the record has changed since it was read."""
        value = value.but(revision=self.value.revision + 1)
        body = encode(value)
        if len(body) > MAX_RECORD_SIZE:
            remedy = "Publish to a new prefix"
            raise StoreRefused(f"Record {self._key} would pass the limit of {MAX_RECORD_SIZE} bytes. {remedy}.")
        # guard: conditional-write
        self._etag = self._store.swap(self._key, body, _HEADERS, etag=self._etag)
        self.value = value
        return value

    def update(self, change: Callable[[R], R]) -> R:
        """Apply `change` and write the result, reading again after each conflict. Write nothing if nothing changes."""
        stale = False

        def attempt() -> R:
            nonlocal stale
            current = self.refresh() if stale else self.value
            stale = True
            changed = change(current)
            return current if changed == current else self.write(changed)

        with self.lock:
            return retry_on_conflict(attempt)


def encode(record: Record) -> bytes:
    fields = record.model_dump_json(exclude_defaults=True, exclude={"format"}).encode()
    # Defaults are left out to keep records small, but the format is always stated.
    return b'{"format":%d%s%s' % (FORMAT, b"" if fields == b"{}" else b",", fields[1:])


def decode(key: str, body: bytes, kind: type[R]) -> R:
    try:
        record = kind.model_validate_json(body)
    except ValidationError:
        record = None
    found = record.format if record else _stated_format(body)
    if found > FORMAT:
        raise UnreadableRecord(
            f"Record {key} has format {found}, and this release reads up to {FORMAT}. Upgrade wheel-operator."
        )
    if record is None or "format" not in record.model_fields_set:
        raise UnreadableRecord(f"Record {key} is damaged. Restore an earlier version of that object.")
    return record


def _stated_format(body: bytes) -> int:
    try:
        return Record.model_validate_json(body).format
    except ValidationError:
        return FORMAT


def open_project(store: Store, location: Location, project: str) -> RecordHandle[ProjectRecord]:
    return RecordHandle(store, layout.record_key(location, f"projects/{project}"), ProjectRecord)


def open_projects(
    store: Store, location: Location, names: Sequence[str] | None = None
) -> dict[str, RecordHandle[ProjectRecord]]:
    """Open the records of some projects, or by default of all that the location has."""
    names = projects(store, location) if names is None else names
    return dict(zip(names, store.each(partial(open_project, store, location), names), strict=True))


def open_set(store: Store, location: Location, set_id: str) -> RecordHandle[SetRecord]:
    return RecordHandle(store, layout.record_key(location, f"sets/{set_id}"), SetRecord)


def open_root(store: Store, location: Location) -> RecordHandle[RootRecord]:
    return RecordHandle(store, layout.record_key(location, "root"), RootRecord)


def open_targets(store: Store, location: Location) -> RecordHandle[TargetsRecord]:
    return RecordHandle(store, layout.record_key(location, "feed"), TargetsRecord)


def open_former_prefixes(store: Store, location: Location) -> RecordHandle[FormerPrefixesRecord]:
    return RecordHandle(store, layout.record_key(location, "former-feeds"), FormerPrefixesRecord)


def open_verified(store: Store, target: Location, project: str) -> RecordHandle[VerifiedRecord]:
    return RecordHandle(store, layout.record_key(target, f"views/{project}"), VerifiedRecord)


def locations(store: Store, prefix: str) -> list[Location]:
    """Return the locations in a prefix that have records."""
    return [layout.location_named(prefix, name) for name in store.folders(layout.indexes_folder(prefix))]


def projects(store: Store, location: Location) -> list[str]:
    """Return the names of the projects in a location that have records."""
    folder = layout.project_records_folder(location)
    keys = (info.key for info in store.objects(folder) if info.key.endswith(".json"))
    return [key.removeprefix(folder).removesuffix(".json") for key in keys]
