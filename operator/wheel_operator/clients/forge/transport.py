"""Send one request to a forge, within limits of time and size, and never to another host."""

import asyncio
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus

import aiohttp
from yarl import URL

from wheel_operator.api.schema import Json
from wheel_operator.clients.proxy import proxy_for
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

# GitHub gives up on a request after ten seconds.
TIMEOUT_SECONDS = 20
# A page of pull requests whose descriptions are all as long as GitHub allows has about 20 MiB.
MAX_REPLY_BYTES = 32 * 2**20
MAX_REDIRECTS = 3
_REDIRECTS = (301, 302, 307, 308)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes
    next_page: URL | None

    @property
    def is_success(self) -> bool:
        return HTTPStatus.OK <= self.status < HTTPStatus.MULTIPLE_CHOICES


async def send(url: URL, headers: Mapping[str, str], body: Json | None = None) -> Reply:
    """GET a URL, or POST a body to it. A redirect, as for a renamed repository, keeps the method and the body."""
    trust = await asyncio.to_thread(_trust) if url.scheme == "https" else True
    method, proxy = "GET" if body is None else "POST", proxy_for(str(url))
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS), aiohttp.ClientSession(headers=headers, proxy=proxy) as session:
            for _ in range(MAX_REDIRECTS + 1):
                async with session.request(method, url, json=body, ssl=trust, allow_redirects=False) as response:
                    if response.status not in _REDIRECTS:
                        return Reply(response.status, response.headers, await _read(response), _next_page(response))
                    url = _redirected(url, response.headers.get("Location", ""))
    except TimeoutError:
        raise _unavailable(url, f"did not answer within {TIMEOUT_SECONDS} s") from None
    except (aiohttp.ClientError, OSError, ValueError) as error:
        # The text of other errors can quote a header.
        cause = (
            str(error.__cause__ or error) if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
        )
        raise _unavailable(url, f"cannot be reached{' through the proxy' if proxy else ''}: {cause}") from None
    raise _unavailable(url, f"redirects more than {MAX_REDIRECTS} times")


@cache
def _trust() -> ssl.SSLContext:
    """Load the authorities at first use, by when SSL_CERT_FILE includes the chart's caBundle."""
    return ssl.create_default_context()


async def _read(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise _unavailable(response.url, f"sent more than {MAX_REPLY_BYTES // 2**20} MiB in one answer")
    return bytes(body)


def _redirected(url: URL, location: str) -> URL:
    target = url.join(URL(location, encoded=True))
    if not _is_same_server(url, target):
        raise _unavailable(url, f"redirects to {target.origin()}, which gets no credential")
    return target


def _next_page(response: aiohttp.ClientResponse) -> URL | None:
    if not (link := response.links.get("next")):
        return None
    target = URL(link["url"])
    # Gitea links to its public address, also when it is reached inside the cluster. The query alone names the page.
    return target if _is_same_server(response.url, target) else response.url.with_query(target.query)


def _is_same_server(one: URL, other: URL) -> bool:
    return (one.scheme, one.host, one.port, one.user) == (other.scheme, other.host, other.port, other.user)


def _unavailable(url: URL, what: str) -> Failure:
    return Failure(Reason.FORGE_UNAVAILABLE, f"{url.origin()} {what}")
