"""Say why a waiver did not do what its author will have meant it to."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from difflib import get_close_matches
from itertools import chain, islice

from wheel_operator.api.fields import format_time
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Waiver
from wheel_operator.api.wheeltest import MAX_WAIVER_WARNINGS, TestPhase
from wheel_operator.core.text import clip
from wheel_operator.policy.case_patterns import CaseNames, nearest
from wheel_operator.policy.evidence import Evidence
from wheel_operator.policy.failures import MAX_WAIVED_CASES, lost_in_dealing, subject
from wheel_operator.policy.plan import gating_tests
from wheel_operator.policy.waivers import excluding_scope, is_named, waivers_for

_NAME_LENGTH = 150
# Warnings are worked out in every pass, so they look at no more of a test's blocking cases than this.
_LOOKED_AT = 1000


def waiver_warnings(
    evidence: Evidence, build: WheelBuild, waivers: Sequence[Waiver], gpu: GpuSettings, now: datetime
) -> tuple[str, ...]:
    """Warn of the waivers that leave a failed test blocking. The likeliest explanations come first."""
    if evidence.phase is not TestPhase.FAILED or evidence.is_met:
        return ()
    in_force = waivers_for(evidence, build, waivers, gpu, now)
    others = [each for each in waivers if each not in in_force]
    found = chain(_not_in_force(evidence, build, others, gpu, now), _not_matching(evidence, in_force))
    return tuple(islice(dict.fromkeys(islice(found, 4 * MAX_WAIVER_WARNINGS)), MAX_WAIVER_WARNINGS))


def _not_in_force(
    evidence: Evidence, build: WheelBuild, waivers: Sequence[Waiver], gpu: GpuSettings, now: datetime
) -> Iterator[str]:
    """Explain the waivers that would help, but for their expiry, their scope or the name of their test."""
    blocking = evidence.failures.blocking[:_LOOKED_AT] if evidence.failures else ()
    searched = CaseNames(blocking)
    tests = {name for test in gating_tests(build) for name in (test.entry, test.name)} if waivers else set()
    for waiver in waivers:
        is_for_another = not is_named(waiver, evidence)
        if is_for_another and (waiver.test in tests or now >= waiver.expires):
            continue
        if not (waiver.is_for_whole_test or waiver.case in blocking or any(map(searched.matching, waiver.cases))):
            continue
        start = f"The waiver for {subject(waiver)}"
        if is_for_another:
            if not waiver.is_for_whole_test or get_close_matches(waiver.test, [evidence.entry], cutoff=0.8):
                yield f"{start} names a test that this build lacks; this one is {evidence.entry}"
        elif scope := excluding_scope(waiver, evidence, build, gpu):
            yield f"{start} is only for {scope}"
        else:
            yield f"{start} expired at {format_time(waiver.expires)}; its owner is {waiver.owner}"


def _not_matching(evidence: Evidence, waivers: Sequence[Waiver]) -> Iterator[str]:
    """Name each case and pattern that matches no failing case, with the nearest that blocks."""
    if (failures := evidence.failures) is None:
        if waivers and evidence.test and (gap := lost_in_dealing(evidence.test)):
            yield f"Waivers of cases count only if every case has run. {gap}"
        elif waivers:
            yield "Waivers of cases count only if the script exits with 0, 1 or 3, and its report has cases that passed"
        return
    if not failures.is_complete:
        if waivers and failures.total > MAX_WAIVED_CASES:
            yield f"Waivers of cases do not count for a test with more than {MAX_WAIVED_CASES:,} failures"
        return
    names, blocking = frozenset(failures.names), failures.blocking[:_LOOKED_AT]
    # An exact `case` that was meant as a pattern is the commonest slip, so those come first.
    for case in (each.case for each in waivers if each.case and each.case not in names):
        meant = next(iter(CaseNames(blocking).matching(case)), None)
        hint = ". `case` is exact: put a pattern or a pytest id in `cases`" if meant else ""
        yield _unmatched(case, meant or nearest(case, blocking)) + hint
    for pattern in failures.idle_patterns:
        yield _unmatched(pattern, nearest(pattern, blocking))


def _unmatched(written: str, case: str | None) -> str:
    start = f"The waiver for {clip(written, _NAME_LENGTH)} matches no failing case"
    return f"{start}; the nearest is {case}" if case else start
