import pytest

from tests.support.keys import COSIGN, DER, KEY, PASSWORD, PKCS8, armour, cosign_json, pkcs8
from wheel_operator.core.signing import UnusableKey, load_key


def opens(key):
    return load_key(key, PASSWORD).private_numbers() == KEY.private_numbers()


@pytest.mark.parametrize("cost", [(2**31,), (2**63,), (0,), (2, 2**32, 1), (2**63, 8, 1)])
def test_a_pem_key_with_an_impossible_cost_is_unusable(cost):
    with pytest.raises(UnusableKey, match=r"damaged|cannot be decrypted"):
        opens(armour(PKCS8, pkcs8(*cost)))


@pytest.mark.parametrize("cost", [(2**20,), (2**17, 8, 1)])
def test_a_high_cost_is_paid(cost):
    with pytest.raises(UnusableKey, match="Supply the password"):
        opens(armour(PKCS8, pkcs8(*cost)))


def test_the_limit_on_the_cost_of_a_cosign_key():
    strongest = cosign_json(n=2**17)
    assert opens(armour(COSIGN, strongest))
    with pytest.raises(UnusableKey, match="costlier"):
        opens(armour(COSIGN, strongest.replace(b"131072", b"131073")))


def test_parameters_that_openssl_refuses_are_damage():
    with pytest.raises(UnusableKey, match="damaged"):
        opens(armour(PKCS8, pkcs8(3, 1, 1)))


def test_the_limit_on_size():
    key = armour("PRIVATE KEY", DER).ljust(16 * 1024, b"\n")
    assert opens(key)
    with pytest.raises(UnusableKey, match="above the limit"):
        opens(key + b"\n")
