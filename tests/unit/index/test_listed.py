import pytest

from tests.unit.index.memory import NOW, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, make_set, read
from wheel_operator.index.publish.mirror import mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.records.listed import released


def listed(store, project):
    return [(link.filename, link.yanked, link.requires_python) for link in released(store, RELEASE, project)]


def test_our_own_mirrored_and_earlier_files_are_listed_in_one_request(store):
    store.put(f"{RELEASE.path}/my_lib-1.tar.gz", b"theirs", content_type="text/plain")
    mirror(store, RELEASE, make_set(store, "mirror", Spec("my-lib", "2")), NOW)
    release(store, RELEASE, make_set(store, "one", Spec("my-lib", "3", options={"requires_python": ">=3.12"})), NOW)
    set_yank_and_hold(store, RELEASE, "one", yanked=True, now=NOW)
    before = store.requests
    assert listed(store, "My_Lib") == [
        ("my_lib-1.tar.gz", False, None),
        ("my_lib-2-py3-none-any.whl", False, None),
        ("my_lib-3-py3-none-any.whl", True, ">=3.12"),
    ]
    assert store.requests == before + 1


@pytest.mark.parametrize("page", ["index.html", ""])
def test_another_publishers_project_is_read_from_its_page(store, page):
    body = b"""
    <a href="../torch-2.9%2Brocm7-py3-none-any.whl#sha256=0" data-requires-python="&gt;=3.10" data-yanked>x</a>
    <a href="https://example.com/torch-2.8.tar.gz?download">y</a>
    <a href="../other-1.tar.gz">z</a> <a href="..">up</a>"""
    store.put(f"{RELEASE.path}/torch/{page}", body, content_type="text/html")
    assert listed(store, "torch") == [
        ("torch-2.8.tar.gz", False, None),
        ("torch-2.9+rocm7-py3-none-any.whl", True, ">=3.10"),
    ]
    assert released(store, RELEASE, "unknown") == []


def test_a_name_that_is_only_reserved_is_not_listed(store):
    wheel_set = make_set(store, "one", Spec("lib"))
    for bucket in killed_at_every_request(store, lambda store: release(store, RELEASE, wheel_set, NOW)):
        assert all(read(bucket, f"{RELEASE.path}/{file.filename}") for file in released(bucket, RELEASE, "lib"))
