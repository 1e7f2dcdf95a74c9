"""Where requests for Amazon S3 and STS go, and how their errors read. A hook answers each before it is sent."""

import io
import os
import socket
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import botocore.handlers
import botocore.session
import pytest
from botocore.awsrequest import AWSResponse
from urllib3 import HTTPResponse

from tests.support.identity import session_reply, sts_error
from tests.support.web import Reply, s3_error
from wheel_operator.clients.s3.endpoints import is_amazon_s3
from wheel_operator.clients.s3.errors import AccessDenied, KeysRejected, StoreRefused, StoreUnavailable
from wheel_operator.clients.s3.model import Bucket, Headers, KeyFiles, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store

KEYS = StaticKeys("id", "secret")
ROLE = "arn:aws:iam::111122223333:role/wheel-agent"
PRIVATE_LINK = "bucket.vpce-1a2b3c4d-5e6f.s3.us-east-2.vpce.amazonaws.com"
PRIVATE_STS = "vpce-1a2b3c4d-5e6f.sts.us-east-2.vpce.amazonaws.com"


def session_keys(key_id, seconds=3600):
    expiry = datetime.now(UTC) + timedelta(seconds=seconds)
    return session_reply({"AccessKeyId": key_id, "SecretAccessKey": "s", "SessionToken": "t", "Expiration": expiry})


@pytest.fixture(autouse=True)
def aws(monkeypatch):
    """Holds the requests to `s3` and `sts`, and the replies to give before the ordinary ones."""
    seen = SimpleNamespace(s3=[], sts=[], s3_replies=[], sts_replies=[])

    def answer(request, event_name, **_):
        service = event_name.split(".")[1]
        getattr(seen, service).append(request)
        usual = session_keys(f"session-{len(seen.sts)}") if service == "sts" else Reply(200, headers={"ETag": '"1"'})
        replies = getattr(seen, f"{service}_replies")
        reply = replies.pop(0) if replies else usual
        raw = HTTPResponse(io.BytesIO(reply.body), preload_content=False)
        return AWSResponse(request.url, reply.status, reply.headers, raw)

    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: pytest.fail(f"{host} was looked up"))
    hooks = [*botocore.handlers.BUILTIN_HANDLERS, ("before-send", answer)]
    monkeypatch.setattr(botocore.handlers, "BUILTIN_HANDLERS", hooks)
    monkeypatch.setattr("wheel_operator.clients.s3.credentials.sleep", lambda _: None)
    monkeypatch.setattr("botocore.endpoint.time", SimpleNamespace(sleep=lambda _: None))
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_CONFIG_FILE", os.devnull)
    return seen


@pytest.fixture
def identity(tmp_path):
    (tmp_path / "token").write_text("a-token\n")
    return WebIdentity(ROLE, tmp_path / "token")


def write(store):
    store.put("key", b"body", content_type="text/plain")


def signer(request):
    return request.headers["Authorization"].decode().partition("Credential=")[2].partition("/")[0]


@pytest.mark.parametrize(
    ("bucket", "address"),
    [
        (Bucket("wheels", "eu-south-2"), "wheels.s3.eu-south-2.amazonaws.com/key"),
        (Bucket("wheels", "us-east-1"), "wheels.s3.us-east-1.amazonaws.com/key"),
        (Bucket("wheels", "cn-north-1"), "wheels.s3.cn-north-1.amazonaws.com.cn/key"),
        # No certificate covers a name with dots.
        (Bucket("wheels.example.com", "eu-south-2"), "s3.eu-south-2.amazonaws.com/wheels.example.com/key"),
        (Bucket("wheels", "us-east-2", f"https://{PRIVATE_LINK}"), f"{PRIVATE_LINK}/wheels/key"),
        (
            Bucket("wheels", "us-east-2", "https://s3-fips.us-east-2.amazonaws.com"),
            "wheels.s3-fips.us-east-2.amazonaws.com/key",
        ),
    ],
)
def test_presigned_urls_name_the_regional_host_that_requests_go_to(aws, bucket, address):
    store = Store(bucket, KEYS)
    write(store)
    url, _, query = store.presign("key", seconds=60).partition("?")
    assert url == aws.s3[0].url == f"https://{address}"
    assert f"/{bucket.region}/s3/" in parse_qs(query)["X-Amz-Credential"][0]


