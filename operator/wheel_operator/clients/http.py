"""Blocking HTTP downloads. They follow redirects, send no credentials and never decode the body."""

import hashlib
import io
import re
import shutil
import sys
from collections.abc import Generator, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from wheel_operator.clients.retry import BRIEF_PAUSES, retry
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

MAX_DOWNLOAD = 32 * 2**30
MAX_PAGE = 32 * 2**20
HTML_FIRST = "text/html, */*;q=0.9"

_CHUNK = 2**20
_READ_SECONDS = 60
_TRY_LATER = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class NotFound(Failure):
    """The server answered 404."""


def shown(url: str) -> str:
    """Return a URL that is safe to print: without its login, and without its query, which may be a signature."""
    return re.sub("(?<=://)[^/]*@", "", url, count=1).partition("?")[0]


class Download(io.RawIOBase):
    """Reads a URL's body as a file, and resumes it when the connection breaks. Every error is a Failure."""

    def __init__(self, url: str, limit: int = MAX_DOWNLOAD, accept: str = HTML_FIRST) -> None:
        self._chunks: Generator[bytes, None, None] | None = None
        self._unread = memoryview(b"")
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
        self._unread = self._unread or memoryview(retry(self._next_chunk, BRIEF_PAUSES))
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size

    def close(self) -> None:
        if self._chunks:
            self._chunks.close()
        super().close()

    def verify(self, sha256: str | None) -> str:
        """Read the rest of the body, check its digest against `sha256` if given, and return the digest."""
        while self.read(_CHUNK):
            pass
        found = self._digest.hexdigest()
        if sha256 not in (None, found):
            raise Failure(Reason.CHECKSUM_MISMATCH, f"{shown(self._url)} has the SHA-256 {found}, and not {sha256}")
        return found

    def _next_chunk(self) -> bytes:
        # A request that has failed is not put back, so the next call makes a new one.
        chunks, self._chunks = self._chunks or self._request_rest(), None
        try:
            chunk = next(chunks, b"")
        except OSError as error:
            raise Failure(Reason.SOURCE_UNREACHABLE, f"{shown(self._url)} could not be read: {error}") from error
        except ValueError as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} redirects to no valid address") from error
        self._chunks = chunks
        self._offset += len(chunk)
        self._check_size(self._offset)
        self._digest.update(chunk)
        return chunk

    def _request_rest(self) -> Generator[bytes, None, None]:
        """Make one request, and yield the body from the current offset on."""
        # A test's fetch holds a GPU and often downloads nothing, so it should not pay for importing requests.
        from wheel_operator.clients.http_session import MAX_REDIRECTS, open_url

        headers = {"Accept": self._accept} | ({"Range": f"bytes={self._offset}-"} if self._offset else {})
        with open_url(self._url, headers, _READ_SECONDS) as response:
            if response.is_redirect:
                raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} redirects more than {MAX_REDIRECTS} times")
            self._check_status(response.status_code)
            if self._offset and response.headers.get("ETag") != self._etag:
                raise Failure(Reason.CHECKSUM_MISMATCH, f"{shown(self._url)} changed while it was being read")
            self._etag, self.final_url = response.headers.get("ETag"), response.url
            self._check_size(response.raw.length_remaining or 0)
            # A server that does not support ranges sends the whole body again.
            skip = self._offset if response.status_code == HTTPStatus.OK else 0
            while chunk := response.raw.read1(_CHUNK):
                if len(chunk) > skip:
                    yield chunk[skip:]
                skip = max(0, skip - len(chunk))

    def _check_status(self, status: int) -> None:
        cause = f"{shown(self._url)} answers with HTTP {status}"
        if status == HTTPStatus.NOT_FOUND:
            raise NotFound(Reason.SOURCE_REFUSED, cause)
        if status not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
            later = status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _TRY_LATER
            raise Failure(Reason.SOURCE_UNREACHABLE if later else Reason.SOURCE_REFUSED, cause)

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(self._url)} is larger than the limit of {self._limit} bytes")


def download(url: str, sha256: str | None, target: Path, limit: int = MAX_DOWNLOAD) -> str:
    """Download a URL to a file, check it against `sha256` if given, and return its digest."""
    with Download(url, limit) as source, target.open("wb") as file:
        shutil.copyfileobj(source, file, _CHUNK)
        return source.verify(sha256)


def read_page(url: str, sha256: str | None = None, accept: str = HTML_FIRST) -> tuple[bytes, str]:
    """Return a small body and its URL after redirects, which its links are relative to."""
    with Download(url, MAX_PAGE, accept) as source:
        body = source.readall()
        source.verify(sha256)
        return body, source.final_url


def get(url: str, headers: Mapping[str, str], file: BinaryIO, *, timeout: float, up_to: int = sys.maxsize) -> int:
    """Make one attempt and return its status. On success, write the body's first `up_to` bytes to `file`.

    Raises OSError if the transfer fails, and ValueError if a redirect cannot be parsed.
    """
    from wheel_operator.clients.http_session import open_url

    with open_url(url, headers, timeout) as response:
        if response.status_code < HTTPStatus.MULTIPLE_CHOICES:
            while up_to and (chunk := response.raw.read1(min(_CHUNK, up_to))):
                up_to -= file.write(chunk)
        return response.status_code
