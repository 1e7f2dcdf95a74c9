"""Delete a build once its ttlAfterFinished has passed, unless something still depends on it. Pure."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.framework.decision import Decision, Delete
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

EXPIRED = "Expired"
# A change to what keeps a build brings a pass. This is for a change that a watch missed.
_LOOK_AGAIN = timedelta(hours=1)
_NEVER_RELEASED = (Reason.BUILD_MISMATCH.word, Reason.YANKED_BEFORE_RELEASE.word)


def expiry(build: WheelBuild, tests: Iterable[WheelTest]) -> datetime | None:
    """Return when a build's time is up, counted from its own end or that of its last test. None if no time runs."""
    ttl = build.spec.ttl_after_finished
    is_pipelines = build.metadata.controller and build.metadata.controller.kind == WheelPipeline.KIND.name
    if ttl is None or is_pipelines or not is_finished(build):
        return None
    ends = (each.status.condition("Finished") for each in (build, *filter(is_finished, tests)))
    return max(each.last_transition_time for each in ends if each) + ttl


def is_finished(resource: Resource) -> bool:
    return resource.is_observed and resource.status.holds("Finished") and not resource.awaits_retry


def is_testing(test: WheelTest) -> bool:
    return not is_finished(test) or bool(test.status.control and not test.status.control.verdict)


def may_yet_release(promotion: Promotion, build: WheelBuild) -> bool:
    """Tell whether a Promotion still waits at the gate with a build's wheels. Most rejections can be lifted."""
    is_over = promotion.is_observed and promotion.status.reason in _NEVER_RELEASED
    return promotion.run == build.status.run and not (promotion.status.cleared or is_over)


def needs(other: WheelBuild | WheelPipeline, name: str) -> bool:
    """Tell whether a resource names a build among its needs. A finished one counts, since it may run again."""
    if isinstance(other, WheelBuild):
        return other.metadata.name != name and any(need.build == name for need in other.spec.needs)
    named = {need.build for entry in other.spec.builds for need in entry.template.needs}
    return name in named - {entry.name for entry in other.spec.builds}


def with_expiry(
    decision: Decision[WheelBuildStatus],
    build: WheelBuild,
    tests: Iterable[WheelTest],
    dependents: tuple[Resource, ...] | None,
    now: datetime,
) -> Decision[WheelBuildStatus]:
    """Add the build's deletion to a decision, or say why it is kept. `dependents` is None until its time is up."""
    status = decision.status.but(conditions=[each for each in decision.status.conditions if each.type != EXPIRED])
    due = expiry(build.but(status=status), tests)
    if due is None:
        return replace(decision, status=status)
    if now < due or dependents is None or decision.before:
        wait = max(due - now, timedelta(seconds=1))
        return replace(decision, status=status, poll=min(wait, decision.poll or wait))
    if not dependents:
        return replace(decision, after=[*decision.after, Delete.of(build)])
    cause = (
        f"Its ttlAfterFinished has passed, and {dependents[0].KIND.name} {dependents[0].metadata.name} still needs it"
    )
    status = with_condition(decision.status, EXPIRED, False, Outcome(Reason.STILL_NEEDED, cause), now)
    return replace(decision, status=status, poll=decision.poll or _LOOK_AGAIN)