def test_a_bucket_in_another_region_is_followed_there_and_reported(aws):
    store, moved = Store(Bucket("wheels", "us-east-1"), KEYS), {"x-amz-bucket-region": "eu-south-2"}
    aws.s3_replies.append(Reply(301, s3_error(301, "PermanentRedirect").body, moved))
    write(store)
    assert aws.s3[1].url == "https://wheels.s3.eu-south-2.amazonaws.com/key"
    assert aws.s3[1].headers["Content-MD5"] == aws.s3[0].headers["Content-MD5"]
    assert store.presign("key", seconds=60).startswith(aws.s3[1].url)
    aws.s3_replies += [Reply(200, headers=moved), *[s3_error(403, "AccessDenied")] * 4]
    assert store.configuration().region == "eu-south-2"


def test_an_endpoint_from_the_environment_keeps_the_bucket_in_the_path(monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://minio.example.test:9000")
    url = Store(Bucket("wheels", "us-east-1"), KEYS).presign("key", seconds=60)
    assert url.startswith("http://minio.example.test:9000/wheels/key?")


@pytest.mark.parametrize(
    ("endpoint", "sts_endpoint", "host"),
    [
        (None, None, "sts.us-east-2.amazonaws.com"),
        (f"https://{PRIVATE_LINK}", None, "sts.us-east-2.amazonaws.com"),
        (f"https://{PRIVATE_LINK}", f"https://{PRIVATE_STS}", PRIVATE_STS),
        (None, "https://sts-fips.us-east-2.amazonaws.com", "sts-fips.us-east-2.amazonaws.com"),
        ("https://minio.example.test", None, "minio.example.test"),
        ("https://minio.example.test", "https://sts.example.test", "sts.example.test"),
    ],
)
def test_a_role_is_assumed_where_sts_is(aws, identity, endpoint, sts_endpoint, host):
    write(Store(Bucket("wheels", "us-east-2", endpoint, sts_endpoint), identity))
    assert [urlsplit(request.url).hostname for request in aws.sts] == [host]
    assert signer(aws.s3[0]) == "session-1"


def test_every_s3_host_that_botocore_knows_is_amazons_and_a_server_on_ec2_is_not():
    session = botocore.session.get_session()
    hosts = set()
    for partition in session.get_data("endpoints")["partitions"]:
        for region, entry in partition["services"]["s3"]["endpoints"].items():
            hosts.add(entry.get("hostname", f"s3.{region}.{partition['dnsSuffix']}"))
            hosts.update(variant["hostname"] for variant in entry.get("variants", ()) if "hostname" in variant)
    assert len(hosts) > 50
    assert [host for host in hosts if not is_amazon_s3(f"https://{host}")] == []
    for host in ("s3-minio-12.us-east-2.elb.amazonaws.com", "ec2-1-2-3-4.compute-1.amazonaws.com", "s3.example.test"):
        assert not is_amazon_s3(f"https://{host}")


def test_what_the_model_of_sts_says_to_retry_is_retried(aws, identity):
    operation = botocore.session.get_session().get_service_model("sts").operation_model("AssumeRoleWithWebIdentity")
    advised = [error for error in operation.error_shapes if "retry the request" in error.documentation.lower()]
    assert {"InvalidIdentityToken", "ExpiredTokenException"} < {error.error_code for error in advised}
    for error in advised:
        aws.sts_replies += [sts_error(error.metadata["error"]["httpStatusCode"], error.error_code)] * 2
        write(Store(Bucket("wheels", "us-east-2"), identity))
        assert not aws.sts_replies


@pytest.mark.parametrize(
    ("reply", "kind", "says"),
    [
        (sts_error(400, "InvalidIdentityToken"), StoreRefused, "OIDC issuer is registered"),
        (sts_error(403, "AccessDenied"), StoreRefused, "trusts the token's issuer"),
        (sts_error(403, "RegionDisabledException"), StoreRefused, "Activate STS"),
        (s3_error(405, "MethodNotAllowed"), StoreRefused, "Set stsEndpoint"),
        (sts_error(400, "ExpiredTokenException"), StoreUnavailable, "could not be assumed"),
        (Reply(503), StoreUnavailable, "could not be assumed"),
        (Reply(200, b"<html>Please sign in"), StoreUnavailable, "STS cannot be reached"),
        (session_keys("late", seconds=-60), StoreRefused, "clock"),
    ],
)
def test_a_lasting_error_of_sts_has_its_remedy_and_is_not_remembered(aws, identity, reply, kind, says):
    store = Store(Bucket("wheels", "us-east-2"), identity)
    aws.sts_replies += [reply] * 9
    with pytest.raises(kind, match=says):
        write(store)
    aws.sts_replies.clear()
    write(store)


def test_a_role_is_assumed_once_and_again_when_its_session_is_revoked(aws, identity):
    store = Store(Bucket("wheels", "us-east-2"), identity)
    write(store)
    aws.s3_replies.append(s3_error(403, "AccessDenied"))
    with pytest.raises(AccessDenied):
        write(store)
    write(store)
    assert list(map(signer, aws.s3)) == ["session-1", "session-1", "session-2"]


def test_mounted_keys_are_read_for_each_request_and_no_others_are_used(aws, tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "ambient")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "ambient")
    store = Store(Bucket("wheels", "us-east-2"), KeyFiles(tmp_path))
    (tmp_path / "AWS_ACCESS_KEY_ID").write_text("first\n")
    with pytest.raises(StoreRefused, match="AWS_SECRET_ACCESS_KEY is missing"):
        write(store)
    (tmp_path / "AWS_SECRET_ACCESS_KEY").write_text("secret\n")
    write(store)
    (tmp_path / "AWS_ACCESS_KEY_ID").write_text("second")
    (tmp_path / "AWS_SESSION_TOKEN").write_text("temporary")
    write(store)
    assert list(map(signer, aws.s3)) == ["first", "second"]
    assert "X-Amz-Security-Token=temporary" in store.presign("key", seconds=60)


