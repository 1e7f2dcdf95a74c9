"""How a file's entry keeps what its upstream index says: the upload time and a yank. Pure."""

from datetime import UTC, datetime

from wheel_operator.core.wheels.model import Upstream
from wheel_operator.index.records.model import FileEntry, Membership

# An entry's `uploaded` also says that its name is taken, so it cannot be None for a listed file.
UNKNOWN = datetime(1970, 1, 1, tzinfo=UTC)
# Higher than that of any set's record, so that restoring or holding the set cannot lift upstream's yank.
_FINAL_REVISION = 2**31


def upload_time(entry: FileEntry) -> datetime | None:
    """Return the file's first upload, or None if it is not known."""
    if entry.uploaded in (None, UNKNOWN):
        return None
    # Earlier releases recorded when they had copied a mirrored file, which upstream's time always precedes.
    first = min(entry.sets.values(), key=lambda member: member.created, default=None)
    is_copy_time = first and first.mirrored and entry.uploaded and entry.uploaded >= first.created
    return None if is_copy_time else entry.uploaded


def first_upload(entry: FileEntry, upstream: Upstream | None, now: datetime) -> datetime:
    """Return what to record as `uploaded` when a wheel is listed. `upstream` is None for one that was built here."""
    if upstream is None:
        return entry.uploaded or now
    known = [moment for moment in (upload_time(entry), upstream.uploaded) if moment]
    return min(known).astimezone(UTC) if known else entry.uploaded or UNKNOWN


def with_upstream_yank(member: Membership, upstream: Upstream | None) -> Membership:
    if upstream is None or upstream.yanked is None:
        return member
    return member.but(yanked=upstream.yanked, revision=_FINAL_REVISION)
