"""Start a pipeline's runs, sum them up, pace their builds and forget old ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import (
    INPUTS_ANNOTATION,
    PIPELINE_LABEL,
    PULL_REQUEST_LABEL,
    RUN_LABEL,
    RUN_STARTED_ANNOTATION,
    WAITING_ANNOTATION,
    WHEEL_BUILD,
)
from wheel_operator.api.names import child_labels, child_metadata, shorten
from wheel_operator.api.schema import digest
from wheel_operator.api.status import AgentJob, Caveat
from wheel_operator.api.triggers import Trigger
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import MAX_RUNS, CellStatus, Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.decision import Create, Patch, Write
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild
from wheel_operator.controllers.wheelpipeline.unchanged import inputs_digest, same_run
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.caveats import merged
from wheel_operator.policy.cells import DELETED, caveats_of_cell, restored, version_of, with_builds, with_templates

_GOOD = (BuildPhase.PROMOTED, BuildPhase.SUCCEEDED)
_BAD = (BuildPhase.FAILED, BuildPhase.BLOCKED, BuildPhase.CANCELLED, DELETED)


def new_run(pipeline: WheelPipeline, number: int, now: datetime, trigger: Trigger | None = None) -> Run:
    metadata = pipeline.metadata
    # The UID keeps it apart from the builds and Promotions of a deleted pipeline of the same name.
    name = f"{shorten(metadata.name.replace('.', '-'), 36)}-{number}-{digest(metadata.uid)[:4]}"
    return Run(
        name=name,
        phase=RunPhase.RESOLVING,
        reason=Reason.RUNNING.word,
        message="Refs, imports and ROCm versions are being resolved.",
        started_at=now,
        trigger=trigger,
        spec_digest=pipeline.spec.fingerprint,
        agent_job=AgentJob(job=f"{name}-resolve", started_at=now),
    )


def with_run(status: WheelPipelineStatus, run: Run) -> WheelPipelineStatus:
    """Put a run in place of the one of its name."""
    return status.but(
        runs=[run if each.name == run.name else each for each in status.runs],
        pull_request_runs=[run if each.name == run.name else each for each in status.pull_request_runs],
    )


def ended(run: Run, phase: RunPhase, reason: Reason, cause: str, now: datetime) -> Run:
    # Cancelled's remedy is about a build's spec.cancel, which a run does not have.
    message = f"{cause}." if reason is Reason.CANCELLED else reason.explain(cause)
    return run.but(phase=phase, reason=reason.word, message=message, finished_at=run.finished_at or now, agent_job=None)


def launch(
    pipeline: WheelPipeline, run: Run, builds: Sequence[PlannedBuild], now: datetime, *, may_skip: bool = True
) -> tuple[Run, list[Write]]:
    """Create all the builds at once, waiting for their turn, so that a later edit cannot reach half a run."""
    run = run.but(inputs_digest=inputs_digest(builds))
    if may_skip and same_run(pipeline, run, builds) is not None:
        cause = "A run with the same inputs succeeded" + ("; --force builds anyway" if run.is_requested else "")
        return ended(run, RunPhase.SKIPPED, Reason.UNCHANGED, cause, now), []
    labels = child_labels(pipeline, {PIPELINE_LABEL: pipeline.metadata.name, RUN_LABEL: run.name})
    if run.trigger and run.trigger.pull_request:
        labels[PULL_REQUEST_LABEL] = str(run.trigger.pull_request)
    annotations = {WAITING_ANNOTATION: "true", RUN_STARTED_ANNOTATION: format_time(run.started_at)}
    if run.trigger and run.trigger.inputs:
        annotations[INPUTS_ANNOTATION] = run.trigger.inputs.model_dump_json(exclude_defaults=True)
    writes: list[Write] = [
        Create(
            WHEEL_BUILD,
            {
                "metadata": {**child_metadata(pipeline, each.name(run.name), labels), "annotations": annotations},
                "spec": each.spec_in(run.name).to_json(),
            },
        )
        for each in builds
    ]
    cells = [
        CellStatus.model_validate({"build": each.name(run.name), "entry": each.entry, **each.values}) for each in builds
    ]
    return _summed_up(with_templates(pipeline, run.but(cells=cells, agent_job=None)), now), writes


def follow(pipeline: WheelPipeline, run: Run, builds: Mapping[str, WheelBuild], now: datetime) -> Run:
    """Bring a run up to date with its builds."""
    described = with_builds(with_templates(pipeline, restored(pipeline, run, builds.values())), builds)
    cells = [_cell(cell, builds.get(cell.build)) for cell in described.cells]
    # Without its cells, a run no longer knows how a deleted build had ended. Its outcome stands until a retry.
    has_forgotten = run.omitted_cells and any(cell.phase == DELETED for cell in cells)
    if not cells or (has_forgotten and run.finished_at and all(cell.phase in (*_GOOD, *_BAD) for cell in cells)):
        return run
    return _summed_up(run.but(cells=cells, omitted_cells=0), now)


def is_busy(run: Run) -> bool:
    """Say whether a run holds up the next. One that only waits for approval does not."""
    return run.phase is RunPhase.RESOLVING or any(map(is_at_work, run.cells))


def is_unseen(run: Run, builds: Mapping[str, WheelBuild]) -> bool:
    """Say whether a run has builds at work that this pass did not read."""
    return any(is_at_work(cell) and cell.build not in builds for cell in run.cells)


def cancelled(run: Run, cause: str, now: datetime) -> Run:
    """Mark a run as cancelled. One that has builds ends when they have stopped."""
    run = run.but(cancellation=cause)
    return ended(run, RunPhase.CANCELLED, Reason.CANCELLED, cause, now) if run.phase is RunPhase.RESOLVING else run


def stop(build: WheelBuild) -> Write:
    return Patch.of(build, {"op": "add", "path": "/spec/cancel", "value": True})


def pace(runs: Sequence[Run], builds: Mapping[str, WheelBuild], limit: int) -> list[Write]:
    """Let waiting builds start, up to the limit.

    The oldest run goes first, and its builds go in order, so a build never starts before one that it needs.
    """
    open_builds = [builds[c.build] for run in reversed(runs) for c in run.cells if is_at_work(c) and c.build in builds]
    waiting = [build for build in open_builds if WAITING_ANNOTATION in build.metadata.annotations]
    room = limit - (len(open_builds) - len(waiting))
    path = f"/metadata/annotations/{WAITING_ANNOTATION.replace('/', '~1')}"
    return [Patch.of(build, {"op": "remove", "path": path}) for build in waiting[: max(room, 0)]]


def remembered(runs: Sequence[Run], limit: int) -> list[Run]:
    """Return the runs to keep. Skipped runs and one-offs each count apart, or they would push out the last nightly."""
    seen: Counter[tuple[bool, bool]] = Counter()
    kept = []
    for run in runs:
        sort = (run.phase is RunPhase.SKIPPED, run.is_one_off)
        seen[sort] += run.finished_at is not None
        if run.finished_at is None or seen[sort] <= limit:
            kept.append(run)
    while len(kept) > MAX_RUNS:
        idle = [run for run in reversed(kept[1:]) if not is_busy(run)]
        kept.remove(
            min(idle, key=lambda run: (not run.finished_at, run.phase is not RunPhase.SKIPPED, not run.is_one_off))
        )
    return kept


def _cell(cell: CellStatus, build: WheelBuild | None) -> CellStatus:
    if build is None:
        return cell if cell.phase in (*_GOOD, *_BAD) else cell.but(phase=DELETED, reason=None)
    if not (build.is_observed and build.status.phase):
        return cell.but(phase=BuildPhase.PENDING, reason=None, caveats=())
    # While a build is at work its reason changes often, and each change would rewrite this whole status.
    is_news = build.status.holds("Finished") or build.status.reason == Reason.AWAITING_APPROVAL.word
    reason = build.status.reason if is_news else None
    return cell.but(phase=build.status.phase, reason=reason, caveats=caveats_of_cell(build), version=version_of(build))


def is_at_work(cell: CellStatus) -> bool:
    return cell.phase not in (*_GOOD, *_BAD) and cell.reason != Reason.AWAITING_APPROVAL.word


def _summed_up(run: Run, now: datetime) -> Run:
    run = run.but(caveats=merged(*(cell.caveats for cell in run.cells)))
    good = sum(cell.phase in _GOOD for cell in run.cells)
    bad = [cell for cell in run.cells if cell.phase in _BAD]
    tally = f"{good} of {len(run.cells)} builds succeeded"
    if good + len(bad) < len(run.cells):
        message = f"{tally} so far" + (f", and {len(bad)} did not." if bad else ".")
        # A run that goes on after its end has been resumed.
        run = run.but(cancellation=None) if run.finished_at else run
        return run.but(phase=RunPhase.RUNNING, reason=Reason.RUNNING.word, message=message, finished_at=None)
    if not bad:
        marked = Counter(caveat for cell in run.cells for caveat in cell.caveats)
        remarks = "".join(f"; {marked[each]} {each.lower()}" for each in Caveat if marked[each])
        return ended(run, RunPhase.SUCCEEDED, Reason.SUCCEEDED, tally + remarks, now)
    if all(cell.phase == BuildPhase.CANCELLED for cell in bad):
        cause = f"{run.cancellation}: {tally}" if run.cancellation else f"{tally}; the others were cancelled"
        return ended(run, RunPhase.CANCELLED, Reason.CANCELLED, cause, now)
    named = "; ".join(
        f"{cell.build} is {cell.phase}" + (f" ({cell.reason})" if cell.reason else "") for cell in bad[:5]
    )
    return ended(run, RunPhase.FAILED, Reason.BUILDS_FAILED, f"{tally}: {named}", now)
