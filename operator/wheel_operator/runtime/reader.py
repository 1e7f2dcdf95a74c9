"""Read objects for a pass, and remember the reads so that a change to any of them brings another pass."""

import sys
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar, cast

from wheel_operator.api.meta import SECRET, WHEEL_BUILD, WHEEL_INDEX, WHEEL_TEST, Key, Kind, Object
from wheel_operator.api.promotion import FollowedYank, Promotion, Stop
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import Kube
from wheel_operator.jobs.line import Holds
from wheel_operator.jobs.objects import JOB_UID_LABEL, Event, Job, Node, Pod
from wheel_operator.runtime.cache import Caches
from wheel_operator.runtime.line import Line
from wheel_operator.runtime.memory import Memory
from wheel_operator.runtime.sets import Sets

T = TypeVar("T", bound=Object)


class Change(NamedTuple):
    """Identifies one write, both in the API server's answer and in the watch."""

    kind: Kind
    version: str


class Tracker:
    """Remembers what each resource's last pass read, who owns what, and each object's latest warning."""

    def __init__(self, line: Line | None = None) -> None:
        self.line = line or Line()
        self.memory = Memory()
        self.sets = Sets()
        self._readers: dict[Key, set[Key]] = {}
        # These are short, and a list takes less than half the memory of a set.
        self._reads: dict[Key, list[Key]] = {}
        self._children: dict[str, list[Key]] = {}
        self._owners: dict[Key, str] = {}
        self._warnings: dict[str, Key] = {}

    def note_read(self, reader: Key, target: Key) -> None:
        """Record a read. Call this before reading, so that no change can fall between the two."""
        if reader not in (readers := self._readers.setdefault(target, set())):
            readers.add(reader)
            self._reads.setdefault(reader, []).append(target)

    def forget_reads(self, reader: Key) -> None:
        for target in self._reads.pop(reader, ()):
            self._readers[target].discard(reader)
            if not self._readers[target]:
                del self._readers[target]

    def readers(self, target: Key) -> Iterable[Key]:
        return tuple(self._readers.get(target, ()))

    def note_owner(self, child: Key, owner_uid: str | None) -> None:
        """Record an object's owner. None means that the object is gone, or has no owner."""
        if (previous := self._owners.pop(child, None)) is not None:
            self._children[previous].remove(child)
            if not self._children[previous]:
                del self._children[previous]
        if owner_uid is not None:
            self._owners[child] = owner_uid
            self._children.setdefault(owner_uid, []).append(child)

    def children(self, owner_uid: str) -> Iterable[Key]:
        return tuple(self._children.get(owner_uid, ()))

    def note_warning(self, about_uid: str, event: Key, *, is_gone: bool) -> None:
        if not is_gone:
            self._warnings[about_uid] = event
        elif self._warnings.get(about_uid) == event:
            del self._warnings[about_uid]

    def latest_warning(self, about_uid: str) -> Key | None:
        return self._warnings.get(about_uid)


def _selector(values: Mapping[str, str]) -> str:
    return ",".join(f"{key}={value}" for key, value in values.items())


class LiveReader:
    """The controllers' `Reader` for one pass over the resource `on_behalf_of`."""

    def __init__(
        self, kube: Kube, tracker: Tracker, caches: Caches, namespaces: Sequence[str], on_behalf_of: Key
    ) -> None:
        self._kube = kube
        self._tracker = tracker
        self._caches = caches
        self._namespaces = namespaces
        self._key = on_behalf_of

    async def get(self, kind: type[T], namespace: str, name: str) -> T | None:
        key = Key(kind.KIND, sys.intern(namespace), sys.intern(name))
        self._tracker.note_read(self._key, key)
        return await self._read(kind, key)

    async def _read(self, kind: type[T], key: Key) -> T | None:
        # A release cannot be taken back, so a Promotion always reads the policy live.
        if kind.KIND is WHEEL_INDEX and self._key.kind in (WHEEL_BUILD, WHEEL_TEST):
            return cast(T | None, await self._caches.indexes.get(key))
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

    async def scan(
        self, kind: type[T], namespace: str = "", labels: Mapping[str, str] = {}, fields: Mapping[str, str] = {}
    ) -> AsyncIterator[T]:
        query = {"labelSelector": _selector(labels)} | ({"fieldSelector": _selector(fields)} if fields else {})
        for each in self._namespaces if kind.KIND.namespaced and not namespace else (namespace,):
            async for body in self._kube.items(kind.KIND, each, metadata_only=False, **query):
                yield kind.model_validate(body)

    async def relatives(self, promotion: Promotion) -> list[Promotion]:
        namespace, status = promotion.metadata.namespace, promotion.status
        named: tuple[Stop | FollowedYank, ...] = (
            *promotion.through,
            *status.other_indexes,
            *filter(None, [status.followed_yank]),
        )
        names = {each.promotion for each in named} | {
            key.name for key in self._tracker.sets.members(namespace, promotion.run)
        }
        return await self._promotions(namespace, {*names, promotion.run} - {promotion.metadata.name})

    async def moves_to(self, namespace: str, index: str) -> list[Promotion]:
        return await self._promotions(namespace, (key.name for key in self._tracker.sets.moves_to(namespace, index)))

    async def _promotions(self, namespace: str, names: Iterable[str]) -> list[Promotion]:
        return [found for name in sorted(names) if (found := await self.get(Promotion, namespace, name))]

    async def tests_of(self, promotion: Promotion) -> list[WheelTest]:
        # A live list, since a gate must not miss a test that the watch has yet to report.
        selector = f"spec.promotion={promotion.metadata.name}"
        listed = self._kube.items(WHEEL_TEST, promotion.metadata.namespace, fieldSelector=selector)
        return [WheelTest.model_validate(body) async for body in listed]

    async def pods(self, job: Job) -> list[Pod]:
        """Return a Job's pods.

        A list by label scans the whole namespace, so we list only if the Job counts pods that the watch has not seen.
        """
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
        """Return the last warning that the watch saw about an object. A list would scan the whole namespace."""
        key = self._tracker.latest_warning(about.metadata.uid)
        body = await self._kube.get(key) if key else None
        return [Event.model_validate(body)] if body else []

    async def nodes(self) -> Sequence[Node]:
        return await self._caches.nodes.get(None)

    def holds(self, pods: Iterable[Pod]) -> Holds:
        return self._tracker.line.holds(pods)
