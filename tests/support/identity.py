"""MinIO's users and its web identity, and a Secret as the kubelet mounts it."""

import base64
import hashlib
import json
import os
import shutil
import time
from pathlib import Path
from tempfile import mkdtemp

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from localcluster.processes import run
from localcluster.tools import tool
from tests.support.web import Reply

POLICIES = Path(__file__).parents[2] / "examples" / "iam"
AUDIENCE = "sts.example.test"
SECRET = "a-secret-for-tests"


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


ROLE = f"arn:minio:iam:::role/{_encoded(hashlib.sha1(AUDIENCE.encode()).digest())}"


class Issuer:
    """As much of an OpenID provider as a service account issuer is."""

    def __init__(self, scheme="http"):
        self._scheme = scheme
        self._key = rsa.generate_private_key(65537, 2048)

    def respond(self, request):
        base = f"{self._scheme}://{request.headers['Host']}"
        modulus = _encoded(self._key.public_key().public_numbers().n.to_bytes(256))
        keys = {"keys": [{"kty": "RSA", "alg": "RS256", "kid": "1", "n": modulus, "e": "AQAB"}]}
        document = keys if request.path == "/keys" else {"issuer": base, "jwks_uri": f"{base}/keys"}
        return Reply(200, json.dumps(document).encode(), {"Content-Type": "application/json"})

    def token(self, *, seconds: int = 3600, audience: str = AUDIENCE, **more) -> str:
        claims = {"sub": "system:serviceaccount:ci:agent", "aud": audience, "exp": int(time.time()) + seconds, **more}
        signed = ".".join(_encoded(json.dumps(part).encode()) for part in ({"alg": "RS256", "kid": "1"}, claims))
        return f"{signed}.{_encoded(self._key.sign(signed.encode(), padding.PKCS1v15(), hashes.SHA256()))}"


def trusting(issuer_url: str) -> dict[str, str]:
    """Return the settings with which MinIO gives ROLE, with the policy `agent`, for an Issuer's tokens."""
    return {
        "MINIO_IDENTITY_OPENID_CONFIG_URL": f"{issuer_url}/.well-known/openid-configuration",
        "MINIO_IDENTITY_OPENID_CLIENT_ID": AUDIENCE,
        "MINIO_IDENTITY_OPENID_ROLE_POLICY": "agent",
    }


def sts_error(status: int, code: str) -> Reply:
    return Reply(status, f"<ErrorResponse><Error><Code>{code}</Code></Error></ErrorResponse>".encode())


def session_reply(credentials) -> Reply:
    """Answer AssumeRoleWithWebIdentity with the `Credentials` that STS's model describes."""
    fields = {**credentials, "Expiration": credentials["Expiration"].isoformat()}
    keys = "".join(f"<{name}>{value}</{name}>" for name, value in fields.items())
    result = "AssumeRoleWithWebIdentityResult"
    return Reply(200, f"<Response><{result}><Credentials>{keys}</Credentials></{result}></Response>".encode())


class Users:
    """The users of a MinIO. All have the same SECRET."""

    def __init__(self, endpoint, access_key, secret_key, home):
        alias = endpoint.replace("//", f"//{access_key}:{secret_key}@")
        self._environment = {"HOME": str(home), "PATH": os.defpath, "MC_HOST_local": alias, "MC_UPDATE": "off"}

    def add_policy(self, name, path):
        self._admin("policy", "create", "local", name, path)

    def add(self, name, policy):
        self._admin("user", "add", "local", name, SECRET)
        self._admin("policy", "attach", "local", policy, "--user", name)

    def revoke(self, name):
        self._admin("user", "remove", "local", name)

    def _admin(self, *command):
        run(tool("mc"), "admin", *command, env=self._environment)


def mount_keys(folder: Path, user: str) -> None:
    """Write or replace a Secret's files as the kubelet does: in a new folder, to which one link is turned."""
    folder.mkdir(exist_ok=True)
    version, current = Path(mkdtemp(prefix="..", dir=folder)), folder / "..data"
    earlier = current.resolve() if current.exists() else None
    for name, value in (("AWS_ACCESS_KEY_ID", user), ("AWS_SECRET_ACCESS_KEY", SECRET)):
        (version / name).write_text(value)
        if not earlier:
            (folder / name).symlink_to(f"..data/{name}")
    (folder / "..next").symlink_to(version.name)
    (folder / "..next").replace(current)
    if earlier:
        shutil.rmtree(earlier)
