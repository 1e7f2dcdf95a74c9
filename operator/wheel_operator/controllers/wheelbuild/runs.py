"""When an edit of the spec starts a new run."""

from datetime import datetime

from wheel_operator.api.names import unique_label
from wheel_operator.api.schema import digest
from wheel_operator.api.status import Result
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.jobs.build import RUN_STARTED_ANNOTATION
from wheel_operator.jobs.survey import Workload


def is_outdated(build: WheelBuild) -> bool:
    """Until the script has succeeded, a change of its memory, node or timeout also calls for a new Job."""
    status = build.status
    if status.inputs_digest != build.spec.fingerprint:
        return True
    return status.step_digest != _step_digest(build) and not any(pod.result is Result.PASSED for pod in status.pods)


def current_run(build: WheelBuild, workload: Workload, now: datetime) -> WheelBuildStatus:
    if not is_outdated(build):
        return build.status
    number = build.status.run_number + 1
    inputs, step = build.spec.fingerprint, _step_digest(build)
    run = unique_label(build.metadata.name, build.metadata.uid, number, inputs, step)
    # After a crash the run's Job may exist already, and has told its script when the run started.
    job = workload.jobs.get(f"{run}-1")
    return WheelBuildStatus(
        conditions=build.status.conditions,
        observed_retry=build.retry,
        run=run,
        run_number=number,
        inputs_digest=inputs,
        step_digest=step,
    ).but(started_at=job.metadata.annotations.get(RUN_STARTED_ANNOTATION, now) if job else now)


def _step_digest(build: WheelBuild) -> str:
    return digest(build.spec.build.to_json())
