"""Find the files of a project that another publisher put in the bucket."""

import re

from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.links import upload_time
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.links import MAX_PAGE_SIZE, Link, parse_links
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, Foreign, ProjectRecord

_DIGEST = re.compile(r"#sha256=([0-9a-f]{64})$")
_NAME_PART = re.compile(r".+?-(?=\d)")


def open_with_existing_files(store: Store, location: Location, name: str) -> versioned.RecordHandle[ProjectRecord]:
    """Open a project's record. If it has none yet, start one with the files that the bucket already holds."""
    handle = versioned.open_project(store, location, name)
    if handle.exists:
        return handle
    with handle.lock:
        if not handle.refresh().revision and (found := existing_files(store, location, name)):
            # If a record has appeared meanwhile, the files that were found may be its own.
            handle.update(lambda record: record if record.revision else record.with_files(found))
    return handle


def existing_files(store: Store, location: Location, project: str) -> dict[str, FileEntry]:
    """Return an entry for each of a project's files in the bucket, so that our page drops none of them.

    Only keys that start with the project's name are listed, in its standard spelling and in those on its present page.
    So the cost does not depend on what else the prefix holds.
    """
    links = _present_links(store, location, project)
    spellings = {project.replace("-", "_") + "-"}
    spellings |= {found[0] for filename in links if (found := _NAME_PART.match(filename))}
    entries = {}
    for spelling in sorted(spellings):
        for info in store.objects(layout.file_key(location, spelling)):
            filename = info.key.rpartition("/")[2]
            if version := _version(filename, project):
                entries[filename] = foreign_entry(info, version, links.get(filename))
    return entries


def foreign_entry(info: ObjectInfo, version: str, link: Link | None = None) -> FileEntry:
    """Return an entry for another publisher's file, with whatever its link said about it."""
    attributes = link.attributes if link else {}
    digest = _DIGEST.search(link.href) if link else None
    return FileEntry(
        version=version,
        size=info.size,
        sha256=digest[1] if digest else info.sha256,
        requires_python=attributes.get("data-requires-python") or None,
        uploaded=upload_time(attributes.get("data-upload-time")) or info.modified,
        foreign=Foreign(etag=info.etag, yanked=attributes.get("data-yanked")),
    )


def _version(filename: str, project: str) -> str | None:
    parsed = project_and_version(filename)
    return parsed[1] if parsed and parsed[0] == project else None


def _present_links(store: Store, location: Location, project: str) -> dict[str, Link]:
    folder = layout.page_folder(location, project)
    page = store.get(folder + layout.HTML_PAGE, limit=MAX_PAGE_SIZE) or store.get(folder, limit=MAX_PAGE_SIZE)
    links = parse_links(page.body) if page else []
    return {link.filename: link for link in links if _version(link.filename, project)}
