"""Compare any two runs case by case, and find the runs that a name stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wheel_operator.api.history import Change
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.cases import Case
from wheel_operator.core.text import one_line
from wheel_operator.policy.changes import changes
from wheel_operator.policy.comparison import is_known, paired
from wheel_operator.policy.series import Run, RunRecord
from wheel_operator.views.failures import Group, grouped


@dataclass(frozen=True)
class Difference:
    before: RunRecord
    after: RunRecord
    changes: Sequence[Change]
    new_failures: Sequence[Group]
    """Cases that fail in the second run, and did not in the first or with another error."""
    known_failures: Sequence[Group]
    fixed: Sequence[str]
    missing: Sequence[str]
    added: Sequence[str]

    @property
    def is_partial(self) -> bool:
        return not (self.before.has_cases and self.after.has_cases)


def difference(before: Run, after: Run) -> Difference:
    failures: dict[bool, list[Case]] = {False: [], True: []}
    fixed, missing, added = [], [], []
    for old, case in paired(before.cases(), after.cases()):
        if case and case.has_failed:
            # Its own mark is about its baseline, which need not be the first run.
            failures[is_known(old, case)].append(case._replace(known=False))
        elif case and case.has_run and old and old.has_failed:
            fixed.append(one_line(case.name))
        elif case and case.has_run and not (old.has_run if old else not before.record.has_cases):
            added.append(one_line(case.name))
        elif old and old.has_run and not (case.has_run if case else not after.record.has_cases):
            missing.append(one_line(old.name))
    new, known = (grouped(failures[each], after.record.run) for each in (False, True))
    return Difference(
        before.record, after.record, changes(before.record, after.record), new, known, fixed, missing, added
    )


class Recorded(NamedTuple):
    """A run of a test's series."""

    test: WheelTest
    run: str
    url: str | None
    """The address of its file. None if it is older than status reaches, so that it must be looked for."""

    @property
    def series(self) -> str:
        return self.test.status.history.series if self.test.status.history else ""

    @property
    def entry(self) -> str:
        """The test's name without its build's."""
        return self.test.metadata.name.removeprefix(f"{self.test.spec.build}-")


def own_run(test: WheelTest) -> Recorded | None:
    history, subject = test.status.history, test.status.subject
    return _at(test, subject.run, history.record.key) if history and history.record and subject else None


def baseline_of(test: WheelTest) -> Recorded | None:
    found = test.status.comparison
    return (
        _at(test, found.baseline, found.baseline_record.key)
        if found and found.baseline and found.baseline_record
        else None
    )


def named(name: str, tests: Iterable[WheelTest]) -> list[Recorded]:
    """Find in tests' statuses the runs of that name, or else those of the builds or the pipeline's run of that name.

    A run's name starts with its build's, and that with the name of its pipeline's run.
    """
    known = [each for test in tests for each in _known_to(test)]
    found = [each for each in known if each.run == name] or [each for each in known if each.run.startswith(f"{name}-")]
    return list(
        {(each.series, each.run): each for each in found or (each for each in known if name in each.run)}.values()
    )


def pairs(before: Sequence[Recorded], after: Sequence[Recorded]) -> list[tuple[Recorded, Recorded]]:
    """Pair the runs of two sides: by series, or else by the tests' names, or else if each side has just one."""
    if same_series := [(old, new) for new in after for old in before if old.series == new.series]:
        return same_series
    same_name = [(old, new) for new in after for old in before if old.entry == new.entry]
    if same_name and len({new.entry for _, new in same_name}) == len(same_name):
        return same_name
    return [(before[0], after[0])] if len(before) == len(after) == 1 else []


def _known_to(test: WheelTest) -> list[Recorded]:
    recent = test.status.history.recent if test.status.history else ()
    return [*filter(None, [baseline_of(test)]), *(_at(test, each.run, each.file) for each in recent)]


def _at(test: WheelTest, run: str, key: str) -> Recorded:
    history = test.status.history
    return Recorded(test, run, history.url + key.rpartition("/")[2] if history else None)
