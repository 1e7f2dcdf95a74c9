"""Write down why a set may be released: its provenance, its lock and its evidence. A move starts from its source's."""

import asyncio

from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.promotion import locking, source
from wheel_operator.controllers.promotion.actions import (
    Observed,
    RecordEvidence,
    WriteProvenance,
)
from wheel_operator.controllers.promotion.moving import readable_source
from wheel_operator.controllers.promotion.original import read_rewrites
from wheel_operator.core.lock import Lock
from wheel_operator.index import runs
from wheel_operator.index.history.shards import read_environments
from wheel_operator.index.model import Location
from wheel_operator.index.publish.evidence import read_evidence, record_evidence, with_failed_cases
from wheel_operator.policy import provenance
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.recorded import Recorded, waived_for_needs


async def write_provenance(action: WriteProvenance, seen: Observed, index: WheelIndex, context: Context) -> Pinned:
    store, candidate, move = await context.open_store(index), action.candidate, seen.move

    def write() -> Pinned:
        if move.offer and move.source:
            original = move.offer.statement
            statement = provenance.moved(original, candidate, seen.promotion, move.source, action.checks, context.now)
        else:
            pods = {each.name: each.test.status.pods for each in candidate.evidence if each.test}
            environments = read_environments(store, pods, provenance.MAX_PACKAGES_LISTED)
            rewrites = read_rewrites(store, candidate.build)
            statement = provenance.statement(
                candidate, seen.promotion, action.checks, environments, context.now, rewrites
            )
        return runs.write(store, index.spec.run_folder(seen.promotion.run), "provenance", statement)

    return await asyncio.to_thread(write)


async def lock_of(store: Store, candidate: Candidate, seen: Observed, context: Context) -> Lock:
    if seen.promotion.status.moved:
        return await source.lock_of(seen.move, context)
    return await asyncio.to_thread(locking.lock_of, store, candidate)


async def add_evidence(action: RecordEvidence, seen: Observed, index: WheelIndex, context: Context) -> Recorded:
    """Add what is new to the evidence on record, and return all of it."""
    promotion, latest = seen.promotion, action.latest
    own = await context.open_destination(index, action.place), Location(action.place.prefix, action.folder)
    if latest is None:
        there = await source.open_source(seen.move, context) if readable_source(promotion, seen.move) else own
        found = await asyncio.to_thread(read_evidence, *there, promotion.run)
        latest = found or Recorded(namespace=promotion.metadata.namespace)
    elif promotion.status.moved is None:
        latest = await _completed(latest, index, context)
    return await asyncio.to_thread(record_evidence, *own, promotion.run, latest)


async def _completed(recorded: Recorded, index: WheelIndex, context: Context) -> Recorded:
    """Add to a build's evidence its needs' waived tests, and the failed cases that no status names."""
    names = {each.name for need in recorded.needs for each in need.waived if each.name}
    found = {name: test for name in names if (test := await context.reader.get(WheelTest, recorded.namespace, name))}
    given = [*recorded.tests, *waived_for_needs(recorded, found)]
    tests = await asyncio.to_thread(with_failed_cases, await context.open_store(index), given)
    own, of_needs = tests[: len(recorded.tests)], tests[len(recorded.tests) :]
    # A relabelled set has those of its original already.
    return recorded.but(tests=own, waived_for_needs=(*recorded.waived_for_needs, *of_needs))
