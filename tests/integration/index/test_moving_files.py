"""Released files are brought to another bucket, on both stores and in all three ways."""

import hashlib
import random
import zipfile

import pytest

from tests.integration.index.servers import seaweedfs
from tests.support.web import recording
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, digests, make_set, served
from wheel_operator.agent import jobs
from wheel_operator.api.wheelbuild import BuiltWheel
from wheel_operator.clients.s3.store import COPY_LIMIT
from wheel_operator.index import runs
from wheel_operator.index.publish import transfer
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.restore import find_released
from wheel_operator.jobs.protocol import BucketAccess, TransferPlan

MIB = 2**20
LARGE = Spec("lib", content=random.Random(1).randbytes(17 * MIB), options={"compression": zipfile.ZIP_STORED})


@pytest.fixture(scope="module")
def weed(tmp_path_factory):
    with seaweedfs(tmp_path_factory.mktemp("weed")) as server:
        yield server


def released_in(source):
    wheel_set = make_set(source, "one", LARGE)
    release(source, RELEASE, wheel_set, NOW)
    wanted = [BuiltWheel(**each.wheel.model_dump(), key="") for each in wheel_set.wheels]
    return wheel_set, list(find_released(source, RELEASE, wanted).values())


def assert_releasable(wheel_set, source, released, store, copies):
    moved = wheel_set.but(wheels=tuple(transfer.with_metadata(source, released, store, copies)))
    release(store, RELEASE, moved, NOW)
    assert served(store, "lib") == digests(wheel_set)


@pytest.mark.parametrize("copy_limit", [COPY_LIMIT, 5 * MIB])
def test_the_server_copies_and_believes_nothing_that_a_pod_left_in_the_folder(minio, copy_limit):
    with recording(minio.endpoint) as (proxy, requests):
        source = minio.new_bucket()
        wheel_set, released = released_in(source)
        source, store = (
            minio.store(each.bucket.name, proxy, copy_limit=copy_limit) for each in (source, minio.new_bucket())
        )
        (wheel,) = (each.wheel for each in released)
        planted = {
            "Key": f"builds/one/{wheel.filename}",
            "Body": bytes(wheel.size),
            "Metadata": {"sha256": wheel.sha256},
        }
        minio.admin.put_object(Bucket=store.bucket.name, **planted)
        copies = transfer.copy_on_server(source, released, store, "builds/one")
        assert "GET" not in {each.method for each in requests}
        assert max(len(each.body) for each in requests) < MIB
    store = minio.store(store.bucket.name)
    assert hashlib.sha256(store.get(copies[0].key, limit=32 * MIB).body).hexdigest() == wheel.sha256
    assert_releasable(wheel_set, minio.store(source.bucket.name), released, store, copies)


@pytest.mark.long
@pytest.mark.parametrize(("origin", "destination"), [("minio", "weed"), ("weed", "minio"), ("weed", "weed")])
def test_between_servers_an_agent_copies(request, monkeypatch, origin, destination):
    server = request.getfixturevalue(destination)
    source, store = request.getfixturevalue(origin).new_bucket(), server.new_bucket()
    wheel_set, released = released_in(source)
    copies = transfer.copy_on_server(source, released, store, "builds/one")
    assert (copies is None) == (origin != destination)
    if copies is None:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        access = BucketAccess(name=store.bucket.name, region=store.bucket.region, endpoint=store.bucket.endpoint)
        plan = TransferPlan(
            bucket=access, run_folder="builds/one", links=transfer.write_links(source, released, store, "builds/one")
        )
        copies = runs.read_manifest(store, jobs.transfer(plan, "pod").manifest).wheels
    assert_releasable(wheel_set, source, released, store, copies)


def test_a_released_file_that_was_overwritten_is_not_found(minio):
    source = minio.new_bucket()
    _, (stored,) = released_in(source)
    minio.admin.put_object(Bucket=source.bucket.name, Key=stored.key, Body=bytes(stored.wheel.size))
    assert find_released(source, RELEASE, [BuiltWheel(**stored.wheel.model_dump(), key="")]) == {}
