"""Talk to a forge with one credential: log in, take turns, and keep to its rate limits."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from time import monotonic

from yarl import URL

from wheel_operator.api.fields import format_time
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import ForgeKind, ForgeSettings
from wheel_operator.clients.forge import replies
from wheel_operator.clients.forge.credentials import App, Token
from wheel_operator.clients.forge.transport import Reply, send
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted

# As GitHub asks: a second between writes; after a limit that names no end, a minute, and longer each time.
WRITE_PAUSE_SECONDS = 1
_FIRST_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=1)
_RENEW_BEFORE = _RENEW_IF_DENIED = timedelta(minutes=5)
_WITHOUT_RIGHTS = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_GITHUB_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
_RIGHTS = re.compile(r"([a-z_]{1,40}=(read|write)[,; ]*){1,8}")
_REASONS: dict[int, Reason] = {
    HTTPStatus.UNAUTHORIZED: Reason.FORGE_LOGIN_FAILED,
    HTTPStatus.FORBIDDEN: Reason.FORGE_DENIED,
}


class RateLimited(Failure):
    def __init__(self, kind: str, until: datetime) -> None:
        super().__init__(Reason.RATE_LIMITED, f"The forge's {kind} rate limit holds until {format_time(until)}")
        self.kind, self.until = kind, until


class Session:
    """All requests of one quota: a token's, or that of a GitHub App's installation on one owner's repositories."""

    def __init__(
        self,
        forge: ForgeSettings,
        credential: Token | App,
        on_reply: Callable[[Reply | None], None] = lambda _: None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        """`on_reply` is called for each request, with None if it got no answer."""
        self.kind, self.api = forge.kind, _api_of(forge)
        self._credential, self._on_reply, self._clock = credential, on_reply, clock
        self._turn = asyncio.Lock()
        self._installed: replies.InstallationToken | None = None
        self._logged_in = clock()
        self._limit: RateLimited | None = None
        self._next_wait = _FIRST_WAIT
        self._next_write = 0.0

    async def request(self, repository: str, url: URL, *, etag: str = "", body: Json | None = None) -> Reply:
        """Return the forge's reply, whatever its status. Raise Failure if there is none, or a rate limit holds."""
        async with self._turn:
            had_token = self._installed is not None
            reply = await self._send(url, await self._token(repository), etag, body)
            if reply.status == HTTPStatus.UNAUTHORIZED and had_token:
                self._installed = None
                reply = await self._send(url, await self._token(repository), etag, body)
            if reply.status in _WITHOUT_RIGHTS and self._clock() - self._logged_in > _RENEW_IF_DENIED:
                # A token has the rights that the App had when it was made, and someone may have added to those.
                self._installed = None
            return reply

    async def _token(self, repository: str) -> str:
        if isinstance(self._credential, Token):
            return self._credential.value
        if self._installed is None or self._installed.expires_at - self._clock() < _RENEW_BEFORE:
            self._installed, self._logged_in = await self._log_in(self._credential, repository), self._clock()
        return self._installed.token

    async def _log_in(self, app: App, repository: str) -> replies.InstallationToken:
        signed = app.signed(self._clock())
        reply = await self._send(self.api / "repos" / repository / "installation", signed)
        if reply.status == HTTPStatus.NOT_FOUND:
            raise Failure(Reason.REPOSITORY_NOT_FOUND, f"The App is installed on no repository {repository}")
        installation = replies.parse(replies.Installation, checked(reply, "find the App's installation"))
        reply = await self._send(self.api / f"app/installations/{installation.id}/access_tokens", signed, body={})
        return replies.parse(replies.InstallationToken, checked(reply, "get a token for the App"))

    async def _send(self, url: URL, token: str, etag: str = "", body: Json | None = None) -> Reply:
        if self._limit and self._clock() < self._limit.until:
            raise RateLimited(self._limit.kind, self._limit.until)
        headers = {"User-Agent": "wheel-operator", "Authorization": f"Bearer {token}"}
        headers |= _GITHUB_HEADERS if self.kind is ForgeKind.GITHUB else {"Accept": "application/json"}
        headers |= {"If-None-Match": etag} if etag else {}
        is_paced = body is not None and self.kind is ForgeKind.GITHUB
        if is_paced:
            await asyncio.sleep(self._next_write - monotonic())
        reply = None
        try:
            reply = await send(url, headers, body)
        finally:
            self._on_reply(reply)
            if is_paced:
                self._next_write = monotonic() + WRITE_PAUSE_SECONDS
        if not reply.is_success:
            # An error's text goes into a condition, and a server may quote the token that it refuses.
            reply = replace(reply, body=reply.body.replace(token.encode(), b"***"))
        self._note_limit(reply)
        return reply

    def _note_limit(self, reply: Reply) -> None:
        """Remember a rate limit that a reply shows, and raise it if the request was refused for that."""
        now, headers = self._clock(), reply.headers
        is_spent = headers.get("x-ratelimit-remaining") == "0"
        is_refused = reply.status == HTTPStatus.TOO_MANY_REQUESTS or (
            reply.status == HTTPStatus.FORBIDDEN
            and (is_spent or "retry-after" in headers or "rate limit" in _message(reply).lower())
        )
        seconds = number_in(headers, "retry-after") if is_refused else None
        if seconds is None and is_spent and (reset := number_in(headers, "x-ratelimit-reset")):
            seconds = reset - int(now.timestamp())
        if seconds is not None and seconds > 0:
            wait = timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()))
        elif is_refused:
            wait, self._next_wait = self._next_wait, min(2 * self._next_wait, LONGEST_WAIT)
        else:
            self._next_wait = _FIRST_WAIT
            return
        self._limit = RateLimited("primary" if is_spent else "secondary", now + wait)
        if is_refused:
            raise RateLimited(self._limit.kind, self._limit.until)


def checked(reply: Reply, purpose: str) -> Reply:
    """Return a successful reply, or raise the failure that it stands for."""
    if reply.is_success:
        return reply
    raise Failure(_REASONS.get(reply.status, Reason.FORGE_UNAVAILABLE), refusal(reply, purpose))


def refusal(reply: Reply, purpose: str) -> str:
    said = f" {quoted(message)}" if (message := _message(reply)) else ""
    rights = reply.headers.get("x-accepted-github-permissions") if reply.status == HTTPStatus.FORBIDDEN else None
    needed = f"; it takes {rights}" if rights and _RIGHTS.fullmatch(rights) else ""
    return f"Could not {purpose}: HTTP {reply.status}{said}{needed}"


def number_in(headers: Mapping[str, str], name: str) -> int | None:
    with suppress(ValueError):
        return int(headers.get(name, ""))
    return None


def _message(reply: Reply) -> str:
    with suppress(Failure):
        return replies.parse(replies.Problem, reply).message
    return ""


def _api_of(forge: ForgeSettings) -> URL:
    """Return the root of a forge's API, from its own address or that of its web pages."""
    url = URL(forge.url)
    host, suffix = url.host or "", "api/v1" if forge.kind is ForgeKind.GITEA else "api/v3"
    if forge.kind is ForgeKind.GITHUB and f".{host}".endswith((".github.com", ".ghe.com")):
        return url.origin().with_host("api." + host.removeprefix("api.").removeprefix("www."))
    return url if url.path.endswith(f"/{suffix}") else url / suffix
