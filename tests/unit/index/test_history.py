"""A series' history in the bucket, night after night."""

import gzip
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.support.nights import FIRST_NIGHT, INDEX, PASS, SERIES, SKIP, finished, night, record
from tests.unit.index.memory import Killed, MemoryStore, at_every_request
from wheel_operator.agent.junit import listing
from wheel_operator.api.history import RunResult
from wheel_operator.api.source import Source
from wheel_operator.api.wheelbuild import PinnedRocm
from wheel_operator.core.cases import Case, CaseOutcome, UnreadableRun
from wheel_operator.index import layout
from wheel_operator.index.history import shards
from wheel_operator.index.history.encoding import decode_run, encode_run
from wheel_operator.index.history.recording import amend_result
from wheel_operator.index.history.runs import find_run, read_run
from wheel_operator.index.history.series import MAX_RUNS_LISTED, SeriesHandle
from wheel_operator.policy.comparison import compare, shortfall
from wheel_operator.policy.queries import with_queries_of

RECORD = layout.series_key("staging", SERIES)
GREEN = {"a": PASS, "b": PASS}
RED = {"a": PASS, "b": "assert 1 == 2"}


@pytest.fixture
def store():
    return MemoryStore()


def overwrite(store, key, body):
    store.put(key, body, content_type="text/plain")


def counts(comparison):
    return comparison.new_failures, comparison.known_failures, comparison.fixed, comparison.missing


def since(recorded):
    return {case.name: case.since for group in recorded.comparison.errors for case in group.cases}


def test_cases_are_new_known_fixed_or_missing(store):
    before = {"breaks": PASS, "same": "off by 0.25", "other": "off by 1", "heals": "no", "gone": PASS, "off": PASS}
    night(store, 1, before | {"never": SKIP}, result=RunResult.WAIVED)
    now = {"breaks": "off by 3", "same": "off by 12.5", "other": "Segfault", "heals": PASS, "off": SKIP, "added": "x"}
    found = night(store, 2, now).comparison
    assert (found.baseline, counts(found), found.missing_cases) == ("night-1", (3, 1, 1, 2), ("gone", "off"))
    assert found.message == "Since night-1: 3 new failures, 1 known failure, 1 fixed, 2 missing; 0 changes."
    first = found.errors[0]
    assert (first.error, first.count, first.new) == ("off by 3", 2, 1)
    assert [(each.name, each.known, each.since) for each in first.cases] == [
        ("breaks", False, "night-2"),
        ("same", True, "night-1"),
    ]


def test_without_a_baseline_no_failure_is_called_new(store):
    night(store, 1, RED)
    second = night(store, 2, RED)
    assert second.comparison.message == "No baseline: no earlier run of the series has passed."
    assert (counts(second.comparison), since(second)) == ((0, 0, 0, 0), {"b": "night-1"})


def test_a_streak_outlasts_a_night_without_cases_and_ends_with_a_pass(store):
    night(store, 0, GREEN)
    night(store, 1, {"a": "x", "b": "x"})
    night(store, 2, RED)
    night(store, 3, None)
    last = night(store, 4, {"a": "x", "b": "x"})
    assert (last.comparison.baseline, since(last)) == ("night-0", {"a": "night-4", "b": "night-1"})
    assert (last.comparison.errors[0].cases[1].since_time - FIRST_NIGHT).days == 1


def test_a_long_red_streak_keeps_its_baseline_and_costs_no_more_requests(store):
    night(store, 0, GREEN)
    requests = []
    for number in range(1, MAX_RUNS_LISTED + 10):
        run, client = finished(store, number, RED), store.client(lambda _: None)
        last = record(client, run)
        requests.append(client.requests)
    assert (last.comparison.baseline, since(last)) == ("night-0", {"b": "night-1"})
    assert set(requests[1:]) == {7}
    assert len(SeriesHandle(store, RECORD).value.runs) == MAX_RUNS_LISTED + 1
    assert [each.run for each in last.recent] == [f"night-{n}" for n in range(26, 40)]
    assert [case.name for case in find_run(store, "builds", SERIES, "night-1").failures()] == ["b"]
    assert find_run(store, "builds", SERIES, "night") is None


