"""Follow a run from its start until it has builds: pin what could move, and skip it if nothing has changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Pinned
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.wheelpipeline import commits, rocm, runs, unchanged
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild
from wheel_operator.controllers.wheelpipeline.pinning import pin, queries_of
from wheel_operator.controllers.wheelpipeline.variants import planned
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import Answers, Queries, ResolvePlan
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import AGENT_TIMEOUT, build_agent_job
from wheel_operator.policy.admission import admit_namespace, when_ready

_RETRIES = 2


@dataclass(frozen=True)
class ReadAnswers:
    """Read what a run's agent Job resolved. That can outgrow a termination message, so it is in the bucket."""

    run: str
    manifest: Pinned


@dataclass(frozen=True)
class FindYank:
    """Find out whether a Promotion of an earlier run is yanked."""

    run: str


Action = ReadAnswers | FindYank


@dataclass(frozen=True)
class Situation:
    pipeline: WheelPipeline
    jobs: Mapping[str, AgentWorkload]
    index: WheelIndex | None
    answers: Mapping[str, Answers]
    yanks: Mapping[str, bool]
    settings: Settings
    now: datetime


@dataclass(frozen=True)
class Next:
    status: WheelPipelineStatus
    before: Sequence[Write] = ()
    after: Sequence[Write] = ()


def advance(run: Run, status: WheelPipelineStatus, seen: Situation) -> Next | Action:
    """Start a run's builds once it is resolved; or let it wait, try again or end."""
    pipeline, gpu, now = seen.pipeline, seen.settings.gpu, seen.now
    if run.name not in seen.jobs:
        edited = runs.ended(run, RunPhase.CANCELLED, Reason.CANCELLED, "The spec changed while it was starting", now)
        return Next(commits.forget(runs.with_run(status, edited), run.trigger))
    try:
        builds = planned(pipeline.spec, run.trigger)
        queries = queries_of(builds, gpu)
    except InvalidSpec as error:
        reason = Reason.INVALID_REQUEST if run.trigger and run.trigger.inputs else Reason.INVALID_SPEC
        return Next(runs.with_run(status, runs.ended(run, RunPhase.FAILED, reason, error.outcome.cause, now)))
    found, after = (Answers(), []) if queries == Queries() else _follow_job(run, builds, queries, seen)
    if isinstance(found, ReadAnswers):
        return found
    if isinstance(found, Outcome):
        return Next(runs.with_run(status, _unresolved(run, found, now)), after=after)

    status, pinned = rocm.credit(pipeline, status, builds, found, gpu), pin(builds, found, gpu)
    # Only a person builds a yanked run again. The schedule would release the same fault the next night.
    earlier = unchanged.same_run(pipeline, run, pinned) if run.is_requested else None
    if earlier and earlier not in seen.yanks:
        return FindYank(earlier)
    run, creations = runs.launch(pipeline, run, pinned, now, may_skip=not (earlier and seen.yanks[earlier]))
    return Next(runs.with_run(status, run), creations, after)


def _follow_job(
    run: Run, builds: Sequence[PlannedBuild], queries: Queries, seen: Situation
) -> tuple[Answers | Outcome | ReadAnswers, list[Write]]:
    """Follow the agent Job that resolves a run's refs, imports and ROCm versions."""
    pipeline, wanted = seen.pipeline, run.agent_job
    assert wanted, "a run that is resolving names its Job"
    index = when_ready(admit_namespace(builds[0].spec.index_name, seen.index, pipeline.metadata.namespace))
    if isinstance(index, Outcome):
        return replace(index, deadline=wanted.started_at + AGENT_TIMEOUT).at(seen.now), []

    plan = ResolvePlan(bucket=bucket_access(index.spec), run_folder=index.spec.run_folder(run.name), queries=queries)
    labels = {PIPELINE_LABEL: pipeline.metadata.name, RUN_LABEL: run.name}
    body = build_agent_job(pipeline, wanted, plan, index.spec, seen.settings, **labels)
    found, writes = follow_agent_job(wanted, body, seen.jobs[run.name], seen.now)
    if isinstance(found, Outcome):
        return found, writes
    assert found.manifest, "a resolving Job that succeeds reports a manifest"
    return seen.answers.get(run.name) or ReadAnswers(run.name, found.manifest), writes


def _unresolved(run: Run, found: Outcome, now: datetime) -> Run:
    if found.is_waiting:
        return run.but(reason=found.reason.word, message=found.message)
    if found.reason.fault is Fault.INFRASTRUCTURE and run.tries < _RETRIES:
        again = AgentJob(job=f"{run.name}-resolve-{run.tries + 2}", started_at=now)
        return run.but(agent_job=again, tries=run.tries + 1)
    return runs.ended(run, RunPhase.FAILED, found.reason, found.cause, now)
