"""Watches, through kopf. The only module that uses it.

kopf's own handlers keep their progress in annotations and finalizers. Only `on.event` does neither, so a
deletion never waits for the operator.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import kopf

from wheel_operator.api.meta import EVENT, GROUP, MANAGED_BY_LABEL, MANAGER, Kind
from wheel_operator.api.schema import Json
from wheel_operator.runtime.kube import in_cluster

# The event type is None for an object that was found by the list that starts a watch.
Listener = Callable[[Kind, str | None, Json], None]

# Events have no labels, and a selector cannot ask for one of several reasons. This leaves out the most common ones.
_WARNINGS = f"type=Warning,source!={MANAGER},reason!=FailedScheduling,reason!=BackOff,reason!=Unhealthy"


class _NoHistory(kopf.DiffBaseStorage):
    """kopf copies every body several times to see what changed, even when no handler asks."""

    def build(self, **_: Any) -> kopf.BodyEssence:
        return {}

    def fetch(self, **_: Any) -> None:
        return None

    def store(self, **_: Any) -> None:
        return None


async def watch(
    kinds: Iterable[Kind],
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
    settings.watching.inactivity_timeout = silence
    settings.watching.chunk_size = 500
    settings.watching.connect_timeout = 10

    @kopf.on.login(registry=registry)
    def login(**context: Any) -> kopf.ConnectionInfo | None:
        return kopf.login_with_service_account(**context) if in_cluster() else kopf.login_via_client(**context)

    for kind in kinds:
        group, _, version = kind.api_version.rpartition("/")
        if kind is EVENT:
            settings.watching.field_selectors[group, version, kind.plural] = _WARNINGS
        elif group != GROUP:
            settings.watching.label_selectors[group, version, kind.plural] = f"{MANAGED_BY_LABEL}={MANAGER}"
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


def _handler(kind: Kind, listener: Listener) -> Callable[..., Any]:
    async def handle(event: Json, **_: Any) -> None:
        listener(kind, event["type"], event["object"])

    return handle
