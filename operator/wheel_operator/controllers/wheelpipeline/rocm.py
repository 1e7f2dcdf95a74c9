"""Look out for a new ROCm. A Job asks the index, since the operator opens no address that a builder has given."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.names import unique_label
from wheel_operator.api.settings import GpuSettings, Settings
from wheel_operator.api.status import AgentJob
from wheel_operator.api.triggers import MAX_ROCM_REMEMBERED, ROCM_POLLED, RocmCheck, Trigger, Triggers, TriggerType
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild, expand
from wheel_operator.controllers.wheelpipeline.pinning import queries_of
from wheel_operator.controllers.wheelpipeline.polling import active_triggers
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.versions import LATEST
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import Answers, LatestRocm, LatestRocmPlan, Queries
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import build_agent_job
from wheel_operator.policy.admission import admit_namespace

INTERVALS_BETWEEN_CHECKS = 10


def check(
    pipeline: WheelPipeline,
    status: WheelPipelineStatus,
    seen: AgentWorkload,
    index: WheelIndex | None,
    settings: Settings,
    now: datetime,
) -> tuple[WheelPipelineStatus, list[Write]]:
    """Start or follow the Job that looks `latest` up. Return the writes to make once that is in status."""
    state, metadata = status.rocm or RocmCheck(), pipeline.metadata
    if not active_triggers(pipeline.spec).new_rocm:
        others = [each for each in status.conditions if each.type != ROCM_POLLED]
        return status.but(rocm=RocmCheck(started=state.started) if state.started else None, conditions=others), []
    builds = expand(pipeline.spec)
    queries = _open(queries_of(builds, settings.gpu))
    admitted = admit_namespace(builds[0].spec.index_name, index, metadata.namespace)
    if queries == Queries():
        admitted = Outcome(Reason.INVALID_SPEC, f"triggers.newRocm needs a build whose ROCm version is {LATEST}")
    if isinstance(admitted, Outcome):
        return with_condition(
            status.but(rocm=state.but(agent_job=None, checked_at=None)), ROCM_POLLED, False, admitted, now
        ), []
    if state.agent_job is None:
        if state.checked_at is None or _due(pipeline, state.checked_at) <= now:
            name = unique_label(f"{metadata.name[:35]}-rocm", metadata.uid, metadata.resource_version)
            state = state.but(agent_job=AgentJob(job=name, started_at=now))
        return status.but(rocm=state), []

    plan = LatestRocmPlan(bucket=bucket_access(admitted.spec), queries=queries)
    body = build_agent_job(pipeline, state.agent_job, plan, admitted.spec, settings, **{PIPELINE_LABEL: metadata.name})
    found, writes = follow_agent_job(state.agent_job, body, seen, now)
    if isinstance(found, Outcome) and found.is_waiting:
        is_plain = found.reason in (Reason.RUNNING, Reason.QUEUED)
        return status if is_plain else with_condition(
            status, ROCM_POLLED, False, replace(found, deadline=None), now
        ), writes
    state = state.but(agent_job=None, checked_at=now)
    if isinstance(found, Outcome):
        return with_condition(status.but(rocm=state), ROCM_POLLED, False, found, now), writes
    state = _with_latest(state, LatestRocm.model_validate_json(found.findings))
    outcome = Outcome(Reason.UP_TO_DATE, f"The latest ROCm is {state.versions}")
    return with_condition(status.but(rocm=state), ROCM_POLLED, True, outcome, now), writes


def next_check(pipeline: WheelPipeline, status: WheelPipelineStatus) -> datetime | None:
    state = status.rocm
    return _due(pipeline, state.checked_at) if state and state.checked_at and not state.agent_job else None


def _due(pipeline: WheelPipeline, checked_at: datetime) -> datetime:
    return checked_at + pipeline.spec.triggers.interval * INTERVALS_BETWEEN_CHECKS


def unstarted(triggers: Triggers, status: WheelPipelineStatus) -> list[Trigger]:
    """Return the trigger for the latest ROCm, unless that has had a run."""
    state = status.rocm
    if triggers.new_rocm and state and state.digest and state.digest not in state.started:
        return [Trigger(type=TriggerType.NEW_ROCM, rocm=state.versions)]
    return []


def remember(status: WheelPipelineStatus) -> WheelPipelineStatus:
    """Note that the latest ROCm has had a run."""
    state = status.rocm
    if not (state and state.digest):
        return status
    started = list(dict.fromkeys((state.digest, *state.started)))[:MAX_ROCM_REMEMBERED]
    return status.but(rocm=state.but(started=started))


def credit(
    pipeline: WheelPipeline,
    status: WheelPipelineStatus,
    builds: Sequence[PlannedBuild],
    answers: Answers,
    gpu: GpuSettings,
) -> WheelPipelineStatus:
    """Count a run that was started for another reason as the new ROCm's, if it has all the builds that follow ROCm."""
    if not active_triggers(pipeline.spec).new_rocm:
        return status
    following = [each for each in expand(pipeline.spec) if each.spec.rocm and each.spec.rocm.version == LATEST]
    own = {each.suffix: each.spec.publish for each in builds if not each.spec.pull_request}
    if not following or any(own.get(each.suffix) is not each.spec.publish for each in following):
        return status
    found = LatestRocm.of(
        queries_of(builds, gpu), answers.rocm_versions, [each.version for each in answers.rocm_releases]
    )
    return remember(status.but(rocm=_with_latest(status.rocm or RocmCheck(), found)))


def _with_latest(state: RocmCheck, found: LatestRocm) -> RocmCheck:
    return state.but(digest=found.digest, versions=", ".join(found.versions))


def _open(queries: Queries) -> Queries:
    return Queries(
        tarballs=queries.tarballs, pip_rocm=tuple(each for each in queries.pip_rocm if each.version == LATEST)
    )
