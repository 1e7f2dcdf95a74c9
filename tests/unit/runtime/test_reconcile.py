"""Whole passes, against a small stand-in for the API server."""

import asyncio

import pytest
from aiohttp import web

from tests.support import resources
from tests.support.kube import connected
from wheel_operator.clients.kube import ApiUnavailable
from wheel_operator.runtime.forges.service import ForgeService
from wheel_operator.runtime.reader import Tracker
from wheel_operator.runtime.reconcile import Interrupted, Reconciler
from wheel_operator.runtime.telemetry import Metrics

BUILD = resources.build()


def statuses_after_a_job_fails_with(message, raised):
    written = []

    async def answer(request):
        if request.path.endswith("/jobs"):
            return web.json_response({"message": message}, status=500)
        if request.method == "GET":
            return web.json_response((resources.index() if "/wheelindexes/" in request.path else BUILD).to_json())
        if request.method == "PUT":
            written.append((await request.json())["status"])
        return web.json_response({"metadata": {"resourceVersion": "2"}})

    async def one_pass():
        async with connected(answer) as kube:
            settings, metrics = resources.settings(), Metrics()
            forges = ForgeService(kube, settings, metrics, lambda _: None, asyncio.Event().wait)
            await Reconciler(kube, Tracker(), settings, metrics, forges).reconcile(BUILD.key)

    with pytest.raises(raised):
        asyncio.run(one_pass())
    return written


@pytest.mark.parametrize(
    "message",
    [
        'Internal error occurred: failed calling webhook "mjob.kb.io": no endpoints available for service "kueue"',
        'admission webhook "mjob.kb.io" denied the request: its own cache is not ready',
    ],
)
def test_an_admission_webhook_in_trouble_shows_in_status_with_a_deadline(message):
    (status,) = statuses_after_a_job_fails_with(message, Interrupted)
    ready = next(each for each in status["conditions"] if each["type"] == "Ready")
    assert (status["phase"], ready["reason"]) == ("Pending", "RequestRefused")
    assert "mjob.kb.io" in ready["message"]
    assert status["deadline"]


def test_a_struggling_api_server_leaves_status_alone():
    assert statuses_after_a_job_fails_with("etcdserver: request timed out", ApiUnavailable) == []
