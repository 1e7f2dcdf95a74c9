"""Takes over the files of our projects that other publishers put in the bucket.

The operator calls `plan`, runs `adopt_job.read_files` in a Job, and then calls `apply`, until `plan`
returns None. The files stay listed throughout, and are never rewritten or deleted.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial

from wheel_operator.clients.s3.errors import SourceChanged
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
    """A PerFamily prefix itself, and each folder in it. Callers keep the folders that name a family."""
    folders = (name for name in store.folders(f"{prefix.strip('/')}/") if name[:1].isalnum())
    return [Location(prefix), *(Location(prefix, name) for name in folders)]


def plan(
    store: Store, location: Location, projects: Sequence[str], folder: str, *, limit: int = MAX_FILES
) -> PlannedAdoption | None:
    """List every file of the projects that match a glob, and write a Job's plan into a run folder.

    Returns None when no file is left to read. Costs one request per 1,000 keys in the location.
    """
    unread = _survey(store, location, projects)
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


def apply(store: Store, location: Location, folder: str, findings_sha256: str) -> Adopted:
    """Give the files their hashes and metadata. The digest is the one that the Job reported."""
    by_project: dict[str, list[InspectedFile]] = {}
    for finding in read_document(store, folder, InspectedFiles, findings_sha256).files:
        if parsed := project_and_version(finding.filename):
            by_project.setdefault(parsed[0], []).append(finding)
    applied: list[InspectedFile] = []
    for project, findings in sorted(by_project.items()):
        handle = versioned.open_project(store, location, project)
        current = [finding for finding in findings if _describes(finding, handle.value)]
        for finding in current:
            _place_metadata(store, location, folder, finding)
        if current:
            change_project(store, location, project, handle, partial(_with_findings, current))
        applied += current
    problems = tuple(finding.problem for finding in applied if finding.problem)
    warnings = tuple(finding.warning for finding in applied if finding.warning)
    return Adopted(tuple(finding.filename for finding in applied), problems, warnings)


def _survey(store: Store, location: Location, patterns: Sequence[str]) -> dict[str, str]:
    """Bring the records into line with the bucket. Returns the ETags of unread files, by name."""
    found: dict[str, dict[str, FileEntry]] = {project: {} for project in versioned.projects(store, location)}
    for info in store.objects(layout.page_folder(location)):
        filename = info.key.rpartition("/")[2]
        if parsed := project_and_version(filename):
            found.setdefault(parsed[0], {})[filename] = foreign_entry(info, parsed[1])
    unread: dict[str, str] = {}
    shown = []
    for project in sorted(name for name in found if any(matches(pattern, name) for pattern in patterns)):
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
            # A set describes the file that it shares, and the ETag on record is then no longer kept up.
            if entry.foreign and not (entry.foreign.adopted or entry.sets):
                unread[name] = entry.foreign.etag
    if shown:
        render_root(store, location, shown)
    return unread


def _reconciled(found: Mapping[str, FileEntry], gone: set[str], record: ProjectRecord) -> ProjectRecord:
    changed = {
        name: _with_facts_of(record.files.get(name), fresh)
        for name, fresh in found.items()
        if _supersedes(fresh, record.files.get(name))
    }
    for name in gone:
        if (entry := record.files.get(name)) and entry.foreign:
            changed[name] = entry.but(foreign=None, sets={}, deleted=True)
    return record.with_files(changed)


def _supersedes(fresh: FileEntry, entry: FileEntry | None) -> bool:
    if entry is None:
        return True
    if entry.sets or entry.removed:
        return False
    return not (entry.foreign and fresh.foreign and same_etag(entry.foreign.etag, fresh.foreign.etag))


def _with_facts_of(entry: FileEntry | None, fresh: FileEntry) -> FileEntry:
    """Keep what only a link has said. A listing says nothing of it, and even copying the bucket can change an ETag."""
    if not (entry and entry.foreign and fresh.foreign):
        return fresh
    fresh = fresh.but(foreign=fresh.foreign.but(yanked=entry.foreign.yanked))
    if fresh.size != entry.size:
        return fresh
    # These may be the same bytes or new ones, so neither upload time is known to be the first.
    return fresh.but(requires_python=entry.requires_python, uploaded=UNKNOWN_UPLOAD_TIME)


def _describes(finding: InspectedFile, record: ProjectRecord) -> bool:
    entry = record.files.get(finding.filename)
    return bool(entry and entry.foreign and same_etag(entry.foreign.etag, finding.etag))


def _place_metadata(store: Store, location: Location, folder: str, finding: InspectedFile) -> None:
    if finding.wheel is None:
        return
    source = metadata_key(folder, finding.wheel)
    blob = store.get(source, limit=DEFAULT_LIMITS.metadata_size)
    if blob is None or hashlib.sha256(blob.body).hexdigest() != finding.wheel.metadata_sha256:
        raise SourceChanged(source)
    key = f"{layout.file_key(location, finding.filename)}.metadata"
    store.put(key, blob.body, content_type=layout.METADATA_TYPE, cache_control=layout.REVALIDATE)


def _with_findings(findings: Sequence[InspectedFile], record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for finding in findings:
        entry = record.files.get(finding.filename)
        if not (entry and entry.foreign and _describes(finding, record)):
            continue
        entry = entry.but(foreign=entry.foreign.but(adopted=True))
        # A set that shares the file was tested against the digest on record, so that digest stands.
        if not entry.sets:
            entry = entry.but(sha256=finding.sha256)
            if wheel := finding.wheel:
                entry = entry.but(
                    metadata_sha256=wheel.metadata_sha256,
                    requires_python=wheel.requires_python or entry.requires_python,
                    requires_dist=wheel.requires_dist,
                )
        changed[finding.filename] = entry
    return record.with_files(changed)
