"""Decide what a finished test has to write to its series' history, and show the result in its status."""

from dataclasses import dataclass, replace
from datetime import timedelta

from wheel_operator.api.history import Comparison, History, RunResult
from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedSource
from wheel_operator.api.wheelbuild import Origin, WheelBuild
from wheel_operator.api.wheelindex import Policy, WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestStatus
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.text import count
from wheel_operator.policy.admission import admit_namespace
from wheel_operator.policy.comparison import WARNING_LIMIT, shortfall
from wheel_operator.policy.series import RunRecord

RETRY_AFTER = timedelta(minutes=1)

_RESULTS = {TestPhase.PASSED: RunResult.PASSED, TestPhase.FAILED: RunResult.FAILED, TestPhase.ERROR: RunResult.ERROR}


@dataclass(frozen=True)
class Record:
    """Add the run that this status describes to its series, and compare it with its baseline."""

    status: WheelTestStatus


@dataclass(frozen=True)
class Amend:
    """Change how the recorded run counts."""

    status: WheelTestStatus
    result: RunResult


@dataclass(frozen=True)
class Kept:
    """What status is to say about history."""

    history: History | None = None
    comparison: Comparison | None = None
    has_failed: bool = False
    """The bucket failed, so the action is to be tried again."""


def keep(
    test: WheelTest, status: WheelTestStatus, build: WheelBuild | None, index: WheelIndex | None
) -> Kept | Record | Amend | Outcome:
    """Return the action that history needs, what status keeps, or why the result must wait.

    `status` is the one about to be written.
    """
    if status.phase not in _RESULTS or status.open_attempt or len(status.pods) < test.spec.shards:
        return Kept()
    history = status.history
    admitted = build and build.is_built and admit_namespace(build.spec.index_name, index, test.metadata.namespace)
    # Without its index, nobody knows whether the gate will rest on this run's comparison.
    if isinstance(admitted, Outcome) and test.status.open_attempt:
        return admitted
    if not (build and isinstance(admitted, WheelIndex)):
        return Kept(history, status.comparison)
    if history is None:
        # A test that had ended before an upgrade is left as it is.
        return Record(status) if test.status.open_attempt else Kept()
    if history.record is None:
        return Record(status)
    result = result_of(status, admitted.spec.policy, status.comparison)
    # A waiver that expires does not undo a pass.
    if result is not history.result and not history.result.is_pass:
        return Amend(status, result)
    return Kept(history, status.comparison)


def may_change(status: WheelTestStatus) -> bool:
    """Say whether history may yet need a write for a test that has ended."""
    return status.history is not None and not (status.history.record and status.history.result.is_pass)


def result_of(status: WheelTestStatus, policy: Policy, comparison: Comparison | None) -> RunResult:
    """Say how a run counts. One that maxMissingCases blocks is no baseline, or the next as short would get through."""
    result = _RESULTS[status.phase or TestPhase.ERROR]
    if result is RunResult.FAILED and status.results and status.results.is_waived:
        result = RunResult.WAIVED
    return RunResult.INCOMPLETE if result.is_pass and shortfall(comparison, policy.max_missing_cases) else result


def with_warnings(outcome: Outcome, status: WheelTestStatus) -> Outcome:
    """Add to a pass what makes it less than it seems."""
    comparison, cause = status.comparison, outcome.cause.rstrip(".")
    if status.phase is not TestPhase.PASSED or comparison is None:
        return outcome
    notes = [f"Warning: it {fewer}"] if (fewer := shortfall(comparison, WARNING_LIMIT)) else []
    if comparison.passed_on_retry:
        notes.append(f"{count(comparison.passed_on_retry, 'case')} failed in an earlier attempt")
    return replace(outcome, cause=". ".join((cause, *notes)), has_remedy=False) if notes else outcome


def run_record(test: WheelTest, status: WheelTestStatus, build: WheelBuild) -> RunRecord:
    built, (run, started_at) = build.status, build.status.started_run
    assert built.manifest, "only a built set is tested"
    build_sources = _pinned(build.spec.sources, built.sources)
    fetched = next((pod.sources for pod in status.pods if pod.sources), ())
    return RunRecord(
        run=run,
        started_at=started_at,
        test=test.metadata.name,
        manifest=built.manifest,
        inputs=tuple(wheel.filename for wheel in built.wheels if wheel.origin is not Origin.BUILT),
        built=tuple(sorted({wheel.name for wheel in built.wheels if wheel.origin is Origin.BUILT})),
        python=build.spec.python_version,
        sources=_pinned(test.spec.sources, fetched) if test.spec.sources else build_sources,
        build_sources=build_sources,
        rocm=built.rocm,
        results=status.results,
    )


def _pinned(sources: tuple[Source, ...], fetched: tuple[ResolvedSource, ...]) -> tuple[Source, ...]:
    """Return the sources that were fetched, at their commits."""
    return tuple(
        source.but(git=source.git.pinned_to(resolved.commit)) if source.git and resolved.commit else source
        for source, resolved in zip(sources, fetched, strict=False)
    )
