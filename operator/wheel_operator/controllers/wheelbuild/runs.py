"""Decide when an edit of a build's spec starts a new run."""

from datetime import UTC, datetime

from wheel_operator.api.meta import RUN_STARTED_ANNOTATION, Object
from wheel_operator.api.names import unique_label
from wheel_operator.api.schema import digest
from wheel_operator.api.status import Result
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.task import job_name


def is_outdated(build: WheelBuild) -> bool:
    """Say whether an edit calls for a new run: of an input, or of the step's conditions until the script succeeds."""
    status = build.status
    if status.inputs_digest != build.spec.fingerprint:
        return True
    return status.step_digest != _step_digest(build) and not any(pod.result is Result.PASSED for pod in status.pods)


def current_run(build: WheelBuild, workload: Workload, now: datetime) -> WheelBuildStatus:
    """Return the build's status, or that of a new run if the spec calls for one."""
    if not is_outdated(build):
        return build.status
    number = build.status.run_number + 1
    inputs, step = build.spec.fingerprint, _step_digest(build)
    run = unique_label(build.metadata.name, build.metadata.uid, number, inputs, step)
    # A pipeline tells its builds when their run started. After a crash, the run's Job may have told its script.
    told = workload.jobs.get(job_name(run, 1)) or (build if build.status.run_number == 0 else None)
    return WheelBuildStatus(
        conditions=build.status.conditions,
        observed_retry=build.retry,
        run=run,
        run_number=number,
        inputs_digest=inputs,
        step_digest=step,
        started_at=_started(told) or now,
    )


def _started(told: Object | None) -> datetime | None:
    text = told.metadata.annotations.get(RUN_STARTED_ANNOTATION, "") if told else ""
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError):
        return None


def _step_digest(build: WheelBuild) -> str:
    return digest(build.spec.step.to_json(), build.spec.audit)
