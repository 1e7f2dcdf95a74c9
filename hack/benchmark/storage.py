"""A MinIO of a scenario's own, with one bucket."""

import hashlib
import io
import os
import re
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import boto3
import urllib3

from localcluster.minio import REGION, Minio
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store

BUCKET = "wheels"
_OBJECTS_A_REQUEST = 5_000
_REQUESTS = re.compile(r"^minio_api_requests_total\{.*\} (\S+)$", re.MULTILINE)


class Storage:
    def __init__(self, minio: Minio, home: Path) -> None:
        self.endpoint = minio.endpoint
        self.store = Store(Bucket(BUCKET, REGION, minio.endpoint), StaticKeys(minio.access_key, minio.secret_key))
        self._admin = boto3.client(
            "s3",
            endpoint_url=minio.endpoint,
            region_name=REGION,
            aws_access_key_id=minio.access_key,
            aws_secret_access_key=minio.secret_key,
        )
        self._admin.create_bucket(Bucket=BUCKET)
        # All that a timed process gets, so that it reads no one's settings and reaches no other server.
        self.env = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "AWS_ENDPOINT_URL": minio.endpoint,
            "AWS_ACCESS_KEY_ID": minio.access_key,
            "AWS_SECRET_ACCESS_KEY": minio.secret_key,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def requests(self) -> int:
        """How many S3 requests the server has answered."""
        metrics = urllib3.request("GET", f"{self.endpoint}/minio/metrics/v3/api/requests").data.decode()
        return sum(int(float(count)) for count in _REQUESTS.findall(metrics))

    def read(self, key: str) -> bytes:
        return self._admin.get_object(Bucket=BUCKET, Key=key)["Body"].read()

    def copy(self, source: str, key: str) -> None:
        self._admin.copy_object(Bucket=BUCKET, Key=key, CopySource={"Bucket": BUCKET, "Key": source})

    def check(self, key: str, sha256: str) -> None:
        """Read an object back, and raise unless it has this digest."""
        digest = hashlib.sha256()
        for chunk in self._admin.get_object(Bucket=BUCKET, Key=key)["Body"].iter_chunks(2**20):
            digest.update(chunk)
        if digest.hexdigest() != sha256:
            raise RuntimeError(f"{key} does not hold the bytes that were sent.")

    def fill(self, keys: Iterable[str]) -> None:
        """Create many empty objects."""
        self.fill_with((key, b"") for key in keys)

    def fill_with(self, objects: Iterable[tuple[str, bytes]]) -> None:
        """Create many objects in few requests, which MinIO unpacks."""
        rest = iter(objects)
        while batch := list(islice(rest, _OBJECTS_A_REQUEST)):
            self._unpack(batch)

    def _unpack(self, objects: list[tuple[str, bytes]]) -> None:
        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w") as members:
            for key, body in objects:
                member = tarfile.TarInfo(key)
                member.size = len(body)
                members.addfile(member, io.BytesIO(body))
        unpack = {"snowball-auto-extract": "true"}
        self._admin.put_object(Bucket=BUCKET, Key="seed.tar", Body=archive.getvalue(), Metadata=unpack)


@contextmanager
def running_storage(folder: Path) -> Iterator[Storage]:
    with Minio(folder, {"MINIO_PROMETHEUS_AUTH_TYPE": "public"}) as minio:
        yield Storage(minio, folder)
