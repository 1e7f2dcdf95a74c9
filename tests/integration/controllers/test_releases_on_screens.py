"""A release and its yank show wherever the outcome does: on the page, in kubectl, in the plugin and in Argo CD."""

import html
import re
import subprocess

import pytest

from localcluster.tools import tool
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_status_page import get, start_gateway  # noqa: F401
from tests.integration.controllers.world import FAMILY, SMOKE
from tests.support.api import eventually
from tests.unit.argocd.engine import health

REASON = "<wrong>-sums"


def start_run(world, number):
    world.patch("WheelPipeline", "nightly", metadata={"annotations": {"wheel-operator.dev/run": str(number)}})
    started = world.until("WheelPipeline", "nightly", lambda now: now["runs"][0].get("cells"), runNumber=number)
    return started["status"]["runs"][0]["cells"][0]["build"]


def create_nightly(world, **spec):
    template = {"index": world.name, "amdgpuFamily": FAMILY, "pythonVersion": "3.12", "tests": [SMOKE]}
    template["build"] = {"image": "builder", "script": "make"}
    world.create("WheelPipeline", "nightly", spec={"builds": [{"name": "a", "template": template}], **spec})


def pass_run(world, number, version):
    build = start_run(world, number)
    world.run_pod(world.open_job("WheelBuild", build), [world.wheel(version=version)])
    world.run_test(f"{build}-smoke")
    return build


def until_run(world, **wanted):
    def matches(status):
        return {key: status["runs"][0].get(key) for key in wanted} == wanted

    return world.until("WheelPipeline", "nightly", matches)


def text_of(url):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", get(url).data.decode())).split())


@pytest.fixture
def check_screens(world, plugin, start_gateway):  # noqa: F811
    url = start_gateway()

    def kubectl(kind):
        command = [tool("kubectl"), "get", kind, "--no-headers"]
        return subprocess.run(command, env=plugin.env, capture_output=True, text=True, check=True).stdout

    def check(build):
        pipeline = world.get("WheelPipeline", "nightly")
        run = pipeline["status"]["runs"][0]["name"]
        # The overview is a few seconds old.
        eventually(lambda: "Yanked" in text_of(f"{url}/status/"), "the overview")
        pages = [f"{url}/status/{each}" for each in ("", f"runs/{world.name}/nightly/{run}")]
        for page in (*pages, f"{url}/status/builds/{world.name}/{build}"):
            markup = get(page).data.decode()
            assert ('"badge warn">Yanked<' in markup, "tile good" in markup, "Promoted" in markup) == (
                True,
                False,
                False,
            )
        assert REASON in text_of(page)
        assert "pip install" not in markup

        overview, tree, why = plugin("status"), plugin(f"status wb/{build}"), plugin("why nightly")
        assert "wp/nightly  ! Yanked" in overview
        assert (f"wb/{build}  ! Yanked" in tree, "pip install" in tree) == (True, False)
        assert (REASON in why, "kubectl wheel run wp/nightly" in why, "undo" in why.lower()) == (True, True, False)
        assert "Promoted" not in overview + tree + why
        assert "Yanked" in plugin("watch nightly", 1)

        for kind in ("WheelPipeline", "WheelBuild", "Promotion"):
            for resource in world.list(kind):
                verdict = health(resource)
                assert (verdict["status"], verdict["message"].startswith("Yanked")) == ("Degraded", True)
                assert "Yanked" in kubectl(kind)

    return check


def test_a_yanked_release_says_so_everywhere_also_without_its_promotion(world, plugin, check_screens):  # noqa: F811
    create_nightly(world)
    build = pass_run(world, 1, "1.0")
    promotion = world.finished("WheelBuild", build, "Promoted")["status"]["promotion"]
    plugin(f"yank wb/{build} --reason {REASON}")
    until_run(world, caveats=["Yanked"])

    plugin(f"yank wb/{build} --undo")
    assert health(until_run(world, caveats=None))["status"] == "Healthy"
    assert "✔ Promoted" in plugin(f"status wb/{build}")

    plugin(f"yank wb/{build} --reason {REASON}")
    until_run(world, caveats=["Yanked"])
    check_screens(build)
    world.delete("Promotion", promotion)
    # An edit brings a pass that has certainly seen the deletion.
    world.patch("WheelBuild", build, spec={"audit": "Warn"})
    world.until("WheelBuild", build)
    until_run(world, caveats=["Yanked"], phase="Succeeded")
    check_screens(build)


def test_a_set_that_is_yanked_while_it_awaits_approval(world, plugin, check_screens):  # noqa: F811
    world.edit_index(policy={"requireApproval": True})
    create_nightly(world)
    build = pass_run(world, 1, "1.0")
    promotion = world.until("WheelBuild", build, reason="AwaitingApproval")["status"]["promotion"]
    plugin(f"yank wb/{build} --reason {REASON}")
    until_run(world, caveats=["Yanked"], phase="Failed")
    check_screens(build)
    assert "yanked before its release" in plugin.refuses(f"approve wb/{build}")

    plugin(f"yank wb/{build} --undo")
    assert "yank" not in world.until("WheelBuild", build, reason="AwaitingApproval")["status"]
    plugin(f"yank wb/{build} --reason {REASON}")
    world.until("WheelBuild", build, reason="YankedBeforeRelease")

    # The build would otherwise make its Promotion again, without the yank.
    world.delete("Promotion", promotion)
    world.edit_index(policy={"requireApproval": False})
    world.patch("WheelBuild", build, spec={"audit": "Warn"})
    world.finished("WheelBuild", build, "Blocked", "YankedBeforeRelease")
    assert (world.list("Promotion"), world.published("release")) == ([], [])
    assert "! Yanked" in plugin(f"status wb/{build}")


def test_the_newest_release_outlasts_its_run_and_follows_a_yank(world, plugin, start_gateway):  # noqa: F811
    url = start_gateway()
    create_nightly(world, historyLimit=2)
    released = pass_run(world, 1, "1.0")
    promotion = world.finished("WheelBuild", released, "Promoted")["status"]["promotion"]
    for number in (2, 3):
        world.run_pod(world.open_job("WheelBuild", start_run(world, number)), code=1)
        until_run(world, phase="Failed")
    world.gone("WheelBuild", released)

    overview = text_of(f"{url}/status/")
    assert re.search(
        r"Newest release: demo 1\.0, \w{3} \d+, \d{4} ?\..*Failed Script failed Last release: 1\.0, ", overview
    )
    assert re.search(rf"demo==1\.0 +{FAMILY} +Python 3\.12 .* ago +wpromo/{promotion}", plugin("status"))

    plugin(f"yank wpromo/{promotion}")
    world.until("WheelPipeline", "nightly", lambda status: status["releases"][0].get("caveats") == ["Yanked"])
    assert "demo==1.0 (yanked)" in plugin("status nightly")
    world.delete("Promotion", promotion)
    world.until("WheelPipeline", "nightly", lambda status: "releases" not in status)
