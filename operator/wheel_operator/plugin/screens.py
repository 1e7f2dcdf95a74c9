"""Render views as lines for a terminal: the overview, a run's grid and a build's tree."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime

import click

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import BuiltWheel, WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.device_wheels import device_wheel
from wheel_operator.core.text import one_line, span
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.terminal import bold, dim, paragraphs, table, wrap
from wheel_operator.views.build import install_command, stages
from wheel_operator.views.diagnosis import Diagnosis, troubles_of
from wheel_operator.views.grid import Tile, tiles_of_run
from wheel_operator.views.progress import Progress, Tone, of_request, of_run, of_work
from wheel_operator.views.snapshot import Snapshot, Subject, Work, find_run, ref
from wheel_operator.views.triggers import describe, pull_request_summary, related_runs

# Each tone has a sign of its own, so that nothing depends on colour.
_STYLES = {
    Tone.GOOD: ("✔", "green"),
    Tone.QUALIFIED: ("◐", "yellow"),
    Tone.BAD: ("✘", "red"),
    Tone.WARN: ("!", "yellow"),
    Tone.BUSY: ("●", "cyan"),
    Tone.IDLE: ("○", None),
}
_MAX_WHEELS_SHOWN = 20
_MAX_RELEASES_SHOWN = 8


def sign(tone: Tone, text: str = "") -> str:
    """Return a tone's sign and any text after it, in the tone's colour."""
    symbol, colour = _STYLES[tone]
    return click.style(f"{symbol} {text}".rstrip(), fg=colour)


def badge(progress: Progress) -> str:
    return sign(progress.tone, progress.label)


def overview(snapshot: Snapshot, omitted: Mapping[str, int], options: Options, now: datetime, width: int) -> list[str]:
    """Show each namespace's pipelines, its other builds, and what needs attention."""
    subjects = snapshot.top_level()
    blocks: list[list[str]] = []
    for namespace in sorted({each.metadata.namespace for each in subjects} | set(omitted)):
        here = [each for each in subjects if each.metadata.namespace == namespace]
        blocks.append([bold(f"── namespace {namespace} ──")] if options.all_namespaces else [])
        blocks += [grid(each, find_run(each), snapshot, now) for each in here if isinstance(each, WheelPipeline)]
        blocks.append(_builds([each for each in here if isinstance(each, WheelBuild)], snapshot, now))
        if more := omitted.get(namespace):
            blocks[-1].append(
                dim(f"{more:,} older not shown. For all: kubectl get wheelbuilds{options.flags(namespace)}")
            )
        if found := troubles(troubles_of(here, snapshot), width):
            blocks += [found, [dim(f"For logs and fixes: kubectl wheel why{options.flags(namespace)}")]]
    return paragraphs(blocks)


def alert(text: str | None, width: int) -> list[str]:
    lines = wrap(text, width - 2) if text else []
    return [f"{' ' if number else sign(Tone.WARN)} {line}" for number, line in enumerate(lines)]


def troubles(found: Sequence[Diagnosis], width: int) -> list[str]:
    lines = [bold("Needs attention")] if found else []
    for each in found:
        lines.append(f"  {sign(each.progress.tone)} {ref(each.culprit)}")
        lines += [f"    {line}" for line in wrap(each.progress.summary, width - 4)]
    return lines


def _builds(builds: Sequence[WheelBuild], snapshot: Snapshot, now: datetime) -> list[str]:
    def started(build: WheelBuild) -> datetime:
        return build.status.started_at or now

    header = [dim(title) for title in ("BUILD", "PHASE", "GPUS", "PYTHON", "INDEX", "AGE")]
    rows = [
        [
            build.metadata.name,
            badge(of_work(build, snapshot)),
            build.spec.gpu_names or "-",
            build.spec.python_version,
            build.spec.index_name,
            span(now - started(build)),
        ]
        for build in sorted(builds, key=started, reverse=True)
    ]
    return table([header, *rows]) if rows else []


def grid(pipeline: WheelPipeline, run: Run | None, snapshot: Snapshot, now: datetime) -> list[str]:
    """Show a pipeline's run, with a row for each GPU family and a column for each Python."""
    request = of_request(pipeline)
    notes = [f"{badge(request)}  {request.summary}"] if request else []
    notes += _about_triggers(pipeline, run)
    if run is None:
        return [f"{bold(ref(pipeline))}  {dim(f'no run yet, {_next_run(pipeline, now)}')}", *notes]
    progress = of_run(pipeline, run, snapshot)
    facts = f"run {run.name}, started {span(now - run.started_at)} ago, {_next_run(pipeline, now)}"
    body = _tiles(tiles_of_run(pipeline, run, snapshot)) if run.cells else [f"  {progress.summary}"]
    return [
        f"{bold(ref(pipeline))}  {badge(progress)}  {dim(facts)}",
        *notes,
        *body,
        *_last_releases(pipeline, run, now),
    ]


def _about_triggers(pipeline: WheelPipeline, run: Run | None) -> list[str]:
    """Say what started a run. Beside the latest, also say what waits."""
    trigger = run.trigger if run else None
    lines = [dim(f"  {describe(trigger)}" + (f": {trigger.title}" if trigger.title else ""))] if trigger else []
    if run and run.name not in [each.name for each in pipeline.status.runs[:1]]:
        return lines
    lines += [dim(f"  in line: {describe(each)}") for each in pipeline.status.waiting]
    return lines + ([dim(f"  pull requests: {summary}")] if (summary := pull_request_summary(pipeline)) else [])


