import socket
import tracemalloc

import pytest

from tests.support.web import Reply, serve
from wheel_operator.clients.http import read_page
from wheel_operator.core.outcome import Failure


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


def test_a_redirect_from_a_proxied_host_to_one_in_no_proxy_leaves_the_proxy(monkeypatch):
    with (
        serve(lambda _: Reply(200, b"direct")) as files,
        serve(lambda request: to(files) if "localhost" in request.path else Reply(200, b"proxied")) as proxy,
    ):
        monkeypatch.setenv("http_proxy", proxy)
        assert read_page(proxy.replace("127.0.0.1", "localhost"))[0] == b"direct"


def test_the_body_of_a_redirect_is_not_read():
    moved = Reply(302, bytes(32 * 2**20), {"Location": "/page"})
    with serve(lambda request: Reply(200, b"page") if request.path == "/page" else moved) as url:
        read_page(f"{url}/page")  # Imports would count as memory.
        tracemalloc.start()
        try:
            assert read_page(url)[0] == b"page"
            assert tracemalloc.get_traced_memory()[1] < len(moved.body) / 2
        finally:
            tracemalloc.stop()


def test_no_credentials_are_sent_from_netrc_or_from_the_url(monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    sent = []

    def respond(request):
        sent.append(request.headers.get("Authorization"))
        return Reply(200) if request.path == "/page" else to("/page")

    with serve(respond) as url:
        read_page(url)
        read_page(url.replace("://", "://token:@"))
    assert sent == [None] * 4


def test_a_refused_connection_is_reported_without_the_signature(monkeypatch):
    monkeypatch.setattr("wheel_operator.clients.retry.sleep", lambda _: None)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(Failure, match="Connection refused") as failure:
            read_page(f"http://127.0.0.1:{closed.getsockname()[1]}/a?signature=secret")
    assert failure.value.reason.word == "SourceUnreachable"
    assert "secret" not in str(failure.value)
