"""The example IAM policies, web identity, KMS, tags and Object Lock, as MinIO enforces them."""

import base64
import io
import os
import re
import secrets
import zipfile
from datetime import UTC, datetime, timedelta

import pytest

from localcluster.minio import Minio
from tests.integration.index.servers import REGION, Server
from tests.support.identity import POLICIES, ROLE, SECRET, Issuer, Users, trusting
from tests.support.web import fetch, forward, s3_error, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, make_set, read, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.clients.s3.model import Bucket, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.adoption import adopt
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.model import Location
from wheel_operator.index.pages.probe import check_bucket
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

MIB = 2**20


@pytest.fixture(scope="module")
def issuer():
    return Issuer()


@pytest.fixture(scope="module")
def server(tmp_path_factory, issuer):
    """Has a KMS key, a user for each policy, and a role with the agent's. The policies cover each bucket `wheels*`."""
    home = tmp_path_factory.mktemp("iam")
    kms = {"MINIO_KMS_SECRET_KEY": f"wheels:{base64.b64encode(os.urandom(32)).decode()}"}
    with serve(issuer.respond) as url, Minio(home, trusting(url) | kms) as minio:
        users = Users(minio.endpoint, minio.access_key, minio.secret_key, home)
        for name in ("operator", "agent", "gateway"):
            text = (POLICIES / f"{name}.json").read_text()
            (home / name).write_text(re.sub(r':::wheels(?=["/])', ":::wheels*", text))
            users.add_policy(name, home / name)
            users.add(name, name)
        yield Server(minio.endpoint, minio.access_key, minio.secret_key)


@pytest.fixture(scope="module")
def bucket(server):
    server.admin.create_bucket(Bucket="wheels")
    return Bucket("wheels", REGION, server.endpoint)


@pytest.fixture
def guarded_bucket(server):
    """Encrypts with a KMS key and has Object Lock. MinIO does not ask for the checksums that AWS does, so we do."""
    name = f"wheels-{secrets.token_hex(4)}"
    server.admin.create_bucket(Bucket=name, ObjectLockEnabledForBucket=True)
    lock = {"ObjectLockEnabled": "Enabled", "Rule": {"DefaultRetention": {"Mode": "COMPLIANCE", "Days": 1}}}
    server.admin.put_object_lock_configuration(Bucket=name, ObjectLockConfiguration=lock)
    encryption = {"ApplyServerSideEncryptionByDefault": {"SSEAlgorithm": "aws:kms", "KMSMasterKeyID": "wheels"}}
    server.admin.put_bucket_encryption(Bucket=name, ServerSideEncryptionConfiguration={"Rules": [encryption]})

    def respond(request):
        headers = {header.lower() for header in request.headers}
        if request.method == "PUT" and not headers & {"content-md5", "x-amz-copy-source"}:
            return s3_error(400, "InvalidRequest")
        return forward(server.endpoint, request)

    with serve(respond) as url:
        yield Bucket(name, REGION, url)


def test_the_two_policies_suffice_for_a_wheels_whole_life(server, tmp_path):
    live_and_expire(server.new_bucket().bucket, tmp_path)


def test_with_a_kms_key_and_object_lock_all_works_and_what_expires_stays_as_a_version(server, guarded_bucket, tmp_path):
    live_and_expire(guarded_bucket, tmp_path)
    listed = server.admin.list_object_versions(Bucket=guarded_bucket.name, Prefix=f"{RELEASE.path}/lib-1-")
    (kept,) = (each for each in listed["Versions"] if each["Key"].endswith(".whl"))
    assert not kept["IsLatest"]
    found = server.admin.head_object(Bucket=guarded_bucket.name, Key=kept["Key"], VersionId=kept["VersionId"])
    assert (found["ObjectLockMode"], found["ServerSideEncryption"]) == ("COMPLIANCE", "aws:kms")
    seen = server.store(guarded_bucket.name).configuration()
    assert (seen.kms_key, seen.lock, seen.is_versioned, seen.unread) == ("wheels", "COMPLIANCE, days: 1", True, ())
    assert "get_bucket_encryption" in Store(guarded_bucket, StaticKeys("operator", SECRET)).configuration().unread


def test_a_wheel_that_something_has_tagged_is_released(server, bucket):
    wheel_set = make_set(Store(bucket, StaticKeys("agent", SECRET)), "tagged", Spec("tagged", "1"))
    (stored,), tags, location = wheel_set.wheels, [{"Key": "scanned", "Value": "clean"}], Location("v2", "tagged")
    server.admin.put_object_tagging(Bucket=bucket.name, Key=stored.key, Tagging={"TagSet": tags})
    release(Store(bucket, StaticKeys("operator", SECRET)), location, wheel_set, NOW)
    released = f"{location.path}/{stored.wheel.filename}"
    assert server.admin.get_object_tagging(Bucket=bucket.name, Key=released)["TagSet"] == tags


