"""Notify a WheelIndex's webhook of its builds' progress, in the background so that no build waits for it."""

import asyncio
import html
import logging

from wheel_operator.api.meta import WHEEL_INDEX, Key
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import NotificationEvent, WheelIndex
from wheel_operator.clients.async_http import WebhookError, post_json
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.core.reasons import Reason
from wheel_operator.runtime.stores import Stores
from wheel_operator.runtime.telemetry import Metrics

log = logging.getLogger(__name__)

_MAX_IN_FLIGHT = 200
_PAUSES = (0, 2, 10)


def _event_of(status: WheelBuildStatus) -> NotificationEvent | None:
    word = status.reason if status.reason == Reason.AWAITING_APPROVAL.word else status.phase
    return next((each for each in NotificationEvent if each.value == word), None)


def _message(build: WheelBuild, event: NotificationEvent) -> Json:
    """Build the body of a notification. `text` is escaped, since Slack takes <…> for a link or a mention."""
    status, name = build.status, f"{build.metadata.namespace}/{build.metadata.name}"
    text = html.escape(f"WheelBuild {name} is {event}: {status.message}", quote=False)
    return {"text": text, "event": event, "build": name, "run": status.run, "reason": status.reason}


class Notifier:
    def __init__(self, kube: Kube, stores: Stores, metrics: Metrics) -> None:
        self._kube, self._stores, self._metrics = kube, stores, metrics
        self._in_flight: set[asyncio.Task[None]] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self._in_flight)

    def changed(self, before: Resource, status: Status) -> None:
        """Start a notification if a build's new status calls for one."""
        if not (isinstance(before, WheelBuild) and isinstance(status, WheelBuildStatus)):
            return
        event = _event_of(status)
        if event is None or (event, status.run) == (_event_of(before.status), before.status.run):
            return
        if len(self._in_flight) >= _MAX_IN_FLIGHT:
            self._metrics.webhook_failures.inc()
            return
        task = asyncio.create_task(self._deliver(before.but(status=status), event))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _deliver(self, build: WheelBuild, event: NotificationEvent) -> None:
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            try:
                await self._post(build, event)
                return
            except WebhookError as error:
                problem = str(error)
            except (ApiError, ValueError) as error:
                problem = type(error).__name__
        self._metrics.webhook_failures.inc()
        log.warning("%s: the webhook of WheelIndex %s failed: %s", build.key, build.spec.index_name, problem)

    async def _post(self, build: WheelBuild, event: NotificationEvent) -> None:
        """Send a notification, if the build's WheelIndex asks for it."""
        body = await self._kube.get(Key(WHEEL_INDEX, "", build.spec.index_name))
        spec = WheelIndex.model_validate(body).spec if body else None
        wanted = spec.notifications if spec and build.metadata.namespace in spec.namespaces else None
        if wanted is None or (wanted.events and event not in wanted.events):
            return
        url = (await self._stores.read_secret(wanted.secret_ref.name) or {}).get("url")
        if url is None:
            raise WebhookError(f"there is no Secret {wanted.secret_ref.name} with the key url")
        await post_json(url.decode().strip(), _message(build, event))
