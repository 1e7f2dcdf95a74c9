"""Pass a request on to another server, and its reply back, holding little of either in memory."""

import logging
import os
import ssl
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import hdrs, web
from yarl import URL

from wheel_operator.clients.proxy import proxy_for

_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=5, sock_read=300)
_HOP_BY_HOP = {"connection", "keep-alive", "proxy-authorization", "te", "trailer", "transfer-encoding", "upgrade"}
_log = logging.getLogger(__name__)

HeaderList = Iterable[tuple[str, str]]


class UpstreamUnreachable(Exception):
    """The other server gave no reply. The message leaves out the URL, which may be signed."""


class Relay:
    _session: aiohttp.ClientSession

    async def running(self, _: web.Application) -> AsyncIterator[None]:
        """Hold the connections for as long as an application runs. This goes in its `cleanup_ctx`."""
        authorities = ssl.create_default_context(cafile=os.environ.get("AWS_CA_BUNDLE"))
        async with aiohttp.ClientSession(
            # With a limit, a few slow clients would keep all others waiting.
            connector=aiohttp.TCPConnector(limit=0, ssl=authorities),
            timeout=_TIMEOUT,
            auto_decompress=False,
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=(hdrs.ACCEPT, hdrs.ACCEPT_ENCODING, hdrs.CONTENT_TYPE, hdrs.USER_AGENT),
        ) as self._session:
            yield

    @asynccontextmanager
    async def ask(
        self, method: str, url: str, headers: HeaderList, body: aiohttp.StreamReader | None = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Send a request with its URL exactly as written, and yield the reply once its headers have come."""
        try:
            reply = await self._session.request(
                method,
                URL(url, encoded=True),
                headers=list(headers),
                data=body.iter_any() if body else None,
                allow_redirects=False,
                proxy=proxy_for(url),
            )
        except (aiohttp.ClientError, OSError) as error:
            cause = str(error) if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
            raise UpstreamUnreachable(cause) from error
        async with reply:
            yield reply


async def pass_on(request: web.Request, reply: aiohttp.ClientResponse, headers: HeaderList) -> web.StreamResponse:
    """Answer a request with a reply's status and body, reading no faster than the client does."""
    response = web.StreamResponse(status=reply.status, headers=list(headers))
    try:
        await response.prepare(request)
        async for chunk in reply.content.iter_any():
            await response.write(chunk)
    except (aiohttp.ClientError, OSError) as error:
        # The status has been sent. Only a broken connection can still tell the client that the body is not whole.
        if request.transport:
            _log.warning("The transfer of %r broke off: %s", request.path, type(error).__name__)
            request.transport.abort()
    return response


def end_to_end(headers: Mapping[str, str]) -> HeaderList:
    """Leave out the headers that describe one connection."""
    return [(name, value) for name, value in headers.items() if name.lower() not in _HOP_BY_HOP]
