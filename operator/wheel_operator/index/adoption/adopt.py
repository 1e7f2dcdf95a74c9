"""Give hashes and metadata to the files of our projects that other publishers put in the bucket.

The operator calls `plan`, runs `job.read_files` in a Job, and calls `apply`. It repeats that until `plan` returns None.
The files stay listed throughout, and are never rewritten or deleted.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from wheel_operator.clients.s3.model import same_etag
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.inspect import DEFAULT_LIMITS
from wheel_operator.core.wheels.projects import matches, project_and_version
from wheel_operator.index import layout
from wheel_operator.index.adoption.existing import foreign_entry, open_with_existing_files
from wheel_operator.index.adoption.job import (
    MAX_FILES,
    FilesToRead,
    FileToRead,
    InspectedFile,
    InspectedFiles,
    metadata_key,
    read_document,
    write_document,
)
from wheel_operator.index.model import Adopted, Location, PlannedAdoption
from wheel_operator.index.pages.write import change_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import UNKNOWN_UPLOAD_TIME, FileEntry, ProjectRecord
from wheel_operator.index.verified import target_pages

_URL_SECONDS = 3600


def find_locations(store: Store, prefix: str) -> list[Location]:
    """Return a PerFamily prefix itself, and each folder in it. The caller picks the folders that name a family."""
    folders = (name for name in store.folders(f"{prefix.strip('/')}/") if name[:1].isalnum())
    return [Location(prefix), *(Location(prefix, name) for name in folders)]


def plan(
    store: Store, location: Location, projects: Sequence[str], folder: str, *, limit: int = MAX_FILES
) -> PlannedAdoption | None:
    """List all files of the projects that match a glob, and write the next batch for a Job into a run folder.

    Return None when no file is left to read. Takes one request for each 1,000 keys in the location.
    """
    unread = _record_existing_files(store, location, projects)
    if not unread:
        return None
    tasks = tuple(
        FileToRead(
            filename=filename,
            etag=etag,
            url=store.presign(layout.file_key(location, filename), seconds=_URL_SECONDS),
        )
        for filename, etag in sorted(unread.items())[: min(limit, MAX_FILES)]
    )
    return PlannedAdoption(
        location, write_document(store, folder, FilesToRead(tasks=tasks)), len(tasks), len(unread) - len(tasks)
    )


def apply(store: Store, location: Location, folder: str, result_sha256: str) -> Adopted:
    """Record and show the hashes and metadata that a Job found. The digest is the one that the Job reported."""
    by_project: dict[str, list[InspectedFile]] = {}
    for inspected in read_document(store, folder, InspectedFiles, result_sha256).files:
        if parsed := project_and_version(inspected.filename):
            by_project.setdefault(parsed[0], []).append(inspected)
    applied: list[InspectedFile] = []
    for project, files in sorted(by_project.items()):
        handle = versioned.open_project(store, location, project)
        current = [inspected for inspected in files if _is_current(inspected, handle.value)]
        for inspected in current:
            _place_metadata(store, location, folder, inspected)
        if current:
            change_project(store, location, project, handle, partial(_with_inspected, current))
        applied += current
    problems = tuple(inspected.problem for inspected in applied if inspected.problem)
    warnings = tuple(inspected.warning for inspected in applied if inspected.warning)
    return Adopted(tuple(inspected.filename for inspected in applied), problems, warnings)


def _record_existing_files(store: Store, location: Location, patterns: Sequence[str]) -> dict[str, str]:
    """Update the records to match the files in the bucket. Return the ETag of each file that no Job has read."""
    found: dict[str, dict[str, FileEntry]] = {project: {} for project in versioned.projects(store, location)}
    for info in store.objects(layout.page_folder(location)):
        filename = info.key.rpartition("/")[2]
        if parsed := project_and_version(filename):
            found.setdefault(parsed[0], {})[filename] = foreign_entry(info, parsed[1])
    unread: dict[str, str] = {}
    shown = []
    for project in sorted(name for name in found if matches(patterns, name)):
        handle = open_with_existing_files(store, location, project)
        gone = {
            filename
            for filename, entry in handle.value.files.items()
            if entry.foreign
            and filename not in found[project]
            # The entry may be newer than the listing.
            and store.head(layout.file_key(location, filename)) is None
        }
        reconcile = partial(_reconciled, found[project], gone)
        if gone or any(entry.foreign for entry in reconcile(handle.value).files.values()):
            change_project(store, location, project, handle, reconcile)
            target_pages.update(store, location, project, handle.value)
            shown.append(project)
        for name, entry in handle.value.files.items():
            # If a set of ours holds the file too, its hash and metadata are known, and the ETag here may be stale.
            if entry.foreign and not (entry.foreign.adopted or entry.sets):
                unread[name] = entry.foreign.etag
    if shown:
        render_root(store, location, shown)
    return unread


def _reconciled(found: Mapping[str, FileEntry], gone: set[str], record: ProjectRecord) -> ProjectRecord:
    changed = {
        name: _with_facts_of(record.files.get(name), fresh)
        for name, fresh in found.items()
        if _needs_new_entry(fresh, record.files.get(name))
    }
    for name in gone:
        if (entry := record.files.get(name)) and entry.foreign:
            changed[name] = entry.but(foreign=None, sets={}, deleted=True)
    return record.with_files(changed)


def _needs_new_entry(fresh: FileEntry, entry: FileEntry | None) -> bool:
    """Return whether a file in the bucket is unknown, or is another publisher's and has changed."""
    if entry is None:
        return True
    if entry.sets or entry.removed:
        return False
    return not (entry.foreign and fresh.foreign and same_etag(entry.foreign.etag, fresh.foreign.etag))


