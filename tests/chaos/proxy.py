"""A proxy on loopback, for the API server or for S3, that does to each exchange what it is told to."""

import asyncio
import json
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum

import aiohttp
from aiohttp import web
from yarl import URL

_HOP_BY_HOP = {"connection", "transfer-encoding", "expect", "accept-encoding"}
_EXPIRED = {"type": "ERROR", "object": {"kind": "Status", "code": 410, "reason": "Expired", "message": "too old"}}
_API_REASONS = {409: "Conflict", 429: "TooManyRequests", 500: "InternalError", 503: "ServiceUnavailable"}
_S3_CODES = {409: "ConditionalRequestConflict", 429: "SlowDown", 500: "InternalError", 503: "ServiceUnavailable"}


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    is_watch: bool
    is_conditional: bool

    @property
    def is_write(self):
        return self.method not in ("GET", "HEAD")


@dataclass(frozen=True)
class Fault:
    delay_request: float = 0
    reaches_server: bool = True
    delay_reply: float = 0
    status: int | None = None
    """Sent in place of the server's answer."""
    cut_at: float | None = None
    """The share of the answer that is sent before the connection breaks."""


@dataclass(eq=False)
class Holdup:
    """Keeps one write from the server until it is opened: the given one among those that match."""

    matches: Callable[[Call], object]
    number: int = 1
    arrives: bool = True
    """Whether the write then goes on to the server."""
    has_caught: bool = False
    is_open: bool = False

    async def lets_through(self, call):
        if not (call.is_write and self.matches(call)):
            return True
        self.number -= 1
        if self.number:
            return True
        self.has_caught = True
        while not self.is_open:  # noqa: ASYNC110 (another thread opens it)
            await asyncio.sleep(0.02)
        return self.arrives


class WatchFault(Enum):
    CUT = "cut"
    STALLED = "stalled"
    EXPIRED = "410"


@dataclass(eq=False)
class Watch:
    is_silent: bool = False
    ending: asyncio.Future = field(default_factory=asyncio.Future)


def _api_refusal(status):
    body = {"kind": "Status", "status": "Failure", "code": status, "reason": _API_REASONS[status], "message": "not now"}
    return web.json_response(body, status=status)


def _s3_refusal(status):
    return web.Response(status=status, text=f"<Error><Code>{_S3_CODES[status]}</Code></Error>", content_type="text/xml")


class Proxy:
    def __init__(self, upstream, refusal, serving=None, trusting=None):
        self._upstream, self._refusal, self._serving, self._trusting = upstream, refusal, serving, trusting
        self.choose: Callable[[Call], Fault | None] = lambda call: None
        # Runs in a thread once the server has taken a write, and before the client hears of it.
        self.on_write: Callable[[Call], None] = lambda call: None
        # Says which events no watch delivers.
        self.hides: Callable[[dict], bool] | None = None
        self.watches: list[Watch] = []
        self.holdups: list[Holdup] = []

    @classmethod
    def for_api(cls, control_plane):
        keys = control_plane.authority.issue("proxy", hosts=["127.0.0.1"])
        serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        serving.load_cert_chain(keys.certificate, keys.key)
        return cls(control_plane.url, _api_refusal, serving, ssl.create_default_context(cafile=control_plane.ca_file))

    @classmethod
    def for_s3(cls, endpoint):
        return cls(endpoint, _s3_refusal)

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(self._start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def disturb(self, watch, fault, silence=0.0):
        """Swallow a watch's events from now on. Unless it is to stall, end it after `silence` seconds."""
        watch.is_silent = True
        if fault is not WatchFault.STALLED:
            self._loop.call_soon_threadsafe(self._loop.call_later, silence, _resolve, watch.ending, fault)

    async def _start(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=self._trusting or True, limit=0),
            timeout=aiohttp.ClientTimeout(),
            skip_auto_headers=("Accept-Encoding", "Content-Type"),
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._serving).start()
        self.url = f"{'https' if self._serving else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _stop(self):
        await self._runner.cleanup()
        await self._session.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    async def _handle(self, request):
        is_conditional = "If-Match" in request.headers or "If-None-Match" in request.headers
        call = Call(request.method, request.path, request.query.get("watch") in ("true", "1"), is_conditional)
        fault = self.choose(call) or Fault()
        with suppress(aiohttp.ClientError, OSError):
            body, answer = await request.read(), None
            if fault.reaches_server and call.is_watch:
                return await self._stream(request)
            if fault.reaches_server:
                # A request that is on its way arrives even if its sender dies.
                answer = await asyncio.shield(self._exchange(request, body, call, fault))
            if fault.status:
                return self._refusal(fault.status)
            # The headers alone would be the whole of an answer that has no body.
            if answer and (fault.cut_at is None or (fault.cut_at and answer[1])):
                return await self._reply(request, *answer, fault)
        return _hang_up(request)

    def _send(self, request, body):
        # The Host header is kept, so that S3's signatures still hold.
        url = URL(self._upstream + request.raw_path, encoded=True)
        return self._session.request(request.method, url, headers=_end_to_end(request.headers), data=body or None)

    async def _exchange(self, request, body, call, fault):
        await asyncio.sleep(fault.delay_request)
        for holdup in list(self.holdups):
            if not await holdup.lets_through(call):
                return None
        try:
            async with self._send(request, body) as upstream:
                answer = await upstream.read()
        except (aiohttp.ClientError, OSError):
            return None
        if call.is_write and upstream.ok:
            await asyncio.to_thread(self.on_write, call)
        await asyncio.sleep(fault.delay_reply)
        return upstream, answer

    async def _reply(self, request, upstream, body, fault):
        response = web.StreamResponse(status=upstream.status, headers=_end_to_end(upstream.headers))
        await response.prepare(request)
        if fault.cut_at is None:
            await response.write_eof(body)
            return response
        await response.write(body[: int(len(body) * fault.cut_at)])
        return _hang_up(request, response)

    async def _stream(self, request):
        async with self._send(request, b"") as upstream:
            response = web.StreamResponse(status=upstream.status, headers={"Content-Type": upstream.content_type})
            await response.prepare(request)
            watch = Watch()
            self.watches.append(watch)
            relay = asyncio.create_task(_relay(upstream, response, watch, self._shown))
            try:
                fault = await watch.ending
            finally:
                self.watches.remove(watch)
                relay.cancel()
            if fault is WatchFault.EXPIRED:
                await response.write(json.dumps(_EXPIRED).encode() + b"\n")
            return _hang_up(request, response) if fault is WatchFault.CUT else response

    def _shown(self, events):
        lines = events.splitlines(keepends=True)
        return b"".join(line for line in lines if not (self.hides and self.hides(json.loads(line))))


async def _relay(upstream, response, watch, shown):
    """Whole events only, so that one of the proxy's own can follow at any time."""
    rest = b""
    try:
        async for chunk in upstream.content.iter_any():
            events, newline, rest = (rest + chunk).rpartition(b"\n")
            if newline and not watch.is_silent:
                await response.write(shown(events + newline))
    except (aiohttp.ClientError, OSError):
        _resolve(watch.ending, WatchFault.CUT)
    _resolve(watch.ending, None)


def _resolve(future, value):
    if not future.done():
        future.set_result(value)


def _end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in _HOP_BY_HOP}


def _hang_up(request, response=None):
    if request.transport:
        request.transport.close()
    return response or web.Response()
