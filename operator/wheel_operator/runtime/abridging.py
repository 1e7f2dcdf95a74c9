"""Keep a status far below etcd's limit of 1.5 MiB for an object, by dropping detail that nothing rests on."""

from collections.abc import Sequence

from wheel_operator.api.control import ControlPod
from wheel_operator.api.history import Comparison
from wheel_operator.api.promotion import PromotionStatus
from wheel_operator.api.status import MAX_FAILURES_KEPT, PodResult, Status, StepStatus
from wheel_operator.api.wheelbuild import BuiltWheel, Check, WheelBuildStatus
from wheel_operator.api.wheelpipeline import Run, WheelPipelineStatus
from wheel_operator.api.wheeltest import Prefetch, WheelTestStatus
from wheel_operator.controllers.framework.attempts import decisive
from wheel_operator.core.text import clip

LARGE_BYTES = 128 * 2**10
MAX_PROMOTION_BYTES = 512 * 2**10
LARGE_PIPELINE_BYTES = 384 * 2**10
MAX_TARGET_BYTES = 16 * 2**10
_BRIEF = 200
_FEW_ERRORS, _FEW_CHANGES = 3, 5


def abridged(status: Status) -> Status:
    """Return a large status with brief messages, except for the last attempt and the pod that decides the outcome.

    The full text stays in each pod's log.
    """
    if isinstance(status, PromotionStatus) and status.cleared and _size(status) > MAX_PROMOTION_BYTES:
        # The release matters more than testing it again.
        return status.but(cleared=status.cleared.but(built=None), checks=_brief_checks(status.checks))
    if isinstance(status, WheelPipelineStatus) and _size(status) > LARGE_PIPELINE_BYTES:
        return _brief_pipeline(status)
    if not isinstance(status, StepStatus) or _size(status) <= LARGE_BYTES:
        return status
    earlier = [
        attempt.but(message=attempt.message and clip(attempt.message, _BRIEF), suspect_nodes=())
        for attempt in status.attempts[:-1]
    ]
    status = status.but(attempts=(*earlier, *status.attempts[-1:]), pods=_brief_pods(status))
    if isinstance(status, WheelBuildStatus):
        checks = _brief_checks(status.checks)
        warnings = [clip(warning, _BRIEF) for warning in status.warnings]
        yank = status.yank and clip(status.yank, _BRIEF)
        return status.but(checks=checks, warnings=warnings, wheels=_brief_wheels(status.wheels), yank=yank)
    if isinstance(status, WheelTestStatus):
        control = status.control
        return status.but(
            comparison=status.comparison and _brief_comparison(status.comparison),
            prefetch=status.prefetch and _brief_prefetch(status.prefetch),
            control=control and control.but(pods=[_brief_control_pod(pod) for pod in control.pods]),
            waiver_warnings=[clip(warning, _BRIEF) for warning in status.waiver_warnings],
        )
    return status


def _size(status: Status) -> int:
    return len(status.model_dump_json(exclude_defaults=True).encode())


def _brief_checks(checks: Sequence[Check]) -> list[Check]:
    return [check.but(message=clip(check.message, _BRIEF)) if check.passed else check for check in checks]


def _brief_pipeline(status: WheelPipelineStatus) -> WheelPipelineStatus:
    """Shorten the messages of all but the newest run, and name pull requests by their numbers alone."""

    def brief(run: Run) -> Run:
        return run.but(message=clip(run.message, _BRIEF), trigger=run.trigger and run.trigger.but(title=None, url=None))

    return status.but(
        runs=(*status.runs[:1], *map(brief, status.runs[1:])),
        pull_request_runs=[brief(run) for run in status.pull_request_runs],
        waiting_pull_requests=[each.but(title=None, url=None) for each in status.waiting_pull_requests],
    )


def _brief_control_pod(pod: ControlPod) -> ControlPod:
    """Keep the trials, and what the next attempt needs."""
    attempts = [
        each.but(message=None, log_url=None, suspect_nodes=each.suspect_nodes[:8]) for each in pod.attempts[-1:]
    ]
    kept = {"shard", "attempt", "result", "reason", "image", "hardware"}
    pods = [PodResult(**each.model_dump(include=kept), message=clip(each.message, _BRIEF)) for each in pod.pods]
    return pod.but(attempts=attempts, pods=pods, log_url=None, log_tail=None)


def _brief_prefetch(prefetch: Prefetch) -> Prefetch:
    """Keep whether it passed, and its manifest."""
    kept = {"shard", "attempt", "result", "reason", "manifest"}
    pods = [PodResult(**each.model_dump(include=kept), message=clip(each.message, _BRIEF)) for each in prefetch.pods]
    attempts = [each.but(message=None, log_url=None, suspect_nodes=()) for each in prefetch.attempts]
    return Prefetch(attempts=attempts, pods=pods)


def _brief_comparison(whole: Comparison) -> Comparison:
    """Keep the counts, and the first errors and changes. The run's file in the bucket has the rest."""
    omitted = whole.omitted_changes + len(whole.changes[_FEW_CHANGES:])
    return whole.but(errors=whole.errors[:_FEW_ERRORS], changes=whole.changes[:_FEW_CHANGES], omitted_changes=omitted)


def _brief_wheels(wheels: Sequence[BuiltWheel]) -> Sequence[BuiltWheel]:
    """Drop the wheels' lists of targets if they are very long together. The set's manifest keeps them."""
    if sum(len(f'"{target}",') for wheel in wheels for target in wheel.gpu_targets) <= MAX_TARGET_BYTES:
        return wheels
    return [wheel.but(gpu_targets=()) for wheel in wheels]


def _brief_pods(status: StepStatus) -> list[PodResult]:
    """Abridge all pods but the decisive one. The failing cases that the merged results name are kept."""
    pods, room = [], MAX_FAILURES_KEPT
    for pod in status.pods:
        results = pod.results.but(failures=pod.results.failures[:room]) if pod.results else None
        room -= len(results.failures) if results else 0
        brief = pod.but(message=clip(pod.message, _BRIEF), log_tail=None, results=results)
        pods.append(pod if pod is decisive(status.pods) else brief)
    return pods
