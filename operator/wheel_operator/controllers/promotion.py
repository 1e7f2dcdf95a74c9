"""The Promotion controller: check a set against the policy, whoever asks, and then release it."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from wheel_operator.api.promotion import Clearance, Promotion, PromotionPhase, PromotionStatus
from wheel_operator.api.reasons import Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.state import Outlook, State, ready, refused, stalled, with_state, working
from wheel_operator.index.errors import Conflict
from wheel_operator.index.marks import mark
from wheel_operator.index.model import Location, SetState, WheelSet
from wheel_operator.index.publish import release
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.task import family_of
from wheel_operator.policy import gate
from wheel_operator.policy.admission import Refusal, admit_namespace, admit_wheels, when_ready
from wheel_operator.policy.evidence import weigh
from wheel_operator.policy.plan import mismatch, planned_tests

_FOR_GOOD = {Reason.CONFLICT.word, Reason.SET_EXPIRED.word}
_CARRIED_OUT = {Reason.PROMOTED.word, Reason.YANKED.word, *_FOR_GOOD}


@dataclass(frozen=True)
class Observed:
    promotion: Promotion
    index: WheelIndex | None
    build: WheelBuild | None
    tests: Mapping[str, WheelTest]


async def reconcile(promotion: Promotion, context: Context) -> Decision[PromotionStatus]:
    if promotion.is_observed and promotion.status.reason in _CARRIED_OUT:
        return Decision(promotion.status)
    reader = context.reader
    index = await reader.get(WheelIndex, "", promotion.spec.index)
    # The clearance is recorded in a pass of its own, so that no crash can leave half a release unaccounted for.
    if promotion.status.cleared:
        return await _carry_out(promotion, promotion.status.cleared, index, context)
    build = await reader.get(WheelBuild, promotion.metadata.namespace, promotion.spec.build)
    tests = await reader.children(WheelTest, build, [each.name for each in planned_tests(build)]) if build else []
    seen = Observed(promotion, index, build, {test.metadata.name: test for test in tests})
    return decide(seen, context.settings, context.now)


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[PromotionStatus]:
    promotion, status = seen.promotion, seen.promotion.status
    admitted = _admit(seen)
    if isinstance(admitted, Refusal):
        return _decision(promotion, status.but(checks=()), refused(admitted, status, now), now)
    build, index = admitted
    evidence = [weigh(each, build, seen.tests.get(each.name)) for each in planned_tests(build)]
    verdict = gate.evaluate(gate.FOR_RELEASE, gate.Candidate(build, evidence, index.spec.policy))
    status = status.but(checks=verdict.checks)
    if (obstacle := verdict.obstacle) and obstacle.reason:
        state = (working if obstacle.is_open else stalled)(obstacle.reason, obstacle.cause)
        return _decision(promotion, status, state, now)
    assert build.status.manifest, "a built set has a manifest"
    folder = sets.folder_of(family_of(build.spec, settings.gpu).name, index.spec)
    status = status.but(cleared=Clearance(at=now, manifest=build.status.manifest, folder=folder))
    return _decision(promotion, status, working(Reason.PUBLISHING, "The policy passed"), now)


def _admit(seen: Observed) -> tuple[WheelBuild, WheelIndex] | Refusal:
    spec, build = seen.promotion.spec, seen.build
    if build is None or build.metadata.deletion_timestamp:
        return Refusal(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {spec.build}")
    if not build.is_built:
        return Refusal(Reason.BUILD_MISMATCH, f"WheelBuild {spec.build} has no wheels for its present spec")
    if field := mismatch(spec, build):
        return Refusal(Reason.BUILD_MISMATCH, f"spec.{field} is not that of WheelBuild {spec.build}")
    index = admit_namespace(spec.index, seen.index, build.metadata.namespace)
    if not isinstance(index, Refusal):
        index = admit_wheels(build, index)
    return index if isinstance(index, Refusal) else (build, index)


async def _carry_out(
    promotion: Promotion, cleared: Clearance, found: WheelIndex | None, context: Context
) -> Decision[PromotionStatus]:
    status, now = promotion.status, context.now
    index = when_ready(admit_namespace(promotion.spec.index, found, promotion.metadata.namespace))
    if isinstance(index, Refusal):
        return _decision(promotion, status, refused(index, status, now), now)
    store, channel = await context.open_store(index), index.spec.release
    try:
        stored = await asyncio.to_thread(_publish, store, promotion, cleared, index, now)
    except Conflict as conflict:
        return _decision(promotion, status, State(Outlook.STALLED, Reason.CONFLICT.word, str(conflict)), now)
    if stored.expired:
        return _decision(promotion, status, stalled(Reason.SET_EXPIRED, f"Run {promotion.spec.run} has expired"), now)
    url = sets.url_of(channel, cleared.folder)
    if stored.yanked:
        state = ready(Reason.YANKED, f"The wheels at {url} are yanked: {stored.yank_reason or 'no reason given'}")
    else:
        state = ready(Reason.PROMOTED, f"The wheels are released at {url}")
    return _decision(promotion, status.but(release_url=url), state, now)


def _publish(store: Store, promotion: Promotion, cleared: Clearance, index: WheelIndex, now: datetime) -> SetState:
    spec, location = promotion.spec, Location(index.spec.release.prefix, cleared.folder)
    # Marks go first, so that a set that is yanked from the start is never listed without them.
    stored = mark(store, location, spec.run, yanked=spec.yanked, reason=spec.yank_reason, hold=spec.hold, now=now)
    if promotion.status.release_url or stored.expired:
        return stored
    sets.ensure_mirrored(store, location, index.status.mirrored, now)
    wheels = sets.read_manifest(store, cleared.manifest).wheels
    return release(store, location, WheelSet(id=spec.run, created=cleared.at, wheels=wheels), now)


def _decision(promotion: Promotion, status: PromotionStatus, state: State, now: datetime) -> Decision[PromotionStatus]:
    if state.outlook is Outlook.READY:
        phase = PromotionPhase(state.reason)
    elif state.is_stalled and (state.reason in _FOR_GOOD or not status.cleared):
        phase = PromotionPhase.REJECTED
    else:
        phase = PromotionPhase(status.interrupted_phase(overdue=state.is_stalled))
    return Decision(with_state(status.but(phase=phase), state, promotion.metadata.generation, now))
