"""What we rely on kopf to do, against a small stand-in for the API server."""

import asyncio
import json
import time
from types import SimpleNamespace

import kopf
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from wheel_operator.api.meta import POD
from wheel_operator.runtime.watch import watch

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


def watch_pods(monkeypatch, timeout, *streams, second_page="last"):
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

        async with RawTestServer(answer) as server:
            monkeypatch.setenv("KUBECONFIG", "unused")
            info = kopf.ConnectionInfo(server=str(server.make_url("")))
            monkeypatch.setattr(kopf, "login_via_client", lambda **_: info)
            listener = SimpleNamespace(
                on_event=lambda kind, event, body: names.append(body["metadata"]["name"]),
                on_listed=lambda kind: steps.append("on_listed"),
            )
            watching = asyncio.create_task(watch([POD], [""], timeout, listener, stop, asyncio.Event()))
            await asyncio.wait([watching], timeout=60)
            stop.set()
            await watching

    asyncio.run(scenario())
    return names, steps


def test_a_watch_outlives_silence_and_an_event_that_comes_as_the_silence_runs_out(monkeypatch):
    async def late(response, stop):
        await asyncio.sleep(SILENCE / 5)
        await send(response, {"type": "ADDED", "object": pod("a", "2")})
        # A busy event loop reads the event in time, and is late in passing it on.
        asyncio.get_running_loop().call_soon(time.sleep, SILENCE)
        await stop.wait()

    async def silent(response, stop):
        await stop.wait()

    _, steps = watch_pods(monkeypatch, SILENCE, late, silent)
    assert sum(step.startswith("watch") for step in steps) >= 3
    assert steps.count("on_listed") == 1


def test_the_end_of_a_list_is_reported_at_the_start_and_after_a_gap_but_not_when_a_watch_resumes(monkeypatch):
    async def ends(response, stop):
        await send(response, {"type": "ADDED", "object": pod("a", "2")})

    async def expires(response, stop):
        await send(response, EXPIRED)

    names, steps = watch_pods(monkeypatch, 60, ends, expires)
    listing = ["first page", "last page", "on_listed", "watch from 1"]
    assert steps[:9] == [*listing, "watch from 2", *listing]
    assert names[:3] == ["first", "last", "a"]


def test_a_list_that_outlasts_its_snapshot_goes_on(monkeypatch):
    names, steps = watch_pods(monkeypatch, 60, second_page="expired")
    assert steps[:5] == ["first page", "expired page", "last page", "on_listed", "watch from 1"]
    assert names == ["first", "last"]
