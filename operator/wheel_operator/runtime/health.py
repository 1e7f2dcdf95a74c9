"""The endpoints for the kubelet's probes."""

import asyncio

from aiohttp import web


async def serve_health(host: str, port: int, ready: asyncio.Event) -> None:
    """Both are answered by the loop that runs the workers, so a blocked loop fails them."""

    async def live(_: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def started(_: web.Request) -> web.Response:
        return web.Response(text="ok") if ready.is_set() else web.Response(status=503, text="starting")

    app = web.Application()
    app.add_routes([web.get("/healthz", live), web.get("/readyz", started)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host or None, port).start()
        await asyncio.Future()
    finally:
        await runner.cleanup()
