"""What maintenance keeps of history, and for the baselines."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.nights import INDEX, PASS, SERIES, finished, record
from tests.unit.controllers.test_pruning import EVERYTHING, FINISHED, index, maintain, metadata, prune
from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import RELEASE, STAGING, Spec, make_set, versions
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.wheelindex.actions import Prune
from wheel_operator.index import layout
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage

GREEN, RED = {"a": PASS}, {"a": "no"}
RECORD = layout.series_key(STAGING.prefix, SERIES)


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr("tests.support.nights.INDEX", INDEX.but(staging=index().spec.staging))
    return MemoryStore()


def ended(store, number, cases, days_ago=0, **options):
    """Record a night. Its run folder is old in any case, and its file is as old as the run."""
    control, when = options.pop("control", False), datetime.now(UTC) - timedelta(days=days_ago)
    done = record(store, replace(finished(store, number, cases, **options), finished=when, wants_control=control))
    body, info = store.contents[done.file.key]
    store.contents[done.file.key] = body, replace(info, modified=when)
    return done


def folders(store):
    return [name for name in store.folders("builds/") if name != "_history"]


def files(store):
    return [each.key.split("/")[-1][:7] for each in store.objects("builds/_history/", recursive=True)]


def test_history_outlives_the_run_folders_and_the_baseline_keeps_its_own_until_it_is_replaced(store):
    for number, cases in enumerate([GREEN, GREEN, RED]):
        ended(store, number, cases, days_ago=30)
    prune(store, index(retention=EVERYTHING))
    assert (folders(store), files(store)) == (["night-1"], ["night-0", "night-1", "night-2"])
    assert ended(store, 3, GREEN).comparison.baseline == "night-1"
    prune(store, index(retention=EVERYTHING))
    assert folders(store) == ["night-3"]


@pytest.mark.parametrize(
    ("options", "left"), [({}, []), ({"control": True}, ["night-0"]), ({"control": True, "days_ago": 91}, [])]
)
def test_a_series_that_is_a_one_off_or_has_ended_keeps_no_set(store, options, left):
    ended(store, 0, GREEN, **options)
    prune(store, index(retention=EVERYTHING))
    assert folders(store) == left


@pytest.mark.parametrize(("verdict", "left"), [(None, ["night-0", "night-1", "night-2"]), ("Flaky", ["night-2"])])
def test_a_control_run_keeps_its_two_sets_after_a_newer_pass(store, verdict, left):
    for number, cases in enumerate([GREEN, RED, GREEN]):
        ended(store, number, cases)
    status = FINISHED | {
        "subject": {"buildUid": "u", "run": "night-1", "wheelsDigest": "w", "specDigest": "s"},
        "comparison": {"message": ".", "baseline": "night-0"},
        "control": {"verdict": verdict, "message": ".", "attempt": 1},
    }
    test = WheelTest(metadata=metadata("t"), spec={"build": "b", "image": "i", "script": "true"}, status=status)
    prune(store, index(retention=EVERYTHING), test)
    assert folders(store) == left


def test_an_index_with_the_same_builds_prefix_spares_the_baseline_too(store):
    ended(store, 0, GREEN, control=True)
    other = index("other", retention=EVERYTHING)
    other = other.but(spec=other.spec.but(staging=other.spec.staging.but(prefix="elsewhere")))
    prune(store, other, index(retention=EVERYTHING))
    assert folders(store) == ["night-0"]


def test_a_dependency_that_the_baseline_took_from_this_index_stays(store):
    sets = [make_set(store, f"lib{n}", Spec("lib", str(n)), day=n) for n in (1, 2, 3)]
    for each in sets:
        stage(store, STAGING, each, NOW)
        release(store, RELEASE, each, NOW)
    packages = json.dumps({"name": "lib", "version": "1", "sha256": sets[0].wheels[0].wheel.sha256})
    ended(store, 0, GREEN, packages=packages)
    ended(store, 1, RED)
    prune(store, index(retention=EVERYTHING))
    assert (versions(store, "lib"), versions(store, "lib", STAGING)) == (["1", "3"], ["1"])
    ended(store, 2, GREEN)
    prune(store, index(retention=EVERYTHING))
    assert (versions(store, "lib"), versions(store, "lib", STAGING)) == (["3"], [])


def test_history_days_deletes_old_runs_but_not_the_baseline_of_a_series_that_goes_on(store):
    for number, (cases, days_ago) in enumerate([(GREEN, 50), (GREEN, 40), (RED, 35), (RED, 5)]):
        ended(store, number, cases, days_ago)
    before = dict(store.contents)
    seen = maintain(Prune(), store, index(retention={"historyDays": 30, "dryRun": True}))
    assert ("runs in history: 2" in seen.pruned.message, store.contents) == (True, before)
    prune(store, index("other", retention={"historyDays": 1}))
    assert len(files(store)) == 4

    prune(store, index(retention={"historyDays": 30}))
    assert files(store) == ["night-1", "night-3"]
    next_night = ended(store, 4, RED)
    assert [each.run for each in next_night.recent] == ["night-1", "night-3", "night-4"]
    assert (next_night.comparison.baseline, next_night.comparison.errors[0].cases[0].since) == ("night-1", "night-2")


def test_a_series_without_a_run_in_history_days_goes_altogether(store):
    ended(store, 0, GREEN, days_ago=40)
    for _ in range(2):
        prune(store, index(retention={"historyDays": 30}))
    assert (files(store), store.head(RECORD)) == ([], None)
    assert ended(store, 1, RED).comparison.baseline is None


@pytest.mark.parametrize(("body", "left"), [(b"damaged", []), (b'{"format":2}', ["night-0"])])
def test_an_unreadable_record_does_not_stop_retention(store, body, left):
    ended(store, 0, GREEN, days_ago=40)
    store.put(RECORD, body, content_type="text/plain")
    prune(store, index(retention=EVERYTHING | {"historyDays": 30}))
    assert files(store) == left
