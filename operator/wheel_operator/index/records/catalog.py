"""Look up the files that an index lists for a project."""

from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.links import MAX_PAGE_SIZE, parse_links
from wheel_operator.index.records import versioned


@dataclass(frozen=True)
class Listed:
    filename: str
    version: str
    yanked: bool
    requires_python: str | None


def released(store: Store, location: Location, project: str) -> list[Listed]:
    """Return a project's listed files, sorted by name, whoever published them. Takes at most three requests."""
    project = canonicalize_name(project, validate=True)
    handle = versioned.open_project(store, location, project)
    if not handle.exists:
        return _on_foreign_page(store, location, project)
    return [
        Listed(filename, entry.version, entry.yanked is not None, entry.requires_python)
        for filename, entry in sorted(handle.value.files.items())
        if entry.listed
    ]


def _on_foreign_page(store: Store, location: Location, project: str) -> list[Listed]:
    folder = layout.page_folder(location, project)
    page = store.get(folder + layout.HTML_PAGE, limit=MAX_PAGE_SIZE) or store.get(folder, limit=MAX_PAGE_SIZE)
    links = {link.filename: link.attributes for link in parse_links(page.body)} if page else {}
    return [
        Listed(filename, parsed[1], "data-yanked" in attributes, attributes.get("data-requires-python") or None)
        for filename, attributes in sorted(links.items())
        if (parsed := project_and_version(filename)) and parsed[0] == project
    ]
