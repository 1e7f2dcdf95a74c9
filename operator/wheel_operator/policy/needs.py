"""Decide whether the builds that a build needs are ready for it."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelbuild import MAX_WAIVED_PER_NEED, PinnedNeed, Standing, WaivedTest, WheelBuild
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.plan import gating_tests

MAX_GRAPH = 64


def obstacle(build: WheelBuild, graph: Mapping[str, WheelBuild]) -> Outcome | None:
    """Say why a build cannot take its needs yet.

    `graph` has the builds that it needs, and those that they still wait for.
    """
    edges = {
        name: [need.build for need in each.spec.needs] for name, each in {**graph, build.metadata.name: build}.items()
    }
    if len(edges) > MAX_GRAPH:
        return Outcome(Reason.INVALID_SPEC, f"With all that it waits for, it is more than {MAX_GRAPH} builds")
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        return Outcome(Reason.NEEDS_CYCLE, f"These builds need each other: {' ← '.join(error.args[1])}")
    found = [each for need in build.spec.needs if (each := _obstacle(build, need.build, graph.get(need.build)))]
    return min(found, key=lambda each: each.reason is Reason.WAITING_FOR_BUILD, default=None)


def standing(need: WheelBuild) -> Standing:
    """Say how a needed build's own tests stand."""
    if not need.is_observed:
        return Standing.PENDING
    if need.is_built and need.status.standing in (Standing.PASSED, Standing.FAILED):
        return need.status.standing
    return Standing.FAILED if need.status.holds("Stalled") else Standing.PENDING


def refreshed(pinned: PinnedNeed, need: WheelBuild | None) -> PinnedNeed:
    """Bring a pinned need's standing up to date.

    A pass stays a pass. If the run has gone without one, it has failed.
    """
    if pinned.tests is Standing.PASSED:
        return pinned
    if not (need and need.status.run == pinned.run):
        return pinned.but(tests=Standing.FAILED)
    return pinned.but(tests=standing(need), waived=waived_tests(need))


def waived_tests(need: WheelBuild) -> list[WaivedTest]:
    """List the required tests that a waiver let through, of a needed build that has passed and of its own needs."""
    if standing(need) is not Standing.PASSED:
        return []
    entries, run = {each.name: each.entry for each in gating_tests(need)}, need.status.run or ""
    own = (each.name for each in need.status.tests if each.required and Caveat.WAIVED in each.caveats)
    found = [WaivedTest(name=name, entry=entries.get(name, name), run=run) for name in own]
    found = list(dict.fromkeys((*found, *(each for below in need.status.needs for each in below.waived))))
    if len(found) <= MAX_WAIVED_PER_NEED:
        return found
    # No waiver can name this one, so the tests that are left out still block a move.
    return [*found[: MAX_WAIVED_PER_NEED - 1], WaivedTest(name="", entry="", run=run)]


def _obstacle(build: WheelBuild, name: str, need: WheelBuild | None) -> Outcome | None:
    if need is None:
        return Outcome(Reason.BUILD_NOT_FOUND, f"It needs WheelBuild {name}, which does not exist")
    if need.spec.index_name != build.spec.index_name:
        return Outcome(Reason.INVALID_SPEC, f"It needs WheelBuild {name}, which uses another WheelIndex")
    if need.spec.pull_request not in (None, build.spec.pull_request):
        return Outcome(Reason.FROM_PULL_REQUEST, f"It needs WheelBuild {name}, which checks a pull request")
    if standing(need) is Standing.FAILED:
        return Outcome(
            Reason.NEED_FAILED, f"It needs WheelBuild {name}, which is {need.status.phase} ({need.status.reason})"
        )
    if not (need.is_built and need.is_observed):
        return Outcome(Reason.WAITING_FOR_BUILD, f"It needs WheelBuild {name}, which has no wheels yet")
    return None
