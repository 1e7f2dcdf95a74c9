"""Run one pass over one resource: read it, let its controller decide, and make the writes."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from wheel_operator.api.meta import JOB, Key
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Resource, Status
from wheel_operator.clients.kube import Kube, Stale, TooLarge
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.decision import Create, Patch, Write
from wheel_operator.controllers.framework.failures import describe, interrupted
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.core.outcome import InvalidSpec, TryAgain
from wheel_operator.runtime.abridging import abridged
from wheel_operator.runtime.background import BackgroundWork
from wheel_operator.runtime.cache import Caches
from wheel_operator.runtime.forges.service import ForgeService
from wheel_operator.runtime.notifications import Notifier
from wheel_operator.runtime.preview import PREVIEWED, RememberingReader, preview
from wheel_operator.runtime.reader import Change, LiveReader, Tracker
from wheel_operator.runtime.stores import Stores
from wheel_operator.runtime.telemetry import Metrics, report_conditions


class Interrupted(Exception):
    """A pass failed, and status says so. `due` is the seconds until its deadline, which limits the backoff."""

    def __init__(self, error: Exception, due: float | None) -> None:
        super().__init__(str(error))
        self.due = due


class Next(NamedTuple):
    again_in: float | None = None
    """The seconds until the next pass is due, if no change brings it sooner."""
    own_writes: frozenset[Change] = frozenset()
    """Writes of this pass that need no further pass."""
    is_gone: bool = False


class Reconciler:
    def __init__(
        self, kube: Kube, tracker: Tracker, settings: Settings, metrics: Metrics, forges: ForgeService
    ) -> None:
        self._kube, self._tracker, self._settings, self._metrics = kube, tracker, settings, metrics
        self._forges = forges
        self.caches = Caches(kube)
        self.background = BackgroundWork()
        self._stores = Stores(kube, settings)
        self.notifier = Notifier(kube, self._stores, metrics)

    async def reconcile(self, key: Key) -> Next:
        """Run one pass: decide, make the writes that status relies on, write status, and make those that rely on it."""
        if key.kind in PREVIEWED and key in self._tracker.memory and (following := await self._preview(key)):
            return following
        self._tracker.forget_reads(key)
        body = await self._kube.get(key)
        if body is None or body["metadata"].get("deletionTimestamp"):
            self.background.cancel(key)
            self._forges.forget(key)
            return Next(is_gone=body is None)
        controller = CONTROLLERS[key.kind]
        resource = controller.model.model_validate(body)
        context = self._context(LiveReader, key)
        now = context.now

        fallback, without_writes = resource.status, None
        try:
            decision = await controller.reconcile(resource, context)
            fallback, without_writes = decision.if_refused or fallback, decision.without_writes
            new_jobs = await self._apply(key, decision.before)
        except TryAgain:
            raise
        except Exception as error:
            status = without_writes(describe(error)) if without_writes else interrupted(resource, fallback, error, now)
            await self._write_status(resource, body, status)
            raise Interrupted(error, _due(status, None, now)) from error

        try:
            written = await self._write_status(resource, body, decision.status)
        except TooLarge as error:
            cause = InvalidSpec(
                "It leaves no room for its status in etcd. Move long scripts into a source or the image"
            )
            await self._write_status(resource, body, interrupted(resource, resource.status, cause, now))
            raise Interrupted(error, None) from error
        if decision.after and not written:
            await self._confirm_unchanged(resource)
        self.background.on_status_written(key)
        self._forges.on_status_written(key)
        await self._apply(key, decision.after)

        # A pass that has created and recorded a Job has nothing to add until that Job changes. Passes for these two
        # writes would make a burst of new builds miss its target in docs/reference/performance.md.
        own_writes = {*new_jobs, written} if new_jobs and written else ()
        return Next(_due(decision.status, decision.poll, now), frozenset(own_writes))

    async def _preview(self, key: Key) -> Next | None:
        """Make the pass on remembered objects. Return None if it has to be made again on live ones."""
        self._tracker.forget_reads(key)
        body, controller = json.loads(self._tracker.memory.recall(key)), CONTROLLERS[key.kind]
        resource, context = controller.model.model_validate(body), self._context(RememberingReader, key)
        decision = None if resource.metadata.deletion_timestamp else await preview(controller, resource, context)
        if decision is None:
            return None
        await self._write_status(resource, body, decision.status)
        return Next(_due(decision.status, decision.poll, context.now))

    def _context(self, reader: type[LiveReader], key: Key) -> Context:
        reading = reader(self._kube, self._tracker, self.caches, self._settings.namespaces, key)
        stores, now = self._stores, datetime.now(UTC)
        return Context(reading, stores.open, stores.read_secret, self._settings, now, self.background, self._forges)

    async def _apply(self, key: Key, writes: Sequence[Write]) -> list[Change]:
        """Make the writes in order, and return those that created a Job that starts at once."""
        new_jobs = []
        for write in writes:
            if isinstance(write, Create):
                self._tracker.note_read(key, write.key)
                version = await self._kube.create(write.kind, write.body)
                # A suspended Job may not change for hours, and the next pass says what it waits for.
                if version and write.kind is JOB and not write.body["spec"].get("suspend"):
                    new_jobs.append(Change(JOB, version))
            elif isinstance(write, Patch):
                await self._kube.patch(write.key, write.operations)
            else:
                await self._kube.delete(write.key, write.uid)
        return new_jobs

    async def _write_status(self, resource: Resource, body: Json, status: Status) -> Change | None:
        """Write a status that differs from the resource's, and then report it in metrics, webhook, log and Events."""
        if status == resource.status or (status := abridged(status)) == resource.status:
            return None
        # When a request leaves out the field managers, the API server keeps those that it has.
        metadata = {name: value for name, value in body["metadata"].items() if name != "managedFields"}
        update = {**body, "metadata": metadata, "status": status.to_json()}
        version = await self._kube.replace_status(resource.key, update)
        self._metrics.changed(resource, status)
        self.notifier.changed(resource, status)
        await report_conditions(self._kube, resource, status)
        return Change(resource.KIND, version)

    async def _confirm_unchanged(self, resource: Resource) -> None:
        """Raise Stale if the resource has changed since it was read.

        A status write makes this check itself. Without one, a second operator could delete on an outdated decision.
        """
        latest = await self._kube.get(resource.key, metadata_only=True)
        if latest is None or latest["metadata"]["resourceVersion"] != resource.metadata.resource_version:
            raise Stale(0, f"{resource.key} changed during the pass")


def _due(status: Status, poll: timedelta | None, now: datetime) -> float | None:
    """Return the seconds until the deadline or the next poll, whichever comes first."""
    delays = (status.deadline - now if status.deadline and status.deadline > now else None, poll)
    return min((delay.total_seconds() for delay in delays if delay is not None), default=None)
