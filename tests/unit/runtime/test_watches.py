"""Watches, against a small stand-in for the API server."""

import asyncio
import json
import time
from types import SimpleNamespace

import kopf
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from wheel_operator.api.meta import POD
from wheel_operator.runtime.watches import watch

SILENCE = 0.5
RESOURCES = [
    {"name": f"{kind.lower()}s", "singularName": "", "kind": kind, "namespaced": True, "verbs": ["list", "watch"]}
    for kind in ("Pod", "Namespace")
]
DISCOVERY = {
    "/api": {"versions": ["v1"]},
    "/apis": {"groups": []},
    "/api/v1": {"resources": RESOURCES},
    "/api/v1/pods": {"metadata": {"resourceVersion": "1"}, "items": []},
}


def test_a_watch_outlives_silence_and_an_event_that_comes_as_the_silence_runs_out(monkeypatch):
    async def scenario():
        stop, watches = asyncio.Event(), []

        async def answer(request):
            if "watch" not in request.query:
                return web.json_response(DISCOVERY.get(request.path, {}))
            watches.append(response := web.StreamResponse())
            await response.prepare(request)
            if len(watches) == 1:
                await asyncio.sleep(SILENCE / 5)
                pod = {"metadata": {"name": "a", "uid": "a", "resourceVersion": "2"}}
                await response.write(json.dumps({"type": "ADDED", "object": pod}).encode() + b"\n")
                # A busy event loop reads the event in time, and is late in passing it on.
                asyncio.get_running_loop().call_soon(time.sleep, SILENCE)
            if len(watches) == 3:
                stop.set()
            await stop.wait()
            return response

        async with RawTestServer(answer) as server:
            monkeypatch.setenv("KUBECONFIG", "unused")
            info = kopf.ConnectionInfo(server=str(server.make_url("")))
            monkeypatch.setattr(kopf, "login_via_client", lambda **_: info)
            listener = SimpleNamespace(on_event=lambda *_: None, on_start=lambda _: None)
            watching = asyncio.create_task(watch([POD], [""], SILENCE, listener, stop, asyncio.Event()))
            await asyncio.wait([watching], timeout=60)
            made = len(watches)
            stop.set()
            await watching
        return made

    assert asyncio.run(scenario()) >= 3
