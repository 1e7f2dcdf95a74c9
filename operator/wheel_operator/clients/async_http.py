"""HTTP requests from an event loop: stream a body, or post to a webhook. Neither is retried."""

import ssl
from collections.abc import AsyncIterator, Mapping
from http import HTTPStatus

import aiohttp
from yarl import URL

_STREAM_TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10, sock_read=60)
_POST_TIMEOUT = aiohttp.ClientTimeout(total=10)


class StreamFailed(Exception):
    """The body could not be read. `status` is the HTTP status, or 0 when there was none."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


async def stream(url: str, *, is_signed: bool = False, ca_file: str | None = None) -> AsyncIterator[bytes]:
    """Yield the body as it arrives. A signed URL is sent exactly as it is written."""
    try:
        async with (
            aiohttp.ClientSession(timeout=_STREAM_TIMEOUT, trust_env=True) as session,
            session.get(URL(url, encoded=is_signed), ssl=ssl.create_default_context(cafile=ca_file)) as response,
        ):
            if response.status != HTTPStatus.OK:
                raise StreamFailed(response.status, f"HTTP {response.status}.")
            async for chunk in response.content.iter_any():
                yield chunk
    except (aiohttp.ClientError, OSError, ValueError) as error:
        # Other errors quote the URL, and anyone who has its signature can read the object.
        cause = str(error) if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
        raise StreamFailed(0, cause) from error


class WebhookError(Exception):
    """A delivery failed. The message never holds the URL, which is a secret."""


async def post_json(url: str, body: Mapping[str, object]) -> None:
    """Post once, through the environment's proxy and without following redirects."""
    try:
        async with (
            aiohttp.ClientSession(timeout=_POST_TIMEOUT, trust_env=True) as session,
            session.post(url, json=body, allow_redirects=False) as response,
        ):
            if response.status >= 300:
                raise WebhookError(f"HTTP {response.status}")
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise WebhookError(type(error).__name__) from None
