"""Watches, through kopf. The only module that uses it.

kopf's own handlers keep their progress in annotations and finalizers. Only `on.event` does neither, so a
deletion never waits for the operator.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import aiohttp
import kopf

from wheel_operator.api.meta import EVENT, GROUP, MANAGED_SELECTOR, MANAGER, Kind
from wheel_operator.api.schema import Json
from wheel_operator.runtime.kube import FROM_CACHE, METADATA, in_cluster

# Events have no labels, and a selector cannot ask for one of several reasons. This leaves out the most common ones.
_WARNINGS = f"type=Warning,source!={MANAGER},reason!=FailedScheduling,reason!=BackOff,reason!=Unhealthy"
_NOTHING = "metadata.name=-"
_LONGER_THAN_ANY_WATCH = 365 * 24 * 3600


class Listener(Protocol):
    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        """The event's type is None for an object that a list found."""

    def on_start(self, kind: Kind) -> None:
        """A watch goes on from now, and will say nothing of what happened before."""


class _NoHistory(kopf.DiffBaseStorage):
    """kopf copies every body several times to see what changed, even when no handler asks."""

    def build(self, **_: Any) -> kopf.BodyEssence:
        return {}

    def fetch(self, **_: Any) -> None:
        return None

    def store(self, **_: Any) -> None:
        return None


async def watch(
    kinds: Sequence[Kind],
    namespaces: Sequence[str],
    silence: float,
    listener: Listener,
    stop: asyncio.Event,
    ready: asyncio.Event,
) -> None:
    """A watch that is silent for `silence` seconds is made again. The API server sends a bookmark every minute."""
    registry = kopf.OperatorRegistry()
    settings = kopf.OperatorSettings()
    settings.posting.enabled = False
    settings.scanning.disabled = True
    settings.persistence.diffbase_storage = _NoHistory()
    # An idle worker holds on to its object's last body.
    settings.queueing.idle_timeout = 0.001
    settings.watching.server_timeout = 300
    settings.watching.client_timeout = 330
    # When kopf's own limit runs out while an event is being passed on, it ends that kind's watch for good, silently.
    settings.watching.inactivity_timeout = _LONGER_THAN_ANY_WATCH
    settings.watching.chunk_size = 500
    settings.watching.connect_timeout = 10

    @kopf.on.login(registry=registry)
    async def login(**context: Any) -> kopf.AiohttpSession | None:
        info = kopf.login_with_service_account(**context) if in_cluster() else kopf.login_via_client(**context)
        return _session(info, _without_lists(kinds, listener), _ending_after(silence)) if info else None

    for kind in kinds:
        group, _, version = kind.api_version.rpartition("/")
        if kind is EVENT:
            settings.watching.field_selectors[group, version, kind.plural] = _WARNINGS
        elif group != GROUP:
            settings.watching.label_selectors[group, version, kind.plural] = MANAGED_SELECTOR
        kopf.on.event(group, version, kind.plural, id=kind.plural, registry=registry)(_handler(kind, listener))

    await kopf.operator(
        registry=registry,
        settings=settings,
        standalone=True,
        clusterwide=not any(namespaces),
        namespaces=[*filter(None, namespaces)],
        stop_flag=stop,
        ready_flag=ready,
    )


def _session(info: kopf.ConnectionInfo, *middlewares: aiohttp.ClientMiddlewareType) -> kopf.AiohttpSession:
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=info.as_ssl_context()),
        headers=info.as_http_headers(),
        proxy=info.proxy_url,
        trust_env=info.trust_env,
        middlewares=middlewares,
    )
    return kopf.AiohttpSession(server=info.server, aiohttp_session=session)


def _ending_after(silence: float) -> aiohttp.ClientMiddlewareType:
    """Fail a silent watch as a broken connection would, which kopf answers by making it again."""

    async def send(request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        if "watch" not in request.url.query:
            return await handler(request)
        async with asyncio.timeout(silence):
            response = await handler(request)
        if response.connection and (protocol := response.connection.protocol) is not None:
            protocol.read_timeout = silence
            protocol.start_timeout()
        return response

    return send


def _without_lists(kinds: Sequence[Kind], listener: Listener) -> aiohttp.ClientMiddlewareType:
    """kopf watches only once it has been through all that exists, which for 10,000 builds takes half a minute.

    So its list is made to match nothing, and gives it no more than the version to watch from.
    """
    by_plural = {kind.plural: kind for kind in kinds if kind is not EVENT}

    async def send(request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        kind, is_watch = by_plural.get(request.url.name), "watch" in request.url.query
        if kind and not is_watch:
            request.url = request.url.update_query(fieldSelector=_NOTHING, resourceVersion=FROM_CACHE)
        elif kind and not kind.api_version.startswith(GROUP):
            request.headers["Accept"] = METADATA
        response = await handler(request)
        if kind and not is_watch and response.ok:
            listener.on_start(kind)
        return response

    return send


def _handler(kind: Kind, listener: Listener) -> Callable[..., Any]:
    async def handle(event: Json, **_: Any) -> None:
        listener.on_event(kind, event["type"], event["object"])

    return handle
