from contextlib import suppress

import pytest

from tests.unit.index.memory import NOW, Killed, at_every_request, killed_at_every_request
from tests.unit.index.sets import (
    RELEASE,
    Spec,
    assert_installable,
    assert_pages_agree,
    digests,
    links,
    make_set,
    pair,
    served,
    versions,
)
from wheel_operator.clients.s3.errors import SourceChanged
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import SetState
from wheel_operator.index.publish.mirror import mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import read_set_state, set_yank_and_hold


def releasing(wheel_set):
    def work(store):
        with suppress(Conflict):
            release(store, RELEASE, wheel_set, NOW)

    return work


def test_a_release_killed_anywhere_stays_installable_and_a_retry_finishes(store):
    wheel_set = make_set(store, "one", *pair())
    for bucket in killed_at_every_request(store, releasing(wheel_set)):
        assert_installable(bucket)
        assert not read_set_state(bucket, RELEASE, "one").listed
        assert release(bucket, RELEASE, wheel_set, NOW) == SetState(listed=True)
        assert served(bucket, "plugin", "runtime") == digests(wheel_set)
        assert list(links(bucket)) == ["plugin", "runtime"]
        assert_pages_agree(bucket, "plugin")


@pytest.mark.parametrize("rival", ["twin", "other version"])
def test_a_rival_that_runs_between_any_two_requests_loses_no_entry(store, rival):
    one = make_set(store, "one", *pair("1.0"))
    two = one if rival == "twin" else make_set(store, "two", *pair("2.0"), Spec("extra"))
    for bucket in at_every_request(store, releasing(one), releasing(two)):
        assert served(bucket, "plugin", "runtime", "extra") == digests(one) | digests(two)
        assert set(links(bucket)) == {item.wheel.name for item in two.wheels}
        assert_pages_agree(bucket, "runtime")


def test_of_two_racing_sets_with_other_bytes_exactly_one_is_released_whole(store):
    one, two = (make_set(store, run, *pair(content=run.encode())) for run in ("one", "two"))
    winners = set()
    for bucket in at_every_request(store, releasing(one), releasing(two)):
        (winner,) = (rival for rival in (one, two) if read_set_state(bucket, RELEASE, rival.id).listed)
        assert served(bucket, "plugin", "runtime") == digests(winner)
        winners.add(winner.id)
    assert winners == {"one", "two"}


def test_a_name_is_free_until_its_set_commits_and_taken_from_then_on(store):
    one, two = (make_set(store, run, *pair(content=run.encode())) for run in ("one", "two"))
    winners = []
    for bucket in killed_at_every_request(store, releasing(one)):
        had_copied = any(key.startswith(RELEASE.path) for key in bucket.contents)
        releasing(two)(bucket)
        releasing(one)(bucket)
        winners.append(one if read_set_state(bucket, RELEASE, "one").listed else two)
        assert served(bucket, "plugin", "runtime") == digests(winners[-1])
        assert winners[-1] is one or not had_copied
    assert winners[0] is two
    assert winners[-1] is one


def test_a_set_that_loses_one_name_in_a_race_does_not_keep_its_others(store):
    loser = make_set(store, "loser", Spec("early", content=b"a"), Spec("late", content=b"a"))
    winner = make_set(store, "winner", Spec("late", content=b"b"))
    successor = make_set(store, "successor", Spec("early", content=b"c"))
    rejected = 0
    for bucket in at_every_request(store, releasing(loser), releasing(winner)):
        if not read_set_state(bucket, RELEASE, "loser").listed:
            rejected += 1
            assert not [key for key in bucket.contents if key.startswith(f"{RELEASE.path}/early")]
            release(bucket, RELEASE, successor, NOW)
            assert served(bucket, "early", "late") == digests(winner) | digests(successor)
    assert rejected


def test_a_conflict_names_both_digests_and_writes_nothing(store):
    first = make_set(store, "one", Spec("runtime"))
    release(store, RELEASE, first, NOW)
    second = make_set(store, "two", *pair(content=b"other"))
    before = dict(store.contents)
    with pytest.raises(Conflict) as raised:
        release(store, RELEASE, second, NOW)
    assert raised.value.released_sha256 == first.wheels[0].wheel.sha256
    assert raised.value.offered_sha256 == second.wheels[1].wheel.sha256
    assert store.contents == before


@pytest.mark.parametrize("record_exists", [False, True])
def test_another_publishers_file_is_never_overwritten(store, record_exists):
    if record_exists:
        release(store, RELEASE, make_set(store, "earlier", Spec("runtime", "0.1")), NOW)
    filename, body = Spec("runtime", content=b"theirs").build()
    store.put(f"{RELEASE.path}/{filename}", body, content_type="")
    with pytest.raises(Conflict, match="another publisher's bytes"):
        release(store, RELEASE, make_set(store, "other-bytes", *pair()), NOW)
    assert not links(store, "plugin")

    same = make_set(store, "same-bytes", Spec("runtime", content=b"theirs"))
    release(store, RELEASE, same, NOW)
    assert served(store, "runtime")[filename] == same.wheels[0].wheel.sha256
    assert "data-core-metadata" in links(store, "runtime")[filename]
    assert store.head(f"{RELEASE.path}/{filename}").sha256 is None


def test_a_changed_source_lists_nothing_and_takes_no_name(store):
    broken = make_set(store, "one", *pair())
    store.put(broken.wheels[1].key, b"tampered", content_type="")
    with pytest.raises(SourceChanged, match="runtime"):
        release(store, RELEASE, broken, NOW)
    assert not links(store, "plugin")
    assert release(store, RELEASE, make_set(store, "two", *pair(content=b"rebuilt")), NOW).listed


