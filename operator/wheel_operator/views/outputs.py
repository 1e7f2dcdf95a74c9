"""List what the pods of a build or a test left in the bucket: a log each, and maybe reports."""

from collections.abc import Iterator
from typing import NamedTuple

from wheel_operator.api.status import JobHistory, Result
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.jobs.protocol import LOG_FILE


class Output(NamedTuple):
    """One pod's folder, which is `<builds prefix>/<run>/<pod>`."""

    title: str
    result: Result | None
    log_url: str
    has_reports: bool = False

    @property
    def url(self) -> str:
        return self.log_url.removesuffix(f"/{LOG_FILE}")

    @property
    def pod(self) -> str:
        return self.url.rpartition("/")[2]


def outputs(step: WheelBuild | WheelTest) -> list[Output]:
    """List each shard's latest pod, then those of earlier attempts, then those of the control run."""
    is_sharded = isinstance(step, WheelTest) and step.spec.shards > 1
    found = list(_of_task(step.status, "Shard {}" if is_sharded else "", "Attempt {}"))
    control = step.status.control if isinstance(step, WheelTest) else None
    for number, pod in enumerate(control.pods if control else ()):
        title = "Control run, other node" if number else "Control run"
        # That such a pod passed says only that it made its trials.
        found += [each._replace(result=None) for each in _of_task(pod, title, f"{title}, attempt {{}}")]
    distinct: dict[str, Output] = {}
    for each in found:
        distinct.setdefault(each.pod, each)
    return list(distinct.values())


def _of_task(status: JobHistory, latest: str, earlier: str) -> Iterator[Output]:
    for pod in status.pods:
        if pod.log_url:
            yield Output(latest.format(pod.shard), pod.result, pod.log_url, bool(pod.reports_url))
    for attempt in reversed(status.attempts):
        # Status does not say whether a superseded pod left reports, so its folder is offered.
        if attempt.log_url:
            yield Output(earlier.format(attempt.number), attempt.result, attempt.log_url, has_reports=True)
    if status.log_url:
        yield Output("", None, status.log_url)
