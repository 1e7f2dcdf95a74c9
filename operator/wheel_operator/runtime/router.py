"""Work out which resources a change affects, and queue them.

All that is remembered here is a hint of where to look, rebuilt after a restart. Writes rest on live reads.
"""

import sys
from collections.abc import AsyncIterator, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from wheel_operator.api.meta import (
    EVENT,
    JOB,
    POD,
    PROMOTION,
    RETRY_ANNOTATION,
    WHEEL_BUILD,
    WHEEL_INDEX,
    WHEEL_PIPELINE,
    WHEEL_TEST,
    Key,
    Kind,
)
from wheel_operator.api.schema import Json, digest
from wheel_operator.jobs.observe.progress import TELLING_EVENTS
from wheel_operator.runtime.preview import PREVIEWED
from wheel_operator.runtime.queue import Priority, WorkQueue
from wheel_operator.runtime.reader import Change, Tracker
from wheel_operator.runtime.telemetry import Metrics

# What a build's status says about its tests. A build that has wheels gives its tests nothing to do by changing these.
_ABOUT_TESTS = ("tests", "checks", "targets", "conditions", "deadline")


class _Activity(Enum):
    BUSY = auto()
    BLOCKED = auto()
    """Finished, but a change of evidence or policy may still release it."""
    STALLED = auto()
    """Finished, but time or something that we do not watch may give it work again."""
    DONE = auto()
    """Only a change to itself, or to what it has read, can give it work."""


_PRIORITIES = {_Activity.BUSY: Priority.URGENT, _Activity.BLOCKED: Priority.AWAITED}


class _Seen(NamedTuple):
    """An object as the watch last reported it."""

    version: str
    activity: _Activity
    owner: Key | None
    for_tests: int | None
    """A hash of all that a build's tests depend on."""


