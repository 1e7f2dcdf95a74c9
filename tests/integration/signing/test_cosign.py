"""Keys that cosign made, and envelopes that it checks."""

import base64
import hashlib
import json
import traceback

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from tests.support.cosign import PASSWORD, generate_key_pair, verifies
from tests.support.wheels import make_wheel
from wheel_operator.core.signing import UnusableKey, sign

PLAIN = serialization.NoEncryption()
SEALED = serialization.BestAvailableEncryption(PASSWORD)


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return generate_key_pair(tmp_path_factory.mktemp("keys"))


@pytest.fixture
def wheels(tmp_path):
    return [make_wheel(tmp_path, name, "1+rocm7") for name in ("plugin", "runtime")]


def signed(wheels, key: bytes, password: bytes | None):
    statement = {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [{"name": w.name, "digest": {"sha256": hashlib.sha256(w.read_bytes()).hexdigest()}} for w in wheels],
        "predicateType": "https://slsa.dev/provenance/v1",
        "predicate": {
            "buildDefinition": {"buildType": "https://example.com/build", "externalParameters": {"note": "é"}},
            "runDetails": {"builder": {"id": "https://example.com/builder"}},
        },
    }
    path = wheels[0].with_name("run.dsse.json")
    path.write_bytes(sign(json.dumps(statement, ensure_ascii=False).encode(), key, password))
    return path


def with_cost(key: bytes, **cost) -> bytes:
    first, *body, last = key.splitlines()
    sealed = json.loads(base64.b64decode(b"".join(body)))
    sealed["kdf"]["params"] |= cost
    return b"\n".join([first, base64.b64encode(json.dumps(sealed).encode()), last])


def test_cosign_accepts_each_subject_and_rejects_a_changed_wheel_and_another_key(keys, wheels, tmp_path):
    private, public = keys
    envelope = signed(wheels, private.read_bytes(), PASSWORD)
    assert [verifies(envelope, public, wheel) for wheel in wheels] == [True, True]
    assert not verifies(envelope, generate_key_pair(tmp_path / "other")[1], wheels[0])
    wheels[0].write_bytes(wheels[0].read_bytes() + b"\0")
    assert not verifies(envelope, public, wheels[0])


def test_line_endings_of_the_key_and_the_password_do_not_matter(keys, wheels):
    key = keys[0].read_bytes().replace(b"\n", b"\r\n").rstrip()
    assert verifies(signed(wheels, key, PASSWORD + b"\n"), keys[1], wheels[0])


def test_a_cosign_key_with_an_empty_password_needs_none(wheels, tmp_path):
    private, public = generate_key_pair(tmp_path, b"")
    assert verifies(signed(wheels, private.read_bytes(), None), public, wheels[0])


@pytest.mark.parametrize(
    ("curve", "form", "encryption"),
    [
        (ec.SECP256R1(), PrivateFormat.TraditionalOpenSSL, PLAIN),
        (ec.SECP256R1(), PrivateFormat.PKCS8, SEALED),
        (ec.SECP384R1(), PrivateFormat.PKCS8, PLAIN),
        (ec.SECP521R1(), PrivateFormat.PKCS8, PLAIN),
    ],
)
def test_pem_keys_sign(wheels, tmp_path, curve, form, encryption):
    key, public = ec.generate_private_key(curve), tmp_path / "key.pub"
    public.write_bytes(key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))
    pem = key.private_bytes(Encoding.PEM, form, encryption).replace(b"\n", b"\r\n").rstrip()
    assert verifies(signed(wheels, pem, PASSWORD), public, wheels[0])


def test_an_unusable_key_is_explained_and_never_shown(keys):
    private, public = (path.read_bytes() for path in keys)
    for key, password, cause in (
        (private, b"wrong", "cannot be decrypted"),
        (private, None, "cannot be decrypted"),
        (
            ec.generate_private_key(ec.SECP256R1()).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, SEALED),
            None,
            "decr",
        ),
        (with_cost(private, N=2**30), PASSWORD, "costlier"),
        (with_cost(private, r=2**20), PASSWORD, "costlier"),
        (with_cost(private, p=2**20), PASSWORD, "costlier"),
        (with_cost(private, N=3), PASSWORD, "damaged"),
        (private[:200], PASSWORD, "damaged"),
        (private * 100, PASSWORD, "above the limit"),
        (public, None, "not a private key"),
        (b"", None, "not a private key"),
        (
            ed25519.Ed25519PrivateKey.generate().private_bytes(Encoding.PEM, PrivateFormat.PKCS8, PLAIN),
            None,
            "not an EC",
        ),
    ):
        with pytest.raises(UnusableKey, match=cause) as raised:
            sign(b"{}", key, password)
        report = "".join(traceback.format_exception(raised.value))
        assert report.count("Traceback") == 1
        assert not [line for line in key.decode().splitlines() if line in report]
