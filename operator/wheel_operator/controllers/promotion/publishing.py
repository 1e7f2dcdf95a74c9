"""Carry a cleared Promotion out: its provenance, its wheels, and its yank and hold."""

import asyncio
from datetime import datetime
from functools import partial

from wheel_operator.api.promotion import Clearance, Promotion, PromotionStatus
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.promotion.decide import conclude
from wheel_operator.controllers.state import Outlook, State, ready, refused, stalled
from wheel_operator.index import layout
from wheel_operator.index.attestations import attest
from wheel_operator.index.errors import Conflict
from wheel_operator.index.marks import mark
from wheel_operator.index.model import Location, SetState, WheelSet
from wheel_operator.index.publish import release
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import MANIFEST_LIMIT, verified
from wheel_operator.policy.admission import Refusal, admit_namespace, when_ready
from wheel_operator.signing.dsse import sign
from wheel_operator.signing.keys import UnusableKey


async def publish(
    promotion: Promotion, cleared: Clearance, found: WheelIndex | None, context: Context
) -> Decision[PromotionStatus]:
    spec, status, now = promotion.spec, promotion.status, context.now
    index = when_ready(admit_namespace(spec.index, found, promotion.metadata.namespace))
    if isinstance(index, Refusal):
        return conclude(promotion, status, refused(index, status, now), now)
    store, channel = await context.open_store(index), index.spec.release
    location = Location(channel.prefix, cleared.folder)

    # Marks go first, so that a set that is yanked from the start is never listed without them.
    marking = partial(mark, store, location, spec.run, yanked=spec.yanked, reason=spec.yank_reason, hold=spec.hold)
    stored = await asyncio.to_thread(marking, asked_by=(promotion.metadata.uid, promotion.metadata.generation), now=now)
    if not (status.release_url or stored.expired):
        key = await _signing_key(index, context)
        try:
            stored = await asyncio.to_thread(_release, store, location, spec.run, cleared, index, key, now)
        except Conflict as conflict:
            return conclude(promotion, status, State(Outlook.STALLED, Reason.CONFLICT.word, str(conflict)), now)
    if stored.expired:
        return conclude(promotion, status, stalled(Reason.SET_EXPIRED, f"Run {spec.run} has expired"), now)

    url = sets.url_of(channel, cleared.folder)
    if stored.yanked:
        state = ready(Reason.YANKED, f"The wheels at {url} are yanked: {stored.yank_reason or 'no reason given'}")
    else:
        state = ready(Reason.PROMOTED, f"The wheels are released at {url}")
    provenance = channel.url + layout.statement_key(location, spec.run).removeprefix(channel.prefix)
    return conclude(promotion, status.but(release_url=url, provenance_url=provenance), state, now)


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
    index: WheelIndex,
    key: tuple[bytes, bytes | None] | None,
    now: datetime,
) -> SetState:
    """Signing comes first, so that a bad key releases nothing; the statement last, so that a conflict leaves none."""
    statement = verified(store.get(cleared.statement.key, limit=MANIFEST_LIMIT), cleared.statement)
    envelope = sign(statement, *key) if key else None
    wheels = sets.read_manifest(store, cleared.manifest).shipping
    sets.ensure_mirrored(store, location, index.status.mirrored, now)
    stored = release(store, location, WheelSet(id=run, created=cleared.at, wheels=wheels), now)
    attest(store, location, run, statement, envelope)
    return stored
