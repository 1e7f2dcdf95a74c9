"""Group failing cases by their error."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from wheel_operator.api.status import CaseResults
from wheel_operator.api.wheeltest import WheelTestStatus
from wheel_operator.core.cases import Case, signature
from wheel_operator.core.text import one_line


class Failure(NamedTuple):
    name: str
    is_known: bool = False
    """It failed at the baseline too, with the same error."""
    is_waived: bool = False
    since: datetime | None = None
    """When it first failed without a break, if that was in an earlier run."""

    @property
    def remark(self) -> str:
        since = f"failing since {self.since:%b} {self.since.day}" if self.since else ""
        return ", ".join(filter(None, ["waived" * self.is_waived, "known" * self.is_known, since]))


class Group(NamedTuple):
    error: str
    """Empty if the reports give none."""
    total: int
    cases: Sequence[Failure]
    """Some or all of them."""


def is_waived(name: str, results: CaseResults | None) -> bool:
    """Tell whether status shows that a failing case is waived. Of many blocking cases it names only the first."""
    if not (results and results.waived) or name in results.blocking_failures:
        return False
    return len(results.blocking_failures) == results.blocking


def blocking_groups(status: WheelTestStatus) -> list[Group]:
    """Return the groups that a test's status has, without the waived cases."""
    results, run = status.results, status.subject and status.subject.run
    if results is None or not results.blocking:
        return []
    if not (status.comparison and status.comparison.errors):
        return [Group("", results.blocking, [Failure(one_line(name)) for name in results.blocking_failures])]
    groups = []
    for group in status.comparison.errors:
        cases = [
            Failure(one_line(case.name), case.known, since=None if case.since == run else case.since_time)
            for case in group.cases
            if not is_waived(case.name, results)
        ]
        groups.append(Group(one_line(group.error), group.count, cases))
    # Status names a few cases of each group. Unless all that block are among them, any group may hold one.
    are_all_named = sum(len(group.cases) for group in groups) >= results.blocking
    return sorted((group for group in groups if group.cases or not are_all_named), key=lambda group: not group.cases)


def grouped(cases: Iterable[Case], run: str, results: CaseResults | None = None) -> list[Group]:
    """Group all of a run's failing cases. What blocks comes before what is waived, and the new before the known."""
    errors: dict[str, str] = {}
    members: dict[str, list[Failure]] = defaultdict(list)
    for case in cases:
        errors.setdefault(key := signature(case.error), one_line(case.error))
        since = None if case.since in ("", run) else datetime.fromtimestamp(case.since_time, UTC)
        members[key].append(Failure(one_line(case.name), case.known, is_waived(case.name, results), since))
    groups = [Group(errors[key], len(each), sorted(each, key=_urgency)) for key, each in members.items()]
    return sorted(groups, key=lambda group: (_urgency(group.cases[0]), -group.total))


def window(groups: Sequence[Group], start: int, size: int) -> list[Group]:
    """Return the groups cut to `size` cases in all, counted from the case at `start`."""
    shown = []
    for group in groups:
        if cases := group.cases[max(start, 0) : max(start + size, 0)]:
            shown.append(group._replace(cases=cases))
        start -= len(group.cases)
    return shown


def _urgency(failure: Failure) -> tuple[bool, bool]:
    return failure.is_waived, failure.is_known
