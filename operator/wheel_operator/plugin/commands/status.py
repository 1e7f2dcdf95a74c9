"""`status` shows where things stand, and `why` what holds them up."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime

from wheel_operator.api.schema import Json
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin import choosing, explanation, release_screens, screens, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands import set_status
from wheel_operator.plugin.lease import operator_absence
from wheel_operator.plugin.options import ANY_KIND, Options
from wheel_operator.plugin.overview import Overview, every_resource, read_overview
from wheel_operator.plugin.terminal import Problem, dim, paragraphs
from wheel_operator.plugin.trigger_screens import pull_request_table
from wheel_operator.views.advice import remedy
from wheel_operator.views.answer import answer
from wheel_operator.views.diagnosis import Diagnosis, diagnose, troubles_of
from wheel_operator.views.found_sets import FoundSet
from wheel_operator.views.snapshot import ref


async def status(cluster: Cluster, name: str | None, run: str | None) -> None:
    now, width = datetime.now(UTC), terminal.width()
    absence = asyncio.create_task(operator_absence(cluster.kube))
    if name is None and cluster.options.output:
        _refuse_run(run)
        await terminal.show_list(every_resource(cluster))
        _note(await absence)
        return
    releases: Json = {}
    if name is None:
        overview = await _read_all(cluster, run, all_open=False)
        snapshot = overview.snapshot
        blocks = [screens.overview(snapshot, overview.omitted, cluster.options, now, width)]
    elif isinstance(subject := await choosing.one(cluster, name, ANY_KIND), FoundSet):
        _refuse_run(run)
        left, snapshot = await set_status.read_set(cluster, subject)
        blocks, releases = set_status.blocks(cluster, subject, left, snapshot, now), _releases_to_json(subject)
    else:
        snapshot = await cluster.around(subject, run, is_live=False)
        troubles = troubles_of([subject], snapshot, run)
        if isinstance(subject, WheelPipeline):
            chosen = snapshot.run(subject, run)
            blocks = [
                screens.grid(subject, chosen, snapshot, now),
                screens.other_runs(subject, chosen, snapshot, now),
                [] if run else pull_request_table(subject, cluster.options, now),
                screens.troubles(troubles, width),
            ]
        else:
            blocks = [screens.tree(subject, snapshot, now)]
        if troubles:
            flags = (f" --run {run}" if run else "") + cluster.options.flags(cluster.namespace)
            blocks.append([dim(f"For logs and fixes: kubectl wheel why {ref(subject)}{flags}")])
    if cluster.options.output:
        items = [cluster.originals[key] for key in snapshot.resources]
        terminal.show_json({"apiVersion": "v1", "kind": "List", "items": items, **releases})
        _note(await absence)
    else:
        terminal.show(paragraphs([screens.alert(await absence, width), *blocks]))


async def why(cluster: Cluster, name: str | None, run: str | None) -> None:
    absence = asyncio.create_task(operator_absence(cluster.kube))
    releases: Json = {}
    orphans: list[str] = []
    if name is None:
        snapshot = (await _read_all(cluster, run, all_open=True)).snapshot
        subjects = snapshot.top_level()
        found, all_clear = (
            troubles_of(subjects, snapshot),
            ["Nothing needs attention."] if subjects and not await absence else [],
        )
    elif isinstance(subject := await choosing.one(cluster, name, ANY_KIND), FoundSet):
        _refuse_run(run)
        left, snapshot = await set_status.read_set(cluster, subject)
        found = [diagnosis for each in left for diagnosis in diagnose(each, snapshot, None)]
        all_clear = [screens.outcome(each, snapshot, None) for each in left]
        orphans = [release_screens.headline(each.summary) for each in subject.orphans]
        releases = _releases_to_json(subject)
    else:
        snapshot = await cluster.around(subject, run, is_live=False)
        found, all_clear = diagnose(subject, snapshot, run), [screens.outcome(subject, snapshot, run)]
        if isinstance(subject, WheelTest) and (faulty_node := answer(subject)):
            all_clear += explanation.sections({"Verdict": [faulty_node.headline]})
    if cluster.options.output:
        warnings = list(filter(None, [await absence]))
        findings = [_to_json(each, cluster.options) for each in found]
        terminal.show_json({"findings": findings, "warnings": warnings, **releases})
    else:
        alert = screens.alert(await absence, terminal.width())
        terminal.show(paragraphs([alert, orphans, explanations(found, cluster.options) or all_clear]))


def explanations(found: Sequence[Diagnosis], options: Options) -> list[str]:
    return paragraphs([explanation.explain(each, options, datetime.now(UTC), terminal.width()) for each in found])


def _releases_to_json(found: FoundSet) -> Json:
    return {"releases": list(map(release_screens.to_json, found.releases))}


def _to_json(diagnosis: Diagnosis, options: Options) -> Json:
    found = diagnosis.answer
    comparison = found.comparison if found else None
    return {
        "namespace": diagnosis.culprit.metadata.namespace,
        "path": [ref(each) for each in diagnosis.path],
        "phase": diagnosis.progress.phase,
        "reason": diagnosis.progress.reason,
        "cause": diagnosis.progress.cause,
        "fault": diagnosis.fault.name.lower() if diagnosis.fault else None,
        "verdict": found.verdict if found else None,
        "explanation": found.explanation if found else None,
        "baseline": comparison.baseline if comparison else None,
        "changes": [each.to_json() for each in comparison.changes] if comparison else [],
        "errors": [explanation.group_to_json(each) for each in found.errors] if found else [],
        "cases": diagnosis.cases,
        "waived": diagnosis.waived,
        "warnings": diagnosis.warnings,
        "log": diagnosis.log,
        "remedy": remedy(diagnosis),
        "commands": explanation.command_lines(diagnosis, options),
    }


async def _read_all(cluster: Cluster, run: str | None, *, all_open: bool) -> Overview:
    _refuse_run(run)
    overview = await read_overview(cluster, all_open=all_open)
    if not overview.snapshot.top_level():
        where = f" in namespace {cluster.namespace}. -A looks in all" if cluster.namespace else ""
        terminal.note(f"No pipelines or builds found{where}.")
    return overview


def _refuse_run(run: str | None) -> None:
    if run:
        raise Problem("--run needs the name of a pipeline.")


def _note(absence: str | None) -> None:
    if absence:
        terminal.note(f"warning: {absence}")
