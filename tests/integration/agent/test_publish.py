"""The publish container's work, when the bucket or the script misbehaves."""

import tracemalloc

import pytest

from localcluster.minio import Minio
from tests.integration.index.servers import Server
from tests.support.web import Reply, serve
from tests.unit.index.memory import MemoryStore
from wheel_operator.agent.bucket import upload_manifest
from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, REPORTS, Workspace
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.index.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.jobs.protocol import PublishPlan

PLAN = PublishPlan(bucket={"name": "wheels", "region": "us-east-1"}, run_folder="builds/run", is_test=True)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    (tmp_path / "workspace").mkdir()
    workspace = Workspace(tmp_path / "workspace")
    workspace.create()
    (workspace.root / LOG).write_text("output\n")
    return workspace


@pytest.mark.parametrize(("ending", "uploads"), [("1", True), ("Interrupted", False)])
def test_an_outage_is_waited_out_unless_the_pod_is_being_deleted(workspace, ending, uploads):
    (workspace.root / EXIT_STATUS).write_text(ending)
    replies = iter([Reply(503)] * 10)
    with serve(lambda _: next(replies, Reply(200, headers={"ETag": '"e"'}))) as url:
        store = Store(Bucket("wheels", "us-east-1", url), StaticKeys("a", "b"), attempts=1)
        report = Publisher(store, "builds/run/pod", workspace).publish(PLAN)
    assert (report.manifest is not None, report.reason) == (uploads, None if uploads else "BucketUnavailable")


def test_a_huge_log_takes_bounded_memory_and_a_linked_report_is_no_pass(workspace, tmp_path):
    with (workspace.root / LOG).open("r+b") as log:
        log.seek(2**29)
        log.write(b"\nthe end\n")
    (tmp_path / "secret").write_text("<testsuite><testcase/></testsuite>")
    (workspace.root / REPORTS / "r.xml").symlink_to(tmp_path / "secret")
    with Minio(tmp_path / "minio") as minio:
        store = Server(minio.endpoint, minio.access_key, minio.secret_key).new_bucket()
        tracemalloc.start()
        try:
            report = Publisher(store, "builds/run/pod", workspace).publish(PLAN)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        stored = {each.key.rpartition("/")[2]: each.size for each in store.objects("builds/", recursive=True)}
    assert (stored.keys(), stored["log.txt"]) == ({"log.txt", "manifest.json"}, 2**29 + 9)
    assert (report.reason, report.log_tail.strip()) == ("ReportUnreadable", "the end")
    assert peak < 128 * 2**20


def test_a_manifest_that_the_operator_would_not_read_names_its_limit():
    room = MANIFEST_LIMIT - len(Manifest(failed_cases=[""]).encode())
    upload_manifest(MemoryStore(), "pod", Manifest(failed_cases=["x" * room]))
    with pytest.raises(Failure, match=f"failing cases .* limit of {MANIFEST_LIMIT}"):
        upload_manifest(MemoryStore(), "pod", Manifest(failed_cases=["x" * (room + 1)]))
