from datetime import timedelta
from functools import partial
from urllib.parse import unquote

import pytest

from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, assert_pages_agree, links, make_set, pair, read, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.index.errors import NotReleased
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.mirror import mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

HOST = "https://wheels.example.com/"
VERIFIED = VerifiedIndex("v2-verified", f"{HOST}v2/")
GFX942, GFX950 = Location(VERIFIED.prefix, "gfx942"), Location(VERIFIED.prefix, "gfx950")
OTHER_FAMILY = Location("v2", "gfx9-all")


def publish(store, run, *specs, day=0, location=RELEASE):
    release(store, location, make_set(store, run, *specs, day=day), NOW)


def passed(store, run, *targets, location=RELEASE, now=NOW):
    verify(store, location, VERIFIED, run, targets, now)


def keep_last(store):
    sweep(
        store,
        Prefixes("builds", "v2-staging", "v2"),
        Retention(release_keep_last=1),
        (),
        lambda: NOW + timedelta(30),
    )


def key_of(link):
    return unquote(link["href"].removeprefix(HOST).partition("#")[0])


def yanks(store, project, target=GFX942):
    return [link.get("data-yanked") for link in links(store, project, target).values()]


def assert_installable(store):
    for target in (GFX942, GFX950):
        assert set(versions(store, "plugin", target)) <= set(versions(store, "runtime", target))
        for link in (links(store, "plugin", target) | links(store, "runtime", target)).values():
            assert read(store, key_of(link)) is not None


def shown(store, target=GFX942):
    """The versions of a pair on a target, once all work has ended."""
    assert_installable(store)
    for project in ("plugin", "runtime"):
        assert_pages_agree(store, project, target)
    assert versions(store, "plugin", target) == versions(store, "runtime", target)
    return versions(store, "plugin", target)


@pytest.fixture
def two_sets(store):
    """Version 1 has passed on gfx942, and version 2 nowhere."""
    publish(store, "s1", *pair("1"), day=1)
    publish(store, "s2", *pair("2"), day=2)
    passed(store, "s1", "gfx942")
    return store


@pytest.mark.parametrize("location", [RELEASE, Location("v2")], ids=["per family", "flat"])
def test_a_link_is_that_of_the_release_page_with_a_full_url(store, location):
    publish(store, "s1", Spec("lib", "1+rocm7", options={"requires_python": ">=3.11"}), location=location)
    verify(
        store,
        location,
        VerifiedIndex("/v2-verified/", "https://ci:secret@wheels.example.com/v2"),
        "s1",
        ["gfx942"],
        NOW,
    )
    ((filename, link),) = links(store, "lib", location).items()
    href = link["href"].replace("..", HOST + location.path)
    assert links(store, "lib", GFX942) == {filename: link | {"href": href}}
    assert list(links(store, "", GFX942)) == ["lib"]
    assert not [key for key in store.contents if key.startswith("v2-verified/") and ".whl" in key]


def test_a_set_shows_on_exactly_the_targets_last_given(two_sets):
    for targets, expected in (
        (["gfx942", "gfx950"], (["1", "2"], ["2"])),
        (["gfx950"], (["1"], ["2"])),
        ([], (["1"], [])),
        (["gfx942"], (["1", "2"], [])),
    ):
        passed(two_sets, "s2", *targets)
        assert (shown(two_sets), shown(two_sets, GFX950)) == expected


def test_a_repeat_takes_one_request_and_a_new_release_url_reaches_the_pages(two_sets):
    before = two_sets.requests
    passed(two_sets, "s1", "gfx942", now=NOW + timedelta(1))
    assert two_sets.requests == before + 1
    verify(two_sets, RELEASE, VerifiedIndex(VERIFIED.prefix, "https://cdn.example.com"), "s1", ["gfx942"], NOW)
    (link,) = links(two_sets, "plugin", GFX942).values()
    assert link["href"].startswith("https://cdn.example.com/gfx94X-dcgpu/plugin-1-")


def test_bad_input_writes_nothing(two_sets):
    before = dict(two_sets.contents)
    with pytest.raises(NotReleased):
        passed(two_sets, "unknown", "gfx942")
    with pytest.raises(ValueError, match="no slash"):
        passed(two_sets, "s2", "gfx942", "../v2")
    with pytest.raises(ValueError, match="its own"):
        verify(two_sets, RELEASE, VerifiedIndex("v2/", HOST), "s2", ["gfx942"], NOW)
    passed(two_sets, "unknown")
    assert two_sets.contents == before


def test_a_yank_is_judged_over_the_sets_that_passed_on_the_target(store):
    for run in ("a", "b"):
        publish(store, run, Spec("lib"))
    passed(store, "a", "gfx942", "gfx950")
    passed(store, "b", "gfx950")
    set_yank_and_hold(store, RELEASE, "a", yanked=True, reason="hangs", now=NOW)
    assert [yanks(store, "lib", where) for where in (GFX942, GFX950, RELEASE)] == [["hangs"], [None], [None]]
    set_yank_and_hold(store, RELEASE, "a", yanked=False, now=NOW)
    assert yanks(store, "lib") == [None]


