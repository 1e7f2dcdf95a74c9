"""Start all runs but those of pull requests. Requests, pushes and a new ROCm wait in one line, behind the schedule."""

from collections.abc import Mapping
from datetime import datetime

from wheel_operator.api.meta import RUN_ANNOTATION
from wheel_operator.api.triggers import MAX_WAITING_REQUESTS, RunInputs, Trigger, TriggerType, Waiting
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import Concurrency, Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.wheelpipeline import commits, polling, pull_requests, rocm, runs
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.core.forge import Poll
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted
from wheel_operator.policy.requests import has_new_request, parse_request, requested

_MAX_BUSY_RUNS = 10
_SCHEDULE = Trigger(type=TriggerType.SCHEDULE)

Builds = Mapping[str, WheelBuild]


def take_request(
    pipeline: WheelPipeline, status: WheelPipelineStatus, poll: Poll | None, builds: Builds, now: datetime
) -> WheelPipelineStatus:
    """Put a new request in line. One that cannot be met becomes a failed run, which says why."""
    if not pipeline.run_request:
        return status.but(waiting=[each for each in status.waiting if each.type is not TriggerType.REQUEST])
    if not has_new_request(pipeline):
        return status
    trigger = requested(pipeline)
    try:
        request = parse_request(pipeline.metadata.annotations[RUN_ANNOTATION])
        trigger = trigger.but(inputs=request.inputs, pull_request=request.pull_request)
        if request.pull_request:
            started = pull_requests.start_again(pipeline, status, trigger, poll, builds, now)
            return started.but(observed_run=pipeline.run_request) if started else status
        if request.push:
            return _push_again(pipeline, status, trigger, request.push, poll)
    except InvalidSpec as error:
        number = status.run_number + 1
        run = runs.new_run(pipeline, number, now, trigger.but(inputs=trigger.inputs or RunInputs()))
        refused = runs.ended(run, RunPhase.FAILED, Reason.INVALID_REQUEST, error.outcome.cause, now)
        return status.but(runs=(refused, *status.runs), run_number=number, observed_run=pipeline.run_request)

    # Requests for the same thing make one run.
    others = [each for each in status.waiting if (each.type, each.inputs) != (trigger.type, trigger.inputs)]
    if sum(each.type is TriggerType.REQUEST for each in others) >= MAX_WAITING_REQUESTS:
        return status
    return status.but(waiting=(*others, Waiting.of(trigger, Reason.WAITING_FOR_TURN)))


def _push_again(
    pipeline: WheelPipeline, status: WheelPipelineStatus, request: Trigger, branch: str, poll: Poll | None
) -> WheelPipelineStatus:
    """Put a branch's head in line as if it had just been pushed. Without a poll, the request waits for the next."""
    triggers = polling.active_triggers(pipeline.spec)
    if not (triggers.push and branch in triggers.push.branches):
        cause = f"{quoted(branch)} is not among spec.triggers.push.branches"
        raise InvalidSpec("The pipeline is suspended" if pipeline.spec.suspend else cause)
    if polling.cannot_ask(status, poll) or (poll and branch not in poll.heads):
        raise InvalidSpec(f"The head of {quoted(branch)} is not known: see the condition Polled")
    if poll is None:
        return status
    push = request.but(type=TriggerType.PUSH, branch=branch, commit=poll.heads[branch])
    others = [each for each in status.waiting if (each.type, each.branch) != (push.type, branch)]
    waiting = (*others, Waiting.of(push, Reason.WAITING_FOR_TURN))
    return commits.forget(status, push).but(waiting=waiting, observed_run=pipeline.run_request)


def take_triggers(pipeline: WheelPipeline, status: WheelPipelineStatus, poll: Poll | None) -> WheelPipelineStatus:
    """Put the moved branches and a new ROCm in line. Each has one place there, which its newest state takes."""
    triggers = polling.active_triggers(pipeline.spec)
    followed = triggers.push.branches if triggers.push else ()
    waiting = [each.trigger for each in status.waiting]
    pushes = polling.pushes(triggers, poll) if poll else [each for each in waiting if each.branch in followed]
    found = [*commits.unstarted(status, pushes), *rocm.unstarted(triggers, status)]
    asked = {each.branch: each for each in waiting if each.type is TriggerType.PUSH and each.request}
    # A push that a person asked for stays theirs, also if a newer commit takes its place.
    found = [asked[each.branch].but(commit=each.commit) if each.branch in asked else each for each in found]
    due = {(each.type, each.branch): each for each in found}
    kept = [each if each.type is TriggerType.REQUEST else due.pop((each.type, each.branch), None) for each in waiting]
    return status.but(waiting=[Waiting.of(each, Reason.WAITING_FOR_TURN) for each in (*kept, *due.values()) if each])