NO_KMS_RIGHT = b"""<Error><Code>AccessDenied</Code><Message>User: arn:aws:sts::111122223333:assumed-role/a/b is not \
authorized to perform: kms:GenerateDataKey on resource: arn:aws:kms:us-east-2:111122223333:key/1</Message></Error>"""


@pytest.mark.parametrize(
    ("request_", "reply", "kind", "says"),
    [
        (write, Reply(403, NO_KMS_RIGHT), StoreRefused, "grant kms:GenerateDataKey and kms:Decrypt"),
        (write, s3_error(400, "KMS.DisabledException"), StoreRefused, "KMS key is enabled"),
        (write, s3_error(400, "KMS.ThrottlingException"), StoreUnavailable, "throttling"),
        (write, s3_error(403, "InvalidAccessKeyId"), KeysRejected, "Check the access key"),
        (lambda store: store.head("gone"), Reply(403), AccessDenied, "s3:ListBucket"),
        (lambda store: store.copy("a", "1", "b", Headers("x")), s3_error(403, "AccessDenied"), AccessDenied, "Tagging"),
    ],
)
def test_a_refusal_names_the_right_that_it_may_lack(aws, request_, reply, kind, says):
    aws.s3_replies.append(reply)
    with pytest.raises(kind, match=says) as raised:
        request_(Store(Bucket("wheels", "us-east-2"), KEYS, attempts=1))
    assert "111122223333" not in str(raised.value)
