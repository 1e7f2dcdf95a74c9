"""Do a Promotion's work in the bucket, and look up the facts that the gate needs."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.promotion import Clearance, Destination, Promotion
from wheel_operator.api.status import Pinned, SetRef
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.errors import SourceChanged, StoreError, StoreRefused
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught, describe
from wheel_operator.controllers.promotion import locking, recording, source, yanks
from wheel_operator.controllers.promotion.actions import (
    Action,
    FindRelease,
    LookUp,
    Observed,
    RecordEvidence,
    Release,
    ReplaceLock,
    Verify,
    WriteLock,
    WriteProvenance,
    YankAndHold,
)
from wheel_operator.controllers.promotion.clearance import destination_of, is_same_place
from wheel_operator.controllers.promotion.lookups import look_up
from wheel_operator.controllers.promotion.moving import CopySet, ReadSource, stopped_by_yank
from wheel_operator.controllers.promotion.recovering import read_released
from wheel_operator.controllers.promotion.recovery import Recover
from wheel_operator.core.lock import Lock
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.signing import UnusableKey, sign
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import runs
from wheel_operator.index.catalogue import writer as catalogue
from wheel_operator.index.errors import Conflict, DependencyExpired, LayoutMismatch
from wheel_operator.index.model import Location, SetState
from wheel_operator.index.publish.mirror import ensure_mirrored
from wheel_operator.index.publish.provenance import attest
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import read_set_state, set_yank_and_hold
from wheel_operator.index.records.listed import released
from wheel_operator.index.verified.verify import VerifiedIndex, verify


async def act(action: Action, seen: Observed, context: Context) -> Observed:
    promotion, index = seen.promotion, seen.index
    assert index, "no action is decided without an index"
    match action:
        case LookUp():
            return replace(seen, facts=(*seen.facts, await look_up(action, index, context)))
        case ReadSource():
            return replace(seen, move=replace(seen.move, offer=await source.read_offer(seen.move, context)))
        case CopySet():
            copied = await source.copy_set(action, promotion, index, seen.move, context)
            return replace(seen, move=replace(seen.move, copied=copied))
        case RecordEvidence():
            work = recording.add_evidence(action, seen, index, context)
            return replace(seen, recorded=await (caught(work) if promotion.status.cleared else work))
        case WriteProvenance():
            return replace(seen, statement=await recording.write_provenance(action, seen, index, context))
        case WriteLock(candidate):
            store, folder = await context.open_store(index), index.spec.run_folder(promotion.run)
            lock = await recording.lock_of(store, candidate, seen, context)
            return replace(seen, lock=await asyncio.to_thread(locking.write_lock, store, folder, lock))
        case ReplaceLock():
            return replace(seen, published_lock=await caught(_replace_lock(seen, action, index, context)))
        case _:
            return await _act_on_release(action, seen, index, context)


async def _act_on_release(
    action: FindRelease | Recover | Release | YankAndHold | Verify, seen: Observed, index: WheelIndex, context: Context
) -> Observed:
    promotion = seen.promotion
    match action:
        case FindRelease(places):
            store = await context.open_store(index)
            return replace(seen, found=await asyncio.to_thread(_find_release, store, promotion, places))
        case Recover():
            store = await context.open_store(index)
            return replace(seen, recovered=await asyncio.to_thread(read_released, store, promotion.run, action))
        case Release(place):
            stored, published = await _release(promotion, place, index, context)
            return replace(seen, stored=stored, published_lock=published)
        case YankAndHold(places):
            return replace(seen, stored=await _yank_and_hold_everywhere(promotion, places, index, context))
        case Verify():
            return replace(seen, is_verified=True, error=await caught(_verify(promotion, action, index, context)))


def _find_release(store: Store, promotion: Promotion, places: list[Destination]) -> tuple[Destination | None, SetState]:
    for place in places:
        # The operator need not be allowed to read a prefix that is none of the index's.
        with suppress(StoreRefused):
            state = read_set_state(store, _location(promotion, place), promotion.run)
            if state.listed or state.expired:
                return place, state
    return None, SetState()


async def _release(
    promotion: Promotion, place: Destination, index: WheelIndex, context: Context
) -> tuple[SetState | Outcome, Lock | None]:
    store, now = await context.open_destination(index, place), context.now
    location = Location.laid_out(index.spec.layout, place.prefix, _cleared(promotion).folder)
    # The yank goes first, so that a set that is yanked from the start is never listed without it.
    stored = await asyncio.to_thread(_yank_and_hold, store, location, promotion, now)
    if stored.expired:
        return stored, None
    if promotion.status.moved and yanks.request_of(promotion).yanked and not stored.is_committed:
        return stopped_by_yank(promotion), None
    signer = await _signer(index, context)
    mirrored = index.status.mirrored if is_same_place(place, destination_of(index)) else None
    audience = locking.Audience.of(index, place, location)
    try:
        return await asyncio.to_thread(_list_with_provenance, store, audience, promotion, mirrored, signer, now)
    except Conflict as error:
        return describe(error), None
    except SourceChanged as error:
        if not promotion.status.moved:
            raise
        cause = f"{error.key} is gone or has other bytes. Delete this Promotion, and move the set again."
        return Outcome(Reason.ARTIFACT_CHANGED, cause, has_remedy=True), None
    except LayoutMismatch as error:
        # Until the index names another location, the gate would only clear the set for this one again.
        if is_same_place(place, destination_of(index)) and location.folder == index.spec.folder_for(
            location.folder or ""
        ):
            raise
        return describe(error), None
    except DependencyExpired as error:
        # While a page still lists the expired file, the gate would only clear the set again.
        if await asyncio.to_thread(_lists_all, store, location, _cleared(promotion).relies_on):
            raise
        return describe(error), None


async def _signer(index: WheelIndex, context: Context) -> Callable[[bytes], bytes] | None:
    if index.spec.provenance is None:
        return None
    name = index.spec.provenance.signing_key_ref.name
    secret = await context.read_secret(name) or {}
    if "cosign.key" not in secret:
        raise UnusableKey(f"There is no Secret {context.settings.namespace}/{name} with a cosign.key")
    return lambda statement: sign(statement, secret["cosign.key"], secret.get("cosign.password"))


def _list_with_provenance(
    store: Store,
    audience: locking.Audience,
    promotion: Promotion,
    mirrored: Pinned | None,
    signer: Callable[[bytes], bytes] | None,
    now: datetime,
) -> tuple[SetState, Lock]:
    """Release a set. Signing comes first, so that a bad key releases nothing."""
    cleared, location = _cleared(promotion), audience.location
    statement = runs.read(store, cleared.statement)
    envelope = signer(statement) if signer else None
    wheel_set = runs.read_set(store, SetRef(promotion.run, cleared.at, cleared.manifest))
    lock = locking.cleared_lock(store, cleared, wheel_set)
    ensure_mirrored(store, location, mirrored, now)
    # A set that 0.1.0 cleared has no list of what it relies on.
    stored = release(store, location, wheel_set, now, relies_on=cleared.relies_on if cleared.destination else None)
    lock = locking.publish(store, audience, wheel_set.id, lock)
    # Last, so that a conflict leaves no statement behind.
    attest(store, location, wheel_set.id, statement, envelope)
    catalogue.follow(store, location, [wheel_set.id])
    return stored, lock


async def _replace_lock(seen: Observed, action: ReplaceLock, index: WheelIndex, context: Context) -> Lock:
    promotion, store = seen.promotion, await context.open_destination(index, action.place)
    latest = await recording.lock_of(store, action.candidate, seen, context)
    audience = locking.Audience.of(index, action.place, _location(promotion, action.place))

    def replaced() -> Lock:
        lock = locking.publish(store, audience, promotion.run, latest)
        catalogue.follow(store, audience.location, [promotion.run])
        return lock

    return await asyncio.to_thread(replaced)


def _lists_all(store: Store, location: Location, filenames: tuple[str, ...]) -> bool:
    projects = {parsed[0] for parsed in map(project_and_version, filenames) if parsed}

    def named(links: Iterable[IndexLink]) -> list[IndexLink]:
        return [link for link in links if link.filename in filenames]

    listed = {link.filename for project in projects for link in released(store, location, project, named)}
    return listed >= set(filenames)


async def _yank_and_hold_everywhere(
    promotion: Promotion, places: list[Destination], index: WheelIndex, context: Context
) -> SetState:
    """Yank or hold the set in each place that has it. An error in one does not keep it from the others."""
    states, errors = [], []
    for place in places:
        try:
            store, location = await context.open_destination(index, place), _location(promotion, place)
            state = await asyncio.to_thread(read_set_state, store, location, promotion.run)
            if state.listed or state.expired:
                states.append(await asyncio.to_thread(_yank_and_hold, store, location, promotion, context.now))
        except StoreError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return min(states, key=lambda state: state.expired, default=SetState())


def _yank_and_hold(store: Store, location: Location, promotion: Promotion, now: datetime) -> SetState:
    request, hold = yanks.request_of(promotion), promotion.spec.hold
    own = (promotion.metadata.uid, promotion.metadata.generation)
    if request.asked_by != own and hold is not None:
        # The yank is another Promotion's, and requests are put in order by who asks.
        set_yank_and_hold(store, location, promotion.run, hold=hold, asked_by=own, now=now)
    return set_yank_and_hold(
        store,
        location,
        promotion.run,
        # guard: unset-yank-stays-unset
        yanked=request.yanked,
        reason=request.reason,
        hold=hold if request.asked_by == own else None,
        asked_by=request.asked_by,
        now=now,
    )


async def _verify(promotion: Promotion, action: Verify, index: WheelIndex, context: Context) -> None:
    place = action.place
    assert place.verified_prefix, "a set is verified only where there is a verified index"
    store, verified = await context.open_destination(index, place), VerifiedIndex(place.verified_prefix, place.url)
    location = _location(promotion, place)
    run, now = promotion.run, context.now
    await asyncio.to_thread(verify, store, location, verified, run, action.targets, now, action.caveats)


def _location(promotion: Promotion, place: Destination) -> Location:
    return Location(place.prefix, _cleared(promotion).folder)


def _cleared(promotion: Promotion) -> Clearance:
    assert promotion.status.cleared, "only a cleared set reaches the release index"
    return promotion.status.cleared
