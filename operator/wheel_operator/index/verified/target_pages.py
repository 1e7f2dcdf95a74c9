"""Carries changes of release records to the pages of the targets that they targets.

A target keeps a verified of each release record, and never replaces it with that of a lower revision.
Anyone may therefore pass on any record that they have read, at any time.
"""

from datetime import datetime
from functools import partial
from itertools import product
from urllib.parse import quote

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import Page, project_page
from wheel_operator.index.pages.write import StoredPage, change_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import (
    FileEntry,
    Membership,
    ProjectRecord,
    VerifiedEntry,
    VerifiedFile,
    VerifiedRecord,
    VerifiedTargets,
)
from wheel_operator.index.records.requirements import records_in_order
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


def update(store: Store, location: Location, project: str, record: ProjectRecord) -> list[str]:
    """Bring every verified page of a project up to this record. Returns the folders of the pages written.

    Pages in a former verified prefix get yanks, restores and removals, and no new sets.
    """
    if record.verified_targets is None:
        return []
    written = update_current(store, location, project, record)
    former = set(versioned.open_former_prefixes(store, location).value.prefixes) - {record.verified_targets.prefix}
    for prefix, name in product(sorted(former), record.verified_targets.targets):
        target, verified = (
            Location(prefix, name),
            _entry_for(record, location, record.verified_targets.release_url, name),
        )
        if retry_on_conflict(partial(_narrow, store, location, target, project, verified)):
            written.append(layout.page_folder(target, project))
    return written


def update_current(store: Store, location: Location, project: str, record: ProjectRecord) -> list[str]:
    """Bring only the pages in the present verified prefix up to this record, which is enough after an addition."""
    if record.verified_targets is None:
        return []
    written = []
    for name in record.verified_targets.targets:
        target = Location(record.verified_targets.prefix, name)
        verified = _entry_for(record, location, record.verified_targets.release_url, name)
        if retry_on_conflict(partial(_show, store, location, target, project, verified)):
            written.append(layout.page_folder(target, project))
        if render_root(store, target, [project]):
            written.append(layout.page_folder(target))
    return written


def remember_former_prefix(
    store: Store, location: Location, earlier: VerifiedTargets | None, present: VerifiedTargets | None
) -> None:
    """Record a verified prefix that another has replaced, or is about to, so that yanks still reach its pages."""
    if earlier and present and earlier.prefix != present.prefix:
        handle = versioned.open_former_prefixes(store, location)
        handle.update(lambda record: record.but(prefixes=tuple(sorted({*record.prefixes, earlier.prefix}))))


def with_verified_targets(
    store: Store, location: Location, targets: VerifiedTargets, record: ProjectRecord
) -> ProjectRecord:
    """Return the record with this targets, once the prefix that it fed before is remembered."""
    remember_former_prefix(store, location, record.verified_targets, targets)
    return record.with_targets(targets)


def add_targets(store: Store, location: Location, targets: VerifiedTargets) -> None:
    """Put a location's mirrored wheels on targets that are new to it.

    This writes the targets and then looks for mirrored wheels; `add_mirrored` does the reverse. When the
    two race, at least one sees the other's write.
    """
    handle = versioned.open_targets(store, location)
    record = handle.update(lambda current: current.but(verified_targets=targets.including(current.verified_targets)))
    if record.mirrored_to == record.verified_targets:
        return
    projects = {name: versioned.open_project(store, location, name) for name in versioned.projects(store, location)}
    mirrored = {name: project.value for name, project in projects.items() if _is_mirrored(project.value)}
    for name in records_in_order(mirrored):
        _connect(store, location, name, projects[name], targets.including(record.verified_targets))
    handle.update(
        lambda current: (
            current.but(mirrored_to=record.verified_targets)
            if current.verified_targets == record.verified_targets
            else current
        )
    )


def add_mirrored(store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord]) -> None:
    """Put a project's mirrored wheels, once they are listed, on every target of the location."""
    if targets := versioned.open_targets(store, location).value.verified_targets:
        _connect(store, location, project, handle, targets)


def _connect(
    store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord], targets: VerifiedTargets
) -> None:
    change_project(store, location, project, handle, partial(with_verified_targets, store, location, targets))
    update_current(store, location, project, handle.value)


def _is_mirrored(record: ProjectRecord) -> bool:
    return any(member.mirrored for entry in record.files.values() for member in entry.sets.values())


def _show(store: Store, location: Location, target: Location, project: str, verified: VerifiedEntry) -> bool:
    stored_page = StoredPage(store, layout.page_folder(target, project))
    record = versioned.open_verified(store, target, project).update(partial(_with_entry, location, verified))
    return stored_page.write(_page(project, record))


def _narrow(store: Store, location: Location, target: Location, project: str, verified: VerifiedEntry) -> bool:
    stored_page = StoredPage(store, layout.page_folder(target, project))
    handle = versioned.open_verified(store, target, project)
    if location.path not in handle.value.entries:
        return False  # It never showed this project, or an admin has deleted the prefix.
    narrowed = _with_narrowed_entry(location, verified, handle.value)
    return stored_page.write(_page(project, narrowed if narrowed == handle.value else handle.write(narrowed)))


def _entry_for(record: ProjectRecord, location: Location, release_url: str, target: str) -> VerifiedEntry:
    """A project's files, as if only the sets that count on this target had released them."""
    files = {}
    for filename, entry in record.files.items():
        counted = {set_id: since for set_id, member in entry.sets.items() if (since := _since(member, target))}
        if counted:
            sets = {set_id: entry.sets[set_id] for set_id in counted}
            narrowed = entry.but(sets=sets, foreign=None, requires_dist=())
            files[filename] = VerifiedFile(entry=narrowed, since=min(counted.values()))
    url = f"{release_url}/{quote(location.folder)}" if location.folder else release_url
    return VerifiedEntry(revision=record.revision, url=url, files=files)


def _with_entry(location: Location, verified: VerifiedEntry, record: VerifiedRecord) -> VerifiedRecord:
    """An empty verified is kept too: its revision stops a slow writer from bringing files back."""
    present = record.entries.get(location.path)
    if present and present.revision >= verified.revision:
        return record
    return record.but(entries={**record.entries, location.path: verified})


def _with_narrowed_entry(location: Location, verified: VerifiedEntry, record: VerifiedRecord) -> VerifiedRecord:
    """Update the sets that a target already shows, and add none. For a verified prefix that is no longer fed."""
    present = record.entries[location.path]
    files = {}
    for filename in sorted(verified.files.keys() & present.files.keys()):
        file, shown = verified.files[filename], present.files[filename].entry.sets
        if sets := {set_id: member for set_id, member in file.entry.sets.items() if set_id in shown}:
            files[filename] = file.but(entry=file.entry.but(sets=sets))
    return _with_entry(location, present.but(revision=verified.revision, files=files), record)


def _page(project: str, record: VerifiedRecord) -> Page:
    """Where families offer one name, it goes to the first that passed, unless that one is yanked."""
    offers = sorted(
        (file.entry.yanked is not None, file.since, path, filename)
        for path, verified in record.entries.items()
        for filename, file in verified.files.items()
    )
    files: dict[str, FileEntry] = {}
    folders: dict[str, str] = {}
    for *_, path, filename in offers:
        files.setdefault(filename, record.entries[path].files[filename].entry)
        folders.setdefault(filename, record.entries[path].url)
    return project_page(project, ProjectRecord(revision=record.revision, files=files), folders)


def _since(member: Membership, target: str) -> datetime | None:
    if not member.listed:
        return None
    return member.created if member.mirrored else member.verification.targets.get(target)
