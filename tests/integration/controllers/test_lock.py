"""A release's lock: from a real install by the test's runner, to a real install by pip and uv."""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import mkdtemp

import pytest
import urllib3
from packaging.pylock import Pylock

from tests.integration.controllers.world import FAMILY, SMOKE, plan_of
from tests.integration.index.installers import Installer
from tests.support import pods
from tests.support.runner import Pod
from tests.support.upstream import upstream_index
from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.workspace import WHEELS, Workspace

PYTHON = "{}.{}".format(*sys.version_info)
NO_INDEX = "http://127.0.0.1:1/"


@pytest.fixture
def upstream(world):
    """An index with `dep`, which needs `deeper` for its extra, and with a test tool."""
    metadata = "Metadata-Version: 2.1\nName: dep\nVersion: 1.0\nProvides-Extra: fast\nProvides-Extra: other\n"
    metadata += "Requires-Dist: deeper; extra == 'fast'\nRequires-Dist: never; extra == 'other'\n"
    files = {
        world.wheel("dep", files={"dep-1.0.dist-info/METADATA": metadata}): {},
        world.wheel("deeper"): {},
        world.wheel("tool", requires=["toolkit"]): {},
        world.wheel("toolkit"): {},
    }
    with upstream_index(files) as url:
        yield url, files


def run_for_real(world, wheel, index_url, name="demo-smoke", script=()):
    """Install a test's environment as its pod does, and report a pass."""
    job, pod = world.open_job("WheelTest", name), Pod(Path(mkdtemp(dir=world.scratch)), with_uv=True)
    del pod.env["PIP_NO_INDEX"]
    pod.env["PIP_INDEX_URL"] = index_url
    workspace = Workspace(pod.workspace)
    workspace.create()
    pod.lay_out(Path(shutil.copy(wheel, pod.workspace / WHEELS)), plan_of(job, "fetch").install.requirements)
    assert pod.stage("install") == ""
    if script:
        pod.run(pod.python, *script)
        assert pod.stage("verify") == ""
    plan = plan_of(job, "publish")
    folder = f"{plan.run_folder}/{pods.of_job(job)['metadata']['name']}"
    world.set_pod(job, pods.ended(published=Publisher(world.store, folder, workspace).publish(plan)))


def released(world, name="demo"):
    promotion = world.until("WheelBuild", name, phase="Promoted")["status"]["promotion"]
    return world.get("Promotion", promotion)["status"]


def text_of(status):
    response = urllib3.request("GET", status["lockUrl"])
    assert response.status == 200
    Pylock.from_dict(tomllib.loads(response.data.decode()))
    return response.data.decode()


def addresses(status):
    return {each["name"]: each["wheels"][0]["url"] for each in tomllib.loads(text_of(status))["packages"]}


def installed(world, status, *options):
    """Return what both pip and uv install from a lock, with no index to fall back on."""
    by_pip, by_uv = (
        Installer(name, world.scratch).install(NO_INDEX, *options, "-r", status["lockUrl"]) for name in ("pip", "uv")
    )
    assert by_pip == by_uv
    return by_pip


def test_the_lock_installs_what_was_tested_after_a_dependency_has_moved_on(world, upstream):
    url, files = upstream
    world.edit_index(policy={"upstreamIndexes": [url]}, layout="PerProject")
    requires = ["dep[fast]", "tool; extra == 'test'", "never; python_version < '3'"]
    wheel = world.wheel("demo", "1.0+rocm7", requires=requires)
    world.build(wheels=[wheel], pythonVersion=PYTHON, tests=[{**SMOKE, "requirements": ["tool"]}])
    with upstream_index(dict(files)) as proxy:
        run_for_real(world, wheel, proxy.replace("://", "://me:secret@"))
    status = released(world)
    files[world.wheel("dep", "2.0")] = {}

    unlocked = Installer("pip", world.scratch).install(status["releaseUrl"], f"--extra-index-url={url}", "demo")
    assert unlocked["dep"] == "2.0"
    tested = {"demo": "1.0+rocm7", "dep": "1.0", "deeper": "1.0"}
    assert installed(world, status) == tested
    assert addresses(status)["demo"] == f"{status['releaseUrl']}demo/demo-1.0%2Brocm7-py3-none-any.whl"
    assert "lockNote" not in status

    before = text_of(status)
    (promotion,) = (each["metadata"]["name"] for each in world.list("Promotion"))
    world.patch("Promotion", promotion, spec={"yanked": True})
    assert text_of(world.until("Promotion", promotion, phase="Yanked")["status"]) == before


def test_a_lock_gains_its_dependencies_when_a_set_that_was_published_first_has_passed(world, upstream):
    url, files = upstream
    world.edit_index(policy={"mode": "PublishFirst", "requireInstallable": False})
    wheel = world.wheel(requires=["dep"])
    world.build(wheels=[wheel], pythonVersion=PYTHON)
    status = released(world)
    assert installed(world, status, "--no-deps") == {"demo": "1.0"}
    assert status["lockNote"] == "No passing test has recorded what it installed, so it lacks dep."

    run_for_real(world, wheel, url.replace("://", "://me:secret@"))
    (promotion,) = (each["metadata"]["name"] for each in world.list("Promotion"))
    status = world.until("Promotion", promotion, lambda status: "lockNote" not in status)["status"]
    assert addresses(status)["dep"] == f"{url}/{next(iter(files)).name}"
    assert "secret" not in text_of(status)


@pytest.mark.long
def test_a_version_that_the_script_installed_is_the_one_that_is_locked(world, upstream):
    url, files = upstream
    files[world.wheel("dep", "2.0")] = {}
    world.edit_index(policy={"upstreamIndexes": [url]})
    wheel = world.wheel(requires=["dep"])
    world.build(wheels=[wheel], pythonVersion=PYTHON)
    run_for_real(world, wheel, url, script=("-m", "pip", "install", "dep<2"))
    assert addresses(released(world))["dep"] == f"{url}/dep-1.0-py3-none-any.whl"


@pytest.mark.long
def test_retention_keeps_the_release_that_a_kept_lock_names(world):
    world.release("runtime-1", [world.wheel("runtime", "1.0")], pythonVersion=PYTHON)
    wheel = world.wheel(requires=["runtime"])
    world.build(wheels=[wheel], pythonVersion=PYTHON)
    run_for_real(world, wheel, f"{world.endpoint}/{world.name}/staging/{FAMILY}/")
    status = released(world)
    assert addresses(status)["runtime"] == f"{status['releaseUrl']}runtime-1.0-py3-none-any.whl"

    for version in ("2", "3"):
        world.release(f"runtime-{version}", [world.wheel("runtime", f"{version}.0")], pythonVersion=PYTHON)
    for each in world.list("WheelBuild"):
        world.delete("WheelBuild", each["metadata"]["name"])
    world.edit_index(retention={"releaseKeepLast": 1})
    world.until("WheelIndex", world.name, lambda _: len(world.published("release")) < 4)
    assert [name.split("-")[-4] for name in world.published("release") if "runtime" in name] == ["1.0", "3.0"]
