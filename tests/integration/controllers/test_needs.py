"""Builds that need other builds, and the audit of the set that they make."""

import pytest

from tests.integration.controllers.world import FAMILY, SMOKE, plan_of
from tests.support.api import Refused, eventually, ready
from tests.support.hip import Clang

BASE = {"amdgpuFamily": None, "publish": "None", "tests": []}


def test_applied_in_reverse_order_each_waits_and_says_what_for(world):
    world.create("WheelTest", "extra", spec={"build": "b", "image": "tester", "script": "true"})
    assert "named b" in ready(world.until("WheelTest", "extra", reason="BuildNotFound"))["message"]
    world.apply_build("b", needs=[{"build": "a"}])
    assert "needs WheelBuild a" in ready(world.until("WheelBuild", "b", reason="BuildNotFound"))["message"]
    world.until("WheelTest", "extra", reason="WaitingForBuild")
    world.apply_build("a", **BASE)
    world.until("WheelBuild", "b", reason="WaitingForBuild", phase="Pending")
    job = world.open_job("WheelBuild", "a")
    assert len(world.list("Job")) == 1

    world.run_pod(job, code=1)
    failed = world.until("WheelBuild", "b", reason="NeedFailed", phase="Failed")
    assert "WheelBuild a, which is Failed (ScriptFailed)" in ready(failed)["message"]
    world.until("WheelTest", "extra", reason="BuildFailed", phase="Error")

    world.annotate("WheelBuild", "a", retry="1")
    world.run_pod(world.open_job("WheelBuild", "a", 2), [world.wheel("base")])
    assert plan_of(world.open_job("WheelBuild", "b"), "fetch").needed


def test_needs_are_transitive_pinned_and_ship_unless_told_otherwise(world):
    world.build("base", [world.wheel("base")], **BASE)
    world.build("tool", [world.wheel("tool")], **BASE)
    world.build("pjrt", [world.wheel("pjrt")], **BASE, needs=[{"build": "base"}, {"build": "tool", "promote": False}])
    world.apply_build("plugin", needs=[{"build": "pjrt"}, {"build": "base"}])
    job = world.open_job("WheelBuild", "plugin")

    for name in ("base", "tool", "pjrt"):
        run = world.get("WheelBuild", name)["status"]["run"]
        world.delete("WheelBuild", name)
        for key in world.keys(f"builds/{run}"):
            world.store.delete(key)
    world.run_pod(job, [world.wheel("plugin", requires=["pjrt==1.0"])])
    test = world.open_job("WheelTest", "plugin-smoke")
    assert [each.name for each in world.to_install(test)] == ["base", "pjrt", "plugin", "tool"]
    world.run_pod(test)
    wheels = world.finished("WheelBuild", "plugin", "Promoted")["status"]["wheels"]
    assert [each["origin"] for each in wheels] == ["Needed", "Needed", "Built", "Needed"]
    shipped = [f"{FAMILY}/{name}-1.0-py3-none-any.whl" for name in ("base", "pjrt", "plugin")]
    assert world.published("release") == world.published("staging") == shipped


def test_a_cycle_ends_its_builds(world):
    for name, need in (("a", "b"), ("b", "a"), ("c", "a")):
        world.apply_build(name, needs=[{"build": need}])
    for name in "abc":
        world.until("WheelBuild", name, reason="NeedsCycle", phase="Failed")
    assert world.list("Job") == []


@pytest.mark.parametrize("ending", ["fails", "is deleted"])
def test_wheels_that_did_not_pass_their_own_tests_do_not_ship_with_another_set(world, ending):
    world.build("pjrt", [world.wheel("pjrt")], publish="None")
    world.build("plugin", [world.wheel("plugin")], needs=[{"build": "pjrt"}])
    world.run_test("plugin-smoke")
    world.until(
        "WheelBuild", "plugin", lambda status: "The tests of pjrt" in str(status["conditions"]), phase="Testing"
    )
    if ending == "fails":
        world.run_test("pjrt-smoke", code=1)
        world.finished("WheelBuild", "plugin", "Blocked", "NeedFailed")
    world.delete("WheelBuild", "pjrt")
    world.finished("WheelBuild", "plugin", "Blocked", "NeedFailed")
    assert world.published("release") == []


