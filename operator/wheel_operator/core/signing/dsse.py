"""Wraps an in-toto statement in a signed DSSE envelope."""

import base64
import json

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

from wheel_operator.core.signing.keys import load_key

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def sign(statement: bytes, key: bytes, password: bytes | None) -> bytes:
    """Return the envelope as JSON. Raises UnusableKey. A key that is not encrypted ignores the password."""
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