def test_families_share_a_target_and_a_name_stays_with_the_first_to_pass(store):
    def folders():
        return [key_of(link).rpartition("/")[0] for link in links(store, "lib", GFX942).values()]

    publish(store, "a", Spec("lib", "1"))
    publish(store, "b", Spec("lib", "1", content=b"other"), Spec("lib", "2"), location=OTHER_FAMILY)
    passed(store, "a", "gfx942")
    passed(store, "b", "gfx942", location=OTHER_FAMILY, now=NOW + timedelta(1))
    assert folders() == [RELEASE.path, OTHER_FAMILY.path]
    set_yank_and_hold(store, RELEASE, "a", yanked=True, now=NOW)
    assert folders() == [OTHER_FAMILY.path] * 2


def test_mirrored_wheels_show_whether_they_come_before_during_or_after(store):
    publish(store, "s1", Spec("lib"))
    third_party = make_set(store, "mirror", *pair())
    first, second = (
        (lambda store: passed(store, "s1", "gfx942")),
        (lambda store: mirror(store, RELEASE, third_party, NOW)),
    )
    for work, rival in ((first, second), (second, first)):
        for bucket in at_every_request(store, work, rival):
            assert shown(bucket) == ["1.0"]
            assert list(links(bucket, "", GFX942)) == ["lib", "plugin", "runtime"]


def test_a_verification_that_is_killed_leaves_an_installable_index_and_can_be_repeated(two_sets):
    def move(store):
        passed(store, "s1", "gfx950")

    for bucket in killed_at_every_request(two_sets, move):
        assert_installable(bucket)
        move(bucket)
        assert (shown(bucket), shown(bucket, GFX950)) == ([], ["1"])
        assert list(links(bucket, "", GFX950)) == ["plugin", "runtime"]


def test_racing_verifications_of_two_families_lose_no_entry(two_sets):
    publish(two_sets, "s3", *pair("3"), location=OTHER_FAMILY)

    def rival(store):
        passed(store, "s3", "gfx942", location=OTHER_FAMILY)
        assert_installable(store)

    for bucket in at_every_request(two_sets, lambda store: passed(store, "s2", "gfx942"), rival):
        assert shown(bucket) == ["1", "2", "3"]


def test_a_slow_verification_does_not_undo_a_later_withdrawal(two_sets):
    outcomes = [
        shown(bucket)
        for bucket in at_every_request(
            two_sets, lambda store: passed(store, "s2", "gfx942"), lambda store: passed(store, "s2")
        )
    ]
    # Its second request writes the set's record. A withdrawal before then is the earlier of the two.
    assert outcomes == [["1", "2"]] * 2 + [["1"]] * (len(outcomes) - 2)


def test_a_yank_that_races_a_verification_or_is_killed_still_arrives(two_sets):
    yank = partial(set_yank_and_hold, location=RELEASE, set_id="s2", yanked=True, reason="bad", now=NOW)
    for bucket in at_every_request(two_sets, lambda store: passed(store, "s2", "gfx942"), yank):
        assert yanks(bucket, "plugin") == yanks(bucket, "runtime") == [None, "bad"]
    passed(two_sets, "s2", "gfx942")
    for bucket in killed_at_every_request(two_sets, yank):
        yank(bucket)
        assert yanks(bucket, "plugin") == yanks(bucket, "runtime") == [None, "bad"]


def test_retention_takes_links_before_files_wherever_it_is_killed(two_sets):
    passed(two_sets, "s2", "gfx942")
    for bucket in killed_at_every_request(two_sets, keep_last):
        assert_installable(bucket)
        keep_last(bucket)
        assert shown(bucket) == ["2"]


def test_a_verification_that_races_retention_leaves_no_link(two_sets):
    for bucket in at_every_request(two_sets, lambda store: passed(store, "s1", "gfx942", "gfx950"), keep_last):
        assert shown(bucket) == shown(bucket, GFX950) == []


def test_repairing_the_release_prefix_restores_the_whole_verified_prefix(two_sets):
    assert repair(two_sets, "v2") == repair(two_sets, VERIFIED.prefix) == ()
    for key in [key for key in two_sets.contents if key.startswith("v2-verified/")]:
        two_sets.delete(key)
    assert set(repair(two_sets, "v2")) == {f"{GFX942.path}/{name}" for name in ("", "plugin/", "runtime/")}
    assert shown(two_sets) == ["1"]


def test_the_number_of_requests_does_not_grow_with_the_index(two_sets):
    counts = []
    for number in range(3, 13):
        publish(two_sets, f"s{number}", *pair(str(number)))
        publish(two_sets, f"other{number}", Spec(f"other{number}"))
        before = two_sets.requests
        passed(two_sets, f"s{number}", "gfx942")
        counts.append(two_sets.requests - before)
    print(counts)
    assert len(set(counts)) == 1
