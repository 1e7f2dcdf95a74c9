"""Read a forge's credential from a Secret: a token, or a GitHub App's id and key."""

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from wheel_operator.api.settings import ForgeKind
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

MAX_VALUE_BYTES = 8192
_ONE_WORD = re.compile(r"[!-~]+")


@dataclass(frozen=True)
class Token:
    value: str = field(repr=False)


@dataclass(frozen=True)
class App:
    id: str
    key: rsa.RSAPrivateKey = field(repr=False)

    def signed(self, now: datetime) -> str:
        """Return the JSON Web Token with which the App asks for an installation's token."""
        # GitHub allows ten minutes. A minute on each side is left for clocks that differ.
        claims = {"iat": int(now.timestamp()) - 60, "exp": int(now.timestamp()) + 540, "iss": self.id}
        message = b".".join(_base64(json.dumps(part).encode()) for part in ({"alg": "RS256", "typ": "JWT"}, claims))
        return b".".join((message, _base64(self.key.sign(message, padding.PKCS1v15(), hashes.SHA256())))).decode()


def read_credential(name: str, secret: Mapping[str, bytes], kind: ForgeKind) -> Token | App:
    """Return the credential in a Secret. `name` is for messages, which never hold any of its values."""

    def unusable(what: str) -> Failure:
        return Failure(Reason.FORGE_SECRET_UNUSABLE, f"The Secret {name} {what}")

    def text(key: str) -> str:
        if len(value := secret.get(key, b"")) > MAX_VALUE_BYTES:
            raise unusable(f"has more than {MAX_VALUE_BYTES} bytes in {key}")
        return value.decode("utf-8-sig", errors="replace").strip()

    token, app_id, key = text("token"), text("appId"), text("privateKey")
    if token and (app_id or key):
        raise unusable("has both a token and an App's id or key")
    if not (token or (app_id and key)):
        raise unusable("has neither a token, nor both appId and privateKey")
    if not _ONE_WORD.fullmatch(token or app_id):
        raise unusable(f"has a space or a character outside ASCII in {'token' if token else 'appId'}")
    if token:
        return Token(token)
    if kind is not ForgeKind.GITHUB:
        raise unusable(f"is a GitHub App's, and {kind} takes only a token")
    try:
        loaded = load_pem_private_key(key.encode(), None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        loaded = None
    if not isinstance(loaded, rsa.RSAPrivateKey):
        raise unusable("has a privateKey that is not the .pem file which GitHub made for the App")
    return App(app_id, loaded)


def _base64(data: bytes) -> bytes:
    return base64.urlsafe_b64encode(data).rstrip(b"=")
