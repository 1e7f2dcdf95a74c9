"""Three large wheels released from a prefix of 10,000, beside `aws s3 cp --recursive --include`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmark import samples
from benchmark.peers import peer
from benchmark.rows import Row
from benchmark.storage import BUCKET, Storage, running_storage
from benchmark.timing import middle, seconds, timed
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import Location
from wheel_operator.index.runs import store_wheel

RUNS = 3
PREFIX_SIZE = 10_000
TARGET_RATIO = 0.5
VERSION = "1.0+rocm7"

_STAGING = "staging"


def measure(scratch: Path) -> Iterator[Row]:
    paths = samples.make_set(scratch / "wheels", VERSION, samples.LARGE_SIZES)
    descriptions = [path.with_suffix(".json") for path in paths]
    ours, theirs = [], []
    with running_storage(scratch) as storage:
        wheels = _fill_staging(storage, paths)
        for description, stored in zip(descriptions, wheels, strict=True):
            description.write_text(stored.model_dump_json())
        for number in range(RUNS):
            prefix = f"released-{number}"
            samples.seed_index(storage.store, Location(prefix), PREFIX_SIZE)
            publisher = (sys.executable, "-m", "benchmark.publisher", BUCKET, prefix, "run")
            ours.append(timed(storage, *publisher, *descriptions))
            _check_pages(storage, prefix, wheels)
            _check_and_delete(storage, prefix, wheels)

            prefix = f"copied-{number}"
            copy = ("s3", "cp", "--only-show-errors", "--recursive", "--exclude=*", f"--include=*-{VERSION}-*.whl")
            theirs.append(timed(storage, peer("aws"), *copy, f"s3://{BUCKET}/{_STAGING}/", f"s3://{BUCKET}/{prefix}/"))
            _check_and_delete(storage, prefix, wheels)

    ratio = seconds(ours) / seconds(theirs)
    yield Row(
        f"Promoting 10 + 100 + 500 MB from a prefix of {PREFIX_SIZE:,}, as a process",
        f"{seconds(ours):.2f} s, {ours[0].requests} requests",
        f"`aws s3 cp --recursive --include`: {seconds(theirs):.2f} s, {theirs[0].requests} requests",
        ratio,
        f"at most {TARGET_RATIO}",
        ratio <= TARGET_RATIO,
    )
    call = middle(ours, lambda each: float(each.output))
    yield Row("↳ the library call alone, as in the operator", f"{call:.2f} s", ratio=call / seconds(theirs))


def _fill_staging(storage: Storage, paths: Sequence[Path]) -> list[StoredWheel]:
    """Both sides copy these same objects."""
    earlier = (wheel for project in samples.PROJECTS for wheel in samples.earlier_wheels(project, PREFIX_SIZE))
    storage.fill(f"{_STAGING}/{wheel.filename}" for wheel in earlier)
    if sum(1 for _ in storage.store.objects(f"{_STAGING}/")) != PREFIX_SIZE:
        raise RuntimeError(f"The staging prefix was not filled with {PREFIX_SIZE} files.")
    wheels = []
    for path in paths:
        with path.open("rb") as file:
            wheels.append(store_wheel(storage.store, _STAGING, inspect_wheel(file, path.name), file))
    return wheels


def _check_pages(storage: Storage, prefix: str, wheels: Sequence[StoredWheel]) -> None:
    for stored in wheels:
        if f"#sha256={stored.wheel.sha256}".encode() not in storage.read(f"{prefix}/{stored.wheel.name}/"):
            raise RuntimeError(f"{prefix} does not list {stored.wheel.filename}.")


def _check_and_delete(storage: Storage, prefix: str, wheels: Sequence[StoredWheel]) -> None:
    for stored in wheels:
        storage.check(f"{prefix}/{stored.wheel.filename}", stored.wheel.sha256)
        storage.store.delete(f"{prefix}/{stored.wheel.filename}")
