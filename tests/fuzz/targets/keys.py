"""Signing keys."""

from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.fuzz.mutation import NUMBERS, encode, mutate_bytes, mutate_json, mutate_text
from tests.fuzz.target import Target
from tests.support.keys import COSIGN, DER, KEY, PASSWORD, PKCS8, armour, cosign_json, pkcs8
from wheel_operator.core.signing import UnusableKey, sign

_TRADITIONAL = KEY.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption())
_SEEDS = [armour("PRIVATE KEY", DER), _TRADITIONAL, armour(COSIGN, cosign_json()), armour(PKCS8, pkcs8(2))]
# A PEM key's cost has no limit, so these are either cheap or impossible.
_COSTS = [number for number in NUMBERS if not 16 < number < 2**32]
_WORDS = ("EC ", "RSA ", "ENCRYPTED ", "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n", "-----")


def _key(rng):
    match rng.randrange(7):
        case 0:
            return armour("PRIVATE KEY", mutate_bytes(rng, DER))
        case 1:
            return armour(COSIGN, mutate_json(rng, cosign_json()))
        case 2:
            return armour(COSIGN, cosign_json(mutate_bytes(rng, DER)))
        case 3:
            return armour(PKCS8, mutate_bytes(rng, pkcs8(2)))
        case 4:
            return armour(PKCS8, pkcs8(*rng.choices(_COSTS, k=rng.choice((1, 3)))))
        case _:
            return encode(mutate_text(rng, rng.choice(_SEEDS).decode(), _WORDS))


TARGETS = (Target("keys", lambda data, _: sign(b"{}", data, PASSWORD), (UnusableKey,), _SEEDS, _key),)
