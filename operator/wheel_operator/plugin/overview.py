"""Did tonight ship, and if not, why?"""

from collections.abc import Sequence
from datetime import datetime

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.plugin.diagnosis import troubles_of
from wheel_operator.plugin.grid import grid
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.progress import of_work
from wheel_operator.plugin.references import Subject, ref
from wheel_operator.plugin.snapshot import Snapshot, find_run
from wheel_operator.plugin.text import bold, dim, paragraphs, span, table, wrap


def top_level(snapshot: Snapshot) -> list[Subject]:
    """Return the pipelines, and the builds that none of them stands for."""
    pipelines = snapshot.all(WheelPipeline)
    builds = [build for build in snapshot.all(WheelBuild) if not any(each.controls(build) for each in pipelines)]
    return [*pipelines, *builds]


def overview(snapshot: Snapshot, options: Options, now: datetime, width: int) -> list[str]:
    subjects = top_level(snapshot)
    blocks: list[list[str]] = []
    for namespace in sorted({each.metadata.namespace for each in subjects}):
        here = [each for each in subjects if each.metadata.namespace == namespace]
        blocks.append([bold(f"── namespace {namespace} ──")] if options.all_namespaces else [])
        blocks += [grid(each, find_run(each), snapshot, now) for each in here if isinstance(each, WheelPipeline)]
        blocks.append(_builds([each for each in here if isinstance(each, WheelBuild)], snapshot, now))
        if found := troubles(here, snapshot, width):
            blocks += [found, [dim(f"For logs and fixes: kubectl wheel why{options.flags(namespace)}")]]
    return paragraphs(blocks)


def troubles(subjects: Sequence[Subject], snapshot: Snapshot, width: int, run: str | None = None) -> list[str]:
    found = troubles_of(subjects, snapshot, run)
    lines = [bold("Needs attention")] if found else []
    for finding in found:
        lines.append(f"  {finding.progress.tone.mark()} {ref(finding.culprit)}")
        lines += [f"    {line}" for line in wrap(finding.progress.summary, width - 4)]
    return lines


def _builds(builds: Sequence[WheelBuild], snapshot: Snapshot, now: datetime) -> list[str]:
    def started(build: WheelBuild) -> datetime:
        return build.status.started_at or now

    rows = [
        [
            build.metadata.name,
            of_work(build, snapshot).label,
            build.spec.gpu_names or "-",
            build.spec.python_version,
            build.spec.index_name,
            span(now - started(build)),
        ]
        for build in sorted(builds, key=started, reverse=True)
    ]
    return (
        table([[dim(title) for title in ("BUILD", "PHASE", "GPUS", "PYTHON", "INDEX", "AGE")], *rows]) if rows else []
    )
