import pytest

from tests.support.web import Reply, serve
from wheel_operator.clients.http import read_page


def to(location):
    return Reply(302, headers={"Location": location})


@pytest.fixture(autouse=True)
def _direct(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_links_are_relative_to_the_last_of_several_redirects():
    with (
        serve(lambda request: Reply(200, b"page") if request.path.endswith("/") else to("/simple/demo/")) as mirror,
        serve(lambda _: to(f"{mirror}/simple/demo")) as index,
    ):
        assert read_page(f"{index}/demo/") == (b"page", f"{mirror}/simple/demo/")


def test_each_redirect_takes_the_proxy_or_not_by_its_own_host(monkeypatch):
    with (
        serve(lambda _: Reply(200, b"direct")) as files,
        serve(lambda _: Reply(200, b"proxied")) as proxy,
        serve(lambda _: to(files.replace("127.0.0.1", "localhost"))) as index,
    ):
        monkeypatch.setenv("http_proxy", proxy)
        assert read_page(index)[0] == b"proxied"
