"""Live reads on behalf of one pass."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import TypeVar

from wheel_operator.api.meta import EVENT, NODE, SECRET, Key, Object
from wheel_operator.jobs.core import JOB_UID_LABEL, Event, Job, Node, Pod
from wheel_operator.runtime.kube import Kube
from wheel_operator.runtime.tracker import Tracker

T = TypeVar("T", bound=Object)

_NODES_MAX_AGE = 5.0


class NodeList:
    """Nodes only steer placement and explain waits, so a list that is a few seconds old will do."""

    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self._lock = asyncio.Lock()
        self._nodes: Sequence[Node] = ()
        self._expires = 0.0

    async def get(self) -> Sequence[Node]:
        async with self._lock:
            if time.monotonic() >= self._expires:
                self._nodes = [Node.model_validate(node) async for node in self._kube.items(NODE)]
                self._expires = time.monotonic() + _NODES_MAX_AGE
            return self._nodes


class LiveReader:
    def __init__(
        self, kube: Kube, tracker: Tracker, nodes: NodeList, namespaces: Sequence[str], on_behalf_of: Key
    ) -> None:
        self._kube = kube
        self._tracker = tracker
        self._nodes = nodes
        self._namespaces = namespaces
        self._key = on_behalf_of

    async def get(self, kind: type[T], namespace: str, name: str) -> T | None:
        key = Key(kind.KIND, namespace, name)
        self._tracker.note_read(self._key, key)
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
        if len(pods) < job.status.active or any(
            job.is_done_with(index) and index not in seen for index in range(job.spec.completions)
        ):
            pods = [pod async for pod in self.scan(Pod, job.metadata.namespace, {JOB_UID_LABEL: job.metadata.uid})]
        return [pod for pod in pods if job.controls(pod)]

    async def events(self, about: Object) -> list[Event]:
        selector = f"involvedObject.uid={about.metadata.uid},type=Warning"
        found = self._kube.items(EVENT, about.metadata.namespace, fieldSelector=selector)
        return [Event.model_validate(event) async for event in found]

    async def nodes(self) -> Sequence[Node]:
        return await self._nodes.get()
