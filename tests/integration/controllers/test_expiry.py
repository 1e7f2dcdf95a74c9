"""ttlAfterFinished deletes a one-off build, and nothing is lost with it."""

import pytest

from tests.integration.controllers.world import FAMILY, SMOKE, promotion_for

SOON = {"ttlAfterFinished": "1s"}


def kept_for(world, name, keeper):
    def says_so(status):
        found = [each for each in status["conditions"] if each["type"] == "Expired"]
        return found and (found[0]["status"], keeper in found[0]["message"]) == ("False", True)

    return world.until("WheelBuild", name, says_so)


def test_a_released_build_goes_once_its_late_test_has_reached_the_verified_index(world):
    world.edit_index(verified={"prefix": "verified"})
    world.build(tests=[SMOKE, {**SMOKE, "name": "late", "required": False}], **SOON)
    world.run_test()
    promotion = kept_for(world, "demo", "WheelTest demo-late")["status"]["promotion"]
    assert "verifiedTargets" not in world.get("Promotion", promotion)["status"]
    world.run_test("demo-late")
    world.gone("WheelBuild", "demo")
    status = world.get("Promotion", promotion)["status"]
    assert (status["phase"], status["verifiedTargets"]) == ("Promoted", ["gfx942"])
    assert world.published("release") == [f"{FAMILY}/demo-1.0-py3-none-any.whl"]


def test_a_build_stays_while_a_promotion_that_a_person_wrote_awaits_approval(world):
    world.edit_index(policy={"requireApproval": True})
    world.build(publish="Staging", ttlAfterFinished="1h")
    world.run_test()
    build = world.finished("WheelBuild", "demo", "Succeeded")
    world.create("Promotion", "by-hand", spec=promotion_for(build))
    world.patch("WheelBuild", "demo", spec=SOON)
    assert kept_for(world, "demo", "Promotion by-hand")["status"]["run"] == build["status"]["run"]
    world.patch("Promotion", "by-hand", spec={"approved": True})
    world.gone("WheelBuild", "demo")
    assert world.get("Promotion", "by-hand")["status"]["phase"] == "Promoted"


@pytest.mark.parametrize("kind", ["WheelBuild", "WheelPipeline"])
def test_a_build_stays_while_another_needs_it_whatever_its_outcome(world, kind):
    needs = [{"build": "base"}]
    if kind == "WheelBuild":
        world.apply_build("user", needs=needs)
    else:
        template = {"pythonVersion": "3.12", "build": {"image": "builder", "script": "make"}, "needs": needs}
        world.create(kind, "user", spec={"builds": [{"name": "all", "template": template}]})
    world.apply_build("base", **SOON)
    world.run_pod(world.open_job("WheelBuild", "base"), code=1)
    kept_for(world, "base", f"{kind} user")
    world.delete(kind, "user")
    world.gone("WheelBuild", "base")
