"""What we rely on in boto3's managed uploads and downloads."""

import io
import random

import pytest

from tests.support.web import forward, s3_error, serve
from wheel_operator.clients.s3.errors import SourceChanged, StoreUnavailable
from wheel_operator.clients.s3.store import PART_SIZE

BODY = random.Random(0).randbytes(PART_SIZE + 1)


@pytest.mark.parametrize("size", [0, 3, PART_SIZE, PART_SIZE + 1])
def test_an_upload_returns_its_etag_and_leaves_the_file_open(store, size):
    file, back = io.BytesIO(BODY[:size]), io.BytesIO()
    etag = store.upload("key", file, content_type="text/plain")
    assert etag == store.head("key").etag
    assert ("-" in etag) == (size > PART_SIZE)
    store.download("key", back)
    assert back.getvalue() == file.getvalue()


def test_an_upload_returns_the_etag_of_its_own_bytes_when_another_writer_follows(minio, store):
    ours = store.put("other", b"ours", content_type="text/plain")

    def respond(request):
        reply = forward(minio.endpoint, request)
        store.put("key", b"theirs", content_type="text/plain")
        return reply

    with serve(respond) as proxy:
        etag = minio.store(store.bucket.name, proxy).upload("key", io.BytesIO(b"ours"), content_type="text/plain")
    assert etag == ours


def test_a_failed_upload_is_aborted(minio, store):
    def respond(request):
        return s3_error(503, "SlowDown") if "partNumber=2" in request.path else forward(minio.endpoint, request)

    with serve(respond) as proxy, pytest.raises(StoreUnavailable):
        minio.store(store.bucket.name, proxy, attempts=1).upload("key", io.BytesIO(BODY), content_type="text/plain")
    assert not list(store.uploads())


def test_a_download_fails_if_the_object_changes_between_its_parts(minio, store):
    store.put("key", BODY, content_type="text/plain")

    def respond(request):
        reply = forward(minio.endpoint, request)
        store.put("key", BODY[::-1], content_type="text/plain")
        return reply

    with serve(respond) as proxy, pytest.raises(SourceChanged):
        minio.store(store.bucket.name, proxy).download("key", io.BytesIO())


def test_a_download_that_is_cut_off_is_an_outage(minio, store):
    store.put("key", b"12345", content_type="text/plain")

    def respond(request):
        reply = forward(minio.endpoint, request)
        reply.body = reply.body[:2]
        return reply

    with serve(respond) as proxy, pytest.raises(StoreUnavailable):
        minio.store(store.bucket.name, proxy).download("key", io.BytesIO())
