"""Tell the failures that a pull request brought from those that its base branch already has.

A test's own baseline is the last run that passed, so it would blame a pull request for all that broke since then.
Here the comparison is with the base branch's last build of the same cell, whether it passed or not.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.schema import digest
from wheel_operator.api.status import CaseResults, Caveat
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.cases import Case
from wheel_operator.core.reasons import BY_WORD, Fault, Reason
from wheel_operator.policy.cells import DELETED
from wheel_operator.policy.comparison import is_known

_UNFINISHED = (TestPhase.PENDING, TestPhase.QUEUED, TestPhase.RUNNING)


class Ended(NamedTuple):
    test: WheelTest
    failures: Sequence[Case] | None
    """Its failing cases, or None if they cannot be read."""

    @property
    def is_whole(self) -> bool:
        """Whether it ran to its end, so that a case which is not among its failures did not fail."""
        return self.failures is not None and self.test.status.reason in (Reason.PASSED.word, Reason.CASES_FAILED.word)


@dataclass
class Tally:
    """A run's failures by name: cases, or else whole tests and builds. One that several cells share counts once."""

    basis: str = ""
    """The `basis_of` the run when it was counted."""
    is_testing: bool = False
    """One failed test ends a build, and its others go on."""
    new: dict[str, str] = field(default_factory=dict)
    """With the short name to show."""
    known: set[str] = field(default_factory=set)
    unclear: set[str] = field(default_factory=set)
    """Those for which the base branch has no result."""

    def add_build(self, cell: CellStatus, build: WheelBuild | None, other: WheelBuild | None) -> None:
        """Count a build that did not succeed, unless its tests say why."""
        self.is_testing |= any(phase in _UNFINISHED for phase in _test_phases(build))
        if (build and failed_tests(build)) or cell.reason == Reason.NEED_FAILED.word:
            return
        name = f"the build {cell.entry}"
        if other is None or not is_fault_of_code(cell):
            self.unclear.add(name)
        elif other.status.reason == cell.reason:
            self.known.add(name)
        elif other.status.wheels:
            self.new[name] = name
        else:
            self.unclear.add(name)

    def add_test(self, name: str, ours: Ended | None, theirs: Ended | None) -> None:
        """Count a failed test's blocking cases, and the test itself if it failed for another cause too."""
        whole, status = f"the test {name}", ours.test.status if ours else None
        if ours and status and status.results:
            self._add_cases(name, status.results, ours.failures or (), theirs)
        if status and status.reason == Reason.CASES_FAILED.word:
            return
        if status and theirs and theirs.test.status.reason == status.reason:
            self.known.add(whole)
        elif status and theirs and theirs.test.status.phase is TestPhase.PASSED:
            self.new[whole] = whole
        else:
            self.unclear.add(whole)

    def _add_cases(self, name: str, results: CaseResults, failures: Sequence[Case], theirs: Ended | None) -> None:
        # Status names the blocking cases, and the list of all failing ones does not say which are waived.
        cases = [each for each in failures if not results.waived or each.name in results.blocking_failures]
        before = {case.name: case for case in theirs.failures or ()} if theirs else {}
        for case in cases:
            if is_known(before.get(case.name), case):
                self.known.add(f"{name} {case.name}")
            elif theirs and theirs.is_whole:
                self.new[f"{name} {case.name}"] = case.name
            else:
                self.unclear.add(f"{name} {case.name}")
        self.unclear |= {f"{name} #{number}" for number in range(len(cases), results.blocking)}


def basis_of(run: Run, builds: Mapping[str, WheelBuild]) -> str:
    """Return a digest that changes when a failed run has to be counted again, as when another of its tests ends."""
    own = sorted(name for name, build in builds.items() if build.metadata.labels.get(RUN_LABEL) == run.name)
    ends = [[None if phase in _UNFINISHED else phase for phase in _test_phases(builds[name])] for name in own]
    return digest(str(run.finished_at), ends)[:16]


def _test_phases(build: WheelBuild | None) -> list[TestPhase]:
    is_blocked = build is not None and build.status.phase is BuildPhase.BLOCKED
    return [test.phase for test in build.status.tests if test.required] if build and is_blocked else []


def has_failed(cell: CellStatus) -> bool:
    return cell.phase in (BuildPhase.FAILED, BuildPhase.BLOCKED, DELETED)


def is_fault_of_code(cell: CellStatus) -> bool:
    return (reason := BY_WORD.get(cell.reason or "")) is not None and reason.fault is Fault.CODE


def failed_tests(build: WheelBuild) -> list[str]:
    tests = build.status.tests if build.status.reason == Reason.TESTS_FAILED.word else ()
    return [t.name for t in tests if t.required and t.phase is TestPhase.FAILED and Caveat.WAIVED not in t.caveats]


def counterpart(
    pipeline: WheelPipeline, run: Run, build: WheelBuild, builds: Mapping[str, WheelBuild]
) -> WheelBuild | None:
    """Return the base branch's newest build of the same cell that came to a result. Its name has the same end."""
    suffix = build.metadata.name.removeprefix(run.name)
    same_cell = (builds.get(each.name + suffix) for each in pipeline.status.runs if not each.is_one_off)
    return next((other for other in same_cell if other and _has_result(other)), None)


def _has_result(build: WheelBuild) -> bool:
    reason, tests = BY_WORD.get(build.status.reason), build.status.tests
    if not build.is_observed or reason is None:
        return False
    if build.status.holds("Finished") and (build.status.holds("Ready") or reason.fault is Fault.CODE):
        return True
    # What then keeps it from its release, such as an approval, says nothing about the code.
    return bool(tests) and all(each.phase in (TestPhase.PASSED, TestPhase.SKIPPED) for each in tests if each.required)
