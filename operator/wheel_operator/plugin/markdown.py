"""Render an outcome as GitHub's Markdown, for a job summary.

Whatever a user or a script wrote goes into a code span or a code block. Escaping would not do, since GitHub turns even
escaped text into links, mentions and emoji.
"""

import re
from collections.abc import Sequence
from datetime import datetime

import click

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.text import clean, one_line
from wheel_operator.plugin.explanation import explain
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.screens import badge
from wheel_operator.plugin.terminal import paragraphs
from wheel_operator.views.build import install_command, stages
from wheel_operator.views.diagnosis import Diagnosis, diagnose
from wheel_operator.views.grid import tiles_of_run
from wheel_operator.views.progress import Progress, of_request, of_run, of_work
from wheel_operator.views.snapshot import Snapshot, Subject, ref

# GitHub drops a summary of more than 1 MiB.
MAX_EXPLAINED = 10
_WIDTH = 110


def summary(subject: Subject, snapshot: Snapshot, run: str | None, options: Options, now: datetime) -> list[str]:
    """Say how a resource stands, then how its parts do, and then what holds it up."""
    if isinstance(subject, WheelPipeline):
        blocks = _of_pipeline(subject, snapshot, run)
    elif isinstance(subject, WheelBuild):
        blocks = _of_build(subject, snapshot)
    else:
        blocks = _head(ref(subject), of_work(subject, snapshot))
    # The empty line at the end keeps it apart from a further summary in the same file.
    return [*paragraphs([*blocks, *_explained(diagnose(subject, snapshot, run), options, now)]), ""]


def code(text: str) -> str:
    """Return a code span that shows a text on one line."""
    text = one_line(text)
    ticks = _longer_than_any_in(text, 1)
    return f"{ticks} {text} {ticks}" if "`" in text else text and f"{ticks}{text}{ticks}"


def block(lines: Sequence[str], language: str = "text") -> list[str]:
    """Return a code block that no line can end early."""
    text = clean("\n".join(lines))
    fence = _longer_than_any_in(text, 3)
    return [fence + language, *text.split("\n"), fence]


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    # A bar ends a cell even within a code span.
    cells = ([cell.replace("|", "\\|") for cell in row] for row in (header, ["---"] * len(header), *rows))
    return [f"| {' | '.join(row)} |" for row in cells] if rows else []


def _longer_than_any_in(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _state(progress: Progress) -> str:
    return click.unstyle(badge(progress))


def _head(name: str, progress: Progress) -> list[list[str]]:
    return [[f"### {_state(progress)}: {code(name)}"], [code(progress.summary)] if progress.summary else []]


def _of_build(build: WheelBuild, snapshot: Snapshot) -> list[list[str]]:
    progress, command = of_work(build, snapshot), install_command(build, snapshot)
    rows = [[code(each.name), _state(each.progress), code(each.detail)] for each in stages(build, snapshot)]
    wheels = [[code(each.filename), code(each.sha256)] for each in build.shipping]
    return [
        *_head(ref(build), progress),
        table(("Stage", "State", "Detail"), rows),
        [f"- Warning: {code(each)}" for each in build.status.warnings],
        block([command], "sh") if command and progress.succeeded else [],
        table(("File", "SHA-256"), wheels),
    ]


def _of_pipeline(pipeline: WheelPipeline, snapshot: Snapshot, name: str | None) -> list[list[str]]:
    # Until the requested run has started, the latest one is another's.
    if not (name and (run := snapshot.run(pipeline, name))):
        return _head(ref(pipeline), of_request(pipeline) or Progress("Pending"))
    rows = [
        [code(each.build), code(each.family), code(each.python), _state(each.progress), code(each.version or "")]
        for each in tiles_of_run(pipeline, run, snapshot)
    ]
    head = _head(f"{ref(pipeline)} --run {run.name}", of_run(pipeline, run, snapshot))
    return [*head, table(("Build", "GPUs", "Python", "State", "Released"), rows)]


def _explained(found: Sequence[Diagnosis], options: Options, now: datetime) -> list[list[str]]:
    blocks = [block(explain(each, options, now, _WIDTH)) for each in found[:MAX_EXPLAINED]]
    more = len(found) - len(blocks)
    return [*blocks, [f"And {more} more, which `kubectl wheel why` explains."] if more else []]
