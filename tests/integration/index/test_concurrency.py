from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest

from tests.integration.index.race import race
from tests.integration.index.servers import index_url
from tests.support.web import fetch, recording
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, assert_pages_agree, digests, links, make_set, pair, served
from wheel_operator.index.errors import Conflict
from wheel_operator.index.publish.release import release
from wheel_operator.index.records import versioned


@pytest.mark.long
def test_killed_publishers_lose_no_entry_and_show_no_dead_link(minio, store, tmp_path):
    outcome = race(minio, store, index_url(store, RELEASE), tmp_path)
    print(f"{outcome.kills} kills, {outcome.polls} polls")
    assert outcome.kills >= 5
    assert outcome.polls
    assert served(store, "plugin", "runtime") == outcome.expected
    assert_pages_agree(store, "plugin")


def test_of_sets_racing_with_other_bytes_one_wins_whole(store):
    sets = [make_set(store, f"run{n}", *pair(content=bytes([n]))) for n in range(6)]
    with ThreadPoolExecutor(len(sets)) as pool:
        errors = [future.exception() for future in [pool.submit(release, store, RELEASE, item, NOW) for item in sets]]
    winner = digests(sets[errors.index(None)])
    assert served(store, "plugin", "runtime") == winner
    conflicts = [error for error in errors if isinstance(error, Conflict)]
    assert [error.released_sha256 == winner[error.filename] for error in conflicts] == [True] * 5


@pytest.mark.long
def test_twenty_promotions_at_once_keep_another_publishers_files(store):
    theirs = [f"lib-0.{n}-py3-none-any.whl" for n in range(1_500)]
    sets = [make_set(store, f"run{n}", Spec("lib", f"1.{n}")) for n in range(20)]
    with ThreadPoolExecutor(20) as pool:
        keys = [f"{RELEASE.path}/{name}" for name in [*theirs, "scratch/lib-9-py3-none-any.whl"]]
        list(pool.map(lambda key: store.put(key, b"theirs", content_type="binary/octet-stream"), keys))
        list(pool.map(lambda item: release(store, RELEASE, item, NOW), sets))
    found = links(store, "lib")
    assert len(found) == 1_520
    page = f"{index_url(store, RELEASE)}lib/"
    assert {fetch(urljoin(page, link["href"].partition("#")[0]), "HEAD").status for link in found.values()} == {200}
    assert list(links(store)) == ["lib"]


def test_the_number_of_requests_does_not_grow_with_the_index(minio):
    def three(store, version):
        return make_set(store, f"run{version}", *pair(version), Spec("lib", version))

    def requests_to_release(store, wheel_set):
        with recording(minio.endpoint) as (proxy, requests):
            release(minio.store(store.bucket.name, proxy), RELEASE, wheel_set, NOW)
        return requests

    counts = []
    for size in (100, 10_000):
        store = minio.new_bucket()
        first = requests_to_release(store, three(store, "1"))
        # Only records are filled: a release that never lists cannot tell that the files are missing.
        for project in ("plugin", "runtime", "lib"):
            handle = versioned.open_project(store, RELEASE, project)
            (entry,) = handle.value.files.values()
            earlier = {f"{project}-0.{n}-py3-none-any.whl": entry.but(version=f"0.{n}") for n in range(size // 3)}
            handle.write(handle.value.with_files(earlier))
        requests = requests_to_release(store, three(store, "2"))
        assert len(links(store, "lib")) == size // 3 + 2
        assert not [request for request in requests if "list-type" in request.path]
        assert not [request for request in requests if request.method == "GET" and ".whl" in request.path]
        counts.append(len(requests))
    print(f"{counts}, and {len(first)} on an empty index")
    assert counts[0] == counts[1] <= 50
