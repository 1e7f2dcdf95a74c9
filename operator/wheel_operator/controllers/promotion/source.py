"""Read a move's source, in the cluster and in its bucket, and copy its set to the destination's."""

import asyncio
from collections.abc import Sequence

from wheel_operator.api.promotion import Clearance, Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.controllers.framework.observing import observe_agent_job
from wheel_operator.controllers.promotion.locking import untested_lock
from wheel_operator.controllers.promotion.moving import Copied, CopySet, Move, Offer
from wheel_operator.core.lock import Lock
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index import runs
from wheel_operator.index.model import Location
from wheel_operator.index.publish import transfer
from wheel_operator.index.publish.evidence import read_evidence, with_failed_cases
from wheel_operator.index.publish.lock import read_lock
from wheel_operator.index.publish.provenance import read_statement
from wheel_operator.index.publish.restore import find_as_released
from wheel_operator.index.records import versioned
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.policy import moves
from wheel_operator.policy.recorded import RecordedTest, joined
from wheel_operator.policy.released import wheels_of


async def observe_move(promotion: Promotion, relatives: Sequence[Promotion], reader: Reader) -> Move:
    """Read what a move's gate needs. Once it is cleared, that is only the source, for late test results."""
    namespace, moved = promotion.metadata.namespace, promotion.status.moved
    by_name = {each.metadata.name: each for each in relatives}
    name = promotion.spec.source or ""
    source = by_name.get(name) or await reader.get(Promotion, namespace, name)
    index = await reader.get(WheelIndex, "", source.spec.index) if source and moved else None
    if moved is None or promotion.status.cleared:
        return Move(source, index)
    earlier = [by_name[each.promotion] for each in moved.through if each.promotion in by_name]
    tests = [(each, await reader.tests_of(each)) for each in earlier]
    build = await reader.get(WheelBuild, namespace, moved.build)
    wanted = moved.transfer.agent_job if moved.transfer else None
    workload = await observe_agent_job(wanted, namespace, reader) if wanted else AgentWorkload()
    if workload.job and not promotion.controls(workload.job):
        workload = AgentWorkload()
    awaited = build.status.tests if build and build.status.run == moved.run else ()
    lacks_something = promotion.status.reason in (Reason.NOT_INSTALLABLE.word, Reason.WAITING_FOR_DEPENDENCY.word)
    companions = await reader.moves_to(namespace, promotion.spec.index) if lacks_something else ()
    return Move(source, index, tests, frozenset(each.name for each in awaited), workload, companions)


async def open_source(move: Move, context: Context) -> tuple[Store, Location]:
    cleared = _cleared(move)
    assert move.source_index and cleared.destination, "a source without these is not read"  # noqa: PT018
    store = await context.open_destination(move.source_index, cleared.destination)
    return store, Location(cleared.destination.prefix, cleared.folder)


def _cleared(move: Move) -> Clearance:
    assert move.source and move.source.status.cleared, "only a released source is read"  # noqa: PT018
    return move.source.status.cleared


async def read_offer(move: Move, context: Context) -> Offer:
    assert move.source, "only a released source is read"
    store, location = await open_source(move, context)
    later = [test for promotion, tests in move.tests for test in await _weigh(promotion, tests, context)]
    return await asyncio.to_thread(_read_offer, store, location, move.source, _cleared(move), later)


async def _weigh(promotion: Promotion, tests: Sequence[WheelTest], context: Context) -> list[RecordedTest]:
    weighed = list(moves.tests_of(promotion, tests, context.settings.gpu))
    index = await context.reader.get(WheelIndex, "", promotion.spec.index) if weighed else None
    if index is None:
        return weighed
    return await asyncio.to_thread(with_failed_cases, await context.open_store(index), weighed)


def _read_offer(
    store: Store, location: Location, source: Promotion, cleared: Clearance, later: Sequence[RecordedTest]
) -> Offer:
    record = versioned.open_set(store, location, source.run).value
    if record.yanked is not None or not record.state.listed:
        return Offer(record.state, cleared.at)
    found = find_as_released(store, location, source.run, [each for each in wheels_of(source) if not each.withheld])
    wheels, times = [each.stored for each in found], [cleared.at, record.restored, *(each.listed_at for each in found)]
    evidence = read_evidence(store, location, source.run)
    return Offer(
        record.state,
        max(filter(None, times)),
        wheels,
        evidence.but(tests=joined(evidence.tests, later)) if evidence else None,
        read_statement(store, location, source.run),
    )


async def lock_of(move: Move, context: Context) -> Lock:
    """Return the lock that the source has published. For a set that has none, that is the set alone."""
    assert move.source, "only a released source is read"
    store, location = await open_source(move, context)
    if found := await asyncio.to_thread(read_lock, store, location, move.source.run):
        return found
    offer = move.offer or await read_offer(move, context)
    wheel_set = WheelSet(id=move.source.run, created=context.now, wheels=tuple(offer.wheels))
    built = _cleared(move).built
    return untested_lock(wheel_set, built.python_version if built else None)


async def copy_set(action: CopySet, promotion: Promotion, index: WheelIndex, move: Move, context: Context) -> Copied:
    assert move.offer, "a set is copied only once it has passed the gate"
    (source, _), store = await open_source(move, context), await context.open_store(index)
    released, folder = move.offer.wheels, index.spec.run_folder(promotion.run)

    def copy() -> Copied:
        if action.uploaded:
            copies: Sequence[StoredWheel] | None = _as_promised(
                runs.read_manifest(store, action.uploaded).wheels, released
            )
        else:
            # Indexes may share a builds prefix, and a set may have two Promotions for one index.
            copies = transfer.copy_on_server(source, released, store, f"{folder}/moved-{promotion.metadata.uid}/wheels")
        if copies is None:
            return Copied(links=transfer.write_links(source, released, store, folder))
        wheels = tuple(transfer.with_metadata(source, released, store, copies))
        moved = WheelSet(id=promotion.run, created=context.now, wheels=wheels)
        return Copied(manifest=runs.write_set(store, folder, "moved", moved))

    return await asyncio.to_thread(copy)


def _as_promised(copies: Sequence[StoredWheel], released: Sequence[StoredWheel]) -> Sequence[StoredWheel]:
    def files(wheels: Sequence[StoredWheel]) -> set[tuple[str, str]]:
        return {(each.wheel.filename, each.wheel.sha256) for each in wheels}

    if files(copies) != files(released):
        raise Failure(Reason.ARTIFACT_CHANGED, "The Job that copied the set reports other files")
    return copies
