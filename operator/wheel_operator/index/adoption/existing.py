"""Find the files of a project that another publisher put in the bucket, so that our page drops none of them."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.text import count, quoted
from wheel_operator.core.wheels.links import IndexLink, parse_stored_page
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.errors import LayoutMismatch
from wheel_operator.index.model import Location
from wheel_operator.index.records import tombstones, versioned
from wheel_operator.index.records.listed import read_page
from wheel_operator.index.records.memory import step
from wheel_operator.index.records.model import FileEntry, Foreign, ProjectRecord
from wheel_operator.index.records.versioned import RecordHandle

_SHA256 = re.compile("[0-9a-f]{64}")
_NAME_PART = re.compile(r".+?-(?=\d)")
# pip still installs source archives in these formats, which an index of ours does not list.
_OLD_FORMAT = re.compile(r"\.(tar|tgz|tbz|txz|tar\.(bz2|xz))$")


class _Found(NamedTuple):
    """What the bucket holds of one project."""

    files: dict[str, FileEntry]
    # The names of those that the page links to.
    linked: list[str]
    # The page's links that our own could not repeat.
    lost: list[IndexLink]


def open_with_existing_files(store: Store, location: Location, name: str) -> RecordHandle[ProjectRecord]:
    """Open a project's record. If it has none yet, start one with the files that the bucket already holds.

    Raises LayoutMismatch, having written nothing, if the project's page shows that they lie elsewhere.
    """
    handle = versioned.open_project(store, location, name)
    if not handle.exists:
        _start_record(store, location, name, handle)
    return handle


@step
def _start_record(store: Store, location: Location, name: str, handle: RecordHandle[ProjectRecord]) -> None:
    with handle.lock:
        if handle.refresh().revision:
            return
        found = _find(store, location, name, read_page(store, location, name))
        # If a record has appeared meanwhile, the page and the files that were found may be its own.
        if (refusal := _refusal(location, name, found)) and not handle.refresh().revision:
            raise refusal
        handle.update(lambda record: record if record.revision else record.with_files(found.files))


def keep_existing_files(
    store: Store, location: Location, name: str, handle: RecordHandle[ProjectRecord], page: bytes, *, may_refuse: bool
) -> None:
    """Record the files of another publisher that wrote a project's page, before ours replaces it.

    Links that lead out of the location cannot be kept. With `may_refuse`, they raise LayoutMismatch.
    """
    found = _find(store, location, name, page)
    record = handle.update(partial(_with_new_files, store, location, found.files))
    if may_refuse and (lost := [link for link in found.lost if link.filename not in record.files]):
        raise _would_be_lost(location, name, lost)


def _with_new_files(
    store: Store, location: Location, found: dict[str, FileEntry], record: ProjectRecord
) -> ProjectRecord:
    expired = tombstones.archived(store, location, record, found)
    return record.with_files(item for item in found.items() if item[0] not in record.files and item[0] not in expired)


def foreign_entry(location: Location, info: ObjectInfo, version: str, link: IndexLink | None = None) -> FileEntry:
    """Return an entry for another publisher's file, with whatever its link said about it."""
    link = link or IndexLink(info.key)
    return FileEntry(
        version=version,
        size=info.size,
        sha256=link.sha256 if _SHA256.fullmatch(link.sha256 or "") else info.sha256,
        requires_python=link.requires_python,
        uploaded=link.uploaded or info.modified,
        foreign=Foreign(etag=info.etag, yanked=link.yank_reason if link.yanked else None),
        nested=info.key.rpartition("/")[0] != location.path,
    )


def _find(store: Store, location: Location, project: str, page: bytes) -> _Found:
    """Find a project's files: all that are where the location keeps them, and the others that the page links to."""
    links = {each.filename: each for each in parse_stored_page(page) if _is_installable(each.filename, project)}
    paths = {filename: _path_of(link, layout.page_folder(location, project)) for filename, link in links.items()}
    files: dict[str, FileEntry] = {}
    for nested in (location.per_project, not location.per_project) if links else (location.per_project,):
        for info in _objects(store, location, project, links, nested=nested):
            filename = info.key.rpartition("/")[2]
            is_linked_here = filename in links and paths[filename].endswith(f"/{project}/{filename}") == nested
            is_wanted = nested == location.per_project or (filename in links and filename not in files)
            if (is_wanted or is_linked_here) and (version := _version(filename, project)):
                files[filename] = foreign_entry(location, info, version, links.get(filename))

    def is_dead(filename: str) -> bool:
        keys = (layout.file_key(location, filename, nested=nested) for nested in (False, True))
        return bool(_version(filename, project)) and paths[filename].endswith(tuple(f"/{key}" for key in keys))

    lost = [link for filename, link in links.items() if filename not in files and not is_dead(filename)]
    return _Found(files, [filename for filename in links if filename in files], lost)


def _objects(
    store: Store, location: Location, project: str, linked: Collection[str], *, nested: bool
) -> Iterator[ObjectInfo]:
    """List a project's folder, or the keys beside it that start with its name, however the page spells that.

    So the cost does not depend on what else the prefix holds.
    """
    if nested:
        yield from store.objects(layout.page_folder(location, project))
        return
    spellings = {project.replace("-", "_") + "-"} | {found[0] for name in linked if (found := _NAME_PART.match(name))}
    for spelling in sorted(spellings):
        yield from store.objects(layout.page_folder(location) + spelling)


def _refusal(location: Location, project: str, found: _Found) -> LayoutMismatch | None:
    """Refuse to take over a page unless its links can be kept, and the layout is that of at least one of its files."""
    if found.lost:
        return _would_be_lost(location, project, found.lost)
    if not found.linked or any(found.files[filename].nested == location.per_project for filename in found.linked):
        return None
    wanted = "Flat" if location.per_project else "PerProject"
    if location.folder:
        wanted += f" and end its prefixes with /{location.folder}"
    page, example = layout.page_folder(location, project), found.linked[0]
    return LayoutMismatch(
        f"Another publisher's page {page} lists {count(len(found.linked), 'file')} in "
        f"{layout.page_folder(location) if location.per_project else page}, such as {quoted(example)}, and this index "
        f"keeps its files elsewhere. The page was left as it is. Set the WheelIndex's spec.layout to {wanted}."
    )


def _would_be_lost(location: Location, project: str, links: list[IndexLink]) -> LayoutMismatch:
    page = layout.page_folder(location, project)
    # Its address may hold a login or a signature.
    return LayoutMismatch(
        f"Another publisher's page {page} has {count(len(links), 'link')} that no layout can keep, such as that to "
        f"{quoted(links[0].filename)}. The page was left as it is. Copy those files to "
        f"{page if location.per_project else layout.page_folder(location)} as wheels or .tar.gz files, take their "
        "links off the page, or give the WheelIndex other prefixes."
    )


def _path_of(link: IndexLink, folder: str) -> str:
    """Return the path that a link on the page in a folder leads to, or "" if it is malformed."""
    try:
        return unquote(urlsplit(urljoin(f"/{folder}", link.url)).path)
    except ValueError:
        return ""


def _is_installable(filename: str, project: str) -> bool:
    return _version(_OLD_FORMAT.sub(".tar.gz", filename), project) is not None


def _version(filename: str, project: str) -> str | None:
    parsed = project_and_version(filename)
    return parsed[1] if parsed and parsed[0] == project else None
