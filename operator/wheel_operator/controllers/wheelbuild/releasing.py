"""A build from when it has wheels."""

from datetime import datetime

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import BuildPhase, Publish, WheelBuildStatus
from wheel_operator.controllers.state import Outlook, State, cancelled, of_finding, ready, refused, stalled, working
from wheel_operator.controllers.wheelbuild import children
from wheel_operator.controllers.wheelbuild.steps import Errand, Observed, Step
from wheel_operator.policy import gate
from wheel_operator.policy.admission import Refusal, admit_build, when_ready
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.plan import mismatch, planned_tests

# A Promotion that says these has not yet seen what the build has.
_BEHIND = ("", Reason.BUILD_MISMATCH.word, Reason.BUILD_NOT_FOUND.word)


def releasing(seen: Observed, candidate: Candidate, now: datetime) -> Step | Errand:
    build, status = seen.build, seen.build.status
    promotion = seen.promotion
    if status.release_url:
        return _promoted(status)
    if promotion and promotion.status.cleared and not mismatch(promotion.spec, build):
        return _following(status, promotion)
    if build.spec.cancel:
        return Step(status, cancelled(), BuildPhase.TESTING)

    must_stage = build.publish is not Publish.NONE and not status.staging_url
    index = admit_build(build, seen.index)
    if must_stage:
        index = when_ready(index)
    if isinstance(index, Refusal) and (must_stage or build.publish is Publish.RELEASE):
        return Step(status, refused(index, status, now), BuildPhase.TESTING)
    return Errand.STAGE if must_stage else _gating(seen, candidate)


def _gating(seen: Observed, candidate: Candidate) -> Step:
    build, promotion = seen.build, seen.promotion
    to_release = build.publish is Publish.RELEASE
    verdict = gate.evaluate(gate.FOR_RELEASE if to_release else gate.FOR_SUCCESS, candidate)
    status = build.status.but(checks=verdict.checks, promotion=None)
    if taken := children.squatters(build, planned_tests(build), seen.tests.by_name):
        state = stalled(Reason.NAME_TAKEN, f"WheelTest {taken[0]} exists and is not this build's")
    elif verdict.obstacle:
        state = of_finding(verdict.obstacle)
    elif not to_release:
        why = f"spec.publish is {build.publish}" if build.shipping else "none of them is to be promoted"
        state = ready(Reason.SUCCEEDED, f"The wheels are ready and no required test objects; {why}")
        return Step(status, state, BuildPhase.SUCCEEDED)
    elif promotion and mismatch(promotion.spec, build):
        state = stalled(Reason.NAME_TAKEN, f"Promotion {status.run} exists and is for other wheels")
    elif promotion and _agrees(promotion, verdict):
        return _following(status, promotion)
    else:
        writes = [] if promotion else [children.create_promotion(build)]
        return Step(status.but(promotion=status.run), _publishing(status), BuildPhase.PROMOTING, writes)
    return Step(status, state, BuildPhase.TESTING)


def _agrees(promotion: Promotion, verdict: gate.Verdict) -> bool:
    """Whether the Promotion is past the checks that the build makes too, so that what it says is news."""
    theirs = promotion.status
    shared = theirs.checks[: len(verdict.checks)]
    return promotion.is_observed and theirs.reason not in _BEHIND and all(check.passed for check in shared)


def _following(status: WheelBuildStatus, promotion: Promotion) -> Step:
    theirs = promotion.status
    status = status.but(
        promotion=promotion.metadata.name, checks=theirs.checks or status.checks, release_url=theirs.release_url
    )
    if theirs.release_url:
        return _promoted(status)
    if theirs.reason == Reason.PUBLISHING.word:
        return Step(status, _publishing(status), BuildPhase.PROMOTING)
    outlook = Outlook.STALLED if theirs.holds("Stalled") else Outlook.WORKING
    state = State(outlook, theirs.reason, f"Promotion {status.run}: {theirs.message}", theirs.deadline)
    return Step(status, state, BuildPhase.PROMOTING)


def _publishing(status: WheelBuildStatus) -> State:
    return working(Reason.PUBLISHING, f"Promotion {status.run} is releasing the wheels")


def _promoted(status: WheelBuildStatus) -> Step:
    return Step(status, ready(Reason.PROMOTED, f"The wheels are released at {status.release_url}"), BuildPhase.PROMOTED)
