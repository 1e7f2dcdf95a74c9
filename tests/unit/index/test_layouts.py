"""A folder for each project, a change of layout, and the pages of publishers with another one."""

import json
from datetime import timedelta
from urllib.parse import quote

import pytest

from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import Spec, assert_installable, digests, links, make_set, pair, read, served, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.model import Upload
from wheel_operator.index.adoption import adopt
from wheel_operator.index.errors import Conflict, LayoutMismatch
from wheel_operator.index.model import Location
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

FLAT, PER_PROJECT = Location("v2"), Location("v2", per_project=True)
LAYOUTS = pytest.mark.parametrize(
    ("before", "after"), [(FLAT, PER_PROJECT), (PER_PROJECT, FLAT)], ids=["to PerProject", "to Flat"]
)
PUBLISHERS = pytest.mark.parametrize("publish", [release, stage])
THEIRS, BODY = Spec("lib", "0.1+rocm7").build()


@pytest.fixture
def store(store):
    store.presign = lambda key, seconds: f"https://bucket.example.com/{key}"
    return store


def files(store):
    return [each.key for each in store.objects("v2/", recursive=True) if each.key.endswith(".whl")]


def key(location, filename, project="lib"):
    return f"{location.path}/{project}/{filename}" if location.per_project else f"{location.path}/{filename}"


def put_page(store, *hrefs, location=FLAT, name="index.html"):
    page = "".join(f'<a href="{href}">file</a><br/>\n' for href in hrefs)
    store.put(f"{location.path}/lib/{name}", page.encode(), content_type="text/html")


def publish_theirs(store, location, name="index.html"):
    store.put(key(location, THEIRS), BODY, content_type="")
    put_page(store, ("" if location.per_project else "../") + quote(THEIRS), location=location, name=name)


def prune(store, **policy):
    return sweep(store, Prefixes("builds", "staging", "v2"), Retention(**policy), (), lambda: NOW + timedelta(30))


def survey(store, location):
    return adopt.plan(store, location, ["*"], "builds/adopt-1")


@PUBLISHERS
def test_files_go_into_their_projects_folders_wherever_the_publisher_is_killed(store, publish):
    wheel_set = make_set(store, "one", *pair("1.0+rocm7"))
    for bucket in killed_at_every_request(store, lambda bucket: publish(bucket, PER_PROJECT, wheel_set, NOW)):
        assert_installable(bucket, FLAT)
        publish(bucket, PER_PROJECT, wheel_set, NOW)
        assert served(bucket, "plugin", "runtime", location=FLAT) == digests(wheel_set)
        assert files(bucket) == [f"v2/{name}/{name}-1.0+rocm7-py3-none-any.whl" for name in ("plugin", "runtime")]


@PUBLISHERS
@LAYOUTS
def test_a_change_of_layout_at_any_moment_of_a_publication_leaves_one_copy_of_each_file(store, publish, before, after):
    wheel_set = make_set(store, "one", *pair())
    first, second = (lambda bucket, place=place: publish(bucket, place, wheel_set, NOW) for place in (before, after))
    for bucket in at_every_request(store, first, second):
        assert served(bucket, "plugin", "runtime", location=FLAT) == digests(wheel_set)
        assert len(files(bucket)) == 2


@LAYOUTS
def test_after_a_change_of_layout_earlier_files_stay_put_keep_their_bytes_and_expire(store, before, after):
    old, new = make_set(store, "old", Spec("lib", "1")), make_set(store, "new", Spec("lib", "2"), day=1)
    release(store, before, old, NOW)
    release(store, after, new, NOW)
    release(store, after, make_set(store, "again", Spec("lib", "1")), NOW)
    with pytest.raises(Conflict):
        release(store, after, make_set(store, "rival", Spec("lib", "1", content=b"other")), NOW)
    assert set(files(store)) == {key(before, *old.filenames), key(after, *new.filenames)}
    assert served(store, "lib", location=FLAT) == digests(old) | digests(new)
    assert survey(store, after) is None

    prune(store, release_keep_last=1)
    left = [each.key for each in store.objects("v2/", recursive=True) if ".whl" in each.key]
    assert left == [key(after, *new.filenames), key(after, *new.filenames) + ".metadata"]


