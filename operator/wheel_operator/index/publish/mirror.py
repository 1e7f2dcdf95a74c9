"""Publish third-party wheels, and keep them up to date with what their upstream index says."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial

from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.publish.entries import first_upload
from wheel_operator.index.publish.release import Release
from wheel_operator.index.publish.yank import read_set_state
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.records.versioned import retry_on_conflict
from wheel_operator.index.runs import read_manifest
from wheel_operator.index.verified import target_pages


def ensure_mirrored(store: Store, location: Location, manifest: Pinned | None, now: datetime) -> None:
    """List the wheels of a mirror's manifest in a location. Takes two requests if they are already listed."""
    if manifest is None:
        return
    wheels = read_manifest(store, manifest).wheels
    set_id = f"mirror-{digest(sorted((each.wheel.filename, each.wheel.sha256) for each in wheels))[:16]}"
    if not read_set_state(store, location, set_id).listed:
        mirror(store, location, WheelSet(id=set_id, created=now, wheels=wheels), now)


def mirror(store: Store, location: Location, wheel_set: WheelSet, now: datetime) -> tuple[str, ...]:
    """Release third-party wheels, which retention never removes.

    A wheel whose name already has other bytes is skipped. Return the names of those.
    """
    taken: list[str] = []

    def attempt() -> SetState:
        wheels = tuple(stored for stored in wheel_set.wheels if stored.wheel.filename not in taken)
        rest = wheel_set.but(wheels=wheels)
        return Release(store, location, rest, now, mirrored=True).run(relies_on=())

    while True:
        try:
            retry_on_conflict(attempt)
        except Conflict as conflict:
            taken.append(conflict.filename)
        else:
            return tuple(taken)


def follow_upstream(store: Store, location: Location, wheels: Sequence[Wheel], yanked: Mapping[str, str]) -> None:
    """Copy upstream's yanks, upload times and Requires-Python to the files that are already mirrored.

    `wheels` are those that the mirror chose last. `yanked` has the reason for every yanked file of their projects. It
    is needed because the mirror no longer chooses a yanked file, while installers would still take our copy.
    """
    chosen = {wheel.filename: wheel for wheel in wheels}
    for project in sorted({wheel.name for wheel in wheels}):
        handle = versioned.open_project(store, location, project)
        if handle.exists:
            change_project(store, location, project, handle, partial(_with_upstream_facts, chosen, yanked))
            target_pages.update(store, location, project, handle)


def _with_upstream_facts(
    chosen: Mapping[str, Wheel], yanked: Mapping[str, str], record: ProjectRecord
) -> ProjectRecord:
    changed = {}
    for filename, entry in record.mirrored_files():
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
