"""Look up the files that an index lists for a project, and what they require."""

from collections.abc import Callable, Iterable, Mapping
from urllib.parse import quote

from packaging.utils import canonicalize_name

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.links import IndexLink, parse_stored_page
from wheel_operator.core.wheels.projects import only_sdists, project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord
from wheel_operator.index.records.requirements import dependencies_first


def released(
    store: Store, location: Location, project: str, keep: Callable[[Iterable[IndexLink]], list[IndexLink]] = list
) -> list[IndexLink]:
    """Return a project's listed files, whoever published them. Takes at most three requests.

    `keep` is given them sorted by name. A project may have thousands, so let it choose the few that you need.
    """
    project = canonicalize_name(project, validate=True)
    handle = versioned.open_project(store, location, project)
    if not handle.exists:
        return keep(link for _, link in sorted(links_on_page(store, location, project).items()))
    return handle.read(
        lambda record: keep(
            IndexLink(quote(filename), requires_python=entry.requires_python, yanked=entry.yanked is not None)
            for filename, entry in record.listed_files()
        )
    )


def in_dependency_order(
    projects: Mapping[str, versioned.RecordHandle[ProjectRecord]], set_id: str | None = None
) -> list[str]:
    """Sort projects so that each comes after those that any of its files requires, or any that one set holds."""

    def requirements(record: ProjectRecord) -> tuple[set[str], set[str]]:
        files = record.files_of(set_id) if set_id else record.files.with_key("requires_dist")
        lines = {line for _, entry in files for line in entry.requires_dist}
        return lines, only_sdists(name for name, _ in record.files_of(set_id)) if set_id else set()

    found = {name: handle.read(requirements) for name, handle in projects.items()}
    open_ended = [name for _, names in found.values() for name in names]
    return dependencies_first({name: lines for name, (lines, _) in found.items()}, open_ended)


def links_on_page(store: Store, location: Location, project: str) -> dict[str, IndexLink]:
    """Return the links to a project's files on the page that the bucket holds for it, by file name."""
    return {
        link.filename: link
        for link in parse_stored_page(read_page(store, location, project))
        if (parsed := project_and_version(link.filename)) and parsed[0] == project
    }


def read_page(store: Store, location: Location, project: str) -> bytes:
    """Return the HTML page that the bucket holds for a project, which is empty if there is none."""
    folder, limit = layout.page_folder(location, project), layout.MAX_PAGE_SIZE
    page = store.get(folder + layout.HTML_PAGE, limit=limit) or store.get(folder, limit=limit)
    return page.body if page else b""
