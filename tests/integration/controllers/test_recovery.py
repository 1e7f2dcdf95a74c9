"""The operator is killed, doubled and cut off, and the outcome stays the same."""

import socket
import subprocess
import sys

import pytest

from tests.integration.controllers.operator_process import Operator
from tests.support.api import ready


def assert_released_once(world, builds=1):
    assert len(world.list("Job")) == 2 * builds
    assert len(world.list("WheelTest")) == len(world.list("Promotion")) == len(world.published("release")) == builds


def test_what_happens_while_the_operator_is_down_is_found(world, operator):
    with operator.stopped():
        assert world.apply_build()["status"] == {"observedGeneration": -1}
    job = world.open_job("WheelBuild", "demo")
    with operator.stopped():
        world.run_pod(job, [world.wheel()])
    job = world.open_job("WheelTest", "demo-smoke")
    with operator.stopped():
        world.run_pod(job)
    world.finished("WheelBuild", "demo", "Promoted")
    assert_released_once(world)


def test_a_job_that_was_created_and_not_recorded_is_adopted(world):
    world.apply_build()
    job = world.open_job("WheelBuild", "demo")
    started = world.get("WheelBuild", "demo")["status"]["startedAt"]
    path = f"{world.path('WheelBuild', 'demo')}/status"
    forget = [{"op": "replace", "path": "/status", "value": {"observedGeneration": -1}}]
    world.request("PATCH", path, forget, "application/json-patch+json")
    assert world.open_job("WheelBuild", "demo")["metadata"]["uid"] == job["metadata"]["uid"]
    assert world.get("WheelBuild", "demo")["status"]["startedAt"] == started


def test_two_operators_make_one_job_per_attempt_and_one_promotion_per_set(world, operator):
    names = [f"b{number}" for number in range(5)]
    with Operator(operator.folder):
        for name in names:
            world.apply_build(name)
        for number, name in enumerate(names):
            world.run_pod(world.open_job("WheelBuild", name), [world.wheel(version=str(number))])
        for name in names:
            world.run_test(f"{name}-smoke")
        for name in names:
            world.finished("WheelBuild", name, "Promoted")
    assert_released_once(world, len(names))


def test_an_index_says_why_it_is_not_ready_and_builds_wait_for_it(world):
    world.edit_index(credentials={"secretRef": {"name": "absent"}})
    assert (
        "wheel-operator/absent" in ready(world.until("WheelIndex", world.name, reason="CredentialsMissing"))["message"]
    )
    world.edit_index(credentials={"secretRef": {"name": "s3"}}, bucket="no-such-bucket")
    world.until("WheelIndex", world.name, reason="BucketRefused")
    world.apply_build()
    assert "no-such-bucket" in ready(world.until("WheelBuild", "demo", reason="IndexNotReady"))["message"]
    world.edit_index(bucket=world.name)
    assert world.open_job("WheelBuild", "demo")


@pytest.mark.parametrize(
    ("arguments", "config", "sentence"),
    [
        ([], None, "Give --agent-image"),
        (["--agent-image=x"], None, "Found no cluster to talk to"),
        (["--agent-image=x"], "gpu: {deviceMount: HostPath}", "gpu.deviceMount: Extra inputs are not permitted"),
        (["--agent-image=x", "--lease-duration=8"], None, "Raise --lease-duration above"),
        (["--agent-image=x", "--lease-retry=5"], None, "at least twice --lease-retry"),
        (["--agent-image=x"], "gpu: [", "is not YAML"),
    ],
)
def test_a_bad_start_is_explained_without_a_traceback(tmp_path, arguments, config, sentence):
    if config:
        (tmp_path / "settings.yaml").write_text(config)
        arguments = [*arguments, f"--config={tmp_path / 'settings.yaml'}"]
    result = subprocess.run(
        [sys.executable, "-m", "wheel_operator", "run", *arguments],
        env={"KUBECONFIG": str(tmp_path / "absent")},
        capture_output=True,
        text=True,
    )
    assert result.returncode != 0
    assert sentence in result.stderr
    assert "Traceback" not in result.stderr


def test_a_health_port_that_is_taken_is_named(operator):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        flags = ["--agent-image=x", "--health-host=127.0.0.1", f"--health-port={port}"]
        result = subprocess.run(
            [sys.executable, "-m", "wheel_operator", "run", *flags],
            env={"KUBECONFIG": str(operator.folder / "kubeconfig")},
            capture_output=True,
            text=True,
        )
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert f"Cannot listen on 127.0.0.1:{port}" in result.stderr
