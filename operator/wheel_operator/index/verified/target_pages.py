"""Update the verified pages of a project from its record in the release index.

Each target keeps its own copy of the files that passed on it, a `VerifiedEntry`, and renders its page from that.
An entry is never replaced by one from a lower revision of the project's record. So it is always safe to call `update`,
even with a record that is out of date.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from urllib.parse import quote

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import FileLink, Page, page_of_files
from wheel_operator.index.pages.write import StoredPage, change_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.listed import in_dependency_order
from wheel_operator.index.records.memory import step
from wheel_operator.index.records.model import (
    ProjectRecord,
    VerifiedEntry,
    VerifiedFile,
    VerifiedRecord,
    VerifiedTargets,
)
from wheel_operator.index.records.table import Table
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


def update(store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord]) -> list[str]:
    """Update every verified page of a project. Return the folders of the pages that were written.

    Pages in a former verified prefix get yanks, restores and removals, but no new sets.
    """
    if (verified := handle.read(lambda record: record.verified_targets)) is None:
        return []
    written = update_current(store, location, project, handle)
    former = set(versioned.open_former_prefixes(store, location).value.prefixes) - {verified.prefix}
    for prefix, name in product(sorted(former), verified.targets):
        target = Location(prefix, name)
        if retry_on_conflict(partial(_write_former_page, store, location, target, project, handle)):
            written.append(layout.page_folder(target, project))
    return written


def update_current(store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord]) -> list[str]:
    """Update a project's pages in the current verified prefix only. That is enough when a set was added."""
    if (verified := handle.read(lambda record: record.verified_targets)) is None:
        return []
    written = []
    for name in verified.targets:
        target = Location(verified.prefix, name)
        if retry_on_conflict(partial(_write_page, store, location, target, project, handle)):
            written.append(layout.page_folder(target, project))
        if render_root(store, target, [project]):
            written.append(layout.page_folder(target))
    return written


def remember_former_prefix(
    store: Store, location: Location, earlier: VerifiedTargets | None, current: VerifiedTargets | None
) -> None:
    """Record the earlier verified prefix if the current one differs, so that yanks still reach its pages."""
    if earlier and current and earlier.prefix != current.prefix:
        handle = versioned.open_former_prefixes(store, location)
        handle.update(lambda record: record.but(prefixes=tuple(sorted({*record.prefixes, earlier.prefix}))))


def with_targets(store: Store, location: Location, targets: VerifiedTargets, record: ProjectRecord) -> ProjectRecord:
    """Return a project's record with these targets added. If that changes its prefix, first record the old one."""
    remember_former_prefix(store, location, record.verified_targets, targets)
    return record.but(verified_targets=targets.including(record.verified_targets))


def add_targets(store: Store, location: Location, targets: VerifiedTargets) -> None:
    """Add targets to a location, and list its mirrored wheels on those that are new.

    This writes the targets and then looks for mirrored wheels. A mirror lists its wheels and then looks for targets,
    in `add_mirrored`. So when the two race, at least one sees the other's write.
    """
    handle = versioned.open_targets(store, location)
    record = handle.update(lambda current: current.but(verified_targets=targets.including(current.verified_targets)))
    wanted = record.verified_targets
    if record.mirrored_to == wanted:
        return
    projects = versioned.open_projects(store, location)
    mirrored = {name: each for name, each in projects.items() if each.read(lambda found: any(found.mirrored_files()))}
    for name in in_dependency_order(mirrored):
        _list_on(store, location, name, projects[name], targets.including(wanted))
    handle.update(lambda current: current.but(mirrored_to=wanted) if current.verified_targets == wanted else current)


def add_mirrored(store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord]) -> None:
    """List a project's mirrored wheels on every target of the location. Call it after they are released."""
    if targets := versioned.open_targets(store, location).value.verified_targets:
        _list_on(store, location, project, handle, targets)


def _list_on(
    store: Store, location: Location, project: str, handle: RecordHandle[ProjectRecord], targets: VerifiedTargets
) -> None:
    change_project(store, location, project, handle, partial(with_targets, store, location, targets))
    update_current(store, location, project, handle)


