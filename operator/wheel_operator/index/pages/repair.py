"""Restore the pages that someone overwrote or deleted."""

from collections.abc import Sequence

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import matches
from wheel_operator.index import layout
from wheel_operator.index.adoption.existing import existing_files
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import project_page
from wheel_operator.index.pages.write import StoredPage, render_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord
from wheel_operator.index.records.requirements import records_in_order
from wheel_operator.index.verified import target_pages


def repair(store: Store, prefix: str, patterns: Sequence[str] = ("*",)) -> tuple[str, ...]:
    """Rewrite every page that differs from its record, and return the folders of those pages.

    This covers the prefix and its verified pages. It skips other indexes' projects: those that match no pattern, unless
    all their files are mirrored.
    """
    folders = (
        folder for location in versioned.locations(store, prefix) for folder in _repair(store, location, patterns)
    )
    return tuple(dict.fromkeys(folders))


def _repair(store: Store, location: Location, patterns: Sequence[str]) -> list[str]:
    on_root = versioned.open_root(store, location).value.projects
    published, repaired = [], []
    projects = versioned.open_projects(store, location)
    projects = {name: handle for name, handle in projects.items() if _is_ours(name, handle.value, patterns)}
    for project, handle in projects.items():
        if project not in on_root and not any(entry.listed for entry in handle.value.files.values()):
            continue
        published.append(project)
        folder = layout.page_folder(location, project)
        stored_page = StoredPage(store, folder)
        if stored_page.shows(project_page(project, handle.value)):
            continue
        if stored_page.foreign_html():
            _keep_added_files(store, location, project, handle)
        if render_project(store, location, project):
            repaired.append(folder)
    if published and render_root(store, location, published):
        repaired.append(layout.page_folder(location))
    for project in records_in_order(
        {name: handle.value for name, handle in projects.items() if handle.value.verified_targets}
    ):
        repaired += target_pages.update(store, location, project, projects[project].value)
    return repaired


def _is_ours(project: str, record: ProjectRecord, patterns: Sequence[str]) -> bool:
    mirrored = {member.mirrored for entry in record.files.values() for member in entry.sets.values()}
    return mirrored == {True} or matches(patterns, project)


def _keep_added_files(
    store: Store, location: Location, project: str, handle: versioned.RecordHandle[ProjectRecord]
) -> None:
    """Record the files that were added by whoever overwrote the page, so that our page lists them too."""
    found = existing_files(store, location, project)
    handle.update(lambda record: record.but(files=found | record.files))
