"""The pure parts of a Promotion's pass."""

from datetime import datetime

from wheel_operator.api.meta import MANAGED_BY_LABEL, MANAGER
from wheel_operator.api.promotion import Promotion, PromotionPhase, PromotionStatus
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import Publish, WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.state import Outlook, State, with_state
from wheel_operator.policy.admission import Refusal, admit_namespace, admit_wheels
from wheel_operator.policy.plan import mismatch

FOR_GOOD = (Reason.CONFLICT.word, Reason.SET_EXPIRED.word)


def its_build(promotion: Promotion, build: WheelBuild | None) -> WheelBuild | Refusal:
    """Return the build if the Promotion describes its present wheels."""
    spec = promotion.spec
    if build is None or build.metadata.deletion_timestamp:
        return Refusal(Reason.BUILD_NOT_FOUND, f"There is no WheelBuild named {spec.build}")
    if not build.is_built:
        return Refusal(Reason.BUILD_MISMATCH, f"WheelBuild {spec.build} has no wheels for its present spec")
    if field := mismatch(spec, build):
        return Refusal(Reason.BUILD_MISMATCH, f"spec.{field} is not that of WheelBuild {spec.build}")
    if build.spec.publish is not Publish.RELEASE and _is_the_builds_own(promotion) and not promotion.status.cleared:
        cause = f"WheelBuild {spec.build} asked for this release, and its spec.publish is now {build.spec.publish}"
        return Refusal(Reason.BUILD_MISMATCH, cause)
    return build


def admit(
    promotion: Promotion, found: WheelBuild | None, index: WheelIndex | None
) -> tuple[WheelBuild, WheelIndex] | Refusal:
    if isinstance(build := its_build(promotion, found), Refusal):
        return build
    admitted = admit_namespace(promotion.spec.index, index, build.metadata.namespace)
    if not isinstance(admitted, Refusal):
        admitted = admit_wheels(build, admitted)
    return admitted if isinstance(admitted, Refusal) else (build, admitted)


def _is_the_builds_own(promotion: Promotion) -> bool:
    """One that a person wrote is a request in itself, whatever the build asks for."""
    return promotion.metadata.name == promotion.spec.run and promotion.metadata.labels.get(MANAGED_BY_LABEL) == MANAGER


def conclude(promotion: Promotion, status: PromotionStatus, state: State, now: datetime) -> Decision[PromotionStatus]:
    if state.outlook is Outlook.READY or state.reason == Reason.AWAITING_APPROVAL.word:
        phase = PromotionPhase(state.reason)
    elif state.is_stalled and (state.reason in FOR_GOOD or not status.cleared):
        phase = PromotionPhase.REJECTED
    else:
        phase = PromotionPhase(status.interrupted_phase(overdue=state.is_stalled))
    return Decision(with_state(status.but(phase=phase), state, promotion.metadata.generation, now))
