"""The example IAM policies and web identity, as MinIO enforces them."""

import base64
import hashlib
import io
import json
import os
import time
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from localcluster.minio import Minio
from localcluster.processes import run
from localcluster.tools import tool
from tests.integration.index.servers import REGION, Server
from tests.support.web import Reply, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, make_set, read, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.clients.s3.model import Bucket, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.adoption import adopt
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.pages.probe import check_bucket
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

POLICIES = Path(__file__).parents[3] / "examples" / "iam"
AUDIENCE = "sts.example.test"
SECRET = "a-secret-for-tests"
MIB = 2**20


def encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


ROLE = f"arn:minio:iam:::role/{encoded(hashlib.sha1(AUDIENCE.encode()).digest())}"


class Issuer:
    """As much of an OpenID provider as a service account issuer is."""

    def __init__(self):
        self._key = rsa.generate_private_key(65537, 2048)

    def respond(self, request):
        base = f"http://{request.headers['Host']}"
        modulus = encoded(self._key.public_key().public_numbers().n.to_bytes(256))
        keys = {"keys": [{"kty": "RSA", "alg": "RS256", "kid": "1", "n": modulus, "e": "AQAB"}]}
        document = keys if request.path == "/keys" else {"issuer": base, "jwks_uri": f"{base}/keys"}
        return Reply(200, json.dumps(document).encode(), {"Content-Type": "application/json"})

    def token(self, *, seconds: int = 3600, audience: str = AUDIENCE) -> str:
        claims = {"sub": "system:serviceaccount:ci:agent", "aud": audience, "exp": int(time.time()) + seconds}
        signed = ".".join(encoded(json.dumps(part).encode()) for part in ({"alg": "RS256", "kid": "1"}, claims))
        return f"{signed}.{encoded(self._key.sign(signed.encode(), padding.PKCS1v15(), hashes.SHA256()))}"


@pytest.fixture(scope="module")
def issuer():
    return Issuer()


@pytest.fixture(scope="module")
def bucket(tmp_path_factory, issuer):
    """Has a user for each policy, and a role with the agent's."""
    home = tmp_path_factory.mktemp("iam")
    with serve(issuer.respond) as url:
        settings = {
            "MINIO_IDENTITY_OPENID_CONFIG_URL": f"{url}/.well-known/openid-configuration",
            "MINIO_IDENTITY_OPENID_CLIENT_ID": AUDIENCE,
            "MINIO_IDENTITY_OPENID_ROLE_POLICY": "agent",
        }
        with Minio(home, settings) as minio:
            Server(minio.endpoint, minio.access_key, minio.secret_key).admin.create_bucket(Bucket="wheels")
            alias = minio.endpoint.replace("//", f"//{minio.access_key}:{minio.secret_key}@")
            environment = {"HOME": str(home), "PATH": os.defpath, "MC_HOST_local": alias, "MC_UPDATE": "off"}
            for name in ("operator", "agent"):
                for command in (
                    ("policy", "create", "local", name, POLICIES / f"{name}.json"),
                    ("user", "add", "local", name, SECRET),
                    ("policy", "attach", "local", name, "--user", name),
                ):
                    run(tool("mc"), "admin", *command, env=environment)
            yield Bucket("wheels", REGION, minio.endpoint)


def test_the_two_policies_suffice_for_a_wheels_whole_life(bucket, tmp_path):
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
