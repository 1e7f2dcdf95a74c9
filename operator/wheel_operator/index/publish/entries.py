"""How staging and releasing change a file's entry in its project's record. Pure.

`nested` says where a file goes whose name has no entry yet.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.clients.s3.model import same_etag
from wheel_operator.core.wheels.model import Upstream, Wheel
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.errors import Conflict
from wheel_operator.index.records.model import UNKNOWN_UPLOAD_TIME, FileEntry, Membership, ProjectRecord

# Not every store has conditional deletes. So a removed name cannot be used again until any delete in flight has ended.
WAIT_AFTER_REMOVAL = timedelta(minutes=10)
# Higher than the revision of any set's record, so that restoring or holding the set cannot lift upstream's yank.
_FINAL_REVISION = 2**31


def check_release(entry: FileEntry | None, stored: StoredWheel) -> None:
    """Raise Conflict if the name was ever listed with other bytes."""
    if entry is None or entry.uploaded is None or entry.sha256 == stored.wheel.sha256:
        return
    if entry.sha256 is None and entry.foreign and same_etag(entry.foreign.etag, stored.etag):
        return
    # guard: listed-name-conflicts
    raise Conflict(stored.wheel.filename, entry.sha256, stored.wheel.sha256)


def reserved(
    entry: FileEntry | None, stored: StoredWheel, set_id: str, member: Membership, now: datetime, *, nested: bool
) -> FileEntry:
    """Return the entry with its name reserved for a release. The caller revokes any reservation for other bytes."""
    check_release(entry, stored)
    _check_not_just_removed(entry, stored.wheel, now)
    if entry is None or (entry.uploaded is None and entry.sha256 != stored.wheel.sha256):
        entry = _new_entry(stored.wheel, nested=entry.nested if entry else nested)
    return _joined(entry, set_id, member)


def staged(
    entry: FileEntry | None, stored: StoredWheel, set_id: str, member: Membership, now: datetime, *, nested: bool
) -> FileEntry:
    """Return the entry with a staged set added. If it brings newer bytes, unlist the file until they are copied."""
    _check_not_just_removed(entry, stored.wheel, now)
    entry = entry or _new_entry(stored.wheel, nested=nested)
    latest = all((member.created, set_id) >= (other.created, name) for name, other in entry.sets.items())
    if latest and entry.sha256 != stored.wheel.sha256:
        entry = _replaced(entry, stored)
    return _joined(entry.but(source=stored) if latest else entry, set_id, member)


def with_own_sources(record: ProjectRecord, lost_key: str, own: Iterable[StoredWheel]) -> ProjectRecord:
    """Point files at our own bytes, because a newer set's source was deleted before it was copied."""
    changed = {}
    for stored in own:
        entry = record.files.get(stored.wheel.filename)
        if entry and entry.source and lost_key in (entry.source.key, entry.source.metadata_key):
            changed[stored.wheel.filename] = _replaced(entry, stored)
    return record.with_files(changed)


def with_listed(record: ProjectRecord, wheels: Iterable[Wheel], set_id: str, now: datetime) -> ProjectRecord:
    """List a set's copied files. Skip any that has since been given other bytes, or removed by retention."""
    changed = {}
    for wheel in wheels:
        entry = record.files.get(wheel.filename)
        if entry and set_id in entry.sets and entry.sha256 in (wheel.sha256, None):
            member = entry.sets[set_id]
            # The mirror manifests of version 0.1.0 say nothing about upstream.
            upstream = wheel.upstream or (Upstream() if member.mirrored else None)
            complete = _new_entry(wheel, nested=entry.nested).but(
                requires_python=wheel.requires_python or entry.requires_python,
                uploaded=first_upload(entry, upstream, now),
                sets=entry.sets,
                foreign=entry.foreign,
                source=entry.source,
            )
            changed[wheel.filename] = complete.with_member(
                set_id, _with_upstream_yank(member, upstream).but(listed=True)
            )
    return record.with_files(changed)


def _new_entry(wheel: Wheel, *, nested: bool) -> FileEntry:
    return FileEntry(
        version=wheel.version,
        size=wheel.size,
        sha256=wheel.sha256,
        # An installer would believe an sdist's PKG-INFO, though building it may give other requirements.
        metadata_sha256=None if wheel.is_sdist else wheel.metadata_sha256,
        requires_python=wheel.requires_python,
        requires_dist=wheel.requires_dist,
        nested=nested,
    )


def _replaced(entry: FileEntry, stored: StoredWheel) -> FileEntry:
    waiting = {set_id: member.but(listed=False) for set_id, member in entry.sets.items()}
    return _new_entry(stored.wheel, nested=entry.nested).but(sets=waiting, source=stored)


def _joined(entry: FileEntry, set_id: str, member: Membership) -> FileEntry:
    """Add a set to an entry, or refresh its yank if `member` is newer. This also cancels a removal."""
    if present := entry.sets.get(set_id):
        newer = member.but(listed=present.listed, verification=present.verification)
        member = present if present.revision >= member.revision else newer
    return entry.but(removed=None, deleted=False).with_member(set_id, member)


def _check_not_just_removed(entry: FileEntry | None, wheel: Wheel, now: datetime) -> None:
    if entry and entry.removed and now < entry.removed + WAIT_AFTER_REMOVAL:
        raise StoreUnavailable(
            f"Retention has just removed {wheel.filename}. "
            f"It can be published again {WAIT_AFTER_REMOVAL.seconds // 60} minutes later."
        )


def first_upload(entry: FileEntry, upstream: Upstream | None, now: datetime) -> datetime:
    """Return what to record as `uploaded` when a wheel is listed. `upstream` is None for one that was built here."""
    if upstream is None:
        return entry.uploaded or now
    known = [moment for moment in (entry.upload_time, upstream.uploaded) if moment]
    return min(known).astimezone(UTC) if known else entry.uploaded or UNKNOWN_UPLOAD_TIME


def _with_upstream_yank(member: Membership, upstream: Upstream | None) -> Membership:
    if upstream is None or upstream.yanked is None:
        return member
    return member.but(yanked=upstream.yanked, revision=_FINAL_REVISION)
