"""Decide a pipeline's next step from what was observed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Pinned
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import MAX_RUNS, Concurrency, Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.conditions import with_condition, with_outcome
from wheel_operator.controllers.framework.decision import Decision, Delete, Write
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import pin, queries_of
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import Answers, Queries, ResolvePlan
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import AGENT_TIMEOUT, build_agent_job
from wheel_operator.policy.admission import admit_namespace, when_ready
from wheel_operator.policy.cells import within_limit
from wheel_operator.policy.newest import newest_releases

_MAX_BUSY_RUNS = 10
_RESOLVE_RETRIES = 2
_WHILE_RESOLVING = timedelta(seconds=10)


@dataclass(frozen=True)
class ReadAnswers:
    """Read what a run's agent Job resolved. That can outgrow a termination message, so it is in the bucket."""

    run: str
    manifest: Pinned


@dataclass(frozen=True)
class Observed:
    pipeline: WheelPipeline
    builds: Mapping[str, WheelBuild]
    jobs: Mapping[str, AgentWorkload] = field(default_factory=dict)
    """By run, for those that are resolving and whose spec still stands."""
    index: WheelIndex | None = None
    """That of the first build, whose bucket the answers pass through."""
    promotions: Mapping[str, Promotion] = field(default_factory=dict)
    """Those of the recorded releases whose builds are gone."""
    answers: Mapping[str, Answers] = field(default_factory=dict)
    """The results of ReadAnswers, by run."""


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelPipelineStatus] | ReadAnswers:
    pipeline, spec = seen.pipeline, seen.pipeline.spec
    current: list[Run] = []
    before: list[Write] = []
    after: list[Write] = []
    for run in pipeline.status.runs:
        if run.agent_job is None:
            current.append(runs.follow(pipeline, run, seen.builds, now))
            continue
        found, job_writes = _follow_resolution(run.name, run.agent_job, seen, settings, now)
        if isinstance(found, ReadAnswers):
            return found
        latest, creations = _resolved(run, found, pipeline, settings, now)
        current.append(latest)
        before += creations
        after += job_writes
    status = pipeline.status.but(runs=current)

    try:
        queries_of(expand(spec), settings.gpu)
        status, writes = _start_if_due(pipeline, status, seen.builds, now)
        outcome = _at_rest(pipeline, status)
    except InvalidSpec as error:
        status, writes, outcome = status.but(next_schedule_time=None), [], error.outcome
    before += writes or runs.pace(status.runs, seen.builds, spec.max_parallel)

    succeeded = [run.inputs_digest for run in status.runs if run.inputs_digest and run.phase is RunPhase.SUCCEEDED]
    status = status.but(
        runs=within_limit(runs.remembered(status.runs, spec.history_limit)),
        releases=newest_releases(pipeline, seen.builds.values(), seen.promotions),
        succeeded_inputs=list(dict.fromkeys((*succeeded, *status.succeeded_inputs)))[:MAX_RUNS],
    )
    # A run that is resolving may have made its builds just before a crash.
    wanted = {run.name for run in status.runs if run.cells or run.omitted_cells or run.agent_job}
    forgotten = [
        Delete.of(build) for build in seen.builds.values() if build.metadata.labels.get(RUN_LABEL) not in wanted
    ]
    status = _with_last_result(with_outcome(status, outcome, pipeline.metadata.generation, now), now)
    return Decision(status, before, [*forgotten, *after], poll=_next_look(status, now))


