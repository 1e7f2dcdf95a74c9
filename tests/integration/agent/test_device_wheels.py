"""Which device wheels a test downloads and installs."""

import pytest

from tests.support.resources import NOW
from tests.support.runner import Pod
from tests.support.wheels import make_wheel
from tests.unit.index.memory import MemoryStore
from tests.unit.index.sets import read
from wheel_operator.agent.control import copy_installers, write_install, write_runner
from wheel_operator.agent.inputs import SetReader, fetch_set
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import INPUTS, WHEELS, Workspace
from wheel_operator.index.runs import write_set
from wheel_operator.jobs.protocol import FetchPlan, Install

DEVICES = ("gfx942", "gfx950", "gfx1100", "gfx110x")
BUILT_FOR = ["gfx942", "gfx950", "gfx1100"]


@pytest.fixture
def pod(tmp_path):
    return Pod(tmp_path, with_uv=True)


@pytest.fixture
def fetch(pod, tmp_path, monkeypatch):
    """Does the fetch container's work on a multi-arch set."""
    store, folder = MemoryStore(), tmp_path / "build" / WHEELS
    store.download = lambda key, file: file.write(read(store, key))
    monkeypatch.setattr("wheel_operator.agent.inputs.open_store", lambda _: store)
    extras = "".join(
        f"Provides-Extra: device-{gpus}\nRequires-Dist: demo-device-{gpus}==1; extra == 'device-{gpus}'\n"
        for gpus in DEVICES
    )
    metadata = f"Metadata-Version: 2.1\nName: demo\nVersion: 1\n{extras}"
    wheels = [make_wheel(folder, "demo", "1", files={"demo-1.dist-info/METADATA": metadata})]
    wheels += [make_wheel(folder, f"demo-device-{gpus}", "1", requires=["demo==1"]) for gpus in DEVICES]
    built = upload_wheels(store, "builds/run/pod", Workspace(folder.parent), "3.11").as_set("run", NOW)
    manifest = write_set(store, "builds/run", "set", built)

    def fetch(targets, gpus, *requirements):
        install = Install(manifest=manifest, requirements=requirements, inputs=[each.name for each in wheels])
        fields = {"run_folder": "builds/run", "python": "3", "shards": [0], "gpus": 1, "timeout_seconds": 1}
        plan = FetchPlan(bucket={"name": "wheels", "region": "r"}, install=install, gpu_targets=targets, **fields)
        workspace = Workspace(pod.workspace)
        workspace.create()
        write_install(fetch_set(plan, install, SetReader(plan, "test"), workspace), pod.control)
        copy_installers(pod.control)
        write_runner(plan, "true", 0, {}, workspace, pod.control)
        pod.env["WHEEL_OPERATOR_GPUS"] = gpus

    return fetch


def devices(pod, pattern):
    return {path.name.partition("-")[0].rpartition("_")[2] for path in pod.workspace.glob(f"{pattern}/demo_device_*")}


@pytest.mark.parametrize(
    ("targets", "gpus", "requirements", "downloaded", "installed"),
    [
        (["gfx942"], "gfx942", [], ["gfx942"], ["gfx942"]),
        (BUILT_FOR, "gfx1100", [], DEVICES, ["gfx1100", "gfx110x"]),
        ([], "gfx942,gfx950", [], DEVICES, ["gfx942", "gfx950"]),
        (BUILT_FOR, "", [], DEVICES, DEVICES),
        (["gfx942"], "gfx942", ["demo[device-gfx950]"], ["gfx942", "gfx950"], ["gfx942", "gfx950"]),
    ],
    ids=["one target", "any target", "mixed GPUs", "no GPU", "asked for"],
)
def test_a_test_gets_the_device_wheels_of_its_gpu(pod, fetch, targets, gpus, requirements, downloaded, installed):
    fetch(targets, gpus, *requirements)
    assert devices(pod, WHEELS) == devices(pod, INPUTS) == set(downloaded)
    assert pod.stage("install") == pod.stage("verify") == ""
    assert devices(pod, "venv/lib/*/site-packages") == set(installed)


def test_no_index_can_stand_in_for_a_wheel_that_was_left_out(pod, fetch):
    make_wheel(pod.index, "demo-device-gfx950", "1")
    fetch(["gfx942"], "gfx942")
    assert pod.stage("install") == ""
    pod.run(pod.python.with_name("pip"), "install", "demo[device-gfx950]")
    assert "reason=WheelReplaced\ncause=the environment does not hold demo_device_gfx950-1-" in pod.stage("verify")


def test_a_script_may_install_another_gpus_wheel_of_the_set(pod, fetch):
    fetch(BUILT_FOR, "gfx942")
    assert pod.stage("install") == ""
    pod.run(pod.python.with_name("pip"), "install", *(pod.workspace / WHEELS).glob("*gfx950*"))
    assert pod.stage("verify") == ""
