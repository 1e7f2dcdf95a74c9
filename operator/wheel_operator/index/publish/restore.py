"""Copy released wheels back into a run's folder, the only place that pods can read."""

from collections.abc import Sequence

from wheel_operator.api.wheelbuild import BuiltWheel
from wheel_operator.clients.s3.model import same_etag
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.publish.copies import copy_wheel
from wheel_operator.index.records import versioned


def find_released(store: Store, location: Location, wheels: Sequence[BuiltWheel]) -> dict[str, StoredWheel]:
    """Return, by file name, those of the wheels that a location lists with the same digest."""

    def find(wanted: BuiltWheel) -> StoredWheel | None:
        entry = versioned.open_project(store, location, wanted.name).read(lambda each: each.files.get(wanted.filename))
        if not (entry and entry.listed and entry.sha256 == wanted.sha256):
            return None
        key = layout.file_key(location, wanted.filename, nested=entry.nested)
        found = store.head(key)
        # Another publisher's file has no digest in its headers, so its ETag stands in.
        if not (
            found and (found.sha256 == wanted.sha256 or (entry.foreign and same_etag(found.etag, entry.foreign.etag)))
        ):
            return None
        wheel = Wheel(
            filename=wanted.filename,
            name=wanted.name,
            version=entry.version,
            sha256=wanted.sha256,
            size=found.size,
            requires_python=entry.requires_python,
            requires_dist=entry.requires_dist,
            # An index has no metadata of an sdist, and a test reads none.
            metadata_sha256=entry.metadata_sha256 or wanted.sha256,
        )
        return StoredWheel(wheel=wheel, key=key, etag=found.etag, metadata_etag="")

    return {each.wheel.filename: each for each in store.each(find, wheels) if each}


def restore(store: Store, location: Location, released: Sequence[StoredWheel], run_folder: str) -> list[StoredWheel]:
    """Copy wheels on the server, unless an earlier call has. Retention deletes the copies with the folder."""

    def copy(stored: StoredWheel) -> StoredWheel:
        key = f"{run_folder}/released/wheels/{stored.wheel.filename}"
        if (found := store.head(key)) and found.sha256 == stored.wheel.sha256:
            return stored.but(key=key, etag=found.etag)
        return stored.but(key=key, etag=copy_wheel(store, stored, key, None, location.prefix))

    return store.each(copy, released)
