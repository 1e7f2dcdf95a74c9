import asyncio

import pytest

from wheel_operator.api.meta import EVENT, JOB, POD, WHEEL_BUILD, WHEEL_INDEX, WHEEL_TEST, Key
from wheel_operator.runtime.queue import WorkQueue
from wheel_operator.runtime.reader import Change, Tracker
from wheel_operator.runtime.router import Router
from wheel_operator.runtime.telemetry import Metrics

BUILD, TEST, INDEX = Key(WHEEL_BUILD, "ci", "b"), Key(WHEEL_TEST, "ci", "t"), Key(WHEEL_INDEX, "", "dev")


class Woken(dict):
    def add(self, key, *, priority, change):
        self[key] = priority.name.lower()


@pytest.fixture
def woken():
    return Woken()


@pytest.fixture
def tracker():
    return Tracker()


@pytest.fixture
def metrics():
    return Metrics()


@pytest.fixture
def router(woken, tracker, metrics):
    return Router(dict.fromkeys((WHEEL_BUILD, WHEEL_TEST, WHEEL_INDEX), woken), tracker, metrics)


def body(key, *holding, version="1", spec=None, status=None, **metadata):
    identity = {"namespace": key.namespace, "name": key.name, "uid": key.name, "resourceVersion": version}
    conditions = [{"type": each, "status": "True"} for each in holding]
    return {
        "metadata": {**identity, "generation": 1, **metadata},
        "spec": spec or {},
        "status": {"observedGeneration": 1, "conditions": conditions, **(status or {})},
    }


def owned_by(key):
    owner = {"apiVersion": key.kind.api_version, "kind": key.kind.name, "name": key.name, "uid": key.name}
    return [{**owner, "controller": True}]


def resync(router, kind, *bodies):
    async def listed():
        for each in bodies:
            yield each

    asyncio.run(router.resync(kind, listed()))


@pytest.mark.parametrize(
    ("found", "urgency"),
    [
        (body(BUILD, "Ready", "Finished"), "routine"),
        (body(BUILD, "Stalled", "Finished"), "routine"),
        (body(BUILD, "Stalled", "Finished", status={"phase": "Blocked"}), "awaited"),
        (body(BUILD, "Reconciling"), "urgent"),
        (body(BUILD, "Ready", "Finished", generation=2), "urgent"),
        (body(BUILD, "Stalled", "Finished", annotations={"wheel-operator.dev/retry": "now"}), "urgent"),
    ],
)
def test_after_a_restart_what_has_work_comes_first(router, woken, found, urgency):
    router.on_event(WHEEL_BUILD, None, found)
    assert woken == {BUILD: urgency}


@pytest.mark.parametrize(
    ("holding", "listed", "expected"),
    [
        ("Ready", [body(TEST)], set()),
        ("Stalled", [body(TEST)], {TEST}),
        ("Ready", [body(TEST, version="2")], {TEST, BUILD}),
        ("Ready", [], {TEST, BUILD}),
    ],
)
def test_a_resync_skips_only_what_is_done_and_as_the_watch_left_it(router, tracker, woken, holding, listed, expected):
    router.on_event(WHEEL_TEST, "ADDED", body(TEST, holding, "Finished"))
    tracker.note_read(BUILD, TEST)
    woken.clear()
    resync(router, WHEEL_TEST, *listed)
    assert set(woken) == expected


def test_a_resync_finds_what_the_watch_never_saw(router, woken):
    resync(router, WHEEL_TEST, body(TEST))
    assert set(woken) == {TEST}


def test_an_edit_of_an_index_reaches_busy_readers_before_those_that_are_done(router, tracker, woken):
    router.on_event(WHEEL_INDEX, None, body(INDEX, "Ready"))
    router.on_event(WHEEL_BUILD, None, body(BUILD, "Ready", "Finished"))
    router.on_event(WHEEL_TEST, None, body(TEST, "Reconciling"))
    for reader in (BUILD, TEST):
        tracker.note_read(reader, INDEX)
    woken.clear()
    router.on_event(WHEEL_INDEX, "MODIFIED", body(INDEX, "Ready", "Pruned", version="2"))
    assert set(woken) == {INDEX}
    router.on_event(WHEEL_INDEX, "MODIFIED", body(INDEX, "Ready", version="3", spec={"bucket": "other"}))
    assert (woken[BUILD], woken[TEST]) == ("routine", "urgent")


def test_only_a_telling_warning_is_kept_and_only_while_it_exists(router, tracker, woken):
    event = Key(EVENT, "ci", "j.1")
    warning = {**body(event), "involvedObject": {"apiVersion": "batch/v1", "kind": "Job", "name": "j", "uid": "u"}}
    tracker.note_read(BUILD, Key(JOB, "ci", "j"))
    router.on_event(EVENT, "ADDED", {**warning, "reason": "DeadlineExceeded"})
    assert (woken, tracker.latest_warning("u")) == ({}, None)
    router.on_event(EVENT, "ADDED", {**warning, "reason": "FailedCreate"})
    assert (woken, tracker.latest_warning("u")) == ({BUILD: "urgent"}, event)
    router.on_event(EVENT, "DELETED", {**warning, "reason": "FailedCreate"})
    assert tracker.latest_warning("u") is None


