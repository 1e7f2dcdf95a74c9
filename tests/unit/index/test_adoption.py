"""What a survey makes of other publishers' files. The integration tests cover the Job that reads them."""

import pytest

from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, links, make_set
from wheel_operator.index.adoption import adopt
from wheel_operator.index.model import Location
from wheel_operator.index.publish.release import release
from wheel_operator.index.verified.verify import VerifiedIndex, verify

FILENAME, BODY = Spec("lib").build()
KEY = f"{RELEASE.path}/{FILENAME}"


@pytest.fixture
def store(store):
    store.presign = lambda key, seconds: f"https://bucket.example.com/{key}"
    store.put(KEY, BODY, content_type="")
    return store


def survey(store):
    return adopt.plan(store, RELEASE, ["*"], "builds/adopt-1")


def test_a_file_that_its_publisher_deleted_leaves_the_verified_pages_too(store):
    target = Location("v2-verified", "gfx942")
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    verify(store, RELEASE, VerifiedIndex(target.prefix, "https://wheels.example.com/v2"), "one", ["gfx942"], NOW)
    assert list(links(store, "lib", target)) == [FILENAME]
    store.delete(KEY)
    survey(store)
    assert links(store, "lib") == links(store, "lib", target) == {}


@pytest.mark.parametrize("page_key", ["lib/index.html", "lib/"])
def test_a_yanked_file_that_is_uploaded_again_stays_yanked(store, page_key):
    page = f'<a href="../{FILENAME}" data-yanked="bad">{FILENAME}</a>'
    store.put(f"{RELEASE.path}/{page_key}", page.encode(), content_type="")
    survey(store)
    store.put(KEY, BODY + b"again", content_type="")
    survey(store)
    link = links(store, "lib")[FILENAME]
    assert (link["data-size"], link.get("data-yanked")) == (str(len(BODY) + 5), "bad")


def test_a_file_that_a_set_shares_is_not_planned_under_an_etag_that_it_has_lost(store):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    store.put(KEY, BODY + b"again", content_type="")
    assert survey(store) is None