@LAYOUTS
def test_a_name_that_is_staged_again_after_a_change_of_layout_is_replaced_where_it_is(store, before, after):
    stage(store, before, make_set(store, "old", Spec("lib")), NOW)
    new = make_set(store, "new", Spec("lib", content=b"new"), day=1)
    stage(store, after, new, NOW)
    assert (served(store, "lib", location=FLAT), files(store)) == (digests(new), [key(before, *new.filenames)])


@pytest.mark.parametrize(("location", "wanted"), [(FLAT, 1), (PER_PROJECT, 2)])
def test_only_the_records_of_nested_files_are_closed_to_earlier_releases(store, location, wanted):
    release(store, location, make_set(store, "one", Spec("lib")), NOW)
    verify(store, FLAT, VerifiedIndex("verified", "https://wheels.example.com/v2"), "one", ["gfx942"], NOW)
    records = ("v2/.records/indexes/_/projects/lib.json", "verified/.records/indexes/gfx942/views/lib.json")
    assert [json.loads(read(store, each))["format"] for each in records] == [wanted, wanted]
    ((filename, link),) = links(store, "lib", Location("verified", "gfx942")).items()
    assert link["href"].startswith(f"https://wheels.example.com/{key(location, filename)}#")


@PUBLISHERS
@pytest.mark.parametrize("page", ["index.html", ""])
@pytest.mark.parametrize(
    ("theirs", "ours", "remedy"),
    [
        (PER_PROJECT, FLAT, "spec.layout to PerProject."),
        (FLAT, PER_PROJECT, "spec.layout to Flat."),
        (Location("v2/gfx1151", per_project=True), Location("v2", "gfx1151"), "end its prefixes with /gfx1151."),
    ],
)
def test_a_page_of_another_layout_is_left_alone_and_the_layout_that_is_named_keeps_its_links(
    store, publish, page, theirs, ours, remedy
):
    publish_theirs(store, theirs, page)
    wheel_set = make_set(store, "one", Spec("lib", requires=("base",)), Spec("base"))
    before = dict(store.contents)
    for work in (lambda: publish(store, ours, wheel_set, NOW), lambda: survey(store, ours)):
        with pytest.raises(LayoutMismatch) as caught:
            work()
        assert str(caught.value).endswith(remedy)
        assert THEIRS in str(caught.value)
    assert store.contents == before
    publish(store, theirs, wheel_set, NOW)
    assert served(store, "lib", location=theirs).keys() == {THEIRS, "lib-1.0-py3-none-any.whl"}


@PUBLISHERS
@pytest.mark.parametrize("location", [FLAT, PER_PROJECT])
@pytest.mark.parametrize("is_ours", [False, True], ids=["their page", "our page, overwritten"])
@pytest.mark.parametrize(
    "href",
    [
        f"https://user:secret@files.example.com/ab/{quote(THEIRS)}?secret",
        f"../../pool/{quote(THEIRS)}",
        f"http://[/{quote(THEIRS)}",
        "lib-0.1.tar.bz2",
    ],
)
def test_links_that_no_layout_can_keep_stop_the_publication(store, publish, location, is_ours, href):
    if is_ours:
        publish(store, location, make_set(store, "earlier", Spec("lib", "0.5")), NOW)
    put_page(store, href)
    page = read(store, "v2/lib/index.html")
    with pytest.raises(LayoutMismatch, match="1 link that no layout can keep") as caught:
        publish(store, location, make_set(store, "one", Spec("lib")), NOW)
    assert "secret" not in str(caught.value)
    assert read(store, "v2/lib/index.html") == page


@pytest.mark.parametrize("location", [FLAT, PER_PROJECT])
def test_dead_links_and_links_to_no_package_stop_nothing(store, location):
    put_page(store, "../", "README.txt", "lib-0.1.tar.gz", "../lib-0.2.tar.gz", "/v2/lib-0.3.tar.gz")
    release(store, location, make_set(store, "one", Spec("lib")), NOW)
    assert versions(store, "lib", FLAT) == ["1.0"]


