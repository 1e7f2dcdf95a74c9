"""The limits on what the operator and its page report, at their values and one past them."""

import asyncio

import pytest

from tests.support import resources
from tests.unit.web.test_pages import Memory, stored
from wheel_operator.api.meta import WHEEL_TEST
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.runtime.notifications import Notifier
from wheel_operator.runtime.telemetry import Metrics
from wheel_operator.web.reading import Reader


@pytest.mark.parametrize(("count", "dropped"), [(200, 0), (201, 1)])
def test_the_notifications_that_are_under_way(count, dropped):
    metrics, build = Metrics(), resources.build()

    async def notify():
        notifier = Notifier(None, None, metrics)
        for _ in range(count):
            notifier.changed(build, build.status.but(phase="Failed"))

    asyncio.run(notify())
    assert metrics.registry.get_sample_value("wheel_operator_webhook_failures_total") == dropped


@pytest.mark.parametrize("count", [100, 101])
def test_the_tests_on_a_builds_page(count):
    cluster = Memory([stored()])
    spec = {"build": "b0", "image": "tester", "script": "true"}
    cluster.stored[WHEEL_TEST] = [{"metadata": {"name": f"t{number}"}, "spec": spec} for number in range(count)]
    _, snapshot = asyncio.run(Reader(cluster, []).build("ci", "b0"))
    assert len(snapshot.all(WheelTest)) == 100
