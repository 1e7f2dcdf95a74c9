"""etcd and kube-apiserver: all that integration tests need, and the core of the full cluster."""

import base64
import secrets
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from ipaddress import IPv4Network
from pathlib import Path
from typing import Self

import yaml

from localcluster.pki import Authority
from localcluster.probes import responds
from localcluster.processes import Daemon, flags, free_ports
from localcluster.tools import tool

_LOOPBACK = "127.0.0.1"
_SERVICE_NAMES = ("kubernetes", "kubernetes.default.svc", "kubernetes.default.svc.cluster.local")


class ControlPlane:
    """An empty API server with RBAC, running for as long as the context is open.

    By default it listens on a free loopback port, needs no root and expects no controllers: nothing
    makes pods for Jobs, collects garbage or finishes deleting a namespace. The full cluster passes its
    node's `address` and its `services` range, and starts the controllers itself. `options` are
    further flags of the API server.
    """

    def __init__(
        self,
        state_dir: Path,
        *,
        address: str = _LOOPBACK,
        port: int | None = None,
        services: IPv4Network | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._dir = state_dir.resolve()
        self._address = address
        self._options = options or {}
        self._standalone = services is None
        self._services = services or IPv4Network("10.96.0.0/16")
        self._etcd_port, self._etcd_peer_port, spare_port = free_ports(3)
        self._port = port or spare_port
        self._stack = ExitStack()

        self.authority = Authority(self._dir / "pki")
        self.service_account_keys = self.authority.issue("service-accounts")
        self.ca_file = self.authority.certificate
        self.url = f"https://{address}:{self._port}"
        self.etcd_url = f"https://{_LOOPBACK}:{self._etcd_port}"
        self.token = secrets.token_urlsafe(32)
        self.kubeconfig = self._dir / "kubeconfig"
        self.daemons: list[Daemon] = []

    def __enter__(self) -> Self:
        shutil.rmtree(self._dir / "etcd", ignore_errors=True)
        self._write_kubeconfig()
        with ExitStack() as stack:
            logs = self._dir / "logs"
            etcd = stack.enter_context(Daemon("etcd", self._etcd_command(), logs))
            api_server = stack.enter_context(Daemon("kube-apiserver", self._api_server_command(), logs))
            self.daemons = [etcd, api_server]
            api_server.wait_until(self._is_ready)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def restart_api_server(self) -> None:
        """Kill it, and wait for a new one on the same port and the same etcd."""
        _, api_server = self.daemons
        api_server.restart()
        api_server.wait_until(self._is_ready)

    def _is_ready(self) -> bool:
        etcd, _ = self.daemons
        etcd.check()
        return all(
            responds(self.url + path, ca_file=self.ca_file, token=self.token)
            for path in ("/readyz", "/api/v1/namespaces/default")
        )

    def _etcd_command(self) -> list[str]:
        # Client certificates keep other users of the machine from going around the API server.
        keys = self.authority.issue("etcd", hosts=[_LOOPBACK])
        tls = {
            "cert-file": keys.certificate,
            "key-file": keys.key,
            "trusted-ca-file": self.ca_file,
            "client-cert-auth": "true",
        }
        peer_url = f"https://{_LOOPBACK}:{self._etcd_peer_port}"
        options = {
            "data-dir": self._dir / "etcd",
            "listen-client-urls": self.etcd_url,
            "advertise-client-urls": self.etcd_url,
            "listen-peer-urls": peer_url,
            "initial-advertise-peer-urls": peer_url,
            "initial-cluster": f"default={peer_url}",
            "unsafe-no-fsync": "true",
            "logger": "zap",
            **tls,
            **{f"peer-{name}": value for name, value in tls.items()},
        }
        return [str(tool("etcd")), *flags(options)]

    def _api_server_command(self) -> list[str]:
        hosts = [self._address, str(self._services[1]), *_SERVICE_NAMES]
        serving = self.authority.issue("kube-apiserver", hosts=hosts)
        client = self.authority.issue("kube-apiserver-client", group="system:masters")
        tokens = self.ca_file.with_name("tokens.csv")
        tokens.write_text(f"{self.token},admin,admin,system:masters\n")
        options = {
            "bind-address": self._address,
            "advertise-address": self._address,
            "secure-port": self._port,
            "tls-cert-file": serving.certificate,
            "tls-private-key-file": serving.key,
            "client-ca-file": self.ca_file,
            "token-auth-file": tokens,
            "authorization-mode": "RBAC",
            "enable-admission-plugins": "OwnerReferencesPermissionEnforcement",
            "etcd-servers": self.etcd_url,
            "etcd-cafile": self.ca_file,
            "etcd-certfile": client.certificate,
            "etcd-keyfile": client.key,
            "kubelet-certificate-authority": self.ca_file,
            "kubelet-client-certificate": client.certificate,
            "kubelet-client-key": client.key,
            "kubelet-preferred-address-types": "InternalIP",
            "service-account-issuer": "https://kubernetes.default.svc.cluster.local",
            "service-account-key-file": self.service_account_keys.certificate,
            "service-account-signing-key-file": self.service_account_keys.key,
            "service-cluster-ip-range": self._services,
            **self._options,
        }
        if self._standalone:
            # No controller creates default service accounts, and an Endpoint may not be on loopback.
            options |= {"disable-admission-plugins": "ServiceAccount", "endpoint-reconciler-type": "none"}
        return [str(tool("kube-apiserver")), *flags(options)]

    def _write_kubeconfig(self) -> None:
        authority = base64.b64encode(self.ca_file.read_bytes()).decode()
        context = {"cluster": "local", "user": "admin", "namespace": "default"}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "local", "cluster": {"server": self.url, "certificate-authority-data": authority}}],
            "users": [{"name": "admin", "user": {"token": self.token}}],
            "contexts": [{"name": "local", "context": context}],
            "current-context": "local",
        }
        self.kubeconfig.touch(mode=0o600)
        self.kubeconfig.write_text(yaml.safe_dump(config))
