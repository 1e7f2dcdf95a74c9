"""Old tombstones leave a project's record, and their names keep their bytes."""

import json
from contextlib import suppress
from datetime import timedelta
from functools import partial

import pytest

from tests.unit.index.interleaving import interleaved
from tests.unit.index.memory import NOW, MemoryStore, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, digests, make_set, read, served, versions
from tests.unit.index.test_retention import LATER, keep_last, publish, run
from wheel_operator.index.adoption import adopt
from wheel_operator.index.errors import Conflict, DependencyExpired
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.release import release
from wheel_operator.index.records import tombstones, versioned

RECORD = f"{RELEASE.prefix}/.records/indexes/{RELEASE.folder}/projects/lib.json"
OLD, NEW = "lib-1-py3-none-any.whl", "lib-2-py3-none-any.whl"
NEXT_DAY = LATER + tombstones.ARCHIVE_AFTER


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(versioned.time, "sleep", lambda _: None)


@pytest.fixture
def expired(store):
    """A bucket in which version 1 expired a day ago."""
    publish(store, [Spec("lib", "1")], [Spec("lib", "2")])
    keep_last(store, 1)
    return store


def archive(store, now=NEXT_DAY):
    tombstones.archive_old(store, RELEASE, versioned.open_project(store, RELEASE, "lib"), now)


def record(store):
    return json.loads(read(store, RECORD))


def assert_taken(store):
    with pytest.raises(Conflict, match=f"{OLD} was already released"):
        release(store, RELEASE, make_set(store, "rival", Spec("lib", "1", content=b"other")), NEXT_DAY)


def test_a_tombstone_leaves_after_a_day_and_only_then_does_the_format_rise(expired):
    keep_last(expired, 1, now=NEXT_DAY - timedelta(seconds=1))
    assert (record(expired)["format"], list(record(expired)["files"])) == (1, [OLD, NEW])
    keep_last(expired, 1, now=NEXT_DAY)
    assert (record(expired)["format"], list(record(expired)["files"])) == (2, [NEW])
    assert_taken(expired)
    publish(expired, [Spec("lib", "1")], [Spec("lib", "2")], [Spec("lib", "3")])
    assert record(expired)["format"] == 2


def test_tombstones_are_archived_after_retention_was_switched_off(expired):
    run(expired, now=NEXT_DAY)
    assert list(record(expired)["files"]) == [NEW]


def test_archiving_that_is_killed_anywhere_keeps_the_name_taken_and_can_be_repeated(expired):
    for bucket in killed_at_every_request(expired, archive):
        assert_taken(bucket)
        archive(bucket)
        assert list(record(bucket)["files"]) == [NEW]
        assert_taken(bucket)


def test_other_bytes_are_refused_in_any_order_with_archiving_killed_anywhere(expired):
    rival = make_set(expired, "rival", Spec("lib", "1", content=b"other"))

    def arrive(bucket):
        with suppress(Conflict):
            release(bucket, RELEASE, rival, NEXT_DAY)

    def check(bucket):
        assert list(served(bucket, "lib")) == [NEW]
        assert_taken(bucket)

    formats = {record(bucket)["format"] for bucket in interleaved(expired, arrive, archive, check, switches=None)}
    assert formats == {1, 2}


def test_the_same_bytes_return_in_any_order_with_archiving_killed_anywhere(expired):
    again = make_set(expired, "again", Spec("lib", "1"), day=31)
    arrive = partial(release, location=RELEASE, wheel_set=again, now=NEXT_DAY)
    formats = set()
    for bucket in interleaved(expired, arrive, archive, assert_taken, switches=None):
        arrive(bucket)
        archive(bucket)
        assert served(bucket, "lib")[OLD] == digests(again)[OLD]
        assert versioned.open_project(bucket, RELEASE, "lib").value.files[OLD].uploaded == NOW
        formats.add(record(bucket)["format"])
    assert formats == {1, 2}


def test_two_passes_archive_in_any_order_killed_anywhere(expired):
    left = {
        tuple(record(each)["files"]) for each in interleaved(expired, archive, archive, assert_taken, switches=None)
    }
    assert left == {(OLD, NEW), (NEW,)}


def test_a_name_that_is_released_expires_and_is_archived_during_a_slow_release_stays_taken(store):
    publish(store, [Spec("lib", "0")])
    slow = make_set(store, "slow", Spec("lib", "1", content=b"slow"), day=40)
    quick = [make_set(store, f"quick{day}", Spec("lib", str(day)), day=day) for day in (1, 2)]
    winners = []

    def arrive(bucket):
        with suppress(Conflict):
            release(bucket, RELEASE, slow, NEXT_DAY)

    def whole_life(bucket):
        winners.append("slow")
        with suppress(Conflict):
            for each in quick:
                release(bucket, RELEASE, each, NOW)
            winners[-1] = "quick"
        keep_last(bucket, 1)
        keep_last(bucket, 1, now=NEXT_DAY)

    for bucket in at_every_request(store, arrive, whole_life):
        assert (OLD in served(bucket, "lib")) == (winners[-1] == "slow")
    assert set(winners) == {"slow", "quick"}


def test_a_set_that_relies_on_an_archived_file_is_refused(expired):
    archive(expired)
    with pytest.raises(DependencyExpired, match=OLD):
        release(expired, RELEASE, make_set(expired, "a", Spec("app", requires=("lib==1",))), NEXT_DAY, relies_on=[OLD])


def test_another_publishers_file_under_an_archived_name_is_never_listed(expired):
    archive(expired)
    expired.put(f"{RELEASE.path}/{OLD}", Spec("lib", "1", content=b"theirs").build()[1], content_type="")
    expired.put(f"{RELEASE.path}/lib/index.html", f'<a href="../{OLD}">{OLD}</a>'.encode(), content_type="")
    assert repair(expired, RELEASE.prefix)
    assert adopt.plan(expired, RELEASE, ["*"], "builds/adoption") is None
    assert versions(expired, "lib") == ["2"]
    assert_taken(expired)


def test_a_release_costs_the_same_however_many_files_have_expired():
    def cost(nights):
        store = MemoryStore()
        publish(store, *([Spec("lib", str(night))] for night in range(10, 10 + nights)))
        for days in (400, 402):
            keep_last(store, 1, now=NOW + timedelta(days=days))
        wheel_set, client = make_set(store, "tonight", Spec("lib", "99")), store.client(lambda _: None)
        before = dict(store.contents)
        release(client, RELEASE, wheel_set, NOW + timedelta(days=403))
        return client.requests, sum(len(found[0]) for key, found in store.contents.items() if found != before.get(key))

    assert cost(10) == cost(30)


def test_a_dry_run_archives_nothing_and_so_keeps_a_rollback_possible(expired):
    before = dict(expired.contents)
    run(expired, now=NEXT_DAY, dry_run=True)
    assert expired.contents == before
