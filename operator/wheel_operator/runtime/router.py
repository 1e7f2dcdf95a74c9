"""Turn what the watches and the lists see into passes."""

import sys
from collections.abc import AsyncIterator, Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from wheel_operator.api.meta import EVENT, JOB, POD, RETRY_ANNOTATION, WHEEL_INDEX, Key, Kind
from wheel_operator.api.schema import Json
from wheel_operator.jobs.progress import TELLING_EVENTS
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.tracker import Change, Tracker


class _Activity(Enum):
    BUSY = auto()
    STALLED = auto()
    """Finished, but time or something unwatched may yet bring it back."""
    DONE = auto()
    """Only a change to itself, or to what it has read, can give it work."""


class _Seen(NamedTuple):
    version: str
    activity: _Activity
    parent: Key | None


class Router:
    def __init__(
        self,
        queues: Mapping[Kind, WorkQueue[Key]],
        tracker: Tracker,
        metrics: Metrics,
        forget_indexes: Callable[[], None],
    ) -> None:
        self._forget_indexes = forget_indexes
        self._queues, self._tracker, self._metrics = queues, tracker, metrics
        self._owner_kinds = {(kind.api_version, kind.name): kind for kind in (*queues, JOB)}
        self._seen: dict[Kind, dict[Key, _Seen]] = {kind: {} for kind in queues}
        self._index_views: dict[Key, object] = {}

    def on_event(self, kind: Kind, event: str | None, body: Json) -> None:
        """The event's type is None for an object that a list found."""
        self._metrics.watched(kind, event, body)
        key, is_gone = _key_of(kind, body), event == "DELETED"
        if kind is EVENT:
            self._on_warning(key, body, is_gone=is_gone)
            return
        metadata = body["metadata"]
        owner = next((each for each in metadata.get("ownerReferences", ()) if each.get("controller")), None)
        self._tracker.note_owner(key, owner["uid"] if owner and not is_gone else None)
        activity, parent = _activity(body), None
        if owner and (owner_kind := self._owner_kinds.get((owner["apiVersion"], owner["kind"]))):
            parent = Key(owner_kind, key.namespace if owner_kind.namespaced else "", sys.intern(owner["name"]))
        if kind in self._seen and is_gone:
            self._seen[kind].pop(key, None)
        elif kind in self._seen:
            self._seen[kind][key] = _Seen(metadata["resourceVersion"], activity, parent)
            if event == "ADDED":
                self._tracker.note_arrival(key, metadata["resourceVersion"])

        affected = [key, *(self._tracker.readers(key) if kind is not WHEEL_INDEX else ())]
        if parent:
            affected += self._tracker.readers(parent) if kind is POD else [parent]
        # The owner of a listed Job or pod is busy on its own account, if it has yet to record an outcome.
        is_old_news = event is None and (activity is not _Activity.BUSY or kind not in self._queues)
        # A queue lets a foreseen change pass once.
        for each in dict.fromkeys(affected):
            self._wake(each, routine=is_old_news, cause=Change(kind, metadata["resourceVersion"]))
        if kind is WHEEL_INDEX:
            self._on_index(key, body, is_gone=is_gone)

    def on_unfinished(self, kind: Kind, body: Json) -> None:
        self._wake(_key_of(kind, body), routine=False)

    def on_missing(self, key: Key) -> None:
        """A pass has found its resource gone, which the watch may never say."""
        if key in self._seen[key.kind]:
            for reader in self._tracker.readers(key):
                self._wake(reader, routine=False)

    async def sweep(self, kind: Kind, listed: AsyncIterator[Json]) -> None:
        """Make up for what the watch has not told. `listed` may have no more than each resource's metadata."""
        seen = self._seen[kind]
        before = dict(seen)
        async for body in listed:
            key = _key_of(kind, body)
            known = before.pop(key, None)
            if seen.get(key) is not known:
                continue  # The watch has later news.
            if known and known.version == body["metadata"]["resourceVersion"]:
                if known.activity is not _Activity.DONE:
                    self._wake(key, routine=True)
            elif "spec" in body:
                self.on_event(kind, None, body)
            else:
                self._wake_all(key)
        for key, known in before.items():
            if seen.get(key) is known:
                self._on_vanished(key)

    async def sweep_workloads(self, kind: Kind, listed: AsyncIterator[Json]) -> None:
        """The same for Jobs and pods, whose versions are not kept."""
        unlisted = self._tracker.owned(kind)
        async for body in listed:
            unlisted.discard(_key_of(kind, body))
            self.on_event(kind, None, body)
        for key in unlisted:
            self._tracker.note_owner(key, None)
        # Any of them may have lost a Job or a pod while no watch was open.
        for seen in self._seen.values():
            for key, known in seen.items():
                if known.activity is _Activity.BUSY:
                    self._wake(key, routine=True)

    def _on_vanished(self, key: Key) -> None:
        parent = self._seen[key.kind].pop(key).parent
        self._tracker.note_owner(key, None)
        if self._index_views.pop(key, None):
            self._metrics.forget_index(key.name)
        self._wake_all(key)
        if parent:
            self._wake(parent, routine=True)

    def _on_index(self, key: Key, body: Json, *, is_gone: bool) -> None:
        """Thousands of builds may read one index, and its hourly upkeep changes nothing for them."""
        self._forget_indexes()
        ready = [each for each in body.get("status", {}).get("conditions", ()) if each["type"] == "Ready"]
        before, view = self._index_views.pop(key, None), (body["metadata"]["uid"], body["spec"], ready)
        if not is_gone:
            self._index_views[key] = view
        if is_gone or view != before:
            for reader in self._tracker.readers(key):
                known = self._seen[reader.kind].get(reader)
                self._wake(reader, routine=known is not None and known.activity is _Activity.DONE)

    def _on_warning(self, key: Key, body: Json, *, is_gone: bool) -> None:
        about = body["involvedObject"]
        kind = self._owner_kinds.get((about.get("apiVersion"), about.get("kind")), POD)
        if body.get("reason") in TELLING_EVENTS.get(kind, ()) and about.get("uid"):
            self._tracker.note_warning(about["uid"], key, is_gone=is_gone)
            for reader in self._tracker.readers(Key(kind, key.namespace, about.get("name", ""))):
                self._wake(reader, routine=False)

    def _wake_all(self, key: Key) -> None:
        self._forget_indexes()
        for each in (key, *self._tracker.readers(key)):
            self._wake(each, routine=True)

    def _wake(self, key: Key, *, routine: bool, cause: Change | None = None) -> None:
        if key.kind in self._queues:
            self._queues[key.kind].add(key, routine=routine, cause=cause)


def _key_of(kind: Kind, body: Json) -> Key:
    # Each key is kept several times over, for tens of thousands of resources.
    return Key(kind, sys.intern(body["metadata"].get("namespace", "")), sys.intern(body["metadata"]["name"]))


def _activity(body: Json) -> _Activity:
    metadata, status = body["metadata"], body.get("status", {})
    holding = {each["type"] for each in status.get("conditions", ()) if each["status"] == "True"}
    retry = metadata.get("annotations", {}).get(RETRY_ANNOTATION, "")
    is_current = status.get("observedGeneration") == metadata.get("generation")
    if not (is_current and "Finished" in holding and retry in ("", status.get("observedRetry"))):
        return _Activity.BUSY
    return _Activity.DONE if holding == {"Finished", "Ready"} else _Activity.STALLED
