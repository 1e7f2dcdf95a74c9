"""Yank, restore and hold a set.

All three are written to the set's record. A yank or restore then goes to the record and the page of each of the set's
projects, and then to their verified pages. The catalogue comes last.
"""

from dataclasses import replace
from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.store import Store
from wheel_operator.index.catalogue import writer as catalogue
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord, SetRecord
from wheel_operator.index.verified import target_pages

MAX_REASON_LENGTH = 4_096


def read_set_state(store: Store, location: Location, set_id: str) -> SetState:
    """Read a set's state, in one request. Pages may not show a yank until `set_yank_and_hold` has returned."""
    return versioned.open_set(store, location, set_id).value.state


def set_yank_and_hold(
    store: Store,
    location: Location,
    set_id: str,
    *,
    yanked: bool | None = None,
    reason: str = "",
    hold: bool | None = None,
    asked_by: tuple[str, int] | None = None,
    now: datetime,
) -> SetState:
    """Yank or restore a set, and hold it or let it go. None leaves either as it is.

    If the call fails, repeat it. A set that is yanked before its release is listed as yanked from the start.

    `asked_by` is a Promotion's uid and generation. A request changes nothing if a later generation has already asked.
    """
    if len(reason) > MAX_REASON_LENGTH:
        raise ValueError(f"A yank reason has at most {MAX_REASON_LENGTH} characters.")

    def change(record: SetRecord) -> SetRecord:
        changed = record
        if yanked is not None:
            changed = changed.but(yanked=reason if yanked else None)
        if yanked is False and record.yanked is not None:
            changed = changed.but(restored=now)
        if hold is not None and not record.expired:
            changed = changed.but(held=hold)
        changed = record if changed == record else changed.but(yank_or_hold_changed=now)
        if asked_by is None or (yanked is None and hold is None):
            return changed
        asker, generation = asked_by
        is_late = generation < record.asked.get(asker, 0)
        return record if is_late else changed.but(asked=record.asked | {asker: generation})

    record = versioned.open_set(store, location, set_id).update(change)
    # An earlier yank or restore may have died before it reached the pages, so any later call finishes it.
    if yanked is not None or record.yank_or_hold_changed is not None:
        # After a mere hold, this avoids rewriting records and pages in which nothing changes.
        skip_unyanked = yanked is None and record.yanked is None
        projects = versioned.open_projects(store, location, record.projects)
        for project, handle in projects.items():
            change_project(store, location, project, handle, partial(_with_yank, set_id, record, skip_unyanked))
        # These come last, so that trouble with the verified prefix cannot keep a yank off the release pages.
        for project, handle in projects.items():
            current = handle.read(lambda each: each.verified_targets)
            target_pages.remember_former_prefix(store, location, record.verified_targets, current)
            target_pages.update(store, location, project, handle)
        catalogue.follow(store, location, [set_id])
        if record.yanked is not None:
            shared = (name for handle in projects.values() for name in handle.read(partial(_offered, set_id)))
            return replace(record.state, still_offered=tuple(sorted(shared)))
    return record.state


def _offered(set_id: str, record: ProjectRecord) -> list[str]:
    return [filename for filename, entry in record.files_of(set_id) if entry.listed and entry.yanked is None]


def _with_yank(set_id: str, set_record: SetRecord, skip_unyanked: bool, record: ProjectRecord) -> ProjectRecord:
    """Copy a set's yank to its files. With `skip_unyanked`, leave the files that are not yanked as they are."""
    return record.with_files(
        {
            filename: entry.with_member(set_id, member.but(revision=set_record.revision, yanked=set_record.yanked))
            for filename, entry in record.files_of(set_id)
            if (member := entry.sets[set_id]).revision < set_record.revision
            if member.yanked is not None or not skip_unyanked
        }
    )
