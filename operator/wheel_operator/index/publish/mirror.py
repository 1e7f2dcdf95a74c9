"""Keeps the files that are already mirrored up to date with what upstream says about them."""

from collections.abc import Mapping, Sequence
from functools import partial

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.upstream import first_upload
from wheel_operator.index.verified import target_pages


def follow_upstream(store: Store, location: Location, wheels: Sequence[Wheel], yanked: Mapping[str, str]) -> None:
    """Apply a mirror's latest result. `yanked` has the reasons for all yanked files of the wheels' projects.

    The resolver no longer chooses a file that upstream has yanked, but installers would still take our copy.
    """
    chosen = {wheel.filename: wheel for wheel in wheels}
    for project in sorted({wheel.name for wheel in wheels}):
        cell = versioned.project_cell(store, location, project)
        if cell.exists:
            change_project(store, location, project, cell, partial(_followed, chosen, yanked))
            target_pages.follow(store, location, project, cell.value)


def _followed(chosen: Mapping[str, Wheel], yanked: Mapping[str, str], record: ProjectRecord) -> ProjectRecord:
    changed = {}
    for filename, entry in record.files.items():
        if not any(member.mirrored and member.listed for member in entry.sets.values()):
            continue
        if (wheel := chosen.get(filename)) and wheel.upstream and wheel.sha256 == entry.sha256 and entry.uploaded:
            changed[filename] = _with_yank(entry, wheel.upstream.yanked).but(
                uploaded=first_upload(entry, wheel.upstream, entry.uploaded), requires_python=wheel.requires_python
            )
        elif filename in yanked:
            changed[filename] = _with_yank(entry, yanked[filename])
    return record.with_files(changed)


def _with_yank(entry: FileEntry, reason: str | None) -> FileEntry:
    sets = {name: member.but(yanked=reason) if member.mirrored else member for name, member in entry.sets.items()}
    return entry.but(sets=sets)
