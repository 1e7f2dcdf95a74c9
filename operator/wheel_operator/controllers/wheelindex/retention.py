"""Apply spec.retention, sparing all that the cluster still needs."""

import asyncio
from datetime import UTC, datetime

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.context import Reader
from wheel_operator.controllers.decision import Delete
from wheel_operator.controllers.state import State, ready
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.index.marks import set_state
from wheel_operator.index.model import Location
from wheel_operator.index.retention.sweep import Policy, Prefixes, Report, sweep

_NAMED_IN_A_MESSAGE = 10


async def prune(upkeep: Upkeep) -> State:
    spec, reader = upkeep.index.spec, upkeep.context.reader
    if spec.retention is None:
        return ready(Reason.UP_TO_DATE, "The index has no spec.retention, so nothing is deleted")
    prefixes = Prefixes(spec.builds_prefix, spec.staging.prefix, spec.release.prefix)
    policy = Policy(**spec.retention.model_dump(by_alias=False))
    in_use = await _runs_in_use(reader)
    report = await asyncio.to_thread(sweep, upkeep.store, prefixes, policy, in_use, lambda: datetime.now(UTC))
    if policy.release_keep_last and not policy.dry_run:
        await _forget_expired(upkeep)
    return ready(Reason.DRY_RUN if policy.dry_run else Reason.UP_TO_DATE, _describe(report, dry_run=policy.dry_run))


async def _runs_in_use(reader: Reader) -> set[str]:
    """Those of every index, since several may share one buildsPrefix."""
    runs: set[str | None] = set()
    async for build in reader.scan(WheelBuild):
        if not (build.is_observed and build.status.holds("Finished")):
            runs.add(build.status.run)
    async for test in reader.scan(WheelTest):
        if test.status.subject and not test.status.holds("Finished"):
            runs.add(test.status.subject.run)
    async for promotion in reader.scan(Promotion):
        if promotion.spec.hold or not (promotion.is_observed and promotion.status.holds("Finished")):
            runs.add(promotion.spec.run)
    async for index in reader.scan(WheelIndex):
        runs |= index.status.folders
    return {run for run in runs if run}


async def _forget_expired(upkeep: Upkeep) -> None:
    """Ask the bucket rather than the sweep's report, which a crash would have lost."""
    async for promotion in upkeep.context.reader.scan(Promotion):
        cleared = promotion.status.cleared
        if promotion.spec.index == upkeep.index.metadata.name and cleared and promotion.status.holds("Finished"):
            location = Location(upkeep.index.spec.release.prefix, cleared.folder)
            if (await asyncio.to_thread(set_state, upkeep.store, location, promotion.spec.run)).expired:
                upkeep.writes.append(Delete.of(promotion))


def _describe(report: Report, *, dry_run: bool) -> str:
    groups = {
        "released sets": [each.id for each in report.released],
        "staged sets": [each.id for each in report.staged],
        "run folders": list(report.runs),
    }
    parts = [
        f"{what}: {len(names)}" + (f" ({', '.join(names[:_NAMED_IN_A_MESSAGE])})" if names else "")
        for what, names in groups.items()
    ]
    parts.append(f"unfinished uploads: {report.uploads}")
    return f"The last pass {'would have ' if dry_run else ''}deleted {'; '.join(parts)}"
