import asyncio
import random
from datetime import timedelta

import pytest

from tests.support.catalogue import FAMILIES, PYTHONS, frozen_bucket, listed, made_up, nightlies, page, publish
from tests.unit.index.memory import NOW, MemoryStore, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, links, make_set, pair, read
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.index.catalogue import paths
from wheel_operator.index.catalogue.reader import Catalogue, Filter
from wheel_operator.index.catalogue.writer import catch_up, enter, follow
from wheel_operator.index.errors import DamagedRecord
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.records import versioned
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify
from wheel_operator.web.routes import FileRoute, route


def mark(run="one", **change):
    return lambda store: set_yank_and_hold(store, RELEASE, run, now=NOW, **change)


def as_another_operator(work):
    def run(store):
        other = MemoryStore(store.contents)
        other.bucket = Bucket("another", "nowhere")
        work(other)

    return run


def keep_last(store):
    policy = Retention(release_keep_last=1)
    sweep(store, Prefixes("builds", "v2-staging", "v2"), policy, (), lambda: NOW + timedelta(30))


def record_of(store, run):
    return asyncio.run(Catalogue.in_bucket(store, "v2").record(paths.release_id(RELEASE.folder, run)))


def assert_follows_the_sets(store, *runs):
    """Check the lists, the releases' own records and the lookups against the sets' records."""
    found = {each.run: each for each in listed(store, expired=True)}
    assert sorted(found) == sorted(runs)
    for run in runs:
        truth, record = versioned.open_set(store, RELEASE, run).value, record_of(store, run)
        assert (found[run].yanked, found[run].held, found[run].expired) == (truth.yanked, truth.held, truth.expired)
        assert (record.summary, record.files) == (found[run], truth.files)
        month = read(store, f"v2/{paths.month(found[run].section.id, found[run].month)}")
        assert found[run].model_dump_json(exclude_defaults=True).encode() in month
        for sha256 in truth.files.values():
            assert (
                found[run].id in asyncio.run(Catalogue.in_bucket(store, "v2").lookup(paths.by_digest(sha256)))[sha256]
            )


def test_a_release_is_described_by_its_statement(store):
    publish(store, make_set(store, "one", *pair("1.0+rocm7")))
    (found,) = listed(store)
    assert list(map(str, found.packages)) == ["plugin==1.0+rocm7", "runtime==1.0+rocm7"]
    assert (found.index, found.namespace, found.build, found.python) == ("prerelease", "nightly", "signed", "3.12")
    assert (found.released, found.targets, found.tested_on, found.caveats) == (NOW, ("gfx942",), ("gfx942",), ())
    assert found.index_url("https://w.test/v2") == "https://w.test/v2/gfx94X-dcgpu/"
    assert read(store, found.provenance_url("v2"))


def test_it_follows_yanks_holds_and_late_tests(store):
    publish(store, make_set(store, "one", Spec("lib")))
    for change in ({"yanked": True, "reason": "crashes"}, {"hold": True}, {"yanked": False}, {"hold": False}):
        mark(**change)(store)
        assert_follows_the_sets(store, "one")
    for targets in (("gfx942",), ()):
        verify(store, RELEASE, VerifiedIndex("verified", "https://w.test/v2"), "one", targets, NOW)
        assert listed(store)[0].verified == targets


def test_a_kill_at_any_request_leaves_a_readable_catalogue_that_a_repeat_or_maintenance_completes(store):
    wheel_set = make_set(store, "one", *pair())
    publish(store, wheel_set, catalogued=False)

    def entering(bucket):
        follow(bucket, RELEASE, ["one"])

    for work in (entering, mark(yanked=True), lambda bucket: catch_up(bucket, RELEASE)):
        for bucket in killed_at_every_request(store, work):
            assert all(record_of(bucket, each.run) for each in listed(bucket))
            for finish in (work, lambda bucket: catch_up(bucket, RELEASE)):
                finish(finished := bucket.clone())
                assert_follows_the_sets(finished, "one")


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("slow", [mark(yanked=True), mark(hold=True), lambda store: catch_up(store, RELEASE)])
def test_a_slow_operator_cannot_put_an_older_state_back(store, slow, is_new):
    publish(store, make_set(store, "one", Spec("lib")), catalogued=not is_new)

    def there_and_back(bucket):
        mark(yanked=True, reason="for a moment")(bucket)
        mark(yanked=False)(bucket)

    for bucket in at_every_request(store, slow, as_another_operator(there_and_back)):
        assert_follows_the_sets(bucket, "one")


def test_two_operators_lose_none_of_each_others_releases(store):
    for run in ("one", "two"):
        publish(store, make_set(store, run, Spec("lib")), catalogued=False)
    other = as_another_operator(lambda bucket: follow(bucket, RELEASE, ["two"]))
    for bucket in at_every_request(store, lambda bucket: follow(bucket, RELEASE, ["one"]), other):
        assert_follows_the_sets(bucket, "one", "two")


