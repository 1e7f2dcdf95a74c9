"""Signs provenance as a DSSE envelope that cosign verifies, with a cosign key or an ECDSA key in PEM."""

import base64
import json
import re
from contextlib import suppress
from typing import Literal

from cryptography.exceptions import InternalError, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt
from cryptography.hazmat.primitives.serialization import load_der_private_key, load_pem_private_key
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox
from pydantic import Base64Bytes, BaseModel, Field

from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

_COSIGN_PEM = re.compile(rb"-----BEGIN ENCRYPTED (?:SIGSTORE|COSIGN) PRIVATE KEY-----([^-]*)-----END ")
_MAX_KEY_SIZE = 16 * 1024
_CURVES = ("secp256r1", "secp384r1", "secp521r1")
_REMEDY = "Use the cosign.key that `cosign generate-key-pair` writes, or an ECDSA P-256 private key in PEM."
_DAMAGED = f"The signing key is damaged, or is not a private key. {_REMEDY}"
_WRONG_PASSWORD = "The signing key cannot be decrypted. Supply the password that it was made with."

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def sign(statement: bytes, key: bytes, password: bytes | None) -> bytes:
    """Sign an in-toto statement and return the envelope as JSON.

    Raises UnusableKey. The password is ignored if the key is not encrypted.
    """
    # DSSE's pre-authentication encoding, which binds the payload's type to the signature.
    message = b"DSSEv1 %d %s %d %s" % (len(PAYLOAD_TYPE), PAYLOAD_TYPE.encode(), len(statement), statement)
    # cosign verifies with SHA-256 by default, whatever the curve.
    signature = load_key(key, password).sign(message, ec.ECDSA(hashes.SHA256()))
    envelope = {
        "payloadType": PAYLOAD_TYPE,
        "payload": base64.b64encode(statement).decode(),
        "signatures": [{"keyid": "", "sig": base64.b64encode(signature).decode()}],
    }
    return json.dumps(envelope, separators=(",", ":")).encode()


class UnusableKey(Failure):
    """A signing key is missing or cannot be read. The message never holds any part of it."""

    def __init__(self, cause: str) -> None:
        super().__init__(Reason.SIGNING_FAILED, cause)


class _ScryptCost(BaseModel):
    # The strongest that cosign knows, which takes 128 MiB. Unbounded, a key could exhaust the process.
    n: int = Field(alias="N", ge=2, le=2**17)
    r: int = Field(ge=1, le=8)
    p: int = Field(ge=1, le=1)


class _Kdf(BaseModel):
    name: Literal["scrypt"]
    params: _ScryptCost
    salt: Base64Bytes


class _Cipher(BaseModel):
    name: Literal["nacl/secretbox"]
    nonce: Base64Bytes


class _SealedKey(BaseModel):
    kdf: _Kdf
    cipher: _Cipher
    ciphertext: Base64Bytes


def load_key(key: bytes, password: bytes | None) -> ec.EllipticCurvePrivateKey:
    if len(key) > _MAX_KEY_SIZE:
        raise UnusableKey(f"The signing key is above the limit of {_MAX_KEY_SIZE} bytes. {_REMEDY}")
    sealed = _COSIGN_PEM.search(key)
    try:
        loaded = _unseal(sealed[1], password or b"") if sealed else _load_pem(key, password or b"")
    except (ValueError, TypeError, UnsupportedAlgorithm, InternalError, MemoryError):
        raise UnusableKey(_DAMAGED) from None
    except BaseException as error:
        # cryptography panics on 2**31 or more PBKDF2 iterations. The panic is no Exception, and cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise UnusableKey(_DAMAGED) from None
    if not isinstance(loaded, ec.EllipticCurvePrivateKey) or loaded.curve.name not in _CURVES:
        raise UnusableKey(f"The signing key is not an ECDSA key on P-256, P-384 or P-521. {_REMEDY}")
    return loaded


def _unseal(armoured: bytes, password: bytes) -> PrivateKeyTypes:
    """Decrypt a key in cosign's own format, which cryptography does not read."""
    try:
        sealed = _SealedKey.model_validate_json(base64.b64decode(armoured))
    except ValueError:
        cause = "The signing key is damaged, or asks for a costlier key derivation than cosign does."
        raise UnusableKey(f"{cause} {_REMEDY}") from None
    cost = sealed.kdf.params
    for candidate in _spellings(password):
        secret = Scrypt(sealed.kdf.salt, SecretBox.KEY_SIZE, cost.n, cost.r, cost.p).derive(candidate)
        with suppress(CryptoError):
            return load_der_private_key(SecretBox(secret).decrypt(sealed.ciphertext, sealed.cipher.nonce), None)
    raise UnusableKey(_WRONG_PASSWORD)


def _load_pem(key: bytes, password: bytes) -> PrivateKeyTypes:
    """Load a PEM key. Its key derivation has no limit on cost, since only the operator's admin can supply a key."""
    if b"-----END ENCRYPTED PRIVATE KEY" not in key and b"Proc-Type: 4,ENCRYPTED" not in key:
        return load_pem_private_key(key, None)
    for candidate in filter(None, _spellings(password)):
        with suppress(ValueError):
            return load_pem_private_key(key, candidate)
    raise UnusableKey(_WRONG_PASSWORD)


def _spellings(password: bytes) -> list[bytes]:
    """Return the password with and without its final newline, which a Secret made with `echo` has."""
    return list(dict.fromkeys([password, password.rstrip(b"\r\n")]))
