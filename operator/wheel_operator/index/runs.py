"""Puts wheels into a run's folder. Needs only the right to write there."""

import hashlib
from typing import BinaryIO

from wheel_operator.index.errors import SourceChanged
from wheel_operator.index.layout import METADATA_TYPE, WHEEL_TYPE
from wheel_operator.index.model import StoredWheel
from wheel_operator.index.s3 import Store
from wheel_operator.wheels.model import Wheel


def store_wheel(store: Store, folder_key: str, wheel: Wheel, metadata: bytes, file: BinaryIO) -> StoredWheel:
    """Upload an inspected wheel, from its start, as `<folder_key>/<filename>`, and its METADATA beside it.

    Raises SourceChanged if the bytes that were sent are not those that were inspected.
    """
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
