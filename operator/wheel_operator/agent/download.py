"""Download a file whose digest is known."""

import hashlib
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3

from wheel_operator.agent.failure import Failure
from wheel_operator.api.reasons import Reason

MAX_DOWNLOAD = 32 * 2**30
_CHUNK = 2**20
_TRY_LATER = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def download(url: str, sha256: str, target: Path, limit: int = MAX_DOWNLOAD) -> None:
    """Carry on from what an earlier call left in `target`, where the server allows it."""
    # A query string may be a signature.
    shown = url.partition("?")[0]
    try:
        _transfer(url, shown, target, limit)
    except urllib3.exceptions.HTTPError as error:
        cause = getattr(error, "reason", None) or error
        raise Failure(Reason.SOURCE_UNREACHABLE, f"{shown} could not be downloaded: {cause}") from error
    with target.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != sha256:
        raise Failure(Reason.CHECKSUM_MISMATCH, f"{shown} has the SHA-256 {found}, and the spec says {sha256}")


def _transfer(url: str, shown: str, target: Path, limit: int) -> None:
    have = target.stat().st_size if target.exists() else 0
    with _pool(url) as pool:
        response = pool.request(
            "GET",
            url,
            headers={"User-Agent": "wheel-operator", **({"Range": f"bytes={have}-"} if have else {})},
            preload_content=False,
            decode_content=False,
            retries=urllib3.Retry(total=10, connect=0, read=0, other=0, respect_retry_after_header=False),
            timeout=urllib3.Timeout(connect=15, read=60),
        )
        status = response.status
        if status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE and have:
            return
        if status not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
            reason = Reason.SOURCE_UNREACHABLE if status >= 500 or status in _TRY_LATER else Reason.SOURCE_REFUSED
            raise Failure(reason, f"{shown} answers with HTTP {status}")
        too_large = Failure(Reason.INVALID_ARCHIVE, f"{shown} is larger than the limit of {limit} bytes")
        with target.open("ab" if status == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            if file.tell() + (response.length_remaining or 0) > limit:
                raise too_large
            while chunk := response.read1(_CHUNK, decode_content=False):
                file.write(chunk)
                if file.tell() > limit:
                    raise too_large


def _pool(url: str) -> urllib3.PoolManager:
    parts = urlsplit(url)
    proxy = None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)
    return urllib3.ProxyManager(proxy) if proxy else urllib3.PoolManager()
