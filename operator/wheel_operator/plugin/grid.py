"""A pipeline's run as a grid of GPU families and Python versions."""

from collections import defaultdict
from datetime import datetime

from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline
from wheel_operator.plugin.progress import of_cell, of_request, of_run
from wheel_operator.plugin.references import ref
from wheel_operator.plugin.snapshot import Snapshot
from wheel_operator.plugin.text import bold, dim, paragraphs, span, table


def grid(pipeline: WheelPipeline, run: Run | None, snapshot: Snapshot, now: datetime) -> list[str]:
    request = of_request(pipeline)
    notes = [f"{request.label}  {request.summary}"] if request else []
    if run is None:
        return [f"{bold(ref(pipeline))}  {dim(f'no run yet, {_next(pipeline, now)}')}", *notes]
    progress = of_run(pipeline, run, snapshot)
    facts = f"run {run.name}, started {span(now - run.started_at)} ago, {_next(pipeline, now)}"
    head = [f"{bold(ref(pipeline))}  {progress.label}  {dim(facts)}", *notes]
    return [*head, *(_cells(pipeline, run, snapshot) if run.cells else [f"  {progress.summary}"])]


def with_history(pipeline: WheelPipeline, run: Run | None, snapshot: Snapshot, now: datetime) -> list[str]:
    others = [
        [each.name, of_run(pipeline, each, snapshot).label, f"{span(now - each.started_at)} ago"]
        for each in pipeline.status.runs
        if each != run
    ]
    return paragraphs(
        [grid(pipeline, run, snapshot, now), [bold("Other runs"), *table(others, "  ")] if others else []]
    )


def _cells(pipeline: WheelPipeline, run: Run, snapshot: Snapshot) -> list[str]:
    # What else tells builds apart goes in the row's name, but only where it varies.
    extras = [axis for axis in ("entry", "rocm_version", "ref") if len({getattr(c, axis) for c in run.cells}) > 1]
    rows: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for cell in run.cells:
        row = (cell.amdgpu_family or "any GPU", *(getattr(cell, axis) or "" for axis in extras))
        rows[row][_column(cell)] = of_cell(pipeline, cell, snapshot).label
    columns = list(dict.fromkeys(map(_column, run.cells)))
    header = [""] * (1 + len(extras)) + [dim(column) for column in columns]
    body = [[*row, *(cells.get(column, dim("-")) for column in columns)] for row, cells in rows.items()]
    return table([header, *body], "  ")


def _column(cell: CellStatus) -> str:
    return f"Python {cell.python_version}" if cell.python_version else "any Python"


def _next(pipeline: WheelPipeline, now: datetime) -> str:
    if due := pipeline.status.next_schedule_time:
        return f"next in {span(due - now)}" if due > now else f"next was due {span(now - due)} ago"
    return "suspended" if pipeline.spec.suspend else "runs on request"
