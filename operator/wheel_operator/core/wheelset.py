"""A set of wheels: what one run builds, tests and releases together."""

from collections.abc import Collection
from typing import Self

from pydantic import AwareDatetime, Field

from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.model import Upstream, Wheel

MAX_SET_SIZE = 1_000
RUN_ID_PATTERN = r"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"


class StoredWheel(Value):
    """A wheel in a run's folder. The ETags pin the objects that were verified."""

    wheel: Wheel
    key: str
    etag: str
    metadata_etag: str

    @property
    def metadata_key(self) -> str:
        return f"{self.key}.metadata"


class WheelSet(Value):
    """The wheels of one run. `SetRef` names one in the bucket, and `index.runs` reads and writes it."""

    id: str = Field(pattern=RUN_ID_PATTERN)
    created: AwareDatetime
    wheels: tuple[StoredWheel, ...] = Field((), max_length=MAX_SET_SIZE)
    audits: tuple[WheelAudit, ...] = ()
    withheld: tuple[str, ...] = ()
    """File names of the wheels that are tested with the set and not published."""
    warnings: tuple[str, ...] = ()

    @property
    def shipping(self) -> tuple[StoredWheel, ...]:
        return tuple(stored for stored in self.wheels if stored.wheel.filename not in self.withheld)

    @property
    def filenames(self) -> tuple[str, ...]:
        return tuple(stored.wheel.filename for stored in self.wheels)

    @property
    def imported(self) -> frozenset[str]:
        """File names of the wheels that were imported, by this build or by one that it needs."""
        return frozenset(stored.wheel.filename for stored in self.wheels if stored.wheel.upstream)

    def with_imports(self, filenames: Collection[str]) -> Self:
        """Mark these wheels as imports, which the manifests of 0.1.0 did not."""

        def marked(stored: StoredWheel) -> StoredWheel:
            return stored.but(wheel=stored.wheel.but(upstream=stored.wheel.upstream or Upstream()))

        return self.but(
            wheels=tuple(marked(each) if each.wheel.filename in filenames else each for each in self.wheels)
        )
