"""Reading a log that a pod has left in the bucket."""

import os
import ssl
from collections.abc import AsyncIterator
from http import HTTPStatus

import aiohttp
from yarl import URL

from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.index.errors import StoreError
from wheel_operator.index.model import Bucket
from wheel_operator.index.s3 import Store
from wheel_operator.plugin.errors import Problem

_TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10, sock_read=60)
_HINTS = {
    HTTPStatus.FORBIDDEN: " Check that your credentials may read the WheelIndex's buildsPrefix.",
    HTTPStatus.NOT_FOUND: " It is not uploaded yet, or retention has deleted it.",
}


def is_in_bucket(url: str) -> bool:
    return url.startswith("s3://")


async def read(url: str, index: WheelIndex | None) -> AsyncIterator[bytes]:
    try:
        address = URL(_signed(url, index), encoded=True) if is_in_bucket(url) else URL(url)
        trust = ssl.create_default_context(cafile=os.environ.get("AWS_CA_BUNDLE") if is_in_bucket(url) else None)
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session,
            session.get(address, ssl=trust) as response,
        ):
            if response.status != HTTPStatus.OK:
                hint = next((text for status, text in _HINTS.items() if status == response.status), "")
                raise Problem(f"Cannot read {url}: HTTP {response.status}.{hint}")
            async for chunk in response.content.iter_any():
                yield chunk
    except (aiohttp.ClientError, OSError, ValueError) as error:
        # Other errors quote the address, whose signature is as good as a key to this log.
        cause = error if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
        raise Problem(f"Cannot read {url}: {cause}") from error


def _signed(url: str, index: WheelIndex | None) -> str:
    if index is None:
        raise Problem(f"The log is at {url}, but its build is gone, or the WheelIndex that names its server.")
    bucket, _, key = url.removeprefix("s3://").partition("/")
    try:
        return Store(Bucket(bucket, index.spec.region.lower(), index.spec.endpoint), None).presign(key, seconds=300)
    except StoreError as error:
        raise Problem(f"Reading {url} takes AWS credentials: set AWS_PROFILE or AWS_ACCESS_KEY_ID.") from error