def test_an_expired_set_leaves_the_list_before_its_files_go(store):
    for day in (1, 2, 3):
        publish(store, make_set(store, f"run{day}", Spec("lib", str(day)), day=day))
    mark("run1", hold=True)(store)
    for bucket in killed_at_every_request(store, keep_last):
        assert all(f"lib-{each.version}-py3-none-any.whl" in links(bucket, "lib") for each in listed(bucket))
        keep_last(bucket)
        assert [each.run for each in listed(bucket)] == ["run3", "run1"]
    keep_last(store)
    assert_follows_the_sets(store, "run1", "run2", "run3")


def test_maintenance_enters_all_that_the_first_release_stored(store):
    for key, found in frozen_bucket().items():
        if "Text" in found:
            store.put(key, found["Text"].encode(), content_type="")
    attested = {key.rpartition("/")[2][:-5] for key in store.contents if "/attestations/" in key}
    found = []
    for prefix in {key.partition("/")[0] for key in store.contents if "/attestations/" in key}:
        for location in versioned.locations(store, prefix):
            catch_up(store, location)
            before = store.requests
            assert (catch_up(store, location), store.requests - before) == (0, 3)
        found += listed(store, prefix, expired=True)
    assert {each.run for each in found} == attested
    for shown in ("yanked", "held", "expired", "verified", "caveats"):
        assert any(getattr(each, shown) for each in found), shown


def test_a_damaged_record_holds_up_no_yank_and_the_remedy_works(store):
    publish(store, make_set(store, "one", Spec("lib")))
    catch_up(store, RELEASE)
    store.put(f"v2/{paths.CONTENTS}", b"<html>", content_type="")
    assert mark(yanked=True)(store).yanked
    for use in (listed, lambda store: catch_up(store, RELEASE)):
        with pytest.raises(DamagedRecord, match=r"contents.json is damaged. Delete .* _catalogue/"):
            use(store)
    for each in store.objects("v2/_catalogue/", recursive=True):
        store.delete(each.key)
    catch_up(store, RELEASE)
    assert_follows_the_sets(store, "one")


def test_the_first_page_costs_the_same_with_100_sets_and_with_16000():
    costs = []
    for count in (100, 16_000):
        enter(store := MemoryStore(), "v2", nightlies(count))
        for wanted in ({}, {"family": "gfx950-dcgpu", "python": "3.13"}, {"family": "gfx942", "project": "lib"}):
            store.requests = 0
            assert len(page(store, **wanted).releases) == 20
            costs.append(store.requests)
    assert costs == [5, 2, 3] * 2


def test_a_rare_project_or_a_held_set_costs_only_the_month_that_has_it(store):
    old = [each.but(summary=each.summary.but(expired=True)) for each in nightlies(2000)[8:]]
    enter(store, "v2", [*nightlies(8), *old, made_up("rare", NOW - timedelta(100), "other", held=True)])
    for wanted, runs in (({"project": "other"}, ["rare"]), ({}, ["run-0", "run-4", "rare"])):
        store.requests = 0
        assert [each.run for each in listed(store, family="gfx942", python="3.12", **wanted)] == runs
        assert store.requests == 3


@pytest.mark.parametrize("seed", range(4))
def test_pages_give_every_match_once_and_in_order_however_it_was_entered(store, seed):
    chance = random.Random(seed)
    releases = [
        made_up(
            f"run-{number}",
            NOW - timedelta(days=chance.randrange(120)),
            chance.choice(["lib"] * 9 + ["rare"]),
            family=chance.choice([*FAMILIES, None]),
            python=chance.choice(PYTHONS[: 1 + seed % 2]),
            namespace=chance.choice("ab"),
            expired=chance.random() < seed / 4,
        )
        for number in range(400)
    ]
    for start in range(0, 400, 80):
        enter(store, "v2", releases[start : start + 80])
    newest_first = sorted((each.summary for each in releases), key=lambda each: each.position, reverse=True)
    filters = ({}, {"expired": True}, {"project": "rare"}, {"family": ""}, {"family": "GFX942", "namespaces": ["a"]})
    for wanted in filters:
        expected = list(filter(Filter(**wanted).admits, newest_first))
        assert expected
        assert listed(store, limit=chance.choice([7, 20, 60]), **wanted) == expected


def test_the_gateway_serves_all_of_it_but_the_progress_of_maintenance(store):
    publish(store, make_set(store, "one", Spec("lib", "1!2.0+rocm7")))
    enter(store, "v2", [made_up("flat", family=None)])
    catch_up(store, RELEASE)
    keys = {each.key for each in store.objects("v2/_catalogue/", recursive=True)}
    assert {key for key in keys if route(f"/{key}", ["v2"]) != FileRoute(key)} == {
        f"v2/{paths.progress(RELEASE.folder)}"
    }
    assert route("/v2/_catalogue/../.records/a.json", ["v2"]) is None
