"""The recent nights of a test, or of a pipeline's cell, oldest first. Both come from status alone."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from wheel_operator.api.history import MAX_RECENT_RUNS, RunResult
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.text import count
from wheel_operator.views.progress import Tone, of_cell
from wheel_operator.views.snapshot import Snapshot

_TONES = {
    RunResult.PASSED: Tone.GOOD,
    RunResult.WAIVED: Tone.QUALIFIED,
    RunResult.INCOMPLETE: Tone.WARN,
    RunResult.FAILED: Tone.BAD,
    RunResult.ERROR: Tone.WARN,
}


class Night(NamedTuple):
    run: str
    started_at: datetime
    tone: Tone
    label: str


def of_test(test: WheelTest) -> list[Night]:
    nights = []
    for each in test.status.history.recent if test.status.history else ():
        label = f"{each.result}, {count(each.failed, 'failing case')}" if each.failed else each.result
        nights.append(Night(each.run, each.started_at, _TONES[each.result], label))
    return nights


def of_cells(pipeline: WheelPipeline, last: Run) -> dict[str, list[Night]]:
    """Return the nights up to a run, by the names of that run's builds."""
    earlier = [run for run in pipeline.status.runs if run.started_at <= last.started_at and run.name != last.name]
    nights: dict[str, list[Night]] = defaultdict(list)
    nothing = Snapshot()
    for run in reversed([last, *(run for run in earlier if run.cells)][:MAX_RECENT_RUNS]):
        for cell in run.cells:
            progress = of_cell(pipeline, cell, nothing)
            nights[_place(run, cell)].append(Night(run.name, run.started_at, progress.tone, progress.label))
    return {cell.build: nights[_place(last, cell)] for cell in last.cells}


def _place(run: Run, cell: CellStatus) -> str:
    """Return what a cell's builds have in common from run to run."""
    return cell.build.removeprefix(run.name)
