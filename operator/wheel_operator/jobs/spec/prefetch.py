"""Describe the pod that downloads what a test needs into its cache, so that the test's GPUs do not wait for that."""

from dataclasses import replace
from datetime import timedelta

from wheel_operator.api.names import unique_label
from wheel_operator.api.step import Resources
from wheel_operator.jobs.spec.placement import quantity
from wheel_operator.jobs.spec.task import Task

# The test waits meanwhile, and can do without.
QUEUE_TIMEOUT, TIMEOUT = timedelta(minutes=15), timedelta(minutes=30)
# It runs beside other tests on a GPU node, and must not need the room of one.
_MOST_REQUESTED = {"cpu": "500m", "memory": "512Mi"}


def is_wanted(test: Task) -> bool:
    """Say whether a test holds GPUs, and has a cache that it may write to."""
    return bool(test.step.gpus and test.step.caches and test.may_write_caches and not test.cache_access)


def prefetch_name(test: str, attempt: int) -> str:
    return unique_label(f"{test[:31]}-prefetch", test, attempt)


def prefetch_task(test: Task, attempt: int) -> Task:
    """Return the task that comes before an attempt of a test. It has that test's image, variables and nodes."""
    step = test.step
    asked = step.resources.limits | step.resources.requests
    resources = Resources(
        requests={
            name: min(asked[name], most, key=quantity) for name, most in _MOST_REQUESTED.items() if name in asked
        },
        limits={name: amount for name, amount in step.resources.limits.items() if name in _MOST_REQUESTED},
    )
    return replace(
        test,
        name=prefetch_name(test.name, attempt),
        step=step.but(
            script="true",
            gpus=0,
            resources=resources,
            retries=0,
            queue_name=None,
            queue_timeout=min(step.queue_timeout, QUEUE_TIMEOUT),
            timeout=TIMEOUT,
        ),
        sources=(),
        shards=1,
        deal=None,
        prefetches_for=step,
    )
