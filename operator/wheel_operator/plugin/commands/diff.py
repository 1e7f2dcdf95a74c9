"""`diff` compares two runs: their cases, and all that they ran with."""

import asyncio
from collections.abc import Sequence

from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.text import count, one_line
from wheel_operator.index.history.encoding import MAX_RUN_SIZE, RunFile, UnreadableRun, decode_run
from wheel_operator.index.history.runs import find_run
from wheel_operator.plugin import terminal
from wheel_operator.plugin.bucket import BucketReader
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.explanation import MARGIN, change_lines, group_lines, group_to_json, sections
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import COMPARABLE
from wheel_operator.plugin.terminal import Problem, bold, dim
from wheel_operator.policy.series import RunRecord, series_of
from wheel_operator.views.build import case_counts
from wheel_operator.views.difference import Difference, Recorded, baseline_of, difference, named, own_run, pairs
from wheel_operator.views.failures import Group, window
from wheel_operator.views.snapshot import Subject, ref

CASES_SHOWN = 20


async def diff(cluster: Cluster, first: str, second: str | None, of: str | None) -> None:
    if second is None:
        chosen = await _against_baselines(cluster, first, of)
    else:
        chosen = await _between(cluster, first, second, of)
    found = [(new.series, await _compare(cluster, old, new)) for old, new in chosen]
    if cluster.options.output:
        terminal.show_json({"differences": [_to_json(*each) for each in found]})
    else:
        terminal.show(terminal.paragraphs([_lines(*each, terminal.width()) for each in found]))


async def _against_baselines(cluster: Cluster, name: str, of: str | None) -> list[tuple[Recorded, Recorded]]:
    if of:
        raise Problem("--of goes with two runs.")
    runs = await _own_runs(cluster, await cluster.find(name, COMPARABLE))
    if found := [(baseline, each) for each in runs if (baseline := baseline_of(each.test))]:
        return found
    comparison = runs[0].test.status.comparison
    raise Problem(f"{comparison.message if comparison else 'No baseline.'} Name two runs to compare those.")


async def _between(cluster: Cluster, first: str, second: str, of: str | None) -> list[tuple[Recorded, Recorded]]:
    sides = {name: await _live(cluster, name) for name in (first, second)}
    context = await _own_runs(cluster, await cluster.find(of, COMPARABLE)) if of else []
    if not all(sides.values()):
        context = context or [*sides[first], *sides[second]]
        tests = [each.test for each in context]
        for name in [name for name, runs in sides.items() if not runs]:
            sides[name] = named(name, tests) or await _elsewhere(cluster, name, context)
    elif context:
        wanted = {each.series for each in context}
        sides = {name: [each for each in runs if each.series in wanted] for name, runs in sides.items()}
    for name, runs in sides.items():
        if len({each.series for each in runs}) < len(runs):
            raise Problem(f"{name} is ambiguous: say {either(sorted({each.run for each in runs}))}.")
    if found := pairs(sides[first], sides[second]):
        return found
    raise Problem(f"{first} and {second} have no test in common. Name one test on each side, as wt/NAME.")


async def _live(cluster: Cluster, name: str) -> list[Recorded]:
    """Return the runs of the resource that has this very name or has its kind in front, if there is one."""
    kinds = (WheelTest, WheelBuild, WheelPipeline)
    if "/" in name or not name.strip(".") or any([await cluster.get(kind, cluster.namespace, name) for kind in kinds]):
        return await _own_runs(cluster, await cluster.find(name, COMPARABLE))
    return []


async def _elsewhere(cluster: Cluster, name: str, context: Sequence[Recorded]) -> list[Recorded]:
    """Look for a run in the statuses of all tests, then for a part of a resource's name, then in older history."""
    if found := named(name, await cluster.items(WheelTest, cluster.namespace)):
        return found
    try:
        return await _own_runs(cluster, await cluster.find(name, COMPARABLE))
    except Problem as problem:
        if context:
            return [Recorded(each.test, name, None) for each in context]
        raise Problem(f"{problem} For a run that is older than status reaches, name its test with --of.") from problem


async def _own_runs(cluster: Cluster, subject: Subject) -> list[Recorded]:
    tests = [subject] if isinstance(subject, WheelTest) else []
    if not tests:
        snapshot = await cluster.around(subject, is_live=False)
        tests = snapshot.tests(subject) if isinstance(subject, WheelBuild) else snapshot.all(WheelTest)
    if found := [each for test in tests if (each := own_run(test))]:
        return found
    raise Problem(f"History has no run of {ref(subject)} yet. A test is recorded when it ends.")


