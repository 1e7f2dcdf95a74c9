"""Runs by hand and approvals, through the plugin, the chart's roles and its admission policy."""

import pytest

from tests.integration.controllers.test_pipeline import run
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_policy import user
from tests.integration.controllers.world import FAMILY, SMOKE
from tests.support.api import Refused, eventually

COMMIT = "c" * 40


def apply(world, **spec):
    template = {"index": world.name, "build": {"image": "builder", "script": "make"}, "tests": [SMOKE]}
    matrix = {"amdgpuFamily": [FAMILY], "pythonVersion": ["3.12"]}
    spec = {"matrix": matrix, "builds": [{"name": "all", "template": template}], **spec}
    return world.create("WheelPipeline", "nightly", spec=spec)


def finish(world, number, version="1.0"):
    (cell,) = run(world, number, "Running")["cells"]
    world.run_pod(world.open_job("WheelBuild", cell["build"]), [world.wheel(version=version)])
    world.run_test(f"{cell['build']}-smoke")
    return cell["build"]


def test_a_one_off_waits_its_turn_is_watched_and_says_who_asked_for_what(world, plugin):  # noqa: F811
    apply(world, matrix={"amdgpuFamily": [FAMILY], "pythonVersion": ["3.12", "3.13"]})
    assert "not a Python version" in plugin.refuses("run nightly --python 2.7")
    world.annotate("WheelPipeline", "nightly", run='{"python": ["3.12"], "publish": "none"}')
    run(world, 1, "Running")
    watching = plugin.start("run nightly --python cp313 --publish staging --force -w")
    world.until("WheelPipeline", "nightly", lambda status: status.get("waiting"))
    # A later request neither replaces that one nor is taken for it.
    world.annotate("WheelPipeline", "nightly", run='{"family": "gfx9000"}')
    world.until("WheelPipeline", "nightly", lambda status: len(status["waiting"]) == 2)
    finish(world, 1)
    build = finish(world, 2)
    assert "run requested (1 build, for staging only)" in plugin.end(watching)[0]

    assert (len(world.published("staging")), world.published("release")) == (1, [])
    assert world.get("WheelBuild", build)["spec"]["pythonVersion"] == "3.13"
    name = world.request("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", {"kind": "SelfSubjectReview"})[
        "status"
    ]["userInfo"]["username"]
    trigger = run(world, 2, "Succeeded")["trigger"]
    assert (trigger["requestedBy"], trigger["inputs"]) == (
        name,
        {"python": ["3.13"], "publish": "Staging", "force": True},
    )
    refused = run(world, 3, "Failed")
    assert (refused["reason"], "requestedBy" in refused["trigger"]) == ("InvalidRequest", False)
    assert f"requested by {name} with --python 3.13 --publish Staging --force" in plugin("status nightly")


def test_a_yanked_run_is_built_again_in_spite_of_skip_if_unchanged(world):
    apply(world, skipIfUnchanged=True)
    world.annotate("WheelPipeline", "nightly", run="1")
    build = finish(world, 1)
    run(world, 1, "Succeeded")
    world.annotate("WheelPipeline", "nightly", run="2")
    run(world, 2, "Skipped")
    world.patch("Promotion", world.get("WheelBuild", build)["status"]["promotion"], spec={"yanked": True})
    world.annotate("WheelPipeline", "nightly", run="3")
    run(world, 3, "Running")


def refusal(api, annotations):
    try:
        api.patch("WheelPipeline", "nightly", metadata={"annotations": annotations})
    except Refused as error:
        return str(error)
    return ""


def test_only_a_releaser_approves_a_commit_and_nobody_signs_for_another(world):
    created = apply(world)
    builder, releaser, key = user(world, "builder"), user(world, "releaser"), "approve.wheel-operator.dev/7"
    dry = {"spec": created["spec"], "dry_run": True}

    def is_refused_at_creation():
        try:
            builder.create("WheelPipeline", "copy", metadata={"annotations": {key: COMMIT}}, **dry)
        except Refused as error:
            return "only a releaser" in str(error)
        return False

    eventually(is_refused_at_creation, "the admission policy")
    assert "only a releaser" in refusal(builder, {key: COMMIT})
    assert "whole commit id" in refusal(releaser, {key: COMMIT[:12]})
    assert "your own user name" in refusal(releaser, {key: f"{COMMIT} someone"})
    assert refusal(releaser, {key: f"{COMMIT} releaser"}) == ""
    assert "only a releaser" in refusal(builder, {key: "d" * 40})

    def signed(name, value):
        return {
            "wheel-operator.dev/run": value,
            "wheel-operator.dev/run-by": f"{name} {created['metadata']['uid']} {value}",
        }

    assert "must name you" in refusal(builder, signed("releaser", "1"))
    assert refusal(releaser, signed("releaser", "1")) == refusal(builder, {"wheel-operator.dev/run": "2"}) == ""
    assert "must name you" in refusal(builder, {"wheel-operator.dev/run": "1"})
    # A copy, as from a backup, is accepted.
    releaser.create("WheelPipeline", "copy", metadata={"annotations": {**signed("a", "1"), key: f"{COMMIT} a"}}, **dry)
    assert refusal(builder, {key: None}) == ""


def test_pushes_and_pull_requests_need_a_forge(world):
    with pytest.raises(Refused, match=r"need spec\.forge"):
        apply(world, triggers={"pullRequests": {}})
