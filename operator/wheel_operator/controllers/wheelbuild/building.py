"""A build until it has wheels."""

from datetime import datetime

from wheel_operator.api.meta import WAITING_ANNOTATION
from wheel_operator.api.reasons import Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelbuild import BuildPhase
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import attempts
from wheel_operator.controllers.state import Outlook, State, bounded, cancelled, refused, stalled, working
from wheel_operator.controllers.wheelbuild.steps import Errand, Observed, Step
from wheel_operator.jobs.task import InvalidTask, build_task
from wheel_operator.policy import needs
from wheel_operator.policy.admission import Refusal, admit_build, when_ready


def building(seen: Observed, settings: Settings, now: datetime) -> Step | Errand:
    build, status = seen.build, seen.build.status
    index = when_ready(admit_build(build, seen.index))
    try:
        task = build_task(build, settings.gpu)
    except InvalidTask as error:
        return Step(status, stalled(Reason.INVALID_SPEC, str(error)), BuildPhase.PENDING)
    if build.spec.cancel:
        step = attempts.cancel(task.step, task.shards, status, now)
    elif waiting := _before_the_job(seen, index, now):
        return waiting if isinstance(waiting, Errand) else Step(status, waiting, BuildPhase.PENDING)
    else:
        step = attempts.advance(task, status, seen.workload, index, settings, now)

    state = step.state
    if state.outlook is Outlook.READY:
        if build.spec.cancel:
            state = cancelled()
        elif isinstance(index, Refusal):
            state = refused(index, status, now)
        elif attempts.open_attempt(status):
            # Record the outcome first: the pod may be gone by the time that a struggling bucket answers.
            state = working(Reason.STAGING, "The script succeeded, and its wheels are being staged")
        else:
            return Errand.COLLECT
    phase = BuildPhase.BUILDING if step.status.attempts else BuildPhase.PENDING
    return Step(step.status, state, phase, step.writes, step.poll)


def _before_the_job(seen: Observed, index: WheelIndex | Refusal, now: datetime) -> State | Errand | None:
    build = seen.build
    if WAITING_ANNOTATION in build.metadata.annotations and not build.status.attempts:
        return working(Reason.QUEUED, "It waits for its turn among the builds of its pipeline")
    if Errand.PIN in seen.done:
        # The pins are recorded before a Job uses them, or a crash could pin other bytes than it was given.
        return working(Reason.QUEUED, "The wheels that it needs are in its folder")
    if not build.spec.needs or build.status.needed:
        return None
    obstacle = needs.obstacle(build, seen.needs)
    if obstacle is None:
        return refused(index, build.status, now) if isinstance(index, Refusal) else Errand.PIN
    if obstacle.reason is Reason.BUILD_NOT_FOUND:
        return bounded(working(obstacle.reason, obstacle.cause), build.status, build.spec.step.queue_timeout, now)
    return (working if obstacle.reason is Reason.WAITING_FOR_BUILD else stalled)(obstacle.reason, obstacle.cause)
