"""Times a command against a bucket."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

from benchmark.storage import Storage
from localcluster.processes import Argument, run

T = TypeVar("T")


@dataclass(frozen=True)
class Timed:
    seconds: float
    requests: int
    output: str


def timed(storage: Storage, *command: Argument) -> Timed:
    # Or the disk would still be writing what an earlier run left.
    os.sync()
    requests, started = storage.requests(), time.perf_counter()
    output = run(*command, env=storage.env)
    return Timed(time.perf_counter() - started, storage.requests() - requests, output)


def middle(runs: Iterable[T], value: Callable[[T], float]) -> float:
    return median(map(value, runs))


def seconds(runs: Iterable[Timed]) -> float:
    return middle(runs, lambda each: each.seconds)
