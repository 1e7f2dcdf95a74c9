"""Sdists in an index follow the rules of wheels, except that no metadata is served for them."""

import json
from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW, killed_at_every_request
from tests.unit.index.sets import RELEASE, Sdist, Spec, digests, links, make_set, read, served, stored, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.index.errors import Conflict, DependencyExpired
from wheel_operator.index.model import Location
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Ownership, Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

GFX942 = Location("verified", "gfx942")
LATER = NOW + timedelta(30)


def prune(store, projects=("*",), **policy):
    prefixes = Prefixes("builds", "staging", RELEASE.prefix)
    return sweep(store, prefixes, Retention(**policy), (), lambda: LATER, ownership=Ownership(projects))


@pytest.mark.parametrize("publish", [release, stage])
def test_an_sdist_is_listed_with_its_digest_and_python_and_without_metadata(store, publish):
    wheel_set = make_set(store, "one", Sdist("lib", options={"requires_python": ">=3.11"}), Spec("lib"))
    publish(store, RELEASE, wheel_set, NOW)
    assert served(store, "lib") == digests(wheel_set)
    link = links(store, "lib")["lib-1.0.tar.gz"]
    assert (link["data-requires-python"], "data-core-metadata" in link) == (">=3.11", False)
    assert read(store, f"{RELEASE.path}/lib-1.0.tar.gz.metadata") is None
    assert json.loads(read(store, f"v2/.records/indexes/{RELEASE.folder}/projects/lib.json"))["format"] == 2


def test_an_sdist_is_yanked_and_expired_with_its_set_and_its_name_keeps_its_bytes(store):
    for day in (1, 2):
        release(store, RELEASE, make_set(store, f"s{day}", Sdist("lib", str(day)), day=day), NOW)
    set_yank_and_hold(store, RELEASE, "s1", yanked=True, reason="bad", now=NOW)
    assert [link.get("data-yanked") for link in links(store, "lib").values()] == ["bad", None]
    prune(store, release_keep_last=1)
    assert (list(served(store, "lib")), read(store, f"{RELEASE.path}/lib-1.tar.gz")) == (["lib-2.tar.gz"], None)
    for version in "12":
        with pytest.raises(Conflict):
            release(store, RELEASE, make_set(store, "rival", Sdist("lib", version, content=b"other")), LATER)


def test_retention_keeps_an_sdist_that_a_kept_wheel_requires_and_what_that_sdist_requires(store):
    for day in (1, 2, 3):
        release(store, RELEASE, make_set(store, f"core{day}", Spec("core", str(day)), day=day), NOW)
        meta = Sdist("meta", str(day), requires=(f"core=={day}",))
        release(store, RELEASE, make_set(store, f"meta{day}", meta, day=day), NOW)
    release(store, RELEASE, make_set(store, "app", Spec("app", requires=("meta[libraries]==1",)), day=4), NOW)
    prune(store, release_keep_last=1)
    assert (list(links(store, "meta")), versions(store, "core")) == (["meta-1.tar.gz", "meta-3.tar.gz"], ["1", "3"])


def test_the_run_folder_of_another_indexs_sdist_is_left_alone(store):
    for name in ("ours", "theirs"):
        make_set(store, name, Sdist(name))
    assert prune(store, projects=("ours",), build_days=1).runs == ("ours",)


def test_builds_for_several_pythons_ship_the_first_ones_sdist(store):
    shared = [
        share(store, "staging", "group", python, f"builds/{run}", [stored(store, run, Sdist("lib", content=content))])
        for run, python, content in (("a", "3.11", b"a"), ("b", "3.12", b"b"))
    ]
    (first,), (second,) = shared
    assert (second.taken_from, second.stored.wheel) == ("a", first.stored.wheel)
    (claim,) = store.objects("staging/.records/claims/")
    assert json.loads(read(store, claim.key))["format"] == 2


def test_an_sdist_is_listed_after_what_it_may_turn_out_to_require_and_before_what_requires_it(store):
    wheel_set = make_set(store, "one", Spec("app", requires=("meta",)), Sdist("meta"), Spec("sdk-core"))

    def work(bucket):
        release(bucket, RELEASE, wheel_set, NOW)
        verify(bucket, RELEASE, VerifiedIndex(GFX942.prefix, "https://example.com"), "one", ["gfx942"], NOW)

    for bucket in killed_at_every_request(store, work):
        for location in (RELEASE, GFX942):
            listed = [bool(links(bucket, name, location)) for name in ("app", "meta", "sdk-core")]
            assert listed == sorted(listed)


def test_a_set_is_not_released_once_the_sdist_that_it_relies_on_has_expired(store):
    for day in (2, 3):
        release(store, RELEASE, make_set(store, f"meta{day}", Sdist("meta", str(day)), day=day), NOW)
    prune(store, release_keep_last=1)
    late = make_set(store, "late", Spec("late", requires=("meta==2",)))
    with pytest.raises(DependencyExpired, match=r"meta-2\.tar\.gz"):
        release(store, RELEASE, late, LATER, relies_on=["meta-2.tar.gz"])
