"""Render a pipeline's pull requests, and what waits for a run, as lines for a terminal."""

from datetime import datetime

from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.text import clip, span
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.screens import badge
from wheel_operator.plugin.terminal import bold, dim, table
from wheel_operator.views.snapshot import ref
from wheel_operator.views.triggers import PullRequestRow, pull_requests, short_commit

_TITLE_WIDTH = 48


def pull_request_table(pipeline: WheelPipeline, options: Options, now: datetime) -> list[str]:
    rows, flags = pull_requests(pipeline), options.flags(pipeline.metadata.namespace)
    if not rows:
        return []
    lines = [bold("Pull requests"), *table([_row(each, now) for each in rows], "  ")]
    if more := pipeline.status.omitted_pull_requests:
        lines.append(dim(f"  and {more:,} more that wait"))
    if checked := next((each.trigger.pull_request for each in rows if each.run), None):
        lines.append(dim(f"For one of them: kubectl wheel status {ref(pipeline)} --run pr/{checked}{flags}"))
    if fork := next((each.trigger for each in rows if each.needs_approval), None):
        approval = f"{ref(pipeline)} --pull-request {fork.pull_request} --commit {fork.commit}{flags}"
        lines.append(dim(f"After reviewing a fork's commit: kubectl wheel approve {approval}"))
    return lines


def _row(row: PullRequestRow, now: datetime) -> list[str]:
    trigger = row.trigger
    return [
        f"#{trigger.pull_request}",
        badge(row.progress),
        f"{span(now - row.run.started_at)} ago" if row.run else "needs approval" if row.needs_approval else "in line",
        dim(short_commit(trigger)),
        f"{trigger.author or '-'}{' (fork)' if trigger.fork else ''}",
        clip(trigger.title or "", _TITLE_WIDTH),
    ]
