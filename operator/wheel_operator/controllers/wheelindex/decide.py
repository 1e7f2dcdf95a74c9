"""Decide an index's next step: check its bucket, then do the maintenance that is due.

Each task of the maintenance reports in a condition of its own, and none can take Ready away.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from wheel_operator.api.names import unique_label
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import digest
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Pinned
from wheel_operator.api.wheelindex import Adoption, MirrorStatus, WheelIndex, WheelIndexStatus
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.conditions import with_condition, with_outcome
from wheel_operator.controllers.framework.decision import Decision, Delete, Write
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.core.wheels.errors import warnings_note
from wheel_operator.index.model import Adopted, Location, PlannedAdoption
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import AdoptPlan, AgentPlan, MirrorPlan, Report
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import build_agent_job

_RECHECK = timedelta(minutes=5)
_SOON = timedelta(seconds=20)
_URL_STARTUP = timedelta(minutes=5)
_MAINTENANCE_INTERVAL = timedelta(hours=1)
_MIRROR_INTERVAL = timedelta(days=1)
_MIRROR_AFTER_A_FAILURE = timedelta(minutes=15)


@dataclass(frozen=True)
class CheckBucket:
    """Make sure that the bucket answers and honours conditional writes."""


@dataclass(frozen=True)
class CheckServing:
    """Restore pages that someone overwrote, and fetch a page from each public URL."""


@dataclass(frozen=True)
class Prune:
    """Apply spec.retention."""


@dataclass(frozen=True)
class PlanAdoption:
    """List released files that lack their hashes, in a plan for the agent Job that has this folder."""

    folder: str


@dataclass(frozen=True)
class ApplyAdoption:
    """Record the hashes that an agent Job found."""

    location: Location
    folder: str
    findings: str


@dataclass(frozen=True)
class ListMirror:
    """List the wheels that an agent Job downloaded for spec.mirror."""

    manifest: Pinned


Action = CheckBucket | CheckServing | Prune | PlanAdoption | ApplyAdoption | ListMirror


@dataclass(frozen=True)
class Observed:
    index: WheelIndex
    jobs: Mapping[str, AgentWorkload | Outcome] = field(default_factory=dict)

    # The results of actions. An Outcome in place of a value says why the action failed.
    is_bucket_checked: bool = False
    served: Outcome | None = None
    pruned: Outcome | None = None
    expired: Sequence[Promotion] = ()
    """The Promotions of which retention has left nothing to yank."""
    planned: list[PlannedAdoption] | Outcome | None = None
    adopted: Adopted | Outcome | None = None
    mirrored: tuple[Outcome, Pinned] | Outcome | None = None


@dataclass(frozen=True)
class _Progress:
    status: WheelIndexStatus
    outcome: Outcome | None = None
    """None when the task has no news."""
    writes: Sequence[Write] = ()


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelIndexStatus] | Action:
    index = seen.index
    if not seen.is_bucket_checked:
        return CheckBucket()
    available = Outcome(Reason.AVAILABLE, f"The bucket {index.spec.bucket} was reached and honours conditional writes")
    status = with_outcome(index.status, available, index.metadata.generation, now)
    if not (index.is_observed and index.status.holds("Ready")):
        # Builds wait for Ready, and maintenance can take minutes. It follows in the next pass.
        return Decision(status.but(last_maintenance=None))
    if _is_due(index, now):
        status = status.but(last_maintenance=now, observed_retry=index.retry)

    writes: list[Write] = []
    for condition, task in (("Served", _serve), ("Pruned", _prune), ("Adopted", _adopt), ("Mirrored", _mirror)):
        progress = task(seen, status, settings, now)
        if not isinstance(progress, _Progress):
            return progress
        status = progress.status
        writes += progress.writes
        if progress.outcome:
            status = with_condition(status, condition, progress.outcome.is_success, progress.outcome, now)
    return Decision(status, after=writes, poll=_SOON if status.agent_jobs or _awaits_url(status, now) else _RECHECK)


def _is_due(index: WheelIndex, now: datetime) -> bool:
    last = index.status.last_maintenance
    return last is None or now >= last + _MAINTENANCE_INTERVAL or index.awaits_retry


def _awaits_url(status: WheelIndexStatus, now: datetime) -> bool:
    """Whether a URL only just failed to answer. A gateway or an Ingress may be starting together with the index."""
    served = status.condition("Served")
    if served is None or served.reason not in (Reason.UNREACHABLE.word, Reason.NOT_SERVED.word):
        return False
    return now < served.last_transition_time + _URL_STARTUP


def _serve(seen: Observed, status: WheelIndexStatus, _: Settings, now: datetime) -> _Progress | Action:
    if (_is_due(seen.index, now) or _awaits_url(status, now)) and seen.served is None:
        return CheckServing()
    return _Progress(status, seen.served)


def _prune(seen: Observed, status: WheelIndexStatus, _: Settings, now: datetime) -> _Progress | Action:
    if _is_due(seen.index, now) and seen.pruned is None:
        return Prune()
    return _Progress(status, seen.pruned, [Delete.of(promotion) for promotion in seen.expired])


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
