"""Work out how long a pod has held its GPUs, and for how much of that its script ran."""

from datetime import datetime

from wheel_operator.api.status import GpuTime
from wheel_operator.jobs.objects import Pod
from wheel_operator.jobs.observe.ending import ended_at, runner_notes
from wheel_operator.jobs.protocol import SCRIPT


def gpu_time(pod: Pod, gpus: int, now: datetime) -> GpuTime:
    """Count a pod that has ended, or that is about to be stopped."""
    scheduled = pod.status.condition("PodScheduled")
    if not (scheduled and scheduled.last_transition_time):
        return GpuTime()
    end = ended_at(pod, now)
    held, noted = _seconds(scheduled.last_transition_time, end), runner_notes(pod).get("seconds", "")
    if noted.isdecimal() and len(noted) < 9:
        in_script = int(noted)
    else:
        # A runner that was killed has not said. Its container's time includes the installation.
        state = pod.state(SCRIPT)
        started = state.running or state.terminated
        until = (state.terminated and state.terminated.finished_at) or end
        in_script = _seconds(started.started_at, until) if started and started.started_at else 0
    return GpuTime(held=held * gpus, in_script=min(in_script, held) * gpus)


def _seconds(start: datetime, end: datetime) -> int:
    return max(int((end - start).total_seconds()), 0)
