"""Search a line of released sets for the first that fails a test."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from wheel_operator.api.history import Change
from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.promotion import BuiltWith, Promotion
from wheel_operator.api.status import Result
from wheel_operator.api.wheelbuild import BuiltWheel, Origin, WheelBuild
from wheel_operator.api.wheeltest import TestPhase, WheelTestStatus
from wheel_operator.core.environment import Package
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.case_patterns import CasePatterns
from wheel_operator.policy.changes import package_changes, rocm_changes, source_changes
from wheel_operator.policy.released import wheels_of

SKIP_STATUS = 125
"""With this exit status a script says that it cannot judge a set, as under `git bisect run`."""

_FAILURES = {each.word for each in (Reason.SCRIPT_FAILED, Reason.CASES_FAILED, Reason.TIMED_OUT, Reason.OUT_OF_MEMORY)}


class Verdict(StrEnum):
    GOOD = "good"
    BAD = "bad"
    SKIPPED = "skipped"


def verdict_of(status: WheelTestStatus, cases: Sequence[str] = ()) -> Verdict:
    """Judge a finished test. Only a script that ran and failed makes a set bad; with `cases`, only one of those."""
    if status.phase is TestPhase.PASSED:
        return Verdict.GOOD
    unpassed = [pod for pod in status.pods if pod.result is not Result.PASSED]
    failed = [pod for pod in unpassed if pod.reason in _FAILURES and pod.exit_code != SKIP_STATUS]
    if not (failed and cases):
        return Verdict.BAD if failed else Verdict.SKIPPED
    patterns, reports = CasePatterns(cases), [pod.results for pod in failed if pod.results]
    if any(patterns.matches(name) for each in reports for name in each.failures):
        return Verdict.BAD
    only_cases = all(pod.reason == Reason.CASES_FAILED.word for pod in unpassed)
    return (
        Verdict.GOOD if only_cases and all(each.failed == len(each.failures) for each in reports) else Verdict.SKIPPED
    )


def bounds(length: int, verdicts: Mapping[int, Verdict]) -> tuple[int, int]:
    """Return the positions of the last good set and the first bad one. The two ends count as the user called them."""
    inner = {position: each for position, each in verdicts.items() if 0 < position < length - 1}
    bad = min((position for position, each in inner.items() if each is Verdict.BAD), default=length - 1)
    return max((position for position, each in inner.items() if each is Verdict.GOOD), default=0), bad


def next_position(length: int, verdicts: Mapping[int, Verdict]) -> int | None:
    """Return the set to test next, or None at the end.

    An end is tested only if the answer rests on it. That exposes a test that always fails, or never does.
    """
    good, bad = bounds(length, verdicts)
    between = [position for position in range(good + 1, bad) if position not in verdicts]
    if between:
        return min(between, key=lambda position: abs(2 * position - good - bad))
    return next((position for position in (bad, good) if position not in verdicts), None)


class Line(NamedTuple):
    """What the sets of one cell have in common, night after night."""

    index_name: str
    pipeline: str | None
    gpus: tuple[str, ...]
    python: str | None
    projects: frozenset[str]

    def continues(self, other: "Line") -> bool:
        """Say whether both are of one cell. A project may be added or dropped, and an old set may name no Python."""
        same_python = None in (self.python, other.python) or self.python == other.python
        return self[:3] == other[:3] and same_python and not self.projects.isdisjoint(other.projects)


def line_of(promotion: Promotion) -> Line:
    spec, built = promotion.identity, _built(promotion)
    return Line(
        promotion.spec.index,
        promotion.metadata.labels.get(PIPELINE_LABEL),
        ((spec.amdgpu_family or "").lower(), *sorted(spec.gpu_targets)),
        built.python_version if built else None,
        frozenset(each.name for each in own_wheels(wheels_of(promotion))),
    )


def line_of_build(build: WheelBuild) -> Line:
    spec = build.spec
    return Line(
        spec.index_name,
        build.metadata.labels.get(PIPELINE_LABEL),
        ((spec.amdgpu_family or "").lower(), *sorted(spec.gpu_targets)),
        spec.python_version,
        frozenset(each.name for each in own_wheels(build.status.wheels)),
    )


def own_wheels(wheels: Sequence[BuiltWheel]) -> Sequence[BuiltWheel]:
    """Return the wheels whose versions name a set: those that it built, or if it built none, all."""
    return [each for each in wheels if each.origin is Origin.BUILT] or wheels


def version_of(promotion: Promotion) -> str:
    return ", ".join(dict.fromkeys(each.version for each in own_wheels(wheels_of(promotion))))


def named(text: str, promotions: Sequence[Promotion]) -> list[Promotion]:
    """Return the sets that a text stands for: by name, else by version, else by a part of either."""
    word = text.lower()
    versions = [(each, {wheel.version for wheel in own_wheels(wheels_of(each))}) for each in promotions]
    return (
        [each for each in promotions if each.metadata.name == word]
        or [each for each, own in versions if any(word in (one, one.partition("+")[0]) for one in own)]
        or [each for each, own in versions if any(word in one for one in (each.metadata.name, *own))]
    )


def age(promotion: Promotion) -> tuple[datetime, datetime, str]:
    """Return the key that sorts sets by when they were built. An approval may have released them in another order."""
    cleared, built = promotion.status.cleared, _built(promotion)
    released = cleared.at if cleared else datetime.max.replace(tzinfo=UTC)
    return built.started_at if built else released, released, promotion.metadata.name


def between(good: Promotion, bad: Promotion, promotions: Sequence[Promotion]) -> list[Promotion]:
    """Return the sets of the bad one's line from the good one to it, both included, oldest first."""
    line = line_of(bad)
    inside = (each for each in promotions if age(good) <= age(each) <= age(bad))
    return sorted((each for each in inside if line_of(each).continues(line)), key=age)


def changes_between(good: Promotion, bad: Promotion) -> list[Change]:
    """List what two sets were built from that differs: commits, ROCm, and the wheels that came from elsewhere."""
    before, after = _built(good), _built(bad)
    if not (before and after):
        return []
    return [
        *source_changes(before.sources, after.sources),
        *rocm_changes(before.pinned_rocm, after.pinned_rocm),
        *package_changes(_brought_in(good), _brought_in(bad)),
    ]


def _brought_in(promotion: Promotion) -> list[Package]:
    wheels = (each for each in wheels_of(promotion) if each.origin is not Origin.BUILT)
    return [Package(name=each.name, version=each.version, sha256=each.sha256) for each in wheels]


def _built(promotion: Promotion) -> BuiltWith | None:
    return promotion.status.cleared.built if promotion.status.cleared else None
