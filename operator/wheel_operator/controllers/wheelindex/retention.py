"""Apply spec.retention to what is the index's own, sparing all that the cluster still needs."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice

from wheel_operator.api.names import unique_label
from wheel_operator.api.promotion import Destination
from wheel_operator.api.wheelindex import Retention, WheelIndex, WheelIndexSpec
from wheel_operator.clients.s3.errors import AccessDenied, StoreError
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.decision import Delete
from wheel_operator.controllers.wheelindex.usage import Released, Usage, read_usage
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index.history.retention import Spared, expire_history, spared_for_baselines
from wheel_operator.index.model import Location
from wheel_operator.index.retention.ownership import Neighbour, Ownership, Prefixes
from wheel_operator.index.retention.removal import confirm_gone
from wheel_operator.index.retention.sweep import SweepResult, sweep, sweep_former

_NAMED_IN_A_MESSAGE = 10
# A pass makes these deletions itself, and an edit of the index waits for that pass.
MAX_DELETED_PROMOTIONS = 250

# The Promotions that were released in each place. A destination of None is the index's present release prefix.
Places = dict[tuple[Destination | None, Location], list[Released]]


async def prune(index: WheelIndex, store: Store, context: Context) -> tuple[Outcome, list[Delete]]:
    """Sweep the index, and the places that it released to before. Promotions whose sets are gone are to be deleted."""
    policy = index.spec.retention
    usage = await read_usage(context.reader, index.metadata.name)
    runs_of_history = await asyncio.to_thread(_expire_history, store, index)
    spared = await asyncio.to_thread(_spared, store, index, usage)
    report = await asyncio.to_thread(
        sweep,
        store,
        _prefixes(index.spec),
        policy,
        usage.in_use | spared.suppliers,
        _clock,
        ownership=_ownership(index, index.spec.bucket, usage),
        needed=usage.needed | spared.runs,
    )
    failure = None
    expired: list[Delete] = []
    for (destination, location), promotions in _places(index.spec, usage).items():
        if destination is None:
            expired += await asyncio.to_thread(_gone, store, location, promotions, report, policy, len(expired))
            continue
        try:
            there = await context.open_destination(index, destination)
            ownership = _ownership(index, destination.bucket, usage)
            former = await asyncio.to_thread(sweep_former, there, location, policy, usage.in_use, _clock, ownership)
            expired += await asyncio.to_thread(_gone, there, location, promotions, former, policy, len(expired))
            report = replace(report, released=report.released + former.released)
        except StoreError as error:
            # One place that is out of reach must not keep retention from the others.
            failure = failure or _unreachable(error, destination, promotions[0])
    return failure or _summary(report, runs_of_history, policy), expired


def _expire_history(store: Store, index: WheelIndex) -> int:
    policy = index.spec.retention
    if policy is None or policy.history_days is None:
        return 0
    cutoff = _clock() - timedelta(days=policy.history_days)
    return expire_history(store, _prefixes(index.spec), index.metadata.name, cutoff, dry_run=policy.dry_run)


def _spared(store: Store, index: WheelIndex, usage: Usage) -> Spared:
    """Find what the baselines need, also those of other indexes that have their runs in the same builds prefix."""
    policy, own = index.spec.retention, _prefixes(index.spec)
    if not (policy and (policy.build_days or policy.staging_days or policy.release_keep_last)):
        return Spared()
    spared = spared_for_baselines(store, own, _clock())
    others = {_prefixes(each.spec) for each in usage.indexes if each.spec.bucket == index.spec.bucket}
    for other in others:
        if other.builds == own.builds and other.staging != own.staging:
            with suppress(AccessDenied):
                spared.runs |= spared_for_baselines(store, other, _clock()).runs
    return spared


def _gone(
    store: Store,
    location: Location,
    promotions: Sequence[Released],
    report: SweepResult,
    policy: Retention | None,
    found_so_far: int,
) -> list[Delete]:
    """Return the deletions of the Promotions of which nothing is left to yank. Their sets may have gone long ago."""
    if policy and policy.dry_run:
        return []
    ended = [each for each in promotions if each.is_finished and each.run not in report.kept]
    gone = (each.deletion for each in ended if confirm_gone(store, location, each.run, _clock))
    return list(islice(gone, MAX_DELETED_PROMOTIONS - found_so_far))


def _places(spec: WheelIndexSpec, usage: Usage) -> Places:
    places: Places = {}
    for (found, folder), promotions in usage.promotions.items():
        location = Location(found.prefix if found else spec.release.prefix, folder)
        present = (spec.bucket, spec.endpoint, Location(spec.release.prefix).prefix)
        if found is None or (found.bucket, found.endpoint, location.prefix) == present:
            places.setdefault((None, location), []).extend(promotions)
        else:
            places.setdefault((found.but(verified_prefix=None), location), []).extend(promotions)
    return places


def _ownership(index: WheelIndex, bucket: str, usage: Usage) -> Ownership:
    name = index.metadata.name
    # Two endpoints may be one server, so a bucket is known by its name alone.
    others = [each for each in usage.indexes if each.metadata.name != name and each.spec.bucket == bucket]
    neighbours = {each.metadata.name for each in others}
    owners = {run: usage.indexes_of(run) for run in (*usage.index_of, *usage.moved_to)}
    return Ownership(
        projects=index.spec.projects,
        neighbours=tuple(map(_neighbour, others)),
        # A run that has moved within the bucket is in neither, so all who share a prefix must agree before it goes.
        own_runs=frozenset(run for run, names in owners.items() if name in names and not names & neighbours),
        other_runs=frozenset(run for run, names in owners.items() if name not in names),
        job_stems=_job_stems(index),
    )


def _neighbour(index: WheelIndex) -> Neighbour:
    policy = index.spec.retention
    deleting = policy if policy and not policy.dry_run else None
    return Neighbour(_prefixes(index.spec), index.spec.projects, deleting, _job_stems(index))


def _job_stems(index: WheelIndex) -> tuple[str, ...]:
    return tuple(unique_label(f"{verb}-{index.metadata.name}").rpartition("-")[0] for verb in ("mirror", "adopt"))


def _prefixes(spec: WheelIndexSpec) -> Prefixes:
    return Prefixes(spec.builds_prefix, spec.staging.prefix, spec.release.prefix)


def _clock() -> datetime:
    return datetime.now(UTC)


def _unreachable(error: StoreError, destination: Destination, promotion: Released) -> Outcome:
    message = (
        f"In s3://{destination.bucket}/{destination.prefix}, where the index released before: {error} "
        "If that place is gone for good, delete the Promotions that were released there, such as "
        f"{promotion.deletion.key.namespace}/{promotion.deletion.key.name}."
    )
    return Outcome(error.reason, message, has_remedy=True)


def _summary(report: SweepResult, runs_of_history: int, policy: Retention | None) -> Outcome:
    if policy is None and not (report.released or report.staged):
        return Outcome(Reason.UP_TO_DATE, "The index has no spec.retention, so nothing is deleted")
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
    if policy and policy.history_days:
        parts.append(f"runs in history: {runs_of_history}")
    if policy and policy.dry_run:
        return Outcome(Reason.DRY_RUN, f"The last pass would have deleted {'; '.join(parts)}")
    return Outcome(Reason.UP_TO_DATE, f"The last pass deleted {'; '.join(parts)}")
