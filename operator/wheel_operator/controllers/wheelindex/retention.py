"""Apply spec.retention to what is the index's own, sparing all that the cluster still needs."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from wheel_operator.api.names import unique_label
from wheel_operator.api.promotion import Destination, Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexSpec
from wheel_operator.controllers.decision import Delete
from wheel_operator.controllers.state import State, ready
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.controllers.wheelindex.usage import Usage, read_usage
from wheel_operator.index.errors import StoreError
from wheel_operator.index.model import Location
from wheel_operator.index.retention.ownership import Neighbour, Ownership, Policy, Prefixes
from wheel_operator.index.retention.removal import confirm_gone
from wheel_operator.index.retention.sweep import Report, sweep, sweep_former
from wheel_operator.index.s3 import Store

_NAMED_IN_A_MESSAGE = 10

# The Promotions that were released in each place. A destination of None is the index's present release prefix.
Places = dict[tuple[Destination | None, Location], list[Promotion]]


async def prune(upkeep: Upkeep) -> State:
    index, policy = upkeep.index, _policy(upkeep.index.spec)
    usage = await read_usage(upkeep.context.reader, index.metadata.name)
    report = await asyncio.to_thread(
        sweep,
        upkeep.store,
        _prefixes(index.spec),
        policy,
        usage.in_use,
        _clock,
        ownership=_ownership(index, index.spec.bucket, usage),
        needed=usage.needed,
    )
    failure: StoreError | None = None
    for (destination, location), promotions in _places(index.spec, usage.promotions).items():
        if destination is None:
            await _delete_promotions(upkeep, upkeep.store, location, promotions, report)
            continue
        try:
            store = await upkeep.context.open_destination(index, destination)
            ownership = _ownership(index, destination.bucket, usage)
            former = await asyncio.to_thread(sweep_former, store, location, policy, usage.in_use, _clock, ownership)
            await _delete_promotions(upkeep, store, location, promotions, former)
            report = replace(report, released=report.released + former.released)
        except StoreError as error:
            # One place that is out of reach must not keep retention from the others.
            failure = failure or _unreachable(error, destination, promotions[0])
    if failure:
        raise failure
    if policy is None and not (report.released or report.staged):
        return ready(Reason.UP_TO_DATE, "The index has no spec.retention, so nothing is deleted")
    dry_run = policy is not None and policy.dry_run
    return ready(Reason.DRY_RUN if dry_run else Reason.UP_TO_DATE, _describe(report, dry_run=dry_run))


async def _delete_promotions(
    upkeep: Upkeep, store: Store, location: Location, promotions: Sequence[Promotion], report: Report
) -> None:
    """Delete the Promotions of which nothing is left to yank. An earlier pass may have removed their sets."""
    if (retention := upkeep.index.spec.retention) and retention.dry_run:
        return
    for promotion in promotions:
        may_be_gone = promotion.status.holds("Finished") and promotion.spec.run not in report.kept
        if may_be_gone and await asyncio.to_thread(confirm_gone, store, location, promotion.spec.run, _clock):
            upkeep.writes.append(Delete.of(promotion))


def _places(spec: WheelIndexSpec, promotions: Sequence[Promotion]) -> Places:
    places: Places = {}
    for promotion in promotions:
        cleared = promotion.status.cleared
        assert cleared, "only cleared Promotions have a place"
        found = cleared.destination
        location = Location(found.prefix if found else spec.release.prefix, cleared.folder)
        present = (spec.bucket, spec.endpoint, Location(spec.release.prefix).prefix)
        if found is None or (found.bucket, found.endpoint, location.prefix) == present:
            places.setdefault((None, location), []).append(promotion)
        else:
            places.setdefault((found.but(verified_prefix=None), location), []).append(promotion)
    return places


def _ownership(index: WheelIndex, bucket: str, usage: Usage) -> Ownership:
    name = index.metadata.name
    # Two endpoints may be one server, so a bucket is known by its name alone.
    others = [each for each in usage.indexes if each.metadata.name != name and each.spec.bucket == bucket]
    return Ownership(
        projects=index.spec.projects,
        neighbours=tuple(map(_neighbour, others)),
        own_runs=frozenset(run for run, owner in usage.index_of.items() if owner == name),
        other_runs=frozenset(run for run, owner in usage.index_of.items() if owner != name),
        job_stems=_job_stems(index),
    )


def _neighbour(index: WheelIndex) -> Neighbour:
    policy = _policy(index.spec)
    deleting = policy if policy and not policy.dry_run else None
    return Neighbour(_prefixes(index.spec), index.spec.projects, deleting, _job_stems(index))


def _job_stems(index: WheelIndex) -> tuple[str, ...]:
    return tuple(unique_label(f"{verb}-{index.metadata.name}").rpartition("-")[0] for verb in ("mirror", "adopt"))


def _prefixes(spec: WheelIndexSpec) -> Prefixes:
    return Prefixes(spec.builds_prefix, spec.staging.prefix, spec.release.prefix)


def _policy(spec: WheelIndexSpec) -> Policy | None:
    return Policy(**spec.retention.model_dump(by_alias=False)) if spec.retention else None


def _clock() -> datetime:
    return datetime.now(UTC)


def _unreachable(error: StoreError, destination: Destination, promotion: Promotion) -> StoreError:
    error.args = (
        f"In s3://{destination.bucket}/{destination.prefix}, where the index released before: {error} "
        "If that place is gone for good, delete the Promotions that were released there, such as "
        f"{promotion.metadata.namespace}/{promotion.metadata.name}.",
    )
    return error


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
