"""Carry a cleared Promotion out: its provenance, its wheels, and its yank and hold."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime

from wheel_operator.api.promotion import Clearance, Destination, Promotion, PromotionStatus
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import Channel, WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.promotion.decide import conclude
from wheel_operator.controllers.promotion.record import destination_of, is_same_place, possible_destinations
from wheel_operator.controllers.state import Outlook, State, ready, refused, stalled
from wheel_operator.index import layout
from wheel_operator.index.attestations import attest
from wheel_operator.index.catalog import released
from wheel_operator.index.errors import Conflict, DependencyExpired, StoreError, StoreRefused
from wheel_operator.index.marks import mark, set_state
from wheel_operator.index.model import Location, SetState, WheelSet
from wheel_operator.index.publish import release
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import MANIFEST_LIMIT, verified
from wheel_operator.policy.admission import Refusal, when_ready
from wheel_operator.signing.dsse import sign
from wheel_operator.signing.keys import UnusableKey
from wheel_operator.wheels.projects import project_and_version


async def publish(
    promotion: Promotion, cleared: Clearance, index: WheelIndex | None, context: Context
) -> Decision[PromotionStatus]:
    spec, status, now = promotion.spec, promotion.status, context.now
    if index is None:
        missing = Refusal(Reason.INDEX_NOT_FOUND, f"There is no WheelIndex named {spec.index}")
        return conclude(promotion, status, refused(missing, status, now), now)
    destination = cleared.destination or destination_of(index)
    if refusal := _unusable(index, destination, is_released=bool(status.release_url)):
        return conclude(promotion, status, refused(refusal, status, now), now)

    if status.release_url:
        stored = await _mark_everywhere(promotion, cleared, index, context)
        if stored is None:
            cause = f"Run {spec.run} was released at {status.release_url}, and the bucket has no record of it there"
            return conclude(promotion, status, stalled(Reason.RELEASE_NOT_FOUND, cause), now)
    else:
        store, location = (
            await context.open_destination(index, destination),
            Location(destination.prefix, cleared.folder),
        )
        # Marks go first, so that a set that is yanked from the start is never listed without them.
        stored = await asyncio.to_thread(_mark, store, location, promotion, now)
        if not stored.expired:
            key = await _signing_key(index, context)
            mirrored = index.status.mirrored if is_same_place(destination, destination_of(index)) else None
            try:
                stored = await asyncio.to_thread(_release, store, location, spec.run, cleared, mirrored, key, now)
            except Conflict as conflict:
                return conclude(promotion, status, State(Outlook.STALLED, Reason.CONFLICT.word, str(conflict)), now)
            except DependencyExpired as error:
                # While a page still lists the expired file, the gate would only clear the set again.
                if await asyncio.to_thread(_lists_all, store, location, cleared.relies_on):
                    raise
                state = State(Outlook.STALLED, Reason.NOT_INSTALLABLE.word, str(error))
                return conclude(promotion, status.but(cleared=None, checks=()), state, now)
        if not stored.expired:
            channel = Channel(prefix=destination.prefix, url=destination.url)
            status = status.but(
                cleared=cleared.but(destination=destination),
                release_url=sets.url_of(channel, cleared.folder),
                provenance_url=channel.url + layout.statement_key(location, spec.run).removeprefix(channel.prefix),
            )
    if stored.expired:
        return conclude(promotion, status, stalled(Reason.SET_EXPIRED, f"Run {spec.run} has expired"), now)
    url = status.release_url
    if stored.yanked:
        state = ready(Reason.YANKED, f"The wheels at {url} are yanked: {stored.yank_reason or 'no reason given'}")
    else:
        state = ready(Reason.PROMOTED, f"The wheels are released at {url}")
    return conclude(promotion, status, state, now)


def _unusable(index: WheelIndex, destination: Destination, *, is_released: bool) -> Refusal | None:
    """The index's readiness says nothing of a place that it has left, and a yank must not wait for a mere typo."""
    unready = when_ready(index)
    if not (isinstance(unready, Refusal) and is_same_place(destination, destination_of(index))):
        return None
    return unready if not is_released or index.status.reason == Reason.CONDITIONAL_WRITES_IGNORED.word else None


async def find_release(
    promotion: Promotion, cleared: Clearance, index: WheelIndex, context: Context
) -> tuple[Destination, SetState] | None:
    """Find a released set whose Promotion records no destination. Only the set's own record counts as proof."""
    store = await context.open_store(index)
    for place in possible_destinations(index, promotion.status.release_url or "", cleared.folder):
        # The operator need not be allowed to read a prefix that is none of the index's.
        with suppress(StoreRefused):
            state = await asyncio.to_thread(
                set_state, store, Location(place.prefix, cleared.folder), promotion.spec.run
            )
            if state.listed or state.expired:
                return place, state
    return None


async def _mark_everywhere(
    promotion: Promotion, cleared: Clearance, index: WheelIndex, context: Context
) -> SetState | None:
    """Yank or hold a set where it was released, and in any copy of that prefix to which its index has moved."""
    recorded, present = cleared.destination, destination_of(index)
    if recorded is None:
        return None
    has_moved = not is_same_place(recorded, present) and index.status.holds("Ready")
    states, errors = [], []
    for place in (recorded, present) if has_moved else (recorded,):
        store, location = await context.open_destination(index, place), Location(place.prefix, cleared.folder)
        try:
            state = await asyncio.to_thread(set_state, store, location, promotion.spec.run)
            if state.listed or state.expired:
                states.append(await asyncio.to_thread(_mark, store, location, promotion, context.now))
        except StoreError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return min(states, key=lambda state: state.expired, default=None)


def _lists_all(store: Store, location: Location, filenames: Collection[str]) -> bool:
    projects = {parsed[0] for parsed in map(project_and_version, filenames) if parsed}
    return {each.filename for project in projects for each in released(store, location, project)} >= set(filenames)


def _mark(store: Store, location: Location, promotion: Promotion, now: datetime) -> SetState:
    spec, asked_by = promotion.spec, (promotion.metadata.uid, promotion.metadata.generation)
    return mark(
        store,
        location,
        spec.run,
        yanked=spec.yanked,
        reason=spec.yank_reason,
        hold=spec.hold,
        asked_by=asked_by,
        now=now,
    )


async def _signing_key(index: WheelIndex, context: Context) -> tuple[bytes, bytes | None] | None:
    if index.spec.provenance is None:
        return None
    name = index.spec.provenance.signing_key_ref.name
    secret = await context.read_secret(name) or {}
    if "cosign.key" not in secret:
        raise UnusableKey(f"There is no Secret {context.settings.namespace}/{name} with a cosign.key")
    return secret["cosign.key"], secret.get("cosign.password")


def _release(
    store: Store,
    location: Location,
    run: str,
    cleared: Clearance,
    mirrored: Pinned | None,
    key: tuple[bytes, bytes | None] | None,
    now: datetime,
) -> SetState:
    """Signing comes first, so that a bad key releases nothing; the statement last, so that a conflict leaves none."""
    statement = verified(store.get(cleared.statement.key, limit=MANIFEST_LIMIT), cleared.statement)
    envelope = sign(statement, *key) if key else None
    wheels = sets.read_manifest(store, cleared.manifest).shipping
    sets.ensure_mirrored(store, location, mirrored, now)
    # A set that 0.1.0 cleared has no such list.
    relies_on = cleared.relies_on if cleared.destination else None
    stored = release(store, location, WheelSet(id=run, created=cleared.at, wheels=wheels), now, relies_on=relies_on)
    attest(store, location, run, statement, envelope)
    return stored
