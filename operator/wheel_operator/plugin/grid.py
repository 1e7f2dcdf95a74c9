"""A pipeline's run as a grid of GPU families and Python versions."""

from collections import defaultdict
from datetime import datetime

from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.plugin.progress import of_cell, of_request, of_run
from wheel_operator.plugin.references import ref
from wheel_operator.plugin.snapshot import Snapshot
from wheel_operator.plugin.text import bold, dim, paragraphs, span, table
from wheel_operator.statuspage.grid import placed_cells, varying_axes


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
    extras, placed = varying_axes(run), list(placed_cells(pipeline, run))
    rows: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for family, python, cell in placed:
        row = (family or "any GPU", *(getattr(cell, axis) or "" for axis in extras))
        rows[row][python] = of_cell(pipeline, cell, snapshot).label
    columns = list(dict.fromkeys(python for _, python, _ in placed))
    header = [""] * (1 + len(extras)) + [dim(f"Python {column}" if column else "any Python") for column in columns]
    body = [[*row, *(cells.get(column, dim("-")) for column in columns)] for row, cells in rows.items()]
    return table([header, *body], "  ")


def _next(pipeline: WheelPipeline, now: datetime) -> str:
    if due := pipeline.status.next_schedule_time:
        return f"next in {span(due - now)}" if due > now else f"next was due {span(now - due)} ago"
    return "suspended" if pipeline.spec.suspend else "runs on request"
