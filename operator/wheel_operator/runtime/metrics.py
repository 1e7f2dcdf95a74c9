"""Prometheus metrics. Only the leader counts; what must survive a restart is rebuilt from the watches."""

from datetime import datetime

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from wheel_operator.api.meta import PROMOTION, WHEEL_INDEX, Kind
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Resource, Status, StepStatus

_SECONDS = (1, 5, 15, 60, 300, 900, 1800, 3600, 7200, 14400, 28800)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)

        def named(name: str) -> str:
            return f"wheel_operator_{name}"

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(named(name), meaning, labels, registry=self.registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(named(name), meaning, labels, registry=self.registry)

        def seconds(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(named(name), meaning, labels, registry=self.registry, buckets=_SECONDS)

        self.leader = gauge("leader", "1 on the replica that does the work.")
        self.queue_depth = gauge("work_queue_depth", "Resources that wait for a pass.", "kind")
        self.pass_errors = counter("pass_errors", "Passes that failed and will be repeated.", "kind")
        self.s3_errors = counter("s3_errors", "Passes that failed on the bucket, after the client's own retries.")
        self.webhook_failures = counter("webhook_failures", "Notifications that were not delivered.")
        self._events = counter("watch_events", "Events that the watches delivered.", "kind")
        self._outcomes = counter("outcomes", "Builds, tests and Promotions that finished.", "kind", "phase", "reason")
        self._queue_wait = seconds("queue_wait_seconds", "From a Job's creation until its pod had a node.", "kind")
        self._step = seconds("step_duration_seconds", "From when a pod had a node until it ended.", "kind", "result")
        self._gpu = counter("gpu_seconds", "How long pods held GPUs, times their number.", "build_namespace", "target")
        self._index_ready = gauge("index_ready", "1 while a WheelIndex is Ready.", "index")
        self._promoted = gauge("last_promotion_timestamp_seconds", "When a set was last released.", "index", "family")
        self._latest: dict[tuple[str, str], float] = {}

    def watched(self, kind: Kind, event: str | None, body: Json) -> None:
        self._events.labels(kind.name).inc()
        status = body.get("status", {})
        if kind is PROMOTION and status.get("releaseUrl"):
            labels = (body["spec"]["index"], status["cleared"].get("folder", ""))
            at = datetime.fromisoformat(status["cleared"]["at"]).timestamp()
            self._latest[labels] = max(at, self._latest.get(labels, 0))
            self._promoted.labels(*labels).set(self._latest[labels])
        elif kind is WHEEL_INDEX and event == "DELETED":
            self.forget_index(body["metadata"]["name"])
        elif kind is WHEEL_INDEX:
            ready = any((each["type"], each["status"]) == ("Ready", "True") for each in status.get("conditions", ()))
            self._index_ready.labels(body["metadata"]["name"]).set(ready)

    def forget_index(self, name: str) -> None:
        self._index_ready.remove_by_labels({"index": name})
        self._promoted.remove_by_labels({"index": name})

    def changed(self, resource: Resource, status: Status) -> None:
        """`resource` still has the status that `status` has replaced."""
        kind, before = resource.KIND.name, resource.status
        if status.holds("Finished") and (status.reason != before.reason or not before.holds("Finished")):
            self._outcomes.labels(kind, getattr(status, "phase", ""), status.reason).inc()
        if not (isinstance(status, StepStatus) and isinstance(before, StepStatus)):
            return
        counted = {pod.pod for pod in before.pods}
        for pod in status.pods:
            if pod.pod in counted or not (pod.scheduled_at and pod.finished_at):
                continue
            held = max((pod.finished_at - pod.scheduled_at).total_seconds(), 0)
            self._queue_wait.labels(kind).observe(
                max((pod.scheduled_at - status.attempts[-1].started_at).total_seconds(), 0)
            )
            self._step.labels(kind, pod.result).observe(held)
            if pod.hardware and pod.hardware.gpus:
                self._gpu.labels(resource.metadata.namespace, pod.hardware.gpu_target or "").inc(
                    held * pod.hardware.gpus
                )
