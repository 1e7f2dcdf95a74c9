"""Compare a run with an earlier one. Cases are sorted by name and read side by side, so memory stays small."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from wheel_operator.api.history import (
    MAX_CASES_NAMED,
    MAX_CHANGES,
    MAX_ERROR_GROUPS,
    Comparison,
    ErrorGroup,
    FailedCase,
)
from wheel_operator.core.cases import Case, CaseOutcome, signature
from wheel_operator.core.text import count
from wheel_operator.policy.changes import changes
from wheel_operator.policy.series import Run, RunRecord

# A pass that ran more than this many percent fewer cases than its baseline draws a warning.
WARNING_LIMIT = "10%"
# Past this, a failure with yet another error is only counted.
_MAX_SIGNATURES = 1000


def paired(before: Iterable[Case], after: Iterable[Case]) -> Iterator[tuple[Case | None, Case | None]]:
    """Yield each name's case in both runs, with None where a run lacks it."""
    olds, news = iter(before), iter(after)
    old, new = next(olds, None), next(news, None)
    while old or new:
        if old and new and old.name == new.name:
            yield old, new
            old, new = next(olds, None), next(news, None)
        elif old and (new is None or old.name < new.name):
            yield old, None
            old = next(olds, None)
        else:
            yield None, new
            new = next(news, None)


def is_known(before: Case | None, failure: Case) -> bool:
    """Say whether a case failed in the same way before. A new error in a broken case is a new failure."""
    return before is not None and before.has_failed and signature(before.error) == signature(failure.error)


def with_past(record: RunRecord, cases: Iterable[Case], baseline: Run | None, previous: Run | None) -> Iterator[Case]:
    """Note in each failing case whether it is known, and since when it has failed.

    The previous run's failures carry their own `since`, so no older run is read.
    """
    for old, case in paired(previous.failures() if previous else (), _marked_known(cases, baseline)):
        if case and case.has_failed:
            since = (old.since, old.since_time) if old else (record.run, int(record.started_at.timestamp()))
            yield case._replace(since=since[0], since_time=since[1])
        elif case:
            yield case


def _marked_known(cases: Iterable[Case], baseline: Run | None) -> Iterator[Case]:
    for old, case in paired(baseline.failures() if baseline else (), cases):
        if case:
            yield case._replace(known=True) if case.has_failed and is_known(old, case) else case


def with_retries(cases: Iterable[Case], failed_before: Iterable[Case]) -> Iterator[Case]:
    """Mark the cases that pass now, and failed in an earlier attempt on the same wheels."""
    for old, case in paired(failed_before, cases):
        if old and case and case.has_run and not case.has_failed:
            yield case._replace(outcome=CaseOutcome.RETRIED, error=old.error)
        elif case:
            yield case


def compare(before: Run | None, after: Run, why_none: str = "no earlier run of the series has passed") -> Comparison:
    """Compare two runs. Without the first, failures are still grouped, and none is called new or known."""
    groups: dict[str, _Group] = {}
    new = known = fixed = missing = retried = 0
    missing_cases: list[str] = []
    for old, case in paired(before.cases() if before else (), after.cases()):
        if case and case.has_failed:
            was_known = is_known(old, case)
            is_new = before is not None and not was_known
            new, known = new + is_new, known + was_known
            _add(groups, case._replace(known=was_known), is_new=is_new)
        elif case and case.has_run:
            fixed += bool(old and old.has_failed)
            retried += case.outcome is CaseOutcome.RETRIED
        elif old and old.has_run and (case or after.record.has_cases):
            missing += 1
            missing_cases += [old.name] if missing <= MAX_CASES_NAMED else []
    largest = sorted(groups.values(), key=lambda group: (not group.new, -group.count))[:MAX_ERROR_GROUPS]
    found = Comparison(
        message=f"No baseline: {why_none}.",
        ran=after.record.ran,
        passed_on_retry=retried,
        errors=tuple(group.described() for group in largest),
    )
    if before is None:
        return found
    changed = changes(before.record, after.record)
    found = found.but(
        baseline=before.record.run,
        baseline_ran=before.record.ran,
        new_failures=new,
        known_failures=known,
        fixed=fixed,
        missing=missing,
        missing_cases=missing_cases,
        changes=changed[:MAX_CHANGES],
        omitted_changes=len(changed[MAX_CHANGES:]),
    )
    return found.but(message=_summary(found, is_whole=before.record.has_cases and after.record.has_cases))


def shortfall(comparison: Comparison | None, limit: str | None) -> str:
    """Say how many fewer cases ran than at the baseline, if that is above a limit such as 10% or 25.

    Counts are compared rather than names, so that renaming a file of tests blocks nothing.
    """
    if comparison is None or limit is None:
        return ""
    fewer = comparison.baseline_ran - comparison.ran
    number, percent, _ = limit.partition("%")
    if fewer * 100 <= int(number) * (comparison.baseline_ran if percent else 100):
        return ""
    baseline = f"its baseline {comparison.baseline}" if comparison.baseline else "its last pass"
    return f"ran {count(comparison.ran, 'case')}, {fewer} fewer than {baseline}"


@dataclass
class _Group:
    error: str
    count: int = 0
    new: int = 0
    new_cases: list[Case] = field(default_factory=list)
    other_cases: list[Case] = field(default_factory=list)

    def described(self) -> ErrorGroup:
        cases = tuple(
            FailedCase(
                name=case.name,
                known=case.known,
                since=case.since,
                since_time=datetime.fromtimestamp(case.since_time, UTC),
            )
            for case in (*self.new_cases, *self.other_cases)[:MAX_CASES_NAMED]
        )
        return ErrorGroup(error=self.error, count=self.count, new=self.new, cases=cases)


def _add(groups: dict[str, _Group], case: Case, *, is_new: bool) -> None:
    key = signature(case.error)
    # New failures have room of their own, so that known ones cannot crowd them out.
    if key not in groups and len(groups) >= _MAX_SIGNATURES * (1 + is_new):
        return
    group = groups.setdefault(key, _Group(case.error))
    group.count += 1
    group.new += is_new
    named = group.new_cases if is_new else group.other_cases
    if len(named) < MAX_CASES_NAMED:
        named.append(case)


def _summary(found: Comparison, *, is_whole: bool) -> str:
    cases = [
        text
        for number, text in (
            (found.new_failures, count(found.new_failures, "new failure")),
            (found.known_failures, count(found.known_failures, "known failure")),
            (found.fixed, f"{found.fixed} fixed"),
            (found.missing, f"{found.missing} missing"),
        )
        if number
    ]
    changed = len(found.changes) + found.omitted_changes
    partly = "" if is_whole else " Not all cases were recorded, so these counts are partial."
    return f"Since {found.baseline}: {', '.join(cases) or 'no case differs'}; {count(changed, 'change')}.{partly}"
