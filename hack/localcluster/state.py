"""A cluster's state folder: all that the node and its clients share."""

import hashlib
import secrets
import shutil
from ipaddress import IPv4Network
from pathlib import Path

from pydantic import BaseModel, Field

from localcluster.errors import ClusterError
from localcluster.network import Addresses

NODE_NAME = "gpu-node"
API_PORT = 6443
S3_PORT = 9000


class Login(BaseModel):
    user: str
    password: str = Field(default_factory=lambda: secrets.token_hex(20))


class Settings(BaseModel):
    """What is chosen anew each time a cluster starts."""

    block: IPv4Network
    s3_admin: Login = Field(default_factory=lambda: Login(user="admin"))
    s3_operator: Login = Field(default_factory=lambda: Login(user="operator"))
    s3_agent: Login = Field(default_factory=lambda: Login(user="agent"))
    git: Login = Field(default_factory=lambda: Login(user="builder"))

    @property
    def addresses(self) -> Addresses:
        return Addresses(self.block)


class StateDir:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.bin = self.path / "bin"
        self.env_file = self.path / "env"
        self.gpu_resources = self.path / "gpu-resources"
        self.kubeconfig = self.path / "kubeconfig"
        self.logs = self.path / "logs"
        self.node_log = self.logs / "node.log"
        self.pid_file = self.path / "pid"
        self.ready_file = self.path / "ready"
        self.settings_file = self.path / "settings.json"
        self.sources = self.path / "sources"
        self._marker = self.path / ".localcluster"

    @property
    def name(self) -> str:
        """Names the cluster's cgroup and network interface, which may have 15 characters.

        It follows from the path alone, so they can be found even after the folder is lost.
        """
        return f"wheelop{hashlib.sha256(bytes(self.path)).hexdigest()[:8]}"

    def read_settings(self) -> Settings:
        try:
            return Settings.model_validate_json(self.settings_file.read_bytes())
        except FileNotFoundError:
            raise ClusterError(f"No cluster is running in {self.path}. Run `make cluster-up`.") from None

    def create(self, settings: Settings) -> None:
        """Start over with an empty folder that only its owner can read."""
        self.clear()
        shutil.rmtree(self.logs, ignore_errors=True)
        self.path.mkdir(parents=True, exist_ok=True)
        self.path.chmod(0o700)
        self._marker.touch()
        for folder in (self.bin, self.gpu_resources, self.logs, self.sources):
            folder.mkdir()
        self.settings_file.write_text(settings.model_dump_json(indent=2))

    def clear(self) -> None:
        """Delete all but the logs, which may explain why the cluster had to go."""
        entries = list(self.path.iterdir()) if self.path.exists() else []
        if entries and self._marker not in entries:
            raise ClusterError(f"{self.path} holds files that are not a cluster's. Choose an empty folder.")
        for entry in entries:
            if entry in (self._marker, self.logs):
                continue
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
