"""A run's set of wheels in the bucket. These functions block: call them in a thread."""

import hashlib
from datetime import datetime

from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Channel, Layout, WheelIndex, WheelIndexSpec
from wheel_operator.index.marks import set_state
from wheel_operator.index.model import Location, WheelSet
from wheel_operator.index.publish import mirror
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import MANIFEST_LIMIT, Manifest


def folder_of(family: str, index: WheelIndexSpec) -> str | None:
    return family if family and index.layout is Layout.PER_FAMILY else None


def url_of(channel: Channel, folder: str | None) -> str:
    return f"{channel.url}/{folder}/" if folder else f"{channel.url}/"


def run_folder(index: WheelIndex, build: WheelBuild) -> str:
    return f"{index.spec.builds_prefix}/{build.status.run}"


def read_manifest(store: Store, pinned: Pinned) -> Manifest:
    return Manifest.decode(store.get(pinned.key, limit=MANIFEST_LIMIT), pinned)


def write(store: Store, folder: str, name: str, body: bytes) -> Pinned:
    """The digest is part of the key, so that a second operator cannot overwrite what the first recorded."""
    sha256 = hashlib.sha256(body).hexdigest()
    key = f"{folder}/{name}-{sha256[:16]}.json"
    store.put(key, body, content_type="application/json")
    return Pinned(key=key, sha256=sha256)


def ensure_mirrored(store: Store, location: Location, manifest: Pinned | None, now: datetime) -> None:
    """List an index's third-party wheels in one of its folders. Costs two requests when they are there."""
    if manifest is None:
        return
    wheels = read_manifest(store, manifest).wheels
    set_id = f"mirror-{digest(sorted((each.wheel.filename, each.wheel.sha256) for each in wheels))[:16]}"
    if not set_state(store, location, set_id).listed:
        mirror(store, location, WheelSet(id=set_id, created=now, wheels=wheels), now)
