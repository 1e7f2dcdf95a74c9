"""Write the catalogue. Every function can be repeated after a crash, or run twice at once.

Whatever changes a set's record calls `follow` afterwards. Maintenance calls `catch_up`, for what was released or
changed by a writer that died, or that knew no catalogue.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.catalogue import paths
from wheel_operator.index.catalogue.describe import describe, with_state
from wheel_operator.index.catalogue.model import (
    ContentsRecord,
    LookupRecord,
    MonthRecord,
    ProgressRecord,
    ReleaseRecord,
    ReleaseSummary,
    SectionRecord,
)
from wheel_operator.index.catalogue.reader import REBUILD
from wheel_operator.index.errors import DamagedRecord, UnreadableRecord
from wheel_operator.index.model import Location
from wheel_operator.index.publish.provenance import read_statement
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle, open_set

R = TypeVar("R", bound=Record)

_SETS_AT_A_TIME = 500
_log = logging.getLogger(__name__)


def follow(store: Store, location: Location, set_ids: Sequence[str]) -> None:
    """Bring the catalogue into line with some sets. One that is not released yet is left out.

    A record that cannot be read holds up no release, yank or expiry. `catch_up` meets it again, and reports it.
    """
    try:
        for batch in _batches(set_ids):
            _follow(store, location, batch)
    except UnreadableRecord as error:
        _log.warning("The catalogue of %s is behind: %s", location.prefix, error)


def catch_up(store: Store, location: Location) -> int:
    """Enter the sets whose records have changed since the last call, newest first. Return how many those were."""
    progress = _open(store, location.prefix, paths.progress(location.folder), ProgressRecord)
    attested, sets = (_listing(store, location, kind) for kind in ("attestations", "sets"))
    behind = [set_id for set_id, etag in sets.items() if set_id in attested and progress.value.sets.get(set_id) != etag]
    for batch in _batches(behind):
        _follow(store, location, batch)
        # These ETags were listed before the records were read, so a change in between is met again.
        progress.update(partial(_with_progress, {set_id: sets[set_id] for set_id in batch}))
    return len(behind)


def read_release(store: Store, location: Location, set_id: str) -> ReleaseRecord | None:
    """Describe a set from its own record and statement, whatever the catalogue says. None if it is not released."""
    record = open_set(store, location, set_id).value
    if not record.listed:
        return None
    statement = read_statement(store, location, set_id)
    # The lock is written before the statement, so a set that has only a statement will never have one.
    lock = layout.lock_key(location, set_id)
    path = lock.removeprefix(f"{location.prefix}/") if store.head(lock) else None
    return describe(set_id, location.folder, statement, record, path)


def enter(store: Store, prefix: str, releases: Sequence[ReleaseRecord]) -> None:
    """Add releases, or their newer states."""
    _enter(store, prefix, [(_open_release(store, prefix, _summary(each).id), each) for each in releases])


_Change = tuple[RecordHandle[ReleaseRecord], ReleaseRecord]


def _follow(store: Store, location: Location, set_ids: Sequence[str]) -> None:
    def change(set_id: str) -> _Change | None:
        handle = _open_release(store, location.prefix, paths.release_id(location.folder, set_id))
        if known := handle.value.summary:
            return handle, handle.value.but(summary=with_state(known, open_set(store, location, set_id).value))
        release = read_release(store, location, set_id)
        return (handle, release) if release else None

    _enter(store, location.prefix, [each for each in store.each(change, set_ids) if each])


def _enter(store: Store, prefix: str, changes: Sequence[_Change]) -> None:
    """Write in an order in which a list never names a release that has no record."""
    if not changes:
        return

    def update(path: str, kind: type[R], change: Callable[[R], R]) -> R:
        return _open(store, prefix, path, kind).update(change)

    # A release's record comes after its lookups, and so shows that those are complete.
    lookups = _lookups(release for handle, release in changes if not handle.exists)
    store.each(lambda path: update(path, LookupRecord, lambda each: each.with_releases(lookups[path])), lookups)
    written = store.each(lambda change: change[0].update(lambda each: each.with_release(change[1])), changes)

    summaries = list(map(_summary, written))
    months: dict[tuple[str, str], list[ReleaseSummary]] = defaultdict(list)
    for summary in summaries:
        months[summary.section.id, summary.month].append(summary)

    def list_in(place: tuple[str, str]) -> None:
        month = update(paths.month(*place), MonthRecord, lambda each: each.with_releases(months[place]))
        update(paths.section(place[0]), SectionRecord, lambda each: each.with_month(place[1], month))

    store.each(list_in, months)
    update(paths.CONTENTS, ContentsRecord, lambda each: each.with_releases(summaries))


def _lookups(releases: Iterable[ReleaseRecord]) -> dict[str, dict[str, set[str]]]:
    """Return what to add to each lookup, by its path."""
    lookups: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for release in releases:
        for filename, sha256 in release.files.items():
            lookups[paths.by_digest(sha256)][sha256].add(_summary(release).id)
            if parsed := project_and_version(filename):
                lookups[paths.by_version(*parsed)][filename].add(_summary(release).id)
    return lookups


def _listing(store: Store, location: Location, kind: str) -> dict[str, str]:
    """Return the ETags of a location's records of one kind, by set, the last written first."""
    folder = layout.records_folder(location, kind)
    listed = sorted(store.objects(folder), key=lambda each: each.modified, reverse=True)
    return {each.key.removeprefix(folder).removesuffix(".json"): each.etag.strip('"') for each in listed}


def _with_progress(entered: dict[str, str], record: ProgressRecord) -> ProgressRecord:
    return record.but(sets=record.sets | entered)


def _batches(set_ids: Sequence[str]) -> Iterable[Sequence[str]]:
    return (set_ids[start : start + _SETS_AT_A_TIME] for start in range(0, len(set_ids), _SETS_AT_A_TIME))


def _summary(release: ReleaseRecord) -> ReleaseSummary:
    assert release.summary, "only a record that does not exist has no summary"
    return release.summary


def _open_release(store: Store, prefix: str, release_id: str) -> RecordHandle[ReleaseRecord]:
    return _open(store, prefix, paths.release(release_id), ReleaseRecord)


def _open(store: Store, prefix: str, path: str, kind: type[R]) -> RecordHandle[R]:
    try:
        return RecordHandle(store, f"{prefix}/{path}", kind)
    except DamagedRecord as error:
        raise DamagedRecord(f"{prefix}/{path} is damaged. {REBUILD}.") from error
