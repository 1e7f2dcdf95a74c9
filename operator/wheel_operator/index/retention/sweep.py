"""One pass of retention over what an index has in a bucket."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.retention.expiry import Expiry, Scope
from wheel_operator.index.retention.leftovers import Leftovers, delete_run
from wheel_operator.index.retention.ownership import Ownership, Prefixes, release_rule, staging_rule
from wheel_operator.index.retention.removal import Clock

_ALONE = Ownership()


@dataclass(frozen=True)
class ExpiredSet:
    location: Location
    id: str


@dataclass(frozen=True)
class SweepResult:
    """What a sweep removed or, in a dry run, would remove."""

    released: tuple[ExpiredSet, ...] = ()
    staged: tuple[ExpiredSet, ...] = ()
    runs: tuple[str, ...] = ()
    claims: int = 0
    uploads: int = 0
    # The released sets that stay.
    kept: frozenset[str] = frozenset()


def sweep(
    store: Store,
    prefixes: Prefixes,
    policy: Retention | None,
    in_use: Collection[str],
    clock: Clock,
    *,
    ownership: Ownership = _ALONE,
    needed: Collection[str] = (),
) -> SweepResult:
    """Remove what a policy no longer keeps. Without a policy, only finish removing sets that are already marked.

    Nothing of the runs in `in_use` is removed: they are in progress, awaiting approval or on hold. Of the `needed`
    runs, only the folders are spared. `clock` is read throughout, because a name must wait from the moment when its
    file is deleted.
    """
    in_use, limits = frozenset(in_use), policy or Retention()
    leftovers = Leftovers(store, prefixes, limits, ownership, in_use, clock())

    # Uploads go first, while the records still show which of them are ours.
    uploads = list(leftovers.uploads()) if policy else []
    for upload in [] if limits.dry_run else uploads:
        store.abort(upload)

    scope = Scope(ownership.rules(prefixes.release, release_rule(limits)), in_use, ownership.own_runs)
    released, kept = _expire(store, versioned.locations(store, prefixes.release), scope, limits, clock)
    scope = replace(
        scope,
        rules=ownership.rules(prefixes.staging, staging_rule(limits)),
        reusable_names=all(each.prefixes.release != prefixes.staging for each in ownership.neighbours),
        has_catalogue=False,
    )
    staged, _ = _expire(store, versioned.locations(store, prefixes.staging), scope, limits, clock)

    runs, claims = [run for run in leftovers.runs() if run not in needed], list(leftovers.claims())
    if policy and not policy.dry_run:
        for key in claims + leftovers.copy_records():
            store.delete(key)
        for run in runs:
            delete_run(store, prefixes.builds, run)
    return SweepResult(released, staged, tuple(runs), len(claims), len(uploads), kept)


def sweep_former(
    store: Store,
    location: Location,
    policy: Retention | None,
    in_use: Collection[str],
    clock: Clock,
    ownership: Ownership,
) -> SweepResult:
    """Apply a policy to the index's own sets in a location that it no longer releases to."""
    limits = policy or Retention()
    rules = ownership.rules(location.prefix, release_rule(limits), moved_away=True)
    scope = Scope(rules, in_use, ownership.own_runs, only_own_sets=True)
    released, kept = _expire(store, [location], scope, limits, clock)
    return SweepResult(released, kept=kept)


def _expire(
    store: Store, locations: list[Location], scope: Scope, policy: Retention, clock: Clock
) -> tuple[tuple[ExpiredSet, ...], frozenset[str]]:
    """Return the sets that went, and the ids of those that stay."""
    gone: list[ExpiredSet] = []
    kept: set[str] = set()
    for location in locations:
        expiry = Expiry(store, location, scope, clock)
        expired = expiry.preview() if policy.dry_run else expiry.carry_out()
        gone += [ExpiredSet(location, set_id) for set_id in expired]
        kept |= expiry.remaining().difference(expired)
    return tuple(gone), frozenset(kept)
