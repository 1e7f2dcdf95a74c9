"""Yanks, restores and expiry reach the verified pages in a prefix that the index has left."""

from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, links, make_set, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

PREFIXES = ("first", "second", "third")


def verify_in(store, number, prefix, targets=("gfx942",)):
    verify(store, RELEASE, VerifiedIndex(prefix, "https://example.com/v2"), f"s{number}", targets, NOW)


def yank(store, yanked=True):
    set_yank_and_hold(store, RELEASE, "s1", yanked=yanked, now=NOW)


def keep_last(store, count):
    policy = Retention(release_keep_last=count)
    sweep(store, Prefixes("builds", "staging", RELEASE.prefix), policy, (), lambda: NOW + timedelta(days=30))


def shown(store):
    """Return the versions in each prefix, with "!" after a yanked one."""
    pages = (links(store, "lib", Location(prefix, "gfx942")) for prefix in PREFIXES)
    return [" ".join(name.split("-")[1] + "!" * ("data-yanked" in page[name]) for name in page) for page in pages]


@pytest.fixture
def released(store):
    for number in (1, 2, 3):
        release(store, RELEASE, make_set(store, f"s{number}", Spec("lib", str(number)), day=number), NOW)
    verify_in(store, 1, "first")
    return store


@pytest.fixture
def moved(released):
    verify_in(released, 2, "second")
    verify_in(released, 3, "third")
    return released


def test_a_yank_a_restore_and_a_withdrawal_reach_every_prefix_and_add_nothing_to_a_former_one(moved):
    yank(moved)
    assert shown(moved) == ["1!", "1! 2", "1! 2 3"]
    yank(moved, False)
    assert shown(moved) == ["1", "1 2", "1 2 3"]
    verify_in(moved, 1, "first", targets=())
    assert all("1" not in page for page in shown(moved))


def test_expiry_killed_anywhere_leaves_no_dead_link_in_a_former_prefix(moved):
    for bucket in killed_at_every_request(moved, lambda bucket: keep_last(bucket, 2)):
        if not bucket.head(f"{RELEASE.path}/lib-1-py3-none-any.whl"):
            assert shown(bucket) == ["", "2", "2 3"]
        keep_last(bucket, 2)
        assert shown(bucket) == ["", "2", "2 3"]


def test_a_yank_at_any_moment_of_the_move_reaches_both_prefixes(released):
    def move(bucket):
        verify_in(bucket, 2, "second")

    for work, interruption in ((move, yank), (yank, move)):
        for bucket in at_every_request(released, work, interruption):
            assert shown(bucket) == ["1!", "1! 2", ""]


@pytest.mark.parametrize(("change", "left"), [(yank, ["1!"]), (lambda store: keep_last(store, 2), ["", "2", "2 3"])])
def test_a_move_that_an_earlier_release_did_not_record_is_found_from_the_set(moved, change, left):
    for key in [key for key in moved.contents if key.endswith("former-feeds.json")]:
        moved.delete(key)
    change(moved)
    assert shown(moved)[: len(left)] == left


def test_a_former_prefix_that_was_deleted_stays_deleted(moved):
    for key in [key for key in moved.contents if key.startswith("first/")]:
        moved.delete(key)
    yank(moved)
    repair(moved, RELEASE.prefix)
    assert not moved.objects("first/", recursive=True)
    assert versions(moved, "lib", Location("second", "gfx942")) == ["1", "2"]
