"""Copy released wheels back into a run's folder, the only place that pods can read."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from wheel_operator.api.wheelbuild import BuiltWheel, Origin
from wheel_operator.clients.s3.model import same_etag
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Upstream, Wheel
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


class ReleasedFile(NamedTuple):
    stored: StoredWheel
    listed_at: datetime | None


def find_as_released(store: Store, location: Location, run: str, wheels: Sequence[BuiltWheel]) -> list[ReleasedFile]:
    """Find a set's wheels for another release, with what must go with an import.

    That is the time at which its own index got it, which --exclude-newer goes by, and that index's yank, which is the
    only one that a file of an unyanked set can have.
    """
    imports = {each.filename for each in wheels if each.origin is Origin.IMPORTED}

    def described(stored: StoredWheel) -> ReleasedFile:
        wheel = stored.wheel
        entry = versioned.open_project(store, location, wheel.name).read(lambda each: each.files[wheel.filename])
        member = entry.sets.get(run)
        upstream = Upstream(uploaded=entry.upload_time, yanked=member.yanked if member else None)
        is_import = wheel.filename in imports or upstream.yanked is not None
        return ReleasedFile(stored.but(wheel=wheel.but(upstream=upstream if is_import else None)), entry.uploaded)

    return [described(each) for each in find_released(store, location, wheels).values()]


def restore(store: Store, location: Location, released: Sequence[StoredWheel], run_folder: str) -> list[StoredWheel]:
    """Copy wheels on the server, unless an earlier call has. Retention deletes the copies with the folder."""

    def copy(stored: StoredWheel) -> StoredWheel:
        key = f"{run_folder}/released/wheels/{stored.wheel.filename}"
        if (found := store.head(key)) and found.sha256 == stored.wheel.sha256:
            return stored.but(key=key, etag=found.etag)
        return stored.but(key=key, etag=copy_wheel(store, stored, key, None, location.prefix))

    return store.each(copy, released)
