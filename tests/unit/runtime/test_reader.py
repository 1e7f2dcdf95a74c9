import asyncio

import pytest

from tests.support import pods, resources
from wheel_operator.api.meta import WHEEL_TEST, Key
from wheel_operator.jobs.objects import Job, Pod
from wheel_operator.runtime.reader import LiveReader, NodeCache, Tracker


class Cluster:
    def __init__(self, *bodies):
        self._bodies, self.lists = {body["metadata"]["name"]: body for body in bodies}, 0

    async def get(self, key, **_):
        return self._bodies.get(key.name)

    async def items(self, *_, **__):
        self.lists += 1
        for body in self._bodies.values():
            yield body


@pytest.mark.parametrize(
    ("watched", "status", "lists"),
    [
        ([0], {"active": 1, "completedIndexes": "0"}, 1),
        ([1], {"active": 1, "completedIndexes": "0"}, 1),
        ([], {"active": 2}, 1),
        ([0, 1], {"active": 1, "completedIndexes": "0"}, 0),
        ([0, 1], {"active": 2}, 0),
    ],
)
def test_pods_are_listed_when_the_watch_has_missed_one_and_only_then(watched, status, lists):
    body = resources.job()
    metadata = {**body["metadata"], "uid": f"uid-{body['metadata']['name']}"}
    job = Job.model_validate({"metadata": metadata, "spec": {"completions": 2}, "status": status})
    shards = [pods.of_job(body, 0, pod_status=pods.ended()), pods.of_job(body, 1, pod_status=pods.underway())]
    cluster, tracker = Cluster(*shards), Tracker()
    for index in watched:
        tracker.note_owner(Pod.model_validate(shards[index]).key, job.metadata.uid)
    reader = LiveReader(cluster, tracker, NodeCache(cluster), [""], Key(WHEEL_TEST, "ci", "t"))
    assert ([pod.index for pod in asyncio.run(reader.pods(job))], cluster.lists) == ([0, 1], lists)


def test_passes_share_a_list_of_nodes_until_it_is_too_old_and_never_a_failure(monkeypatch):
    outcomes = [ZeroDivisionError(), "first", "second"]

    class Nodes:
        async def items(self, _):
            await asyncio.sleep(0)
            if isinstance(outcome := outcomes.pop(0), Exception):
                raise outcome
            yield {"metadata": {"name": outcome}}

    async def answers():
        cache = NodeCache(Nodes())

        async def at(time):
            monkeypatch.setattr("wheel_operator.runtime.reader.monotonic", lambda: time)
            return {node.metadata.name for (node,) in await asyncio.gather(cache.get(), cache.get())}

        with pytest.raises(ZeroDivisionError):
            await cache.get()
        return [await at(time) for time in (100, 104.9, 105)]

    assert asyncio.run(answers()) == [{"first"}, {"first"}, {"second"}]
