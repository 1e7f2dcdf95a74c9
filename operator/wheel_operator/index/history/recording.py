"""Add a finished run to its series, and compare it with its baseline.

The run's file is written first, and then the record that pins it. Doing it all again changes nothing.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime

from wheel_operator.api.history import MAX_RECENT_RUNS, Comparison, RecentRun, RunResult
from wheel_operator.api.status import Pinned, PodResult
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.cases import CaseOutcome
from wheel_operator.index import layout
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.history import shards
from wheel_operator.index.history.encoding import RunFile, encode_run
from wheel_operator.index.history.runs import read_run, write_run
from wheel_operator.index.history.series import Entry, SeriesHandle, SeriesRecord, baseline_among
from wheel_operator.policy.comparison import compare, with_past, with_retries
from wheel_operator.policy.queries import without_queries
from wheel_operator.policy.series import RunRecord, Series

# Runs with more cases are recorded one at a time, so that their memory does not add up.
_MANY_CASES = 10_000
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class FinishedRun:
    series: Series
    record: RunRecord
    """It lacks the environment, which is in the pods' manifests."""
    pods: Sequence[PodResult]
    job: str
    finished: datetime
    spec_digest: str
    wants_control: bool = False
    joins_series: bool = True
    """If not, it is compared with the series and gets its file, but no later run will know of it."""


@dataclass(frozen=True)
class Recorded:
    file: Pinned
    result: RunResult
    comparison: Comparison
    recent: tuple[RecentRun, ...]


def record_run(
    store: Store, index: WheelIndexSpec, run: FinishedRun, result_of: Callable[[Comparison], RunResult]
) -> Recorded:
    """Record a run. History that is missing or damaged gives no baseline; a bucket that fails raises StoreError."""
    try:
        handle = SeriesHandle(store, layout.series_key(index.staging.prefix, run.series))
        series = handle.value
        why_none = "the record of the series was damaged, and starts again" if handle.was_damaged else None
    except UnreadableRecord:
        handle, series, why_none = None, SeriesRecord(), "a later release of wheel-operator has written the series"
    earlier = series.before(run.record.run, run.record.started_at)
    replaced = _replaced(series.entry(run.record.run), run)
    is_large = max([run.record.ran, *(each.ran for each in series.runs)]) > _MANY_CASES
    with _one_at_a_time if is_large else nullcontext():
        file, comparison = _compared(store, run, earlier, replaced, why_none)
        pinned = write_run(store, index.builds_prefix, run.series, file)
    entry = Entry(
        run=run.record.run,
        started=run.record.started_at,
        finished=run.finished,
        job=run.job,
        spec_digest=run.spec_digest,
        result=result_of(comparison),
        ran=run.record.ran,
        failed=run.record.results.failed if run.record.results else 0,
        file=pinned,
        replaced=replaced,
        wants_control=run.wants_control,
    )
    if handle and run.joins_series:
        handle.update(lambda record: record.with_run(entry))
    return Recorded(pinned, entry.result, comparison, tuple(map(_recent, (*earlier, entry)[-MAX_RECENT_RUNS:])))


def amend_result(store: Store, index: WheelIndexSpec, series: Series, job: str, result: RunResult) -> None:
    """Change how a recorded run counts, as when its failures are waived."""
    handle = SeriesHandle(store, layout.series_key(index.staging.prefix, series))
    handle.update(lambda record: record.with_result(job, result))


def _replaced(known: Entry | None, run: FinishedRun) -> Pinned | None:
    """Return the file of the run's result before a retry. One for another spec says nothing about flakes."""
    if known is None or known.spec_digest != run.spec_digest:
        return None
    return known.replaced if known.job == run.job else known.file


def _compared(
    store: Store, run: FinishedRun, earlier: tuple[Entry, ...], replaced: Pinned | None, why_none: str | None
) -> tuple[RunFile, Comparison]:
    outputs = [shards.read_output(store, pod) for pod in run.pods]
    cases, is_whole = shards.read_cases(store, run.pods, outputs)
    record = without_queries(run.record).but(environment=shards.environment_of(run.pods, outputs), has_cases=is_whole)
    if retried := replaced and read_run(store, replaced):
        cases = with_retries(cases, retried.cases(CaseOutcome.FAILED, CaseOutcome.RETRIED))

    passed = baseline_among(earlier)
    baseline = read_run(store, passed.file) if passed else None
    # A night on which the cases never ran does not end a streak of failures.
    last = next((each for each in reversed(earlier) if each.ran and each.result is not RunResult.ERROR), None)
    previous = baseline if last == passed else read_run(store, last.file) if last else None
    file = encode_run(record, with_past(record, cases, baseline, previous))

    if passed and baseline:
        return file, compare(baseline, file).but(baseline_record=passed.file)
    if passed:
        # Pods' keys can destroy that file. The count is in the record, so doing so does not lift maxMissingCases.
        return file, compare(None, file, f"the file of run {passed.run} is gone or damaged").but(
            baseline_ran=passed.ran
        )
    return file, compare(None, file, why_none) if why_none else compare(None, file)


def _recent(entry: Entry) -> RecentRun:
    file = entry.file.key.rpartition("/")[2]
    return RecentRun(run=entry.run, started_at=entry.started, result=entry.result, failed=entry.failed, file=file)