@step
def _write_page(
    store: Store, location: Location, target: Location, project: str, source: RecordHandle[ProjectRecord]
) -> bool:
    released = source.value

    def follow(record: VerifiedRecord) -> VerifiedRecord:
        if _is_up_to_date(record, location, released):
            return record
        return _with_entry(record, location, _entry_for(released, location, target))

    stored_page = StoredPage(store, layout.page_folder(target, project))
    return stored_page.write(_page(project, versioned.open_verified(store, target, project).update(follow)))


@step
def _write_former_page(
    store: Store, location: Location, target: Location, project: str, source: RecordHandle[ProjectRecord]
) -> bool:
    released = source.value
    stored_page = StoredPage(store, layout.page_folder(target, project))
    handle = versioned.open_verified(store, target, project)
    if (shown := handle.value.entries.get(location.path)) is None:
        return False  # It never showed this project, or an admin has deleted the prefix.
    if not _is_up_to_date(handle.value, location, released):
        entry = _without_new_sets(_entry_for(released, location, target), shown)
        handle.write(_with_entry(handle.value, location, entry))
    return stored_page.write(_page(project, handle.value))


def _is_up_to_date(record: VerifiedRecord, location: Location, released: ProjectRecord) -> bool:
    present = record.entries.get(location.path)
    return present is not None and present.revision >= released.revision


def _with_entry(record: VerifiedRecord, location: Location, entry: VerifiedEntry) -> VerifiedRecord:
    # An entry without files is stored too, because its revision stops a slow writer from bringing them back.
    record = record.but(entries={**record.entries, location.path: entry})
    return record.but(format=2) if any(entry.files.with_key("nested")) else record


def _entry_for(record: ProjectRecord, location: Location, target: Location) -> VerifiedEntry:
    """Return a project's files as if only mirrors, and the sets that passed on this target, had released them."""
    name, verified = target.folder, record.verified_targets
    assert name, "a target is a folder of the verified prefix"
    assert verified, "a record never loses its targets"

    def files() -> Iterator[tuple[str, VerifiedFile]]:
        for filename, entry in record.files.with_key(name, "mirrored"):
            passed = {
                set_id: member.created if member.mirrored else member.verification.targets[name]
                for set_id, member in entry.sets.items()
                if member.listed and (member.mirrored or name in member.verification.targets)
            }
            if passed:
                sets = {set_id: entry.sets[set_id] for set_id in passed}
                shown = entry.but(sets=sets, foreign=None, requires_dist=())
                words = (word for member in sets.values() for word in member.verification.caveats.get(name, ()))
                yield filename, VerifiedFile(entry=shown, since=min(passed.values()), caveats=(*dict.fromkeys(words),))

    url = f"{verified.release_url}/{quote(location.folder)}" if location.folder else verified.release_url
    return VerifiedEntry(revision=record.revision, url=url).but(files=Table(VerifiedFile).updated(files()))


def _without_new_sets(latest: VerifiedEntry, shown: VerifiedEntry) -> VerifiedEntry:
    """Return the latest state of the sets that a page already shows."""

    def files() -> Iterator[tuple[str, VerifiedFile]]:
        for filename in sorted(latest.files.keys() & shown.files.keys()):
            file = latest.files[filename]
            if (entry := file.entry.with_only(shown.files[filename].entry.sets)).sets:
                yield filename, file.but(entry=entry)

    return shown.but(revision=latest.revision, files=Table(VerifiedFile).updated(files()))


def _page(project: str, record: VerifiedRecord) -> Page:
    """Render a verified page. If families share a file name, link to the one that passed first and is not yanked."""
    entries = [entry for _, entry in sorted(record.entries.items())]

    def link(filename: str) -> FileLink:
        offers = [(entry.files[filename], entry.url) for entry in entries if filename in entry.files]
        if len(offers) > 1:
            offers.sort(key=lambda offer: (offer[0].entry.yanked is not None, offer[0].since))
        file, url = offers[0]
        return FileLink(filename, file.entry, f"{url}/{project}" if file.entry.nested else url, file.caveats)

    filenames = sorted({filename for entry in entries for filename in entry.files})
    return page_of_files(project, record.revision, map(link, filenames))
