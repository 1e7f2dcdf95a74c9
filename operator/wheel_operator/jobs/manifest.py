"""The record of what a pod, or a whole run, left in the bucket."""

import hashlib

from wheel_operator.api.schema import Model
from wheel_operator.api.status import Pinned
from wheel_operator.index.errors import SourceChanged
from wheel_operator.index.model import StoredWheel

FORMAT_VERSION = 1
MANIFEST_LIMIT = 16 * 2**20


class Manifest(Model):
    format_version: int = FORMAT_VERSION
    wheels: tuple[StoredWheel, ...] = ()
    files: tuple[Pinned, ...] = ()
    failed_cases: tuple[str, ...] = ()

    def encode(self) -> tuple[bytes, str]:
        body = self.model_dump_json(indent=1).encode()
        return body, hashlib.sha256(body).hexdigest()

    @classmethod
    def decode(cls, body: bytes | None, pinned: Pinned) -> "Manifest":
        if body is None or hashlib.sha256(body).hexdigest() != pinned.sha256:
            raise SourceChanged(pinned.key)
        manifest = cls.model_validate_json(body)
        if manifest.format_version > FORMAT_VERSION:
            raise ValueError(f"{pinned.key} has format version {manifest.format_version}: upgrade the operator")
        return manifest
