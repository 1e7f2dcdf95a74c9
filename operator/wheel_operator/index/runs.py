"""Read and write a run's folder: its wheels, and the files that status pins by digest."""

import hashlib
from functools import partial
from typing import BinaryIO

from wheel_operator.api.status import Pinned, SetRef
from wheel_operator.clients.s3.errors import SourceChanged
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.inspect import Inspection
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.layout import METADATA_TYPE, WHEEL_TYPE
from wheel_operator.index.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.index.publish.copies import check_source


def read(store: Store, pinned: Pinned) -> bytes:
    """Read a small file. Raises SourceChanged if it is gone or has another digest."""
    return store.get_pinned(pinned.key, pinned.sha256, limit=MANIFEST_LIMIT)


def write(store: Store, folder: str, name: str, body: bytes) -> Pinned:
    """Write a JSON file. Its digest is in its key, so a second operator cannot overwrite what the first recorded."""
    sha256 = hashlib.sha256(body).hexdigest()
    key = f"{folder}/{name}-{sha256[:16]}.json"
    store.put(key, body, content_type="application/json")
    return Pinned(key=key, sha256=sha256)


def read_manifest(store: Store, pinned: Pinned) -> Manifest:
    return Manifest.decode(pinned.key, read(store, pinned))


def read_set(store: Store, ref: SetRef) -> WheelSet:
    return read_manifest(store, ref.manifest).as_set(ref.run, ref.created)


def read_whole_set(store: Store, ref: SetRef) -> WheelSet | None:
    """Read a set, and check that its wheels are still there. Return None if its manifest or a wheel is gone."""
    try:
        found = read_set(store, ref)
        store.each(partial(check_source, store), found.wheels)
    except SourceChanged:
        return None
    return found


def write_set(store: Store, folder: str, name: str, wheel_set: WheelSet) -> Pinned:
    return write(store, folder, name, Manifest.of(wheel_set).encode())


def store_wheel(store: Store, folder_key: str, inspected: Inspection, file: BinaryIO) -> StoredWheel:
    """Upload an inspected wheel as `<folder_key>/<filename>`, and its METADATA beside it.

    Raises SourceChanged if the bytes that were sent are not those that were inspected.
    """
    wheel, metadata, _ = inspected
    key = f"{folder_key.rstrip('/')}/{wheel.filename}"
    file.seek(0)
    reader = _HashingReader(file)
    etag = store.upload(key, reader, content_type=WHEEL_TYPE)
    if reader.digest.hexdigest() != wheel.sha256:
        raise SourceChanged(key)
    metadata_etag = store.put(f"{key}.metadata", metadata, content_type=METADATA_TYPE)
    return StoredWheel(wheel=wheel, key=key, etag=etag, metadata_etag=metadata_etag)


class _HashingReader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.digest = hashlib.sha256()

    def read(self, size: int, /) -> bytes:
        data = self._file.read(size)
        self.digest.update(data)
        return data