def test_a_source_changed_at_any_moment_is_never_published(store):
    wheel_set = make_set(store, "one", Spec("runtime"))

    def work(bucket):
        with suppress(SourceChanged):
            release(bucket, RELEASE, wheel_set, NOW)

    def tamper(bucket):
        bucket.put(wheel_set.wheels[0].key, b"tampered", content_type="")

    for bucket in at_every_request(store, work, tamper):
        assert served(bucket, "runtime") in ({}, digests(wheel_set))


def test_repeating_a_finished_release_is_one_read_and_needs_no_run_folder(store):
    wheel_set = make_set(store, "one", *pair())
    release(store, RELEASE, wheel_set, NOW)
    store.delete(wheel_set.wheels[0].key)

    def only_one(count):
        if count > 1:
            raise Killed

    assert release(store.client(only_one), RELEASE, wheel_set, NOW).listed


def test_a_yank_at_any_moment_of_a_release_holds(store):
    wheel_set = make_set(store, "one", *pair())

    def yank(bucket):
        set_yank_and_hold(bucket, RELEASE, "one", yanked=True, reason="bad", now=NOW)

    for bucket in at_every_request(store, releasing(wheel_set), yank):
        for project in ("plugin", "runtime"):
            assert [link.get("data-yanked") for link in links(bucket, project).values()] == ["bad"]


def test_pages_follow_the_later_of_a_racing_yank_and_restore(store):
    release(store, RELEASE, make_set(store, "one", *pair()), NOW)
    yank, restore = (
        lambda bucket, yanked=yanked: set_yank_and_hold(bucket, RELEASE, "one", yanked=yanked, now=NOW)
        for yanked in (True, False)
    )
    for bucket in at_every_request(store, yank, restore):
        shown = {"data-yanked" in link for name in ("plugin", "runtime") for link in links(bucket, name).values()}
        assert shown == {read_set_state(bucket, RELEASE, "one").yanked}


@pytest.mark.parametrize("latest", [True, False])
def test_a_slow_operator_cannot_undo_a_later_mark(store, latest):
    release(store, RELEASE, make_set(store, "one", Spec("runtime")), NOW)
    set_yank_and_hold(store, RELEASE, "one", yanked=latest, hold=latest, asked_by=("uid", 3), now=NOW)
    state = set_yank_and_hold(store, RELEASE, "one", yanked=not latest, hold=not latest, asked_by=("uid", 2), now=NOW)
    (link,) = links(store, "runtime").values()
    assert state.yanked == state.held == ("data-yanked" in link) == latest
    assert (
        set_yank_and_hold(store, RELEASE, "one", yanked=not latest, asked_by=("another", 1), now=NOW).yanked != latest
    )


def test_an_unfinished_set_does_not_restore_a_yanked_file_that_it_shares(store):
    release(store, RELEASE, make_set(store, "one", Spec("runtime")), NOW)
    set_yank_and_hold(store, RELEASE, "one", yanked=True, now=NOW)
    loser = make_set(store, "loser", Spec("runtime"), Spec("zeta", content=b"a"))
    winner = make_set(store, "winner", Spec("zeta", content=b"b"))
    for bucket in at_every_request(store, releasing(loser), releasing(winner)):
        set_yank_and_hold(bucket, RELEASE, "one", yanked=True, reason="render again", now=NOW)
        (link,) = links(bucket, "runtime").values()
        assert ("data-yanked" in link) != read_set_state(bucket, RELEASE, "loser").listed


def test_mirroring_skips_taken_names_and_grows_under_one_id(store):
    ours = make_set(store, "ours", Spec("numpy", "1.0", content=b"patched"))
    release(store, RELEASE, ours, NOW)
    first = make_set(store, "mirror", Spec("numpy", "1.0"), Spec("scipy"))
    assert mirror(store, RELEASE, first, NOW) == ("numpy-1.0-py3-none-any.whl",)
    assert mirror(store, RELEASE, make_set(store, "mirror", Spec("numpy", "2.0"), Spec("scipy")), NOW) == ()
    assert versions(store, "numpy") == ["1.0", "2.0"]
    assert served(store, "numpy", "scipy").items() > digests(ours).items()


@pytest.mark.parametrize("yank", [True, False])
def test_a_yank_or_restore_that_was_cut_short_is_finished_by_a_call_that_asks_for_nothing(store, yank):
    release(store, RELEASE, make_set(store, "one", *pair()), NOW)
    set_yank_and_hold(store, RELEASE, "one", yanked=not yank, now=NOW)
    for bucket in killed_at_every_request(
        store, lambda client: set_yank_and_hold(client, RELEASE, "one", yanked=yank, now=NOW)
    ):
        state = set_yank_and_hold(bucket, RELEASE, "one", now=NOW)
        shown = {"data-yanked" in link for name in ("plugin", "runtime") for link in links(bucket, name).values()}
        assert shown == {state.yanked}


def test_another_publishers_page_that_cannot_be_parsed_to_its_end_keeps_its_earlier_links(store):
    store.put(f"{RELEASE.path}/index.html", b'<a href="torch/">torch</a><p>&#' + b"9" * 5000 + b";<p>", content_type="")
    release(store, RELEASE, make_set(store, "one", Spec("runtime")), NOW)
    assert list(links(store)) == ["runtime", "torch"]


def test_a_hold_writes_only_the_sets_record(store):
    release(store, RELEASE, make_set(store, "one", *pair()), NOW)
    before = dict(store.contents)
    set_yank_and_hold(store, RELEASE, "one", hold=True, now=NOW)
    assert [key.rpartition("/")[2] for key in store.contents if store.contents[key] != before.get(key)] == ["one.json"]
