"""The store's only open port: it screens S3 requests and relays them to SeaweedFS on the pod's loopback.

SeaweedFS serves an unauthenticated gRPC API, which can add users, on whichever address serves S3. So none of it may
listen on the pod's address. A NetworkPolicy would not do, since not every cluster enforces one.
"""

import asyncio
import logging
from contextlib import nullcontext, suppress
from xml.sax.saxutils import escape

from aiohttp import hdrs, web

from wheel_operator.clients.s3.errors import StoreError, StoreRefused
from wheel_operator.clients.s3.store import Store
from wheel_operator.embedded.screening import refusal
from wheel_operator.web.relay import Relay, UpstreamUnreachable, end_to_end, pass_on

_MARKER = ".ready"
# SeaweedFS takes over 100 MiB for each copy of a large file, and has no limit of its own on their number.
_COPIES_IN_FLIGHT = 3
_log = logging.getLogger(__name__)


class Front:
    def __init__(self, admin: Store) -> None:
        self._admin = admin
        self._relay = Relay()
        self._copies = asyncio.Semaphore(_COPIES_IN_FLIGHT)

    def application(self) -> web.Application:
        # A signature covers the body as it was sent.
        app = web.Application(handler_args={"auto_decompress": False})
        app.cleanup_ctx.append(self._relay.running)
        app.router.add_get("/healthz", self._healthy)
        app.router.add_get("/readyz", self._ready)
        app.router.add_route("*", "/{path:(?s:.*)}", self._handle)
        return app

    async def _healthy(self, _: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def _ready(self, _: web.Request) -> web.Response:
        try:
            await asyncio.to_thread(self._touch_marker)
        except StoreError as error:
            return web.Response(status=503, text=str(error))
        return web.Response(text="ok")

    def _touch_marker(self) -> None:
        """Read an object, or else write it. The admin's first write also creates the bucket.

        Reading comes first so that a store whose volume is full still serves what it has.
        """
        with suppress(StoreRefused):  # There is no bucket yet.
            if self._admin.get(_MARKER, limit=64):
                return
        self._admin.put(_MARKER, b"ready\n", content_type="text/plain")

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        target = request.rel_url
        if why := refusal(request.method, target.raw_path, list(target.query.items()), request.headers.items()):
            _log.warning("Refused %s %r from %s: %s", request.method, target.raw_path, request.remote, why)
            return _error(403, "AccessDenied", why)
        async with self._copies if "x-amz-copy-source" in request.headers else nullcontext():
            if request.transport is None:
                return _error(408, "RequestTimeout", "The client left while its copy was waiting.")
            return await self._forward(request)

    async def _forward(self, request: web.Request) -> web.StreamResponse:
        url = f"{self._admin.bucket.endpoint}{request.rel_url.raw_path_qs}"
        headers = [(name, value) for name, value in end_to_end(request.headers) if name.title() != hdrs.EXPECT]
        body = request.content if request.body_exists else None
        try:
            async with self._relay.ask(request.method, url, headers, body) as reply:
                return await pass_on(request, reply, end_to_end(reply.headers))
        except UpstreamUnreachable:
            return _error(503, "ServiceUnavailable", "SeaweedFS does not answer.")


def _error(status: int, code: str, message: str) -> web.Response:
    text = f"<Error><Code>{code}</Code><Message>{escape(message)}</Message></Error>"
    return web.Response(status=status, text=text, content_type="application/xml")
