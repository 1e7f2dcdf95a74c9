"""A real API server, real MinIO and the real operator, which has only the rights that the chart gives it.

Nothing runs pods here: the tests write their statuses, after running the agent's own upload.
"""

import pytest

from localcluster.controlplane import ControlPlane
from localcluster.minio import Minio
from tests.integration.controllers.installation import give_keys, install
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
        install(plane, chart)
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
    give_keys(control_plane, s3)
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
