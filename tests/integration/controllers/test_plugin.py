"""The real `kubectl-wheel` executable, against the real API server, bucket and operator."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from localcluster.processes import free_ports
from localcluster.tools import tool
from tests.support import pods

BIN = Path(sys.executable).parent
JUNIT = """<testsuite><testcase classname="fft" name="test_ok"/>
<testcase classname="fft" name="test_&#x9b;2Jround_trip"><failure/></testcase></testsuite>"""


class Plugin:
    def __init__(self, world, kubeconfig, s3, folder):
        self.config = yaml.safe_load(kubeconfig.read_text())
        self.config["contexts"][0]["context"]["namespace"] = world.name
        self.kubeconfig = folder / "kubeconfig"
        self.save()
        self.env = {
            "PATH": f"{BIN}:{os.defpath}",
            "HOME": str(folder),
            "PYTHONUTF8": "1",
            "KUBECONFIG": str(self.kubeconfig),
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": s3.endpoint,
            "AWS_ACCESS_KEY_ID": s3.access_key,
            "AWS_SECRET_ACCESS_KEY": s3.secret_key,
        }
        self.started = []

    def save(self):
        self.kubeconfig.write_text(yaml.safe_dump(self.config))

    def start(self, line, program="kubectl-wheel"):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        # A test run that a script has put in the background ignores SIGINT, and so would its children.
        command = ["env", "--default-signal=INT", program, *line.split(" ")]
        self.started.append(subprocess.Popen(command, env=self.env, text=True, **pipes))
        return self.started[-1]

    def end(self, process, code=0):
        out, err = process.communicate(timeout=90)
        print(f"$ {' '.join(map(str, process.args))}\n{out}{err}")
        assert (process.returncode, "Traceback" in err, "\x1b" in out) == (code, False, False)
        return out, err

    def __call__(self, line, code=0, **options):
        return self.end(self.start(line, **options), code)[0]

    def refuses(self, line):
        (complaint,) = self.end(self.start(line), 1)[1].splitlines()
        return complaint


@pytest.fixture
def plugin(world, control_plane, s3, tmp_path):
    plugin = Plugin(world, control_plane.kubeconfig, s3, tmp_path)
    yield plugin
    for process in plugin.started:
        process.kill()
        process.wait()


def test_why_names_the_cause_the_fault_and_the_fix(world, plugin):
    for name in ("script", "image", "node"):
        world.apply_build(name, build={"image": "builder", "script": "make", "gpus": int(name == "node")})
    world.apply_build("dependent", needs=[{"build": "script"}])
    world.run_pod(world.open_job("WheelBuild", "script"), code=2)
    pull = pods.waiting("ImagePullBackOff", 'Back-off pulling image "builder"')
    world.set_pod(world.open_job("WheelBuild", "image"), pods.status("Pending", script=pull))
    world.set_pod(world.open_job("WheelBuild", "node"), pods.unschedulable("0/0 nodes are available."), node=None)
    world.release("first", [world.wheel(content="first")])
    world.build("conflict", [world.wheel(content="second")])
    world.run_test("conflict-smoke")
    world.build("test", [world.wheel(version="2")])
    world.run_test("test-smoke", code=1, reports={"junit.xml": JUNIT})
    promotion = world.finished("WheelBuild", "conflict", "Blocked")["status"]["promotion"]
    world.finished("WheelBuild", "test", "Blocked")
    world.finished("WheelBuild", "dependent", "Failed")
    world.until("WheelBuild", "image", reason="ImagePullFailed")
    world.until("WheelBuild", "node", reason="Unschedulable")

    found = {each["path"][-1]: each for each in json.loads(plugin("-o json why"))["findings"]}
    assert {name: (each["reason"], each["fault"], each["commands"][-1]) for name, each in found.items()} == {
        "wb/script": ("ScriptFailed", None, "kubectl edit wb/script"),
        "wt/test-smoke": ("CasesFailed", None, "kubectl edit wb/test"),
        "wb/image": ("ImagePullFailed", "manifest", "kubectl edit wb/image"),
        "wb/node": ("Unschedulable", "manifest", "kubectl edit wb/node"),
        f"wpromo/{promotion}": ("Conflict", "code", "kubectl edit wb/conflict"),
    }
    assert found["wt/test-smoke"]["cases"] == ["fft::test_round_trip"]
    assert 'pulling image "builder"' in found["wb/image"]["cause"]
    assert "No node is labelled as gfx942" in found["wb/node"]["cause"]
    assert "give the build a new version" in found[f"wpromo/{promotion}"]["cause"]

    text = plugin(f"why dependent -n {world.name}")
    for part in ("wb/dependent → wb/script", "status 2", "│ last line", f"wheel logs wb/script -n {world.name}"):
        assert part in text
    assert "Needs attention" in plugin("status")


def test_a_build_is_retried_approved_and_yanked(world, plugin):
    world.edit_index(policy={"requireApproval": True})
    world.apply_build()
    world.run_pod(world.open_job("WheelBuild", "demo"), code=1)
    assert "ScriptFailed" in plugin("watch demo", 1)

    watching = plugin.start("retry wb/demo --watch")
    world.run_pod(world.open_job("WheelBuild", "demo", 2), [world.wheel()])
    world.run_test()
    name = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]
    assert f"kubectl wheel approve wpromo/{name}" in plugin("why demo")
    assert plugin("logs demo --attempt 1 --tail 1") == "last line\n"
    assert watching.poll() is None

    approved = plugin("approve demo")
    assert f"approved by {world.get('Promotion', name)['spec']['approvedBy']} " in approved
    assert "✔ Promoted" in plugin.end(watching)[0]
    assert "pip install --index-url" in plugin("status demo")

    plugin("yank demo --reason broken")
    plugin("yank demo")
    world.until("Promotion", name, phase="Yanked")
    assert "are yanked: broken" in plugin("watch demo", 1)
    plugin(f"yank --undo promotion/{name}")
    world.until("Promotion", name, phase="Promoted")


def test_the_test_of_a_cancelled_build_is_resumed_through_the_build(world, plugin):
    world.build()
    world.open_job("WheelTest", "demo-smoke")
    plugin("cancel demo")
    world.finished("WheelTest", "demo-smoke", "Cancelled")
    assert "Retry the build" in plugin.refuses("retry wt/demo-smoke")
    plugin.env |= {"PYTHONIOENCODING": "latin-1"}
    assert "kubectl wheel retry wb/demo  # carry on\n" in plugin("why wt/demo-smoke")


def test_a_pipeline_is_run_cancelled_and_resumed(world, plugin):
    template = {"build": {"image": "builder", "script": "make"}, "publish": "None", "index": world.name}
    matrix = {"pythonVersion": ["3.12", "3.13"], "amdgpuFamily": ["gfx94X-dcgpu"]}
    world.create("WheelPipeline", "nightly", spec={"matrix": matrix, "builds": [{"name": "all", "template": template}]})
    watching = plugin.start("run nightly -w")
    started = world.until("WheelPipeline", "nightly", lambda status: status.get("runs", [{}])[0].get("cells"))
    first, second = (cell["build"] for cell in started["status"]["runs"][0]["cells"])
    world.run_pod(world.open_job("WheelBuild", first), [world.wheel()])
    world.finished("WheelBuild", first, "Succeeded")
    assert plugin("cancel pipeline/nightly") == f"wb/{second}: cancelled\n"
    assert "gfx94X-dcgpu  ✔ Succeeded  ○ Cancelled" in plugin.end(watching, 1)[0]

    watching = plugin.start("retry nightly -w")
    world.run_pod(world.open_job("WheelBuild", second, 2), [world.wheel(version="2")])
    assert "gfx94X-dcgpu  ✔ Succeeded  ✔ Succeeded" in plugin.end(watching)[0]


def test_watch_ends_at_a_timeout_an_interrupt_and_a_closed_pipe(world, plugin):
    world.apply_build()
    interrupted, unread = plugin.start("watch demo"), plugin.start("watch demo")
    unread.stdout.close()
    assert "has no outcome after 1s" in plugin.refuses("watch demo --timeout 1s")
    interrupted.stdout.readline()
    interrupted.send_signal(signal.SIGINT)
    plugin.end(interrupted, 130)
    assert (unread.wait(90), unread.stderr.read()) == (1, "")


def test_kubectl_finds_the_plugin_and_completes_names(world, plugin):
    world.apply_build()
    assert plugin("__complete wheel why wb/d", program=tool("kubectl")).splitlines() == ["wb/demo", ":4"]
    assert "Did you mean demo?" in plugin.refuses("logs dmeo")


def test_a_user_without_rights_or_a_cluster_gets_one_line(world, plugin):
    world.create("ServiceAccount", "nobody")
    token = world.request("POST", f"{world.path('ServiceAccount', 'nobody')}/token", {"spec": {}})["status"]["token"]
    world.until("WheelIndex", world.name, reason="Available")
    # Nothing runs the Deployment's pods here.
    checks = {(each["subject"], each["result"]) for each in json.loads(plugin("doctor -ojson", 1))["checks"]}
    assert checks >= {("CRDs", "ok"), ("operator", "failed"), (f"index {world.name}", "ok")}

    plugin.config["users"][0]["user"]["token"] = token
    plugin.save()
    assert "cannot list resource" in plugin.refuses("status")
    assert "you may not list nodes" in plugin("doctor")
    assert "Cannot use the kubeconfig" in plugin.refuses("status --context absent")
    plugin.config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{free_ports(1)[0]}"
    plugin.save()
    assert "Cannot reach the cluster at https://127.0.0.1" in plugin.refuses("status")
