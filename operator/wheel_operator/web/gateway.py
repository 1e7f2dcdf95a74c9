"""The gateway's HTTP application: it serves pages itself, and streams files or redirects to the bucket for them."""

import asyncio
import base64
import hmac
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from aiohttp import hdrs, web
from aiohttp.web_log import AccessLogger

from wheel_operator.clients.s3.errors import AccessDenied, StoreError, StoreUnavailable
from wheel_operator.clients.s3.model import Blob
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.layout import MAX_PAGE_SIZE
from wheel_operator.web import pages
from wheel_operator.web.relay import Relay, UpstreamUnreachable, pass_on
from wheel_operator.web.releases_page import FOLDER as RELEASES_FOLDER
from wheel_operator.web.routes import (
    HTML,
    JSON,
    FileRoute,
    FolderRoute,
    Format,
    PageRoute,
    acceptable,
    log_route,
    route,
)
from wheel_operator.web.stored import Located

STATUS_FOLDER = "status"
_HEALTH = "/healthz"
_URL_SECONDS = 600
_MAX_REPORTS_LISTED = 5000
_CONDITIONS = (hdrs.RANGE, hdrs.IF_MATCH, hdrs.IF_NONE_MATCH, hdrs.IF_MODIFIED_SINCE)
_FILE_STATUSES = (200, 206, 304, 412, 416)
_FILE_HEADERS = (
    hdrs.ACCEPT_RANGES,
    hdrs.CACHE_CONTROL,
    hdrs.CONTENT_ENCODING,
    hdrs.CONTENT_LENGTH,
    hdrs.CONTENT_RANGE,
    hdrs.CONTENT_TYPE,
    hdrs.ETAG,
    hdrs.LAST_MODIFIED,
)
# Scripts write the reports, and the status page has the same origin.
_INERT = {"Content-Security-Policy": "sandbox", "X-Content-Type-Options": "nosniff"}
_NOT_STORED = ("This file is not in the bucket", "It is not uploaded yet, or retention has deleted it.")
_DENIED = ("The gateway may not read this file", "Let its credentials read the logs and reports below buildsPrefix.")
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
    # Guards the status page and the builds prefix in place of `login`, and opens the indexes too.
    status_login: Login | None = None
    # Answers for the paths of the Releases page, and with None for any other.
    releases_page: Callable[[web.Request], Awaitable[web.Response | None]] | None = None
    # Answers for a path below /status/.
    status_page: Callable[[str], Awaitable[web.Response | Located]] | None = None
    # Streams files, for clients that cannot reach the bucket. Without it they are redirected there.
    relay: Relay | None = None
    # Where the pods' logs and reports are, if they are to be served.
    builds_prefix: str | None = None
    # The status page's files are always streamed: a browser that reaches the page may not reach the bucket.
    _page_relay: Relay = field(default_factory=Relay, init=False)

    def application(self) -> web.Application:
        app = web.Application()
        if self.relay:
            app.cleanup_ctx.append(self.relay.running)
        if self.status_page:
            app.cleanup_ctx.append(self._page_relay.running)
        app.router.add_get(_HEALTH, _healthy)
        app.router.add_get("/{path:.*}", self._handle)
        return app

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        try:
            if realm := await self._login_lacking(request):
                return _plain(401, "Log in.", {hdrs.WWW_AUTHENTICATE: f'Basic realm="{realm}", charset="UTF-8"'})
            if self.status_login and request.path == "/":
                return _plain(302, "", {hdrs.LOCATION: f"./{RELEASES_FOLDER}/"})
            if self.status_page and request.path in ("/", f"/{STATUS_FOLDER}"):
                return _plain(302, "", {hdrs.LOCATION: f"./{STATUS_FOLDER}/"})
            if self.status_page and request.path.startswith(f"/{STATUS_FOLDER}/"):
                found = await self.status_page(request.path.removeprefix(f"/{STATUS_FOLDER}/"))
                return await self._for_page(request, found) if isinstance(found, Located) else found
            return await self._respond(request)
        except (StoreUnavailable, UpstreamUnreachable) as error:
            _log.warning("%s", error)
            return _plain(503, "The bucket is unavailable. Try again.", {hdrs.RETRY_AFTER: "5"})
        except (StoreError, LoginUnreadable) as error:
            _log.error("%s", error)
            return _plain(502, "The gateway is misconfigured. Its log says how.")

    async def _login_lacking(self, request: web.Request) -> str | None:
        """Return the realm that a request must log in to, or None if it may pass."""
        is_status = request.path.startswith(f"/{STATUS_FOLDER}/") and self.status_page
        is_output = self.builds_prefix and log_route(request.path, self.builds_prefix)
        if self.status_login and (is_status or is_output):
            realm, logins = "status", [self.status_login]
        elif self.login:
            realm, logins = "wheels", [self.login, *filter(None, [self.status_login])]
        else:
            return None
        offered = request.headers.get(hdrs.AUTHORIZATION, "")
        return None if await asyncio.to_thread(any, (each.admits(offered) for each in logins)) else realm

    async def _respond(self, request: web.Request) -> web.StreamResponse:
        if self.releases_page and (releases := await self.releases_page(request)) is not None:
            return releases
        log = log_route(request.path, self.builds_prefix) if self.builds_prefix else None
        response: web.StreamResponse | None = None
        match log or route(request.path, self.prefixes):
            case FileRoute(key) if self.relay:
                response = await self._stream(request, key, self.relay, is_output=log is not None)
            case FolderRoute(key):
                response = await asyncio.to_thread(self._listing, request, key)
            case FileRoute(key):
                response = await asyncio.to_thread(self._redirect, request, key)
            case PageRoute() as page:
                response = await asyncio.to_thread(self._page, request, page)
        return _not_found() if response is None else response

    async def _for_page(self, request: web.Request, located: Located) -> web.StreamResponse:
        key, status, explanation = located.route.key, HTTPStatus.NOT_FOUND, _NOT_STORED
        try:
            if isinstance(located.route, FolderRoute):
                response: web.StreamResponse | None = await asyncio.to_thread(self._listing, request, key)
            else:
                response = await self._stream(request, key, self._page_relay, is_output=True)
            if response is not None:
                return response
        except AccessDenied as error:
            _log.warning("%s", error)
            status, explanation = HTTPStatus.BAD_GATEWAY, _DENIED
        if located.elsewhere:
            return _plain(302, "", {hdrs.LOCATION: located.elsewhere})
        return pages.problem(status, self._status_root(request), *explanation)

    def _listing(self, request: web.Request, folder: str) -> web.Response | None:
        listed = islice(self.store.objects(folder, recursive=True), _MAX_REPORTS_LISTED)
        if not (reports := [(each.key.removeprefix(folder), each.size) for each in listed]):
            return None
        text = pages.render("reports", self._status_root(request), reports=reports, pod=folder.split("/")[-3])
        return pages.html(HTTPStatus.OK, text)

    def _status_root(self, request: web.Request) -> str | None:
        return f"{'../' * (request.path.count('/') - 1)}{STATUS_FOLDER}/" if self.status_page else None

    def _redirect(self, request: web.Request, key: str) -> web.Response:
        if not self.store.head(key):
            return _not_found()
        # A signature covers the method, and installers send HEAD before they read ranges.
        return _plain(302, "", {hdrs.LOCATION: self.signer.presign(key, seconds=_URL_SECONDS, method=request.method)})

    async def _stream(
        self, request: web.Request, key: str, relay: Relay, *, is_output: bool
    ) -> web.StreamResponse | None:
        """Send a file, or return None if there is none. `is_output` says that a script wrote it."""
        found = await asyncio.to_thread(self.store.head, key)
        if not found:
            return None
        url = await asyncio.to_thread(self.store.presign, key, seconds=_URL_SECONDS, method=request.method)
        conditions = {name: request.headers[name] for name in _CONDITIONS if name in request.headers}
        # S3 knows no If-Range. A download that is resumed must not join two builds of a staged wheel.
        if request.headers.get(hdrs.IF_RANGE, found.etag) != found.etag:
            conditions.pop(hdrs.RANGE, None)
        async with relay.ask(request.method, url, conditions.items()) as reply:
            if reply.status not in _FILE_STATUSES:
                raise UpstreamUnreachable(f"The bucket answered {reply.status} for {key}.")
            headers: dict[str, str] = {name: reply.headers[name] for name in _FILE_HEADERS if name in reply.headers}
            if reply.status >= 400:
                # The bucket's own error page would tell its name and the request's id.
                return _plain(reply.status, "", {hdrs.CONTENT_RANGE: f"bytes */{found.size}"})
            if (self.login or (is_output and self.status_login)) and hdrs.CACHE_CONTROL in headers:
                headers[hdrs.CACHE_CONTROL] = headers[hdrs.CACHE_CONTROL].replace("public", "private")
            if is_output:
                headers |= _as_text_or_download(reply.headers.get(hdrs.CONTENT_TYPE, ""))
            return await pass_on(request, reply, [*headers.items(), *_INERT.items()])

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
        return _not_found()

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


def _as_text_or_download(stored_type: str) -> dict[str, str]:
    """Return headers under which no browser runs or renders a file, whatever type the bucket has for it."""
    if stored_type.startswith("text/plain"):
        return {hdrs.CONTENT_TYPE: "text/plain; charset=utf-8"}
    return {hdrs.CONTENT_TYPE: "application/octet-stream", hdrs.CONTENT_DISPOSITION: "attachment"}


def _not_found() -> web.Response:
    return _plain(404, "Not found.")


def _plain(status: int, text: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(status=status, text=text, headers={"Cache-Control": "no-store", **(headers or {})})
