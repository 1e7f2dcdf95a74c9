"""Give hashes and metadata to the files of our projects that other publishers put in the bucket.

The operator calls `plan`, runs `job.read_files` in a Job, and calls `apply`. It repeats that until `plan` returns None.
The files stay listed throughout, and are never rewritten or deleted.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from packaging.utils import is_normalized_name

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
from wheel_operator.index.errors import LayoutMismatch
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

    Return None when no file is left to read. Takes one request for each 1,000 keys in the location, or in each
    project's folder. Raises LayoutMismatch for a page that must be left as it is, once the other projects are done.
    """
    unread, mismatches = _record_existing_files(store, location, projects)
    if mismatches and not unread:
        raise mismatches[0]
    if not unread:
        return None
    tasks = tuple(
        FileToRead(
            filename=filename,
            etag=etag,
            url=store.presign(key, seconds=_URL_SECONDS),
        )
        for filename, (key, etag) in sorted(unread.items())[: min(limit, MAX_FILES)]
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
        keyed = handle.read(partial(_current_with_keys, location, files))
        for inspected, key in keyed:
            _place_metadata(store, key, folder, inspected)
        current = [inspected for inspected, _ in keyed]
        if current:
            change_project(store, location, project, handle, partial(_with_inspected, current))
        applied += current
    problems = tuple(inspected.problem for inspected in applied if inspected.problem)
    warnings = tuple(inspected.warning for inspected in applied if inspected.warning)
    return Adopted(tuple(inspected.filename for inspected in applied), problems, warnings)


def _record_existing_files(
    store: Store, location: Location, patterns: Sequence[str]
) -> tuple[dict[str, tuple[str, str]], list[LayoutMismatch]]:
    """Update the records to match the files in the bucket.

    Return the key and ETag of each file that no Job has read, and the refusals of the projects that were passed over.
    """
    found = _find_others_files(store, location, patterns)
    unread: dict[str, tuple[str, str]] = {}
    shown, mismatches = [], []
    for project in sorted(found):
        try:
            handle = open_with_existing_files(store, location, project)
        except LayoutMismatch as mismatch:
            mismatches.append(mismatch)
            continue
        recorded = handle.read(lambda record: {name: entry.nested for name, entry in record.foreign_files()})
        gone = {
            filename
            for filename, nested in recorded.items()
            if filename not in found[project] or nested != location.per_project
            # The entry may be newer than the listing, or from another layout.
            if store.head(layout.file_key(location, filename, nested=nested)) is None
        }
        reconcile = partial(_reconciled, store, location, found[project], gone)
        has_foreign_files = bool(recorded) or handle.read(partial(_gains_foreign_files, reconcile))
        if has_foreign_files:
            change_project(store, location, project, handle, reconcile)
            target_pages.update(store, location, project, handle)
            shown.append(project)
            unread |= handle.read(partial(_unread, location))
    if shown:
        render_root(store, location, shown)
    return unread, mismatches


def _find_others_files(store: Store, location: Location, patterns: Sequence[str]) -> dict[str, dict[str, FileEntry]]:
    """List a location. Return an entry for each file that may be another publisher's, by project."""
    recorded = {name for name in versioned.projects(store, location) if matches(patterns, name)}
    # A project with a page and no files in the expected place shows that the layout is wrong.
    folders = [
        name
        for name in store.folders(layout.page_folder(location))
        if is_normalized_name(name) and matches(patterns, name)
    ]
    found: dict[str, dict[str, FileEntry]] = {project: {} for project in (*recorded, *folders)}
    named = (
        (project_and_version(_filename(info)), info)
        for folder in (folders if location.per_project else [""])
        for info in store.objects(layout.page_folder(location, folder))
        if info.key == layout.file_key(location, _filename(info), nested=location.per_project)
    )
    # A project's files follow each other in the listing, so its record is read about once.
    for project, run in groupby(((*parsed, info) for parsed, info in named if parsed), key=lambda each: each[0]):
        if matches(patterns, project):
            ours = versioned.open_project(store, location, project).read(_own_files) if project in recorded else set()
            found.setdefault(project, {}).update(
                (_filename(info), foreign_entry(location, info, version))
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


def _unread(location: Location, record: ProjectRecord) -> dict[str, tuple[str, str]]:
    # If a set of ours holds the file too, its hash and metadata are known, and the ETag here may be stale.
    return {
        filename: (layout.file_key(location, filename, nested=entry.nested), entry.foreign.etag)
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
        if _needs_new_entry(fresh, known.get(name), has_moved=name in gone)
    }
    for name in gone - changed.keys():
        if (entry := record.files.get(name)) and entry.foreign:
            changed[name] = entry.but(foreign=None, sets={}, deleted=True)
    return record.with_files(changed)


def _needs_new_entry(fresh: FileEntry, entry: FileEntry | None, *, has_moved: bool) -> bool:
    """Return whether a file in the bucket is unknown, or is another publisher's and has changed or moved."""
    if entry is None:
        return True
    if entry.sets or entry.removed:
        return False
    if entry.foreign and entry.nested != fresh.nested:
        return has_moved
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


def _current_with_keys(
    location: Location, files: Sequence[InspectedFile], record: ProjectRecord
) -> list[tuple[InspectedFile, str]]:
    return [
        (each, layout.file_key(location, each.filename, nested=record.files[each.filename].nested))
        for each in files
        if _is_current(each, record)
    ]


def _is_current(inspected: InspectedFile, record: ProjectRecord) -> bool:
    """Return whether the file that the Job read is still the one on record."""
    entry = record.files.get(inspected.filename)
    return bool(entry and entry.foreign and same_etag(entry.foreign.etag, inspected.etag))


def _place_metadata(store: Store, key: str, folder: str, inspected: InspectedFile) -> None:
    if inspected.wheel is None or inspected.wheel.is_sdist:
        return
    source = metadata_key(folder, inspected.wheel)
    body = store.get_pinned(source, inspected.wheel.metadata_sha256, limit=DEFAULT_LIMITS.metadata_size)
    store.put(f"{key}.metadata", body, content_type=layout.METADATA_TYPE, cache_control=layout.REVALIDATE)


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
                    metadata_sha256=None if wheel.is_sdist else wheel.metadata_sha256,
                    requires_python=wheel.requires_python or entry.requires_python,
                    requires_dist=wheel.requires_dist,
                )
        changed[inspected.filename] = entry
    return record.with_files(changed)
