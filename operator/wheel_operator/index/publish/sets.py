"""Publishes a set of wheels. Each call may be repeated, killed at any request or run twice at once."""

from collections.abc import Collection
from datetime import datetime

from wheel_operator.api.schema import digest
from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.publish.release import Release
from wheel_operator.index.publish.stage import Staging
from wheel_operator.index.publish.yank import set_state
from wheel_operator.index.records.versioned import until_won
from wheel_operator.index.runs import read_manifest


def stage(store: Store, location: Location, wheel_set: WheelSet, now: datetime) -> SetState:
    """List a set. Of the sets that offer a file name, the one created last supplies the bytes."""
    return until_won(lambda: Staging(store, location, wheel_set, now).run())


def release(
    store: Store, location: Location, wheel_set: WheelSet, now: datetime, *, relies_on: Collection[str] | None = None
) -> SetState:
    """List a set under names that keep their bytes for ever. A set that has expired stays expired.

    Raises Conflict, with nothing of the set copied or listed, if a name is taken by other bytes.

    `relies_on` names the files in this location that were found to meet the set's requirements. By default they
    are the matches that it lists, or did within the last day. Raises DependencyExpired, with nothing of the set
    copied or listed, if retention has taken all of them for some requirement.
    """
    return until_won(lambda: Release(store, location, wheel_set, now).run(relies_on))


def mirror(store: Store, location: Location, wheel_set: WheelSet, now: datetime) -> tuple[str, ...]:
    """List third-party wheels, which retention leaves alone.

    Returns the file names that were left as they are, because other bytes have them.
    """
    taken: list[str] = []

    def attempt() -> SetState:
        wheels = tuple(stored for stored in wheel_set.wheels if stored.wheel.filename not in taken)
        rest = wheel_set.but(wheels=wheels)
        return Release(store, location, rest, now, mirrored=True).run(relies_on=())

    while True:
        try:
            until_won(attempt)
        except Conflict as conflict:
            taken.append(conflict.filename)
        else:
            return tuple(taken)


def ensure_mirrored(store: Store, location: Location, manifest: Pinned | None, now: datetime) -> None:
    """List an index's third-party wheels in one of its folders. Costs two requests when they are there."""
    if manifest is None:
        return
    wheels = read_manifest(store, manifest).wheels
    set_id = f"mirror-{digest(sorted((each.wheel.filename, each.wheel.sha256) for each in wheels))[:16]}"
    if not set_state(store, location, set_id).listed:
        mirror(store, location, WheelSet(id=set_id, created=now, wheels=wheels), now)
