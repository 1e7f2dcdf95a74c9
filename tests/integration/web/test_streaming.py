"""The gateway with --stream, for clients that cannot reach the bucket."""

import base64
import io
from contextlib import closing
from http.client import HTTPConnection, IncompleteRead

import psutil
import pytest

from tests.support.web import Reply, fetch, forward, s3_error, serve
from tests.unit.index.sets import RELEASE
from wheel_operator.index import layout

WHEEL = f"{RELEASE.path}/lib-1.0+rocm7-py3-none-any.whl"
BODY = bytes(range(256)) * 4


@pytest.fixture
def store(minio):
    bucket = minio.new_bucket()
    bucket.put(WHEEL, BODY, content_type=layout.WHEEL_TYPE, cache_control=layout.IMMUTABLE)
    return bucket


def test_files_ranges_and_logs_are_streamed_behind_a_login(minio, store, start_gateway, tmp_path):
    (secret := tmp_path / "secret").write_text("ci")
    for key in ("log.txt", "reports/a b.xml", "manifest.json"):
        store.put(f"builds/run/pod/{key}", b"text", content_type="text/plain")
    url = start_gateway(minio, store, stream=True, builds_prefix="builds", username_file=secret, password_file=secret)

    def get(path=WHEEL, method="GET", **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return fetch(
            f"{url}/{path}", method, {"Authorization": f"Basic {base64.b64encode(b'ci:ci').decode()}", **named}
        )

    whole, head, etag = get(), get(method="HEAD"), store.head(WHEEL).etag
    assert (whole.status, whole.body, head.body) == (200, BODY, b"")
    assert (head.headers["Content-Length"], head.headers["Accept-Ranges"]) == ("1024", "bytes")
    assert whole.headers["Cache-Control"].startswith("private")
    assert not [name for name in whole.headers if name.lower().startswith("x-amz")]
    for wanted, part in (("10-19", BODY[10:20]), ("-5", BODY[-5:]), ("1000-", BODY[1000:])):
        reply = get(Range=f"bytes={wanted}")
        assert (reply.status, reply.body, reply.headers["Content-Range"][-5:]) == (206, part, "/1024")
    beyond = get(Range="bytes=2000-")
    assert (beyond.status, beyond.headers["Content-Range"], beyond.body) == (416, "bytes */1024", b"")
    assert get(If_None_Match=etag).status == 304
    assert get(Range="bytes=1000-", If_Range=etag).body == BODY[1000:]
    assert get(Range="bytes=1000-", If_Range='"an earlier build"').body == BODY
    assert get(WHEEL.replace("lib", "other")).status == 404

    assert get("builds/run/pod/log.txt").body == get("builds/run/pod/reports/a%20b.xml").body == b"text"
    assert get("builds/run/pod/log.txt").headers["Content-Security-Policy"] == "sandbox"
    assert get("builds/run/pod/manifest.json").status == get("builds/run/other/reports/").status == 404
    assert b'href="./a%20b.xml"' in get("builds/run/pod/reports/").body
    assert {fetch(f"{url}/{path}").status for path in (WHEEL, "builds/run/pod/log.txt")} == {401}


def test_a_failing_bucket_never_passes_for_a_whole_file(minio, store, start_gateway):
    replies = [s3_error(500, "InternalError"), Reply(200, BODY[:100], {"Content-Length": "1024"})]
    with serve(
        lambda request: replies.pop(0) if request.method == "GET" else forward(minio.endpoint, request)
    ) as bucket:
        url = f"{start_gateway(minio, store, stream=True, endpoint=bucket)}/{WHEEL}"
        assert fetch(url).status == 503
        with pytest.raises((IncompleteRead, ConnectionError)):
            fetch(url)


def test_a_large_file_and_a_client_that_stalls_cost_little_memory(minio, store, start_gateway):
    size, large = 128 * 2**20, WHEEL.replace("lib", "large")
    store.upload(large, io.BytesIO(bytes(size)), content_type=layout.WHEEL_TYPE)
    url = start_gateway(minio, store, stream=True)
    (gateway,) = (each for each in psutil.Process().children() if f"--port={url.rpartition(':')[2]}" in each.cmdline())
    assert fetch(f"{url}/{WHEEL}").body == BODY
    before = gateway.memory_info().rss
    with closing(HTTPConnection(url.removeprefix("http://"))) as stalled:
        stalled.request("GET", f"/{large}")
        reply = stalled.getresponse()
        assert len(fetch(f"{url}/{large}").body) == size
        assert gateway.memory_info().rss - before < size / 4
        assert len(reply.read()) == size
