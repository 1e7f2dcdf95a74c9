"""Notify a WheelIndex's webhook of its builds, moves, verdicts and waivers, in the background: no pass waits for it."""

import asyncio
import html
import logging
from typing import NamedTuple

from wheel_operator.api.meta import WHEEL_INDEX, Key
from wheel_operator.api.promotion import Promotion, PromotionPhase, PromotionStatus
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import NotificationEvent, WheelIndex, WheelIndexStatus
from wheel_operator.api.wheeltest import WheelTest, WheelTestStatus
from wheel_operator.clients.async_http import WebhookError, post_json
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.controllers.wheelindex.expiry import announcement
from wheel_operator.core.reasons import Reason
from wheel_operator.runtime.stores import Stores
from wheel_operator.runtime.telemetry import Metrics
from wheel_operator.views import notices
from wheel_operator.views.answer import answer
from wheel_operator.views.diagnosis import answers_of, blocking_tests
from wheel_operator.views.snapshot import R, Snapshot

log = logging.getLogger(__name__)

_MAX_IN_FLIGHT = 200
_PAUSES = (0, 2, 10)
_OF_MOVES: dict[PromotionPhase | None, NotificationEvent] = {
    PromotionPhase.AWAITING_APPROVAL: NotificationEvent.AWAITING_APPROVAL,
    PromotionPhase.PROMOTED: NotificationEvent.PROMOTED,
    PromotionPhase.REJECTED: NotificationEvent.BLOCKED,
}


class _Notification(NamedTuple):
    about: WheelBuild | WheelTest | WheelIndex | Promotion
    """The resource, with its new status."""
    event: NotificationEvent
    body: Json | None = None
    """None if it takes other resources, which are read only if the notification is wanted."""


def _event_of(status: WheelBuildStatus) -> NotificationEvent | None:
    word = status.reason if status.reason == Reason.AWAITING_APPROVAL.word else status.phase
    return next((each for each in NotificationEvent if each.value == word), None)


def _of_build(before: Resource, status: Status) -> _Notification | None:
    if not (isinstance(before, WheelBuild) and isinstance(status, WheelBuildStatus)):
        return None
    event = _event_of(status)
    if event is None or (event, status.run) == (_event_of(before.status), before.status.run):
        return None
    return _Notification(before.but(status=status), event)


def _of_test(before: Resource, status: Status) -> _Notification | None:
    if not (isinstance(before, WheelTest) and isinstance(status, WheelTestStatus)):
        return None
    old, new = before.status.control, status.control
    if not (new and new.verdict) or (old and (old.attempt, old.verdict) == (new.attempt, new.verdict)):
        return None
    return _Notification(before.but(status=status), NotificationEvent.VERDICT)


def _of_move(before: Resource, status: Status) -> _Notification | None:
    """Speak for a move, which has no build to do so."""
    if not (isinstance(before, Promotion) and isinstance(status, PromotionStatus) and before.spec.source):
        return None
    event = _OF_MOVES.get(status.phase)
    if event is None or status.phase is before.status.phase or before.status.release_url:
        return None
    return _Notification(before, event, notices.of_move(before.but(status=status), event))


def _of_index(before: Resource, status: Status) -> _Notification | None:
    if not (isinstance(before, WheelIndex) and isinstance(status, WheelIndexStatus)):
        return None
    if not (expiring := status.newly_expiring(before.status)):
        return None
    name, event = before.metadata.name, NotificationEvent.WAIVER_EXPIRING
    text = html.escape(f"WheelIndex {name}: {Reason.WAIVER_EXPIRING.explain(announcement(expiring))}", quote=False)
    # A receiver that takes all events may rely on the keys that those of builds have.
    body: Json = {"text": text, "event": event, "build": "", "run": "", "reason": Reason.WAIVER_EXPIRING.word}
    return _Notification(before, event, body | {"index": name, "waivers": [each.to_json() for each in expiring]})


def _index_of(owner: WheelBuild | WheelIndex | Promotion) -> str:
    if isinstance(owner, WheelIndex):
        return owner.metadata.name
    return owner.spec.index if isinstance(owner, Promotion) else owner.spec.index_name


class Notifier:
    def __init__(self, kube: Kube, stores: Stores, metrics: Metrics) -> None:
        self._kube, self._stores, self._metrics = kube, stores, metrics
        self._in_flight: set[asyncio.Task[None]] = set()

    @property
    def is_busy(self) -> bool:
        return bool(self._in_flight)

    def changed(self, before: Resource, status: Status) -> None:
        """Start a notification if a new status calls for one."""
        found = (of(before, status) for of in (_of_build, _of_test, _of_move, _of_index))
        notification = next(filter(None, found), None)
        if notification is None:
            return
        if len(self._in_flight) >= _MAX_IN_FLIGHT:
            self._metrics.webhook_failures.inc()
            return
        task = asyncio.create_task(self._deliver(notification))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _deliver(self, notification: _Notification) -> None:
        about, index = notification.about, "(unknown)"
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            try:
                owner = await self._get(WheelBuild, about, about.spec.build) if isinstance(about, WheelTest) else about
                # A pull request's news goes to its commit.
                if owner and not (isinstance(owner, WheelBuild) and owner.spec.pull_request):
                    index = _index_of(owner)
                    await self._post(notification, index, owner)
                return
            except WebhookError as error:
                problem = str(error)
            except (ApiError, ValueError) as error:
                problem = type(error).__name__
        self._metrics.webhook_failures.inc()
        log.warning("%s: the webhook of WheelIndex %s failed: %s", about.key, index, problem)

    async def _post(self, notification: _Notification, index: str, owner: WheelBuild | WheelIndex | Promotion) -> None:
        """Send a notification, if its WheelIndex asks for it."""
        body = await self._kube.get(Key(WHEEL_INDEX, "", index))
        spec = WheelIndex.model_validate(body).spec if body else None
        wanted = spec.notifications if spec and owner.key.namespace in ("", *spec.namespaces) else None
        if wanted is None or (wanted.events and notification.event not in wanted.events):
            return
        url = (await self._stores.read_secret(wanted.secret_ref.name) or {}).get("url")
        if url is None:
            raise WebhookError(f"there is no Secret {wanted.secret_ref.name} with the key url")
        body = await self._about_build(notification, owner) if isinstance(owner, WheelBuild) else notification.body
        if body:
            await post_json(url.decode().strip(), body)

    async def _about_build(self, notification: _Notification, build: WheelBuild) -> Json | None:
        if isinstance(test := notification.about, WheelTest):
            found = answer(test)
            return notices.of_verdict(build, test, found) if found else None
        names = blocking_tests(build)[: notices.MAX_TESTS_EXPLAINED]
        tests = [each for name in names if (each := await self._get(WheelTest, build, name))]
        return notices.of_build(build, notification.event, answers_of(build, Snapshot(tests)))

    async def _get(self, kind: type[R], beside: Resource, name: str | None) -> R | None:
        body = await self._kube.get(Key(kind.KIND, beside.metadata.namespace, name)) if name else None
        return kind.model_validate(body) if body else None
