"""Stands in for the scheduler on nodes whose GPUs can run out. Like the real one, it places whatever fits."""

import threading
from collections import defaultdict
from contextlib import contextmanager

from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import name_of, uid_of
from tests.support import pods

GPUS, POOL = 8, "pool"
_NO_GPUS = "0/1 nodes are available: 1 Insufficient amd.com/gpu."


class Scheduler:
    """A pod that selects a pool goes to the node of that name. All others go to one that has room for any number."""

    def __init__(self, stage):
        self._stage, self._lock = stage, threading.Lock()
        self._taken, self._waiting = defaultdict(dict), {}

    @contextmanager
    def node_for(self, pod, wait):
        node = pod["spec"].get("nodeSelector", {}).get(POOL)
        if node is None:
            yield pods.NODE
            return
        try:
            if not self._take(node, pod):
                self._waiting[uid_of(pod)] = pod
                self._stage.cluster.set_status(pod, pods.unschedulable(_NO_GPUS))
                wait(lambda _: self._take(node, pod))
            yield node
        finally:
            self._waiting.pop(uid_of(pod), None)
            self._taken[node].pop(uid_of(pod), None)

    def _take(self, node, pod):
        container, taken = pod["spec"]["containers"][0], self._taken[node]
        gpus = int(container["resources"]["limits"]["amd.com/gpu"])
        with self._lock:
            if sum(taken.values()) + gpus > GPUS:
                return False
            taken[uid_of(pod)] = gpus
            self._waiting.pop(uid_of(pod), None)
            ahead = self._waiting.get(self._stage.ledger.scripts[container["image"]].comes_after)
        # One that has just been deleted, alone or with its owner, may not have noticed yet.
        live = ahead and self._stage.cluster.get("Pod", name_of(ahead))
        is_overtaken = live and uid_of(live) == uid_of(ahead) and "deletionTimestamp" not in live["metadata"]
        what = f"Pod {name_of(pod)} took GPUs that {ahead and name_of(ahead)} was waiting for"
        self._stage.findings.require(Promise.TURNS, not is_overtaken, what)
        return True
