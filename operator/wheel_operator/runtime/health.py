"""The endpoints for the kubelet's probes and for Prometheus."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest


class CannotListen(Exception):
    pass


@asynccontextmanager
async def serving_health(
    host: str, port: int, is_ready: Callable[[], bool], stall: Callable[[], str | None], metrics: CollectorRegistry
) -> AsyncIterator[None]:
    """All are answered by the loop that runs the workers, so a blocked loop fails the probes too."""

    async def live(_: web.Request) -> web.Response:
        problem = stall()
        return web.Response(status=500 if problem else 200, text=problem or "ok")

    async def ready(_: web.Request) -> web.Response:
        return web.Response(text="ok") if is_ready() else web.Response(status=503, text="starting")

    async def scrape(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(metrics), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    app = web.Application()
    app.add_routes([web.get("/healthz", live), web.get("/readyz", ready), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host or None, port).start()
        except OSError as error:
            remedy = "Change --health-host or --health-port"
            raise CannotListen(f"Cannot listen on {host}:{port}: {error.strerror}. {remedy}.") from error
        yield
    finally:
        await runner.cleanup()
