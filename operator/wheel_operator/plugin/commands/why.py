"""`why`: what holds something up, and what to do about it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.status import read_all
from wheel_operator.plugin.diagnosis import Finding, diagnose, troubles_of
from wheel_operator.plugin.explanation import explain, to_json
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.overview import top_level
from wheel_operator.plugin.progress import of_run, of_work
from wheel_operator.plugin.references import Subject, kinds_for, ref
from wheel_operator.plugin.snapshot import Snapshot, find_run
from wheel_operator.plugin.text import bold, paragraphs


async def why(cluster: Cluster, name: str | None, run: str | None) -> None:
    if name is None:
        snapshot = await read_all(cluster, run)
        subjects = top_level(snapshot)
        findings, all_clear = troubles_of(subjects, snapshot), ["Nothing needs attention."] if subjects else []
    else:
        subject = await cluster.find(name, kinds_for("why"))
        snapshot = await cluster.around(subject, run)
        findings, all_clear = diagnose(subject, snapshot, run), [_outcome(subject, snapshot, run)]
    if cluster.options.output:
        terminal.show_json({"findings": [to_json(each, cluster.options) for each in findings]})
    else:
        terminal.show(explanations(findings, cluster.options) or all_clear)


def explanations(findings: Sequence[Finding], options: Options) -> list[str]:
    return paragraphs([explain(each, options, datetime.now(UTC), terminal.width()) for each in findings])


def _outcome(subject: Subject, snapshot: Snapshot, name: str | None) -> str:
    if not isinstance(subject, WheelPipeline):
        progress = of_work(subject, snapshot)
    elif run := find_run(subject, name):
        progress = of_run(subject, run, snapshot)
    else:
        return f"{bold(ref(subject))} has had no run yet."
    return f"{bold(ref(subject))}  {progress.label}  {progress.summary}"
