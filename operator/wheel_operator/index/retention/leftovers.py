"""Find what an index's runs leave behind: their folders, their claims and their unfinished uploads."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.model import Upload
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import is_sdist, project_and_version
from wheel_operator.core.wheelset import RUN_ID_PATTERN
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.publish.claims import Claim
from wheel_operator.index.publish.copies import CopyProgress
from wheel_operator.index.records import versioned
from wheel_operator.index.retention.ownership import Ownership, Prefixes
from wheel_operator.index.retention.plan import ABANDONED_AFTER

# A folder without any such key belongs to someone else who also writes below the builds prefix.
_RUN_FILE = re.compile(r"[^/]+/(manifest\.json|plan\.json|log\.txt|access-check|(wheels|reports)/.+)")


@dataclass
class _Folder:
    modified: datetime
    is_run: bool = False
    projects: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Leftovers:
    store: Store
    prefixes: Prefixes
    policy: Retention
    ownership: Ownership
    in_use: Collection[str]
    now: datetime

    def runs(self) -> list[str]:
        """Return the runs in whose folders nothing was written for buildDays."""
        if self.policy.build_days is None:
            return []
        builds = self.prefixes.builds
        folders: dict[str, _Folder] = {}
        for info in self.store.objects(f"{builds}/", recursive=True):
            run, is_run = _run_of(builds, info.key)
            folder = folders.setdefault(run, _Folder(info.modified))
            folder.modified = max(folder.modified, info.modified)
            folder.is_run |= is_run
            folder.projects |= _project_of(info.key)
        return sorted(
            run
            for run, folder in folders.items()
            if folder.is_run and run not in self.in_use and self._is_old(builds, run, folder.projects, folder.modified)
        )

    def claims(self) -> Iterator[str]:
        """Yield the keys of the claims that were last written more than buildDays ago."""
        if self.policy.build_days is None:
            return
        staging, cutoff = self.prefixes.staging, self.now - timedelta(days=self.policy.build_days)
        for info in self.store.objects(layout.claims_folder(staging)):
            if info.modified >= cutoff:
                continue
            claim = versioned.RecordHandle(self.store, info.key, Claim).value
            runs = {claim.run, *(answer.run for answer in claim.answers)}
            projects = [claim.stored.wheel.name] if claim.stored else []
            if all(run not in self.in_use and self._is_old(staging, run, projects, info.modified) for run in runs):
                yield info.key

    def uploads(self) -> Iterator[Upload]:
        """Yield the index's own multipart uploads that were abandoned."""
        for upload, began in self.store.uploads():
            if began is None or began >= self.now - ABANDONED_AFTER:
                continue
            run, is_run = _run_of(self.prefixes.builds, upload.key)
            found = (self.prefixes.builds, {run}) if is_run else self._publishers(upload.key)
            if found is None or not found[1].isdisjoint(self.in_use):
                continue
            prefix, runs = found
            projects = _project_of(upload.key)
            if all(self.ownership.policies(prefix, each, projects, self.policy) for each in runs or [None]):
                yield upload

    def copy_records(self) -> list[str]:
        """Return the keys of old CopyProgress records whose uploads have ended. They name no index, and serve none."""
        folders = map(layout.copies_folder, (self.prefixes.staging, self.prefixes.release))
        cutoff = self.now - ABANDONED_AFTER
        old = [info.key for folder in folders for info in self.store.objects(folder) if info.modified < cutoff]
        going_on = {upload.id for upload, _ in self.store.uploads()} if old else set()
        return [
            key for key in old if versioned.RecordHandle(self.store, key, CopyProgress).value.upload_id not in going_on
        ]

    def _is_old(self, prefix: str, run: str, projects: Collection[str], modified: datetime) -> bool:
        days = [policy.build_days for policy in self.ownership.policies(prefix, run, projects, self.policy)]
        return bool(days) and all(each is not None and modified < self.now - timedelta(days=each) for each in days)

    def _publishers(self, key: str) -> tuple[str, set[str]] | None:
        """Return the prefix of a wheel's key and the sets that reserved it, or None if no record of ours has it."""
        prefixes = (self.prefixes.staging, self.prefixes.release)
        path, _, filename = key.rpartition("/")
        parent, _, folder = path.rpartition("/")
        if (parsed := project_and_version(filename)) is None:
            return None
        locations = [Location(path)] if path in prefixes else []
        if parent in prefixes and folder[:1].isalnum():
            locations += [Location(parent, folder), *([Location(parent)] if folder == parsed[0] else [])]
        for location in locations:
            entry = versioned.open_project(self.store, location, parsed[0]).read(lambda each: each.files.get(filename))
            if entry and not entry.foreign and key == layout.file_key(location, filename, nested=entry.nested):
                return location.prefix, set(entry.sets)
        return None


def delete_run(store: Store, builds_prefix: str, run: str) -> None:
    keys = [info.key for info in store.objects(f"{builds_prefix}/{run}/", recursive=True)]
    # The keys that show whose run it is go last, so that an interrupted pass is taken up again.
    for key in sorted(keys, key=lambda key: (_run_of(builds_prefix, key)[1], bool(_project_of(key)))):
        store.delete(key)


def _run_of(builds_prefix: str, key: str) -> tuple[str, bool]:
    """Return the first folder below the builds prefix in a key, and whether the key is one that a run writes."""
    run, _, rest = key.removeprefix(f"{builds_prefix}/").partition("/")
    inside = key.startswith(f"{builds_prefix}/")
    return run, bool(inside and re.fullmatch(RUN_ID_PATTERN, run) and _RUN_FILE.fullmatch(rest))


def _project_of(key: str) -> set[str]:
    # A script's reports may well be packed under a name like an sdist's.
    is_package = key.endswith(".whl") or (is_sdist(key) and "/reports/" not in key)
    parsed = project_and_version(key.rpartition("/")[2]) if is_package else None
    return {parsed[0]} if parsed else set()
