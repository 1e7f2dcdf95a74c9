"""The record of what a pod, or a whole run, left in the bucket."""

import hashlib

from wheel_operator.api.schema import Model
from wheel_operator.api.status import Pinned
from wheel_operator.audit.model import WheelAudit
from wheel_operator.index.errors import SourceChanged, UnreadableRecord
from wheel_operator.index.model import Blob, StoredWheel
from wheel_operator.jobs.protocol import Answers

FORMAT_VERSION = 1
MANIFEST_LIMIT = 16 * 2**20


class _Versioned(Model):
    format_version: int = FORMAT_VERSION


class Manifest(_Versioned):
    wheels: tuple[StoredWheel, ...] = ()
    audits: tuple[WheelAudit, ...] = ()
    withheld: tuple[str, ...] = ()
    """File names of the wheels that are tested with the set and not published."""
    answers: Answers | None = None
    files: tuple[Pinned, ...] = ()
    failed_cases: tuple[str, ...] = ()

    @property
    def shipping(self) -> tuple[StoredWheel, ...]:
        return tuple(stored for stored in self.wheels if stored.wheel.filename not in self.withheld)

    def encode(self) -> bytes:
        return self.model_dump_json(indent=1).encode()

    @classmethod
    def decode(cls, blob: Blob | None, pinned: Pinned) -> "Manifest":
        body = verified(blob, pinned)
        # A later format may have another shape, so its number is read first.
        if (found := _Versioned.model_validate_json(body).format_version) > FORMAT_VERSION:
            raise UnreadableRecord(
                f"{pinned.key} has format {found}, and this release reads up to {FORMAT_VERSION}. "
                "Upgrade wheel-operator."
            )
        return cls.model_validate_json(body)


def verified(blob: Blob | None, pinned: Pinned) -> bytes:
    if blob is None or hashlib.sha256(blob.body).hexdigest() != pinned.sha256:
        raise SourceChanged(pinned.key)
    return blob.body