def test_a_list_does_not_take_back_what_the_watch_has_told_since_it_began(router, woken):
    async def listed():
        router.on_event(WHEEL_TEST, "MODIFIED", body(TEST, "Reconciling", version="2"))
        router.on_event(WHEEL_TEST, "ADDED", body(TEST._replace(name="new"), "Ready", "Finished"))
        yield body(TEST, "Ready", "Finished")

    asyncio.run(router.resync(WHEEL_TEST, listed()))
    woken.clear()
    resync(router, WHEEL_TEST, body(TEST, version="2"), body(TEST._replace(name="new")))
    assert woken == {TEST: "awaited"}


def test_a_deletion_that_only_a_pass_has_seen_reaches_the_readers(router, tracker, woken):
    router.on_event(WHEEL_TEST, None, body(TEST))
    tracker.note_read(BUILD, TEST)
    woken.clear()
    router.on_missing(TEST)
    assert set(woken) == {BUILD}


def test_a_gap_in_the_watch_of_jobs_wakes_what_may_have_one(router, woken):
    router.on_event(WHEEL_BUILD, None, body(BUILD, "Ready", "Finished"))
    router.on_event(WHEEL_TEST, None, body(TEST, "Reconciling"))
    woken.clear()
    router.on_gap()
    assert set(woken) == {TEST}


def test_a_gap_in_the_watch_of_pods_leaves_no_trace_of_those_that_went_meanwhile(router, tracker):
    job, kept, gone = Key(JOB, "ci", "j"), Key(POD, "ci", "kept"), Key(POD, "ci", "gone")
    router.on_event(JOB, "ADDED", body(job, ownerReferences=owned_by(BUILD)))
    for pod in (kept, gone):
        router.on_event(POD, "ADDED", body(pod, ownerReferences=owned_by(job)))
    resync(router, POD, body(kept, ownerReferences=owned_by(job)))
    assert (tracker.children("j"), tracker.children("b")) == ((kept,), (job,))


def test_a_deletion_that_only_a_list_has_seen_reaches_an_owner_that_is_no_reader(router, tracker, woken):
    router.on_event(WHEEL_BUILD, "ADDED", body(BUILD, "Reconciling"))
    router.on_event(WHEEL_TEST, "ADDED", body(TEST, ownerReferences=owned_by(BUILD)))
    woken.clear()
    resync(router, WHEEL_TEST)
    assert (set(woken), tracker.children("b")) == ({TEST, BUILD}, ())


def test_an_index_that_went_during_a_gap_is_no_longer_reported_as_ready(router, metrics):
    def reported():
        return metrics.registry.get_sample_value("wheel_operator_index_ready", {"index": "dev"})

    router.on_event(WHEEL_INDEX, "ADDED", body(INDEX, "Ready"))
    assert reported() == 1
    resync(router, WHEEL_INDEX)
    assert reported() is None


def test_the_creation_of_a_job_brings_no_pass_for_the_owner_that_made_it(tracker):
    async def waiting():
        queue, job = WorkQueue(), Key(JOB, "ci", "j")
        router = Router({WHEEL_BUILD: queue}, tracker, Metrics())
        queue.add(BUILD)
        tracker.note_read(await queue.take(), job)
        queue.done(BUILD, own_writes={Change(JOB, "1")})
        router.on_event(JOB, "ADDED", body(job, ownerReferences=owned_by(BUILD)))
        return len(queue)

    assert asyncio.run(waiting()) == 0


def test_a_list_after_a_gap_wakes_only_what_has_changed(router, woken):
    for key in (BUILD, TEST):
        router.on_event(key.kind, "ADDED", body(key, "Ready", "Finished"))
    woken.clear()
    router.on_event(WHEEL_BUILD, None, body(BUILD, "Ready", "Finished"))
    router.on_event(WHEEL_TEST, None, body(TEST, "Ready", "Finished", version="2"))
    assert woken == {TEST: "routine"}


BUILT = {"pods": [{}], "wheels": [{"sha256": "a"}], "run": "one"}


@pytest.mark.parametrize(
    ("event", "changed", "wakes"),
    [
        ("MODIFIED", body(BUILD, "Stalled", status={**BUILT, "tests": [{"phase": "Running"}]}), False),
        ("MODIFIED", body(BUILD, status={**BUILT, "run": "two"}), True),
        ("MODIFIED", body(BUILD, status={**BUILT, "wheels": [{"sha256": "b"}]}), True),
        ("MODIFIED", body(BUILD, status=BUILT, generation=2), True),
        ("MODIFIED", body(BUILD, status=BUILT, deletionTimestamp="now"), True),
        ("ADDED", body(BUILD, status=BUILT, uid="another"), True),
        ("DELETED", body(BUILD, status=BUILT), True),
    ],
)
def test_a_build_wakes_its_tests_unless_it_only_reports_on_them(router, tracker, woken, event, changed, wakes):
    router.on_event(WHEEL_BUILD, "ADDED", body(BUILD, status=BUILT))
    tracker.note_read(TEST, BUILD)
    router.on_event(WHEEL_BUILD, event, changed)
    assert (TEST in woken) == wakes


def test_what_a_resync_doubts_is_read_live_again(router, tracker):
    router.on_event(WHEEL_BUILD, "ADDED", body(BUILD, "Ready", "Finished", status=BUILT))
    router.on_event(WHEEL_TEST, "ADDED", body(TEST, "Ready", "Finished", ownerReferences=owned_by(BUILD)))
    resync(router, WHEEL_TEST, body(TEST, ownerReferences=owned_by(BUILD)))
    assert (BUILD in tracker.memory, TEST in tracker.memory) == (True, True)
    resync(router, WHEEL_TEST, body(TEST, version="2", ownerReferences=owned_by(BUILD)))
    assert (BUILD in tracker.memory, TEST in tracker.memory) == (False, False)
