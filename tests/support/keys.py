"""One signing key in its encrypted forms, with the same bytes every time and whatever cost is asked for."""

import base64
import hashlib
import json

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from nacl.secret import SecretBox

PASSWORD = b"a password for tests"
KEY = ec.derive_private_key(1234, ec.SECP256R1())
DER = KEY.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
COSIGN, PKCS8 = "ENCRYPTED SIGSTORE PRIVATE KEY", "ENCRYPTED PRIVATE KEY"

_SALT = bytes(16)
_PBES2 = "2a864886f70d01050d"
_PBKDF2 = "2a864886f70d01050c"
_SCRYPT = "2b06010401da47040b"
_AES256 = "60864801650304012a"


def armour(label, body):
    return f"-----BEGIN {label}-----\n{base64.encodebytes(body).decode()}-----END {label}-----\n".encode()


def cosign_json(der=DER, n=2):
    secret = hashlib.scrypt(PASSWORD, salt=_SALT, n=n, r=8, p=1, dklen=32, maxmem=2**30)
    sealed = SecretBox(secret).encrypt(der, bytes(24))
    salt, nonce, ciphertext = (base64.b64encode(each).decode() for each in (_SALT, sealed.nonce, sealed.ciphertext))
    kdf = {"name": "scrypt", "params": {"N": n, "r": 8, "p": 1}, "salt": salt}
    return json.dumps(
        {"kdf": kdf, "cipher": {"name": "nacl/secretbox", "nonce": nonce}, "ciphertext": ciphertext}
    ).encode()


def pkcs8(*cost):
    """States PBKDF2's iterations, or scrypt's N, r and p. Only with a cost of 2 does the password open it."""
    encryptor = Cipher(
        algorithms.AES(hashlib.pbkdf2_hmac("sha1", PASSWORD, _SALT, 2, 32)), modes.CBC(_SALT)
    ).encryptor()
    padding = 16 - len(DER) % 16
    numbers = (_der(2, number.to_bytes(number.bit_length() // 8 + 1)) for number in cost)
    kdf = _algorithm(_PBKDF2 if len(cost) == 1 else _SCRYPT, _der(0x30, _der(4, _SALT), *numbers))
    scheme = _algorithm(_PBES2, _der(0x30, kdf, _algorithm(_AES256, _der(4, _SALT))))
    return _der(0x30, scheme, _der(4, encryptor.update(DER + bytes([padding]) * padding)))


def _algorithm(identifier, parameters):
    return _der(0x30, _der(6, bytes.fromhex(identifier)), parameters)


def _der(tag, *parts):
    body = b"".join(parts)
    length = len(body).to_bytes((len(body).bit_length() + 7) // 8)
    return bytes([tag]) + (length if len(body) < 128 else bytes([0x80 + len(length)]) + length) + body
