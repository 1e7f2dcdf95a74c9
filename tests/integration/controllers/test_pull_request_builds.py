"""What a pull request's build may not do, whatever else is written around it."""

import json

from tests.integration.controllers.test_history import night
from tests.integration.controllers.world import SMOKE, promotion_for
from tests.support.nights import PASS

FAILS = "AssertionError: no"


def test_nothing_publishes_its_wheels(world):
    world.build(wheels=[world.wheel(tag="py3-none-any")], pullRequest={"number": 7}, publish="Release")
    world.run_test()
    build = world.finished("WheelBuild", "demo", "Succeeded")
    world.create("Promotion", "by-hand", spec=promotion_for(build))
    world.apply_build("wrapper", needs=[{"build": "demo"}])
    world.finished("Promotion", "by-hand", "Rejected", "FromPullRequest")
    world.finished("WheelBuild", "wrapper", "Failed", "FromPullRequest")

    world.patch("WheelBuild", "demo", spec={"pullRequest": None})
    again = world.until("WheelBuild", "demo", runNumber=2)["status"]
    world.until("Promotion", "by-hand", reason="BuildMismatch")
    assert ("wheels" in again, [key for key in world.keys("staging") + world.keys("release") if "demo" in key]) == (
        False,
        [],
    )


def test_it_is_compared_with_its_base_and_becomes_no_baseline(world):
    first, _ = night(world, 1, {"a": PASS, "b": PASS}, "Promoted")
    _, green = night(world, 2, {"a": PASS}, "Succeeded", pullRequest={"number": 7})
    _, red = night(world, 3, {"a": PASS, "b": FAILS}, "Blocked")
    assert (green["comparison"]["baseline"], green["comparison"]["missing"]) == (first["run"], 1)
    assert (red["comparison"]["baseline"], len(red["history"]["recent"])) == (first["run"], 2)


def test_a_test_that_is_added_to_a_forks_build_gets_no_secret_and_no_cache(world):
    labels = {"wheel-operator.dev/script-access": "true"}
    world.create("Secret", "hidden", metadata={"labels": labels}, stringData={"key": "value"})
    world.build(pullRequest={"number": 7, "fork": True}, tests=[])
    spec = {
        **{field: SMOKE[field] for field in ("image", "script")},
        "build": "demo",
        "env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "hidden", "key": "key"}}}],
        "sources": [{"git": {"url": "https://git.invalid/private", "secretRef": {"name": "hidden"}}}],
        "caches": [{"claimName": "shared", "mountPath": "/cache"}],
    }
    world.create("WheelTest", "extra", spec=spec)
    pod = world.open_job("WheelTest", "extra")["spec"]["template"]["spec"]
    assert [word for word in ("hidden", "persistentVolumeClaim") if word in json.dumps(pod)] == []
    assert {"name": "PULL_REQUEST", "value": "7"} in pod["containers"][0]["env"]
