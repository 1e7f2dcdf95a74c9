"""The agent's work while its keys are rotated, STS fails, or the bucket refuses it. MinIO has the example policy."""

import itertools
import os
import secrets
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from localcluster.minio import Minio
from tests.integration.index.servers import REGION, Server
from tests.support.api import eventually
from tests.support.identity import POLICIES, ROLE, SECRET, Issuer, Users, mount_keys, sts_error, trusting
from tests.support.web import Reply, forward, s3_error, serve
from tests.support.wheels import make_wheel
from wheel_operator.agent import bucket as agent_bucket
from wheel_operator.agent.bucket import open_store
from wheel_operator.agent.control import write_runner
from wheel_operator.agent.inputs import SetReader, fetch_inputs, fetch_set
from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.rotation import KEEP_RUNNING
from wheel_operator.agent.waiting import UPLOADING
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, WHEELS, Workspace
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import BY_WORD, Fault
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import BucketAccess, FetchPlan, Install, PublishPlan, Report
from wheel_operator.jobs.spec.job import UPLOAD_TIMEOUT

PUBLISH = """
import sys, tempfile
from pathlib import Path
from wheel_operator.agent import bucket, publish
from wheel_operator.agent.workspace import Workspace
from wheel_operator.jobs.protocol import PublishPlan
plan, root = PublishPlan.model_validate_json(sys.argv[1]), Path(sys.argv[2])
bucket.KEYS_FOLDER, tempfile.tempdir = root / "keys", str(root)
(root / "report").write_bytes(publish.run(plan, "pod", Workspace(root / "workspace"), root / "control").encode())
"""


class Site:
    def __init__(self, minio, home, issuer):
        self.endpoint, self.issuer = minio.endpoint, issuer
        server = Server(minio.endpoint, minio.access_key, minio.secret_key)
        server.admin.create_bucket(Bucket="wheels")
        self.store = server.store("wheels")
        self.users = Users(minio.endpoint, minio.access_key, minio.secret_key, home)
        self.users.add_policy("agent", POLICIES / "agent.json")
        self.users.add("lasting", "agent")

    def new_user(self):
        name = f"agent-{secrets.token_hex(4)}"
        self.users.add(name, "agent")
        return name


class Pod:
    """A pod's volumes, with a wheel in the workspace."""

    def __init__(self, root, endpoint):
        self.root, self.keys, self.control = root, root / "keys", root / "control"
        self.workspace = Workspace(root / "workspace")
        for folder in (self.control, self.workspace.root):
            folder.mkdir()
        self.workspace.create()
        self.wheel = make_wheel(self.workspace.root / WHEELS, "demo", "1.0")
        self.access = BucketAccess(name="wheels", region=REGION, endpoint=endpoint)
        self.run_folder = f"builds/{secrets.token_hex(4)}"

    def fetch_plan(self, timeout=600):
        return FetchPlan(
            bucket=self.access, run_folder=self.run_folder, python="3.12", shards=[0], gpus=0, timeout_seconds=timeout
        )

    def publish_plan(self):
        return PublishPlan(bucket=self.access, run_folder=self.run_folder, wheels_for="3.12")

    def publish(self, store=None, **options):
        """Upload as after a script that succeeded."""
        (self.workspace.root / LOG).write_text("output\n")
        (self.workspace.root / EXIT_STATUS).write_text("0")
        publisher = Publisher(store or open_store(self.access), f"{self.run_folder}/pod", self.workspace, **options)
        return publisher.publish(self.publish_plan())

    def start_runner(self, timeout=600):
        write_runner(self.fetch_plan(timeout), "echo built", 0, {}, self.workspace, self.control)
        runner = self.control / "run.sh"
        runner.write_text(runner.read_text().replace("/dev/termination-log", str(self.root / "notes")))
        return started(["bash", runner], env={"PATH": os.environ["PATH"]})


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home, issuer = tmp_path_factory.mktemp("minio"), Issuer()
    with pytest.MonkeyPatch.context() as patch, serve(issuer.respond) as url, Minio(home, trusting(url)) as minio:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        yield Site(minio, home, issuer)