class Router:
    def __init__(self, queues: Mapping[Kind, WorkQueue[Key]], tracker: Tracker, metrics: Metrics) -> None:
        self._queues, self._tracker, self._metrics = queues, tracker, metrics
        self._owner_kinds = {(kind.api_version, kind.name): kind for kind in (*queues, JOB)}
        self._seen: dict[Kind, dict[Key, _Seen]] = {kind: {} for kind in (*queues, JOB, POD)}
        self._index_inputs: dict[Key, object] = {}

    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        """Queue what one event affects. Its type is None for an object that a list found."""
        self._metrics.watched(kind, body)
        key, metadata, is_gone = key_of(kind, body), body["metadata"], event == "DELETED"
        if kind is EVENT:
            self._on_warning(key, body, is_gone=is_gone)
            return
        known = self._seen[kind].get(key)
        if event is None and known and known.version == metadata["resourceVersion"]:
            return

        owner, owner_uid = self._owner_of(key, body)
        # A Job or a pod has no work of its own. Its owner is busy until it has recorded the outcome.
        activity = _activity(body) if kind in self._queues else _Activity.DONE
        for_tests = _hash_for_tests(body) if kind is WHEEL_BUILD and event in ("ADDED", "MODIFIED") else None
        self._seen[kind][key] = _Seen(metadata["resourceVersion"], activity, owner, for_tests)
        self._tracker.note_owner(key, owner_uid)
        self._tracker.memory.note(key, body, is_listed=event is None)
        related = self._related(key, body)
        if kind is POD:
            self._tracker.line.note(key, body)
        if is_gone:
            self._forget(key)

        if kind is WHEEL_INDEX:
            self._on_index(key, body, is_gone=is_gone)
        affected = [key] if kind is WHEEL_INDEX else [*self._affected_by(key, owner), *related]
        if known and for_tests is not None and for_tests == known.for_tests:
            # Otherwise each step of each test would bring a pass for all the others.
            affected = [each for each in affected if each.kind is not WHEEL_TEST]
        priority = _PRIORITIES.get(activity, Priority.ROUTINE) if event is None else Priority.URGENT
        self._wake(affected, priority, Change(kind, metadata["resourceVersion"]))

    def on_turn(self, pod: Key) -> None:
        """Queue whoever follows a pod whose place in the line for GPUs has changed."""
        if known := self._seen[POD].get(pod):
            self._wake(self._affected_by(pod, known.owner), Priority.URGENT)

    def on_missing(self, key: Key) -> None:
        """Queue the readers of a resource that a pass found gone before the watch did."""
        if key in self._seen[key.kind]:
            self._tracker.memory.note_gone(key)
            self._wake(self._tracker.readers(key), Priority.URGENT)

    async def resync(self, kind: Kind, listed: AsyncIterator[Json]) -> None:
        """Compare a list of metadata with what the watch reported. Queue what differs, and what is not done."""
        seen = self._seen[kind]
        unlisted = dict(seen)
        async for body in listed:
            key = key_of(kind, body)
            unlisted.pop(key, None)
            known = seen.get(key)
            if known is None or known.version != body["metadata"]["resourceVersion"]:
                self._tracker.memory.forget(key)
                self._look_again(self._affected_by(key, self._owner_of(key, body)[0]))
            elif known.activity is not _Activity.DONE:
                self._look_again([key])
        for key, known in unlisted.items():
            # Otherwise the watch has reported it since the list began, and so it may exist again.
            if seen.get(key) is known:
                self._forget(key)
                self._look_again(self._affected_by(key, known.owner))

    def on_gap(self) -> None:
        """Queue every busy resource. An object that came and went while no watch was open shows in no list."""
        for seen in self._seen.values():
            self._look_again(key for key, known in seen.items() if known.activity is _Activity.BUSY)

    def _look_again(self, keys: Iterable[Key]) -> None:
        """Queue passes on live reads, since the watches may have missed something. Finished resources come last."""
        for key in keys:
            if key.kind in PREVIEWED:
                self._tracker.memory.forget(key)
            known = self._seen.get(key.kind, {}).get(key)
            is_awaited = known is not None and known.activity in _PRIORITIES
            self._wake([key], Priority.AWAITED if is_awaited else Priority.ROUTINE)

    def _owner_of(self, key: Key, body: Json) -> tuple[Key | None, str | None]:
        """Return the key of an object's controlling owner, if it is of a kind that we watch, and the owner's UID."""
        owner = next((each for each in body["metadata"].get("ownerReferences", ()) if each.get("controller")), None)
        if not (owner and (kind := self._owner_kinds.get((owner["apiVersion"], owner["kind"])))):
            return None, None
        return Key(kind, key.namespace if kind.namespaced else "", sys.intern(owner["name"])), owner["uid"]

    def _affected_by(self, key: Key, owner: Key | None) -> list[Key]:
        """Return an object, its readers and its owner. A pod's owner is a Job, so that Job's readers stand in."""
        affected = [key, *self._tracker.readers(key)]
        if owner:
            affected += self._tracker.readers(owner) if key.kind is POD else [owner]
        return affected

    def _related(self, key: Key, body: Json) -> list[Key]:
        """Return the Promotions that an object concerns, though they may never have read it."""
        if key.kind is PROMOTION:
            return self._tracker.sets.note(key, body)
        if key.kind is WHEEL_TEST and (name := body.get("spec", {}).get("promotion")):
            readers = self._tracker.readers(Key(PROMOTION, key.namespace, name))
            return [each for each in readers if each.kind is PROMOTION]
        return []

    def _forget(self, key: Key) -> None:
        self._tracker.sets.forget(key)
        self._tracker.line.forget(key)
        del self._seen[key.kind][key]
        self._tracker.note_owner(key, None)
        self._tracker.memory.note_gone(key)
        if key.kind is WHEEL_INDEX:
            self._index_inputs.pop(key, None)
            self._metrics.forget_index(key.name)
        elif key.kind is WHEEL_PIPELINE:
            self._metrics.forget_pipeline(key.namespace, key.name)

    def _on_index(self, key: Key, body: Json, *, is_gone: bool) -> None:
        """Queue the readers of a WheelIndex, but only if its spec or readiness changed.

        Thousands of builds may read one index, and its hourly maintenance changes nothing for them.
        """
        if not is_gone:
            ready = [each for each in body.get("status", {}).get("conditions", ()) if each["type"] == "Ready"]
            inputs = (body["metadata"]["uid"], body["spec"], ready)
            if inputs == self._index_inputs.get(key):
                return
            self._index_inputs[key] = inputs
        for reader in self._tracker.readers(key):
            known = self._seen[reader.kind].get(reader)
            is_done = known is not None and known.activity is _Activity.DONE
            self._wake([reader], Priority.ROUTINE if is_done else Priority.URGENT)

    def _on_warning(self, key: Key, body: Json, *, is_gone: bool) -> None:
        about = body["involvedObject"]
        kind = self._owner_kinds.get((about.get("apiVersion"), about.get("kind")), POD)
        if body.get("reason") in TELLING_EVENTS.get(kind, ()) and about.get("uid"):
            self._tracker.note_warning(about["uid"], key, is_gone=is_gone)
            self._wake(self._tracker.readers(Key(kind, key.namespace, about.get("name", ""))), Priority.URGENT)

    def _wake(self, keys: Iterable[Key], priority: Priority, change: Change | None = None) -> None:
        for key in keys:
            if key.kind in self._queues:
                self._queues[key.kind].add(key, priority=priority, change=change)


def key_of(kind: Kind, body: Json) -> Key:
    # Each key is kept several times over, for tens of thousands of resources.
    return Key(kind, sys.intern(body["metadata"].get("namespace", "")), sys.intern(body["metadata"]["name"]))


def _activity(body: Json) -> _Activity:
    metadata, status = body["metadata"], body.get("status", {})
    holding = {each["type"] for each in status.get("conditions", ()) if each["status"] == "True"}
    retry = metadata.get("annotations", {}).get(RETRY_ANNOTATION, "")
    is_current = status.get("observedGeneration") == metadata.get("generation")
    if not (is_current and "Finished" in holding and retry in ("", status.get("observedRetry"))):
        return _Activity.BUSY
    if status.get("phase") in ("Blocked", "Rejected"):
        return _Activity.BLOCKED
    return _Activity.DONE if holding == {"Finished", "Ready"} else _Activity.STALLED


def _hash_for_tests(build: Json) -> int | None:
    metadata, status = build["metadata"], build.get("status", {})
    if "wheels" not in status or status.get("observedGeneration") != metadata["generation"]:
        return None
    identity = [metadata.get(name) for name in ("uid", "deletionTimestamp", "labels", "annotations")]
    return hash(digest(identity, {name: value for name, value in status.items() if name not in _ABOUT_TESTS}))
