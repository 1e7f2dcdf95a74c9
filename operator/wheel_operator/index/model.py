"""The values that callers of the index pass and get back."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, field_validator

from wheel_operator.wheels.model import Wheel

MAX_SET_SIZE = 1_000
RUN_ID_PATTERN = r"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"


@dataclass(frozen=True)
class Bucket:
    name: str
    region: str
    endpoint: str | None = None


@dataclass(frozen=True)
class StaticKeys:
    access_key_id: str
    secret_access_key: str = field(repr=False)


@dataclass(frozen=True)
class WebIdentity:
    role_arn: str
    token_file: str | Path


# None is the process's ambient identity.
Credentials = StaticKeys | WebIdentity | None


@dataclass(frozen=True)
class Location:
    """One index URL's worth of files and pages: a prefix, or a family's folder in it."""

    prefix: str
    folder: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "prefix", self.prefix.strip("/"))
        if not self.prefix:
            raise ValueError("An index needs a prefix.")
        if self.folder is not None and (not self.folder[:1].isalnum() or "/" in self.folder):
            raise ValueError(f"Folder {self.folder!r} must start with a letter or digit and hold no slash.")

    @property
    def path(self) -> str:
        return f"{self.prefix}/{self.folder}" if self.folder else self.prefix


class StoredWheel(BaseModel):
    """A wheel in a run's folder. The ETags pin the objects that were verified."""

    model_config = ConfigDict(frozen=True)

    wheel: Wheel
    key: str
    etag: str
    metadata_etag: str

    @property
    def metadata_key(self) -> str:
        return f"{self.key}.metadata"


class WheelSet(BaseModel):
    """The wheels of one run, which are published, yanked and expired together."""

    model_config = ConfigDict(frozen=True)

    id: str = Field(pattern=RUN_ID_PATTERN)
    created: AwareDatetime
    wheels: tuple[StoredWheel, ...] = Field(max_length=MAX_SET_SIZE)

    @field_validator("wheels")
    @classmethod
    def _one_digest_per_name(cls, wheels: tuple[StoredWheel, ...]) -> tuple[StoredWheel, ...]:
        by_name: dict[str, StoredWheel] = {}
        for stored in wheels:
            if by_name.setdefault(stored.wheel.filename, stored).wheel.sha256 != stored.wheel.sha256:
                raise ValueError(f"{stored.wheel.filename} is in the set twice, with different bytes")
        return tuple(by_name.values())


@dataclass(frozen=True)
class SetState:
    """What the bucket says about a set. All false for one that it has never seen."""

    listed: bool = False
    yanked: bool = False
    yank_reason: str = ""
    held: bool = False
    expired: bool = False


@dataclass(frozen=True)
class Blob:
    body: bytes
    etag: str


@dataclass(frozen=True)
class ObjectInfo:
    key: str
    etag: str
    size: int
    modified: datetime
    # Set on pages and index files that this library wrote. Listings do not carry it.
    sha256: str | None = None


@dataclass(frozen=True)
class Headers:
    """How an object is served, and the digest that is noted on it."""

    content_type: str
    cache_control: str | None = None
    sha256: str | None = None


@dataclass(frozen=True)
class Upload:
    """An unfinished multipart upload."""

    key: str
    id: str


def same_etag(one: str, other: str) -> bool:
    """Stores differ in which replies quote an ETag."""
    return one.strip('"') == other.strip('"')