def start_if_due(
    pipeline: WheelPipeline, status: WheelPipelineStatus, poll: Poll | None, builds: Builds, now: datetime
) -> tuple[WheelPipelineStatus, list[Write]]:
    """Start a run if the schedule calls for one, or else the first that waits. Several missed times make one run."""
    spec = pipeline.spec
    since = status.last_schedule_time or pipeline.metadata.creation_timestamp or now
    upcoming = next_time(spec.schedule, spec.time_zone, since) if spec.schedule else None
    status = status.but(next_schedule_time=None if spec.suspend else upcoming)
    on_schedule = status.next_schedule_time is not None and status.next_schedule_time <= now
    trigger = _next(status, poll, on_schedule=on_schedule)
    most = 1 if spec.concurrency_policy is Concurrency.FORBID else _MAX_BUSY_RUNS
    if trigger is None or sum(map(runs.is_busy, status.runs)) >= most:
        return status, []

    writes: list[Write] = []
    if spec.concurrency_policy is Concurrency.REPLACE:
        replaced = [run for run in status.runs if runs.is_busy(run) and _subject(run.trigger) == _subject(trigger)]
        if any(runs.is_unseen(run, builds) for run in replaced):
            # Builds that this pass creates can be cancelled only by the next.
            return status, []
        status, writes = _replaced(status, replaced, builds, now)
    if on_schedule and spec.schedule:
        status = status.but(last_schedule_time=now, next_schedule_time=next_time(spec.schedule, spec.time_zone, now))
    if pipeline.run_request and trigger.request == requested(pipeline).request:
        status = status.but(observed_run=pipeline.run_request)
    if trigger.type is TriggerType.NEW_ROCM:
        status = rocm.remember(status)
    for run in (run for run in _edited(status) if (run.trigger or _SCHEDULE) == trigger):
        status = runs.with_run(status, run.but(cancellation="A run with the new spec replaced it"))
    number = status.run_number + 1
    status = commits.remember(status, trigger)
    waiting = [each for each in status.waiting if each.trigger != trigger]
    started = (runs.new_run(pipeline, number, now, trigger), *status.runs)
    return status.but(runs=started, run_number=number, waiting=waiting), writes


def _next(status: WheelPipelineStatus, poll: Poll | None, *, on_schedule: bool) -> Trigger | None:
    waiting = [each.trigger for each in status.waiting]
    if on_schedule:
        # A plain request that waits as well is met by the same run.
        return next((each for each in waiting if each.type is TriggerType.REQUEST and not each.inputs), _SCHEDULE)
    if edited := _edited(status):
        return edited[-1].trigger or _SCHEDULE
    may_start = {
        TriggerType.PUSH: polling.is_current(status, poll),
        # A run that is resolving may be about to take the new ROCm.
        TriggerType.NEW_ROCM: not any(run.agent_job for run in status.runs),
    }
    return next((each for each in waiting if may_start.get(each.type, True)), None)


def _edited(status: WheelPipelineStatus) -> list[Run]:
    """Return the runs that an edit cancelled as they started, and that are to start again with the new spec.

    A poll finds a commit again by itself. A run of an earlier release has no trigger, and was started again at once.
    """
    return [
        run
        for run in status.runs
        if run.phase is RunPhase.CANCELLED and not (run.cells or run.omitted_cells or run.cancellation)
        if (not run.trigger.commit if run.trigger else run is status.runs[0])
    ]


def _subject(trigger: Trigger | None) -> object:
    """Return what a run is about. Replace cancels only the runs that a newer one makes needless."""
    trigger = trigger or _SCHEDULE
    return trigger.branch, (trigger.inputs or RunInputs()).but(force=False), trigger.type is TriggerType.NEW_ROCM


def _replaced(
    status: WheelPipelineStatus, replaced: list[Run], builds: Builds, now: datetime
) -> tuple[WheelPipelineStatus, list[Write]]:
    marked = {run.name: runs.cancelled(run, "A newer run replaced it", now) for run in replaced}
    for run in replaced:
        status = commits.forget(status, run.trigger)
    writes = [runs.stop(builds[cell.build]) for run in replaced for cell in run.cells if runs.is_at_work(cell)]
    return status.but(runs=[marked.get(run.name, run) for run in status.runs]), writes