@pytest.fixture
def pod(site, tmp_path, monkeypatch):
    pod = Pod(tmp_path, site.endpoint)
    monkeypatch.setattr(agent_bucket, "KEYS_FOLDER", pod.keys)
    monkeypatch.setattr(agent_bucket, "TOKEN_FILE", tmp_path / "token")
    return pod


def wheels_of(site, report):
    assert report.reason is None, report.cause
    return [each.wheel.filename for each in read_manifest(site.store, report.manifest).wheels]


def test_the_pod_keeps_running_until_rotated_keys_have_arrived(site, pod):
    old = site.new_user()
    mount_keys(pod.keys, old)
    with ExitStack() as stack:
        plan = pod.publish_plan().model_dump_json()
        publish = stack.enter_context(started([sys.executable, "-c", PUBLISH, plan, pod.root]))
        eventually((pod.control / KEEP_RUNNING).exists, "publish to start")
        site.users.revoke(old)
        runner = stack.enter_context(pod.start_runner())
        assert "InvalidAccessKeyId" in publish.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            runner.wait(0.5)

        mount_keys(pod.keys, "lasting")
        assert runner.wait(60) == 0
        publish.terminate()
        assert publish.wait(60) == 0
    report = Report.model_validate_json((pod.root / "report").read_text())
    assert (wheels_of(site, report), report.log_tail.splitlines()[0]) == ([pod.wheel.name], "built")


def test_an_early_upload_has_the_whole_log_and_needs_no_signal(site, pod):
    mount_keys(pod.keys, "lasting")
    plan = pod.publish_plan().but(is_early=True).model_dump_json()
    with started([sys.executable, "-c", PUBLISH, plan, pod.root]) as publish:
        eventually((pod.control / KEEP_RUNNING).exists, "publish to start")
        with pod.start_runner() as runner:
            assert (runner.wait(60), publish.wait(60)) == (0, 0)
    report = Report.model_validate_json((pod.root / "report").read_text())
    assert (wheels_of(site, report), report.log_tail) == ([pod.wheel.name], "built")


def test_the_runner_does_not_wait_for_a_long_upload(pod):
    (pod.control / UPLOADING).touch()
    with pod.start_runner() as runner:
        assert runner.wait(60) == 0


def test_a_pod_that_is_deleted_while_it_waits_for_keys_goes_at_once(pod):
    (pod.control / KEEP_RUNNING).touch()
    with pod.start_runner() as runner:
        eventually((pod.workspace.root / EXIT_STATUS).exists, "the script to end")
        eventually(lambda: runner.send_signal(signal.SIGTERM) or runner.poll() is not None, "the runner to end")
    assert (pod.workspace.root / EXIT_STATUS).read_text() == "Interrupted\n"
    assert "reason=Interrupted" in (pod.root / "notes").read_text()


@pytest.mark.long
def test_the_wait_for_keys_ends_before_the_operator_would_call_it_a_timeout(pod):
    (pod.control / KEEP_RUNNING).touch()
    with pod.start_runner(timeout=5) as runner:
        assert runner.wait(5 + 59) == 0
        assert "waiting for keys" in runner.stdout.read()


def test_sts_may_fail_for_minutes_at_the_upload(site, pod, clock, monkeypatch):
    monkeypatch.setattr("wheel_operator.clients.s3.credentials.sleep", lambda _: None)
    (pod.root / "token").write_text(site.issuer.token())
    codes = itertools.cycle(("InvalidIdentityToken", "ExpiredTokenException", "AccessDenied"))

    def sts(request):
        if clock.now < 300:
            return sts_error(400, next(codes))
        return forward(site.endpoint, request)

    with serve(sts) as url:
        pod.access = pod.access.but(role_arn=ROLE, sts_endpoint=url)
        assert wheels_of(site, pod.publish()) == [pod.wheel.name]
    assert clock.now >= 300


@pytest.mark.parametrize(
    ("failing", "fault"),
    [
        ("log.txt", s3_error(404, "NoSuchBucket")),
        (".whl", s3_error(403, "AccessDenied")),
        ("manifest.json", Reply(503)),
    ],
)
def test_each_upload_outlasts_a_fault_of_a_quarter_of_an_hour(site, pod, clock, fault, failing):
    def respond(request):
        return fault if request.path.endswith(failing) and clock.now < 900 else forward(site.endpoint, request)

    with serve(respond) as url:
        report = pod.publish(Store(Bucket("wheels", REGION, url), StaticKeys("lasting", SECRET), attempts=1))
    assert wheels_of(site, report) == [pod.wheel.name]


