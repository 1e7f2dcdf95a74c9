"""A test's environment can be made from a wheel with faults."""

import hashlib

import pytest

from tests.integration.agent.test_environment import Pod
from tests.support.odd_wheels import FAULTY, ODD
from tests.support.upstream import BUCKET
from wheel_operator.agent.control import copy_installers, write_install, write_runner
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.jobs.protocol import FetchPlan, Install

pytestmark = pytest.mark.long


@pytest.mark.parametrize("name", sorted(FAULTY))
def test_a_faulty_wheel_is_installed_for_a_test(tmp_path, name):
    pod = Pod(tmp_path, with_uv=True)
    path = ODD[name].write(pod.workspace / WHEELS)
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    install = Install(wheels=[{"filename": path.name, "name": "lib", "key": "k", "sha256": digest}])
    plan = FetchPlan(bucket=BUCKET, run_folder="r", python="3", install=install, shards=[0], gpus=0, timeout_seconds=1)
    write_install(install, pod.control)
    copy_installers(pod.control)
    write_runner(plan, "true", 0, {}, Workspace(pod.workspace), pod.control)
    assert pod.stage("install") == pod.stage("verify") == ""
    assert pod.run(pod.python, "-c", "import lib; print(lib.x)") == "1"
