"""List and watch resources with kopf. No other module imports it.

We register `on.event` handlers only. kopf's other handlers keep their progress in annotations and finalizers, which
would make a deletion wait for the operator.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from http import HTTPStatus
from itertools import chain, repeat
from typing import Any, Protocol

import aiohttp
import kopf

from wheel_operator.api.meta import EVENT, GROUP, MANAGED_SELECTOR, MANAGER, Kind
from wheel_operator.api.schema import Json
from wheel_operator.clients.kube import Kube
from wheel_operator.clients.kube_login import Login

# Events have no labels, and a selector cannot ask for one of several reasons. This leaves out the most common ones.
_WARNINGS = f"type=Warning,source!={MANAGER},reason!=FailedScheduling,reason!=BackOff,reason!=Unhealthy"


class WatchFailed(Exception):
    """The watches have ended, or should. Starting them again may help."""


class Listener(Protocol):
    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        """Handle one event. Its type is None for an object that a list found."""

    def on_listed(self, kind: Kind) -> None:
        """Handle the end of a list, which kopf makes at the start and whenever a watch cannot be resumed."""


async def watch(
    kube: Kube,
    kinds: Sequence[Kind],
    namespaces: Sequence[str],
    timeout_seconds: float,
    listener: Listener,
    until: Awaitable[object],
    on_start: Callable[[], None],
) -> None:
    """Report every object of these kinds and every change to them, until `until` ends or a watch fails for good."""
    registry, settings = kopf.OperatorRegistry(), _settings(timeout_seconds)
    used: Login | None = None

    @kopf.on.login(registry=registry, backoff=5)
    async def login(**_: Any) -> kopf.AiohttpSession:
        """Share the workers' login, so that both reach the same cluster. kopf calls this again after a 401."""
        nonlocal used
        used = await kube.login(refused=used)
        return _session(used, _report_lists(kinds, listener))

    for kind in kinds:
        group, _, version = kind.api_version.rpartition("/")
        if kind is EVENT:
            settings.watching.field_selectors[group, version, kind.plural] = _WARNINGS
        elif group != GROUP:
            settings.watching.label_selectors[group, version, kind.plural] = MANAGED_SELECTOR
        kopf.on.event(group, version, kind.plural, id=kind.plural, registry=registry)(_handler(kind, listener))

    asyncio.get_running_loop().set_exception_handler(report_unless_abandoned_stream)
    # kopf.operator() would, as it ends, cancel every task of the process that was started after it.
    stop = asyncio.Event()
    roots = await kopf.spawn_tasks(
        registry=registry,
        settings=settings,
        standalone=True,
        clusterwide=not any(namespaces),
        namespaces=[*filter(None, namespaces)],
        memo=(),  # kopf keeps a copy of this for every object, and we store nothing in it
        stop_flag=stop,
    )
    on_start()
    ending = asyncio.ensure_future(until)
    try:
        done, _ = await asyncio.wait([ending, *roots], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stop.set()
        for task in (ending, *roots):
            task.cancel()
        _, *results = await asyncio.gather(ending, *roots, return_exceptions=True)
    if ending not in done:
        cause = next((each for each in results if isinstance(each, Exception)), None)
        raise WatchFailed(f"kopf has ended with {cause!r}.") from cause
    ending.result()


def report_unless_abandoned_stream(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log an error of the event loop, unless it comes from closing a watch that has already been cancelled.

    kopf 1.45 does not close the nested generators of a cancelled watch. The loop then closes them in any order, and
    the outer one fails if the inner one went first.
    """
    is_stream = getattr(context.get("asyncgen"), "__name__", None) == "infinite_watch"
    if not (is_stream and isinstance(context.get("exception"), RuntimeError)):
        loop.default_exception_handler(context)


def _settings(timeout_seconds: float) -> kopf.OperatorSettings:
    settings = kopf.OperatorSettings()
    settings.posting.enabled = False
    settings.scanning.disabled = True
    # Otherwise kopf kills the process ten minutes after it has failed.
    settings.process.ultimate_exiting_timeout = None
    settings.networking.error_backoffs = _EndlessRetries()
    settings.watching.connect_timeout = 10
    # Every watch is closed and resumed after this time, so a connection that has gone silent cannot last longer.
    settings.watching.client_timeout = timeout_seconds
    # That replaces kopf's own limit on silence, which must never run out. If it does so while an event is being
    # passed on, kopf 1.45 ends the kind's watch for good.
    settings.watching.inactivity_timeout = timeout_seconds + 24 * 3600
    # These three bound the memory and the time that listing 10,000 builds takes. An idle worker holds its last event.
    settings.watching.chunk_size = 100
    settings.queueing.idle_timeout = 0.001
    settings.persistence.diffbase_storage = _NoDiffs()
    return settings


class _EndlessRetries:
    """The pauses after a failed request. If they ran out, every kind would have to be listed again."""

    def __iter__(self) -> Iterator[float]:
        return chain((1, 1, 2, 3), repeat(5))


class _NoDiffs(kopf.DiffBaseStorage):
    """Keeps kopf from copying every object to work out what changed, which no handler of ours asks for."""

    def build(self, **_: Any) -> kopf.BodyEssence:
        return {}

    def fetch(self, **_: Any) -> None:
        return None

    def store(self, **_: Any) -> None:
        return None


def _handler(kind: Kind, listener: Listener) -> Callable[..., Any]:
    async def handle(event: Json, **_: Any) -> None:
        listener.on_event(kind, event["type"], event["object"])

    return handle


def _session(login: Login, middleware: aiohttp.ClientMiddlewareType) -> kopf.AiohttpSession:
    async def send(request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        request.server_hostname = login.tls_server_name
        response = await handler(request)
        if response.status == HTTPStatus.UNAUTHORIZED:
            await asyncio.sleep(1)  # kopf logs in and tries again without a pause.
        return response

    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=login.tls),
        headers=login.headers,
        proxy=login.proxy,
        middlewares=[middleware, _continue_expired_lists, send],
    )
    return kopf.AiohttpSession(server=login.server, aiohttp_session=session)


def _report_lists(kinds: Sequence[Kind], listener: Listener) -> aiohttp.ClientMiddlewareType:
    """Call `on_listed` when kopf goes from listing a kind to watching it. The requests pass unchanged.

    kopf reports nothing of an object that was deleted while no watch was open, and has no hook for such a gap.
    We rely on kopf 1.45 following each gap with a list, and then a watch of the same path.
    """
    by_plural = {kind.plural: kind for kind in kinds}
    listing: set[str] = set()

    async def send(request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        url = request.url
        if "watch" not in url.query:
            listing.add(url.path)
        elif url.path in listing and url.name in by_plural:
            listing.remove(url.path)
            listener.on_listed(by_plural[url.name])
        return await handler(request)

    return send


async def _continue_expired_lists(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Go on with a list whose snapshot has expired, using the token that the API server offers in its refusal.

    A snapshot lasts about five minutes, and kopf 1.45 exits if a list takes longer. The remaining pages come from a
    newer snapshot. The resync that follows every list finds what has changed between the two.
    """
    response = await handler(request)
    is_expired = response.status == HTTPStatus.GONE and "continue" in request.url.query
    if is_expired and (token := (await response.json())["metadata"].get("continue")):
        request.url = request.url.update_query({"continue": token})
        return await handler(request)
    return response
