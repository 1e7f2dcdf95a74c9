"""Decide the next step of an index's maintenance, or of its mirror.

Each task reports in a condition of its own, and none can take Ready away.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from wheel_operator.api.names import unique_label
from wheel_operator.api.schema import digest
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob
from wheel_operator.api.wheelindex import Adoption, MirrorStatus, WheelIndex, WheelIndexStatus
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.framework.decision import Decision, Write
from wheel_operator.controllers.wheelindex.actions import (
    Action,
    ApplyAdoption,
    CheckServing,
    Duty,
    ListMirror,
    Observed,
    PlanAdoption,
    Prune,
    UpdateCatalogue,
)
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.core.wheels.errors import warnings_note
from wheel_operator.index.model import Adopted, Location
from wheel_operator.jobs.protocol import AdoptPlan, AgentPlan, MirrorPlan, Report
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import build_agent_job

_URL_STARTUP = timedelta(minutes=5)
_MAINTENANCE_INTERVAL = timedelta(hours=1)
_MIRROR_INTERVAL = timedelta(days=1)
_MIRROR_AFTER_A_FAILURE = timedelta(minutes=15)
# An edit of these fields of the spec starts no maintenance, and stops none.
_IRRELEVANT_TO_MAINTENANCE = {"buildsUrl", "mirror", "namespaces", "notifications", "policy", "provenance"}
_CONDITIONS = {Duty.MAINTENANCE: ("Served", "Pruned", "Catalogued", "Adopted"), Duty.MIRROR: ("Mirrored",)}


@dataclass(frozen=True)
class _Progress:
    status: WheelIndexStatus
    outcome: Outcome | None = None
    """None when the task has no news."""
    writes: Sequence[Write] = ()


def decide(duty: Duty, seen: Observed, settings: Settings, now: datetime) -> Decision[WheelIndexStatus] | Action:
    """Return an action, or a decision whose status counts only as far as `with_news` takes it."""
    index, status = seen.index, seen.index.status
    if duty is Duty.MAINTENANCE and _is_due(index, now):
        status = status.but(last_maintenance=now, observed_retry=index.retry, maintained=maintenance_digest(index))

    writes: list[Write] = []
    tasks = (_serve, _prune, _catalogue, _adopt) if duty is Duty.MAINTENANCE else (_mirror,)
    for condition, task in zip(_CONDITIONS[duty], tasks, strict=True):
        progress = task(seen, status, settings, now)
        if not isinstance(progress, _Progress):
            return progress
        status = progress.status
        writes += progress.writes
        if progress.outcome:
            status = with_condition(status, condition, progress.outcome.is_success, progress.outcome, now)
    return Decision(status, after=writes)


def purpose(duty: Duty, index: WheelIndex) -> object:
    """Return what a duty's work depends on. If that changes meanwhile, the work is stopped and its result is void."""
    status, place = index.status, (index.metadata.uid, maintenance_digest(index))
    if duty is Duty.MIRROR:
        return place, index.spec.mirror, status.mirror
    return place, status.last_maintenance, status.observed_retry, status.adoption


def with_news(duty: Duty, status: WheelIndexStatus, decided: WheelIndexStatus) -> WheelIndexStatus:
    """Take a duty's own fields and conditions from its decision, which may be older than the rest of the status."""
    # They hold for the present generation too, or its edit would have changed the duty's purpose.
    news = {
        each.type: each.but(observed_generation=status.observed_generation)
        for each in decided.conditions
        if each.type in _CONDITIONS[duty]
    }
    status = status.but(conditions=[*({each.type: each for each in status.conditions} | news).values()])
    if duty is Duty.MIRROR:
        return status.but(mirror=decided.mirror)
    return status.but(
        last_maintenance=decided.last_maintenance,
        observed_retry=decided.observed_retry,
        maintained=decided.maintained,
        adoption=decided.adoption,
    )


