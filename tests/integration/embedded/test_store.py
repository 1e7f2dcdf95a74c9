"""The embedded store, with the arguments, the rights and the Secrets that real Helm installed."""

import base64
import io
import json
import random
import re
import zipfile
from pathlib import Path

import psutil
import pytest
import yaml
from botocore.exceptions import ClientError

from localcluster.processes import run
from localcluster.tools import tool
from tests.integration.embedded.pod import STORE
from tests.integration.index.installers import Installer
from tests.support.api import Api, Refused
from tests.support.chart import CHART, only, render
from tests.support.web import fetch
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, digests, make_set, served
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import PART_SIZE
from wheel_operator.index.pages.probe import check_bucket
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage

TEXT = "text/plain"
LARGE = random.Random(0).randbytes(PART_SIZE + 1)


@pytest.fixture(scope="module")
def operator(installed):
    return installed.server("operator").store("wheels")


@pytest.fixture(scope="module")
def agent(installed):
    return installed.server("agent", "ci").store("wheels")


def test_a_wheel_in_parts_is_released_and_installed_through_the_gateway(installed, operator, start_gateway, tmp_path):
    check_bucket(operator, RELEASE.prefix)
    wheel_set = make_set(operator, "one", Spec("lib", content=LARGE, options={"compression": zipfile.ZIP_STORED}))
    stage(operator, STAGING, wheel_set, NOW)
    release(operator, RELEASE, wheel_set, NOW)
    assert served(operator, "lib") == digests(wheel_set)
    url = start_gateway(installed.server("gateway"), operator, stream=True)
    assert Installer("uv", tmp_path).install(f"{url}/{RELEASE.path}/", "lib") == {"lib": "1.0"}


@pytest.mark.parametrize("body", [b"", b"small", LARGE], ids=["empty", "one request", "multipart"])
def test_the_agent_writes_and_reads_below_the_builds_prefix(agent, body):
    key, back = "builds/run/pod/reports/a b+c%2E%2E..é?.txt", io.BytesIO()
    agent.upload(key, io.BytesIO(body), content_type=TEXT)
    agent.download(key, back)
    assert back.getvalue() == body


@pytest.mark.parametrize("key", ["release/x", "builds-2/x", "builds/../release/x", "builds/a\\..\\..\\release\\x"])
def test_the_agent_writes_nowhere_else(agent, operator, key):
    kept = operator.put("release/x", b"released", content_type=TEXT)
    mine = agent.put("builds/mine", b"mine", content_type=TEXT)
    for write in (
        lambda: agent.put(key, b"other", content_type=TEXT),
        lambda: agent.put(key, LARGE, content_type=TEXT),
        lambda: agent.upload(key, io.BytesIO(LARGE), content_type=TEXT),
        lambda: agent.copy("builds/mine", mine, key, Headers(TEXT)),
        lambda: agent.delete(key),
    ):
        with pytest.raises(StoreRefused, match="AccessDenied"):
            write()
    assert operator.head("release/x").etag == kept


def test_the_agent_cannot_touch_the_operators_upload_or_the_bucket(installed, operator):
    upload, client = operator.begin("release/y", Headers(TEXT)), installed.server("agent").admin
    kept = operator.put("release/x", b"released", content_type=TEXT)
    for write in (
        lambda: client.upload_part(Bucket="wheels", Key=upload.key, UploadId=upload.id, PartNumber=1, Body=b"x"),
        lambda: client.upload_part(Bucket="wheels", Key="builds/y", UploadId=upload.id, PartNumber=1, Body=b"x"),
        lambda: client.abort_multipart_upload(Bucket="wheels", Key=upload.key, UploadId=upload.id),
        lambda: client.delete_objects(Bucket="wheels", Delete={"Objects": [{"Key": "release/x"}]}),
        lambda: client.put_bucket_policy(Bucket="wheels", Policy="{}"),
        lambda: client.create_bucket(Bucket="other"),
    ):
        with pytest.raises(ClientError, match=r"AccessDenied|NoSuchUpload"):
            write()
    assert (operator.parts(upload), operator.head("release/x").etag) == ({}, kept)
    assert upload in dict(operator.uploads())
    operator.abort(upload)


def test_the_gateway_only_reads_and_nobody_reads_without_keys(installed, operator):
    operator.put("release/x", b"released", content_type=TEXT)
    with pytest.raises(StoreRefused, match="AccessDenied"):
        installed.server("gateway").store("wheels").put("release/x", b"other", content_type=TEXT)
    assert {fetch(f"{installed.endpoint}/{path}").status for path in ("", "wheels", "wheels/release/x")} == {403}


def weed_process(installed):
    return next(each for each in psutil.Process().children() if f"-s3.port={installed.s3_port}" in each.cmdline())


def test_seaweedfs_listens_and_talks_on_loopback_only(installed):
    sockets = weed_process(installed).net_connections()
    assert len([each for each in sockets if each.status == psutil.CONN_LISTEN]) >= 8
    assert {address.ip for each in sockets for address in (each.laddr, each.raddr) if address} <= {"127.0.0.1", "::1"}


