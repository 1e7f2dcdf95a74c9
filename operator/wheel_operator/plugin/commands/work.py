"""`retry` and `cancel` repeat and stop work."""

import secrets
from datetime import UTC, datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import RETRY_ANNOTATION
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import RunPhase, WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster, check_run
from wheel_operator.plugin.commands.watch import follow
from wheel_operator.plugin.options import CANCELLABLE, RETRYABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.progress import is_behind
from wheel_operator.views.snapshot import Subject, find_run, ref


async def retry(
    cluster: Cluster, names: tuple[str, ...], run: str | None, watch: bool, limit: timedelta | None
) -> bool:
    subjects = await cluster.chosen(names, RETRYABLE)
    wanted = [step for step in await _steps(cluster, subjects, run) if _can_be_retried(step)]
    if not wanted:
        raise Problem("There is nothing to retry: nothing has failed or was cancelled.")
    for step in wanted:
        if step.spec.cancel:
            _require_own_spec(step, "Retry")
    for step in wanted:
        resume = {"spec": {"cancel": False}} if step.spec.cancel else {}
        await cluster.kube.merge(step.key, {"metadata": {"annotations": {RETRY_ANNOTATION: new_token()}}} | resume)
        terminal.show([f"{ref(step)}: {'resumed' if resume else 'retry requested'}"])
    return not watch or await follow(cluster, subjects, run, limit)


async def cancel(cluster: Cluster, names: tuple[str, ...], run: str | None) -> None:
    subjects = await cluster.chosen(names, CANCELLABLE)
    for subject in subjects:
        _require_own_spec(subject, "Cancel")
        if isinstance(subject, WheelPipeline) and (one := find_run(subject, run)) and one.phase is RunPhase.RESOLVING:
            raise Problem(f"Run {one.name} has no builds yet. Try again in a moment.")
    wanted = [step for step in await _steps(cluster, subjects, run) if _is_under_way(step)]
    for step in wanted:
        await cluster.kube.merge(step.key, {"spec": {"cancel": True}})
        terminal.show([f"{ref(step)}: cancelled"])
    if not wanted:
        terminal.note("There is nothing to cancel: nothing is under way.")


def _require_own_spec(subject: Subject, verb: str) -> None:
    if isinstance(subject, WheelTest) and subject.metadata.controller:
        raise Problem(f"{ref(subject)} belongs to wb/{subject.spec.build}, which would undo that. {verb} the build.")


async def _steps(cluster: Cluster, subjects: list[Subject], run: str | None) -> list[WheelBuild | WheelTest]:
    steps: list[WheelBuild | WheelTest] = []
    for subject in subjects:
        check_run(subject, run)
        if isinstance(subject, WheelPipeline):
            snapshot = await cluster.around(subject, run)
            steps += snapshot.builds(subject, snapshot.run(subject, run))
        elif isinstance(subject, WheelBuild | WheelTest):
            steps.append(subject)
    return steps


def _can_be_retried(step: WheelBuild | WheelTest) -> bool:
    tests = step.status.tests if isinstance(step, WheelBuild) else ()
    failed = any(test.phase in (TestPhase.FAILED, TestPhase.ERROR) for test in tests)
    return failed or step.spec.cancel or step.status.holds("Stalled")


def _is_under_way(step: WheelBuild | WheelTest) -> bool:
    """Tell whether there is anything to cancel. A build can have an outcome while its tests still hold GPUs."""
    tests = step.status.tests if isinstance(step, WheelBuild) else ()
    testing = any(test.phase in (TestPhase.QUEUED, TestPhase.RUNNING) for test in tests)
    return not step.spec.cancel and (testing or is_behind(step) or not step.status.holds("Finished"))


def new_token() -> str:
    """Return a value that no annotation has had."""
    return f"{format_time(datetime.now(UTC))}-{secrets.token_hex(3)}"
