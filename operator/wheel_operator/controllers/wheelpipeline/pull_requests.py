"""Check pull requests: cancel the runs that are out of date, and start the next ones. They have limits of their own."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from wheel_operator.api.triggers import MAX_WAITING_PULL_REQUESTS, PullRequestTrigger, Trigger, Waiting
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import MAX_RUNS, Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.api.wheeltest import TestPhase
from wheel_operator.controllers.framework.decision import Write
from wheel_operator.controllers.wheelpipeline import commits, polling, runs
from wheel_operator.core.forge import Poll
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.requests import approval_of

# Counts those that are being cancelled, retried or asked for by hand too, so that status always has room.
MAX_UNFINISHED = 20

Builds = Mapping[str, WheelBuild]


def cancel_outdated(
    pipeline: WheelPipeline, status: WheelPipelineStatus, poll: Poll, builds: Builds, now: datetime
) -> WheelPipelineStatus:
    """Mark the runs whose pull request has moved on or is closed. `writes` then cancels their builds."""
    listed = {each.number: each for each in poll.pull_requests}
    for run in status.pull_request_runs if polling.active_triggers(pipeline.spec).pull_requests else ():
        assert run.trigger and run.trigger.pull_request, "a pull request's run names it"  # noqa: PT018
        found = listed.get(run.trigger.pull_request)
        if found is None and poll.is_closed(run.trigger.pull_request):
            status = _cancelled(status, run, "The pull request was closed", builds, now)
        elif found and found.commit != run.trigger.commit:
            status = _cancelled(status, run, "A newer commit replaced it", builds, now)
    return status


def _cancelled(status: WheelPipelineStatus, run: Run, cause: str, builds: Builds, now: datetime) -> WheelPipelineStatus:
    if run.cancellation or not (runs.is_busy(run) or _under_way(run, builds)):
        return status
    marked = [runs.cancelled(run, cause, now) if each.name == run.name else each for each in status.pull_request_runs]
    return commits.forget(status.but(pull_request_runs=marked), run.trigger)


def _under_way(run: Run, builds: Builds) -> list[WheelBuild]:
    """Return the builds that a cancellation has yet to reach. One that a test has blocked may still run others."""

    def is_testing(build: WheelBuild) -> bool:
        running = any(test.phase in (TestPhase.QUEUED, TestPhase.RUNNING) for test in build.status.tests)
        return running and build.status.phase is BuildPhase.BLOCKED

    own = ((cell, builds[cell.build]) for cell in run.cells if cell.build in builds)
    return [build for cell, build in own if not build.spec.cancel and (runs.is_at_work(cell) or is_testing(build))]


def start_next(
    pipeline: WheelPipeline, status: WheelPipelineStatus, poll: Poll | None, now: datetime
) -> WheelPipelineStatus:
    """Start the pull requests that there is room for, and list the others as waiting."""
    rules = polling.active_triggers(pipeline.spec).pull_requests
    if rules is None:
        return status.but(waiting_pull_requests=(), omitted_pull_requests=0)
    queue = [each.trigger for each in status.waiting_pull_requests if polling.is_checked(each, rules)]
    if poll:
        # Those that wait already keep their places, also when they get a new commit.
        places = {each.pull_request: place for place, each in enumerate(queue)}
        found = polling.pull_requests(pipeline.spec.triggers, poll)
        queue = sorted(found, key=lambda each: places.get(each.pull_request, len(places)))

    ready, unapproved = [], []
    for trigger in commits.unstarted(status, queue):
        if (cleared := _cleared(pipeline, trigger)) is None:
            unapproved.append(trigger)
        elif not (polling.is_current(status, poll) and _has_room(status, rules)):
            ready.append(cleared)
        elif commits.unstarted(status, [cleared]):
            status = _started(pipeline, status, cleared, now)
    # Forks come last, so that no number of them hides a pull request that could run.
    waiting = [(each, Reason.WAITING_FOR_TURN) for each in commits.unstarted(status, ready)]
    waiting += [(each, Reason.FORK_NOT_APPROVED) for each in unapproved]
    shown = [Waiting.of(each, reason) for each, reason in waiting[:MAX_WAITING_PULL_REQUESTS]]
    omitted = len(waiting) - len(shown) if poll else status.omitted_pull_requests
    return status.but(waiting_pull_requests=shown, omitted_pull_requests=omitted)


def start_again(
    pipeline: WheelPipeline,
    status: WheelPipelineStatus,
    request: Trigger,
    poll: Poll | None,
    builds: Builds,
    now: datetime,
) -> WheelPipelineStatus | None:
    """Start the run of a pull request that a person asked for. Return None if it has to wait."""
    number, triggers = request.pull_request, polling.active_triggers(pipeline.spec)
    if triggers.pull_requests is None:
        raise InvalidSpec(
            "The pipeline is suspended" if pipeline.spec.suspend else "There is no spec.triggers.pullRequests"
        )
    if polling.cannot_ask(status, poll):
        raise InvalidSpec(f"The forge cannot be asked about #{number}: see the condition Polled")
    if poll is None or _unfinished(status) >= MAX_UNFINISHED:
        return None
    found = next((each for each in polling.pull_requests(triggers, poll) if each.pull_request == number), None)
    if found is None:
        raise InvalidSpec(f"#{number} is not among the open pull requests that spec.triggers.pullRequests takes")
    if (cleared := _cleared(pipeline, found)) is None:
        raise InvalidSpec(f"#{number} comes from a fork, and no releaser has approved its commit {found.commit}")
    for run in status.pull_request_runs:
        if run.trigger and run.trigger.pull_request == number:
            status = _cancelled(status, run, "A newer run replaced it", builds, now)
    return _started(pipeline, status, cleared.but(request=request.request, requested_by=request.requested_by), now)


def _cleared(pipeline: WheelPipeline, trigger: Trigger) -> Trigger | None:
    """Return a trigger with its approver, or None if it lacks the approval that it needs."""
    # guard: fork-needs-approval
    if not trigger.fork:
        return trigger
    approval = approval_of(pipeline, trigger.pull_request or 0, trigger.commit or "")
    return trigger.but(approved_by=approval.user) if approval else None


def _unfinished(status: WheelPipelineStatus) -> int:
    return sum(run.finished_at is None for run in status.pull_request_runs)


def _has_room(status: WheelPipelineStatus, rules: PullRequestTrigger) -> bool:
    busy = sum(runs.is_busy(run) and not run.cancellation for run in status.pull_request_runs)
    return busy < rules.max_runs and _unfinished(status) < MAX_UNFINISHED


def _started(
    pipeline: WheelPipeline, status: WheelPipelineStatus, trigger: Trigger, now: datetime
) -> WheelPipelineStatus:
    number = status.run_number + 1
    started = (runs.new_run(pipeline, number, now, trigger), *status.pull_request_runs)
    return commits.remember(status.but(pull_request_runs=started, run_number=number), trigger)


def writes(pipeline: WheelPipeline, status: WheelPipelineStatus, builds: Builds) -> list[Write]:
    """Cancel the builds of marked runs, and let those of the others take turns."""
    rules, own = pipeline.spec.triggers.pull_requests or PullRequestTrigger(), status.pull_request_runs
    stops = [runs.stop(build) for run in own if run.cancellation for build in _under_way(run, builds)]
    return [*stops, *runs.pace([run for run in own if not run.cancellation], builds, rules.max_parallel)]


def remembered(pipeline: WheelPipeline, own: Sequence[Run]) -> list[Run]:
    """Return the runs to keep. The last result of each pull request outlives those that it replaced."""
    limit = (pipeline.spec.triggers.pull_requests or PullRequestTrigger()).history_limit
    latest = {run.trigger.pull_request: run.name for run in reversed(own) if run.trigger}.values()
    finished = [run for run in own if run.finished_at]
    finished.sort(key=lambda run: run.name not in latest or run.phase is RunPhase.CANCELLED)
    dropped = {run.name for run in finished[min(limit, MAX_RUNS - (len(own) - len(finished))) :]}
    return [run for run in own if run.name not in dropped]