def test_the_store_may_change_its_own_secrets_and_no_others(installed):
    ci = Api(installed.plane.kubeconfig, "ci")
    ci.create("Secret", "git")
    store = ci.acting_as(f"system:serviceaccount:wheel-operator:{STORE}")
    assert store.get("Secret", f"{STORE}-agent")
    for request in (lambda: store.get("Secret", "git"), lambda: store.create("Secret", "new")):
        with pytest.raises(Refused, match="forbidden"):
            request()


def test_every_pod_and_the_first_build_are_admitted_at_the_restricted_level(installed):
    for workload in (("statefulsets", STORE), ("deployments", "wheel-operator-gateway")):
        pod = {"metadata": {"name": "trial"}, "spec": installed.workload(*workload)["spec"]["template"]["spec"]}
        assert installed.api.request("POST", f"{installed.api.path('Pod')}?dryRun=All", pod)["kind"] == "Pod"
    hello = yaml.safe_load((CHART / "files/hello.yaml").read_text())
    spec = installed.api.request("POST", f"{installed.api.path('WheelBuild')}?fieldValidation=Strict", hello)["spec"]
    # The cluster may have no GPUs, and a test asks for one by default.
    assert [test["gpus"] for test in spec["tests"]] == [0]


@pytest.mark.parametrize("program", ["helm", pytest.param("helm3", marks=pytest.mark.long)])
def test_keys_and_files_outlive_an_upgrade_and_a_killed_pod_and_a_new_namespace_gets_keys(installed, operator, program):
    operator.upload("release/kept", io.BytesIO(LARGE), content_type=TEXT)
    before = [installed.keys("operator"), installed.keys("gateway"), installed.keys("agent", "ci")]
    installed.weed.kill()
    installed.front.kill()
    installed.helm("upgrade", program=program, namespaces=["ci", "late"])
    assert installed.api.get("Secret", f"{STORE}-operator").get("data")
    installed.api.patch("Secret", f"{STORE}-gateway", data=None)
    installed.start_pod()
    assert [installed.keys("operator"), installed.keys("gateway"), installed.keys("agent", "late")] == before
    assert installed.api.get("WheelIndex", "dev")["spec"]["namespaces"] == ["ci", "late"]
    assert operator.get("release/kept", limit=len(LARGE)).body == LARGE
    operator.put("release/new", b"new", content_type=TEXT)


def test_applying_the_rendered_secrets_as_argo_cd_does_leaves_the_keys_alone(installed):
    before = installed.keys("operator")
    secret = json.dumps(only(render(storage={"embedded": True}), "Secret", f"{STORE}-operator"))
    kubectl = (tool("kubectl"), f"--kubeconfig={installed.plane.kubeconfig}", f"--cache-dir={installed.folder}")
    for options in ((), ("--server-side", "--force-conflicts", "--field-manager=argocd-controller")):
        applied = json.loads(run(*kubectl, "apply", "--filename=-", "--output=json", *options, input=secret))
        assert base64.b64decode(applied["data"]["AWS_SECRET_ACCESS_KEY"]).decode() == before[1]


def test_a_new_store_comes_before_its_index_and_replaces_nobody_elses(installed):
    def is_hook(release):
        arguments = ("template", release, CHART, "--namespace=wheel-operator", "--set=storage.embedded=true")
        options = ("--dry-run=server", "--api-versions=wheel-operator.dev/v1beta1/WheelIndex")
        env = {"KUBECONFIG": str(installed.plane.kubeconfig), "HOME": str(installed.folder)}
        text = run(
            tool("helm"), *arguments, *options, "--take-ownership", "--show-only=templates/indexes.yaml", env=env
        )
        return "helm.sh/hook" in text

    assert (is_hook("wheel-operator"), is_hook("another")) == (False, False)
    installed.api.patch("WheelIndex", "dev", metadata={"annotations": {"meta.helm.sh/release-name": "another"}})
    assert is_hook("another")
    installed.api.patch("WheelIndex", "dev", metadata={"annotations": {"meta.helm.sh/release-name": "wheel-operator"}})


@pytest.mark.long
def test_a_wheel_of_a_gibibyte_is_staged_within_the_containers_memory(installed, operator):
    size = 2**30
    parts = [LARGE[:PART_SIZE]] * (size // PART_SIZE)
    upload = operator.begin("builds/huge", Headers(TEXT))
    client = installed.server("operator").admin
    address = {"Bucket": "wheels", "Key": upload.key, "UploadId": upload.id}
    etags = {n: client.upload_part(PartNumber=n, Body=part, **address)["ETag"] for n, part in enumerate(parts, 1)}
    operator.swap_copy(upload.key, operator.complete(upload, etags), size, "staging/huge", Headers(TEXT), etag=None)
    assert operator.head("staging/huge").size == size
    peak = re.search(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{weed_process(installed).pid}/status").read_text())
    assert int(peak[1]) * 1024 < 0.75 * 2**30
