"""Tell the runner which cases are this shard's, and afterwards sum up what it found, took and reported."""

import json
import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.workspace import DEALT, Unreadable, Workspace
from wheel_operator.api.status import Dealt
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.value import Value
from wheel_operator.jobs.protocol import Dealing
from wheel_operator.policy.dealing import CHECKSUM_RANGE, case_number

MAX_NOTES = 5000
MAX_NOTES_SIZE = 128 * 2**20
# run.sh knows this name too.
_RUNNER_PLAN = "deal.json"
_UNREPORTED_NAMED = 20


class _Notes(Value):
    """What one call of a runner found. The script could have changed it."""

    taken: tuple[str, ...]
    left: tuple[str, ...]
    unreported: tuple[str, ...] | None = None
    """Set by a runner that deals whole targets, whose names no report has."""


def write_deal(dealing: Dealing, shard: int, count: int, workspace: Workspace, control: Path) -> None:
    notes = workspace.root / DEALT
    notes.mkdir()
    # A script that starts as root may run its tests as another user.
    notes.chmod(0o777)
    plan = {**dealing.model_dump(), "shard": shard, "count": count, "notes": str(notes)}
    (control / _RUNNER_PLAN).write_text(json.dumps(plan))


def read_dealt(workspace: Workspace, reported: Listing) -> Dealt | None:
    """Compare the runner's notes with the cases that the reports hold. Return None if it left none."""
    found, taken, unreported = set[int](), set[int](), set[str]()
    has_notes = False
    for notes in _read_notes(workspace):
        has_notes = True
        taken.update(map(case_number, notes.taken))
        found.update(map(case_number, (*notes.taken, *notes.left)))
        if notes.unreported is not None:
            unreported.update(notes.unreported)
        elif reported.is_whole:
            unreported.update(name for name in notes.taken if name not in reported)
    for name in sorted(unreported)[:_UNREPORTED_NAMED]:
        print(f"No report has {name!a}", flush=True)
    if not has_notes:
        return None
    return Dealt(
        found=len(found),
        found_checksum=_checksum(found),
        taken=len(taken),
        taken_checksum=_checksum(taken),
        unreported=len(unreported),
    )


def _checksum(numbers: Iterable[int]) -> str:
    return f"{sum(numbers) % CHECKSUM_RANGE:016x}"


def _read_notes(workspace: Workspace) -> Iterable[_Notes]:
    room = MAX_NOTES_SIZE
    if not os.path.lexists(workspace.root / DEALT):
        return
    try:
        paths = list(islice(workspace.files(DEALT, depth=0), MAX_NOTES + 1))
        for path in paths:
            with workspace.open(path) as file:
                body = file.read(room + 1)
            if (room := room - len(body)) < 0 or len(paths) > MAX_NOTES:
                limits = f"{MAX_NOTES} calls of pytest, or {MAX_NOTES_SIZE >> 20} MiB of names"
                raise Failure(Reason.SHARDS_INCOMPLETE, f"The suite passes the limit of {limits}")
            yield _Notes.model_validate_json(body)
    except (Unreadable, ValidationError) as error:
        raise Failure(Reason.SHARDS_INCOMPLETE, "The script has damaged the notes of which cases were dealt") from error
