"""Wait for a WheelTest that a command has created."""

import asyncio
import time
from collections.abc import Callable
from http import HTTPStatus

from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import ApiUnavailable
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.lease import operator_absence
from wheel_operator.plugin.terminal import Problem

# Seconds.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.3, 5.0
_QUIET_AT_FIRST = 10
_LONGEST_OUTAGE = 300


async def until(cluster: Cluster, name: str, is_reached: Callable[[WheelTest], bool]) -> WheelTest:
    """Poll a test. If that takes a while, say on standard error what it waits for."""
    started = answered = time.monotonic()
    said = None
    while True:
        try:
            test = await cluster.get(WheelTest, cluster.namespace, name)
        except ApiUnavailable as error:
            if error.status == HTTPStatus.UNAUTHORIZED or time.monotonic() - answered > _LONGEST_OUTAGE:
                raise
        else:
            answered = time.monotonic()
            if test is None:
                raise Problem(f"wt/{name} was deleted.")
            if test.is_observed and is_reached(test):
                return test
            if answered - started > _QUIET_AT_FIRST and said != test.status.reason:
                said = test.status.reason
                why = test.status.message or await operator_absence(cluster.kube) or "The operator has yet to see it."
                terminal.note(f"Waiting for wt/{name}: {why}")
        await asyncio.sleep(min(max((time.monotonic() - started) / 60, _SHORTEST_PAUSE), _LONGEST_PAUSE))