def _last_releases(pipeline: WheelPipeline, run: Run, now: datetime) -> list[str]:
    """Under the latest run, list the cells' newest releases that earlier runs made."""
    earlier = [each for each in pipeline.status.releases if each.run != run.name]
    rows = [
        [
            f"{each.project}=={each.version}" + (f" ({', '.join(each.caveats).lower()})" if each.caveats else ""),
            each.amdgpu_family or ", ".join(each.gpu_targets) or "any GPU",
            f"Python {each.python_version}",
            f"{span(now - each.released_at)} ago",
            dim(f"wpromo/{each.promotion}"),
        ]
        for each in earlier[:_MAX_RELEASES_SHOWN]
    ]
    if not rows or run.name not in [each.name for each in pipeline.status.runs[:1]]:
        return []
    more = [dim(f"    and {len(earlier) - len(rows)} more, which -o json lists")] if len(earlier) > len(rows) else []
    return [dim("  Last released by earlier runs:"), *table(rows, "    "), *more]


def other_runs(pipeline: WheelPipeline, run: Run | None, snapshot: Snapshot, now: datetime) -> list[str]:
    rows = [
        [
            each.name,
            badge(of_run(pipeline, each, snapshot)),
            f"{span(now - each.started_at)} ago",
            dim(describe(each.trigger)),
        ]
        for each in related_runs(pipeline, run)
        if not (run and each.name == run.name)
    ]
    return [bold("Other runs"), *table(rows, "  ")] if rows else []


def _tiles(tiles: Sequence[Tile]) -> list[str]:
    # A line has room for one build in each column, so each variant gets a row of its own.
    rows: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for tile in tiles:
        rows[tile.family or "any GPU", *tile.variant][tile.python] = badge(tile.progress)
    pythons = list(dict.fromkeys(tile.python for tile in tiles))
    header = [""] * (1 + len(tiles[0].variant)) + [dim(f"Python {each}" if each else "any Python") for each in pythons]
    body = [[*row, *(cells.get(each, dim("-")) for each in pythons)] for row, cells in rows.items()]
    return table([header, *body], "  ")


def _next_run(pipeline: WheelPipeline, now: datetime) -> str:
    if due := pipeline.status.next_schedule_time:
        return f"next in {span(due - now)}" if due > now else f"next was due {span(now - due)} ago"
    return "suspended" if pipeline.spec.suspend else f"runs on {', '.join(pipeline.spec.triggers.causes) or 'request'}"


def _origin(work: WheelTest | Promotion) -> str:
    """Name the resource whose wheels a test or a Promotion is about."""
    if isinstance(work, Promotion) and work.spec.source:
        return f"wpromo/{work.spec.source}, to {work.spec.index}"
    if isinstance(work, Promotion) or work.spec.build:
        return f"wb/{work.spec.build}"
    return f"wt/{work.spec.shell.test}" if work.spec.shell else f"wpromo/{work.spec.promotion}"


def tree(work: Work, snapshot: Snapshot, now: datetime) -> list[str]:
    """Show a build with its stages and its wheels. A test or a Promotion takes a few lines."""
    progress = of_work(work, snapshot)
    head = f"{bold(ref(work))}  {badge(progress)}  "
    if not isinstance(work, WheelBuild):
        others = work.status.other_indexes if isinstance(work, Promotion) else ()
        elsewhere = [dim(f"In {each.index} it is {each.phase}: wpromo/{each.promotion}") for each in others]
        return [head + dim(f"of {_origin(work)}"), progress.summary, *elsewhere]
    started = f"started {span(now - work.status.started_at)} ago" if work.status.started_at else ""
    python = work.spec.python_version and f"Python {work.spec.python_version}"
    facts = [work.spec.gpu_names, python, f"index {work.spec.index_name}", started]
    branches = stages(work, snapshot)
    rows = [
        [f"{'└─' if number == len(branches) else '├─'} {each.name}", badge(each.progress), each.detail]
        for number, each in enumerate(branches, 1)
    ]
    has_cause = any(each.progress.summary and each.progress.cause in progress.cause for each in branches)
    command = install_command(work, snapshot)
    return paragraphs(
        [
            [head + dim(", ".join(filter(None, facts))), *table(rows)],
            [] if progress.succeeded or has_cause else [progress.summary],
            [f"{sign(Tone.WARN)} {one_line(warning)}" for warning in work.status.warnings],
            _wheel_lines(work.status.wheels),
            [command] if command and progress.succeeded else [],
        ]
    )


def _wheel_lines(wheels: Sequence[BuiltWheel]) -> list[str]:
    """List a set's wheels. Device wheels come last, since a long list is cut."""
    shown = sorted(wheels, key=lambda each: device_wheel(each.name) is not None)[:_MAX_WHEELS_SHOWN]
    lines = table([[each.filename, dim(_size(each.size)), dim(f"sha256:{each.sha256[:12]}")] for each in shown])
    more = len(wheels) - len(shown)
    return [*lines, dim(f"and {more} more, which -o json lists")] if more else lines


def _size(size: int) -> str:
    return f"{size / 2**20:.1f} MiB" if size >= 2**20 else f"{size / 2**10:.1f} KiB"


def outcome(subject: Subject, snapshot: Snapshot, run: str | None) -> str:
    """Say in one line how a resource ended."""
    if not isinstance(subject, WheelPipeline):
        progress = of_work(subject, snapshot)
    elif chosen := snapshot.run(subject, run):
        progress = of_run(subject, chosen, snapshot)
    else:
        return f"{bold(ref(subject))} has had no run yet."
    return f"{bold(ref(subject))}  {badge(progress)}  {progress.summary}"