def maintenance_digest(index: WheelIndex) -> str:
    fields = {name: value for name, value in index.spec.to_json().items() if name not in _IRRELEVANT_TO_MAINTENANCE}
    return digest(fields)[:16]


def _is_due(index: WheelIndex, now: datetime) -> bool:
    last, maintained = index.status.last_maintenance, index.status.maintained
    # The CRD of version 0.1.0 drops the digest. Taking that for an edit would repeat maintenance without a pause.
    is_edited = maintained != maintenance_digest(index) if maintained else not index.is_observed
    # Or its releases would be missing from the catalogue for up to an hour after the upgrade.
    is_upgraded = bool(index.status.condition("Pruned")) and not index.status.condition("Catalogued")
    return last is None or now >= last + _MAINTENANCE_INTERVAL or index.awaits_retry or is_edited or is_upgraded


def awaits_url(status: WheelIndexStatus, now: datetime) -> bool:
    """Whether a URL only just failed to answer. A gateway or an Ingress may be starting together with the index."""
    served = status.condition("Served")
    if served is None or served.reason not in (Reason.UNREACHABLE.word, Reason.NOT_SERVED.word):
        return False
    return now < served.last_transition_time + _URL_STARTUP


def _serve(seen: Observed, status: WheelIndexStatus, _: Settings, now: datetime) -> _Progress | Action:
    if (_is_due(seen.index, now) or awaits_url(status, now)) and seen.served is None:
        return CheckServing()
    return _Progress(status, seen.served)


def _prune(seen: Observed, status: WheelIndexStatus, _: Settings, now: datetime) -> _Progress | Action:
    if _is_due(seen.index, now) and seen.pruned is None:
        return Prune()
    return _Progress(status, seen.pruned, seen.expired)


def _catalogue(seen: Observed, status: WheelIndexStatus, _: Settings, now: datetime) -> _Progress | Action:
    if _is_due(seen.index, now) and seen.catalogued is None:
        return UpdateCatalogue()
    return _Progress(status, seen.catalogued)


def _adopt(seen: Observed, status: WheelIndexStatus, settings: Settings, now: datetime) -> _Progress | Action:
    """Give the files that the index's projects already had in the release prefix their hashes, a batch at a time."""
    spec, adoption = seen.index.spec, status.adoption
    if adoption is None:
        return _next_batch(seen, _Progress(status), Adopted(), now) if _is_due(seen.index, now) else _Progress(status)

    folder = spec.run_folder(adoption.agent_job.job)
    plan = AdoptPlan(bucket=bucket_access(spec), folder=folder, sha256=adoption.plan)
    found, writes = _follow(seen, adoption.agent_job, plan, settings, now)
    if isinstance(found, Outcome) and found.is_waiting:
        return _Progress(status, found, writes)
    # Whatever fails from here on, the next maintenance plans afresh.
    ended = _Progress(status.but(adoption=None), writes=writes)
    location = Location(spec.release.prefix, adoption.folder)
    if isinstance(found, Outcome):
        return replace(ended, outcome=found)
    if seen.adopted is None:
        return ApplyAdoption(location, folder, found.findings)
    if isinstance(seen.adopted, Outcome):
        return replace(ended, outcome=seen.adopted)
    if not seen.adopted.filenames:
        cause = f"The files in {location.path} changed while they were read; the next maintenance tries again"
        return replace(ended, outcome=Outcome(Reason.FILES_CHANGED, cause))
    return _next_batch(seen, ended, seen.adopted, now)


