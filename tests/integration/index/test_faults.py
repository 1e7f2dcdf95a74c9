import io
import itertools

import pytest

from tests.integration.index.servers import object_url
from tests.support.web import Reply, forward, s3_error, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, assert_installable, digests, links, make_set, pair, served
from wheel_operator.clients.s3.errors import ConditionalWritesIgnored, SourceChanged, StoreRefused, StoreUnavailable
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.pages.probe import check_bucket, check_public_url
from wheel_operator.index.publish.release import release


def lost_reply(endpoint, request):
    forward(endpoint, request)


def cut_reply(endpoint, request):
    reply = forward(endpoint, request)
    return Reply(reply.status, reply.body[: len(reply.body) // 2], reply.headers)


FAULTS = {
    "throttled": lambda *_: s3_error(503, "SlowDown"),
    "too many requests": lambda *_: Reply(429, b"<html>busy"),
    "bad gateway": lambda *_: Reply(502),
    "lost reply": lost_reply,
    "cut reply": cut_reply,
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_fault_delays_a_release_and_loses_nothing(minio, store, fault):
    wheel_set = make_set(store, "one", *pair())
    count, limit, delayed = itertools.count(), 0, 0

    def respond(request):
        return (fault if next(count) >= limit else forward)(minio.endpoint, request)

    with serve(respond) as proxy:
        faulty = minio.store(store.bucket.name, proxy, attempts=1)
        for limit in range(0, 100, 3):  # noqa: B007 - read by respond
            count = itertools.count()
            try:
                release(faulty, RELEASE, wheel_set, NOW)
                break
            except StoreUnavailable:
                delayed += 1
                assert_installable(store)
    assert delayed > 3
    assert served(store, "plugin", "runtime") == digests(wheel_set)


def test_brief_throttling_and_write_conflicts_are_absorbed(minio, store):
    wheel_set = make_set(store, "one", *pair())
    faults = [s3_error(503, "SlowDown"), None, s3_error(409, "ConditionalRequestConflict")]

    def respond(request):
        if faults and "If-Match" in request.headers:
            return faults.pop() or lost_reply(minio.endpoint, request)
        return forward(minio.endpoint, request)

    with serve(respond) as proxy:
        release(minio.store(store.bucket.name, proxy), RELEASE, wheel_set, NOW)
    assert not faults
    assert served(store, "plugin", "runtime") == digests(wheel_set)


def test_a_dependent_is_not_listed_while_its_dependency_cannot_be_copied(minio, store):
    wheel_set = make_set(store, "one", *pair())

    def respond(request):
        failing = request.method == "PUT" and request.path.endswith("runtime-1.0-py3-none-any.whl")
        return s3_error(500, "InternalError") if failing else forward(minio.endpoint, request)

    with serve(respond) as proxy, pytest.raises(StoreUnavailable):
        release(minio.store(store.bucket.name, proxy, attempts=1), RELEASE, wheel_set, NOW)
    assert not links(store, "plugin")
    release(store, RELEASE, wheel_set, NOW)
    assert served(store, "plugin", "runtime") == digests(wheel_set)


def test_an_outage_reads_the_same_each_time(minio):
    messages = set()
    for _ in range(2):
        with serve(lambda _: None) as endpoint, pytest.raises(StoreUnavailable) as raised:
            check_bucket(minio.store("wheels", endpoint, attempts=1), "v2")
        messages.add(str(raised.value))
    assert messages == {"Bucket wheels cannot be reached. If this lasts, check the endpoint and the network."}


def test_a_reply_that_is_not_from_s3_is_an_outage(minio):
    with serve(lambda _: Reply(200, b"<html>Please sign in")) as endpoint, pytest.raises(StoreUnavailable):
        list(minio.store("wheels", endpoint, attempts=1).objects("v2/"))


def test_what_an_admin_must_fix_is_named_without_the_secret(minio, store):
    good = StaticKeys(f"{minio.access_key}\n", f"{minio.secret_key}\n")
    for name, keys, remedy in (
        ("absent", good, "Create the bucket"),
        ("not a name", good, "is not valid"),
        (store.bucket.name, StaticKeys(minio.access_key, "wrong-secret"), "Check the access key"),
        (store.bucket.name, StaticKeys("unknown", "wrong-secret"), "Check the access key"),
        (store.bucket.name, None, "No credentials"),
    ):
        with pytest.raises(StoreRefused, match=remedy) as raised:
            check_bucket(Store(Bucket(name, "us-east-1", minio.endpoint), keys), "v2")
        assert "wrong-secret" not in f"{raised.value} {keys}"


def test_reads_are_bounded_and_a_missing_download_says_so(store):
    store.put("key", b"12345", content_type="text/plain")
    assert store.get("key", limit=5).body == b"12345"
    with pytest.raises(StoreRefused, match="limit of 4 bytes"):
        store.get("key", limit=4)
    with pytest.raises(SourceChanged):
        store.download("absent", io.BytesIO())


@pytest.mark.parametrize("ignored", ["If-Match", "If-None-Match"])
def test_a_store_that_ignores_a_condition_is_found_out(minio, store, ignored):
    check_bucket(store, "v2")

    def respond(request):
        return Reply(200, headers={"ETag": '"1"'}) if ignored in request.headers else forward(minio.endpoint, request)

    with serve(respond) as proxy, pytest.raises(ConditionalWritesIgnored):
        check_bucket(minio.store(store.bucket.name, proxy), "v2")


@pytest.mark.parametrize(
    ("reason", "distort"),
    [
        (None, lambda path, reply: reply),
        ("UnknownProjectsForbidden", lambda path, reply: Reply(403) if reply.status == 404 else reply),
        ("UnknownProjectsAnswered", lambda path, reply: Reply(200) if reply.status == 404 else reply),
        ("PagesNotMapped", lambda path, reply: Reply(403) if path.endswith("/") else reply),
        ("NotServed", lambda path, reply: Reply(200, b"<html>another site")),
        ("NotServed", lambda path, reply: Reply(400) if path.endswith(".metadata") else reply),
        (None, lambda path, reply: None if path.endswith(".metadata") else reply),
        ("AuthenticationRequired", lambda path, reply: Reply(401)),
        ("Unreachable", lambda path, reply: Reply(503)),
        ("Unreachable", lambda path, reply: None),
    ],
)
def test_a_cdn_that_would_break_installers_is_diagnosed(minio, store, reason, distort):
    with serve(lambda request: distort(request.path, forward(minio.endpoint, request))) as cdn:
        url = f"{cdn}/{store.bucket.name}/v2/".replace("//", "//user:hunter2@", 1)
        problem = check_public_url(store, "v2", url)
    assert (problem and problem.reason.word) == reason
    assert "hunter2" not in str(problem)


def test_a_url_that_serves_the_other_prefix_is_noticed(store):
    assert check_public_url(store, "v2-staging", object_url(store, "v2-staging")) is None
    assert check_public_url(store, "v2", object_url(store, "v2-staging")).reason.word == "NotServed"
