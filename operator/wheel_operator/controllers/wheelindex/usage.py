"""Work out, from the cluster's resources, which runs are still needed and which index each belongs to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wheel_operator.api.promotion import Destination, Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.controller import Reader
from wheel_operator.controllers.framework.decision import Delete


class Released(NamedTuple):
    """What retention needs of a cleared Promotion. A year leaves too many to hold them whole."""

    run: str
    is_finished: bool
    deletion: Delete


@dataclass
class Usage:
    """What the cluster still needs of the bucket. It covers every index, since several may share a prefix."""

    indexes: list[WheelIndex] = field(default_factory=list)
    # The name of the WheelIndex that each known run was built for, and those of the indexes that it has moved to.
    index_of: dict[str, str] = field(default_factory=dict)
    moved_to: dict[str, set[str]] = field(default_factory=dict)
    # Runs that are in progress or on hold, of which nothing may go.
    in_use: set[str] = field(default_factory=set)
    # Runs whose folders another build or a test may yet read.
    needed: set[str] = field(default_factory=set)
    # The cleared Promotions of the index that asked, by their destination, if they record one, and their folder.
    promotions: dict[tuple[Destination | None, str | None], list[Released]] = field(default_factory=dict)

    def indexes_of(self, run: str) -> set[str]:
        return {*self.moved_to.get(run, ()), *filter(None, [self.index_of.get(run)])}


async def read_usage(reader: Reader, index_name: str) -> Usage:
    usage = Usage()
    runs: dict[tuple[str, str], str] = {}
    wanted: set[tuple[str, str]] = set()
    async for pipeline in reader.scan(WheelPipeline):
        wanted |= {(pipeline.metadata.namespace, name) for name in _builds_needed_by(pipeline)}
    async for build in reader.scan(WheelBuild):
        namespace, run = build.metadata.namespace, build.status.run
        wanted |= {(namespace, need.build) for need in build.spec.needs}
        if run:
            runs[namespace, build.metadata.name] = run
            usage.index_of[run] = build.spec.index_name
        if run and _is_unfinished(build):
            usage.in_use.add(run)
            usage.needed |= {need.run for need in build.status.needs}
    async for test in reader.scan(WheelTest):
        if _is_unfinished(test):
            wanted |= {(test.metadata.namespace, test.spec.build)} if test.spec.build else set()
            usage.in_use |= {test.status.subject.run} if test.status.subject else set()
        usage.needed |= _runs_of_control(test)
    held = await _add_promotions(usage, reader, index_name)
    async for index in reader.scan(WheelIndex):
        usage.indexes.append(index)
        usage.in_use |= index.status.folders
    sharing = _sharing_an_index(usage.indexes, index_name)
    for run, holder in held:
        usage.needed.add(run)
        # A set that has moved is held in one index, and not in the others that it has reached.
        if holder in sharing or index_name not in usage.indexes_of(run):
            usage.in_use.add(run)
    usage.needed |= {runs[build] for build in wanted & runs.keys()}
    return usage


async def _add_promotions(usage: Usage, reader: Reader, index_name: str) -> list[tuple[str, str]]:
    """Add what Promotions need. Return the runs that are on hold, each with the index that holds it."""
    held = []
    async for promotion in reader.scan(Promotion):
        if not (run := promotion.run):
            continue
        cleared = promotion.status.cleared
        # One that stands in for a deleted move has no status.moved, and another name than the run's.
        if promotion.status.moved or (cleared and cleared.recovered and promotion.metadata.name != run):
            usage.moved_to.setdefault(run, set()).add(promotion.spec.index)
        else:
            usage.index_of[run] = promotion.spec.index
        if _is_unfinished(promotion):
            usage.in_use.add(run)
        if promotion.spec.hold:
            held.append((run, promotion.spec.index))
        if promotion.spec.index == index_name and cleared:
            released = Released(run, promotion.status.holds("Finished"), Delete.of(promotion))
            usage.promotions.setdefault((cleared.destination, cleared.folder), []).append(released)
    return held


def _sharing_an_index(indexes: list[WheelIndex], name: str) -> set[str]:
    """Name an index, and the others that have its staging or its release prefix."""
    places = {
        each.metadata.name: {(each.spec.bucket, channel.prefix) for channel in (each.spec.staging, each.spec.release)}
        for each in indexes
    }
    return {name} | {other for other, theirs in places.items() if theirs & places.get(name, set())}


def _is_unfinished(resource: Resource) -> bool:
    return resource.awaits_retry or not (resource.is_observed and resource.status.holds("Finished"))


def _runs_of_control(test: WheelTest) -> set[str]:
    """Return the two runs that a control run under way installs. A newer pass may have replaced its baseline."""
    status = test.status
    if status.control is None or status.control.verdict or not (status.subject and status.comparison):
        return set()
    return set(filter(None, (status.subject.run, status.comparison.baseline)))


def _builds_needed_by(pipeline: WheelPipeline) -> set[str]:
    """Return the WheelBuilds that its templates name, and those of its runs whose dependents may not exist yet."""
    entries = {entry.name for entry in pipeline.spec.builds}
    named = {need.build for entry in pipeline.spec.builds for need in entry.template.needs}
    cells = (cell for run in pipeline.status.all_runs if run.finished_at is None for cell in run.cells)
    return (named - entries) | {cell.build for cell in cells if cell.entry in named}
