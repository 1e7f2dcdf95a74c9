"""Live reads on behalf of one pass."""

import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import TypeVar, cast

from wheel_operator.api.meta import NODE, SECRET, WHEEL_BUILD, WHEEL_INDEX, WHEEL_TEST, Key, Object
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.jobs.core import JOB_UID_LABEL, Event, Job, Node, Pod
from wheel_operator.runtime.kube import Kube
from wheel_operator.runtime.recent import RecentReads
from wheel_operator.runtime.tracker import Tracker

T = TypeVar("T", bound=Object)


class CommonReads:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        # Nodes only steer placement and explain waits.
        self.nodes = RecentReads(self._nodes, max_age=5)
        # A change to an index wakes its readers, and must be forgotten here first.
        self.indexes = RecentReads(self._index, max_age=1)

    async def _nodes(self, _: None) -> Sequence[Node]:
        return [Node.model_validate(node) async for node in self._kube.items(NODE)]

    async def _index(self, key: Key) -> Object | None:
        body = await self._kube.get(key)
        return None if body is None else WheelIndex.model_validate(body)


class LiveReader:
    def __init__(
        self, kube: Kube, tracker: Tracker, common: CommonReads, namespaces: Sequence[str], on_behalf_of: Key
    ) -> None:
        self._kube = kube
        self._tracker = tracker
        self._common = common
        self._namespaces = namespaces
        self._key = on_behalf_of

    async def get(self, kind: type[T], namespace: str, name: str) -> T | None:
        key = Key(kind.KIND, sys.intern(namespace), sys.intern(name))
        self._tracker.note_read(self._key, key)
        # A release cannot be taken back, so a Promotion reads the policy for itself.
        if kind.KIND is WHEEL_INDEX and self._key.kind in (WHEEL_BUILD, WHEEL_TEST):
            return cast(T | None, await self._common.indexes.get(key))
        body = await self._kube.get(key, metadata_only=kind.KIND is SECRET)
        if body is None:
            # A watch that had to start again does not report what was deleted meanwhile.
            self._tracker.note_owner(key, None)
            return None
        return kind.model_validate(body)

    async def children(self, kind: type[T], owner: Object, names: Sequence[str] = ()) -> list[T]:
        known = (key.name for key in self._tracker.children(owner.metadata.uid) if key.kind is kind.KIND)
        found = [await self.get(kind, owner.metadata.namespace, name) for name in sorted({*names, *known})]
        return [each for each in found if each]

    async def scan(self, kind: type[T], namespace: str = "", labels: Mapping[str, str] = {}) -> AsyncIterator[T]:
        selector = ",".join(f"{key}={value}" for key, value in labels.items())
        for each in self._namespaces if kind.KIND.namespaced and not namespace else (namespace,):
            async for body in self._kube.items(kind.KIND, each, labelSelector=selector):
                yield kind.model_validate(body)

    async def pods(self, job: Job) -> list[Pod]:
        """Listing by label scans the whole namespace, so list only when the Job counts pods that were not seen."""
        pods = await self.children(Pod, job)
        seen = {pod.index for pod in pods}
        if sum(not job.is_done_with(pod.index) for pod in pods) < job.status.active or any(
            job.is_done_with(index) and index not in seen for index in range(job.spec.completions)
        ):
            pods = [pod async for pod in self.scan(Pod, job.metadata.namespace, {JOB_UID_LABEL: job.metadata.uid})]
            for pod in pods:
                self._tracker.note_read(self._key, pod.key)
        return [pod for pod in pods if job.controls(pod)]

    async def events(self, about: Object) -> list[Event]:
        """Listing an object's Events scans the whole namespace, so read only the one that the watch saw last."""
        key = self._tracker.latest_warning(about.metadata.uid)
        body = await self._kube.get(key) if key else None
        return [Event.model_validate(body)] if body else []

    async def nodes(self) -> Sequence[Node]:
        return await self._common.nodes.get(None)
