"""The operator among Kubernetes' real API server, Job and quota controllers, garbage collector and scheduler.

Nodes are objects only, and a stand-in for the kubelet writes their pods' statuses.
"""

from contextlib import ExitStack

import pytest

from localcluster.controlplane import ControlPlane
from localcluster.minio import Minio
from localcluster.processes import Daemon, flags
from localcluster.tools import tool
from tests.integration.clusters.site import NODES, Site, add_node
from tests.integration.controllers.installation import give_keys, install
from tests.integration.controllers.operator_process import Operator
from tests.support.api import Api
from tests.support.chart import render

COMPONENTS = {
    "kube-controller-manager": {"controllers": "job,resourcequota,garbagecollector"},
    "kube-scheduler": {},
}


@pytest.fixture(scope="package")
def plane(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:
        plane = stack.enter_context(ControlPlane(folder))
        install(plane, render())
        common = {"kubeconfig": plane.kubeconfig, "leader-elect": "false", "secure-port": 0}
        for name, options in COMPONENTS.items():
            stack.enter_context(Daemon(name, [tool(name), *flags(common | options)], folder / "logs"))
        for name, device_id in NODES.items():
            add_node(Api(plane.kubeconfig), name, device_id)
        yield plane


@pytest.fixture(scope="package")
def minio(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, Minio(tmp_path_factory.mktemp("minio")) as server:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        yield server


@pytest.fixture(scope="package")
def operator(tmp_path_factory, plane, minio):
    give_keys(plane, minio)
    with Operator.as_installed(plane, tmp_path_factory.mktemp("operator")) as running:
        yield running


@pytest.fixture
def site(plane, minio, operator, tmp_path):
    offset = len(operator.log())
    site = Site(plane.kubeconfig, minio, tmp_path)
    with site.kubelet():
        yield site
    site.clear()
    log = operator.log()[offset:]
    print(log)
    assert "Traceback" not in log
