"""Carries changes of release records to the pages of the targets that they feed.

A target keeps a view of each release record, and never replaces it with that of a lower revision.
Anyone may therefore pass on any record that they have read, at any time.
"""

from functools import partial
from itertools import product

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import PageSlots, change_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import Feed, ProjectRecord, View
from wheel_operator.index.records.ordering import records_in_order
from wheel_operator.index.records.versioned import Cell, until_won
from wheel_operator.index.verified.entries import view_of, view_page, with_narrowed_view, with_view


def follow(store: Store, location: Location, project: str, record: ProjectRecord) -> list[str]:
    """Bring every verified page of a project up to this record. Returns the folders of the pages written.

    Pages in a former verified prefix get yanks, restores and removals, and no new sets.
    """
    if record.feed is None:
        return []
    written = follow_present(store, location, project, record)
    former = set(versioned.former_feeds_cell(store, location).value.prefixes) - {record.feed.prefix}
    for prefix, name in product(sorted(former), record.feed.targets):
        target, view = Location(prefix, name), view_of(record, location, record.feed.release_url, name)
        if until_won(partial(_narrow, store, location, target, project, view)):
            written.append(layout.page_folder(target, project))
    return written


def follow_present(store: Store, location: Location, project: str, record: ProjectRecord) -> list[str]:
    """Bring only the pages in the present verified prefix up to this record, which is enough after an addition."""
    if record.feed is None:
        return []
    written = []
    for name in record.feed.targets:
        target = Location(record.feed.prefix, name)
        view = view_of(record, location, record.feed.release_url, name)
        if until_won(partial(_show, store, location, target, project, view)):
            written.append(layout.page_folder(target, project))
        if render_root(store, target, [project]):
            written.append(layout.page_folder(target))
    return written


def remember_prefix(store: Store, location: Location, earlier: Feed | None, present: Feed | None) -> None:
    """Record a verified prefix that another has replaced, or is about to, so that yanks still reach its pages."""
    if earlier and present and earlier.prefix != present.prefix:
        cell = versioned.former_feeds_cell(store, location)
        cell.update(lambda record: record.but(prefixes=tuple(sorted({*record.prefixes, earlier.prefix}))))


def switch_feed(store: Store, location: Location, feed: Feed, record: ProjectRecord) -> ProjectRecord:
    """Return the record with this feed, once the prefix that it fed before is remembered."""
    remember_prefix(store, location, record.feed, feed)
    return record.feeding(feed)


def open_targets(store: Store, location: Location, feed: Feed) -> None:
    """Put a location's mirrored wheels on targets that are new to it.

    This writes the feed and then looks for mirrored wheels; `follow_mirrored` does the reverse. When the
    two race, at least one sees the other's write.
    """
    cell = versioned.feed_cell(store, location)
    record = cell.update(lambda current: current.but(feed=feed.after(current.feed)))
    if record.opened == record.feed:
        return
    projects = {name: versioned.project_cell(store, location, name) for name in versioned.projects(store, location)}
    mirrored = {name: project.value for name, project in projects.items() if _is_mirrored(project.value)}
    for name in records_in_order(mirrored):
        _connect(store, location, name, projects[name], feed.after(record.feed))
    cell.update(lambda current: current.but(opened=record.feed) if current.feed == record.feed else current)


def follow_mirrored(store: Store, location: Location, project: str, cell: Cell[ProjectRecord]) -> None:
    """Put a project's mirrored wheels, once they are listed, on every target of the location."""
    if feed := versioned.feed_cell(store, location).value.feed:
        _connect(store, location, project, cell, feed)


def _connect(store: Store, location: Location, project: str, cell: Cell[ProjectRecord], feed: Feed) -> None:
    change_project(store, location, project, cell, partial(switch_feed, store, location, feed))
    follow_present(store, location, project, cell.value)


def _is_mirrored(record: ProjectRecord) -> bool:
    return any(member.mirrored for entry in record.files.values() for member in entry.sets.values())


def _show(store: Store, location: Location, target: Location, project: str, view: View) -> bool:
    slots = PageSlots(store, layout.page_folder(target, project))
    record = versioned.view_cell(store, target, project).update(partial(with_view, location, view))
    return slots.fill(view_page(project, record))


def _narrow(store: Store, location: Location, target: Location, project: str, view: View) -> bool:
    slots = PageSlots(store, layout.page_folder(target, project))
    cell = versioned.view_cell(store, target, project)
    if location.path not in cell.value.views:
        return False  # It never showed this project, or an admin has deleted the prefix.
    narrowed = with_narrowed_view(location, view, cell.value)
    return slots.fill(view_page(project, narrowed if narrowed == cell.value else cell.write(narrowed)))