def test_the_gateways_policy_reads_what_it_serves_and_nothing_else(server, bucket):
    shown = ("builds/r/p/log.txt", "builds/r/p/reports/a/b.xml", "builds/r/p/manifest.json", "builds/_history/i/n/s/f")
    for key in ("v2/served", "builds/private", *shown):
        server.admin.put_object(Bucket=bucket.name, Key=key, Body=b"text")
    gateway = Store(bucket, StaticKeys("gateway", SECRET))
    assert fetch(gateway.presign("v2/served", seconds=60)).body == b"text"
    assert gateway.head("v2/absent") is None
    assert all(map(gateway.head, shown))
    for denied in (lambda: read(gateway, "builds/private"), lambda: gateway.delete("v2/served")):
        with pytest.raises(StoreRefused, match="AccessDenied"):
            denied()


def live_and_expire(bucket, tmp_path):
    agent = Store(bucket, StaticKeys("agent", SECRET))
    operator = Store(bucket, StaticKeys("operator", SECRET), copy_limit=8 * MIB)
    check_bucket(operator, RELEASE.prefix)
    large = Spec("lib", "1", content=bytes(17 * MIB), options={"compression": zipfile.ZIP_STORED})
    for day, spec in enumerate((large, Spec("lib", "2"))):
        wheel_set = make_set(agent, f"run{day}", spec, day=day)
        agent.download(wheel_set.wheels[0].key, io.BytesIO())
        share(operator, STAGING.prefix, "group", "3.11", f"builds/run{day}", wheel_set.wheels)
        stage(operator, STAGING, wheel_set, NOW)
        release(operator, RELEASE, wheel_set, NOW)
    verify(operator, RELEASE, VerifiedIndex("v2-verified", "https://example.com/v2"), "run0", ["gfx942"], NOW)
    set_yank_and_hold(operator, RELEASE, "run0", yanked=True, now=NOW)
    assert repair(operator, RELEASE.prefix) == ()

    filename, body = Spec("lib", "0").build()
    operator.put(f"{RELEASE.path}/{filename}", body, content_type="text/plain")
    planned = adopt.plan(operator, RELEASE, ["*"], "builds/adopt")
    findings = read_files(agent, "builds/adopt", planned.sha256, tmp_path)
    assert adopt.apply(operator, RELEASE, "builds/adopt", findings).filenames == (filename,)

    prefixes, later = Prefixes("builds", STAGING.prefix, RELEASE.prefix), datetime.now(UTC) + timedelta(days=999)
    assert sweep(
        operator, prefixes, Retention(build_days=1, staging_days=1, release_keep_last=1), (), lambda: later
    ).runs == ("adopt", "run0", "run1")
    assert versions(operator, "lib") == ["0", "2"]


def test_each_policy_ends_at_its_prefixes(bucket):
    agent, operator = (Store(bucket, StaticKeys(name, SECRET)) for name in ("agent", "operator"))
    for denied in (
        lambda: agent.put("v2/lib/index.html", b"", content_type="text/html"),
        lambda: agent.put("v2-staging/.records/claims/x.json", b"", content_type="text/html"),
        lambda: read(agent, "v2/lib/index.html"),
        lambda: agent.delete("builds/run/pod/log.txt"),
        lambda: list(agent.objects("builds/")),
        lambda: operator.put("tarballs/rocm.tar.gz", b"", content_type="text/html"),
    ):
        with pytest.raises(StoreRefused, match="AccessDenied"):
            denied()


def test_web_identity_gets_the_roles_rights_and_reads_a_rotated_token(bucket, issuer, tmp_path):
    token = tmp_path / "token"
    store = Store(bucket, WebIdentity(ROLE, token))
    with pytest.raises(StoreRefused, match="token file"):
        read(store, "builds/identity")

    # MinIO's credentials expire with the token, and these are due for renewal at once.
    token.write_text(issuer.token(seconds=300))
    store.put("builds/identity", b"hello", content_type="text/plain")
    token.write_text(issuer.token(audience="someone else"))
    with pytest.raises(StoreRefused, match="could not be assumed") as raised:
        read(store, "builds/identity")
    assert token.read_text() not in str(raised.value)

    token.write_text(issuer.token() + "\n")
    assert read(store, "builds/identity") == b"hello"
    with pytest.raises(StoreRefused, match="AccessDenied"):
        store.put("v2/identity", b"", content_type="text/plain")
