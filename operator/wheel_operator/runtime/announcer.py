"""Make a change of status known, once it is written: in the log, an Event, the metrics and a webhook."""

import logging
from datetime import UTC, datetime

from wheel_operator.api.fields import clip, format_time
from wheel_operator.api.meta import EVENT, MANAGER
from wheel_operator.api.names import shorten
from wheel_operator.api.reasons import BY_WORD, Fault
from wheel_operator.api.status import Condition, Resource, Status
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.runtime.kube import ApiError, Kube
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.webhooks import Webhooks

log = logging.getLogger(__name__)

_ECHOES_OF_READY = ("Reconciling", "Stalled", "Finished")


class Announcer:
    def __init__(self, kube: Kube, metrics: Metrics, webhooks: Webhooks) -> None:
        self._kube, self._metrics, self._webhooks = kube, metrics, webhooks

    async def changed(self, resource: Resource, status: Status) -> None:
        self._metrics.changed(resource, status)
        if isinstance(resource, WheelBuild) and isinstance(status, WheelBuildStatus):
            self._webhooks.changed(resource, status)
        for latest in status.conditions:
            before = resource.status.condition(latest.type)
            if latest.type not in _ECHOES_OF_READY and (before is None or before.reason != latest.reason):
                log.info("%s", latest.message, extra={"resource": str(resource.key), "reason": latest.reason})
                await self._post_event(resource, latest)

    async def _post_event(self, resource: Resource, condition: Condition) -> None:
        reason, now = BY_WORD.get(condition.reason), format_time(datetime.now(UTC))
        event = {
            "metadata": {
                "generateName": f"{shorten(resource.metadata.name, 50)}-",
                # Kubernetes keeps the Events of cluster-scoped objects in `default`.
                "namespace": resource.metadata.namespace or "default",
            },
            "involvedObject": {**resource.reference(), "namespace": resource.metadata.namespace},
            "type": "Normal" if reason and reason.fault is Fault.NOBODY else "Warning",
            "reason": condition.reason,
            "message": clip(condition.message, 1000),
            "source": {"component": MANAGER},
            "firstTimestamp": now,
            "lastTimestamp": now,
            "count": 1,
        }
        try:
            await self._kube.create(EVENT, event)
        except ApiError as error:
            log.warning("Could not post an Event: %s", error, extra={"resource": str(resource.key)})
