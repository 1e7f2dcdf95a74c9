"""Each command that `why` suggests is run as it is printed, and does what `why` says of it."""

import json
import shlex
import subprocess

import pytest

from localcluster.tools import tool
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.world import FAMILY, SMOKE, promotion_for
from tests.support import pods
from wheel_operator.views.advice import Verb


@pytest.fixture
def suggested(plugin):  # noqa: F811
    """Ask `why`, and return for each command that it prints a function that runs the line in a shell."""

    def runner(line):
        def run(edit=None, code=0):
            env = plugin.env | {"PATH": f"{tool('kubectl').parent}:{plugin.env['PATH']}"}
            env["KUBE_EDITOR"] = shlex.join(["sed", "-i", edit or ""])
            done = subprocess.run(["bash", "-c", line], env=env, capture_output=True, text=True, timeout=90)
            assert done.returncode == code, f"{line}\n{done.stdout}{done.stderr}"
            return done.stdout

        return run

    def ask(name):
        lines = plugin(f"why {name}").partition("  Next ")[2].splitlines()
        verbs = sorted(Verb, key=len, reverse=True)
        return {next(verb for verb in verbs if line.strip().startswith(verb)): runner(line) for line in lines}

    return ask


def cell_of_run(world, number):
    def started(status):
        return len(status.get("runs", ())) == number and status["runs"][0].get("cells")

    return world.until("WheelPipeline", "nightly", started)["status"]["runs"][0]["cells"][0]["build"]


def test_for_a_pipelines_failed_test(world, suggested):
    template = {"index": world.name, "amdgpuFamily": FAMILY, "pythonVersion": "3.12", "tests": [SMOKE]}
    template["build"] = {"image": "builder", "script": "make"}
    metadata = {"annotations": {"wheel-operator.dev/run": "1"}}
    world.create("WheelPipeline", "nightly", metadata=metadata, spec={"builds": [{"name": "a", "template": template}]})
    first = cell_of_run(world, 1)
    world.run_pod(world.open_job("WheelBuild", first), [world.wheel()])
    world.run_test(f"{first}-smoke", code=1)
    wheels = world.finished("WheelBuild", first, "Blocked")["status"]["wheels"]
    world.until("WheelPipeline", "nightly", lambda status: "finishedAt" in status["runs"][0])

    commands = suggested("wp/nightly")
    assert list(commands) == [Verb.LOGS, Verb.RETRY, Verb.EDIT, Verb.RUN]
    assert commands[Verb.LOGS]() == "first line\nlast line\n"
    commands[Verb.RETRY]()
    again = world.open_job("WheelTest", f"{first}-smoke", 2)
    assert [each.sha256 for each in world.to_install(again)] == [each["sha256"] for each in wheels]
    world.run_pod(again, code=1)

    commands[Verb.EDIT]("s/image: tester/image: mended/")
    commands[Verb.RUN]()
    second = cell_of_run(world, 2)
    images = [world.get("WheelBuild", name)["spec"]["tests"][0]["image"] for name in (first, second)]
    assert images == ["tester", "mended"]


def test_for_a_rejected_promotion(world, suggested):
    healthy = world.release("healthy", [world.wheel(content="first")])
    world.create("Promotion", "by-hand", spec=promotion_for(healthy, run="another"))
    world.finished("Promotion", "by-hand", "Rejected", "BuildMismatch")
    commands = suggested("wpromo/by-hand")
    assert list(commands) == [Verb.DELETE]
    commands[Verb.DELETE]()
    assert (world.get("Promotion", "by-hand"), len(world.published("release"))) == (None, 1)

    world.build("conflict", [world.wheel(content="second")])
    world.run_test("conflict-smoke")
    rejected = world.finished("WheelBuild", "conflict", "Blocked", "Conflict")["status"]["promotion"]
    suggested(f"wpromo/{rejected}")[Verb.EDIT]("s/script: make/script: make version-2/")
    world.until("WheelBuild", "conflict", runNumber=2)
    world.run_pod(world.open_job("WheelBuild", "conflict"), [world.wheel(version="2")])
    world.until("WheelBuild", "conflict", phase="Testing")
    world.until("WheelTest", "conflict-smoke", phase="Queued")
    world.run_test("conflict-smoke")
    world.until("WheelBuild", "conflict", phase="Promoted")
    # The build has moved on, and is healthy.
    assert suggested(f"wpromo/{rejected}") == {}


def test_from_a_failed_build_to_a_release_that_was_yanked(world, suggested):
    world.edit_index(policy={"requireApproval": True})
    world.apply_build()
    world.run_pod(world.open_job("WheelBuild", "demo"), code=1)
    world.finished("WheelBuild", "demo", "Failed")
    suggested("demo")[Verb.RETRY]()
    job = world.open_job("WheelBuild", "demo", 2)
    watch = suggested("demo")[Verb.WATCH]
    world.run_pod(job, [world.wheel()])
    world.run_test()
    promotion = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]
    suggested("demo")[Verb.APPROVE]()
    assert "✔ Promoted" in watch()
    world.patch("Promotion", promotion, spec={"yanked": True})
    world.until("WheelBuild", "demo", caveats=["Yanked"])
    commands = suggested("demo")
    assert list(commands) == [Verb.EDIT]
    commands[Verb.EDIT]("s/script: make/script: make fixed/")
    assert "yank" not in world.until("WheelBuild", "demo", runNumber=2)["status"]
    # The build has moved on, and the yank stands.
    assert suggested(f"wpromo/{promotion}") == {}
    assert world.get("Promotion", promotion)["status"]["phase"] == "Yanked"


def test_for_a_pod_that_no_node_fits(world, suggested):
    world.apply_build(build={"image": "builder", "script": "make", "gpus": 1})
    job = world.open_job("WheelBuild", "demo")
    world.set_pod(job, pods.unschedulable("0/0 nodes are available."), node=None)
    world.until("WheelBuild", "demo", reason="Unschedulable")
    commands = suggested("demo")
    # Nothing runs the operator's Deployment here, which fails one of the checks.
    assert "GPU nodes" in commands[Verb.DOCTOR](code=1)
    commands[Verb.EDIT]("s/gpus: 1/gpus: 0/")
    world.until("WheelBuild", "demo", runNumber=2)
    assert "amd.com/gpu" not in json.dumps(world.open_job("WheelBuild", "demo")["spec"])