def test_a_run_that_ends_late_is_compared_with_those_that_started_before_it(store):
    night(store, 1, GREEN)
    night(store, 3, GREEN)
    assert night(store, 2, GREEN).comparison.baseline == "night-1"
    assert night(store, 4, GREEN).comparison.baseline == "night-3"


def test_a_run_becomes_the_baseline_when_it_is_waived(store):
    night(store, 1, RED)
    amend_result(store, INDEX, SERIES, "night-1-1", RunResult.WAIVED)
    assert counts(night(store, 2, RED).comparison) == (0, 1, 0, 0)


def test_a_waiver_that_comes_between_a_crash_and_the_next_pass_counts_and_stays(store):
    run = finished(store, 1, RED)
    for result in (RunResult.FAILED, RunResult.WAIVED, RunResult.FAILED):
        record(store, run, result)
    assert night(store, 2, RED).comparison.baseline == "night-1"


def test_a_retry_replaces_its_run_and_shows_what_failed_before(store):
    first = finished(store, 1, RED)
    record(store, first)
    retried = finished(store, 1, GREEN, attempt=2)
    done = record(store, retried)
    assert (done.comparison.baseline, done.comparison.passed_on_retry, len(done.recent)) == (None, 1, 1)
    assert record(store, retried) == done
    record(store, first)  # A slow operator.
    assert [(each.job, each.result) for each in SeriesHandle(store, RECORD).value.runs] == [("night-1-2", "Passed")]
    assert list(read_run(store, done.file).cases())[1] == Case(CaseOutcome.RETRIED, "b", 250, "assert 1 == 2")


def test_shards_are_joined_and_a_case_may_move_between_them(store):
    night(store, 1, {"c": PASS, "a": PASS}, {"b": PASS})
    done = night(store, 2, {"b": PASS, "a": SKIP}, {"c": "x", "a": PASS})
    assert [case[:3] for case in read_run(store, done.file).cases()] == [
        ("P", "a", 500),
        ("P", "b", 250),
        ("F", "c", 250),
    ]
    assert counts(done.comparison) == (1, 0, 0, 0)


def test_names_and_errors_stay_text(store):
    names = ['a["F",\n]', "<script>é😀</script>", "$(x) {0} %s \\", "\u2028"]
    done = night(store, 1, dict.fromkeys(names, '<b>"x"</b> {0} \\n'))
    failures = read_run(store, done.file).failures()
    assert [(case.name, case.error) for case in failures] == [(name, '<b>"x"</b> {0} \\n') for name in sorted(names)]


def test_a_crash_or_a_second_operator_changes_nothing(store):
    night(store, 1, GREEN)
    run = finished(store, 2, RED)
    whole = store.clone()
    expected = record(whole, run)

    def work(bucket):
        with suppress(Killed):
            assert record(bucket, run) == expected

    def kill(_):
        raise Killed

    for interruption in (kill, work):
        for bucket in at_every_request(store, work, interruption):
            assert record(bucket, run) == expected
            assert bucket.contents == whole.contents


def test_two_runs_that_end_together_are_both_kept(store):
    night(store, 1, GREEN)
    second, third = finished(store, 2, GREEN), finished(store, 3, GREEN)
    for bucket in at_every_request(store, lambda each: record(each, third), lambda each: record(each, second)):
        assert [each.run for each in SeriesHandle(bucket, RECORD).value.runs] == ["night-1", "night-2", "night-3"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"format":1,"runs":[{"run":1}]}'])
def test_a_damaged_record_gives_no_baseline_and_the_series_starts_again(store, body):
    night(store, 1, GREEN)
    overwrite(store, RECORD, body)
    assert night(store, 2, GREEN).comparison.message.startswith("No baseline: the record of the series was damaged")
    assert night(store, 3, GREEN).comparison.baseline == "night-2"


def test_the_record_of_a_later_release_is_left_as_it_is(store):
    overwrite(store, RECORD, b'{"format":2}')
    assert night(store, 1, GREEN).comparison.message.startswith("No baseline: a later release")
    assert store.get(RECORD, limit=99).body == b'{"format":2}'


