"""Turn the entries of a JUnit suite into counts of cases.

An entry is a `<testcase>` element, and it is not always one case. pytest writes a try that it will repeat exactly as it
writes a pass, gives a teardown error an entry of its own, and writes a skipped subtest like a skipped case. The totals
of the suite settle most of that. Where they do not, no pass is counted and no failure is dropped.
"""

import hashlib
from dataclasses import dataclass, field

from wheel_operator.agent.junit.listing import Listing
from wheel_operator.core.cases import CaseOutcome
from wheel_operator.core.text import clip

MAX_FAILED_CASES = 10_000


@dataclass
class Tally:
    """The counts of cases over all the reports of one pod."""

    reports: int = 0
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    failed_cases: list[str] = field(default_factory=list)
    flaky: int = 0
    listing: Listing | None = None
    """Set to have every case listed as well."""

    def fail(self, case: str) -> None:
        self.failed += 1
        if len(self.failed_cases) < MAX_FAILED_CASES:
            self.failed_cases.append(clip(case, 300))

    def retract(self, case: str, times: int) -> None:
        """Remove earlier failures of a case.

        Does nothing once the list of names is full, because waivers compare the count with that list to detect missing
        names.
        """
        if times and len(self.failed_cases) < MAX_FAILED_CASES:
            self.failed -= times
            for _ in range(times):
                self.failed_cases.remove(clip(case, 300))


@dataclass(slots=True)
class Entry:
    """One `<testcase>` element."""

    name: str
    has_status: bool = False
    """The runner stated the outcome, as CTest and GoogleTest do. They write one entry for each case."""
    failures: int = 0
    teardown_errors: int = 0
    """pytest's, which are among the failures too."""
    sums_up_subtests: bool = False
    """pytest failed the case for its subtests, which it does in the last try only."""
    flakes: int = 0
    """Failed tries before a pass, as Surefire lists them."""
    skips: int = 0
    not_run: bool = False
    millis: int = 0
    error: str = ""
    """The start of its first failure's message."""

    @property
    def outcome(self) -> CaseOutcome:
        """The outcome that the entry shows by itself."""
        if self.failures:
            return CaseOutcome.FAILED
        if self.skips or self.not_run:
            return CaseOutcome.SKIPPED
        return CaseOutcome.FLAKY if self.flakes else CaseOutcome.PASSED


@dataclass(frozen=True)
class Totals:
    """What a suite's attributes declare."""

    tests: int | None
    failures: int
    """Errors included."""
    skipped: int
    """Disabled cases included."""