def test_all_uploads_share_a_deadline_that_leaves_time_to_report(site, pod, clock):
    def respond(request):
        is_refused = clock.now < 600 or request.path.endswith(".whl")
        return s3_error(403, "AccessDenied") if is_refused else forward(site.endpoint, request)

    with serve(respond) as url:
        report = pod.publish(Store(Bucket("wheels", REGION, url), StaticKeys("lasting", SECRET)))
    assert (report.reason, report.log_tail) == ("BucketRefused", "output")
    assert UPLOAD_TIMEOUT.total_seconds() - 120 < clock.now < UPLOAD_TIMEOUT.total_seconds() - 60


@pytest.mark.parametrize(("was_refused", "fault"), [(False, Fault.INFRASTRUCTURE), (True, Fault.SETUP)])
def test_keys_that_are_revoked_too_late_to_replace_earn_another_attempt(pod, was_refused, fault):
    mount_keys(pod.keys, "revoked")
    assert BY_WORD[pod.publish(was_refused=was_refused).reason].fault is fault


def test_a_job_of_the_first_release_has_its_keys_in_variables(site, pod, monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "lasting")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET)
    assert wheels_of(site, pod.publish()) == [pod.wheel.name]


def test_wrong_keys_end_a_build_before_its_script_unless_the_kubelet_replaces_them(pod, clock):
    mount_keys(pod.keys, "revoked")
    with pytest.raises(Failure, match=r"With jobCredentials: .* Check the access key"):
        fetch_inputs(pod.fetch_plan(), "pod", pod.workspace)

    refreshed = clock.now + 120
    clock.on_pause = lambda: clock.now >= refreshed and mount_keys(pod.keys, "lasting")
    assert fetch_inputs(pod.fetch_plan(), "pod", pod.workspace) is None


def test_an_outage_does_not_keep_a_build_from_starting(pod, clock, monkeypatch):
    with serve(lambda _: Reply(503)) as url:
        store = Store(Bucket("wheels", REGION, url), StaticKeys("lasting", SECRET), attempts=1)
        monkeypatch.setattr("wheel_operator.agent.inputs.open_store", lambda _: store)
        assert fetch_inputs(pod.fetch_plan(), "pod", pod.workspace) is None
    assert clock.now == 0


@pytest.mark.parametrize("deleted", ["wheels/demo-1.0-py3-none-any.whl", "manifest.json"])
def test_a_deleted_file_is_called_gone_where_the_bucket_answers_403(site, pod, clock, deleted):
    def as_aws_without_list_bucket(request):
        reply = forward(site.endpoint, request)
        return s3_error(403, "AccessDenied") if reply.status == 404 else reply

    mount_keys(pod.keys, "lasting")
    install = Install(manifest=pod.publish().manifest)
    site.store.delete(f"{pod.run_folder}/pod/{deleted}")
    with serve(as_aws_without_list_bucket) as url, pytest.raises(Failure, match=f"{deleted} is gone") as raised:
        fetch_through(url, pod, install)
    assert (raised.value.reason.word, clock.now) == ("ArtifactChanged", 0)


def test_keys_that_are_revoked_during_a_download_are_not_taken_for_a_deleted_file(site, pod, clock):
    mount_keys(pod.keys, "lasting")
    install = Install(manifest=pod.publish().manifest)

    def respond(request):
        reply = forward(site.endpoint, request)
        if request.path.endswith("manifest.json"):
            mount_keys(pod.keys, "revoked")
        return reply

    clock.on_pause = lambda: mount_keys(pod.keys, "lasting")
    with serve(respond) as url:
        fetched = fetch_through(url, pod, install)
    assert ([each.filename for each in fetched.wheels], clock.now) == ([pod.wheel.name], 1)


def fetch_through(url, pod, install):
    plan = pod.fetch_plan().but(bucket=pod.access.but(endpoint=url))
    return fetch_set(plan, install, SetReader(plan, "test"), pod.workspace)
