"""Sum up the GPU time that builds and tests have recorded, by pipeline, test and outcome."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.status import Attempt, GpuTime, Status
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest, WheelTestStatus


class Use(NamedTuple):
    """One attempt's GPU time."""

    namespace: str
    pipeline: str
    test: str
    outcome: str
    job: str
    finished_at: datetime
    time: GpuTime


def uses(work: WheelBuild | WheelTest, status: Status | None = None) -> Iterator[Use]:
    """Yield the attempts that have ended, by the work's own status or by a later one."""
    status = status or work.status
    own: Sequence[Attempt] = getattr(status, "attempts", ())
    attempts = [(each, str(each.result)) for each in own]
    if isinstance(status, WheelTestStatus) and status.control:
        attempts += [(each, "ControlRun") for pod in status.control.pods for each in pod.attempts]
    metadata = work.metadata
    for attempt, outcome in attempts:
        if attempt.gpu_time and attempt.finished_at:
            pipeline = metadata.labels.get(PIPELINE_LABEL, "")
            yield Use(
                metadata.namespace, pipeline, _name(work), outcome, attempt.job, attempt.finished_at, attempt.gpu_time
            )


def _name(work: WheelBuild | WheelTest) -> str:
    """Return the name that a test has night after night. Those that are named afresh each time share one."""
    if isinstance(work, WheelBuild):
        return "(build)"
    if work.spec.build and work.metadata.controller:
        return work.metadata.name.removeprefix(f"{work.spec.build}-")
    return "(shell)" if work.spec.shell else "(standalone)" if work.spec.build else "(released set)"


def summed(found: Iterable[Use], axes: Sequence[str]) -> list[tuple[tuple[str, ...], GpuTime]]:
    """Add up the uses that agree on some axes. The largest comes first."""
    totals: dict[tuple[str, ...], GpuTime] = {}
    for use in found:
        key = tuple(getattr(use, axis) for axis in axes)
        totals[key] = totals.get(key, GpuTime()) + use.time
    return sorted(totals.items(), key=lambda row: (-row[1].held, row[0]))
