import io
import random
import re
import tracemalloc
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.integration.index.servers import index_url
from tests.support.web import forward, recording, s3_error, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, digests, links, make_set, served
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.errors import SourceChanged, StoreUnavailable
from wheel_operator.clients.s3.model import Headers
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.index.publish.release import release
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.runs import store_wheel

MIB = 2**20
LARGE = Spec("lib", content=random.Random(1).randbytes(17 * MIB), options={"compression": zipfile.ZIP_STORED})


def interrupt_copy(minio, store, wheel_set):
    """Release, with four parts to copy, while the third part fails."""

    def respond(request):
        return s3_error(503, "SlowDown") if "partNumber=3" in request.path else forward(minio.endpoint, request)

    with serve(respond) as proxy, pytest.raises(StoreUnavailable):
        release(minio.store(store.bucket.name, proxy, copy_limit=5 * MIB, attempts=1), RELEASE, wheel_set, NOW)


def test_a_multipart_copy_resumes_and_is_listed_only_when_complete(minio, store, installer):
    wheel_set = make_set(store, "one", LARGE)
    assert wheel_set.wheels[0].etag.endswith('-3"')
    interrupt_copy(minio, store, wheel_set)
    assert not links(store, "lib")

    with recording(minio.endpoint) as (proxy, requests):
        release(minio.store(store.bucket.name, proxy, copy_limit=5 * MIB), RELEASE, wheel_set, NOW)
    assert [found[1] for request in requests if (found := re.search(r"partNumber=(\d)", request.path))] == ["3"]
    assert served(store, "lib") == digests(wheel_set)
    assert installer.install(index_url(store, RELEASE), "lib") == {"lib": "1.0"}
    assert not list(store.uploads())
    assert not list(store.objects("v2/.records/copies/"))


def test_a_copy_whose_upload_was_aborted_starts_again_even_twice_at_once(minio, store):
    wheel_set = make_set(store, "one", LARGE)
    interrupt_copy(minio, store, wheel_set)
    ((upload, _),) = store.uploads()
    store.abort(upload)
    twin = minio.store(store.bucket.name, copy_limit=5 * MIB)
    with ThreadPoolExecutor(2) as pool:
        assert all(state.listed for state in pool.map(lambda _: release(twin, RELEASE, wheel_set, NOW), range(2)))
    assert served(store, "lib") == digests(wheel_set)


@pytest.mark.parametrize("copy_limit", [5 * MIB, 100 * MIB], ids=["multipart", "single"])
def test_the_server_refuses_to_copy_a_source_that_changed_after_it_was_checked(minio, store, copy_limit):
    wheel_set = make_set(store, "one", LARGE)
    (source,) = wheel_set.wheels

    def respond(request):
        if request.method == "PUT" and request.path.endswith(".metadata"):
            store.put(source.key, bytes(source.wheel.size), content_type="text/plain")
        return forward(minio.endpoint, request)

    with serve(respond) as proxy, pytest.raises(SourceChanged):
        release(minio.store(store.bucket.name, proxy, copy_limit=copy_limit), RELEASE, wheel_set, NOW)
    assert store.head(f"{RELEASE.path}/{source.wheel.filename}") is None
    assert not list(store.uploads())


def test_retention_aborts_only_our_abandoned_uploads(minio, store):
    interrupt_copy(minio, store, make_set(store, "one", LARGE))
    spared = {"builds/running/pod/wheels/a.whl", "backups/b.tar", f"{RELEASE.path}/torch-1-py3-none-any.whl"}
    for key in (*spared, "builds/dead/pod/wheels/a.whl"):
        store.begin(key, Headers("text/plain"))

    def aborted(after: timedelta) -> int:
        prefixes = Prefixes("builds", STAGING.prefix, RELEASE.prefix)
        return sweep(store, prefixes, Retention(), {"running"}, lambda: datetime.now(UTC) + after).uploads

    assert aborted(timedelta(hours=1)) == 0
    assert aborted(timedelta(days=2)) == 2
    assert {upload.key for upload, _ in store.uploads()} == spared
    assert not list(store.objects("v2/.records/copies/"))


def test_an_upload_starts_at_the_files_position_and_holds_little_in_memory(store, tmp_path):
    with (tmp_path / "big").open("w+b") as file, (tmp_path / "back").open("w+b") as back:
        file.write(b"skipped" + b"kept")
        file.truncate(200 * MIB)
        file.seek(len(b"skipped"))
        tracemalloc.start()
        try:
            etag = store.upload("big", file, content_type="text/plain")
            store.download("big", back)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert back.tell() == 200 * MIB - len(b"skipped")
        back.seek(0)
        assert back.read(4) == b"kept"
    assert etag == store.head("big").etag
    assert peak < 60 * MIB


def test_a_wheel_that_changes_after_inspection_is_not_stored(store):
    filename, body = Spec("lib").build()
    with pytest.raises(SourceChanged):
        store_wheel(store, "builds/one", inspect_wheel(io.BytesIO(body), filename), io.BytesIO(body[::-1]))
