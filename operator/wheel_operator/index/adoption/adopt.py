"""Give hashes and metadata to the files of our projects that other publishers put in the bucket.

The operator calls `plan`, runs `job.read_files` in a Job, and calls `apply`. It repeats that until `plan` returns None.
The files stay listed throughout, and are never rewritten or deleted.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from wheel_operator.clients.s3.model import ObjectInfo, same_etag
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
from wheel_operator.index.records import tombstones, versioned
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
        current = handle.read(partial(_only_current, files))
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
    found = _find_others_files(store, location, patterns)
    unread: dict[str, str] = {}
    shown = []
    for project in sorted(found):
        handle = open_with_existing_files(store, location, project)
        recorded = handle.read(lambda record: [filename for filename, _ in record.foreign_files()])
        gone = {
            filename
            for filename in recorded
            # The entry may be newer than the listing.
            if filename not in found[project] and store.head(layout.file_key(location, filename)) is None
        }
        reconcile = partial(_reconciled, store, location, found[project], gone)
        has_foreign_files = bool(recorded) or handle.read(partial(_gains_foreign_files, reconcile))
        if has_foreign_files:
            change_project(store, location, project, handle, reconcile)
            target_pages.update(store, location, project, handle)
            shown.append(project)
            unread |= handle.read(_unread)
    if shown:
        render_root(store, location, shown)
    return unread


def _find_others_files(store: Store, location: Location, patterns: Sequence[str]) -> dict[str, dict[str, FileEntry]]:
    """List a location. Return an entry for each file that may be another publisher's, by project."""
    recorded = {name for name in versioned.projects(store, location) if matches(patterns, name)}
    found: dict[str, dict[str, FileEntry]] = {project: {} for project in recorded}
    named = ((project_and_version(_filename(info)), info) for info in store.objects(layout.page_folder(location)))
    # A project's files follow each other in the listing, so its record is read about once.
    for project, run in groupby(((*parsed, info) for parsed, info in named if parsed), key=lambda each: each[0]):
        if matches(patterns, project):
            ours = versioned.open_project(store, location, project).read(_own_files) if project in recorded else set()
            found.setdefault(project, {}).update(
                (_filename(info), foreign_entry(info, version))
                for _, version, info in run
                if _filename(info) not in ours
            )
    return found


def _filename(info: ObjectInfo) -> str:
    return info.key.rpartition("/")[2]


def _own_files(record: ProjectRecord) -> set[str]:
    return {name for name, entry in record.files.items() if (entry.sets or entry.removed) and not entry.foreign}


def _gains_foreign_files(reconcile: Callable[[ProjectRecord], ProjectRecord], record: ProjectRecord) -> bool:
    return any(reconcile(record).foreign_files())


def _unread(record: ProjectRecord) -> dict[str, str]:
    # If a set of ours holds the file too, its hash and metadata are known, and the ETag here may be stale.
    return {
        filename: entry.foreign.etag
        for filename, entry in record.foreign_files()
        if entry.foreign and not (entry.foreign.adopted or entry.sets)
    }


def _reconciled(
    store: Store, location: Location, found: Mapping[str, FileEntry], gone: set[str], record: ProjectRecord
) -> ProjectRecord:
    known = tombstones.look_up(store, location, record, found)
    changed = {
        name: _with_facts_of(known.get(name), fresh)
        for name, fresh in found.items()
        if _needs_new_entry(fresh, known.get(name))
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


def _only_current(files: Sequence[InspectedFile], record: ProjectRecord) -> list[InspectedFile]:
    return [inspected for inspected in files if _is_current(inspected, record)]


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
