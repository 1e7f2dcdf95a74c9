"""The description of a wheel or sdist that manifests and records store."""

from typing import Annotated

from pydantic import AwareDatetime, Field

from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import is_sdist

# With ".metadata" appended, a name must fit the 255 bytes that file-backed stores allow a key segment.
MAX_FILENAME_LENGTH = 240
FILENAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._+!-]*\.(whl|tar\.gz)$"

Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Upstream(Value):
    """What the original index says about an imported or mirrored wheel."""

    uploaded: AwareDatetime | None = None
    # The reason, possibly empty; None when not yanked.
    yanked: str | None = None
    # Where it was downloaded from, without a login or a query.
    url: str | None = None


class Wheel(Value):
    """The name, digest and requirements of a wheel, or of an sdist, which a set carries in the same way.

    Names are constrained because they become parts of bucket keys.
    """

    filename: str = Field(pattern=FILENAME_PATTERN, max_length=MAX_FILENAME_LENGTH)
    name: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=MAX_FILENAME_LENGTH)
    version: str
    sha256: Sha256
    size: int = Field(ge=0)
    requires_python: str | None = None
    requires_dist: tuple[str, ...] = ()
    # Of METADATA, or of an sdist's PKG-INFO.
    metadata_sha256: Sha256
    # Set on every wheel that was imported or mirrored, and on no other.
    upstream: Upstream | None = None

    @property
    def is_sdist(self) -> bool:
        return is_sdist(self.filename)
