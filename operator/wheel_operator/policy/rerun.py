"""Choose the cases that a control run reruns."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from wheel_operator.api.control import MAX_CONTROL_CASES
from wheel_operator.api.wheelindex import Waiver
from wheel_operator.core.cases import Case, signature
from wheel_operator.policy.case_patterns import CaseNames
from wheel_operator.policy.series import Run


class Selection(NamedTuple):
    blocking: tuple[str, ...]
    """The failed cases that no waiver covers."""
    comparable: int
    """How many of them passed at the baseline."""
    cases: tuple[str, ...]
    """Those, or a sample of them."""


def select(baseline: Run, run: Run, waivers: Sequence[Waiver]) -> Selection:
    failed = list(run.failures())
    names = CaseNames([case.name for case in failed])
    waived = {waiver.case for waiver in waivers}.union(*(names.matching(each) for w in waivers for each in w.cases))
    blocking = [case for case in failed if case.name not in waived]
    passed = set(_passed_in(baseline, {case.name for case in blocking}))
    comparable = [case for case in blocking if case.name in passed]
    return Selection(tuple(case.name for case in blocking), len(comparable), _sample(comparable))


def _passed_in(baseline: Run, names: Collection[str]) -> Iterator[str]:
    """Yield the names that passed. A module has no entry unless it fails to load, so its cases stand for it."""

    @cache
    def groups_among(classname: str) -> list[str]:
        parts = classname.split(".")
        modules = (".".join(parts[:end]) for end in range(1, len(parts) + 1))
        return [name for name in (*modules, f"{'.'.join(parts[:-1])}::{parts[-1]}") if name in names]

    for case in baseline.cases():
        classname, is_in_class, _ = case.name.partition("::")
        if is_in_class:
            yield from groups_among(classname)
        if case.name in names and case.has_run and not case.has_failed:
            yield case.name


def _sample(cases: Sequence[Case]) -> tuple[str, ...]:
    """Take a case of each error in turn, so that a flood of one error cannot crowd out another."""
    by_error = defaultdict[str, list[str]](list)
    for case in cases:
        by_error[signature(case.error)].append(case.name)
    # Names are sorted, so the first of a large group would all be from one file.
    spread = [names[:: max(1, len(names) // MAX_CONTROL_CASES)] for names in by_error.values()]
    in_turn = [name for name in chain.from_iterable(zip_longest(*spread)) if name is not None]
    return tuple(sorted(in_turn[:MAX_CONTROL_CASES]))
