"""Restores pages that someone overwrote or deleted."""

from wheel_operator.index import cells, layout
from wheel_operator.index.existing import existing_files
from wheel_operator.index.model import Location
from wheel_operator.index.pages import project_page
from wheel_operator.index.records import ProjectRecord
from wheel_operator.index.render import PageSlots, render_project, render_root
from wheel_operator.index.s3 import Store


def repair(store: Store, prefix: str) -> tuple[str, ...]:
    """Render every page of a prefix that differs from its record, and return the folders of those pages."""
    return tuple(folder for location in cells.locations(store, prefix) for folder in _repair(store, location))


def _repair(store: Store, location: Location) -> list[str]:
    on_root = cells.root_cell(store, location).value.projects
    published, repaired = [], []
    for project in cells.projects(store, location):
        cell = cells.project_cell(store, location, project)
        if project not in on_root and not any(entry.listed for entry in cell.value.files.values()):
            continue
        published.append(project)
        folder = layout.page_folder(location, project)
        slots = PageSlots(store, folder)
        if slots.show(project_page(project, cell.value)):
            continue
        if slots.foreign_html():
            _keep_added_files(store, location, project, cell)
        if render_project(store, location, project):
            repaired.append(folder)
    if published and render_root(store, location, published):
        repaired.append(layout.page_folder(location))
    return repaired


def _keep_added_files(store: Store, location: Location, project: str, cell: cells.Cell[ProjectRecord]) -> None:
    """Whoever overwrote the page may have added files, which must not vanish with it."""
    found = existing_files(store, location, project)
    cell.update(lambda record: record.but(files=found | record.files))
