"""Draft the waivers that would let failed tests through."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Waiver
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.families import FAMILIES
from wheel_operator.policy.case_patterns import compiled, literal, nearest
from wheel_operator.policy.failures import only_cases_failed
from wheel_operator.policy.plan import planned_for
from wheel_operator.policy.waivers import pipeline_of
from wheel_operator.views.snapshot import ref

FailedTest = tuple[WheelTest, WheelBuild]


class CannotWaive(Exception):
    """The message says why, and what to do."""


@dataclass(frozen=True)
class Request:
    reason: str
    owner: str
    expires: datetime
    patterns: tuple[str, ...] = ()
    """Default: the cases that block, each by its name."""
    whole_test: bool = False
    all_builds: bool = False
    """Leave out the scopes."""


def drafts(failed: Sequence[FailedTest], request: Request) -> list[Waiver]:
    """Return a waiver for each test's failure. Those that differ only in family or Python are joined."""
    _check_patterns([test for test, _ in failed], request.patterns)
    joined: dict[tuple[object, ...], Waiver] = {}
    for test, build in failed:
        cases = () if request.whole_test else _cases(test, request.patterns)
        if not (cases or request.whole_test):
            continue
        waiver = Waiver(
            test=planned_for(test, build).entry,
            cases=cases,
            reason=request.reason,
            owner=request.owner,
            expires=request.expires,
        )
        if not request.all_builds:
            pipelines = tuple(filter(None, [pipeline_of(build)]))
            waiver = waiver.but(
                families=_families(test, build), python_versions=[build.spec.python_version], pipelines=pipelines
            )
        other = joined.get(key := (waiver.test, frozenset(cases), waiver.pipelines, bool(waiver.families)), waiver)
        joined[key] = waiver.but(
            families=sorted({*other.families, *waiver.families}),
            python_versions=sorted({*other.python_versions, *waiver.python_versions}),
        )
    return list(joined.values())


def is_same(one: Waiver, other: Waiver) -> bool:
    """Say whether two waivers cover the same, whatever their reason, owner and expiry."""

    def extent(each: Waiver) -> tuple[object, ...]:
        scopes = (map(str.lower, each.families), each.python_versions, each.pipelines)
        return each.test, each.case, set(each.cases), *map(set, scopes)

    return extent(one) == extent(other)


def _cases(test: WheelTest, patterns: tuple[str, ...]) -> tuple[str, ...]:
    """Return the patterns that may match a test's failures, or without any, the names of its blocking cases."""
    results = test.status.results
    if not (results and only_cases_failed(test)):
        if patterns:
            return ()
        raise CannotWaive(
            f"{ref(test)} is {test.status.phase} ({test.status.reason}), which no waiver of cases covers: that takes "
            "a report with passes, an exit status of 0, 1 or 3, and all cases that were dealt. "
            "To let it through anyway, use --whole-test."
        )
    names = results.blocking_failures
    is_cut = len(names) < results.blocking
    if patterns:
        return tuple(each for each in patterns if is_cut or any(map(compiled((each,)).matches, results.failures)))
    if is_cut:
        function, bracket, _ = next(iter(names), "*").partition("[")
        example = f"{literal(function)}[*]" if bracket else f"{literal(function.partition('::')[0])}::*"
        raise CannotWaive(
            f"{results.blocking} cases block {ref(test)}, and its status names only {len(names)}. "
            f"Give patterns for them with --case, such as {example}"
        )
    return tuple(dict.fromkeys(map(literal, names)))


def _check_patterns(tests: Sequence[WheelTest], patterns: tuple[str, ...]) -> None:
    """Refuse a pattern that is known to match nothing."""
    usable = {pattern for test in tests for pattern in _cases(test, patterns)} if patterns else set()
    for pattern in (each for each in patterns if each not in usable):
        results = [test.status.results for test in tests if only_cases_failed(test)]
        if case := nearest(pattern, [case for each in results if each for case in each.failures]):
            raise CannotWaive(f"{pattern} matches no failing case. The nearest is {case}")
        _cases(tests[0], ())


def _families(test: WheelTest, build: WheelBuild) -> list[str]:
    """Return the build's family or, if it names only targets, the smallest family that the test ran on."""
    if build.spec.amdgpu_family:
        return [build.spec.amdgpu_family]
    seen = (pod.hardware.gpu_target for pod in test.status.pods if pod.hardware and pod.hardware.gpus)
    targets = {target for each in seen if each for target in each.split(",")}
    fitting = [name for name, members in FAMILIES.items() if targets and targets <= set(members)]
    return sorted(fitting, key=lambda name: len(FAMILIES[name]))[:1]
