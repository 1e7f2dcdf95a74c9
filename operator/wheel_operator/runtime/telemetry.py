"""Report on the operator's work: metrics, log lines, Events and the health endpoints."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from wheel_operator.api.fields import format_time
from wheel_operator.api.forge import POLLED, REPORTED
from wheel_operator.api.meta import EVENT, MANAGER, PROMOTION, WHEEL_INDEX, WHEEL_PIPELINE, Kind
from wheel_operator.api.names import shorten
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Condition, Resource, Status, StepStatus
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WAIVERS_CURRENT, WheelIndexStatus
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.core.reasons import BY_WORD, Fault, Reason
from wheel_operator.core.text import clip
from wheel_operator.views.usage import uses

log = logging.getLogger(__name__)

_NAMESPACE = "wheel_operator"
_SECONDS = (1, 5, 15, 60, 300, 900, 1800, 3600, 7200, 14400, 28800)
_SAME_REASON_AS_READY = ("Reconciling", "Stalled", "Finished")


class Metrics:
    """The Prometheus metrics. Only the leader counts, and what must survive a restart is rebuilt from the watches."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        counter = partial(Counter, namespace=_NAMESPACE, registry=self.registry)
        gauge = partial(Gauge, namespace=_NAMESPACE, registry=self.registry)
        seconds = partial(Histogram, namespace=_NAMESPACE, registry=self.registry, buckets=_SECONDS)
        self.leader = gauge("leader", "1 on the replica that does the work.")
        self.queue_depth = gauge("work_queue_depth", "Resources that wait for a pass.", ["kind"])
        self.pass_errors = counter("pass_errors", "Passes that failed and will be repeated.", ["kind"])
        self.s3_errors = counter("s3_errors", "Passes that failed on the bucket, after the client's own retries.")
        self.webhook_failures = counter("webhook_failures", "Notifications that were not delivered.")
        self.watch_restarts = counter("watch_restarts", "Times that the watches failed and were started again.")
        self.forge_requests = counter("forge_requests", "Requests to a forge, by HTTP status.", ["forge", "code"])
        self.commit_statuses = counter("commit_statuses", "Statuses written on commits.", ["forge", "state"])
        self._forge_ok = gauge(
            "forge_ok", "1 while a pipeline's Polled or Reported holds.", ["build_namespace", "pipeline", "condition"]
        )
        self._events = counter("watch_events", "Events that the watches delivered.", ["kind"])
        self._outcomes = counter("outcomes", "Builds, tests and Promotions that finished.", ["kind", "phase", "reason"])
        self._queue_wait = seconds("queue_wait_seconds", "From a Job's creation until its pod had a node.", ["kind"])
        self._step = seconds("step_duration_seconds", "From when a pod had a node until it ended.", ["kind", "result"])
        self._gpu = counter(
            "gpu_seconds", "How long pods held GPUs, times their number.", ["build_namespace", "target"]
        )
        self._usage = counter(
            "gpu_usage_seconds",
            "The same for attempts that have ended, by whether the script ran in that time.",
            ["build_namespace", "pipeline", "test", "outcome", "part"],
        )
        self._index_ready = gauge("index_ready", "1 while a WheelIndex is Ready.", ["index"])
        self._promoted = gauge("last_promotion_timestamp_seconds", "When a set was last released.", ["index", "family"])
        self._expiry = gauge(
            "waiver_expiry_timestamp_seconds", "When the next waiver expires, within a week.", ["index", "owner"]
        )
        self._latest: dict[tuple[str, str], float] = {}

    def watched(self, kind: Kind, body: Json) -> None:
        """Count an event, and update the gauges that follow from its object."""
        self._events.labels(kind.name).inc()
        status = body.get("status", {})
        if kind is PROMOTION and status.get("releaseUrl"):
            labels = (body["spec"]["index"], status["cleared"].get("folder", ""))
            at = datetime.fromisoformat(status["cleared"]["at"]).timestamp()
            self._latest[labels] = max(at, self._latest.get(labels, 0))
            self._promoted.labels(*labels).set(self._latest[labels])
        elif kind is WHEEL_INDEX:
            ready = any((each["type"], each["status"]) == ("Ready", "True") for each in status.get("conditions", ()))
            self._index_ready.labels(body["metadata"]["name"]).set(ready)
            self._expiry.remove_by_labels({"index": body["metadata"]["name"]})
            # The soonest of each owner is set last.
            for waiver in reversed(status.get("expiringWaivers", ())):
                at = datetime.fromisoformat(waiver["expires"]).timestamp()
                self._expiry.labels(body["metadata"]["name"], waiver["owner"]).set(at)
        elif kind is WHEEL_PIPELINE:
            pipeline = body["metadata"]["namespace"], body["metadata"]["name"]
            self.forget_pipeline(*pipeline)
            for each in status.get("conditions", ()):
                if each["type"] in (POLLED, REPORTED):
                    # One commit that is gone says nothing of the forge, and the condition stays until the next status.
                    is_ok = each["status"] == "True" or each["reason"] == Reason.STATUS_REFUSED.word
                    self._forge_ok.labels(*pipeline, each["type"]).set(is_ok)

    def forget_pipeline(self, namespace: str, name: str) -> None:
        self._forge_ok.remove_by_labels({"build_namespace": namespace, "pipeline": name})

    def forget_index(self, name: str) -> None:
        self._index_ready.remove_by_labels({"index": name})
        self._promoted.remove_by_labels({"index": name})
        self._expiry.remove_by_labels({"index": name})

    def forget_watched(self) -> None:
        """Drop the gauges that only a leader keeps up to date."""
        self._latest.clear()
        for gauge in (self.queue_depth, self._index_ready, self._promoted, self._expiry, self._forge_ok):
            gauge.clear()

    def changed(self, resource: Resource, status: Status) -> None:
        """Count what a status write has ended. `resource` still has the previous status."""
        kind, before = resource.KIND.name, resource.status
        if status.holds("Finished") and (status.reason != before.reason or not before.holds("Finished")):
            self._outcomes.labels(kind, getattr(status, "phase", ""), status.reason).inc()
        if not (isinstance(status, StepStatus) and isinstance(before, StepStatus)):
            return
        if isinstance(resource, WheelBuild | WheelTest):
            self._count_usage(resource, status)
        counted = {pod.pod for pod in before.pods}
        for pod in status.pods:
            if pod.pod in counted or not (pod.scheduled_at and pod.finished_at):
                continue
            held = max((pod.finished_at - pod.scheduled_at).total_seconds(), 0)
            waited = max((pod.scheduled_at - status.attempts[-1].started_at).total_seconds(), 0)
            self._queue_wait.labels(kind).observe(waited)
            self._step.labels(kind, pod.result).observe(held)
            if (hardware := pod.hardware) and hardware.gpus:
                self._gpu.labels(resource.metadata.namespace, hardware.gpu_target or "").inc(held * hardware.gpus)

    def _count_usage(self, work: WheelBuild | WheelTest, status: Status) -> None:
        counted = {use.job for use in uses(work)}
        for use in (use for use in uses(work, status) if use.job not in counted):
            labels = (use.namespace, use.pipeline, use.test, use.outcome)
            self._usage.labels(*labels, "script").inc(use.time.in_script)
            self._usage.labels(*labels, "outside").inc(use.time.held - use.time.in_script)


