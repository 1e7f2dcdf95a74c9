from ipaddress import IPv4Network

import pytest

from localcluster.errors import ClusterError
from localcluster.network import choose_addresses


@pytest.mark.parametrize(
    ("routes", "block"),
    [
        pytest.param([], "10.213.0.0/22", id="no routes"),
        pytest.param(["10.213.0.0/22"], "10.213.4.0/22", id="another cluster"),
        pytest.param(["10.213.3.7/32"], "10.213.4.0/22", id="one host"),
        pytest.param(["10.0.0.0/8"], "172.29.0.0/22", id="a company network"),
        pytest.param(["0.0.0.0/1", "128.0.0.0/1"], "10.213.0.0/22", id="a VPN's default route"),
    ],
)
def test_the_block_avoids_the_hosts_routes(routes: list[str], block: str) -> None:
    assert choose_addresses(map(IPv4Network, routes)).block == IPv4Network(block)


def test_no_free_block_is_an_error_with_a_remedy() -> None:
    routes = map(IPv4Network, ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"])

    with pytest.raises(ClusterError, match="Free a /22"):
        choose_addresses(routes)
