"""Watches, through kopf. The only module that uses it.

kopf's own handlers keep their progress in annotations and finalizers. Only `on.event` does neither, so a
deletion never waits for the operator.
"""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

import kopf

from wheel_operator.api.meta import JOB, MANAGED_BY_LABEL, MANAGER, POD, Kind
from wheel_operator.api.schema import Json
from wheel_operator.runtime.kube import in_cluster

# The event type is None for an object that was found by the list that starts a watch.
Listener = Callable[[Kind, str | None, Json], None]


async def watch(kinds: Iterable[Kind], listener: Listener, stop: asyncio.Event, ready: asyncio.Event) -> None:
    registry = kopf.OperatorRegistry()
    settings = kopf.OperatorSettings()
    settings.posting.enabled = False
    settings.scanning.disabled = True
    settings.watching.server_timeout = 300
    settings.watching.client_timeout = 330
    settings.watching.connect_timeout = 10

    @kopf.on.login(registry=registry)
    def login(**context: Any) -> kopf.ConnectionInfo | None:
        return kopf.login_with_service_account(**context) if in_cluster() else kopf.login_via_client(**context)

    for kind in (*kinds, JOB, POD):
        group, _, version = kind.api_version.rpartition("/")
        if kind in (JOB, POD):
            settings.watching.label_selectors[group, version, kind.plural] = f"{MANAGED_BY_LABEL}={MANAGER}"
        kopf.on.event(group, version, kind.plural, id=kind.plural, registry=registry)(_handler(kind, listener))

    await kopf.operator(
        registry=registry,
        settings=settings,
        standalone=True,
        clusterwide=True,
        stop_flag=stop,
        ready_flag=ready,
    )


def _handler(kind: Kind, listener: Listener) -> Callable[..., Any]:
    async def handle(event: Json, **_: Any) -> None:
        listener(kind, event["type"], event["object"])

    return handle
