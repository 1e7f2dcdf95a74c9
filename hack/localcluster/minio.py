"""A MinIO server with random credentials."""

import secrets
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from localcluster.probes import responds
from localcluster.processes import Daemon, flags, free_ports
from localcluster.tools import tool

REGION = "us-east-1"


class Minio:
    """An S3 server, on a free loopback port by default, running for as long as the context is open.

    `env` adds to the server's settings, for example `MINIO_IDENTITY_OPENID_*`.
    """

    daemon: Daemon

    def __init__(
        self,
        state_dir: Path,
        env: Mapping[str, str] | None = None,
        *,
        address: str = "127.0.0.1",
        port: int | None = None,
        keys: tuple[str, str] | None = None,
    ) -> None:
        self._dir = state_dir.resolve()
        self._env = env or {}
        self._listen = f"{address}:{port or free_ports(1)[0]}"
        self._stack = ExitStack()
        self.endpoint = f"http://{self._listen}"
        self.access_key, self.secret_key = keys or ("admin", secrets.token_hex(20))

    def __enter__(self) -> Self:
        home = self._dir / "minio"
        options = {"address": self._listen, "certs-dir": home / "certs"}
        command = [str(tool("minio")), "server", "--quiet", *flags(options), str(home / "data")]
        env = {
            "HOME": str(home),
            "MINIO_ROOT_USER": self.access_key,
            "MINIO_ROOT_PASSWORD": self.secret_key,
            "MINIO_BROWSER": "off",
            "MINIO_CALLHOME_ENABLE": "off",
            "MINIO_UPDATE": "off",
            **self._env,
        }
        with ExitStack() as stack:
            self.daemon = stack.enter_context(Daemon("minio", command, self._dir / "logs", env))
            self.daemon.wait_until(self._is_ready)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def restart(self) -> None:
        """Kill the server, and wait for a new one on the same port and the same data."""
        self.daemon.restart()
        self.daemon.wait_until(self._is_ready)

    def _is_ready(self) -> bool:
        return responds(f"{self.endpoint}/minio/health/cluster")
