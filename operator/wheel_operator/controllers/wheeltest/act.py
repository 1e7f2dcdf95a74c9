"""Do a test's work in the bucket: keep the history of its series, and read from it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wheel_operator.api.history import Comparison, History
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest, WheelTestStatus
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.wheeltest.control import ReadRuns, Runs
from wheel_operator.controllers.wheeltest.decide import Action, Observed
from wheel_operator.controllers.wheeltest.detached import Prepare
from wheel_operator.controllers.wheeltest.history import Amend, Kept, Record, result_of, run_record
from wheel_operator.controllers.wheeltest.launching import PlanShards
from wheel_operator.controllers.wheeltest.preparing import prepare
from wheel_operator.core.cases import UnreadableRun
from wheel_operator.core.outcome import Failure, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index import layout
from wheel_operator.index.history.dealing import plan_shards
from wheel_operator.index.history.recording import FinishedRun, amend_result, record_run
from wheel_operator.index.history.runs import read_run
from wheel_operator.policy.rerun import select
from wheel_operator.policy.series import series_of


async def act(action: Action, seen: Observed, context: Context) -> Observed:
    test, build, index = seen.test, seen.build, seen.index
    if isinstance(action, Prepare):
        assert seen.detached and index, "a Job is only started for a set and an index"  # noqa: PT018
        return replace(
            seen, detached=replace(seen.detached, prepared=await prepare(test, seen.detached, index, context))
        )
    assert build and index, "no action is decided without a build and an index"  # noqa: PT018
    match action:
        case Record(status):
            return replace(seen, kept=await _record(test, status, build, index, context))
        case Amend(status):
            amended = await caught(_amend(action, test, build, index, context))
            failed = Kept(status.history, status.comparison, has_failed=True)
            return replace(seen, kept=failed if isinstance(amended, Outcome) else amended)
        case PlanShards():
            store, (run, _) = await context.open_store(index), build.status.started_run
            plan = await asyncio.to_thread(
                plan_shards, store, index.spec, series_of(test, build), run, test.spec.shards
            )
            return replace(seen, plan=plan)
        case ReadRuns():
            return replace(seen, runs=await caught(_read_runs(action, index, context)))


async def _read_runs(action: ReadRuns, index: WheelIndex, context: Context) -> Runs:
    store = await context.open_store(index)

    def read() -> Runs:
        with suppress(UnreadableRun):
            baseline, run = read_run(store, action.baseline), read_run(store, action.run)
            if baseline and run:
                return Runs(baseline.record, select(baseline, run, action.waivers))
        raise Failure(Reason.ARTIFACT_CHANGED, "The history of this run or of its baseline is gone or damaged")

    return await asyncio.to_thread(read)


async def _record(
    test: WheelTest, status: WheelTestStatus, build: WheelBuild, index: WheelIndex, context: Context
) -> Kept:
    spec, series, attempt = index.spec, series_of(test, build), status.attempts[-1]
    result_given = partial(result_of, status, spec.policy)
    url = f"{spec.builds_url or f's3://{spec.bucket}/{spec.builds_prefix}'}/{layout.series_folder(series)}"
    history = History(series=str(series), url=url, result=result_given(None))

    async def record() -> Kept:
        finished = attempt.finished_at or context.now
        record = run_record(test, status, build)
        run = FinishedRun(
            series,
            record,
            status.pods,
            attempt.job,
            finished,
            test.spec.fingerprint,
            test.spec.control,
            joins_series=build.spec.pull_request is None,
        )
        done = await asyncio.to_thread(record_run, await context.open_store(index), spec, run, result_given)
        return Kept(history.but(record=done.file, result=done.result, recent=done.recent), done.comparison)

    # With maxMissingCases the gate rests on the comparison, so an outage must delay the result rather than skip it.
    kept = await (caught(record()) if spec.policy.max_missing_cases is None else record())
    if isinstance(kept, Outcome):
        return Kept(history, Comparison(message=f"No baseline yet: {kept.message}"), has_failed=True)
    return kept


async def _amend(action: Amend, test: WheelTest, build: WheelBuild, index: WheelIndex, context: Context) -> Kept:
    status, result = action.status, action.result
    assert status.history, "only a recorded run is amended"
    store, series = await context.open_store(index), series_of(test, build)
    await asyncio.to_thread(amend_result, store, index.spec, series, status.attempts[-1].job, result)
    *earlier, own = status.history.recent
    return Kept(status.history.but(result=result, recent=(*earlier, own.but(result=result))), status.comparison)
