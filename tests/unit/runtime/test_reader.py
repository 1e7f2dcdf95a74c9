import asyncio

import pytest

from tests.support import pods, resources
from wheel_operator.api.meta import PROMOTION, WHEEL_BUILD, WHEEL_TEST, Key
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.jobs.objects import Job, Pod
from wheel_operator.runtime.cache import Caches
from wheel_operator.runtime.reader import LiveReader, Tracker


class Cluster:
    def __init__(self, *bodies):
        self._bodies, self.gets, self.lists = {body["metadata"]["name"]: body for body in bodies}, 0, 0

    async def get(self, key, **_):
        self.gets += 1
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
    reader = LiveReader(cluster, tracker, Caches(cluster), [""], Key(WHEEL_TEST, "ci", "t"))
    assert ([pod.index for pod in asyncio.run(reader.pods(job))], cluster.lists) == ([0, 1], lists)


@pytest.mark.parametrize(("kind", "reads"), [(WHEEL_BUILD, 1), (WHEEL_TEST, 1), (PROMOTION, 2)])
def test_builds_and_tests_share_a_read_of_their_index_and_promotions_do_not(monkeypatch, kind, reads):
    monkeypatch.setattr("wheel_operator.runtime.cache.monotonic", lambda: 100)
    index = resources.index()
    cluster = Cluster(index.to_json())

    async def two_passes():
        caches = Caches(cluster)
        readers = [LiveReader(cluster, Tracker(), caches, [""], Key(kind, "ci", name)) for name in "ab"]
        return [await reader.get(WheelIndex, "", index.metadata.name) for reader in readers]

    assert (asyncio.run(two_passes()), cluster.gets) == ([index, index], reads)