@pytest.mark.parametrize("fate", ["deleted", "cut short", "forged"])
def test_a_baseline_whose_file_has_changed_is_none(store, fate):
    first = night(store, 1, GREEN)
    real = read_run(store, first.file)
    forged = encode_run(real.record, [Case(CaseOutcome.FAILED, "b", 0, "assert 1 == 2", since="long-ago")])
    overwrite(store, first.file.key, forged.body if fate == "forged" else real.body[:-9])
    if fate == "deleted":
        store.delete(first.file.key)
    second = night(store, 2, RED)
    assert second.comparison.message == "No baseline: the file of run night-1 is gone or damaged."
    assert (counts(second.comparison), since(second)) == ((0, 0, 0, 0), {"b": "night-2"})


def test_a_file_from_anywhere_is_read_or_refused_as_unreadable(store):
    text = gzip.decompress(read_run(store, night(store, 1, RED).file).body)
    chance, refused = random.Random(1), 0
    for _ in range(300):
        damaged = bytearray(text)
        damaged[chance.randrange(len(text))] = chance.randrange(256)
        body = gzip.compress(damaged)
        try:
            run = decode_run(body if chance.random() < 0.8 else body[: chance.randrange(len(body))])
            compare(run, run)
        except UnreadableRun:
            refused += 1
    assert 0 < refused < 300


def test_the_packages_are_compared_and_what_is_no_package_is_dropped(store):
    def packages(*pairs):
        return "".join(json.dumps({"name": name, "version": version}) + "\n" for name, version in pairs)

    night(store, 1, GREEN, packages=packages(("numpy", "2.3.1"), ("demo", "1")), built=["demo"])
    odd = [("--index-url=x", "1"), ("a", "1 --pre"), ("b\n", "1")]
    done = night(store, 2, RED, packages=packages(("numpy", "2.4.0"), ("demo", "2"), *odd) + "{", built=["demo"])
    assert [each.to_json() for each in done.comparison.changes] == [
        {"what": "Package", "name": "numpy", "from": "2.3.1", "to": "2.4.0"}
    ]


@pytest.mark.parametrize(
    ("module", "limit"),
    [(listing, "MAX_LISTED_CASES"), (listing, "MAX_LISTED_CHARACTERS"), (shards, "MAX_CASES")],
)
def test_past_a_limit_failures_are_kept_and_no_case_is_called_missing(store, monkeypatch, module, limit):
    night(store, 1, dict.fromkeys("abcd", PASS))
    monkeypatch.setattr(module, limit, 2)
    found = night(store, 2, {"a": PASS, "b": PASS, "c": PASS, "d": "x"}).comparison
    assert (counts(found), found.ran) == ((1, 0, 0, 0), 4)
    assert found.message.endswith("these counts are partial.")


def test_destroying_the_baselines_file_does_not_hide_missing_cases(store):
    store.delete(night(store, 1, GREEN).file.key)
    short = night(store, 2, {"a": PASS}).comparison
    assert (short.baseline, shortfall(short, "10%")) == (None, "ran 1 case, 1 fewer than its last pass")


def test_a_token_in_an_address_stays_out_of_history_and_a_control_run_takes_todays(store):
    def inputs(query):
        def file(name):
            return {"url": f"https://example.com/{name}{query}", "sha256": "a" * 64}

        rocm = {"version": "7.0", **file("simple"), "packages": [file("rocm-7.0.tar.gz")]}
        sources = (Source.model_validate({"archive": file("source.zip")}),)
        return {"sources": sources, "build_sources": sources, "rocm": PinnedRocm.model_validate(rocm)}

    run, today = finished(store, 1, GREEN), inputs("?token=new")
    stored = read_run(store, record(store, replace(run, record=run.record.but(**inputs("?token=old")))).file)

    assert b"token" not in gzip.decompress(stored.body)
    assert with_queries_of(stored.record, today["sources"], today["rocm"]) == stored.record.but(**today)
