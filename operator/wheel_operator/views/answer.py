"""Answer what a person asks first of a failed test: why it failed, which cases block, and what changed.

`kubectl wheel why`, the notification and the status page all show this one answer.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from wheel_operator.api.control import Verdict
from wheel_operator.api.history import Change, Changed, Comparison
from wheel_operator.api.status import CaseResults
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestStatus
from wheel_operator.core.text import count, one_line
from wheel_operator.policy.failures import summary
from wheel_operator.views.failures import Group, blocking_groups

NO_VERDICT = "Unknown"
UNDER_WAY = "Pending"

_CHANGES_NAMED = 4
_DIGEST = re.compile(r"\b([0-9a-f]{12})[0-9a-f]{28,}\b")
_NOUNS = {Changed.ROCM: "ROCm", Changed.IMAGE: "image", Changed.DRIVER: "driver", Changed.NODE: "node"}


@dataclass(frozen=True)
class Answer:
    verdict: Verdict | None
    """What the control run found. Only Regression blames the wheels."""
    label: str
    """The verdict's word, or the one that stands in for it."""
    explanation: str
    cases: str = ""
    """The cases that block, in a line."""
    changed: str = ""
    """What changed since the baseline, in a line."""
    errors: Sequence[Group] = ()
    comparison: Comparison | None = None

    @property
    def headline(self) -> str:
        return f"{self.label}: {self.explanation}"

    @property
    def changes(self) -> Sequence[Change]:
        return self.comparison.changes if self.comparison else ()

    @property
    def lines(self) -> dict[str, str]:
        """The three lines to lead with, by title. One that has nothing to say is left out."""
        lines = {"Verdict": self.headline, "Cases": self.cases, "Changed": self.changed}
        return {title: text for title, text in lines.items() if text}


def answer(test: WheelTest) -> Answer | None:
    """Return the answer for a test that failed, or that was run again because its node was faulty."""
    status, control = test.status, test.status.control
    if status.phase is not TestPhase.FAILED:
        is_node = control and control.verdict is Verdict.NODE
        return Answer(Verdict.NODE, Verdict.NODE, one_line(control.message)) if control and is_node else None
    label, explanation, verdict = NO_VERDICT, _what_is_known(status), None
    # A faulty node explains an earlier attempt. This failure came after it, elsewhere.
    if control and not (control.verdict is Verdict.NODE and control.attempt < status.next_attempt - 1):
        label, explanation, verdict = control.verdict or UNDER_WAY, control.message, control.verdict
    return Answer(
        verdict=verdict,
        label=label,
        explanation=one_line(explanation),
        cases=_cases(status.results),
        changed=_changed(status.comparison),
        errors=blocking_groups(status),
        comparison=status.comparison,
    )


def describe_change(change: Change) -> str:
    """Put a change into a few words, such as "numpy 2.3.1 → 2.4.0"."""
    name = f"{change.name} commit" if change.what is Changed.COMMIT else _NOUNS.get(change.what, change.name)
    before, after = (_DIGEST.sub(r"\1", each or "") for each in (change.before, change.after))
    if not (before and after):
        return one_line(f"{name} {after} added" if after else f"{name} {before} removed")
    # An image keeps its repository.
    repository, at, _ = before.rpartition("@")
    return one_line(f"{name} {before} → {after.removeprefix(repository + at)}")


def _what_is_known(status: WheelTestStatus) -> str:
    comparison, open_question = status.comparison, "Nothing shows whether the wheels are the cause."
    if comparison is None:
        return open_question
    if comparison.baseline is None:
        return f"{open_question} {comparison.message}"
    counts = [
        *([count(comparison.new_failures, "new failure")] if comparison.new_failures else []),
        *([count(comparison.known_failures, "known failure")] if comparison.known_failures else []),
    ]
    since = f"{' and '.join(counts).capitalize()} since" if counts else "It last passed in"
    return f"{since} {comparison.baseline}. {open_question}"


def _cases(results: CaseResults | None) -> str:
    if not (results and results.failed):
        return ""
    text = one_line(summary(results))
    return text[0].upper() + text[1:]


def _changed(comparison: Comparison | None) -> str:
    if comparison is None or comparison.baseline is None:
        return ""
    # One of each kind comes first, so that a dozen commits cannot hide the one package that moved.
    kinds = [list(changes) for _, changes in groupby(comparison.changes, key=lambda change: change.what)]
    ranked = sorted(((rank, change) for kind in kinds for rank, change in enumerate(kind)), key=_suspicion)
    named = [describe_change(change) for _, change in ranked[:_CHANGES_NAMED]]
    more = len(ranked) + comparison.omitted_changes - len(named)
    return "; ".join([*named, *([f"and {more} more"] if more else [])]) or "Nothing that history records."


def _suspicion(ranked: tuple[int, Change]) -> tuple[bool, int, bool]:
    """Put last what differs on most nights, and so says least: commits, and then the node."""
    rank, change = ranked
    return change.what is Changed.NODE, rank, change.what is Changed.COMMIT
