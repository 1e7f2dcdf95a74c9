"""What we rely on kopf to do, against a small stand-in for the API server."""

import asyncio
import json
import signal
import time
from types import SimpleNamespace

import kopf
import pytest
from aiohttp import web
from kopf._cogs.clients import watching

from tests.support.kube import connected
from wheel_operator.api.meta import POD
from wheel_operator.runtime.watch import WatchFailed, report_unless_abandoned_stream, watch

SILENCE = 0.5
RESOURCES = [
    {"name": f"{kind.lower()}s", "singularName": "", "kind": kind, "namespaced": True, "verbs": ["list", "watch"]}
    for kind in ("Pod", "Namespace")
]
DISCOVERY = {
    "/api": {"versions": ["v1"]},
    "/apis": {"groups": []},
    "/api/v1": {"resources": RESOURCES},
}


EXPIRED = {"type": "ERROR", "object": {"kind": "Status", "code": 410}}


def pod(name, version):
    return {"metadata": {"name": name, "uid": name, "resourceVersion": version}}


async def send(response, event):
    await response.write(json.dumps(event).encode() + b"\n")


def watch_pods(timeout, *streams, second_page="last"):
    """Answer each watch with the next of `streams`, and stop at the watch after the last.

    Return the names of the pods that were reported, and in order the requests for pods and the calls of `on_listed`.
    """
    names, steps, remaining = [], [], list(streams)

    async def scenario():
        stop = asyncio.Event()

        async def answer(request):
            if request.path != "/api/v1/pods":
                return web.json_response(DISCOVERY.get(request.path, {}))
            if "watch" not in request.query:
                page = request.query.get("continue", "first")
                steps.append(f"{page} page")
                if page == "expired":
                    return web.json_response({**EXPIRED["object"], "metadata": {"continue": "last"}}, status=410)
                metadata = {"resourceVersion": "1", "continue": second_page if page == "first" else ""}
                return web.json_response({"metadata": metadata, "items": [pod(page, "1")]})
            steps.append(f"watch from {request.query['resourceVersion']}")
            response = web.StreamResponse()
            await response.prepare(request)
            if remaining:
                await remaining.pop(0)(response, stop)
            else:
                stop.set()
            return response

        async with connected(answer) as kube:
            listener = SimpleNamespace(
                on_event=lambda kind, event, body: names.append(body["metadata"]["name"]),
                on_listed=lambda kind: steps.append("on_listed"),
            )
            watching = asyncio.create_task(watch(kube, [POD], [""], timeout, listener, stop.wait(), lambda: None))
            await asyncio.wait([watching], timeout=60)
            stop.set()
            await watching

    asyncio.run(scenario())
    return names, steps


def test_a_watch_outlives_silence_and_an_event_that_comes_as_the_silence_runs_out():
    async def late(response, stop):
        await asyncio.sleep(SILENCE / 5)
        await send(response, {"type": "ADDED", "object": pod("a", "2")})
        # A busy event loop reads the event in time, and is late in passing it on.
        asyncio.get_running_loop().call_soon(time.sleep, SILENCE)
        await stop.wait()

    async def silent(response, stop):
        await stop.wait()

    _, steps = watch_pods(SILENCE, late, silent)
    assert sum(step.startswith("watch") for step in steps) >= 3
    assert steps.count("on_listed") == 1


def test_the_end_of_a_list_is_reported_at_the_start_and_after_a_gap_but_not_when_a_watch_resumes():
    async def ends(response, stop):
        await send(response, {"type": "ADDED", "object": pod("a", "2")})

    async def expires(response, stop):
        await send(response, EXPIRED)

    names, steps = watch_pods(60, ends, expires)
    listing = ["first page", "last page", "on_listed", "watch from 1"]
    assert steps[:9] == [*listing, "watch from 2", *listing]
    assert names[:3] == ["first", "last", "a"]


def test_a_list_that_outlasts_its_snapshot_goes_on():
    names, steps = watch_pods(60, second_page="expired")
    assert steps[:5] == ["first page", "expired page", "last page", "on_listed", "watch from 1"]
    assert names == ["first", "last"]


def test_a_watch_that_fails_for_good_is_reported_and_leaves_the_rest_of_the_process_alone():
    async def fails(response, stop):
        loop = asyncio.get_running_loop()
        later = loop.call_later
        loop.call_later = lambda delay, *call, **options: timers.append(call[0]) or later(delay, *call, **options)
        bystander = asyncio.create_task(asyncio.sleep(60))
        bystander.add_done_callback(lambda _: cancelled_before_the_end.append(not stop.is_set()))
        await send(response, {"type": "ERROR", "object": {"kind": "Status", "code": 500}})

    timers, cancelled_before_the_end = [], []
    with pytest.raises(WatchFailed, match="Error in the watch-stream"):
        watch_pods(60, fails)
    assert cancelled_before_the_end == [False]
    assert signal.pthread_kill not in timers


@pytest.mark.parametrize("is_handled", [False, True])
def test_a_stream_that_kopf_abandoned_is_closed_without_a_traceback(monkeypatch, caplog, is_handled):
    async def one_event(**_):
        yield {}

    monkeypatch.setattr(watching, "continuous_watch", one_event)
    stream = watching.infinite_watch(settings=kopf.OperatorSettings(), resource="pods", namespace=None)

    async def abandon():
        loop = asyncio.get_running_loop()
        if is_handled:
            loop.set_exception_handler(report_unless_abandoned_stream)
        await anext(stream)
        await next(each for each in loop._asyncgens if each.__name__ == "streaming_block").aclose()
        loop.call_exception_handler({"message": "another error"})

    asyncio.run(abandon())

    assert "another error" in caplog.text
    assert ("Traceback" in caplog.text) is not is_handled