def _with_facts_of(entry: FileEntry | None, fresh: FileEntry) -> FileEntry:
    """Carry the yank and Requires-Python over to the new entry of a file whose ETag has changed.

    They came from the file's link, and a listing of the bucket cannot supply them again. The bytes may well be the
    same, since even copying the bucket can change an ETag.
    """
    if not (entry and entry.foreign and fresh.foreign):
        return fresh
    fresh = fresh.but(foreign=fresh.foreign.but(yanked=entry.foreign.yanked))
    if fresh.size != entry.size:
        return fresh
    # These may be the same bytes or new ones, so neither upload time is known to be the first.
    return fresh.but(requires_python=entry.requires_python, uploaded=UNKNOWN_UPLOAD_TIME)


def _is_current(inspected: InspectedFile, record: ProjectRecord) -> bool:
    """Return whether the file that the Job read is still the one on record."""
    entry = record.files.get(inspected.filename)
    return bool(entry and entry.foreign and same_etag(entry.foreign.etag, inspected.etag))


def _place_metadata(store: Store, location: Location, folder: str, inspected: InspectedFile) -> None:
    if inspected.wheel is None:
        return
    source = metadata_key(folder, inspected.wheel)
    body = store.get_pinned(source, inspected.wheel.metadata_sha256, limit=DEFAULT_LIMITS.metadata_size)
    key = f"{layout.file_key(location, inspected.filename)}.metadata"
    store.put(key, body, content_type=layout.METADATA_TYPE, cache_control=layout.REVALIDATE)


def _with_inspected(files: Sequence[InspectedFile], record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for inspected in files:
        entry = record.files.get(inspected.filename)
        if not (entry and entry.foreign and _is_current(inspected, record)):
            continue
        entry = entry.but(foreign=entry.foreign.but(adopted=True))
        # A set that shares the file was tested against the digest on record, so that digest stands.
        if not entry.sets:
            entry = entry.but(sha256=inspected.sha256)
            if wheel := inspected.wheel:
                entry = entry.but(
                    metadata_sha256=wheel.metadata_sha256,
                    requires_python=wheel.requires_python or entry.requires_python,
                    requires_dist=wheel.requires_dist,
                )
        changed[inspected.filename] = entry
    return record.with_files(changed)
