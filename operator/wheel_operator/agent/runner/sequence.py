"""Choose a control run's next trial from the results so far. Pure.

This runs in the user's image, with the standard library of Python 3.10 or later.
"""

from collections.abc import Sequence
from typing import NamedTuple

NEW, BASELINE, AS_TESTED = SIDES = ("N", "B", "T")
PASSED, FAILED, NOT_RUN = "P", "F", "-"

# A case that a commit broke may also be flaky. It fails at the baseline eight times in a row on one night in 256, if
# it fails half the time. Giving up sooner would blame a dependency or the environment more often than that.
_TRIES = 8
_TRIES_IF_SLOW = 3
_SLOW_SECONDS = 300
_TRIES_FOR_SECOND_PASS = 4
_TRIES_AS_TESTED = 4


class Trial(NamedTuple):
    side: str
    results: str
    """A letter for each case."""
    seconds: float = 0


def next_side(trials: Sequence[Trial], *, can_pin: bool) -> str | None:
    """Return the side to run next, or None if no case needs more.

    The sides take turns, so a fault that comes and goes hits them alike. `can_pin` says that the baseline was tested
    with other packages than today's, and that those can be had.
    """
    if not trials:
        return NEW
    tries = _TRIES_IF_SLOW if max(trial.seconds for trial in trials) > _SLOW_SECONDS else _TRIES
    wanted = {side for case in range(len(trials[0].results)) for side in _wanted(trials, case, tries)}
    start = SIDES.index(trials[-1].side) + 1
    in_turn = (*SIDES[start:], *SIDES[:start])
    return next((side for side in in_turn if side in wanted and (can_pin or side != AS_TESTED)), None)


def _wanted(trials: Sequence[Trial], case: int, tries: int) -> list[str]:
    """Return the sides whose next result could still change one case's verdict."""
    new, baseline, as_tested = ("".join(each.results[case] for each in trials if each.side == side) for side in SIDES)
    if not new.strip(NOT_RUN):
        return []
    passes = baseline.count(PASSED)
    may_yet_pass = not passes and len(baseline) < tries and not _never_ran(baseline)
    if PASSED in new:
        return [BASELINE] if may_yet_pass else []
    needs_second_pass = passes == 1 and len(baseline) < tries + _TRIES_FOR_SECOND_PASS
    needs_pins = as_tested.count(PASSED) < 2 and len(as_tested) < _TRIES_AS_TESTED and not _never_ran(as_tested)
    needs = {
        NEW: len(new) < 3 or needs_second_pass,
        BASELINE: may_yet_pass or needs_second_pass,
        AS_TESTED: bool(baseline) and not passes and needs_pins,
    }
    return [side for side, is_needed in needs.items() if is_needed]


def _never_ran(results: str) -> bool:
    return bool(results) and not results.strip(NOT_RUN)
