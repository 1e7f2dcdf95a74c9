"""The servers that a whole campaign shares: etcd, the API server, MinIO, their proxies and the operators."""

import os
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import boto3

from localcluster.controlplane import ControlPlane
from localcluster.minio import REGION, Minio
from localcluster.processes import wait_until
from tests.chaos.cluster import Cluster
from tests.chaos.mirror import KINDS
from tests.chaos.operators import Operators
from tests.chaos.outages import Outages
from tests.chaos.proxy import Proxy
from tests.integration.controllers.installation import give_keys, install
from tests.support.chart import render
from tests.support.github import GitHub


class Site:
    def __init__(self, folder, stack):
        self.folder, self.rounds = folder, 0
        stack.enter_context(patch.dict(os.environ, AWS_EC2_METADATA_DISABLED="true"))
        self.minio = stack.enter_context(Minio(folder))
        self.control_plane = stack.enter_context(ControlPlane(folder))
        self.api_outages, self.s3_outages = Outages(), Outages()
        self.api_proxy = stack.enter_context(Proxy.for_api(self.control_plane))
        self.s3_proxy = stack.enter_context(Proxy.for_s3(self.minio.endpoint))
        self.s3 = boto3.client(
            "s3",
            endpoint_url=self.minio.endpoint,
            region_name=REGION,
            aws_access_key_id=self.minio.access_key,
            aws_secret_access_key=self.minio.secret_key,
        )
        self.forge = stack.enter_context(GitHub())
        install(self.control_plane, render(forges={"hub": self.forge.settings}))
        give_keys(self.control_plane, self.minio)
        home = Cluster(self.control_plane, self.api_outages, "wheel-operator")
        self.operators = stack.enter_context(Operators(folder / "run", self.control_plane, home, self.api_proxy.url))

    def restart_api_server(self):
        with self.api_outages.caused():
            self.control_plane.restart_api_server()
            cluster = Cluster(self.control_plane, Outages(), "default")
            wait_until(lambda: all(cluster.get(kind) for kind in KINDS), "the custom resources to be served")

    def restart_minio(self):
        with self.s3_outages.caused():
            self.minio.restart()


@contextmanager
def running_site(folder):
    with ExitStack() as stack:
        yield Site(folder, stack)
