"""Work out what a pass leaves unsaid: a waiver, a GPU that was not tested, or a flake."""

from collections.abc import Iterable

from wheel_operator.api.status import Caveat
from wheel_operator.api.wheeltest import TestPhase
from wheel_operator.policy.evidence import Evidence, Excuse

_OF_EXCUSE = {
    Excuse.CASES_WAIVED: Caveat.WAIVED,
    Excuse.TEST_WAIVED: Caveat.WAIVED,
    Excuse.NO_HARDWARE: Caveat.UNTESTED,
}
_WORDS = {
    Caveat.WAIVED: "under a waiver",
    Caveat.UNTESTED: "untested on a GPU family",
    Caveat.FLAKY: "after a test passed only on a retry",
    Caveat.YANKED: "yanked",
}


def merged(*groups: Iterable[Caveat]) -> tuple[Caveat, ...]:
    """Join caveats, each once and always in the same order."""
    found = {each for group in groups for each in group}
    return tuple(each for each in Caveat if each in found)


def caveats_of(*tests: Evidence) -> tuple[Caveat, ...]:
    # guard: caveats-are-told
    return merged(
        (_OF_EXCUSE[each.excuse] for each in tests if each.excuse),
        (Caveat.FLAKY for each in tests if each.passed and each.test and each.test.status.is_flaky),
        # Only the record of a released set remembers a failure of a test that was then deleted and run again.
        (Caveat.FLAKY for each in tests if each.phase is TestPhase.PASSED and each.has_failed),
    )


def remark(caveats: Iterable[Caveat]) -> str:
    """Put caveats into words, as the end of a sentence about a success."""
    words = " and ".join(_WORDS[each] for each in caveats)
    return f", {words}" if words else ""
