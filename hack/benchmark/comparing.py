"""What it costs to record a run of 60,000 cases and compare it with its baseline, after a week and after a year."""

import json
import random
import tracemalloc
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from benchmark.rows import Row
from benchmark.storage import Storage, running_storage
from tests.support.nights import SERIES, finished, record
from wheel_operator.index import layout
from wheel_operator.index.history.recording import FinishedRun
from wheel_operator.index.history.series import SeriesHandle, SeriesRecord

_CASES, _SHARDS, _PACKAGES, _FAILURES = 60_000, 4, 200, 300
_NIGHTS = (7, 365)
_ROUNDS = 7


def measure(scratch: Path) -> Iterator[Row]:
    with running_storage(scratch) as storage:
        seeded = [_seeded(storage, nights) for nights in _NIGHTS]
        for work, clock in (("Recording 60,000 cases and comparing them", perf_counter), ("↳ its CPU", process_time)):
            rounds = [[_measured(partial(_seconds, clock), storage, *each) for each in seeded] for _ in range(_ROUNDS)]
            yield _row(work, [median(at_size) for at_size in zip(*rounds, strict=True)], "{:.2f} s", 2)
        yield _row("↳ its peak memory", [_measured(_mebibytes, storage, *each) for each in seeded], "{:.1f} MiB", 50)


def _row(work: str, values: list[float], form: str, most: int) -> Row:
    week, year = values
    measured, reference = f"after 365 nights: {form.format(year)}", f"after 7: {form.format(week)}"
    target = f"under {most} {form.split()[1]}, at most 1.2"
    return Row(work, measured, reference, year / week, target, year < most and year / week <= 1.2)


def _seconds(clock: Callable[[], float], work: Callable[[], None]) -> float:
    started = clock()
    work()
    return clock() - started


def _mebibytes(work: Callable[[], None]) -> float:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def _measured(
    gauge: Callable[[Callable[[], None]], float], storage: Storage, tonight: FinishedRun, before: SeriesRecord
) -> float:
    """Put the series back as it was before tonight, and measure recording that run."""
    SeriesHandle(storage.store, layout.series_key("staging", tonight.series)).update(lambda _: before)
    return gauge(partial(_compare, storage, tonight))


def _compare(storage: Storage, tonight: FinishedRun) -> None:
    found = record(storage.store, tonight).comparison
    since = {case.since for group in found.errors for case in group.cases}
    if (found.baseline, found.new_failures, since) != ("night-0", _FAILURES, {"night-1"}):
        raise RuntimeError(f"The comparison of {tonight.series} is wrong: {found.message}")


def _seeded(storage: Storage, nights: int) -> tuple[FinishedRun, SeriesRecord]:
    """Write a series that passed on its first night and has failed since. Later nights are copies of the second."""
    store, series = storage.store, SERIES._replace(subject=f"nights-{nights}")
    record(store, _run(storage, 0, nights))
    body = storage.read(record(store, _run(storage, 1, nights)).file.key)
    handle = SeriesHandle(store, layout.series_key("staging", series))
    second = handle.value.runs[-1]
    for night in range(2, nights):
        run, later = f"night-{night}", timedelta(days=night - 1)
        file = second.file.but(key=second.file.key.replace(second.run, run))
        store.put(file.key, body, content_type="application/gzip")
        entry = second.but(
            run=run, job=run, file=file, started=second.started + later, finished=second.finished + later
        )
        handle.update(partial(SeriesRecord.with_run, entry=entry))
    return _run(storage, nights, nights), handle.value


def _run(storage: Storage, night: int, nights: int) -> FinishedRun:
    names, times = random.Random(0), random.Random(night)
    shards: list[list[str]] = [[] for _ in range(_SHARDS)]
    for number in range(_CASES):
        shape = ",".join(str(names.randrange(1, 512)) for _ in range(3))
        dtype = names.choice(("float16", "bfloat16", "float32", "complex64", "int32"))
        fails = night and number % (_CASES // _FAILURES) == 0
        failure = f'<failure message="Not equal to tolerance: {times.random()} in op_{number % 7}"/>' if fails else ""
        shards[number % _SHARDS].append(
            f'<testcase classname="tests.lax_{number // 500}_test.LaxTest" time="{times.expovariate(2):.3f}"'
            f' name="test_op_{number // 20}[{dtype}[{shape}]-{number % 20}]">{failure}</testcase>'
        )
    packages = "".join(
        json.dumps(
            {"name": f"package-{n}", "version": f"1.{night if n < 3 else 0}", "sha256": names.randbytes(32).hex()}
        )
        + "\n"
        for n in range(_PACKAGES)
    )
    reports = [f"<testsuite>{''.join(cases)}</testsuite>" for cases in shards]
    run: FinishedRun = finished(
        storage.store, night, *reports, packages=packages, series=SERIES._replace(subject=f"nights-{nights}")
    )
    return run