def test_a_library_without_the_familys_code_fails_before_any_gpu_is_used(world, tmp_path):
    clang = Clang(tmp_path)
    library = clang.library(clang.kernel("gfx942", "gfx1100"))
    wheel = world.wheel(tag="py3-none-linux_x86_64", files={"demo/kernels.so": library.read_bytes()})
    world.apply_build(amdgpuFamily="gfx1151")
    world.run_pod(world.open_job("WheelBuild", "demo"), [wheel])
    assert (
        "Wanted gfx1151; found gfx942, gfx1100"
        in ready(world.finished("WheelBuild", "demo", "Failed", "AuditFailed"))["message"]
    )
    assert world.list("WheelTest") == world.published("staging") == []

    world.patch("WheelBuild", "demo", spec={"audit": "warn"})
    world.run_pod(world.open_job("WheelBuild", "demo"), [wheel])
    status = world.until("WheelBuild", "demo", phase="Testing")["status"]
    assert status["wheels"][0]["gpuTargets"] == ["gfx942", "gfx1100"]
    assert "no device code for gfx1151" in status["warnings"][0]


def test_a_needed_wheel_for_another_python_fails_the_audit(world):
    world.build("base", [world.wheel("base", tag="cp312-cp312-linux_x86_64")], **BASE)
    world.apply_build(needs=[{"build": "base"}], pythonVersion="3.13", tests=[SMOKE])
    world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel()])
    assert "Python 3.13" in ready(world.finished("WheelBuild", "demo", "Failed", "AuditFailed"))["message"]


def test_a_required_test_that_cannot_be_created_holds_up_those_that_need_the_build(world):
    world.build("base", [world.wheel("base")], **BASE)
    world.finished("WheelBuild", "base", "Succeeded")
    none = {"count/wheeltests.wheel-operator.dev": "0"}
    world.create("ResourceQuota", "tests", spec={"hard": none})
    world.patch("ResourceQuota", "tests", status={"hard": none, "used": none})
    eventually(lambda: is_refused(world, "WheelTest", {"build": "x", "image": "i", "script": "s"}), "the quota")

    world.patch("WheelBuild", "base", spec={"tests": [SMOKE]})
    assert world.until("WheelBuild", "base", reason="RequestRefused")["status"]["standing"] == "Pending"
    world.apply_build(needs=[{"build": "base"}])
    assert world.until("WheelBuild", "demo", phase="Building")["status"]["needs"][0]["tests"] != "Passed"


def is_refused(world, kind, spec):
    try:
        world.create(kind, "probe", dry_run=True, spec=spec)
    except Refused:
        return True
    return False


@pytest.mark.parametrize("gone", ["", ".whl"])
def test_a_need_whose_wheels_have_expired_says_so_and_a_retry_builds_them_again(world, gone):
    run = world.build("base", [world.wheel("base")], **BASE)["status"]["run"]
    world.annotate("WheelBuild", "base", retry="1")
    assert world.until("WheelBuild", "base", observedRetry="1", phase="Succeeded")["status"]["run"] == run
    for key in world.keys(f"builds/{run}"):
        if key.endswith(gone):
            world.store.delete(key)

    world.apply_build(needs=[{"build": "base"}])
    message = ready(world.finished("WheelBuild", "demo", "Failed", "NeedExpired"))["message"]
    assert "WheelBuild base" in message
    assert "wheel-operator.dev/retry" in message
    world.annotate("WheelBuild", "base", retry="2")
    world.run_pod(world.open_job("WheelBuild", "base"), [world.wheel("base")])
    assert plan_of(world.open_job("WheelBuild", "demo"), "fetch").needed
