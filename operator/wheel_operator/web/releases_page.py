"""Serve the Releases page of each prefix. It is for the index's users, and reads nothing but the bucket."""

import asyncio
import logging
import re
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus

from aiohttp import hdrs, web

from wheel_operator.clients.s3.errors import StoreError, StoreUnavailable
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.catalogue.model import ReleaseSummary, Section
from wheel_operator.index.catalogue.reader import Catalogue, Filter, Page
from wheel_operator.index.model import Location
from wheel_operator.index.publish.lock import read_lock
from wheel_operator.index.records.memory import MAX_RECORD_SIZE
from wheel_operator.views.choices import Choice, pickers
from wheel_operator.views.offer import Offer, offer
from wheel_operator.web import pages

FOLDER = "_releases"
MAX_QUERY_LENGTH = 1_000
MAX_YANKED_PASSED_OVER = 200
_TIMEOUT_SECONDS = 20
_READS_AT_ONCE = 4
_RELEASE_ID = re.compile(r"(_|[A-Za-z0-9][-A-Za-z0-9._]{0,63})/[a-z0-9][-a-z0-9]{0,62}")
_HOST = re.compile(r"([-A-Za-z0-9._]{1,253}|\[[0-9A-Fa-f:.]{2,45}])(:[0-9]{1,5})?")
_BAD_LINK = ("This address is not valid", "It may have been cut short. Go back to the list of releases.")
_BAD_HOST = ("The request names no valid host", "Let the proxy pass the Host header on, or set the gateway's --url.")
_NO_RELEASE = ("There is no such release", "Go back to the list of releases.")
_NO_ANSWER = ("The list of releases cannot be read just now", "Reload in a moment.")
_UNREADABLE = ("The list of releases cannot be read", "Tell whoever runs this index. The gateway's log says why.")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Chosen(Filter):
    choice: Choice = field(default_factory=Choice)

    def admits_section(self, section: Section) -> bool:
        return self.choice.admits(section)