class Suite:
    """Counts the cases of one suite. Failures go into the tally at once, and most other cases when it closes."""

    def __init__(self, name: str, totals: Totals, tally: Tally, *, is_pytest: bool) -> None:
        self._name, self._totals, self._tally, self._is_pytest = name, totals, tally, is_pytest
        self._has_suites = False
        self._entries = self._failures = self._skips = 0
        self._skipped_cases = self._cases_with_several_skips = self._uncounted_errors = 0
        # An entry is blank if it holds no outcome. The keys are digests of names, because names may be long.
        self._blanks: dict[bytes, int] = {}
        self._skipped: dict[bytes, int] = {}
        self._failed: dict[bytes, int] = {}
        self._last_blank: bytes | None = None
        self._superseded_blanks = 0
        self._repeated: list[str] = []

    def add(self, entry: Entry) -> None:
        self._entries += 1
        self._failures += entry.failures + entry.flakes
        self._skips += entry.skips
        if not entry.name:
            # An interrupted pytest leaves an entry with no name and no failure, which is not a case.
            if entry.failures:
                self._fail_as("unnamed", entry.error)
            return
        if self._tally.listing is not None:
            self._tally.listing.add(entry.outcome, entry.name, entry.millis, entry.error)
        if entry.has_status or entry.flakes:
            self._add_whole_case(entry)
        else:
            self._add_try(entry)

    def fail(self, error: str = "") -> None:
        """Count a failure outside any case."""
        self._failures += 1
        self._fail_as(self._name, error)

    def close(self, parent: "Suite | None") -> None:
        # A suite that crashed may say so in its totals only.
        if self._totals.failures > self._failures:
            self._failures = self._totals.failures
            self._fail_as(self._name, "")
        passed, flaky = self._passes()
        for name in self._repeated if flaky else ():
            self._correct_pass(name, CaseOutcome.FLAKY)
        with_subtests = self._passes_with_skipped_subtests(passed + flaky)
        self._tally.passed += passed + with_subtests
        self._tally.flaky += flaky
        self._tally.skipped += self._skipped_cases - with_subtests
        if parent:
            parent._has_suites = True
            parent._failures += self._failures

    def _fail_as(self, name: str, error: str) -> None:
        self._tally.fail(name)
        if self._tally.listing is not None:
            self._tally.listing.add(CaseOutcome.FAILED, name, error=error)

    def _correct_pass(self, name: str, outcome: CaseOutcome) -> None:
        if self._tally.listing is not None:
            self._tally.listing.correct_pass(name, outcome)

    def _add_whole_case(self, entry: Entry) -> None:
        if entry.failures:
            self._tally.fail(entry.name)
        elif entry.skips or entry.not_run:
            self._tally.skipped += 1
        elif entry.flakes:
            self._tally.flaky += 1
        else:
            self._tally.passed += 1

    def _add_try(self, entry: Entry) -> None:
        """Count an entry that may be only one of several tries of its case."""
        key = hashlib.blake2b(entry.name.encode(errors="replace"), digest_size=15).digest()
        if not (entry.failures or entry.skips):
            self._blanks[key] = self._blanks.get(key, 0) + 1
            self._last_blank = key
            if self._blanks[key] == 2 and len(self._repeated) < MAX_FAILED_CASES:
                self._repeated.append(clip(entry.name, 300))
            return
        if key in self._blanks and not entry.failures:
            self._correct_pass(entry.name, CaseOutcome.SKIPPED)
        self._superseded_blanks += self._blanks.pop(key, 0)
        if not entry.failures:
            self._skipped_cases += 1
            self._skipped[key] = self._skipped.get(key, 0) + 1
            self._cases_with_several_skips += entry.skips > 1
            return
        if entry.skips and entry.teardown_errors:
            # The earlier tries skipped too, and were repeated because of this error.
            self._skipped_cases -= self._skipped.pop(key, 0)
        follows_failure = key in self._failed and entry.failures == entry.teardown_errors
        if entry.teardown_errors and (follows_failure or entry.failures + entry.skips > 1):
            # Depending on its version, pytest leaves such an error out of `tests`.
            self._uncounted_errors += 1
        if entry.sums_up_subtests:
            self._tally.retract(entry.name, self._failed.pop(key, 0))
        if not follows_failure:
            self._tally.fail(entry.name)
        if entry.teardown_errors:
            self._failed.pop(key, None)
        else:
            self._failed[key] = 0 if entry.sums_up_subtests else self._failed.get(key, 0) + 1

    def _declared_passes(self) -> int | None:
        """Return the passes that the totals imply. pytest counts a subtest there, but no failed try."""
        totals = self._totals
        return None if totals.tests is None or self._has_suites else totals.tests - totals.failures - totals.skipped

    def _passes(self) -> tuple[int, int]:
        """Return how many cases the blank entries stand for: those that passed at once, and the flaky ones."""
        blanks, declared = sum(self._blanks.values()), self._declared_passes()
        if declared is None:
            return blanks, 0
        if not self._is_pytest and self._totals.tests == self._entries:
            return blanks + self._superseded_blanks, 0
        if declared == blanks + self._superseded_blanks:
            return blanks, 0
        flaky = sum(count > 1 for count in self._blanks.values())
        passed = len(self._blanks) - flaky
        unfinished = passed + flaky - max(0, declared + self._uncounted_errors)
        if not self._is_pytest or unfinished <= 0:
            return passed, flaky
        # The run ended between two tries of a case: the last one, and with xdist perhaps others.
        if self._last_blank and self._blanks.get(self._last_blank) == 1:
            passed, unfinished = passed - 1, unfinished - 1
        return passed - max(0, unfinished - flaky), max(0, flaky - unfinished)

    def _passes_with_skipped_subtests(self, other_passes: int) -> int:
        """Return how many entries hold a skip although their case passed."""
        spare = (self._declared_passes() or 0) - other_passes
        if spare <= 0 or self._totals.skipped != self._skips:
            return 0
        if not self._is_pytest and (self._totals.tests or 0) <= self._entries:
            return 0
        # Only subtests skip more than once.
        likely = min(spare, self._cases_with_several_skips, self._skipped_cases)
        if other_passes:
            return likely
        # The spare passes may be subtests of a try that failed. If none failed, they belong to an entry with a skip.
        is_certain = self._skipped_cases == self._entries
        return max(likely, min(1, self._skipped_cases)) if is_certain else 0
