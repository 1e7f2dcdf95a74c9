"""S3 servers on loopback, and buckets in them."""

import json
import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

import boto3
from botocore.config import Config

from localcluster.probes import responds
from localcluster.processes import Daemon, flags, free_ports
from localcluster.tools import tool
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.model import Location

REGION = "us-east-1"


@dataclass(frozen=True)
class Server:
    endpoint: str
    access_key: str
    secret_key: str

    @cached_property
    def admin(self):
        return boto3.client(
            "s3",
            endpoint_url=self.endpoint,
            region_name=REGION,
            aws_access_key_id=self.access_key,
            aws_secret_access_key=self.secret_key,
            config=Config(s3={"addressing_style": "path"}, request_checksum_calculation="when_required"),
        )

    @property
    def environment(self) -> dict[str, str]:
        return {
            "AWS_ACCESS_KEY_ID": self.access_key,
            "AWS_SECRET_ACCESS_KEY": self.secret_key,
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def store(self, bucket: str, endpoint: str | None = None, **options) -> Store:
        keys = StaticKeys(self.access_key, self.secret_key)
        return Store(Bucket(bucket, REGION, endpoint or self.endpoint), keys, **options)

    def new_bucket(self) -> Store:
        name = f"wheels-{secrets.token_hex(4)}"
        self.admin.create_bucket(Bucket=name)
        return self.store(name)

    def make_public(self, store: Store) -> None:
        statement = {
            "Effect": "Allow",
            "Principal": {"AWS": ["*"]},
            "Action": ["s3:GetObject"],
            "Resource": [f"arn:aws:s3:::{store.bucket.name}/v2*"],
        }
        policy = json.dumps({"Version": "2012-10-17", "Statement": [statement]})
        self.admin.put_bucket_policy(Bucket=store.bucket.name, Policy=policy)


def object_url(store: Store, key: str) -> str:
    return f"{store.bucket.endpoint}/{store.bucket.name}/{quote(key)}"


def index_url(store: Store, location: Location) -> str:
    return object_url(store, f"{location.path}/")


@contextmanager
def seaweedfs(folder: Path):
    roles = ("master", "volume", "filer", "s3")
    ports = dict(zip([f"{role}.port{kind}" for role in roles for kind in ("", ".grpc")], free_ports(8), strict=True))
    server = Server(f"http://127.0.0.1:{ports['s3.port']}", "admin", secrets.token_hex(16))
    keys = {"accessKey": server.access_key, "secretKey": server.secret_key}
    identity = {"name": "admin", "credentials": [keys], "actions": ["Admin", "Read", "List", "Write"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    options = {
        "dir": folder,
        "ip": "127.0.0.1",
        "ip.bind": "127.0.0.1",
        "master.telemetry": "false",
        "master.raftHashicorp": "true",
        "master.electionTimeout": "200ms",
        "master.heartbeatInterval": "50ms",
        "master.volumeSizeLimitMB": 64,
        "volume.max": 100,
        "filer.localSocket": folder / "filer.sock",
        "s3": "true",
        "s3.config": folder / "s3.json",
        "s3.localSocket": folder / "s3.sock",
        "s3.port.iceberg": 0,
        **ports,
    }
    with Daemon("weed", [tool("weed"), "server", *flags(options)], folder, {"HOME": str(folder)}) as daemon:
        # Writes that come before the volume server has joined stall for many seconds.
        daemon.wait_until(lambda: responds(f"http://127.0.0.1:{ports['master.port']}/dir/assign"))
        daemon.wait_until(lambda: responds(f"{server.endpoint}/healthz"))
        yield server
