"""Read records, and change them by conditional write.

A write succeeds only if the record still has the ETag that it was read with. Otherwise it raises WriteRaced, and the
writer reads again and repeats its change.
"""

import random
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from wheel_operator.clients.s3.errors import StoreRefused, StoreUnavailable, WriteRaced
from wheel_operator.clients.s3.model import Bucket, Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records.encoding import decode, encode
from wheel_operator.index.records.memory import MAX_RECORD_SIZE, NoRoom, make_room, step
from wheel_operator.index.records.model import (
    FormerPrefixesRecord,
    ProjectRecord,
    Record,
    RootRecord,
    SetRecord,
    SweepRecord,
    TargetsRecord,
    VerifiedRecord,
)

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

    A record that does not exist reads as an empty one. A large record of files may be read later and more than once, as
    `memory` explains. So use its `value` only within a step, such as `read` or `update`.
    """

    def __init__(self, store: Store, key: str, kind: type[R]) -> None:
        self._store, self._key, self._kind = store, key, kind
        self._value: R | None = None
        self._etag: str | None = None
        self._size = 0
        self._give_back: Callable[[], object] | None = None
        with suppress(NoRoom):
            self.refresh()
        # Not needed for safety. It saves requests: threads of one process wait for each other instead of conflicting.
        self.lock = _locks.setdefault((store.bucket, key), threading.RLock())

    @property
    def exists(self) -> bool:
        return self._etag is not None or self._size > 0

    @property
    def value(self) -> R:
        return self.refresh() if self._value is None else self._value

    def refresh(self) -> R:
        # The size that it last had spares a request that would find no room.
        self._make_room(self._size)
        blob = self._store.get(self._key, limit=MAX_RECORD_SIZE, admit=self._make_room)
        self._value = decode(self._key, blob.body, self._kind) if blob else self._kind()
        self._etag, self._size = (blob.etag, len(blob.body)) if blob else (None, 0)
        return self._value

    def forget(self) -> None:
        """Let go of the record, so that its next use reads it again."""
        self._value = None
        if self._give_back:
            self._give_back()

    def write(self, value: R) -> R:
        """Write a new revision. Raises WriteRaced if the record has changed since it was read."""
        assert self._value is not None, "a record is read and written within one step"
        value = value.but(revision=self._value.revision + 1)
        body = encode(value)
        if len(body) > MAX_RECORD_SIZE:
            remedy = "Set spec.retention on the WheelIndex, or publish to a new prefix"
            raise StoreRefused(f"Record {self._key} would pass the limit of {MAX_RECORD_SIZE} bytes. {remedy}.")
        # guard: conditional-write
        self._etag = self._store.swap(self._key, body, _HEADERS, etag=self._etag)
        self._value, self._size = value, len(body)
        return value

    @step
    def read(self, extract: Callable[[R], T]) -> T:
        """Return what `extract` takes from the record."""
        return extract(self.value)

    @step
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

    def _make_room(self, size: int) -> None:
        self.forget()
        self._size = size
        if self._kind.GROWS:
            self._give_back = make_room(self, size)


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


def open_sweeps(store: Store, location: Location) -> RecordHandle[SweepRecord]:
    return RecordHandle(store, layout.record_key(location, "sweeps"), SweepRecord)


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
