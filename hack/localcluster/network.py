"""A cluster's addresses, and the link between its network namespace and the host."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Network
from pathlib import Path

from localcluster.errors import ClusterError
from localcluster.processes import run

BRIDGE = "cni0"
SOURCES_HOST = "sources.cluster.test"
REGISTRY_HOST = "registry.cluster.test"
REGISTRY_ADDRESS = "127.0.0.1:5000"  # on the node's loopback, where only root can reach it

_POOLS = (IPv4Network("10.213.0.0/16"), IPv4Network("172.29.0.0/16"), IPv4Network("192.168.224.0/19"))
_UPLINK = "uplink"


@dataclass(frozen=True)
class Addresses:
    """The parts of a cluster's /22."""

    block: IPv4Network

    @property
    def pods(self) -> IPv4Network:
        return self._quarter(0)

    @property
    def services(self) -> IPv4Network:
        return self._quarter(1)

    @property
    def link(self) -> IPv4Network:
        return self._quarter(2)

    @property
    def node(self) -> str:
        """The address of the API server, DNS, MinIO and the source server, from pods and from the host."""
        return str(self.pods[1])

    def _quarter(self, index: int) -> IPv4Network:
        return list(self.block.subnets(2))[index]


def choose_addresses(routes: Iterable[IPv4Network]) -> Addresses:
    """Return the first block that overlaps none of the host's routes."""
    # A VPN's 0.0.0.0/1 and 128.0.0.0/1 are a default route in two halves, and claim no addresses.
    taken = [route for route in routes if route.prefixlen >= 8]
    for pool in _POOLS:
        for block in pool.subnets(new_prefix=22):
            if not any(block.overlaps(route) for route in taken):
                return Addresses(block)
    raise ClusterError(
        f"The host has routes to all of {', '.join(map(str, _POOLS))}. "
        "Free a /22 in one of them, for example by leaving a VPN."
    )


def host_routes() -> list[IPv4Network]:
    routes = json.loads(run("ip", "-4", "-json", "route", "show", "table", "all"))
    return [IPv4Network(route["dst"]) for route in routes if route["dst"] != "default"]


def connect(interface: str, addresses: Addresses, pid: int) -> None:
    """Route a block from the host to the network namespace of a process."""
    host_end, node_end = addresses.link[1], addresses.link[2]
    # udev replaces a random MAC address, perhaps after the node has learnt it, but keeps one that was given.
    _ip(f"link add name {interface} address 02:00:00:00:00:02 type veth peer name {_UPLINK} netns {pid}")
    _ip(f"address add {node_end}/24 dev {_UPLINK}", f"link set {_UPLINK} up", pid=pid)
    _ip(
        f"address add {host_end}/24 dev {interface}",
        f"link set {interface} up",
        f"route add {addresses.block} via {node_end}",
    )


def disconnect(interface: str) -> None:
    """Delete the host's end of the link, and with it the route."""
    if any(link["ifname"] == interface for link in json.loads(run("ip", "-json", "link"))):
        _ip(f"link delete dev {interface}")


def configure_node(addresses: Addresses) -> None:
    """Set up the node's side. It gets no default route, so nothing in the cluster has a way out."""
    _ip(
        "link set lo up",
        f"link add name {BRIDGE} type bridge",
        # Left alone, a bridge takes a port's MAC address and so changes it as pods come and go.
        f"link set {BRIDGE} address 02:00:00:00:00:01 up",
        f"address add {addresses.node}/24 dev {BRIDGE}",
        f"route add {addresses.services} dev {BRIDGE}",
    )
    Path("/proc/sys/net/ipv4/ip_forward").write_text("1")


def enter(pid: int) -> list[str]:
    """Return the prefix that runs a command in the network namespace of a process."""
    return ["nsenter", f"--net=/proc/{pid}/ns/net"]


def _ip(*commands: str, pid: int | None = None) -> None:
    run(*(enter(pid) if pid else []), "ip", "-batch", "-", input="\n".join(commands) + "\n")