def _next_batch(seen: Observed, so_far: _Progress, last: Adopted, now: datetime) -> _Progress | Action:
    wanted = _new_job(seen.index, "adopt", now)
    if seen.planned is None:
        return PlanAdoption(seen.index.spec.run_folder(wanted.job))
    if isinstance(seen.planned, Outcome):
        return replace(so_far, outcome=seen.planned)
    if not seen.planned:
        note = f". Some stay without metadata: {last.problems[0].removesuffix('.')}" if last.problems else ""
        cause = f"Every released file of the index's projects has its hash{note}{warnings_note(last.warnings)}"
        return replace(so_far, outcome=Outcome(Reason.UP_TO_DATE, cause))
    (batch,) = seen.planned
    status = so_far.status.but(adoption=Adoption(agent_job=wanted, folder=batch.location.folder, plan=batch.sha256))
    cause = f"{batch.files + batch.remaining} files in {batch.location.path} are to be read"
    return _Progress(status, Outcome(Reason.RUNNING, cause), so_far.writes)


def _mirror(seen: Observed, status: WheelIndexStatus, settings: Settings, now: datetime) -> _Progress | Action:
    """Keep copies of spec.mirror's requirements beside the index's own wheels."""
    spec, mirror = seen.index.spec, status.mirror
    if spec.mirror is None:
        return _Progress(status.but(mirror=None), Outcome(Reason.UP_TO_DATE, "The index has no spec.mirror"))
    request = digest(spec.mirror.to_json(), spec.bucket, seen.index.retry)
    if mirror is None or mirror.request != request or (not mirror.agent_job and now >= mirror.refresh_at):
        # The earlier copies stay in use until the new ones are ready.
        wanted = _new_job(seen.index, "mirror", now)
        fresh = MirrorStatus(request=request, agent_job=wanted, manifest=status.mirrored, refresh_at=now)
        return _Progress(status.but(mirror=fresh), Outcome(Reason.RUNNING, "The requirements are to be resolved"))
    if not mirror.agent_job:
        return _Progress(status)

    plan = MirrorPlan(
        bucket=bucket_access(spec),
        run_folder=spec.run_folder(mirror.agent_job.job),
        requirements=spec.mirror.requirements,
        pythons=spec.mirror.python_versions,
        index_url=spec.mirror.index_url,
    )
    found, writes = _follow(seen, mirror.agent_job, plan, settings, now)
    if isinstance(found, Outcome) and found.is_waiting:
        return _Progress(status, found, writes)
    failed = status.but(mirror=mirror.but(agent_job=None, refresh_at=now + _MIRROR_AFTER_A_FAILURE))
    if isinstance(found, Outcome):
        return _Progress(failed, found, writes)
    assert found.manifest, "a mirror Job that succeeds reports a manifest"
    if seen.mirrored is None:
        return ListMirror(found.manifest)
    if isinstance(seen.mirrored, Outcome):
        return _Progress(failed, seen.mirrored, writes)
    outcome, listed = seen.mirrored
    done = mirror.but(agent_job=None, refresh_at=now + _MIRROR_INTERVAL, manifest=listed)
    return _Progress(status.but(mirror=done), outcome, writes)


def _new_job(index: WheelIndex, verb: str, now: datetime) -> AgentJob:
    return AgentJob(
        job=unique_label(f"{verb}-{index.metadata.name}", index.metadata.uid, now.isoformat()), started_at=now
    )


def _follow(
    seen: Observed, wanted: AgentJob, plan: AgentPlan, settings: Settings, now: datetime
) -> tuple[Report | Outcome, list[Write]]:
    """Return an agent Job's report, or what it waits for or why it failed, and the writes that go with that."""
    workload = seen.jobs[wanted.job]
    if isinstance(workload, Outcome):
        return workload, []
    try:
        body = build_agent_job(seen.index, wanted, plan, seen.index.spec, settings)
    except InvalidSpec as error:
        return error.outcome, []
    found, writes = follow_agent_job(wanted, body, workload, now)
    if isinstance(found, Outcome) and found.reason.fault is not Fault.NOBODY:
        # The remedies speak of "this namespace", which for an index is not obvious.
        found = replace(found, cause=f"In the namespace {settings.namespace}: {found.cause}")
    return found, writes
