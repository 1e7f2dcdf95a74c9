import json
from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, links, make_set, read, served
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.records.requirements import dependencies_first

RECORD = "v2/.records/indexes/gfx94X-dcgpu/projects/lib.json"


def test_the_json_page_says_all_that_is_known_of_a_file(store):
    wheel_set = make_set(store, "one", Spec("My.Lib", "1!1.0+rocm7", options={"requires_python": ">=3.11"}))
    release(store, RELEASE, wheel_set, NOW)
    wheel = wheel_set.wheels[0].wheel
    page = json.loads(read(store, f"{RELEASE.path}/my-lib/index.json"))
    assert (page["meta"]["api-version"], page["name"], page["versions"]) == ("1.1", "my-lib", ["1!1.0+rocm7"])
    assert page["files"] == [
        {
            "filename": "my_lib-1!1.0+rocm7-py3-none-any.whl",
            "url": "../my_lib-1%211.0%2Brocm7-py3-none-any.whl",
            "hashes": {"sha256": wheel.sha256},
            "size": wheel.size,
            "upload-time": "2026-03-01T00:00:00.000000Z",
            "requires-python": ">=3.11",
            "core-metadata": {"sha256": wheel.metadata_sha256},
        }
    ]
    assert json.loads(read(store, f"{RELEASE.path}/index.json"))["projects"] == [{"name": "my-lib"}]


def test_the_upload_time_is_that_of_the_first_publication(store):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    release(store, RELEASE, make_set(store, "two", Spec("lib")), NOW + timedelta(days=9))
    assert [link["data-upload-time"] for link in links(store, "lib").values()] == ["2026-03-01T00:00:00.000000Z"]


@pytest.mark.parametrize("reason", ["", '"><script>&amp; ünï\ncode'])
def test_a_yank_reason_stays_text(store, reason):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    set_yank_and_hold(store, RELEASE, "one", yanked=True, reason=reason, now=NOW)
    assert [link["data-yanked"] for link in links(store, "lib").values()] == [reason]
    assert json.loads(read(store, f"{RELEASE.path}/lib/index.json"))["files"][0]["yanked"] == (reason or True)


def test_family_folders_are_not_projects_of_the_prefix(store):
    release(store, RELEASE, make_set(store, "one", Spec("plugin")), NOW)
    release(store, Location("/v2/"), make_set(store, "two", Spec("pure")), NOW)
    assert repair(store, "v2") == ()
    assert list(links(store, location=Location("v2"))) == ["pure"]
    assert list(links(store)) == ["plugin"]


def test_the_first_page_keeps_what_the_earlier_page_said(store):
    for filename in ("My.Lib-0.1-py3-none-any.whl", "my-lib-0.2.tar.gz", "my_lib_extra-1-py3-none-any.whl"):
        store.put(f"{RELEASE.path}/{filename}", b"theirs", content_type="")
    earlier = """<a href="../My.Lib-0.1-py3-none-any.whl" data-yanked data-requires-python="&lt;3">x</a>
        <A HREF='../my-lib-0.2.tar.gz'>x</A><a href="../my_lib-0.3-py3-none-any.whl">dead</a><![bad"""
    store.put(f"{RELEASE.path}/my-lib/index.html", earlier.encode(), content_type="")
    release(store, RELEASE, make_set(store, "one", Spec("my-lib")), NOW)
    assert list(served(store, "my-lib")) == [
        "My.Lib-0.1-py3-none-any.whl",
        "my-lib-0.2.tar.gz",
        "my_lib-1.0-py3-none-any.whl",
    ]
    kept = links(store, "my-lib")["My.Lib-0.1-py3-none-any.whl"]
    assert (kept["data-yanked"], kept["data-requires-python"]) == ("", "<3")


def test_repair_restores_pages_and_keeps_what_their_overwriter_added(store):
    release(store, RELEASE, make_set(store, "one", Spec("lib"), Spec("app")), NOW)
    intact = read(store, f"{RELEASE.path}/app/")
    store.delete(f"{RELEASE.path}/app/")
    store.put(f"{RELEASE.path}/lib-2.0-py3-none-any.whl", b"theirs", content_type="")
    store.put(f"{RELEASE.path}/lib/index.html", b"oops", content_type="")
    store.put(f"{RELEASE.path}/index.html", b'<a href="torch/">torch</a><a href="Lib/">Lib</a>', content_type="")
    assert repair(store, "v2") == tuple(f"{RELEASE.path}/{folder}" for folder in ("app/", "lib/", ""))
    assert read(store, f"{RELEASE.path}/app/") == intact
    assert len(served(store, "lib")) == 2
    store.delete(f"{RELEASE.path}/index.html")
    repair(store, "v2")
    assert list(links(store)) == ["app", "lib", "torch"]
    assert repair(store, "v2") == ()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b'{"format": 3}', "Upgrade"),
        (b'{"format": 3, "files": "of another shape"}', "Upgrade"),
        (b'{"format": 1, "files": []}', "damaged"),
        (b"{}", "damaged"),
        (b"\xff", "damaged"),
    ],
)
def test_a_newer_or_damaged_record_is_refused_and_left_alone(store, body, message):
    store.put(RECORD, body, content_type="")
    with pytest.raises(UnreadableRecord, match=message):
        release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    assert read(store, RECORD) == body


def test_a_cycle_is_broken_at_its_extra():
    requires = {"a": ["B>=1", "a[x]"], "b": ["c; extra == 'gpu'", "elsewhere"], "c": ["a"]}
    assert dependencies_first(requires) == ["b", "a", "c"]