async def _compare(cluster: Cluster, old: Recorded, new: Recorded) -> Difference:
    try:
        return difference(await _read(cluster, old), await _read(cluster, new))
    except UnreadableRun as error:
        raise Problem(f"The history of {old.run} or {new.run} is damaged: {error}. Choose another run.") from error


async def _read(cluster: Cluster, recorded: Recorded) -> RunFile:
    if recorded.url is None:
        return await _look_for(cluster, recorded)
    body = bytearray()
    async for chunk in BucketReader(cluster, recorded.test).read(recorded.url):
        body += chunk
        if len(body) > MAX_RUN_SIZE:
            raise UnreadableRun(f"it has more than {MAX_RUN_SIZE} bytes")
    return decode_run(bytes(body))


async def _look_for(cluster: Cluster, recorded: Recorded) -> RunFile:
    """Find an old run by listing its series in the bucket, with the user's own credentials."""
    test, unknown = recorded.test, f"{recorded.run} is no resource, and no recent run of {recorded.series}"
    build = await cluster.get(WheelBuild, test.metadata.namespace, test.spec.build) if test.spec.build else None
    if not (build and (index := await cluster.get(WheelIndex, "", build.spec.index_name))):
        raise Problem(f"{unknown}. Older runs cannot be found without the test's build and its WheelIndex.")
    spec = index.spec
    try:
        store = Store(Bucket(spec.bucket, spec.region.lower(), spec.endpoint), None)
        found = await asyncio.to_thread(find_run, store, spec.builds_prefix, series_of(test, build), recorded.run)
    except StoreError as error:
        remedy = "Looking for an older one takes credentials that may list the bucket, as in AWS_PROFILE"
        raise Problem(f"{unknown}. {remedy}.") from error
    if found is None:
        recent = [each.run for each in reversed(test.status.history.recent)] if test.status.history else []
        raise Problem(f"History has no run {recorded.run} of {recorded.series}. Say {either(recent)}.")
    return found


def _lines(series: str, found: Difference, width: int) -> list[str]:
    room = width - MARGIN
    body = {
        "From": [_run_line(found.before)],
        "To": [_run_line(found.after)],
        "New": _groups(found.new_failures, room),
        "Known": _groups(found.known_failures, room),
        "Fixed": _names(found.fixed),
        "Missing": _names(found.missing),
        "Added": _names(found.added),
        "Changed": list(change_lines(found.changes)) or ["Nothing that history records."],
        "Warning": ["Not all cases were recorded, so these lists are partial."] if found.is_partial else [],
    }
    counts = [
        count(sum(each.total for each in found.new_failures), "new failure"),
        f"{len(found.fixed)} fixed",
        f"{len(found.missing)} missing",
        count(len(found.changes), "change"),
    ]
    return [f"{bold(series)}  {', '.join(counts)}", *sections(body)]


def _run_line(record: RunRecord) -> str:
    cases = case_counts(record.results) if record.results else "no report"
    return f"{one_line(record.run)}  {dim(f'{record.started_at:%Y-%m-%d %H:%M}')}  {cases}"


def _groups(groups: Sequence[Group], room: int) -> list[str]:
    # Every error gets some of the room, however many cases the first one has.
    each = max(CASES_SHOWN // max(len(groups), 1), 1)
    shown = [window([group], 0, each)[0] for group in groups[:CASES_SHOWN]]
    return [*group_lines(shown, room), *_rest(len(groups) - len(shown), " errors")]


def _names(names: Sequence[str]) -> list[str]:
    return [*names[:CASES_SHOWN], *_rest(len(names) - CASES_SHOWN)]


def _rest(more: int, noun: str = "") -> list[str]:
    return [dim(f"and {more} more{noun}, which -o json lists")] if more > 0 else []


def _to_json(series: str, found: Difference) -> Json:
    return {
        "series": series,
        "from": found.before.run,
        "to": found.after.run,
        "newFailures": [group_to_json(each) for each in found.new_failures],
        "knownFailures": [group_to_json(each) for each in found.known_failures],
        "fixed": found.fixed,
        "missing": found.missing,
        "added": found.added,
        "changes": [each.to_json() for each in found.changes],
        "partial": found.is_partial,
    }
