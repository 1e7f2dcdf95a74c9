"""Three large wheels released into an index of 10,000, beside a bare copy on the server."""

import os
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmark import samples
from benchmark.publisher import timed_release, upload
from benchmark.rows import Row
from benchmark.storage import Storage, running_storage
from benchmark.timing import seconds
from localcluster.processes import in_parallel
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import Location

RUNS = 5
PREFIX_SIZE = 10_000
TARGET_RATIO = 1.1
VERSION = "1.0+rocm7"

_STAGING = "staging"


def measure(scratch: Path) -> Iterator[Row]:
    paths = samples.make_set(scratch / "wheels", VERSION, samples.LARGE_SIZES)
    ours, theirs = [], []
    with running_storage(scratch) as storage:
        wheels = upload(storage, _STAGING, paths)
        for number in range(RUNS):
            prefix = f"released-{number}"
            samples.seed_index(storage.store, Location(prefix), PREFIX_SIZE)
            ours.append(timed_release(storage, prefix, "run", wheels))
            _check_pages(storage, prefix, wheels)
            _check_and_delete(storage, prefix, wheels)

            prefix = f"copied-{number}"
            theirs.append(_timed_copy(storage, prefix, wheels))
            _check_and_delete(storage, prefix, wheels)

    ratio = seconds(ours) / median(theirs)
    yield Row(
        f"Promoting 10 + 100 + 500 MB into an index of {PREFIX_SIZE:,}, as the operator's call",
        f"{seconds(ours):.2f} s, {ours[0].requests} requests",
        f"three CopyObject requests at once: {median(theirs):.2f} s",
        ratio,
        f"at most {TARGET_RATIO}",
        ratio <= TARGET_RATIO,
    )


def _timed_copy(storage: Storage, prefix: str, wheels: Sequence[StoredWheel]) -> float:
    os.sync()
    started = time.perf_counter()
    in_parallel(*(partial(storage.copy, each.key, f"{prefix}/{each.wheel.filename}") for each in wheels))
    return time.perf_counter() - started


def _check_pages(storage: Storage, prefix: str, wheels: Sequence[StoredWheel]) -> None:
    for stored in wheels:
        if f"#sha256={stored.wheel.sha256}".encode() not in storage.read(f"{prefix}/{stored.wheel.name}/"):
            raise RuntimeError(f"{prefix} does not list {stored.wheel.filename}.")


def _check_and_delete(storage: Storage, prefix: str, wheels: Sequence[StoredWheel]) -> None:
    for stored in wheels:
        storage.check(f"{prefix}/{stored.wheel.filename}", stored.wheel.sha256)
        storage.store.delete(f"{prefix}/{stored.wheel.filename}")
