"""The call with which the operator releases a set, timed as it is made there: with a client that is open already."""

import os
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from benchmark.storage import Storage
from benchmark.timing import Timed
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.model import Location
from wheel_operator.index.publish.release import release
from wheel_operator.index.runs import store_wheel


def upload(storage: Storage, folder: str, paths: Sequence[Path]) -> list[StoredWheel]:
    """Put wheels into a run's folder, as a build's pod does."""
    wheels = []
    for path in paths:
        with path.open("rb") as file:
            wheels.append(store_wheel(storage.store, folder, inspect_wheel(file, path.name), file))
    return wheels


def timed_release(storage: Storage, prefix: str, run: str, wheels: Sequence[StoredWheel]) -> Timed:
    # Or the disk would still be writing what an earlier run left.
    os.sync()
    requests, started, now = storage.requests(), time.perf_counter(), datetime.now(UTC)
    release(storage.store, Location(prefix), WheelSet(id=run, created=now, wheels=tuple(wheels)), now, relies_on=())
    return Timed(time.perf_counter() - started, storage.requests() - requests, "")
