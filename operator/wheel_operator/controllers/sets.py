"""A run's set of wheels in the bucket. These functions block: call them in a thread."""

from datetime import datetime

from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import BuiltWheel, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import Channel, Layout, WheelIndex, WheelIndexSpec
from wheel_operator.index.claims import share
from wheel_operator.index.errors import SourceChanged
from wheel_operator.index.marks import set_state
from wheel_operator.index.model import Location, WheelSet
from wheel_operator.index.publish import mirror, stage
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import MANIFEST_LIMIT, Manifest


def folder_of(family: str, index: WheelIndexSpec) -> str | None:
    return family if family and index.layout is Layout.PER_FAMILY else None


def url_of(channel: Channel, folder: str | None) -> str:
    return f"{channel.url}/{folder}/" if folder else f"{channel.url}/"


def read_manifest(store: Store, pinned: Pinned) -> Manifest:
    blob = store.get(pinned.key, limit=MANIFEST_LIMIT)
    return Manifest.decode(blob.body if blob else None, pinned)


def collect(store: Store, build: WheelBuild, index: WheelIndexSpec) -> WheelBuildStatus:
    """Settle which bytes the run's set has, and return the status that records them."""
    status, (pod,) = build.status, build.status.pods
    folder = f"{index.builds_prefix}/{status.run}"
    built = read_manifest(store, pod.manifest).wheels if pod.manifest else ()
    if not built:
        raise SourceChanged(f"{folder}/{pod.pod}")

    inputs = {field: value for field, value in build.spec.inputs().items() if field != "pythonVersion"}
    siblings = digest(build.metadata.namespace, inputs, [source.to_json() for source in pod.sources])
    shared = share(store, index.staging.prefix, siblings, build.spec.python_version, folder, built)

    body, sha256 = Manifest(wheels=tuple(each.stored for each in shared)).encode()
    pinned = Pinned(key=f"{folder}/set-{sha256[:16]}.json", sha256=sha256)
    store.put(pinned.key, body, content_type="application/json")
    wheels = [
        BuiltWheel.model_validate(
            {**each.stored.wheel.model_dump(), "key": each.stored.key, "shared_from": each.taken_from}
        )
        for each in shared
    ]
    return status.but(wheels=wheels, manifest=pinned, sources=pod.sources)


def stage_set(store: Store, build: WheelBuild, family: str, index: WheelIndex, now: datetime) -> WheelBuildStatus:
    status = build.status
    assert status.run and status.started_at and status.manifest, "only a collected set is staged"  # noqa: PT018
    wheels = WheelSet(id=status.run, created=status.started_at, wheels=read_manifest(store, status.manifest).wheels)
    location = Location(index.spec.staging.prefix, folder_of(family, index.spec))
    ensure_mirrored(store, location, index.status.mirrored, now)
    stage(store, location, wheels, now)
    return status.but(staging_url=url_of(index.spec.staging, location.folder))


def ensure_mirrored(store: Store, location: Location, manifest: Pinned | None, now: datetime) -> None:
    """List an index's third-party wheels in one of its folders. Costs two requests when they are there."""
    if manifest is None:
        return
    wheels = read_manifest(store, manifest).wheels
    set_id = f"mirror-{digest(sorted((each.wheel.filename, each.wheel.sha256) for each in wheels))[:16]}"
    if not set_state(store, location, set_id).listed:
        mirror(store, location, WheelSet(id=set_id, created=now, wheels=wheels), now)
