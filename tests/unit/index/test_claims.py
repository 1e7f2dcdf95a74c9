import hashlib

import pytest

from tests.unit.index.memory import at_every_request, killed_at_every_request
from tests.unit.index.sets import Spec, read, stored
from wheel_operator.index.publish.claims import share


def build(store, run, python, *, tag="py3-none-linux_x86_64", group="group", content=None):
    """Returns a call that makes this run's claim."""
    own = stored(store, run, Spec("pjrt", content=content or run.encode(), tag=tag))
    return lambda bucket: share(bucket, "staging", group, python, f"builds/{run}/", [own])[0]


@pytest.mark.parametrize("tag", ["py3-none-linux_x86_64", "cp39-abi3-linux_x86_64", "py2.py3-none-any"])
def test_the_loser_gets_the_winners_bytes_in_its_own_folder(store, tag):
    winner = build(store, "a", "3.11", tag=tag)(store)
    loser = build(store, "b", "3.12", tag=tag)(store)
    assert (winner.taken_from, loser.taken_from) == (None, "a")
    assert loser.stored.key.startswith("builds/b/")
    assert hashlib.sha256(read(store, loser.stored.key)).hexdigest() == winner.stored.wheel.sha256
    assert read(store, loser.stored.metadata_key) == read(store, winner.stored.metadata_key)


@pytest.mark.parametrize("second", [{"group": "other"}, {"content": b"a"}], ids=["other inputs", "the same bytes"])
def test_a_run_keeps_its_own_file(store, second):
    build(store, "a", "3.11")(store)
    assert build(store, "b", "3.12", **second)(store).taken_from is None


def test_a_wheel_for_one_python_is_not_claimed(store):
    assert build(store, "a", "3.11", tag="cp311-cp311-linux_x86_64")(store).taken_from is None
    assert not store.objects("staging/", recursive=True)


def test_a_plain_rebuild_replaces_the_claim_and_the_first_run_keeps_its_answer(store):
    first = build(store, "a", "3.11")
    answer = first(store)
    assert build(store, "rebuild", "3.11")(store).taken_from is None
    assert build(store, "b", "3.12")(store).taken_from == "rebuild"
    assert first(store) == answer


def test_a_rebuild_joins_a_claim_that_another_python_shares(store):
    build(store, "a", "3.11")(store)
    build(store, "b", "3.12")(store)
    assert build(store, "rebuild", "3.11")(store).taken_from == "a"


@pytest.mark.parametrize("suffix", ["", ".metadata"])
def test_a_claim_whose_file_is_gone_is_replaced(store, suffix):
    winner = build(store, "a", "3.11")(store)
    loser = build(store, "b", "3.12")
    answer = loser(store)
    store.delete(winner.stored.key + suffix)
    assert build(store, "c", "3.13")(store).taken_from is None
    assert loser(store) == answer


def test_racing_runs_agree_on_one_file(store):
    one, two = build(store, "a", "3.11"), build(store, "b", "3.12")
    for bucket in at_every_request(store, one, two):
        assert one(bucket).stored.wheel == two(bucket).stored.wheel


def test_a_loser_killed_anywhere_still_gets_the_winners_file(store):
    winner = build(store, "a", "3.11")(store)
    loser = build(store, "b", "3.12")
    for bucket in killed_at_every_request(store, loser):
        assert read(bucket, loser(bucket).stored.key) == read(bucket, winner.stored.key)
