"""What a release and the hourly maintenance cost after a year of nightlies, and after ten."""

import io
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

from benchmark.nights import PROJECTS, PYTHONS, TARGET, YEAR, History, requirements, version_of
from benchmark.rows import Row
from benchmark.storage import Storage, running_storage
from tests.support.wheels import make_wheel
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.adoption import adopt
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.release import release
from wheel_operator.index.records.model import VerifiedTargets
from wheel_operator.index.retention.outline import outline
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.plan import IndexRule, KeepLast, plan
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.runs import store_wheel
from wheel_operator.index.verified.verify import VerifiedIndex, verify

_KEPT = 60
_SIZES = (YEAR, 10 * YEAR)
_URL = "https://wheels.example.com/release"


def measure(scratch: Path) -> Iterator[Row]:
    with running_storage(scratch) as storage:
        store = storage.store
        pruned = [_seeded(storage, nights, _KEPT) for nights in _SIZES]
        keeping = Retention(release_keep_last=_KEPT)
        runs = [[_cpu(partial(_maintain, store, each, keeping)) for each in pruned] for _ in range(3)]
        hourly = [median(at_size) for at_size in zip(*runs, strict=True)]

        releases = [[_release(store, each, python, scratch) for each in pruned] for python in PYTHONS]
        seconds, written = ([median(run[size][part] for run in releases) for size in (0, 1)] for part in (0, 1))
        yield _compared(f"One release with its verified pages, keeping {_KEPT} nights: CPU", seconds, "{:.2f} s", 1.5)
        yield _compared("↳ bytes written", [each / 10**6 for each in written], "{:.2f} MB", 1.5)
        yield _compared(f"Hourly maintenance, keeping {_KEPT} nights: CPU", hourly, "{:.2f} s", 1.2)

        whole = [_seeded(storage, nights, None) for nights in _SIZES]
        hourly = [_cpu(partial(_maintain, store, each, None)) * 10**6 / each.files for each in whole]
        yield _compared("↳ without retention: CPU for each listed file", hourly, "{:.0f} µs", 1.2)
    planning = [_time_to_plan(each) * 10**6 / each.files for each in whole]
    yield _compared(f"↳ planning to expire all but {_KEPT} nights: CPU for each file", planning, "{:.0f} µs", 1.2)


def _compared(work: str, values: list[float], form: str, most: float) -> Row:
    one, ten = values
    measured, reference = f"after ten years: {form.format(ten)}", f"after one: {form.format(one)}"
    return Row(work, measured, reference, ten / one, f"at most {most}", ten / one <= most)


def _cpu(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def _seeded(storage: Storage, nights: int, kept: int | None) -> History:
    location = Location(f"release-{nights}-{kept or 'all'}", "gfx94X-dcgpu")
    verified = VerifiedTargets(prefix=f"{location.prefix}-verified", release_url=_URL, targets=(TARGET,))
    history = History(location, verified, nights, kept)
    history.write(storage.store)
    # Without retention, nothing reads or lists the records of sets.
    storage.fill_with(chain(history.wheels(), history.archive(), history.sets() if kept else ()))
    return history


def _maintain(store: Store, history: History, retention: Retention | None) -> None:
    """Do the three tasks of maintenance in the bucket, and raise if any finds work."""
    prefix = history.location.prefix
    repaired = repair(store, prefix)
    swept = sweep(store, Prefixes("builds", "staging", prefix), retention, (), partial(datetime.now, UTC))
    unread = adopt.plan(store, history.location, ["*"], "builds/adoption")
    if repaired or swept.released or unread or len(swept.kept) * len(PROJECTS) != history.files:
        raise RuntimeError(f"The history in {prefix} is not as maintenance would have left it.")


def _release(store: Store, history: History, python: str, scratch: Path) -> tuple[float, int]:
    """Release and verify one of tonight's sets. Return the CPU seconds, and the bytes of records and pages written."""
    location, version, now = history.location, version_of(0), datetime.now(UTC)
    run, wheels = f"tonight-{python}", []
    for project in PROJECTS:
        tag = f"{python}-{python}-manylinux_2_28_x86_64"
        path = make_wheel(scratch, project, version, tag=tag, requires=requirements(project, version))
        file = io.BytesIO(path.read_bytes())
        wheels.append(store_wheel(store, f"builds/{run}/pod/wheels", inspect_wheel(file, path.name), file))

    def work() -> None:
        release(store, location, WheelSet(id=run, created=now, wheels=tuple(wheels)), now, relies_on=())
        verify(store, location, VerifiedIndex(f"{location.prefix}-verified", _URL), run, [TARGET], now)

    with patch.object(store, "swap", wraps=store.swap) as swap:
        return _cpu(work), sum(len(call.args[1]) for call in swap.call_args_list)


def _time_to_plan(history: History) -> float:
    outlines = {project: outline(project, history.record(project)) for project in PROJECTS}
    started = process_time()
    planned = plan(outlines, [IndexRule(KeepLast(_KEPT), ("*",))], (), (), datetime.now(UTC))
    seconds = process_time() - started
    if len(planned.mark) != history.files // len(PROJECTS) - _KEPT * len(PYTHONS):
        raise RuntimeError("The plan does not expire the old nights.")
    return seconds
