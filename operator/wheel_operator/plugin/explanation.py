"""Render a diagnosis for a terminal. The answer comes first, then its evidence, then what to do."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from wheel_operator.api.history import Change
from wheel_operator.api.schema import Json
from wheel_operator.core.reasons import Fault
from wheel_operator.core.text import count, one_line, span
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.screens import badge
from wheel_operator.plugin.terminal import bold, dim, table, wrap
from wheel_operator.views.advice import next_commands, remedy
from wheel_operator.views.answer import Answer, describe_change
from wheel_operator.views.diagnosis import Diagnosis
from wheel_operator.views.failures import Group
from wheel_operator.views.snapshot import ref

MARGIN = 11
# With the heading, the answer takes five lines at most, however narrow the terminal.
_LEADING_LINES = {"Verdict": 2, "Cases": 1, "Changed": 1}
_CHANGES_SHOWN = 10


def explain(diagnosis: Diagnosis, options: Options, now: datetime, width: int) -> list[str]:
    progress, room, found = diagnosis.progress, width - MARGIN, diagnosis.answer
    fault, deadline = diagnosis.fault, diagnosis.culprit.status.deadline
    waits = deadline and progress.succeeded is None and deadline > now
    commands = zip(command_lines(diagnosis, options), next_commands(diagnosis), strict=True)
    body: dict[str, Sequence[str]] = {
        **(_lead(found, room) if found else {}),
        "Cause": wrap(progress.cause, room),
        "Fault": [fault] if fault and fault is not Fault.NOBODY and not (found and found.verdict) else [],
        "Deadline": [f"in {span(deadline - now)}"] if deadline and waits else [],
        **(_evidence(found, room) if found else {"Cases": diagnosis.cases}),
        "Warnings": [line for warning in diagnosis.warnings for line in wrap(warning, room)],
        "Log": [f"{dim('│')} {line}" for line in diagnosis.log],
        "Fix": wrap(remedy(diagnosis), room),
        "Next": table([[bold(line), dim(f"# {command.purpose}")] for line, command in commands]),
    }
    reason = "" if progress.reason == progress.phase else f" ({progress.reason})"
    return [f"{bold(' → '.join(map(ref, diagnosis.path)))}  {badge(progress)}{reason}", *sections(body)]


def sections(bodies: Mapping[str, Iterable[str]]) -> list[str]:
    """Put each body's title in the margin of its first line."""
    return [
        dim(f"  {'' if number else title}".ljust(MARGIN)) + line
        for title, body in bodies.items()
        for number, line in enumerate(body)
    ]


def command_lines(diagnosis: Diagnosis, options: Options) -> list[str]:
    """Write out the next commands, with the flags that reach the same cluster and namespace."""
    namespace = diagnosis.culprit.metadata.namespace
    return [
        f"{each.verb} {shlex.join([each.target, *each.flags])}{options.flags(namespace)}"
        if each.target
        else f"{each.verb}{options.flags()}"
        for each in next_commands(diagnosis)
    ]


def group_lines(groups: Sequence[Group], room: int) -> Iterator[str]:
    for group in groups:
        yield from wrap(f"{count(group.total, 'case')}: {group.error or 'no error is on record'}", room)
        yield from (f"  {case.name}{dim(f'  ({case.remark})') if case.remark else ''}" for case in group.cases)
        if group.cases and group.total > len(group.cases):
            yield dim(f"  and {group.total - len(group.cases)} more")


def change_lines(changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        yield describe_change(change) + (dim(f"  {one_line(change.url)}") if change.url else "")


def group_to_json(group: Group) -> Json:
    return {"error": group.error, "count": group.total, "cases": [case.name for case in group.cases]}


def _lead(found: Answer, room: int) -> dict[str, list[str]]:
    lead = {}
    for title, text in found.lines.items():
        lines, most = wrap(text, room - 2), _LEADING_LINES[title]
        lead[title] = lines if len(lines) <= most else [*lines[: most - 1], _cut(" ".join(lines[most - 1 :]), room)]
    return lead


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[: max(room, 30) - 1]}…"


def _evidence(found: Answer, room: int) -> dict[str, list[str]]:
    """Give in full what the first lines had no room for."""
    comparison, shown = found.comparison, found.changes[:_CHANGES_SHOWN]
    more = len(found.changes) - len(shown) + (comparison.omitted_changes if comparison else 0)
    is_cut = len(wrap(found.headline, room - 2)) > _LEADING_LINES["Verdict"]
    history = wrap(comparison.message, room) if comparison and comparison.baseline else []
    history += [f"  {line}" for line in (*change_lines(shown), *([dim(f"and {more} more")] if more else []))]
    return {
        "Evidence": wrap(found.explanation, room) if is_cut else [],
        "Errors": list(group_lines(found.errors, room)),
        "History": history,
    }
