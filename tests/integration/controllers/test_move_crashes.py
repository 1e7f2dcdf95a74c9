"""The operator is killed after each write of a move, and the end state is the same."""

import json
import re
import threading
from itertools import count

import pytest

from tests.chaos.proxy import Proxy
from tests.integration.controllers.moving import Destination
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.proxying import proxied
from tests.integration.controllers.test_released_sets import forget
from tests.integration.controllers.world import FAMILY
from tests.support.api import eventually

# Nothing depends on an Event, and the rest is a WheelIndex's life.
_NOT_OF_A_MOVE = re.compile(r"/events$|/wheelindexes/|probe|/leases")
_TIME = r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)"


class Tripwire:
    """Kills the operator once a server has taken a given write, and before the operator hears of it."""

    def __init__(self, operator, number):
        self._operator, self._number, self._lock = operator, number, threading.Lock()
        self.writes = []

    def __call__(self, call):
        if not _NOT_OF_A_MOVE.search(call.path):
            with self._lock:
                self.writes.append(call.path)
                if len(self.writes) == self._number:
                    self._operator.kill()


class Moves:
    """Moves one set again and again, each time into an emptied bucket."""

    def __init__(self, world, s3, operator, proxies, *, by_job):
        self.world, self.operator, self.proxies, self.by_job = world, operator, proxies, by_job
        wheels = [world.wheel(requires=["demo-core==1.0"]), world.wheel("demo-core")]
        self.source = forget(world, world.release(wheels=wheels))
        if not by_job:
            world.edit_index(endpoint=proxies[1].url)
            world.patch("Promotion", self.source, status={"cleared": {"destination": {"endpoint": proxies[1].url}}})
        self.index = Destination(world, s3, "rc", endpoint=proxies[1].url, verified={"prefix": "verified"})
        world.until("WheelIndex", self.index.name, lambda status: "lastUpkeep" in status)

    def end_state(self, killed_after):
        """Return the paths that the move wrote, and all that it left, without its times."""
        world, index, word = self.world, self.index, self.index.word
        index.store.each(index.store.delete, [each.key for each in index.store.objects("", recursive=True)])
        tripwire, jobs = Tripwire(self.operator, killed_after), set()
        for proxy in self.proxies:
            proxy.on_write = tripwire
        index.move(self.source)

        def is_at_rest():
            self._revive()
            running = [each for each in world.list("Job") if each["metadata"]["name"].startswith("move-")]
            for job in (each for each in running if each["metadata"]["uid"] not in jobs):
                jobs.add(job["metadata"]["uid"])
                index.run_job(job)
            others = world.get("Promotion", self.source)["status"].get("otherIndexes", [])
            is_known = [each["phase"] for each in others] == ["Promoted"]
            return "verifiedTargets" in world.get("Promotion", word)["status"] and is_known and not running

        eventually(is_at_rest, lambda: world.get("Promotion", word)["status"])
        for proxy in self.proxies:
            proxy.on_write = lambda call: None
        is_at_rest()
        state = self._left_in(index) | {"status": self._status(word), "jobs": len(jobs)}
        world.delete("Promotion", word)

        def is_forgotten():
            # The last write can be seen before the kill that follows it.
            self._revive()
            return "otherIndexes" not in world.get("Promotion", self.source)["status"]

        eventually(is_forgotten, "the source to forget its move")
        return tripwire.writes, json.loads(re.sub(_TIME, "TIME", json.dumps(state)))

    def _revive(self):
        if self.operator.process.poll() is not None:
            self.operator.start()

    def _status(self, name):
        status = self.world.get("Promotion", name)["status"]
        assert status["phase"] == "Promoted"
        # These name files in the run's folder, whose digests cover times.
        for pinned in ("manifest", "statement"):
            del status["cleared"][pinned]
        return status

    def _left_in(self, index):
        keys = [key for prefix in ("release", "verified") for key in index.keys(prefix) if "probe" not in key]
        assert f"release/{FAMILY}/demo/index.html" in keys
        # Records count their own revisions, so only what is rendered from them is compared in full.
        return {key: "" if "/.records/" in key else _without_revisions(index.read(key)) for key in keys}


def _without_revisions(body):
    return re.sub(r'revision(":|" content=")\d+|"crc32":"\w+"', "", body.decode("latin-1"))


@pytest.fixture
def moves(world, s3, control_plane, operator, tmp_path, request):
    (folder := tmp_path / "operator").mkdir()
    with (
        operator.stopped(),
        proxied(control_plane, operator, folder) as api,
        Proxy.for_s3(s3.endpoint) as bucket,
        Operator(folder) as own,
    ):
        yield Moves(world, s3, own, (api, bucket), by_job=request.param == "job")
        assert "Traceback" not in own.log()


@pytest.mark.long
@pytest.mark.parametrize("moves", ["server", "job"], indirect=True)
def test_a_kill_after_each_write_of_a_move_leaves_the_same_end_state(moves):
    writes, undisturbed = moves.end_state(0)
    assert (len(writes) > 30, undisturbed["jobs"]) == (True, int(moves.by_job))
    for number in count(1):
        writes, state = moves.end_state(number)
        assert state == undisturbed, f"after a kill at write {number}"
        # Once its release has begun, a move that had a Job is like any other.
        has_begun = any("/projects/" in path for path in writes[:number])
        if len(writes) < number or (moves.by_job and has_begun):
            break
    print(f"{number - 1} kills")
