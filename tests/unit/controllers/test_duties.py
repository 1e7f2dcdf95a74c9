"""An index's passes, while its maintenance works in the background."""

import asyncio
import threading
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support import resources
from tests.unit.controllers.test_pruning import Cluster, index, publish
from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import versions
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.controllers.wheelindex import act
from wheel_operator.runtime.background import BackgroundWork


class Site:
    """One index, whose maintenance waits at its first request until `go` is set."""

    def __init__(self, **spec):
        self.index, self.bucket = index(**spec), MemoryStore()
        self.go, self.arrived, self.woken = threading.Event(), threading.Event(), asyncio.Event()
        self.background = BackgroundWork()
        self.background.wake = lambda _: self.woken.set()
        self.context = Context(Cluster(), self._open, None, resources.settings(), NOW, self.background)
        publish(self.bucket, "lib1", "lib2")

    async def _open(self, _):
        return self.bucket.client(lambda _: self.arrived.set() or self.go.wait())

    def edit(self, **spec):
        metadata = self.index.metadata.but(generation=self.index.metadata.generation + 1)
        self.index = self.index.but(metadata=metadata, spec=index(**spec).spec)

    async def reconcile(self, *, is_written=True, after=timedelta(0)):
        decision = await CONTROLLERS[self.index.KIND].reconcile(self.index, replace(self.context, now=NOW + after))
        if is_written:
            self.index = self.index.but(status=decision.status)
            self.background.on_status_written(self.index.key)
        return decision.status

    async def start(self):
        await self.reconcile()
        await self.reconcile()
        await asyncio.to_thread(self.arrived.wait)

    async def finish(self):
        self.go.set()
        await self.woken.wait()
        self.woken.clear()

    @property
    def is_working(self):
        return len(asyncio.all_tasks()) > 1


@pytest.fixture(autouse=True)
def no_probes(monkeypatch):
    monkeypatch.setattr(act, "check_bucket", lambda *_: None)
    monkeypatch.setattr(act, "check_public_url", lambda *_: None)


def run(scenario, **spec):
    async def main():
        site = Site(**spec)
        try:
            await site.start()
            await scenario(site)
        finally:
            site.go.set()

    asyncio.run(main())


def test_an_edit_of_the_policy_is_ready_at_once_and_starts_no_maintenance():
    async def scenario(site):
        site.edit(policy={"requireApproval": True})
        status = await site.reconcile()
        assert (site.index.is_observed, status.holds("Ready"), status.last_maintenance) == (True, True, None)
        await site.finish()
        assert (await site.reconcile()).holds("Pruned")
        site.edit(namespaces=["other"])
        status = await site.reconcile(after=timedelta(minutes=59))
        assert not site.is_working
        assert {each.observed_generation for each in status.conditions} == {site.index.metadata.generation}
        await site.reconcile(after=timedelta(hours=1))
        assert site.is_working

    run(scenario)


def test_an_edit_of_retention_stops_the_sweep_under_the_old_rule_and_starts_another():
    async def scenario(site):
        site.edit(retention={"releaseKeepLast": 2})
        assert (await site.reconcile()).holds("Ready")
        await site.finish()
        assert "released sets: 0" in (await site.reconcile()).condition("Pruned").message
        assert versions(site.bucket, "lib") == ["1", "2"]
        site.edit(retention={"releaseKeepLast": 1})
        await site.reconcile()
        await site.finish()
        assert versions(site.bucket, "lib") == ["2"]

    run(scenario, retention={"releaseKeepLast": 1})


def test_work_in_a_thread_makes_no_request_after_it_was_cancelled():
    clients = []

    async def main():
        site = Site()
        opened = site.context.open_store

        async def open_store(of):
            clients.append(await opened(of))
            return clients[-1]

        site.context = replace(site.context, open_store=open_store)
        await site.start()
        site.background.cancel(site.index.key)
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        site.go.set()

    asyncio.run(main())  # It waits for the thread.
    assert sum(each.requests for each in clients) == 1


def test_a_result_waits_until_status_has_it():
    async def scenario(site):
        await site.finish()
        assert (await site.reconcile(is_written=False)).last_maintenance == NOW
        assert (await site.reconcile()).last_maintenance == NOW
        await site.reconcile()
        assert not site.is_working

    run(scenario)


def test_a_status_without_the_digest_starts_maintenance_only_after_an_edit():
    async def scenario(site):
        await site.finish()
        site.index = site.index.but(status=(await site.reconcile()).but(maintained=None))
        await site.reconcile()
        assert not site.is_working
        site.edit(retention={"releaseKeepLast": 1})
        await site.reconcile()
        await site.finish()
        assert (await site.reconcile()).maintained
        assert versions(site.bucket, "lib") == ["2"]

    run(scenario)


def test_an_index_that_the_first_release_has_just_maintained_is_catalogued_at_once():
    async def scenario(site):
        await site.finish()
        status = await site.reconcile()
        older = [each for each in status.conditions if each.type != "Catalogued"]
        site.index = site.index.but(status=status.but(maintained=None, conditions=older))
        await site.reconcile()
        await site.finish()
        assert (await site.reconcile()).holds("Catalogued")
        await site.reconcile()
        assert not site.is_working

    run(scenario)


def test_the_mirror_does_not_wait_for_maintenance():
    async def scenario(site):
        site.edit(mirror={"requirements": ["numpy"], "pythonVersions": ["3.12"]})
        status = await site.reconcile()
        assert (bool(status.mirror.agent_job), status.last_maintenance) == (True, None)

    run(scenario)