async def report_conditions(kube: Kube, resource: Resource, status: Status) -> None:
    """Log each condition whose reason has changed, and post it as an Event. `resource` has the previous status."""
    for latest in status.conditions:
        before = resource.status.condition(latest.type)
        is_news = before is None or before.reason != latest.reason or _has_new_waiver(latest, resource.status, status)
        if latest.type not in _SAME_REASON_AS_READY and is_news:
            log.info("%s", latest.message, extra={"resource": str(resource.key), "reason": latest.reason})
            await _post_event(kube, resource, latest)


def _has_new_waiver(condition: Condition, before: Status, status: Status) -> bool:
    """Say whether a further waiver is about to expire, which leaves the condition's reason as it was."""
    if not (isinstance(before, WheelIndexStatus) and isinstance(status, WheelIndexStatus)):
        return False
    return condition.type == WAIVERS_CURRENT and bool(status.newly_expiring(before))


async def _post_event(kube: Kube, resource: Resource, condition: Condition) -> None:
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
        await kube.create(EVENT, event)
    except ApiError as error:
        log.warning("Could not post an Event: %s", error, extra={"resource": str(resource.key)})


class CannotListen(Exception):
    pass


@asynccontextmanager
async def serving_health(
    host: str, port: int, is_ready: Callable[[], bool], stall: Callable[[], str | None], metrics: CollectorRegistry
) -> AsyncIterator[None]:
    """Serve /healthz, /readyz and /metrics from the workers' event loop, so that a blocked loop fails the probes."""

    async def live(_: web.Request) -> web.Response:
        problem = stall()
        return web.Response(status=500 if problem else 200, text=problem or "ok")

    async def ready(_: web.Request) -> web.Response:
        return web.Response(text="ok") if is_ready() else web.Response(status=503, text="starting")

    async def scrape(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(metrics), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    app = web.Application()
    app.add_routes([web.get("/healthz", live), web.get("/readyz", ready), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host or None, port).start()
        except OSError as error:
            remedy = "Change --health-host or --health-port"
            raise CannotListen(f"Cannot listen on {host}:{port}: {error.strerror}. {remedy}.") from error
        yield
    finally:
        await runner.cleanup()
