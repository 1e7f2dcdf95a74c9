"""A bucket in memory, for tests that try every crash point and interleaving."""

import hashlib
import threading
from collections.abc import Callable
from datetime import UTC, datetime

from wheel_operator.clients.s3.errors import SourceChanged, WriteRaced
from wheel_operator.clients.s3.model import Blob, Bucket, Headers, ObjectInfo
from wheel_operator.clients.s3.store import Store

NOW = datetime(2026, 3, 1, tzinfo=UTC)


class Killed(BaseException):
    """Stands for the death of the process, so nothing in the library may catch it."""


class MemoryStore:
    """Enforces only what MinIO does: no conditions on deletes, or on the destination of a copy."""

    bucket = Bucket("memory", "nowhere")
    copy_limit = 2**40

    def __init__(self, contents=None, before: Callable[[int], None] = lambda count: None):
        self.contents: dict[str, tuple[bytes, ObjectInfo]] = {} if contents is None else contents
        self.requests = 0
        self._before = before
        self._lock = threading.RLock()

    def client(self, before: Callable[[int], None]) -> "MemoryStore":
        """Another client of this bucket, which calls `before` ahead of each of its requests."""
        return MemoryStore(self.contents, before)

    def clone(self) -> "MemoryStore":
        return MemoryStore(dict(self.contents))

    def each(self, request, items):
        """One at a time, so that tests repeat, and backwards, since nothing may rely on the order."""
        return [request(item) for item in reversed(list(items))][::-1]

    def head(self, key):
        self._request()
        return self.contents[key][1] if key in self.contents else None

    def get(self, key, *, limit, admit=lambda size: None):
        self._request()
        if found := self.contents.get(key):
            admit(len(found[0]))
        return found and Blob(found[0], found[1].etag)

    get_pinned = Store.get_pinned

    def put(self, key, body, *, content_type, cache_control=None):
        self._request()
        return self._write(key, body, None)

    def upload(self, key, file, *, content_type):
        return self.put(key, file.read(-1), content_type=content_type)

    def swap(self, key, body, headers: Headers, *, etag):
        self._request()
        if key in self.contents and self.contents[key][1].etag != etag:
            raise WriteRaced(key)
        return self._write(key, body, headers.sha256)

    def copy(self, source, etag, key, headers: Headers):
        self._request()
        if source not in self.contents or self.contents[source][1].etag != etag:
            raise SourceChanged(source)
        return self._write(key, self.contents[source][0], headers.sha256)

    def swap_copy(self, source, source_etag, size, key, headers: Headers, *, etag):
        self._request()
        if source not in self.contents or self.contents[source][1].etag != source_etag:
            raise SourceChanged(source)
        if key in self.contents and self.contents[key][1].etag != etag:
            raise WriteRaced(key)
        return self._write(key, self.contents[source][0], headers.sha256)

    def delete(self, key):
        self._request()
        self.contents.pop(key, None)

    def objects(self, prefix, *, recursive=False):
        self._request()
        below = sorted(key for key in self.contents if key.startswith(prefix))
        return [self.contents[key][1] for key in below if recursive or "/" not in key[len(prefix) :]]

    def folders(self, prefix):
        self._request()
        rests = (key[len(prefix) :] for key in self.contents if key.startswith(prefix))
        return sorted({rest.partition("/")[0] for rest in rests if "/" in rest})

    def uploads(self):
        return []

    def _request(self):
        with self._lock:
            self.requests += 1
            self._before(self.requests)

    def _write(self, key, body, sha256):
        etag = f'"{hashlib.md5(body).hexdigest()}"'
        self.contents[key] = body, ObjectInfo(key, etag, len(body), NOW, sha256)
        return etag


def at_every_request(start: MemoryStore, work, interruption):
    """Yield the bucket as `work` leaves it, with `interruption(bucket)` run before each request in turn."""
    whole = start.clone()
    work(whole)
    for point in range(1, whole.requests + 1):
        bucket = start.clone()

        def before(count, bucket=bucket, point=point):
            if count == point:
                interruption(bucket)

        work(bucket.client(before))
        yield bucket


def killed_at_every_request(start: MemoryStore, work):
    """Yield the bucket as `work` leaves it when it dies before each of its requests in turn."""
    for point in range(1, 10_000):
        bucket = start.clone()

        def before(count, point=point):
            if count >= point:
                raise Killed

        try:
            work(bucket.client(before))
        except Killed:
            yield bucket
        else:
            assert point > 1
            return
