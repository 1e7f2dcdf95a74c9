"""An API server with the chart, and an empty bucket, under the same names in every run."""

import json
from contextlib import ExitStack, contextmanager

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from localcluster.controlplane import ControlPlane
from localcluster.minio import Minio
from localcluster.processes import in_parallel
from tests.integration.compatibility import bucket
from tests.integration.controllers.installation import give_keys, install
from tests.integration.controllers.world import World
from tests.integration.index.servers import Server
from tests.support.api import Api
from tests.support.chart import render


class Site(World):
    """Its namespace, its bucket and its main WheelIndex are all called `nightly`."""

    name = "nightly"

    def __init__(self, plane, server, scratch):
        Api.__init__(self, plane.kubeconfig, self.name)
        self.plane, self.scratch, self.endpoint = plane, scratch, server.endpoint
        self.server, self.s3, self.store = server, server.admin, server.store(self.name)
        self.home = Api(plane.kubeconfig, "wheel-operator")

    def url(self, path):
        return f"{self.endpoint}/{self.name}/{path}"

    def new_signing_key(self):
        """Return the public half. The other never leaves the API server."""
        key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
        private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        self.home.create("Secret", "signing-key", stringData={"cosign.key": private.decode()})
        return key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)


@contextmanager
def open_site(folder, values, release=None):
    """The bucket starts as `release` left it."""
    plane, minio = ControlPlane(folder / "plane"), Minio(folder)
    server = Server(minio.endpoint, minio.access_key, minio.secret_key)

    def start_plane():
        # Nothing here serves the Prometheus operator's kinds.
        chart = [each for each in render(**values) if not each["apiVersion"].startswith("monitoring.coreos.com")]
        Api(stack.enter_context(plane).kubeconfig).create("Namespace", Site.name)
        install(plane, chart)
        give_keys(plane, minio)

    def start_bucket():
        stack.enter_context(minio)
        _create_bucket(server.admin, bucket.thaw(release, minio.endpoint) if release else {})

    with ExitStack() as stack:
        in_parallel(start_plane, start_bucket)
        yield Site(plane, server, folder)


def _create_bucket(s3, objects):
    """An ETag is the MD5 of the bytes, so those that manifests pin come back too."""
    s3.create_bucket(Bucket=Site.name)
    indexes = [f"arn:aws:s3:::{Site.name}/{prefix}*" for prefix in ("staging", "release", "verified")]
    public = {"Effect": "Allow", "Principal": {"AWS": ["*"]}, "Action": ["s3:GetObject"], "Resource": indexes}
    s3.put_bucket_policy(Bucket=Site.name, Policy=json.dumps({"Version": "2012-10-17", "Statement": [public]}))
    for key, fields in objects.items():
        s3.put_object(Bucket=Site.name, Key=key, **fields)
