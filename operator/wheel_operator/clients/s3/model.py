"""The values that the S3 client takes and returns."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

# The entries of a Secret that holds a bucket's keys.
KEY_NAMES = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")


@dataclass(frozen=True)
class Bucket:
    name: str
    region: str
    endpoint: str | None = None
    sts_endpoint: str | None = None


@dataclass(frozen=True)
class StaticKeys:
    access_key_id: str
    secret_access_key: str = field(repr=False)


@dataclass(frozen=True)
class KeyFiles:
    """A mounted Secret. It is read for each request, so that rotated keys need no restart."""

    folder: str | Path


@dataclass(frozen=True)
class WebIdentity:
    role_arn: str
    token_file: str | Path


# None is the process's ambient identity.
Credentials = StaticKeys | KeyFiles | WebIdentity | None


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
    """The headers that an object is served with, and the SHA-256 to store in its metadata."""

    content_type: str
    cache_control: str | None = None
    sha256: str | None = None


@dataclass(frozen=True)
class Upload:
    """An unfinished multipart upload."""

    key: str
    id: str


def same_etag(one: str, other: str) -> bool:
    """Compare two ETags, ignoring the quotes that only some replies put around them."""
    return one.strip('"') == other.strip('"')