class ReleasesPage:
    def __init__(
        self,
        store: Store,
        prefixes: Sequence[str],
        *,
        url: str | None = None,
        needs_login: bool = False,
        fresh_seconds: float = 5,
    ) -> None:
        """`url` is the gateway's own address. Without it, each request tells."""
        self._store, self._prefixes, self._url, self._needs_login = (
            store,
            list(dict.fromkeys(prefixes)),
            url,
            needs_login,
        )
        self._fresh_seconds = fresh_seconds
        self._catalogues: dict[str, tuple[float, Catalogue]] = {}
        # With threads of its own, a crowd of visitors holds up no installer.
        self._threads = ThreadPoolExecutor(_READS_AT_ONCE)

    async def respond(self, request: web.Request) -> web.Response | None:
        """Answer for /PREFIX/_releases/, or for /_releases/, which leads to those. Return None for any other path."""
        start, found, rest = request.path.rpartition(f"/{FOLDER}")
        if not found or (prefix := start[1:]) not in ("", *self._prefixes) or start == "/":
            return None
        if rest == "":
            return _redirect(f"./{FOLDER}/" + (f"?{request.rel_url.raw_query_string}" if request.query else ""))
        if rest != "/":
            return pages.style() if rest == "/style.css" else None
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await (self._of_prefix(request, prefix) if prefix else self._of_gateway())
        except (StoreError, TimeoutError) as error:
            # The details name the bucket and its keys, so they stay off the page.
            _log.warning("The Releases page cannot read the catalogue: %s", str(error) or "no answer in time")
            if isinstance(error, StoreUnavailable | TimeoutError):
                return _problem(HTTPStatus.SERVICE_UNAVAILABLE, *_NO_ANSWER)
            return _problem(HTTPStatus.BAD_GATEWAY, *_UNREADABLE)

    async def _of_gateway(self) -> web.Response:
        sections = await asyncio.gather(*(self._catalogue(each).sections() for each in self._prefixes))
        prefixes = [prefix for prefix, found in zip(self._prefixes, sections, strict=True) if found]
        if len(prefixes) == 1:
            return _redirect(f"../{prefixes[0]}/{FOLDER}/")
        return _render("indexes", prefixes=prefixes, folder=FOLDER)

    async def _of_prefix(self, request: web.Request, prefix: str) -> web.Response:
        if len(request.query_string) > MAX_QUERY_LENGTH:
            return _problem(HTTPStatus.BAD_REQUEST, *_BAD_LINK)
        if not (own_url := self._url or _url_of(request)):
            return _problem(HTTPStatus.BAD_REQUEST, *_BAD_HOST)
        catalogue, choice = self._catalogue(prefix), Choice.of(request.query)
        common = {"prefix": prefix, "choice": choice, "needs_login": self._needs_login}
        if wanted := request.query.get("release"):
            found = await self._offer(prefix, wanted, choice, own_url) if _RELEASE_ID.fullmatch(wanted) else None
            return _render("release", offer=found, **common) if found else _problem(HTTPStatus.NOT_FOUND, *_NO_RELEASE)

        after, chosen = request.query.get("after"), _Chosen(choice=choice)
        try:
            page = await catalogue.page(chosen, after=after)
        except ValueError:
            return _problem(HTTPStatus.BAD_REQUEST, *_BAD_LINK)
        options = pickers(choice, await catalogue.sections())
        # A command for a GPU that nobody chose would be copied all the same.
        is_chosen = all(each.is_settled for name, each in options.items() if name != "project")
        newest = await _newest(catalogue, chosen, page) if is_chosen and not after else None
        return _render(
            "releases",
            pickers=options,
            is_chosen=is_chosen,
            is_first=not after,
            offer=await self._offer(prefix, newest.id, choice, own_url) if newest else None,
            page=page,
            **common,
        )

    async def _offer(self, prefix: str, release_id: str, choice: Choice, own_url: str) -> Offer | None:
        record = await self._catalogue(prefix).record(release_id)
        if not (record and (release := record.summary)):
            return None
        read = partial(read_lock, self._store, Location(prefix, release.folder), release.run)
        lock = await asyncio.get_running_loop().run_in_executor(self._threads, read)
        return offer(record, lock, choice, f"{own_url}/{prefix}")

    def _catalogue(self, prefix: str) -> Catalogue:
        """Return a look at a catalogue that all visitors share until it is stale."""
        until, catalogue = self._catalogues.get(prefix, (0.0, None))
        if catalogue is None or time.monotonic() >= until:
            catalogue = Catalogue(partial(self._fetch, prefix))
            self._catalogues[prefix] = time.monotonic() + self._fresh_seconds, catalogue
        return catalogue

    async def _fetch(self, prefix: str, path: str) -> bytes | None:
        read = partial(self._store.get, f"{prefix}/{path}", limit=MAX_RECORD_SIZE)
        blob = await asyncio.get_running_loop().run_in_executor(self._threads, read)
        return blob.body if blob else None


async def _newest(catalogue: Catalogue, chosen: Filter, first: Page) -> ReleaseSummary | None:
    """Return the newest release that is not yanked."""
    releases = first.releases
    if first.next and all(each.yanked is not None for each in releases):
        releases = (await catalogue.page(chosen, limit=MAX_YANKED_PASSED_OVER + 1)).releases
    return next((each for each in releases if each.yanked is None), None)


def _url_of(request: web.Request) -> str | None:
    """Return the gateway's address as the visitor has it. No cache keeps the page, so a false one fools no other."""
    host = _forwarded(request.headers, hdrs.X_FORWARDED_HOST) or request.host
    scheme = "https" if _forwarded(request.headers, hdrs.X_FORWARDED_PROTO).lower() == "https" else "http"
    return f"{scheme}://{host}" if _HOST.fullmatch(host) else None


def _forwarded(headers: Mapping[str, str], name: str) -> str:
    """Return what the outermost proxy put in a header."""
    return headers.get(name, "").partition(",")[0].strip()


def _render(name: str, **values: object) -> web.Response:
    return pages.html(HTTPStatus.OK, pages.render(name, "", None, for_users=True, **values))


def _problem(status: HTTPStatus, title: str, advice: str) -> web.Response:
    return pages.html(status, pages.render("problem", "", for_users=True, title=title, advice=advice))


def _redirect(location: str) -> web.Response:
    return web.Response(status=HTTPStatus.FOUND, headers={**pages.HEADERS, hdrs.LOCATION: location})
