"""A release stays where it was made, under the exceptions that it had, whatever happens to its WheelIndex."""

import pytest

from tests.integration.controllers.test_policy import junit, waiver
from tests.integration.controllers.world import FAMILY
from tests.support.api import ready
from tests.support.web import Reply, serve


def channel(world, prefix):
    return {"prefix": prefix, "url": f"{world.endpoint}/{world.name}/{prefix}"}


def is_yanked(world, path=f"release/{FAMILY}"):
    return b"data-yanked" in world.read(f"{path}/demo/")


def yank(world, name):
    world.patch("Promotion", name, spec={"yanked": True, "hold": True})
    return world.finished("Promotion", name, "Yanked")


def forget_destination(world, name):
    """Make a Promotion look as 0.1.0 wrote it."""
    world.patch("Promotion", name, status={"cleared": {"destination": None, "policy": None}})


def another_bucket(world):
    world.s3.create_bucket(Bucket=f"{world.name}-new")
    return {"bucket": f"{world.name}-new"}


EDITS = {
    "prefix and url": lambda world: {"release": channel(world, "v2")},
    "prefix": lambda world: {"release": {"prefix": "v2"}},
    "bucket": another_bucket,
    "bucket that does not exist": lambda world: {"bucket": f"{world.name}-typo"},
    "layout": lambda world: {"layout": "Flat"},
    "namespaces and projects": lambda world: {"namespaces": ["other"], "projects": ["other"]},
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_yank_and_a_hold_reach_the_release_after_an_edit_of_the_index(world, edit):
    status = world.release()["status"]
    world.edit_index(**EDITS[edit](world))
    assert yank(world, status["promotion"])["status"]["releaseUrl"] == status["releaseUrl"]
    assert is_yanked(world)
    assert b'"held":true' in world.read(f"release/.records/indexes/{FAMILY}/sets/{status['run']}.json")


def test_a_yank_also_reaches_the_copy_that_the_index_has_moved_to(world):
    name = world.release()["status"]["promotion"]
    for key in world.keys("release"):
        world.s3.copy_object(Bucket=world.name, Key=key.replace("release", "v2", 1), CopySource=f"{world.name}/{key}")
    world.edit_index(release=channel(world, "v2"))
    yank(world, name)
    assert is_yanked(world)
    assert is_yanked(world, f"v2/{FAMILY}")


def test_a_promotion_without_a_destination_takes_it_from_its_release_url(world):
    name = world.release()["status"]["promotion"]
    world.edit_index(release=channel(world, "v2"))
    forget_destination(world, name)
    assert yank(world, name)["status"]["cleared"]["destination"]["prefix"] == "release"
    assert is_yanked(world)


def test_a_yank_that_cannot_find_the_release_says_so_and_its_remedy_works(world):
    world.edit_index(release={"url": "http://127.0.0.1:1/wheels"})
    name = world.release()["status"]["promotion"]
    world.edit_index(release={"prefix": "v2"})
    forget_destination(world, name)
    world.patch("Promotion", name, spec={"yanked": True})
    lost = world.until("Promotion", name, reason="ReleaseNotFound")
    assert "release.prefix" in ready(lost)["message"]
    assert not is_yanked(world)

    world.edit_index(release={"prefix": "release"})
    world.until("Promotion", name, phase="Yanked")
    assert is_yanked(world)


def test_an_edit_of_the_policy_withdraws_nothing_and_a_late_failure_still_does(world):
    world.edit_index(verified={"prefix": "verified"}, policy={"waivers": [waiver("known")]})
    world.build()
    world.run_test(code=1, reports=junit("known"))
    name = world.until("WheelBuild", "demo", phase="Promoted")["status"]["promotion"]
    world.until("Promotion", name, verifiedTargets=["gfx942"])

    world.edit_index(policy={"waivers": None, "requiredTests": ["new"]}, verified={"prefix": "moved"}, projects=["x"])
    world.patch("Promotion", name, spec={"yanked": False})
    world.finished("Promotion", name, "Promoted")
    # The build repeats its Promotion's targets, so this waits for a pass of both.
    world.patch("WheelBuild", "demo", spec={"build": {"retries": 3}})
    assert world.until("WheelBuild", "demo")["status"]["targets"] == [
        {"target": "gfx942", "tests": "Passed", "caveats": ["Waived"]}
    ]
    assert world.get("Promotion", name)["status"]["verifiedTargets"] == ["gfx942"]
    assert b"demo-1.0" in world.read("verified/gfx942/demo/")

    world.annotate("WheelTest", "demo-smoke", retry="1")
    world.run_pod(world.open_job("WheelTest", "demo-smoke", 2), code=1, reports=junit("unknown"))
    world.until("Promotion", name, lambda status: "verifiedTargets" not in status)
    assert b"demo-1.0" not in world.read("verified/gfx942/demo/")
    assert world.keys("moved") == []


@pytest.mark.parametrize("second_index", [False, True])
def test_an_upstream_outage_is_waited_out_unless_another_index_has_the_wheel(world, second_index):
    numpy = Reply(200, b'<a href="numpy-2.1-py3-none-any.whl">x</a>')
    replies = {"/first/numpy/": Reply(503), "/second/numpy/": numpy}
    with serve(lambda request: replies[request.path]) as url:
        world.edit_index(policy={"upstreamIndexes": [f"{url}/first", *[f"{url}/second"] * second_index]})
        world.build(wheels=[world.wheel(requires=["numpy>=2"])])
        world.run_test()
        if not second_index:
            waiting = world.until("WheelBuild", "demo", reason="PolicyUnavailable")["status"]
            assert (waiting["phase"], "deadline" in waiting) == ("Promoting", True)
            assert world.get("Promotion", waiting["promotion"])["status"]["phase"] == "Pending"
            replies["/first/numpy/"] = numpy
        world.finished("WheelBuild", "demo", "Promoted")


def test_a_cleared_set_whose_dependency_expires_before_it_is_listed_goes_back_to_the_gate(world):
    base = world.release("base", [world.wheel("base")])["status"]["run"]
    world.release("newer", [world.wheel("base", "2.0")])
    # A missing signing key holds the set between its clearance and its release.
    world.edit_index(provenance={"signingKeyRef": {"name": "missing"}})
    world.build(wheels=[world.wheel(requires=["base==1.0"])])
    world.run_test()
    name = world.until("WheelBuild", "demo", reason="SigningFailed")["status"]["promotion"]
    assert world.get("Promotion", name)["status"]["cleared"]["reliesOn"] == ["base-1.0-py3-none-any.whl"]

    world.edit_index(retention={"releaseKeepLast": 1})
    world.gone("Promotion", base)
    world.edit_index(provenance=None, retention=None)
    world.until("Promotion", name, lambda status: "cleared" not in status, reason="NotInstallable", phase="Rejected")
    assert world.published("release") == [f"{FAMILY}/base-2.0-py3-none-any.whl"]

    world.release("again", [world.wheel("base", "1.0+again")])
    world.until("WheelBuild", "demo", phase="Promoted")


def test_a_yank_names_the_files_that_another_set_keeps_on_offer(world):
    shared = world.wheel("runtime")
    world.release("other", [shared])
    name = world.release(wheels=[world.wheel(), shared])["status"]["promotion"]
    assert f"Installers still take {shared.name}, which" in ready(yank(world, name))["message"]
    assert is_yanked(world)
