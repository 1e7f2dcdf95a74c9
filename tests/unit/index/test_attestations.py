import json
from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, links, make_set, read
from wheel_operator.api.wheelindex import Retention
from wheel_operator.index.adoption.adopt import find_locations
from wheel_operator.index.model import Location
from wheel_operator.index.publish.provenance import attest
from wheel_operator.index.publish.release import release
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.web.routes import FileRoute, route

WHEEL = "lib-1-py3-none-any.whl"
FOLDER = f"{RELEASE.path}/_provenance"


def statement(note: str, name: str = WHEEL) -> bytes:
    return json.dumps({"subject": [{"name": name, "digest": {"sha256": note}}]}).encode()


def writer(note: str, run: str = "one"):
    return lambda store: attest(store, RELEASE, run, statement(note), note.encode())


def assert_of_one_writer(store):
    note = read(store, f"{FOLDER}/one.dsse.json").decode()
    assert read(store, f"{FOLDER}/one.intoto.json") == statement(note)
    assert json.loads(read(store, f"{FOLDER}/{WHEEL}.json"))["sets"] == {"one": note}


def test_the_first_statement_stays_and_only_its_own_envelope_can_follow(store):
    assert attest(store, RELEASE, "one", statement("a"), None) == f"{FOLDER}/one.intoto.json"
    before = dict(store.contents)
    assert writer("b")(store) == f"{FOLDER}/one.intoto.json"
    assert store.contents == before
    writer("a")(store)
    assert_of_one_writer(store)


def test_no_crash_or_race_pairs_a_statement_with_anothers_envelope(store):
    for bucket in killed_at_every_request(store, writer("a")):
        writer("b")(bucket)
        assert_of_one_writer(bucket)
    for bucket in at_every_request(store, writer("a"), writer("b")):
        assert_of_one_writer(bucket)


def test_a_file_name_leads_to_every_set_that_names_it(store):
    for bucket in at_every_request(store, writer("a"), writer("b", "two")):
        assert json.loads(read(bucket, f"{FOLDER}/{WHEEL}.json"))["sets"] == {"one": "a", "two": "b"}


def test_provenance_outlives_its_set_and_is_neither_project_nor_family(store):
    flat = Location("v2")
    key = attest(store, flat, "run1", statement("a"), None)
    for day in (1, 2):
        release(store, flat, make_set(store, f"run{day}", Spec("lib", str(day)), day=day), NOW)
    sweep(
        store,
        Prefixes("builds", "v2-staging", "v2"),
        Retention(build_days=1, staging_days=1, release_keep_last=1),
        (),
        lambda: NOW + timedelta(30),
    )
    assert (read(store, f"v2/{WHEEL}"), read(store, key)) == (None, statement("a"))
    assert list(links(store, "", flat)) == ["lib"]
    assert "_provenance" not in [location.folder for location in find_locations(store, "v2")]


@pytest.mark.parametrize(("run", "body"), [("../x", statement("a")), ("one", b"{}"), ("one", b"\xff")])
def test_bad_input_writes_nothing(store, run, body):
    with pytest.raises(ValueError, match=r"id of a set|subject|utf-8"):
        attest(store, RELEASE, run, body, None)
    assert not store.contents


def test_the_gateway_routes_to_provenance_and_no_further():
    for key in ("v2/_provenance/one.dsse.json", f"{FOLDER}/lib-1+rocm7-py3-none-any.whl.json"):
        assert route(f"/{key}", ["v2"]) == FileRoute(key)
    for path in ("_provenance/", "_provenance/../.records/a.json", ".records/_provenance/a.json", "_provenance/a.txt"):
        assert route(f"/v2/{path}", ["v2"]) is None
