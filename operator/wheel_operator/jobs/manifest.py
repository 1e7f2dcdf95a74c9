"""The record of what a pod, or a whole run, left in the bucket."""

import hashlib
from collections.abc import Collection

from wheel_operator.api.schema import Model
from wheel_operator.api.status import Pinned
from wheel_operator.audit.model import WheelAudit
from wheel_operator.index.errors import SourceChanged, UnreadableRecord
from wheel_operator.index.model import Blob, StoredWheel
from wheel_operator.jobs.protocol import Answers
from wheel_operator.wheels.model import Upstream

FORMAT_VERSION = 1
MANIFEST_LIMIT = 16 * 2**20


class _Versioned(Model):
    format_version: int = FORMAT_VERSION


class Manifest(_Versioned):
    wheels: tuple[StoredWheel, ...] = ()
    audits: tuple[WheelAudit, ...] = ()
    withheld: tuple[str, ...] = ()
    """File names of the wheels that are tested with the set and not published."""
    warnings: tuple[str, ...] = ()
    """What a pod has to say: the files that a build left out, or the faults of mirrored wheels."""
    yanked: dict[str, str] = {}
    """For a mirror: the reason for each file of its projects that is yanked upstream, chosen or not."""
    answers: Answers | None = None
    files: tuple[Pinned, ...] = ()
    failed_cases: tuple[str, ...] = ()

    @property
    def shipping(self) -> tuple[StoredWheel, ...]:
        return tuple(stored for stored in self.wheels if stored.wheel.filename not in self.withheld)

    @property
    def imported(self) -> frozenset[str]:
        """File names of the wheels that were imported, by this build or by one that it needs."""
        return frozenset(stored.wheel.filename for stored in self.wheels if stored.wheel.upstream)

    def with_imports(self, filenames: Collection[str]) -> "Manifest":
        """Mark these wheels as imports, which the manifests of earlier releases did not."""

        def marked(stored: StoredWheel) -> StoredWheel:
            wheel = stored.wheel.model_copy(update={"upstream": stored.wheel.upstream or Upstream()})
            return stored.model_copy(update={"wheel": wheel})

        return self.but(wheels=[marked(each) if each.wheel.filename in filenames else each for each in self.wheels])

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
