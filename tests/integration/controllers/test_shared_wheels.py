"""Which bytes a build ships when a build for another Python has made a file of the same name."""

from tests.support import hip
from tests.support.api import ready

GIT = {"git": {"url": "https://example.com/a.git", "ref": "main"}}


def build(world, name, python, content, image="a", wheel=None, **changes):
    """Take a build as far as having wheels, in an image whose digest repeats the letter `image`."""
    if not world.get("WheelBuild", name):
        world.apply_build(name, pythonVersion=python, **changes)
    job = world.open_job("WheelBuild", name)
    ending = world.ending(job, [wheel or world.wheel("pjrt", content=content)])
    ending["containerStatuses"][0]["imageID"] = f"registry-{name}/builder@sha256:{image * 64}"
    world.set_pod(job, ending)
    return world.until("WheelBuild", name, lambda status: "wheels" in status)["status"]


def giver(status):
    return status["wheels"][-1].get("sharedFrom")


def test_only_builds_in_one_image_share(world):
    old = build(world, "old", "3.11", "broken", image="a")
    fixed = build(world, "fixed", "3.12", "fixed", image="b")
    assert giver(fixed) is None
    assert giver(build(world, "old-too", "3.13", "broken too", image="a")) == old["run"]
    assert giver(build(world, "fixed-too", "3.14", "fixed too", image="b")) == fixed["run"]


def test_builds_that_are_deleted_and_applied_again_ship_the_new_wheel(world):
    for content in ("broken", "fixed"):
        first, second = (build(world, f"py{minor}", f"3.{minor}", f"{content} {minor}") for minor in (11, 12))
        assert (giver(first), giver(second)) == (None, first["run"])
        for name in ("py11", "py12"):
            world.delete("WheelBuild", name)


def test_a_strict_build_takes_no_bytes_that_only_a_lenient_one_passed(world):
    def wheel(target, content):
        files = {"pjrt/kernels.hsaco": hip.bundle_for(target), "data.txt": content}
        return world.wheel("pjrt", files=files, tag="py3-none-linux_x86_64")

    lenient = build(world, "lenient", "3.11", "", wheel=wheel("gfx90a", "1"), audit="Warn")
    follower = build(world, "follower", "3.12", "", wheel=wheel("gfx942", "2"), audit="Warn")
    assert (giver(follower), follower["wheels"][0]["gpuTargets"]) == (lenient["run"], ["gfx90a"])
    assert follower["warnings"] == lenient["warnings"]

    strict = build(world, "strict", "3.13", "", wheel=wheel("gfx942", "3"))
    assert (giver(strict), strict["wheels"][0]["gpuTargets"], strict.get("warnings")) == (None, ["gfx942"], None)
    late = build(world, "late", "3.14", "", wheel=wheel("gfx90a", "4"), audit="Warn")
    assert (giver(late), late["wheels"][0]["gpuTargets"], late.get("warnings")) == (strict["run"], ["gfx942"], None)


def test_a_failed_build_hands_its_bytes_only_to_its_own_pipeline_run(world):
    metadata = {"labels": {"wheel-operator.dev/run": "one"}}
    first = build(world, "first", "3.11", "1", metadata=metadata)
    build(world, "alone", "3.11", "1")
    for name in ("first", "alone"):
        world.run_test(f"{name}-smoke", code=1)
        world.finished("WheelBuild", name, "Blocked")
    assert giver(build(world, "after", "3.12", "2")) is None
    assert giver(build(world, "second", "3.12", "2", metadata=metadata)) == first["run"]


def test_a_wrong_version_fails_the_build_and_a_made_up_one_is_explained(world):
    world.apply_build(packages=["ujson == 6.1.*"], sources=[GIT])
    world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel("ujson", "0.1.dev1")])
    failed = world.finished("WheelBuild", "demo", "Failed", "PackageMissing")
    assert "the set has ujson 0.1.dev1" in ready(failed)["message"]
    assert "fullHistory" in failed["status"]["warnings"][0]

    world.annotate("WheelBuild", "demo", retry="1")
    world.run_pod(world.open_job("WheelBuild", "demo", 2), [world.wheel("ujson", "6.1.0")])
    assert "warnings" not in world.until("WheelBuild", "demo", lambda status: "wheels" in status)["status"]
    unpinned = world.build("unpinned", [world.wheel("ujson", "0.1.dev1")], sources=[GIT])
    assert "fullHistory" in unpinned["status"]["warnings"][0]
