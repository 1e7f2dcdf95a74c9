"""The gateway's HTTP application: it serves pages itself, and redirects to the bucket for files."""

import asyncio
import base64
import hmac
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from aiohttp import hdrs, web
from aiohttp.web_log import AccessLogger

from wheel_operator.clients.s3.errors import StoreError, StoreUnavailable
from wheel_operator.clients.s3.model import Blob
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.layout import MAX_PAGE_SIZE
from wheel_operator.web.routes import HTML, JSON, FileRoute, Format, PageRoute, acceptable, route

STATUS_FOLDER = "status"
_HEALTH = "/healthz"
_URL_SECONDS = 600
_log = logging.getLogger(__name__)


class LoginUnreadable(Exception):
    pass


@dataclass(frozen=True)
class Login:
    """Basic authentication against two files, as a mounted Secret provides them."""

    username_file: Path
    password_file: Path

    def expected(self) -> bytes:
        """Return `user:password`. The files are read each time, so that a rotated Secret needs no restart."""
        return b":".join(map(_read, (self.username_file, self.password_file)))

    def admits(self, authorization: str) -> bool:
        scheme, _, encoded = authorization.partition(" ")
        try:
            offered = base64.b64decode(encoded.strip(), validate=True)
        except ValueError:
            return False
        return scheme.lower() == "basic" and hmac.compare_digest(offered, self.expected())


def _read(path: Path) -> bytes:
    try:
        value = path.read_bytes().rstrip(b"\r\n")
    except OSError as error:
        raise LoginUnreadable(f"{path} cannot be read. Mount the login's Secret there.") from error
    if not value:
        raise LoginUnreadable(f"{path} is empty. A login needs a user name and a password.")
    return value


@dataclass(frozen=True)
class Gateway:
    store: Store
    # Signs for the endpoint that clients reach, which may not be the one that the gateway reaches.
    signer: Store
    prefixes: Sequence[str]
    login: Login | None = None
    # Answers for a path below /status/.
    status_page: Callable[[str], Awaitable[web.Response]] | None = None

    def application(self) -> web.Application:
        app = web.Application()
        app.router.add_get(_HEALTH, _healthy)
        app.router.add_get("/{path:.*}", self._handle)
        return app

    async def _handle(self, request: web.Request) -> web.Response:
        try:
            authorization = request.headers.get(hdrs.AUTHORIZATION, "")
            if self.login and not await asyncio.to_thread(self.login.admits, authorization):
                return _plain(401, "Log in.", {hdrs.WWW_AUTHENTICATE: 'Basic realm="wheels", charset="UTF-8"'})
            if self.status_page and request.path in ("/", f"/{STATUS_FOLDER}"):
                return _plain(302, "", {hdrs.LOCATION: f"./{STATUS_FOLDER}/"})
            if self.status_page and request.path.startswith(f"/{STATUS_FOLDER}/"):
                return await self.status_page(request.path.removeprefix(f"/{STATUS_FOLDER}/"))
            return await asyncio.to_thread(self._respond, request)
        except StoreUnavailable as error:
            _log.warning("%s", error)
            return _plain(503, "The bucket is unavailable. Try again.", {hdrs.RETRY_AFTER: "5"})
        except (StoreError, LoginUnreadable) as error:
            _log.error("%s", error)
            return _plain(502, "The gateway is misconfigured. Its log says how.")

    def _respond(self, request: web.Request) -> web.Response:
        match route(request.path, self.prefixes):
            case FileRoute(key) if self.store.head(key):
                # A signature covers the method, and installers send HEAD before they read ranges.
                url = self.signer.presign(key, seconds=_URL_SECONDS, method=request.method)
                return _plain(302, "", {hdrs.LOCATION: url})
            case PageRoute() as page:
                return self._page(request, page)
        return _plain(404, "Not found.")

    def _page(self, request: web.Request, page: PageRoute) -> web.Response:
        named = [found for found in (HTML, JSON) if found.filename == page.filename]
        formats = named or acceptable(request.headers.get(hdrs.ACCEPT))
        for folder in page.folders:
            found = self._first_stored(folder, formats)
            if found and page.canonical and folder == page.folders[0]:
                return _page_response(request, *found)
            if found:
                # Relative, so that it holds behind a proxy that adds a path of its own.
                name = quote(folder.rstrip("/").rpartition("/")[2])
                return _plain(301, "", {hdrs.LOCATION: f"{'..' if page.canonical else '.'}/{name}/"})
            if not named and HTML not in formats and self.store.head(folder + layout.HTML_PAGE):
                return _plain(406, "This page is available as text/html.")
        return _plain(404, "Not found.")

    def _first_stored(self, folder: str, formats: list[Format]) -> tuple[Format, Blob] | None:
        """Return the page in the first format that is stored. Other publishers' projects have only HTML."""
        for filename in dict.fromkeys(found.filename for found in formats):
            if blob := self.store.get(folder + filename, limit=MAX_PAGE_SIZE):
                return next(found for found in formats if found.filename == filename), blob
        return None


class AccessLog(AccessLogger):
    """Leaves out the kubelet's probes, which come every two seconds."""

    def log(self, request: web.BaseRequest, response: web.StreamResponse, time: float) -> None:
        if request.path != _HEALTH:
            super().log(request, response, time)


async def _healthy(_: web.Request) -> web.Response:
    # Says nothing of the bucket: restarting the gateway would not end an outage.
    return _plain(200, "ok")


def _page_response(request: web.Request, served: Format, blob: Blob) -> web.Response:
    headers = {hdrs.CACHE_CONTROL: layout.REVALIDATE, hdrs.VARY: hdrs.ACCEPT, hdrs.ETAG: blob.etag}
    if any(f'"{known.value}"' == blob.etag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return web.Response(body=blob.body, headers=headers | {hdrs.CONTENT_TYPE: served.content_type})


def _plain(status: int, text: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(status=status, text=text, headers={"Cache-Control": "no-store", **(headers or {})})
