"""Split a test's failing cases into those that waivers cover and those that block, and put that into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from wheel_operator.api.fields import format_time
from wheel_operator.api.status import MAX_FAILURES_KEPT, CaseResults, Result
from wheel_operator.api.wheelindex import Waiver
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clip
from wheel_operator.policy.case_patterns import CaseNames
from wheel_operator.policy.dealing import gap

# Success, and "tests failed" from pytest and from Bazel. After any other status, cases may not have run.
_ORDERLY_EXITS = (0, 1, 3)
# Bounds the work of matching, which every pass over the test and its build repeats.
MAX_WAIVED_CASES = 10_000
_NAMED = 5
_NAME_LENGTH = 150


@dataclass(frozen=True)
class Failures:
    """The failing cases of a test that ran to its end."""

    total: int
    waived: tuple[str, ...]
    blocking: tuple[str, ...]
    """Those that are known by name. Any that the list of names lacks block too."""
    used: tuple[Waiver, ...]
    idle_patterns: tuple[str, ...]
    """The entries of the waivers' `cases` that match none of the names."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.blocking + self.waived

    @property
    def is_complete(self) -> bool:
        return len(self.names) == self.total

    @property
    def are_waived(self) -> bool:
        return bool(self.waived) and self.is_complete and not self.blocking

    def applied_to(self, results: CaseResults) -> CaseResults:
        """Return a test's results with the waived cases counted, and named after the blocking ones."""
        # While a blocking case has no name, a waived one in its place would be taken for it.
        names = self.names if self.is_complete else self.blocking
        return results.but(waived=min(len(self.waived), results.failed), failures=names[:MAX_FAILURES_KEPT])


def only_cases_failed(test: WheelTest) -> bool:
    """Say whether a test ran to its end and failed through its cases alone, which waivers can excuse."""
    status = test.status
    return (
        status.phase is TestPhase.FAILED
        and bool(status.results and status.results.succeeded)
        and all(
            pod.result is Result.PASSED or (pod.reason == Reason.CASES_FAILED.word and pod.exit_code in _ORDERLY_EXITS)
            for pod in status.pods
        )
        and not lost_in_dealing(test)
    )


def lost_in_dealing(test: WheelTest) -> str | None:
    """Say why some cases of a test with `shardBy: Duration` may not have run."""
    return gap(test.status.pods) if test.status.shard_plan and test.status.pods else None


def failures_of(test: WheelTest, waivers: Sequence[Waiver], failed_cases: Sequence[str] | None) -> Failures | None:
    """Split a test's failing cases. Return None unless it failed through them alone.

    `failed_cases` is the full list, where status has only the first few.
    """
    results = test.status.results
    if not (results and only_cases_failed(test)):
        return None
    if results.failed > MAX_WAIVED_CASES:
        return Failures(results.failed, waived=(), blocking=results.failures, used=(), idle_patterns=())
    names = results.failures if failed_cases is None else failed_cases
    distinct, searched = frozenset(names), CaseNames(names)
    matches = {pattern: searched.matching(pattern) for waiver in waivers for pattern in waiver.cases}
    waived = {case for cases in matches.values() for case in cases} | {waiver.case for waiver in waivers}
    return Failures(
        total=results.failed,
        waived=tuple(case for case in names if case in waived),
        blocking=tuple(case for case in names if case not in waived),
        used=tuple(each for each in waivers if each.case in distinct or any(map(matches.get, each.cases))),
        idle_patterns=tuple(pattern for pattern, cases in matches.items() if not cases),
    )


def summary(results: CaseResults) -> str:
    """Say how many failing cases are waived and which block, such as "28 waived; these 2 block: a, b"."""
    if not results.blocking:
        return f"{results.waived} waived; none blocks"
    names = [clip(case, _NAME_LENGTH) for case in results.blocking_failures[:_NAMED]]
    if not names:
        blocking = f"{results.blocking} cannot be waived by case, since their names are not on record"
    elif len(names) < results.blocking:
        blocking = f"{results.blocking} block: {', '.join(names)} and {results.blocking - len(names)} more"
    else:
        blocking = ("this one blocks: " if len(names) == 1 else f"these {len(names)} block: ") + ", ".join(names)
    return f"{results.waived} waived; {blocking}" if results.waived else blocking


def subject(waiver: Waiver) -> str:
    """Name what a waiver is for, such as "fft::a and 3 more of pytest"."""
    if waiver.is_for_whole_test:
        return f"all of {waiver.test}"
    first, *others = waiver.names
    return f"{clip(first, _NAME_LENGTH)}{f' and {len(others)} more' if others else ''} of {waiver.test}"


def describe(waivers: Sequence[Waiver]) -> list[str]:
    """Describe the waivers that a release relies on. Those that differ only in their cases share a sentence."""
    groups: dict[tuple[str, bool, str, datetime, str], Waiver] = {}
    for each in waivers:
        key = (each.test, each.is_for_whole_test, each.owner, each.expires, each.reason)
        groups[key] = each.but(case=None, cases=groups[key].names + each.names) if key in groups else each
    sentences = []
    for each in list(groups.values())[:_NAMED]:
        what = f"All of {each.test}" if each.is_for_whole_test else subject(each)
        verb = "are" if len(each.names) > 1 else "is"
        sentences.append(f"{what} {verb} waived by {each.owner} until {format_time(each.expires)} ({each.reason})")
    more = len(groups) - _NAMED
    return [*sentences, f"The provenance lists these waivers and {more} more"] if more > 0 else sentences
