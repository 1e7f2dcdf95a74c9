"""Bring released wheels into a run's folder, from any bucket. Their bytes never pass through this process.

Pods can write to that folder. So nothing that lies there is believed: each ETag is that of a reply to our own write, or
one that an agent has reported.
"""

from collections.abc import Sequence
from datetime import timedelta

from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.errors import SourceChanged, StoreRefused
from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.archive import Limits
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index import layout, runs
from wheel_operator.jobs.protocol import Links, SignedLink

# An agent Job has an hour from the moment at which it is asked for.
LINK_LIFETIME = timedelta(hours=2)


def copy_on_server(
    source: Store, released: Sequence[StoredWheel], store: Store, folder: str
) -> list[StoredWheel] | None:
    """Copy wheels into a folder. Return None if the buckets are on two servers, or `store` may not read the source."""
    if source.bucket.endpoint != store.bucket.endpoint:
        return None

    def copy(stored: StoredWheel) -> StoredWheel:
        key, size, bucket = f"{folder}/{stored.wheel.filename}", stored.wheel.size, source.bucket.name
        headers = Headers(layout.WHEEL_TYPE, sha256=stored.wheel.sha256)
        if size <= store.copy_limit:
            return stored.but(key=key, etag=store.copy(stored.key, stored.etag, key, headers, bucket=bucket))
        # A pod could add parts to an upload that waited to be resumed, so each try starts a new one.
        there = store.head(key)
        old = there.etag if there else None
        etag = store.swap_copy(stored.key, stored.etag, size, key, headers, etag=old, bucket=bucket)
        return stored.but(key=key, etag=etag)

    try:
        return store.each(copy, released)
    except (StoreRefused, SourceChanged):
        # SeaweedFS wrongly reports a changed source for some multipart objects. An agent checks the digests itself.
        return None


def write_links(source: Store, released: Sequence[StoredWheel], store: Store, folder: str) -> Pinned:
    """Leave signed links to the wheels in a run's folder, so that an agent needs no key for their bucket."""
    seconds = int(LINK_LIFETIME.total_seconds())
    links = tuple(SignedLink(wheel=each.wheel, url=source.presign(each.key, seconds=seconds)) for each in released)
    return runs.write(store, folder, "links", Links(links=links).model_dump_json().encode())


def with_metadata(
    source: Store, released: Sequence[StoredWheel], store: Store, copies: Sequence[StoredWheel]
) -> list[StoredWheel]:
    """Put each wheel's METADATA beside its copy. An index has none of an sdist."""
    by_file = {(each.wheel.filename, each.wheel.sha256): each for each in copies}

    def complete(stored: StoredWheel) -> StoredWheel:
        copy = by_file[stored.wheel.filename, stored.wheel.sha256].but(wheel=stored.wheel)
        if stored.wheel.is_sdist:
            return copy
        body = source.get_pinned(stored.metadata_key, stored.wheel.metadata_sha256, limit=Limits().metadata_size)
        return copy.but(metadata_etag=store.put(copy.metadata_key, body, content_type=layout.METADATA_TYPE))

    return store.each(complete, released)