@pytest.mark.parametrize("location", [FLAT, PER_PROJECT])
def test_a_page_with_files_in_both_places_keeps_each_link_to_the_copy_that_it_named(store, location):
    other, body = Spec("lib", "0.2").build()
    for place in (FLAT, PER_PROJECT):
        store.put(key(place, THEIRS), BODY, content_type="")
        store.put(key(place, other), body, content_type="")
    put_page(store, f"https://cdn.example.com/lib/{quote(THEIRS)}", f"../{other}")
    release(store, location, make_set(store, "one", Spec("lib")), NOW)
    found = links(store, "lib", FLAT)
    assert (found[THEIRS]["href"], found[other]["href"]) == (f"./{quote(THEIRS)}", f"../{other}")


WRITERS = {
    "a release": lambda store: release(store, PER_PROJECT, make_set(store, "three", Spec("lib", "3")), NOW),
    "a yank": lambda store: set_yank_and_hold(store, FLAT, "two", yanked=True, now=NOW),
    "retention": lambda store: prune(store, release_keep_last=1),
    "repair": lambda store: repair(store, "v2"),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@pytest.mark.parametrize("theirs", [FLAT, PER_PROJECT])
def test_whatever_next_writes_an_overwritten_page_keeps_the_files_that_were_added(store, write, theirs):
    for day, run in enumerate(("one", "two"), start=1):
        release(store, PER_PROJECT, make_set(store, run, Spec("lib", str(day)), day=day), NOW)
    publish_theirs(store, theirs)
    write(store)
    assert served(store, "lib", location=FLAT).keys() >= {THEIRS, "lib-2-py3-none-any.whl"}


def test_a_page_that_another_publisher_writes_at_any_moment_of_a_release_keeps_its_link(store):
    wheel_set = make_set(store, "one", Spec("lib"))

    def work(bucket):
        release(bucket, PER_PROJECT, wheel_set, NOW)

    for bucket in at_every_request(store, work, lambda bucket: publish_theirs(bucket, PER_PROJECT)):
        assert quote(THEIRS).encode() in read(bucket, "v2/lib/index.html")


def test_a_yank_reaches_a_page_whose_links_cannot_be_kept(store):
    release(store, PER_PROJECT, make_set(store, "one", Spec("lib")), NOW)
    put_page(store, f"https://files.example.com/{quote(THEIRS)}")
    set_yank_and_hold(store, FLAT, "one", yanked=True, now=NOW)
    assert "data-yanked" in links(store, "lib", FLAT)["lib-1.0-py3-none-any.whl"]


def test_one_project_of_another_layout_does_not_keep_the_others_from_adoption(store):
    publish_theirs(store, FLAT)
    filename, body = Spec("other").build()
    store.put(key(PER_PROJECT, filename, "other"), body, content_type="")
    store.put(key(PER_PROJECT, "misfiled-1.0-py3-none-any.whl", "other"), body, content_type="")
    assert survey(store, PER_PROJECT).files == 1
    assert (list(links(store, location=FLAT)), list(served(store, "other", location=FLAT))) == (["other"], [filename])


@LAYOUTS
def test_an_adopted_file_is_followed_to_the_new_layout_once_its_old_copy_has_gone(store, before, after):
    publish_theirs(store, before)
    survey(store, before)
    href = links(store, "lib", FLAT)[THEIRS]["href"]
    store.put(key(after, THEIRS), BODY, content_type="")
    survey(store, after)
    assert links(store, "lib", FLAT)[THEIRS]["href"] == href
    store.delete(key(before, THEIRS))
    survey(store, after)
    assert list(served(store, "lib", location=FLAT)) == [THEIRS]


def test_an_abandoned_copy_into_a_projects_folder_is_aborted(store):
    wheel_set = make_set(store, "one", Spec("lib"))
    release(store, PER_PROJECT, wheel_set, NOW)
    ours, theirs = (Upload(key(place, *wheel_set.filenames), "id") for place in (PER_PROJECT, FLAT))
    aborted = []
    store.uploads, store.abort = lambda: [(ours, NOW), (theirs, NOW)], aborted.append
    prune(store)
    assert aborted == [ours]
