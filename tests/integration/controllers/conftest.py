"""A real API server, real MinIO and the real operator, which has only the rights that the chart gives it.

Nothing runs pods here: the tests write their statuses, after running the agent's own upload.
"""

import json
import subprocess

import pytest

from localcluster.controlplane import ControlPlane
from localcluster.minio import Minio
from localcluster.tools import tool
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.world import World
from tests.support.api import Api
from tests.support.chart import render


@pytest.fixture(scope="session")
def chart():
    return render(gpu={"families": {"gfx130X-all": ["gfx1300"]}})


@pytest.fixture(scope="session")
def control_plane(tmp_path_factory, chart):
    with ControlPlane(tmp_path_factory.mktemp("control-plane")) as plane:
        Api(plane.kubeconfig).create("Namespace", "wheel-operator")
        kubectl = [tool("kubectl"), f"--kubeconfig={plane.kubeconfig}", f"--cache-dir={plane.kubeconfig.parent}"]
        everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": chart})
        subprocess.run([*kubectl, "apply", "--filename=-"], input=everything, text=True, check=True)
        subprocess.run([*kubectl, "wait", "crd", "--all", "--for=condition=Established"], check=True)
        yield plane


@pytest.fixture(scope="session")
def api(control_plane):
    return Api(control_plane.kubeconfig)


@pytest.fixture(scope="session")
def s3(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, Minio(tmp_path_factory.mktemp("minio")) as server:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        yield server


@pytest.fixture(scope="session")
def operator(tmp_path_factory, control_plane, s3):
    keys = {"AWS_ACCESS_KEY_ID": s3.access_key, "AWS_SECRET_ACCESS_KEY": f"{s3.secret_key}\n"}
    Api(control_plane.kubeconfig, "wheel-operator").create("Secret", "s3", stringData=keys)
    with Operator.as_installed(control_plane, tmp_path_factory.mktemp("operator")) as running:
        yield running


@pytest.fixture
def world(control_plane, s3, operator, tmp_path):
    """A namespace, a bucket and a WheelIndex of the test's own."""
    offset = len(operator.log())
    world = World(control_plane.kubeconfig, s3, tmp_path)
    yield world
    world.clear()
    log = operator.log()[offset:]
    print(log)
    assert "Traceback" not in log
