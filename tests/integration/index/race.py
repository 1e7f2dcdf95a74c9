"""Two publishers that keep being killed, and a reader that keeps looking. Run as a module, a publisher."""

import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from tests.support.web import fetch
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, anchors, digests, make_set, pair
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.publish.release import release

SETS = 80
# Both publishers take these, at about the same time.
SHARED_EVERY = 10


@dataclass
class Outcome:
    expected: dict[str, str]
    kills: int
    polls: int


def race(server, store: Store, index_url: str, folder: Path) -> Outcome:
    with ThreadPoolExecutor(3) as pool:
        sets = list(pool.map(lambda n: make_set(store, f"run{n}", *pair(f"1.{n}+rocm7")), range(SETS)))
        finished = threading.Event()
        reader = pool.submit(_poll, index_url, finished)
        shares = [[item for n, item in enumerate(sets) if n % 2 == side or n % SHARED_EVERY == 0] for side in (0, 1)]
        try:
            kills = sum(pool.map(lambda side: _supervise(server, store, shares[side], folder, side), (0, 1)))
        finally:
            finished.set()
    return Outcome({name: digest for item in sets for name, digest in digests(item).items()}, kills, reader.result())


def _supervise(server, store: Store, sets: list[WheelSet], folder: Path, seed: int) -> int:
    """Kill a publisher at a random moment after a random number of sets, until all are done."""
    chance = random.Random(seed)
    todo = folder / f"todo-{seed}.jsonl"
    command = [sys.executable, "-m", __name__, store.bucket.name, store.bucket.region, server.endpoint, todo]
    kills = 0
    while sets:
        todo.write_text("".join(f"{item.model_dump_json()}\n" for item in sets))
        root = Path(__file__).parents[3]
        with subprocess.Popen(command, cwd=root, env=server.environment, stdout=subprocess.PIPE) as process:
            done = min(chance.randint(1, 20), len(sets))
            try:
                assert all(process.stdout.readline() for _ in range(done)), "the publisher failed"
                time.sleep(chance.uniform(0, 0.3))
            finally:
                process.kill()
        sets = sets[done:]
        kills += bool(sets)
    return kills


def _poll(index_url: str, finished: threading.Event) -> int:
    seen: dict[str, set[str]] = {"plugin": set(), "runtime": set()}
    polls = 0
    while not finished.wait(0.02):
        # The dependent first: whatever it lists, its dependency's page must list by the next request.
        for project, before in seen.items():
            page = fetch(f"{index_url}{project}/")
            assert page.status == 200 or (page.status == 404 and not before)
            found = anchors(page.body)
            assert before <= found.keys(), "an entry was lost"
            for filename in found.keys() - before:
                url = urljoin(f"{index_url}{project}/", found[filename]["href"].partition("#")[0])
                assert {fetch(url + suffix, "HEAD").status for suffix in ("", ".metadata")} <= {200, 302}
            before.update(found)
        assert {name.replace("plugin", "runtime") for name in seen["plugin"]} <= seen["runtime"]
        polls += 1
    return polls


def _publish(bucket: str, region: str, endpoint: str, todo: str) -> None:
    store = Store(Bucket(bucket, region, endpoint), None)
    for line in Path(todo).read_text().splitlines():
        print(release(store, RELEASE, WheelSet.model_validate_json(line), NOW), flush=True)


if __name__ == "__main__":
    _publish(*sys.argv[1:])
