"""Post JSON to a webhook."""

from collections.abc import Mapping

import aiohttp

_TIMEOUT = aiohttp.ClientTimeout(total=10)


class WebhookError(Exception):
    """A delivery failed. The message never holds the URL, which is a secret."""


async def post_json(url: str, body: Mapping[str, object]) -> None:
    """Post once, through the environment's proxy and without following redirects."""
    try:
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session,
            session.post(url, json=body, allow_redirects=False) as response,
        ):
            if response.status >= 300:
                raise WebhookError(f"HTTP {response.status}")
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise WebhookError(type(error).__name__) from None
