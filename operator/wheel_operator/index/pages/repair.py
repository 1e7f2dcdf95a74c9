"""Restore the pages that someone overwrote or deleted."""

from collections.abc import Sequence

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import matches
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import project_page
from wheel_operator.index.pages.write import StoredPage, render_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.listed import in_dependency_order
from wheel_operator.index.records.model import ProjectRecord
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
    projects = {
        name: handle
        for name, handle in versioned.open_projects(store, location).items()
        if matches(patterns, name) or handle.read(_is_only_mirrored)
    }
    published = [name for name, handle in projects.items() if name in on_root or handle.read(_lists_any)]
    repaired = [
        layout.page_folder(location, name) for name in published if _repair_page(store, location, name, projects[name])
    ]
    if published and render_root(store, location, published):
        repaired.append(layout.page_folder(location))
    verified = {name: handle for name, handle in projects.items() if handle.read(lambda each: each.verified_targets)}
    for name in in_dependency_order(verified):
        repaired += target_pages.update(store, location, name, verified[name])
    return repaired


def _is_only_mirrored(record: ProjectRecord) -> bool:
    members = (member for _, entry in record.files.with_key("sets") for member in entry.sets.values())
    return any(record.mirrored_files()) and all(member.mirrored for member in members)


def _lists_any(record: ProjectRecord) -> bool:
    return any(record.listed_files())


def _repair_page(store: Store, location: Location, project: str, handle: versioned.RecordHandle[ProjectRecord]) -> bool:
    """Write a project's page again if it differs from its record, and return whether it did."""
    stored_page = StoredPage(store, layout.page_folder(location, project))
    if handle.read(lambda record: stored_page.shows(project_page(project, record))):
        return False
    return render_project(store, location, project)
