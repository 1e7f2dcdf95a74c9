"""HTTP downloads that carry on where a broken connection left off."""

import hashlib
import io
import re
import shutil
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3

from wheel_operator.clients.retry import BRIEF_PAUSES, retry
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

MAX_DOWNLOAD = 32 * 2**30
MAX_PAGE = 32 * 2**20
MAX_REDIRECTS = 10
HTML_FIRST = "text/html, */*;q=0.9"

_TRY_LATER = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class NotFound(Failure):
    pass


def shown(url: str) -> str:
    """A query string may be a signature, and the agent's PIP_INDEX_URL may have a login."""
    return re.sub("(?<=://)[^/]*@", "", url, count=1).partition("?")[0]


class Download(io.RawIOBase):
    """A URL's body as one stream, however many requests that takes."""

    def __init__(self, url: str, limit: int = MAX_DOWNLOAD, accept: str = HTML_FIRST) -> None:
        self._response: urllib3.BaseHTTPResponse | None = None
        self._pool = urllib3.PoolManager()
        try:
            password = urlsplit(url).password
        except ValueError as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} is no valid address: {error}") from error
        if password:
            raise Failure(Reason.SOURCE_REFUSED, f"The address of {shown(url)} has a password, and none is ever sent")
        self._url = self.final_url = url
        self._limit, self._accept = limit, accept
        self._etag: str | None = None
        self._offset = 0
        self._digest = hashlib.sha256()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = retry(lambda: self._next(len(buffer)), BRIEF_PAUSES)
        self._offset += len(chunk)
        self._check_size(self._offset)
        self._digest.update(chunk)
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def close(self) -> None:
        if self._response:
            self._response.close()
        self._pool.clear()
        super().close()

    def verify(self, sha256: str | None) -> str:
        """Read what is left, and return the digest of the whole."""
        while self.read(2**20):
            pass
        found = self._digest.hexdigest()
        if sha256 not in (None, found):
            raise Failure(Reason.CHECKSUM_MISMATCH, f"{shown(self._url)} has the SHA-256 {found}, and not {sha256}")
        return found

    def _next(self, size: int) -> bytes:
        try:
            self._response = self._response or self._connect()
            return self._response.read1(size, decode_content=False)
        except urllib3.exceptions.HTTPError as error:
            self._response = None
            raise Failure(Reason.SOURCE_UNREACHABLE, f"{shown(self._url)} could not be read: {error}") from error
        except ValueError as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} redirects to no valid address") from error

    def _request(self) -> urllib3.BaseHTTPResponse:
        """urllib3 would keep the first host's choice of proxy for every redirect, and not tell where they ended."""
        headers = {"User-Agent": "wheel-operator", "Accept": self._accept}
        self.final_url = self._url
        for _ in range(MAX_REDIRECTS + 1):
            parts = urlsplit(self.final_url)
            proxy = None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)
            self._pool.clear()
            self._pool = urllib3.ProxyManager(proxy) if proxy else urllib3.PoolManager()
            response = self._pool.request(
                "GET",
                self.final_url,
                headers={**headers, **({"Range": f"bytes={self._offset}-"} if self._offset else {})},
                preload_content=False,
                decode_content=False,
                redirect=False,
                retries=False,
                timeout=urllib3.Timeout(connect=15, read=60),
            )
            if not (location := response.get_redirect_location()):
                return response
            response.close()
            self.final_url = urljoin(self.final_url, location)
        raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} redirects more than {MAX_REDIRECTS} times")

    def _connect(self) -> urllib3.BaseHTTPResponse:
        response = self._request()
        status, cause = response.status, f"{shown(self._url)} answers with HTTP {response.status}"
        if status == HTTPStatus.NOT_FOUND:
            raise NotFound(Reason.SOURCE_REFUSED, cause)
        if status not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
            later = status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _TRY_LATER
            raise Failure(Reason.SOURCE_UNREACHABLE if later else Reason.SOURCE_REFUSED, cause)
        if self._offset and response.headers.get("ETag") != self._etag:
            raise Failure(Reason.CHECKSUM_MISMATCH, f"{shown(self._url)} changed while it was being read")
        self._etag = response.headers.get("ETag")
        self._check_size(response.length_remaining or 0)
        # A server that knows no ranges starts over.
        skip = self._offset if status == HTTPStatus.OK else 0
        while skip and (chunk := response.read(min(skip, 2**20), decode_content=False)):
            skip -= len(chunk)
        return response

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} is larger than the limit of {self._limit} bytes")


def download(url: str, sha256: str | None, target: Path, limit: int = MAX_DOWNLOAD) -> str:
    """Return the file's digest."""
    with Download(url, limit) as source, target.open("wb") as file:
        shutil.copyfileobj(source, file, 2**20)
        return source.verify(sha256)


def read_page(url: str, sha256: str | None = None, accept: str = HTML_FIRST) -> tuple[bytes, str]:
    """Return a small body, and the address that its links are relative to."""
    with Download(url, MAX_PAGE, accept) as source:
        body = source.readall()
        source.verify(sha256)
        return body, source.final_url
