"""The manifest: a JSON file that lists what a pod left in the bucket. A wheel set is stored in the same format."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from wheel_operator.api.schema import Model
from wheel_operator.api.status import Pinned
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.environment import Dependency, Package
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.jobs.protocol import Answers

# Format 2 may hold sdists. A manifest states the lowest that fits, so that earlier releases read all that they can.
FORMAT_VERSION = 2
MANIFEST_LIMIT = 16 * 2**20


class _Versioned(Model):
    format_version: int = 1


class TestOutput(Model):
    """What a test's pod notes for history and for the release's lock."""

    packages: tuple[Package, ...] = ()
    dependencies: tuple[Dependency, ...] = ()
    driver: str | None = None
    cases: Pinned | None = None
    """The list of its cases, if it had a report."""
    case_count: int = 0
    has_all_cases: bool = True


class PrefetchedFile(Model):
    """A wheel that a prefetch has put into a cache, for a dependency that pip chose."""

    package: Dependency
    filename: Annotated[str, Field(pattern=r"^[A-Za-z0-9][-A-Za-z0-9_.+!]{0,240}\.whl$")]
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Manifest(_Versioned):
    wheels: tuple[StoredWheel, ...] = ()
    audits: tuple[WheelAudit, ...] = ()
    withheld: tuple[str, ...] = ()
    """File names of the wheels that are tested with the set and not published."""
    warnings: tuple[str, ...] = ()
    """Warnings for status: the files that a build left out, or the faults of mirrored wheels."""
    yanked: dict[str, str] = {}
    """For a mirror: upstream's reason for each yanked file of the mirrored projects, even if it is not mirrored now."""
    rewrites: tuple[Rewrite, ...] = ()
    """For a relabelled set: how each file differs from its original."""
    answers: Answers | None = None
    files: tuple[Pinned, ...] = ()
    failed_cases: tuple[str, ...] = ()
    test: TestOutput | None = None
    prefetched: tuple[PrefetchedFile, ...] | None = None
    """All of a test's dependencies and requirements; None if the test has to find them itself."""

    @classmethod
    def of(cls, wheel_set: WheelSet) -> "Manifest":
        return cls(
            wheels=wheel_set.wheels, audits=wheel_set.audits, withheld=wheel_set.withheld, warnings=wheel_set.warnings
        )

    def as_set(self, run: str, created: datetime) -> WheelSet:
        return WheelSet(
            id=run,
            created=created,
            wheels=self.wheels,
            audits=self.audits,
            withheld=self.withheld,
            warnings=self.warnings,
        )

    def encode(self) -> bytes:
        has_sdist = any(each.wheel.is_sdist for each in self.wheels)
        return (self.but(format_version=2) if has_sdist else self).model_dump_json(indent=1).encode()

    @classmethod
    def decode(cls, key: str, body: bytes) -> "Manifest":
        # A later format may have another shape, so its number is read first.
        if (found := _Versioned.model_validate_json(body).format_version) > FORMAT_VERSION:
            raise UnreadableRecord(
                f"{key} has format {found}, and this release reads up to {FORMAT_VERSION}. Upgrade wheel-operator."
            )
        return cls.model_validate_json(body)
