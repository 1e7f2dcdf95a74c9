"""Copy stored wheels on the server. Each copy is pinned to its source's ETag, so only inspected bytes are copied."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from wheel_operator.clients.s3.errors import SourceChanged, StoreRefused, WriteRaced
from wheel_operator.clients.s3.model import Headers, ObjectInfo, Upload, same_etag
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.archive import Limits
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index import layout
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


class CopyProgress(Record):
    """The multipart upload of a large copy, recorded so that any process can resume it."""

    upload_id: str = ""


def check_source(store: Store, stored: StoredWheel) -> None:
    """Raise SourceChanged if a stored wheel is gone or has been overwritten."""
    found = store.head(stored.key)
    if found is None or not same_etag(found.etag, stored.etag) or found.size != stored.wheel.size:
        raise SourceChanged(stored.key)


def copy_metadata(store: Store, stored: StoredWheel, key: str, cache_control: str | None) -> str:
    """Copy METADATA to its place beside the wheel at `key`, and return its ETag."""
    headers = Headers(layout.METADATA_TYPE, cache_control, stored.wheel.metadata_sha256)
    return store.copy(stored.metadata_key, stored.metadata_etag, f"{key}.metadata", headers)


def copy_wheel(store: Store, stored: StoredWheel, key: str, cache_control: str | None, prefix: str) -> str:
    """Copy a wheel and return its new ETag. A large copy records its progress among the records of `prefix`."""
    headers = Headers(layout.WHEEL_TYPE, cache_control, stored.wheel.sha256)
    with _pinned(store, stored):
        if stored.wheel.size <= store.copy_limit:
            # guard: copy-is-pinned
            return store.copy(stored.key, stored.etag, key, headers)
        return _copy_in_parts(store, stored, key, headers, prefix)


def replace_metadata(store: Store, stored: StoredWheel, key: str, found: ObjectInfo | None) -> None:
    """Write METADATA beside the wheel at `key`. Raises WriteRaced unless what is there is still `found`."""
    body = store.get_pinned(stored.metadata_key, stored.wheel.metadata_sha256, limit=Limits().metadata_size)
    headers = Headers(layout.METADATA_TYPE, layout.REVALIDATE, stored.wheel.metadata_sha256)
    store.swap(f"{key}.metadata", body, headers, etag=found.etag if found else None)


def replace_wheel(store: Store, stored: StoredWheel, key: str, found: ObjectInfo | None) -> None:
    """Copy a wheel to `key`. Raises WriteRaced unless what is there is still `found`."""
    headers = Headers(layout.WHEEL_TYPE, layout.REVALIDATE, stored.wheel.sha256)
    with _pinned(store, stored):
        store.swap_copy(stored.key, stored.etag, stored.wheel.size, key, headers, etag=found.etag if found else None)


@contextmanager
def _pinned(store: Store, stored: StoredWheel) -> Iterator[None]:
    """Tell a source that has really changed from a store that wrongly says so."""
    try:
        yield
    except SourceChanged as error:
        # SeaweedFS 4.18 fails the condition for a source whose parts are not the size of its chunks.
        check_source(store, stored)
        raise StoreRefused(
            f"Bucket {store.bucket.name} refused to copy {stored.wheel.filename}, though it has not changed. "
            "Use a store that honours x-amz-copy-source-if-match for multipart objects."
        ) from error


def _copy_in_parts(store: Store, stored: StoredWheel, key: str, headers: Headers, prefix: str) -> str:
    identity = hashlib.sha256(f"{key}\n{stored.wheel.sha256}\n{store.copy_part_size}".encode()).hexdigest()
    progress_key = f"{layout.copies_folder(prefix)}{identity}.json"

    def attempt() -> str:
        progress = RecordHandle(store, progress_key, CopyProgress)
        upload = _resume_or_begin(store, progress, key, headers)
        try:
            done = store.parts(upload)
            return store.complete(upload, store.copy_parts(upload, stored.key, stored.etag, stored.wheel.size, done))
        except SourceChanged:
            store.abort(upload)
            raise
        except WriteRaced:
            # The upload has ended: another process completed it, or it was aborted.
            found = store.head(key)
            if found and found.sha256 == stored.wheel.sha256:
                return found.etag
            progress.write(CopyProgress())
            raise

    etag = retry_on_conflict(attempt)
    store.delete(progress_key)
    return etag


def _resume_or_begin(store: Store, progress: RecordHandle[CopyProgress], key: str, headers: Headers) -> Upload:
    if not progress.value.upload_id:
        mine = store.begin(key, headers)
        progress.update(lambda current: current if current.upload_id else current.but(upload_id=mine.id))
        if progress.value.upload_id != mine.id:
            store.abort(mine)
    return Upload(key, progress.value.upload_id)
