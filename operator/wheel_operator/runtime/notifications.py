"""Notify a WheelIndex's webhook of its builds and its waivers, in the background so that no pass waits for it."""

import asyncio
import html
import logging
from typing import NamedTuple

from wheel_operator.api.meta import WHEEL_INDEX, Key
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import NotificationEvent, WheelIndex, WheelIndexStatus
from wheel_operator.clients.async_http import WebhookError, post_json
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.controllers.wheelindex.expiry import announcement
from wheel_operator.core.reasons import Reason
from wheel_operator.runtime.stores import Stores
from wheel_operator.runtime.telemetry import Metrics

log = logging.getLogger(__name__)

_MAX_IN_FLIGHT = 200
_PAUSES = (0, 2, 10)


class _Notification(NamedTuple):
    about: Key
    index_name: str
    event: NotificationEvent
    body: Json


def _event_of(status: WheelBuildStatus) -> NotificationEvent | None:
    word = status.reason if status.reason == Reason.AWAITING_APPROVAL.word else status.phase
    return next((each for each in NotificationEvent if each.value == word), None)


def _message(build: WheelBuild, event: NotificationEvent) -> Json:
    """Build the body of a notification. `text` is escaped, since Slack takes <…> for a link or a mention."""
    status, name = build.status, f"{build.metadata.namespace}/{build.metadata.name}"
    text = html.escape(f"WheelBuild {name} is {event}: {status.message}", quote=False)
    return {"text": text, "event": event, "build": name, "run": status.run, "reason": status.reason}


def _of_build(before: Resource, status: Status) -> _Notification | None:
    if not (isinstance(before, WheelBuild) and isinstance(status, WheelBuildStatus)):
        return None
    event = _event_of(status)
    if event is None or (event, status.run) == (_event_of(before.status), before.status.run):
        return None
    return _Notification(before.key, before.spec.index_name, event, _message(before.but(status=status), event))


def _of_index(before: Resource, status: Status) -> _Notification | None:
    if not (isinstance(before, WheelIndex) and isinstance(status, WheelIndexStatus)):
        return None
    if not (expiring := status.newly_expiring(before.status)):
        return None
    name, event = before.metadata.name, NotificationEvent.WAIVER_EXPIRING
    text = html.escape(f"WheelIndex {name}: {Reason.WAIVER_EXPIRING.explain(announcement(expiring))}", quote=False)
    body = {"text": text, "event": event, "index": name, "waivers": [each.to_json() for each in expiring]}
    return _Notification(before.key, name, event, body)


class Notifier:
    def __init__(self, kube: Kube, stores: Stores, metrics: Metrics) -> None:
        self._kube, self._stores, self._metrics = kube, stores, metrics
        self._in_flight: set[asyncio.Task[None]] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self._in_flight)

    def changed(self, before: Resource, status: Status) -> None:
        """Start a notification if a new status calls for one."""
        if (notification := _of_build(before, status) or _of_index(before, status)) is None:
            return
        if len(self._in_flight) >= _MAX_IN_FLIGHT:
            self._metrics.webhook_failures.inc()
            return
        task = asyncio.create_task(self._deliver(notification))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _deliver(self, notification: _Notification) -> None:
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            try:
                await self._post(notification)
                return
            except WebhookError as error:
                problem = str(error)
            except (ApiError, ValueError) as error:
                problem = type(error).__name__
        self._metrics.webhook_failures.inc()
        log.warning("%s: the webhook of WheelIndex %s failed: %s", notification.about, notification.index_name, problem)

    async def _post(self, notification: _Notification) -> None:
        """Send a notification, if its WheelIndex asks for it."""
        body = await self._kube.get(Key(WHEEL_INDEX, "", notification.index_name))
        spec = WheelIndex.model_validate(body).spec if body else None
        wanted = spec.notifications if spec and notification.about.namespace in ("", *spec.namespaces) else None
        if wanted is None or (wanted.events and notification.event not in wanted.events):
            return
        url = (await self._stores.read_secret(wanted.secret_ref.name) or {}).get("url")
        if url is None:
            raise WebhookError(f"there is no Secret {wanted.secret_ref.name} with the key url")
        await post_json(url.decode().strip(), notification.body)
