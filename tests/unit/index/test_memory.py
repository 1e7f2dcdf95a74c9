"""Large records are worked on a few at a time, however many threads want them."""

import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import RELEASE, STAGING, Spec, make_set, pair, versions
from tests.unit.index.test_retention import LATER, run
from wheel_operator.index.adoption import adopt
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.mirror import follow_upstream, mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.records import memory, versioned
from wheel_operator.index.records.listed import released
from wheel_operator.index.records.model import FileEntry, ProjectRecord
from wheel_operator.index.retention.removal import confirm_gone
from wheel_operator.index.verified.verify import VerifiedIndex, verify

VERIFIED = VerifiedIndex("verified", "https://example.com")


def leave_no_room(monkeypatch):
    """Make every record one of the largest kind. Return a list that gains the number held whenever one is read."""
    monkeypatch.setattr(memory, "NEGLIGIBLE", 0)
    monkeypatch.setattr(memory, "BUDGET", 0)
    monkeypatch.setattr(memory, "_LANES", memory._LANES[-1:])
    alive, counts, decode = weakref.WeakValueDictionary(), [], versioned.decode

    def counting(key, body, kind):
        record = decode(key, body, kind)
        if kind.GROWS:
            alive[id(record)] = record
            counts.append(len(alive))
        return record

    monkeypatch.setattr(versioned, "decode", counting)
    return counts


def whole_life(store):
    """Do everything that reads a project's record."""
    store.presign = lambda key, seconds: f"https://example.com/{key}"
    filename, body = Spec("runtime", "0.1").build()
    store.put(f"{RELEASE.path}/{filename}", body, content_type="")
    mirrored = make_set(store, "mirror", Spec("numpy"))
    mirror(store, RELEASE, mirrored, NOW)
    for day in (1, 2, 3):
        extras = (Spec(f"extra{number}", str(day), ("numpy",)) for number in range(3))
        wheel_set = make_set(store, f"s{day}", *pair(str(day)), *extras, day=day)
        stage(store, STAGING, wheel_set, NOW)
        release(store, RELEASE, wheel_set, NOW)
        verify(store, RELEASE, VerifiedIndex(f"verified{day // 2}", "https://example.com"), f"s{day}", ["gfx942"], NOW)
    follow_upstream(store, RELEASE, [each.wheel for each in mirrored.wheels], {"numpy-1.0-py3-none-any.whl": "bad"})
    set_yank_and_hold(store, RELEASE, "s3", yanked=True, now=NOW)
    store.put(f"{RELEASE.path}/plugin/index.html", b"theirs", content_type="")
    repair(store, RELEASE.prefix)
    assert adopt.plan(store, RELEASE, ["*"], "builds/adoption").files == 1
    for now in (LATER, LATER + timedelta(days=2)):
        run(store, now=now, release_keep_last=1, staging_days=1)
    assert confirm_gone(store, RELEASE, "s1", lambda: LATER)
    assert len(released(store, RELEASE, "plugin")) == 2
    return {key: body for key, (body, _) in store.contents.items()}


def test_every_operation_holds_one_project_at_a_time_and_writes_the_same(monkeypatch):
    with_room = whole_life(MemoryStore())
    counts = leave_no_room(monkeypatch)
    assert whole_life(MemoryStore()) == with_room
    # A project's record and its verified one.
    assert max(counts) == 2


def test_sixteen_releases_at_once_hold_no_more_records_than_one(store, monkeypatch):
    sets = [make_set(store, f"s{number}", *pair(f"{number:02}")) for number in range(10, 26)]
    counts, together = leave_no_room(monkeypatch), threading.Barrier(len(sets))
    # Our bucket in memory is not atomic.
    swap, lock = store.swap, threading.Lock()

    def atomic_swap(*arguments, **options):
        with lock:
            return swap(*arguments, **options)

    store.swap = atomic_swap

    def promote(wheel_set):
        together.wait()
        release(store, RELEASE, wheel_set, NOW)
        verify(store, RELEASE, VERIFIED, wheel_set.id, ["gfx942"], NOW)

    with ThreadPoolExecutor(len(sets)) as pool:
        list(pool.map(promote, sets))
    assert len(versions(store, "plugin")) == len(versions(store, "plugin", Location("verified", "gfx942"))) == 16
    assert max(counts) == 2


def test_the_budget_is_shared_and_comes_back(store, monkeypatch):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    size = len(versioned.encode(versioned.open_project(store, RELEASE, "lib").value))
    monkeypatch.setattr(memory, "NEGLIGIBLE", 0)
    monkeypatch.setattr(memory, "BUDGET", 2 * size)
    monkeypatch.setattr(memory, "_budget", memory._Budget())
    first, second, third = (versioned.open_project(store, RELEASE, "lib") for _ in range(3))
    assert first.value == second.value
    with pytest.raises(memory.NoRoom):
        third.refresh()
    assert third.read(lambda record: record.revision) == first.value.revision
    del second
    assert third.value == first.value


def test_a_release_decodes_each_earlier_entry_once_for_its_page(store, monkeypatch):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    handle = versioned.open_project(store, RELEASE, "lib")
    (entry,) = handle.value.files.values()
    handle.write(ProjectRecord(files={f"lib-0.{number}-py3-none-any.whl": entry for number in range(200)}))
    decoded, validate = [], FileEntry.model_validate_json
    monkeypatch.setattr(FileEntry, "model_validate_json", lambda row: decoded.append(row) or validate(row))
    release(store, RELEASE, make_set(store, "two", Spec("lib", "2")), NOW)
    assert 200 < len(decoded) < 210
