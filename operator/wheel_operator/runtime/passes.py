"""One pass over one resource: read it, let its controller decide, write."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from wheel_operator.api.errors import TryAgain
from wheel_operator.api.meta import JOB, Key, Kind
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers import wheeltest
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Create, Decision, Patch, Write
from wheel_operator.controllers.failures import interrupted
from wheel_operator.controllers.promotion import controller as promotion
from wheel_operator.controllers.wheelbuild import controller as wheelbuild
from wheel_operator.controllers.wheelindex import controller as wheelindex
from wheel_operator.controllers.wheelpipeline import controller as wheelpipeline
from wheel_operator.runtime.announcer import Announcer
from wheel_operator.runtime.kube import Kube, Stale
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.reader import CommonReads, LiveReader
from wheel_operator.runtime.stores import Stores
from wheel_operator.runtime.tracker import Change, Tracker
from wheel_operator.runtime.webhooks import Webhooks

Controller = Callable[[Any, Context], Awaitable[Decision[Status]]]

CONTROLLERS: Mapping[Kind, tuple[type[Resource], Controller]] = {
    WheelIndex.KIND: (WheelIndex, wheelindex.reconcile),
    WheelBuild.KIND: (WheelBuild, wheelbuild.reconcile),
    WheelTest.KIND: (WheelTest, wheeltest.reconcile),
    Promotion.KIND: (Promotion, promotion.reconcile),
    WheelPipeline.KIND: (WheelPipeline, wheelpipeline.reconcile),
}


class Interrupted(Exception):
    """A pass failed, and status says so. `due` is when its deadline comes, which no backoff may put off."""

    def __init__(self, error: Exception, due: float | None) -> None:
        super().__init__(str(error))
        self.due = due


class Next(NamedTuple):
    again_in: float | None = None
    """The seconds until the next pass is due, if no change brings it sooner."""
    foreseen: frozenset[Change] = frozenset()
    """Writes of this pass that call for no other."""
    is_gone: bool = False


class Passes:
    def __init__(self, kube: Kube, tracker: Tracker, common: CommonReads, settings: Settings, metrics: Metrics) -> None:
        self._kube = kube
        self._tracker = tracker
        self._settings = settings
        self._common = common
        self._stores = Stores(kube, settings)
        self._announcer = Announcer(kube, metrics, Webhooks(kube, self._stores, metrics))

    async def run(self, key: Key) -> Next:
        self._tracker.forget_reads(key)
        # A new resource has no past that a cache could be missing.
        body = await self._kube.get(key, not_older_than=self._tracker.take_arrival(key))
        if body is None or body["metadata"].get("deletionTimestamp"):
            return Next(is_gone=body is None)
        model, controller = CONTROLLERS[key.kind]
        resource = model.model_validate(body)
        now = datetime.now(UTC)
        reader = LiveReader(self._kube, self._tracker, self._common, self._settings.namespaces, key)

        standing = resource.status
        try:
            decision = await controller(
                resource, Context(reader, self._stores.open, self._stores.read_secret, self._settings, now)
            )
            standing = decision.if_refused or standing
            started = await self._apply(key, decision.before)
        except TryAgain:
            raise
        except Exception as error:
            status = interrupted(resource, standing, error, now)
            await self._write_status(resource, body, status)
            raise Interrupted(error, _due(status, None, now)) from error

        recorded = await self._write_status(resource, body, decision.status)
        if not recorded and decision.after:
            await self._confirm_unchanged(resource)
        await self._apply(key, decision.after)

        # A pass that has started a Job has nothing to add until something happens to that Job.
        foreseen = {*started, recorded} if started and recorded else ()
        return Next(_due(decision.status, decision.poll, now), frozenset(foreseen))

    async def _apply(self, key: Key, writes: Sequence[Write]) -> list[Change]:
        """Return the creations of Jobs."""
        started = []
        for write in writes:
            if isinstance(write, Create):
                self._tracker.note_read(key, write.key)
                if (version := await self._kube.create(write.kind, write.body)) and write.kind is JOB:
                    started.append(Change(JOB, version))
            elif isinstance(write, Patch):
                await self._kube.patch(write.key, write.operations)
            else:
                await self._kube.delete(write.key, write.uid)
        return started

    async def _write_status(self, resource: Resource, body: Json, status: Status) -> Change | None:
        if status == resource.status:
            return None
        # The API server keeps the field managers that it has, and is spared reading them again.
        metadata = {name: value for name, value in body["metadata"].items() if name != "managedFields"}
        update = {**body, "metadata": metadata, "status": status.to_json()}
        version = await self._kube.replace_status(resource.key, update)
        await self._announcer.changed(resource, status)
        return Change(resource.KIND, version)

    async def _confirm_unchanged(self, resource: Resource) -> None:
        """With no status write to fail, this is what keeps a second operator from deleting on old news."""
        latest = await self._kube.get(resource.key, metadata_only=True)
        if latest is None or latest["metadata"]["resourceVersion"] != resource.metadata.resource_version:
            raise Stale(0, f"{resource.key} changed during the pass")


def _due(status: Status, poll: timedelta | None, now: datetime) -> float | None:
    delays = (status.deadline - now if status.deadline and status.deadline > now else None, poll)
    return min((delay.total_seconds() for delay in delays if delay is not None), default=None)
