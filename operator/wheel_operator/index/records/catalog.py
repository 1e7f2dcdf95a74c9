"""Look up the files that an index lists for a project."""

from urllib.parse import quote

from packaging.utils import canonicalize_name

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.links import IndexLink, parse_stored_page
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned


def released(store: Store, location: Location, project: str) -> list[IndexLink]:
    """Return a project's listed files, sorted by name, whoever published them. Takes at most three requests."""
    project = canonicalize_name(project, validate=True)
    handle = versioned.open_project(store, location, project)
    if not handle.exists:
        return [link for _, link in sorted(links_on_page(store, location, project).items())]
    return [
        IndexLink(quote(filename), requires_python=entry.requires_python, yanked=entry.yanked is not None)
        for filename, entry in sorted(handle.value.files.items())
        if entry.listed
    ]


def links_on_page(store: Store, location: Location, project: str) -> dict[str, IndexLink]:
    """Return the links to a project's files on the page that the bucket holds for it, by file name."""
    folder, limit = layout.page_folder(location, project), layout.MAX_PAGE_SIZE
    page = store.get(folder + layout.HTML_PAGE, limit=limit) or store.get(folder, limit=limit)
    return {
        link.filename: link
        for link in (parse_stored_page(page.body) if page else ())
        if (parsed := project_and_version(link.filename)) and parsed[0] == project
    }
