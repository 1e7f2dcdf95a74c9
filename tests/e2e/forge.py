"""A real Gitea where the local cluster's chart expects its forge `gitea`, for the operator and for pods."""

import fcntl
import socket
import socketserver
import threading
from contextlib import suppress

import pytest

from localcluster.deploy import FORGE_PORT, forge_url
from tests.e2e.node_network import on_node
from tests.support.gitea import running_gitea


def _pump(source, sink):
    with suppress(OSError):
        while data := source.recv(2**16):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


class _Relay(socketserver.ThreadingTCPServer):
    """Listens where it is made, and connects to the loopback of the thread that serves it."""

    allow_reuse_address = daemon_threads = True

    def __init__(self, address, port):
        super().__init__(address, None)
        self._port = port

    def finish_request(self, client, _):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self._port)) as server:
            threading.Thread(target=_pump, args=(client, server), daemon=True).start()
            _pump(server, client)


@pytest.fixture
def gitea(site, tmp_path):
    """Its token is in the site's Secret `forge`. Tests take turns, since there is one address."""
    cluster = site.cluster
    with (cluster.state.path / "forge.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with running_gitea(tmp_path, forge_url(cluster)) as forge:
            with on_node(cluster) as address:
                relay = _Relay((address, FORGE_PORT), forge.port)
            labels = {"wheel-operator.dev/forge": "gitea"}
            site.create("Secret", "forge", metadata={"labels": labels}, stringData={"token": forge.token})
            with relay:
                threading.Thread(target=relay.serve_forever, args=(0.05,)).start()
                try:
                    yield forge
                finally:
                    relay.shutdown()
