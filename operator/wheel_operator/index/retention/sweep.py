"""One pass of retention over an index. It may be repeated, killed at any request or run twice at once."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta

from wheel_operator.index import cells, layout
from wheel_operator.index.model import Location
from wheel_operator.index.retention import leftovers
from wheel_operator.index.retention.expiry import Clock, Expiry
from wheel_operator.index.retention.plan import ABANDONED_AFTER, KeepFor, KeepLast, Rule
from wheel_operator.index.s3 import Store


@dataclass(frozen=True)
class Prefixes:
    builds: str
    staging: str
    release: str


@dataclass(frozen=True)
class Policy:
    """None keeps everything of that kind."""

    build_days: int | None = None
    staging_days: int | None = None
    release_keep_last: int | None = None
    dry_run: bool = False


@dataclass(frozen=True)
class ExpiredSet:
    location: Location
    id: str


@dataclass(frozen=True)
class Report:
    """What went or, in a dry run, what would go."""

    released: tuple[ExpiredSet, ...] = ()
    staged: tuple[ExpiredSet, ...] = ()
    runs: tuple[str, ...] = ()
    claims: int = 0
    uploads: int = 0


def sweep(store: Store, prefixes: Prefixes, policy: Policy, in_use: Collection[str], clock: Clock) -> Report:
    """`in_use` holds the ids of the runs that are in progress, awaiting approval or otherwise still needed.

    `clock` is read as the pass goes, since a name's rest is counted from when its file is deleted.
    """
    builds, staging, release = (prefix.strip("/") for prefix in (prefixes.builds, prefixes.staging, prefixes.release))
    in_use, now = frozenset(in_use), clock()

    def expire(prefix: str, rule: Rule) -> Iterator[ExpiredSet]:
        for location in cells.locations(store, prefix):
            expiry = Expiry(store, location, rule, clock)
            doomed = expiry.plan(in_use)
            for set_id in doomed if policy.dry_run else expiry.carry_out(doomed):
                yield ExpiredSet(location, set_id)

    # Uploads go first, while the records still show which of them are ours.
    uploads = list(leftovers.abandoned_uploads(store, builds, (staging, release), in_use, now - ABANDONED_AFTER))
    for upload in [] if policy.dry_run else uploads:
        store.abort(upload)

    keep_last, days = policy.release_keep_last, policy.staging_days
    released = () if keep_last is None else tuple(expire(release, KeepLast(keep_last)))
    staged = () if days is None else tuple(expire(staging, KeepFor(timedelta(days=days))))

    runs: list[str] = []
    claims: list[str] = []
    if policy.build_days is not None:
        cutoff = now - timedelta(days=policy.build_days)
        runs = leftovers.old_runs(store, builds, in_use, cutoff)
        claims = list(leftovers.old_claims(store, staging, in_use, cutoff))
    if not policy.dry_run:
        folders = (layout.copies_folder(staging), layout.copies_folder(release))
        tickets = [key for folder in folders for key in leftovers.old_keys(store, folder, now - ABANDONED_AFTER)]
        for key in claims + tickets:
            store.delete(key)
        for run in runs:
            leftovers.delete_run(store, builds, run)
    return Report(released, staged, tuple(runs), len(claims), len(uploads))
