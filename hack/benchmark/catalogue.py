"""The catalogue of a prefix that version 0.1.0 filled: writing it, keeping it, and reading its first page."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmark.rows import Row
from benchmark.storage import Storage, running_storage
from wheel_operator.api.meta import GROUP
from wheel_operator.index import layout
from wheel_operator.index.catalogue.reader import PAGE_SIZE, Catalogue, Filter
from wheel_operator.index.catalogue.writer import catch_up
from wheel_operator.index.model import Location
from wheel_operator.index.publish.provenance import Attestation
from wheel_operator.index.records import versioned
from wheel_operator.index.records.encoding import encode
from wheel_operator.index.records.model import SetRecord

SIZES = (100, 2_000)
_CELLS = [(family, python) for family in ("gfx94X-dcgpu", "gfx950-dcgpu") for python in ("3.12", "3.13")]
_FIRST_NIGHT = datetime(2015, 1, 1, tzinfo=UTC)


class _Cost(NamedTuple):
    requests: int
    seconds: float


def measure(scratch: Path) -> Iterator[Row]:
    one_cell = Filter(family=_CELLS[0][0], python=_CELLS[0][1])
    steps: dict[str, Callable[[Storage, str], None]] = {
        "Entering all that 0.1.0 released in the catalogue": _maintain,
        "↳ each later maintenance": _maintain,
        "The catalogue's first page": partial(_first_page, Filter()),
        "↳ of one GPU family and Python": partial(_first_page, one_cell),
    }
    costs: dict[str, list[_Cost]] = {name: [] for name in steps}
    with running_storage(scratch) as storage:
        for size in SIZES:
            storage.fill_with(_records(prefix := f"sets-{size}", size))
            for name, work in steps.items():
                requests, started = storage.requests(), time.perf_counter()
                work(storage, prefix)
                seconds = time.perf_counter() - started
                costs[name].append(_Cost(storage.requests() - requests, seconds))
    for name, found in costs.items():
        measured = "; ".join(
            f"{size:,} sets: {each.requests:,} requests, {each.seconds:.2f} s"
            for size, each in zip(SIZES, found, strict=True)
        )
        is_constant = len({each.requests for each in found}) == 1
        yield (
            Row(name, measured) if steps[name] is _maintain else Row(name, measured, target="constant", met=is_constant)
        )


def _maintain(storage: Storage, prefix: str) -> None:
    for location in versioned.locations(storage.store, prefix):
        catch_up(storage.store, location)


def _first_page(wanted: Filter, storage: Storage, prefix: str) -> None:
    if len(asyncio.run(Catalogue.in_bucket(storage.store, prefix).page(wanted)).releases) != PAGE_SIZE:
        raise RuntimeError(f"The first page of {prefix} is not full.")


def _records(prefix: str, size: int) -> Iterator[tuple[str, bytes]]:
    """Yield the record and the statement of each set. A night has a set of two wheels for each family and Python."""
    for number in range(size):
        night, (family, python) = number // len(_CELLS), _CELLS[number % len(_CELLS)]
        run, location, abi = f"run-{number}", Location(prefix, family), f"cp{python.replace('.', '')}"
        names = [f"{project}-1.0.dev{night}-{abi}-{abi}-linux_x86_64.whl" for project in ("plugin", "pjrt")]
        files = {name: hashlib.sha256(f"{run}{name}".encode()).hexdigest() for name in names}
        predicate = {
            "buildDefinition": {
                "externalParameters": {"amdgpuFamily": family, "pythonVersion": python},
                "internalParameters": {"namespace": "ci", "name": run},
            },
            f"https://{GROUP}/release": {"index": "nightly", "clearedAt": str(_FIRST_NIGHT + timedelta(night))},
        }
        yield layout.record_key(location, f"sets/{run}"), encode(SetRecord(files=files, listed=tuple(files)))
        statement = Attestation(statement=json.dumps({"predicate": predicate}))
        yield layout.record_key(location, f"attestations/{run}"), encode(statement)
