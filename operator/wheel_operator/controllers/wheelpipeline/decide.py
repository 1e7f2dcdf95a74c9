"""Decide a pipeline's next step from what was observed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.reasons import Fault, Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Chore
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import MAX_RUNS, Concurrency, Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.decision import Decision, Delete, Write
from wheel_operator.controllers.state import State, condition, ready, stalled, with_state
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import pin, queries_of
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.jobs.outcome import Ended
from wheel_operator.jobs.progress import Underway
from wheel_operator.jobs.protocol import Answers
from wheel_operator.jobs.task import InvalidTask

_MAX_BUSY_RUNS = 10
_RESOLVE_RETRIES = 2
_WHILE_RESOLVING = timedelta(seconds=10)


@dataclass(frozen=True)
class Observed:
    pipeline: WheelPipeline
    builds: Mapping[str, WheelBuild]
    resolutions: Mapping[str, Answers | Ended | Underway]
    """By run, for those that are resolving and whose spec still stands."""


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelPipelineStatus]:
    pipeline, spec = seen.pipeline, seen.pipeline.spec
    current: list[Run] = []
    before: list[Write] = []
    for run in pipeline.status.runs:
        latest, writes = _resolve(run, seen, settings, now) if run.chore else (runs.follow(run, seen.builds, now), [])
        current.append(latest)
        before += writes
    status = pipeline.status.but(runs=current)

    try:
        queries_of(expand(spec), settings.gpu)
        status, writes = _start_if_due(pipeline, status, seen.builds, now)
        state = _at_rest(pipeline, status)
    except InvalidTask as error:
        status, writes, state = status.but(next_schedule_time=None), [], stalled(Reason.INVALID_SPEC, str(error))
    before += writes or runs.pace(status.runs, seen.builds, spec.max_parallel)

    succeeded = [run.inputs_digest for run in status.runs if run.phase is RunPhase.SUCCEEDED]
    status = status.but(
        runs=runs.remembered(status.runs, spec.history_limit),
        succeeded_inputs=list(dict.fromkeys((*succeeded, *status.succeeded_inputs)))[:MAX_RUNS],
    )
    # A run that is resolving may have made its builds just before a crash.
    wanted = {run.name for run in status.runs if run.cells or run.chore}
    forgotten = [
        Delete.of(build) for build in seen.builds.values() if build.metadata.labels.get(RUN_LABEL) not in wanted
    ]
    status = _with_last_result(with_state(status, state, pipeline.metadata.generation, now), now)
    return Decision(status, before, forgotten, poll=_next_look(status, now))


def _resolve(run: Run, seen: Observed, settings: Settings, now: datetime) -> tuple[Run, list[Write]]:
    found = seen.resolutions.get(run.name)
    if found is None:
        return runs.ended(run, RunPhase.CANCELLED, Reason.CANCELLED, "The spec changed while it was starting", now), []
    if isinstance(found, Answers):
        return runs.launch(seen.pipeline, run, pin(expand(seen.pipeline.spec), found, settings.gpu), now)
    if isinstance(found, Underway):
        return run.but(reason=found.reason.word, message=found.reason.explain(found.cause)), []
    if found.reason.fault is Fault.INFRASTRUCTURE and run.tries < _RESOLVE_RETRIES:
        again = Chore(job=f"{run.name}-resolve-{run.tries + 2}", started_at=now)
        return run.but(chore=again, tries=run.tries + 1), []
    return runs.ended(run, RunPhase.FAILED, found.reason, found.cause, now), []


def _start_if_due(
    pipeline: WheelPipeline, status: WheelPipelineStatus, builds: Mapping[str, WheelBuild], now: datetime
) -> tuple[WheelPipelineStatus, list[Write]]:
    """However many times were missed, one run is due."""
    spec = pipeline.spec
    since = status.last_schedule_time or pipeline.metadata.creation_timestamp or now
    upcoming = next_time(spec.schedule, spec.time_zone, since) if spec.schedule else None
    status = status.but(next_schedule_time=None if spec.suspend else upcoming)
    on_schedule = status.next_schedule_time is not None and status.next_schedule_time <= now
    requested = pipeline.run_request not in ("", status.observed_run)
    # The run that an edit cancelled as it started is started again, with the new spec.
    edited = any(run.phase is RunPhase.CANCELLED and not run.cells for run in status.runs[:1])
    busy = sum(map(runs.is_busy, status.runs))
    if not (on_schedule or requested or edited) or busy >= (
        1 if spec.concurrency_policy is Concurrency.FORBID else _MAX_BUSY_RUNS
    ):
        return status, []

    earlier: Sequence[Run] = status.runs
    writes: list[Write] = []
    if spec.concurrency_policy is Concurrency.REPLACE:
        if any(runs.is_unseen(run, builds) for run in earlier):
            # Builds that this pass creates can be cancelled only by the next.
            return status, []
        cancelled = [runs.cancel(run, builds, now) for run in earlier]
        earlier, writes = [run for run, _ in cancelled], [write for _, each in cancelled for write in each]
    if on_schedule and spec.schedule:
        status = status.but(last_schedule_time=now, next_schedule_time=next_time(spec.schedule, spec.time_zone, now))
    number = status.run_number + 1
    started = (runs.new_run(pipeline, number, now), *earlier)
    return status.but(runs=started, run_number=number, observed_run=pipeline.run_request), writes


def _at_rest(pipeline: WheelPipeline, status: WheelPipelineStatus) -> State:
    if pipeline.spec.suspend:
        return ready(Reason.SUSPENDED, "No run starts on schedule")
    if status.next_schedule_time:
        return ready(Reason.SCHEDULED, f"The next run is due at {format_time(status.next_schedule_time)}")
    return ready(Reason.SCHEDULED, "A new value in the annotation wheel-operator.dev/run starts a run")


def _with_last_result(status: WheelPipelineStatus, now: datetime) -> WheelPipelineStatus:
    last = next((run for run in status.runs if run.finished_at), None)
    if last is None:
        return status
    good, message = last.phase in (RunPhase.SUCCEEDED, RunPhase.SKIPPED), f"Run {last.name}: {last.message}"
    return status.with_condition(
        condition(status, "LastRunSucceeded", good, last.reason, message, status.observed_generation, now)
    )


def _next_look(status: WheelPipelineStatus, now: datetime) -> timedelta | None:
    due = [_WHILE_RESOLVING] if any(run.chore for run in status.runs) else []
    if status.next_schedule_time and status.next_schedule_time > now:
        due.append(status.next_schedule_time - now)
    return min(due, default=None)
