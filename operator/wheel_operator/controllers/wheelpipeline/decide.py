"""Decide a pipeline's next step from what was observed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.conditions import with_condition, with_outcome
from wheel_operator.controllers.framework.decision import Decision, Delete, Write
from wheel_operator.controllers.wheelpipeline import (
    commits,
    polling,
    pull_requests,
    resolving,
    rocm,
    runs,
    starting,
    unchanged,
)
from wheel_operator.controllers.wheelpipeline.forge.decide import ForgeSeen, with_forge
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import queries_of
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import Answers
from wheel_operator.policy.cells import within_limit
from wheel_operator.policy.newest import newest_releases

_WHILE_RESOLVING = timedelta(seconds=10)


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
    rocm_job: AgentWorkload = field(default_factory=AgentWorkload)
    """The one that looks for a new ROCm."""
    forge: ForgeSeen = field(default_factory=ForgeSeen)
    answers: Mapping[str, Answers] = field(default_factory=dict)
    """The results of ReadAnswers, by run."""
    yanks: Mapping[str, bool] = field(default_factory=dict)
    """The results of FindYank, by run."""


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelPipelineStatus] | resolving.Action:
    pipeline, spec, builds, poll = seen.pipeline, seen.pipeline.spec, seen.builds, seen.forge.poll
    status = pipeline.status.but(
        runs=[runs.follow(pipeline, run, builds, now) for run in pipeline.status.runs],
        pull_request_runs=[runs.follow(pipeline, run, builds, now) for run in pipeline.status.pull_request_runs],
    )
    if poll:
        status = pull_requests.cancel_outdated(pipeline, status, poll, builds, now)
    before: list[Write] = []
    after: list[Write] = []
    situation = resolving.Situation(pipeline, seen.jobs, seen.index, seen.answers, seen.yanks, settings, now)
    for run in [run for run in status.all_runs if run.agent_job]:
        if not isinstance(step := resolving.advance(run, status, situation), resolving.Next):
            return step
        status, before, after = step.status, [*before, *step.before], [*after, *step.after]

    try:
        queries_of(expand(spec), settings.gpu)
        status, stops, checking = _start_runs(seen, status, settings, now)
        outcome = _at_rest(pipeline, status)
    except InvalidSpec as error:
        status, stops, checking, outcome = status.but(next_schedule_time=None), [], [], error.outcome
    before += stops or runs.pace(status.runs, builds, spec.max_parallel)
    before += pull_requests.writes(pipeline, status, builds)

    status = _with_last_result(with_outcome(status, outcome, pipeline.metadata.generation, now), now)
    status = status.but(releases=newest_releases(pipeline, builds.values(), seen.promotions))
    status = with_forge(pipeline, status, seen.forge, polling.notices(status), now)
    status = _trimmed(pipeline, unchanged.with_successes(status))
    # A run that is resolving may have made its builds just before a crash.
    wanted = {run.name for run in status.all_runs if run.cells or run.omitted_cells or run.agent_job}
    forgotten = [Delete.of(build) for build in builds.values() if build.metadata.labels.get(RUN_LABEL) not in wanted]
    return Decision(status, before, [*forgotten, *after, *checking], poll=_next_look(pipeline, status, now))


def _start_runs(
    seen: Observed, status: WheelPipelineStatus, settings: Settings, now: datetime
) -> tuple[WheelPipelineStatus, list[Write], list[Write]]:
    """Take in what calls for a run, and start those that are due. Return the writes before and after status too."""
    pipeline, poll, builds = seen.pipeline, seen.forge.poll, seen.builds
    status, after = rocm.check(pipeline, status, seen.rocm_job, seen.index, settings, now)
    status = starting.take_triggers(pipeline, starting.take_request(pipeline, status, poll, builds, now), poll)
    status, before = starting.start_if_due(pipeline, status, poll, builds, now)
    status = pull_requests.start_next(pipeline, status, poll, now)
    if poll:
        triggers = pipeline.spec.triggers
        status = commits.trimmed(status, [*polling.pushes(triggers, poll), *polling.pull_requests(triggers, poll)])
    return status, before, after


def _trimmed(pipeline: WheelPipeline, status: WheelPipelineStatus) -> WheelPipelineStatus:
    """Forget old runs, and leave out the cells that status has no room for. Pull requests get what room is left."""
    kept = within_limit(runs.remembered(status.runs, pipeline.spec.history_limit))
    checks = within_limit(pull_requests.remembered(pipeline, status.pull_request_runs), beside=kept)
    return status.but(runs=kept, pull_request_runs=checks)


def _at_rest(pipeline: WheelPipeline, status: WheelPipelineStatus) -> Outcome:
    if pipeline.spec.suspend:
        return Outcome(Reason.SUSPENDED, "No run starts on schedule or on a trigger")
    if status.next_schedule_time:
        return Outcome(Reason.SCHEDULED, f"The next run is due at {format_time(status.next_schedule_time)}")
    if causes := pipeline.spec.triggers.causes:
        return Outcome(Reason.SCHEDULED, f"It runs on {', '.join(causes)}")
    return Outcome(Reason.SCHEDULED, "A new value in the annotation wheel-operator.dev/run starts a run")


def _with_last_result(status: WheelPipelineStatus, now: datetime) -> WheelPipelineStatus:
    # A one-off speaks for the pipeline only if that has no run of its own.
    own = [run for run in status.runs if not run.is_one_off] or status.runs
    last = next((run for run in own if run.finished_at), None)
    if last is None:
        return status
    good, message = last.phase in (RunPhase.SUCCEEDED, RunPhase.SKIPPED), f"Run {last.name}: {last.message}"
    return with_condition(status, "LastRunSucceeded", good, Outcome.recorded(last.reason, message, is_final=True), now)


def _next_look(pipeline: WheelPipeline, status: WheelPipelineStatus, now: datetime) -> timedelta | None:
    has_job = any(run.agent_job for run in status.all_runs) or (status.rocm and status.rocm.agent_job)
    due = [_WHILE_RESOLVING] if has_job else []
    due += [
        time - now for time in (status.next_schedule_time, rocm.next_check(pipeline, status)) if time and time > now
    ]
    return min(due, default=None)
