"""Expire old history, and find what the baselines need the rest of retention to spare."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.history.runs import read_run
from wheel_operator.index.history.series import Entry, SeriesHandle, SeriesRecord, baseline_among
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord
from wheel_operator.index.retention.ownership import Prefixes

# A series without a run for this long has ended, and its baseline keeps nothing from retention any more.
ENDED_AFTER = timedelta(days=90)


@dataclass
class Spared:
    """What must stay so that the baselines can be tested again."""

    runs: set[str] = field(default_factory=set)
    """The baselines themselves, whose folders hold their sets."""
    suppliers: set[str] = field(default_factory=set)
    """The staged and released sets that they installed a dependency from."""


def spared_for_baselines(store: Store, prefixes: Prefixes, now: datetime) -> Spared:
    """Look through the series of every index that keeps its records in the staging prefix."""
    spared = Spared()
    digests: dict[str, set[str]] = {}
    for baseline in _baselines(store, prefixes.staging, now):
        spared.runs.add(baseline.run)
        if run := read_run(store, baseline.file):
            inputs = (parsed[0] for parsed in map(project_and_version, run.record.inputs) if parsed)
            own = {*run.record.built, *inputs}
            for package in run.record.environment.packages:
                if package.sha256 and package.name not in own:
                    digests.setdefault(package.name, set()).add(package.sha256)
    for prefix in (prefixes.staging, prefixes.release) if digests else ():
        for location in versioned.locations(store, prefix):
            for project in digests.keys() & versioned.projects(store, location):
                handle = versioned.open_project(store, location, project)
                spared.suppliers |= handle.read(partial(_sets_with, digests[project]))
    return spared


def _baselines(store: Store, staging: str, now: datetime) -> Iterator[Entry]:
    """Yield the baseline of each series that goes on.

    A build with a name of its own makes a series of one run. Sparing those would switch retention off.
    """
    for _, handle in _series(store, layout.history_records_folder(staging)):
        runs = handle.value.runs if handle else ()
        baseline = baseline_among(runs)
        if baseline and (len(runs) > 1 or baseline.wants_control) and runs[-1].finished > now - ENDED_AFTER:
            yield baseline


def _sets_with(digests: set[str], record: ProjectRecord) -> set[str]:
    """Return the newest set that lists each of some files."""
    wanted = [digest.encode() for digest in digests]
    # Of thousands of files, only those that mention a digest are decoded.
    entries = (record.files[name] for name, row in record.files.rows.items() if any(each in row for each in wanted))
    listings = (
        [(member.created, set_id) for set_id, member in entry.sets.items() if member.listed]
        for entry in entries
        if entry.sha256 in digests
    )
    return {max(sets)[1] for sets in listings if sets}


def expire_history(store: Store, prefixes: Prefixes, index: str, cutoff: datetime, *, dry_run: bool) -> int:
    """Delete an index's runs that ended before a time, and return how many files that is.

    A baseline stays for as long as any other run of its series does. Records change first, so none names a lost file.
    """
    records, files = layout.history_records_folder(prefixes.staging), f"{prefixes.builds}/{layout.HISTORY}/"
    kept: set[str] = set()
    for info, handle in _series(store, f"{records}{index}/"):
        if handle is None:
            kept.add(f"{files}{info.key.removeprefix(records).removesuffix('.json')}")
            continue
        if not dry_run and not handle.value.runs and info.modified < cutoff:
            # A deletion takes no condition, so it waits until the record has long been empty.
            store.delete(info.key)
        elif not dry_run:
            handle.update(partial(_without_expired, cutoff))
        baseline = baseline_among(_without_expired(cutoff, handle.value).runs)
        kept |= {baseline.file.key} if baseline else set()
    expired = 0
    for info in store.objects(f"{files}{index}/", recursive=True):
        if info.modified < cutoff and kept.isdisjoint((info.key, info.key.rpartition("/")[0])):
            expired += 1
            if not dry_run:
                store.delete(info.key)
    return expired


def _without_expired(cutoff: datetime, record: SeriesRecord) -> SeriesRecord:
    baseline = baseline_among(record.runs) if any(each.finished >= cutoff for each in record.runs) else None
    return record.but(runs=tuple(each for each in record.runs if each.finished >= cutoff or each is baseline))


def _series(store: Store, folder: str) -> Iterator[tuple[ObjectInfo, SeriesHandle | None]]:
    """Yield the records in a folder, with None for one that this release cannot read."""
    for info in store.objects(folder, recursive=True):
        handle = None
        with suppress(UnreadableRecord):
            handle = SeriesHandle(store, info.key)
        yield info, handle
