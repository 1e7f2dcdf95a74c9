"""Find the files of a project that another publisher put in the bucket."""

import re

from wheel_operator.clients.s3.model import ObjectInfo
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.records.catalog import links_on_page
from wheel_operator.index.records.memory import step
from wheel_operator.index.records.model import FileEntry, Foreign, ProjectRecord

_SHA256 = re.compile("[0-9a-f]{64}")
_NAME_PART = re.compile(r".+?-(?=\d)")


def open_with_existing_files(store: Store, location: Location, name: str) -> versioned.RecordHandle[ProjectRecord]:
    """Open a project's record. If it has none yet, start one with the files that the bucket already holds."""
    handle = versioned.open_project(store, location, name)
    if not handle.exists:
        _start_record(store, location, name, handle)
    return handle


@step
def _start_record(store: Store, location: Location, name: str, handle: versioned.RecordHandle[ProjectRecord]) -> None:
    with handle.lock:
        if not handle.refresh().revision and (found := existing_files(store, location, name)):
            # If a record has appeared meanwhile, the files that were found may be its own.
            handle.update(lambda record: record if record.revision else record.with_files(found))


def existing_files(store: Store, location: Location, project: str) -> dict[str, FileEntry]:
    """Return an entry for each of a project's files in the bucket, so that our page drops none of them.

    Only keys that start with the project's name are listed, in its standard spelling and in those on its present page.
    So the cost does not depend on what else the prefix holds.
    """
    links = links_on_page(store, location, project)
    spellings = {project.replace("-", "_") + "-"}
    spellings |= {found[0] for filename in links if (found := _NAME_PART.match(filename))}
    entries = {}
    for spelling in sorted(spellings):
        for info in store.objects(layout.file_key(location, spelling)):
            filename = info.key.rpartition("/")[2]
            if version := _version(filename, project):
                entries[filename] = foreign_entry(info, version, links.get(filename))
    return entries


def foreign_entry(info: ObjectInfo, version: str, link: IndexLink | None = None) -> FileEntry:
    """Return an entry for another publisher's file, with whatever its link said about it."""
    link = link or IndexLink(info.key)
    return FileEntry(
        version=version,
        size=info.size,
        sha256=link.sha256 if _SHA256.fullmatch(link.sha256 or "") else info.sha256,
        requires_python=link.requires_python,
        uploaded=link.uploaded or info.modified,
        foreign=Foreign(etag=info.etag, yanked=link.yank_reason if link.yanked else None),
    )


def _version(filename: str, project: str) -> str | None:
    parsed = project_and_version(filename)
    return parsed[1] if parsed and parsed[0] == project else None