def _follow_resolution(
    run: str, wanted: AgentJob, seen: Observed, settings: Settings, now: datetime
) -> tuple[Answers | Outcome | ReadAnswers, list[Write]]:
    """Follow the agent Job that resolves a run's refs, imports and ROCm versions."""
    pipeline, namespace = seen.pipeline, seen.pipeline.metadata.namespace
    if run not in seen.jobs:
        return Outcome(Reason.CANCELLED, "The spec changed while it was starting"), []
    planned = expand(pipeline.spec)
    if (queries := queries_of(planned, settings.gpu)) == Queries():
        return Answers(), []
    index = when_ready(admit_namespace(planned[0].spec.index_name, seen.index, namespace))
    if isinstance(index, Outcome):
        return replace(index, deadline=wanted.started_at + AGENT_TIMEOUT).at(now), []

    plan = ResolvePlan(bucket=bucket_access(index.spec), run_folder=index.spec.run_folder(run), queries=queries)
    labels = {PIPELINE_LABEL: pipeline.metadata.name, RUN_LABEL: run}
    body = build_agent_job(pipeline, wanted, plan, index.spec, settings, **labels)
    found, writes = follow_agent_job(wanted, body, seen.jobs[run], now)
    if isinstance(found, Outcome):
        return found, writes
    assert found.manifest, "a resolving Job that succeeds reports a manifest"
    return seen.answers.get(run) or ReadAnswers(run, found.manifest), writes


def _resolved(
    run: Run, found: Answers | Outcome, pipeline: WheelPipeline, settings: Settings, now: datetime
) -> tuple[Run, list[Write]]:
    """Start a run's builds once it is resolved; or let it wait, try again or end."""
    if isinstance(found, Answers):
        return runs.launch(pipeline, run, pin(expand(pipeline.spec), found, settings.gpu), now)
    if found.is_waiting:
        return run.but(reason=found.reason.word, message=found.message), []
    if found.reason.fault is Fault.INFRASTRUCTURE and run.tries < _RESOLVE_RETRIES:
        again = AgentJob(job=f"{run.name}-resolve-{run.tries + 2}", started_at=now)
        return run.but(agent_job=again, tries=run.tries + 1), []
    phase = RunPhase.CANCELLED if found.reason is Reason.CANCELLED else RunPhase.FAILED
    return runs.ended(run, phase, found.reason, found.cause, now), []


def _start_if_due(
    pipeline: WheelPipeline, status: WheelPipelineStatus, builds: Mapping[str, WheelBuild], now: datetime
) -> tuple[WheelPipelineStatus, list[Write]]:
    """Start a run if the schedule or a request calls for one. Several missed times make one run."""
    spec = pipeline.spec
    since = status.last_schedule_time or pipeline.metadata.creation_timestamp or now
    upcoming = next_time(spec.schedule, spec.time_zone, since) if spec.schedule else None
    status = status.but(next_schedule_time=None if spec.suspend else upcoming)
    on_schedule = status.next_schedule_time is not None and status.next_schedule_time <= now
    requested = pipeline.run_request not in ("", status.observed_run)
    # The run that an edit cancelled as it started is started again, with the new spec.
    edited = any(run.phase is RunPhase.CANCELLED and not (run.cells or run.omitted_cells) for run in status.runs[:1])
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


def _at_rest(pipeline: WheelPipeline, status: WheelPipelineStatus) -> Outcome:
    if pipeline.spec.suspend:
        return Outcome(Reason.SUSPENDED, "No run starts on schedule")
    if status.next_schedule_time:
        return Outcome(Reason.SCHEDULED, f"The next run is due at {format_time(status.next_schedule_time)}")
    return Outcome(Reason.SCHEDULED, "A new value in the annotation wheel-operator.dev/run starts a run")


def _with_last_result(status: WheelPipelineStatus, now: datetime) -> WheelPipelineStatus:
    last = next((run for run in status.runs if run.finished_at), None)
    if last is None:
        return status
    good, message = last.phase in (RunPhase.SUCCEEDED, RunPhase.SKIPPED), f"Run {last.name}: {last.message}"
    return with_condition(status, "LastRunSucceeded", good, Outcome.recorded(last.reason, message, is_final=True), now)


def _next_look(status: WheelPipelineStatus, now: datetime) -> timedelta | None:
    due = [_WHILE_RESOLVING] if any(run.agent_job for run in status.runs) else []
    if status.next_schedule_time and status.next_schedule_time > now:
        due.append(status.next_schedule_time - now)
    return min(due, default=None)
