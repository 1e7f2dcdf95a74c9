"""Yank, restore and hold."""

from datetime import datetime
from functools import partial

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord, SetRecord
from wheel_operator.index.verified import target_pages

MAX_REASON_LENGTH = 4_096


def set_state(store: Store, location: Location, set_id: str) -> SetState:
    """What was last asked for a set, in one request. Pages show a mark only once `mark` has returned."""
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
    """Change a set's marks; None leaves one as it is. Repeat the call until it returns.

    Marks on a set that is not yet released apply from its first listing. `asked_by` is an id and a
    generation: a request that arrives after a later one of that id changes nothing.
    """
    if len(reason) > MAX_REASON_LENGTH:
        raise ValueError(f"A yank reason has at most {MAX_REASON_LENGTH} characters.")

    def change(record: SetRecord) -> SetRecord:
        changed = record
        if yanked is not None:
            changed = changed.but(yanked=reason if yanked else None)
        if hold is not None and not record.expired:
            changed = changed.but(held=hold)
        changed = record if changed == record else changed.but(yank_or_hold_changed=now)
        if asked_by is None or (yanked is None and hold is None):
            return changed
        asker, generation = asked_by
        is_late = generation < record.asked.get(asker, 0)
        return record if is_late else changed.but(asked=record.asked | {asker: generation})

    record = versioned.open_set(store, location, set_id).update(change)
    # Even when not asked to yank or restore: the call that was may have died before it reached the pages.
    if yanked is not None or record.yank_or_hold_changed is not None:
        # With no yank to spread and no restore asked for, as after a hold, the other files need no new revision.
        only_yanked = yanked is None and record.yanked is None
        names = sorted({parsed[0] for parsed in map(project_and_version, record.files) if parsed})
        projects = {name: versioned.open_project(store, location, name) for name in names}
        for project, handle in projects.items():
            change_project(store, location, project, handle, partial(_with_yank, set_id, record, only_yanked))
        # Afterwards, so that trouble with the verified prefix cannot keep a yank off the release pages.
        for project, handle in projects.items():
            target_pages.remember_former_prefix(store, location, record.verified_targets, handle.value.verified_targets)
            target_pages.update(store, location, project, handle.value)
    return record.state


def _with_yank(set_id: str, set_record: SetRecord, only_yanked: bool, record: ProjectRecord) -> ProjectRecord:
    return record.with_files(
        {
            filename: entry.with_member(set_id, member.but(revision=set_record.revision, yanked=set_record.yanked))
            for filename, entry in record.files.items()
            if (member := entry.sets.get(set_id)) and member.revision < set_record.revision
            if member.yanked is not None or not only_yanked
        }
    )
