"""Only a pass on this build's wheels lets them through."""

import hashlib

import pytest

from tests.integration.controllers.world import FAMILY, SMOKE, promotion_for
from tests.support.api import eventually, ready

SKIPPED = '<testsuite><testcase name="a"><skipped/></testcase></testsuite>'
FAILING = '<testsuite><testcase classname="m" name="a"><failure/></testcase><testcase name="b"/></testsuite>'


@pytest.mark.parametrize(
    ("outcome", "reason"),
    [
        ({"code": 1}, "ScriptFailed"),
        ({"reports": {"a.xml": SKIPPED}}, "AllSkipped"),
        ({"reports": {"a.xml": FAILING}}, "CasesFailed"),
        ({"reports": {"a.xml": FAILING[:30]}}, "ReportUnreadable"),
    ],
)
def test_a_failing_test_leaves_the_wheel_in_staging_until_a_retry_passes(world, outcome, reason):
    world.build(tests=[SMOKE, {**SMOKE, "name": "other"}])
    world.run_test("demo-other")
    world.finished("WheelTest", "demo-other", "Passed")
    world.run_test(**outcome)
    build = world.finished("WheelBuild", "demo", "Blocked", "TestsFailed")
    assert f"WheelTest demo-smoke is Failed ({reason})" in ready(build)["message"]
    assert (len(world.published("staging")), world.published("release"), world.list("Promotion")) == (1, [], [])

    world.annotate("WheelBuild", "demo", retry="1")
    assert world.until("WheelBuild", "demo", observedRetry="1")["status"]["phase"] == "Testing"
    world.run_pod(world.open_job("WheelTest", "demo-smoke", 2))
    build = world.finished("WheelBuild", "demo", "Promoted")
    assert len(build["status"]["attempts"]) == len(world.get("WheelTest", "demo-other")["status"]["attempts"]) == 1


def test_a_deleted_test_runs_again(world):
    world.build()
    first = world.open_job("WheelTest", "demo-smoke")
    world.delete("WheelTest", "demo-smoke")
    # Nothing collects garbage here, so the old Job can still succeed.
    world.run_pod(first)
    second = world.open_job("WheelTest", "demo-smoke")
    assert second["metadata"]["name"] != first["metadata"]["name"]
    assert "WheelTest demo-smoke" in ready(world.until("WheelBuild", "demo", reason="WaitingForTests"))["message"]
    assert world.list("Promotion") == []
    world.run_pod(second)
    world.finished("WheelBuild", "demo", "Promoted")


def test_a_test_whose_job_is_deleted_runs_again(world):
    world.build()
    name = world.open_job("WheelTest", "demo-smoke")["metadata"]["name"]
    world.delete("Job", name)
    second = world.open_job("WheelTest", "demo-smoke", 2)
    first = world.get("WheelTest", "demo-smoke")["status"]["attempts"][0]
    assert (first["result"], first["reason"]) == ("Error", "JobLost")
    assert name in first["message"]
    assert world.list("Promotion") == []
    world.run_pod(second)
    world.finished("WheelBuild", "demo", "Promoted")


def test_a_pass_does_not_outlive_its_build(world):
    world.build(publish="Staging")
    world.run_test()
    passed = world.finished("WheelTest", "demo-smoke", "Passed")
    world.delete("WheelBuild", "demo")
    build = world.build()
    eventually(
        lambda: (world.get("WheelTest", "demo-smoke") or passed)["metadata"]["uid"] != passed["metadata"]["uid"],
        "a new WheelTest",
    )
    job = world.open_job("WheelTest", "demo-smoke")
    assert world.get("WheelTest", "demo-smoke")["status"]["subject"]["buildUid"] == build["metadata"]["uid"]
    assert world.list("Promotion") == []
    world.run_pod(job)
    world.finished("WheelBuild", "demo", "Promoted")


def test_a_new_run_is_tested_afresh(world):
    world.release()
    world.patch("WheelBuild", "demo", spec={"build": {"script": "make again"}})
    wheel = world.wheel(version="2.0")
    world.run_pod(world.open_job("WheelBuild", "demo"), [wheel])
    job = world.open_job("WheelTest", "demo-smoke")
    assert [each.filename for each in world.to_install(job)] == [wheel.name]
    assert len(world.published("release")) == 1
    world.run_pod(job)
    world.finished("WheelBuild", "demo", "Promoted")
    assert len(world.published("release")) == len(world.list("Promotion")) == 2


def test_editing_tests_reruns_only_those(world):
    tests = [SMOKE, {**SMOKE, "name": "edited"}, {**SMOKE, "name": "dropped"}]
    world.build(tests=tests, publish="Staging")
    for test in tests:
        world.run_test(f"demo-{test['name']}")
    world.finished("WheelBuild", "demo", "Succeeded")
    untouched = world.get("WheelTest", "demo-smoke")["status"]

    world.patch("WheelBuild", "demo", spec={"tests": [SMOKE, {**tests[1], "script": "false"}]})
    world.gone("WheelTest", "demo-dropped")
    world.run_test("demo-edited", code=1)
    assert world.finished("WheelBuild", "demo", "Blocked")["status"]["runNumber"] == 1
    assert world.get("WheelTest", "demo-smoke")["status"] == untouched


def test_an_owned_test_cannot_be_weakened(world):
    world.build()
    world.open_job("WheelTest", "demo-smoke")
    world.patch("WheelTest", "demo-smoke", spec={"script": "exit 0"})
    eventually(lambda: world.get("WheelTest", "demo-smoke")["spec"]["script"] == SMOKE["script"], "the spec's return")


def test_a_look_alike_test_counts_for_nothing(world):
    world.create("WheelTest", "demo-smoke", spec={"build": "demo", "image": "tester", "script": "true"})
    world.until("WheelTest", "demo-smoke", reason="BuildNotFound")
    world.build()
    world.run_test()
    world.finished("WheelTest", "demo-smoke", "Passed")
    world.finished("WheelBuild", "demo", "Blocked", "NameTaken")
    assert world.list("Promotion") == []


def test_a_release_needs_a_required_test(world):
    world.build(tests=[{**SMOKE, "required": False}])
    world.run_test()
    world.finished("WheelTest", "demo-smoke", "Passed")
    world.finished("WheelBuild", "demo", "Blocked", "NoRequiredTest")


def test_only_the_index_can_waive_the_gpu_and_the_promotion_shows_it(world):
    world.build(tests=[{**SMOKE, "gpus": 0}])
    world.run_test()
    world.finished("WheelBuild", "demo", "Blocked", "GpuTestRequired")
    world.edit_index(policy={"requireGpuTest": False})
    name = world.until("WheelBuild", "demo", phase="Promoted")["status"]["promotion"]
    checks = {each["name"]: each["message"] for each in world.get("Promotion", name)["status"]["checks"]}
    assert "requireGpuTest: false" in checks["GpuTested"]


def test_a_hand_written_promotion_meets_the_same_policy(world):
    build = world.build(publish="Staging")
    world.create("Promotion", "by-hand", spec=promotion_for(build))
    world.until("Promotion", "by-hand", reason="WaitingForTests", phase="Pending")
    world.run_test(code=1)
    world.finished("Promotion", "by-hand", "Rejected", "TestsFailed")
    assert world.published("release") == []

    world.annotate("WheelTest", "demo-smoke", retry="1")
    world.run_pod(world.open_job("WheelTest", "demo-smoke", 2))
    world.until("Promotion", "by-hand", phase="Promoted")
    assert len(world.published("release")) == 1


def test_a_hand_written_promotion_must_match_its_build(world):
    world.create("WheelIndex", f"{world.name}-other", spec=world.index_spec())
    build = world.build(wheels=[world.wheel(), world.wheel("second")], publish="Staging")
    world.run_test()
    world.finished("WheelBuild", "demo", "Succeeded")
    wheels = promotion_for(build)["wheels"]
    forgeries = [
        {"wheels": [{**wheels[0], "sha256": "0" * 64}, wheels[1]]},
        {"wheels": wheels[:1]},
        {"index": f"{world.name}-other"},
        {"amdgpuFamily": "gfx1151"},
        {"run": "another"},
    ]
    for number, forgery in enumerate(forgeries):
        world.create("Promotion", f"forged-{number}", spec=promotion_for(build, **forgery))
        rejected = world.finished("Promotion", f"forged-{number}", "Rejected", "BuildMismatch")
        assert f"spec.{next(iter(forgery))} " in ready(rejected)["message"]
    assert world.published("release") == []


def test_a_released_name_keeps_its_bytes(world):
    first, second = world.wheel(content="first"), world.wheel(content="second")
    world.release("first", [first])
    world.release("same", [first])
    world.build("second", [second])
    world.run_test("second-smoke")
    build = world.finished("WheelBuild", "second", "Blocked", "Conflict")
    for wheel in (first, second):
        assert hashlib.sha256(wheel.read_bytes()).hexdigest() in ready(build)["message"]
    world.finished("Promotion", build["status"]["promotion"], "Rejected", "Conflict")
    assert world.read(f"release/{FAMILY}/{first.name}") == first.read_bytes()


def test_bytes_that_change_after_the_test_are_not_released(world):
    build = world.build()
    job = world.open_job("WheelTest", "demo-smoke")
    swapped = world.wheel(content="untested").read_bytes()
    world.store.put(build["status"]["wheels"][0]["key"], swapped, content_type="application/zip")
    world.run_pod(job)
    world.finished("WheelBuild", "demo", "Blocked", "ArtifactChanged")
    assert world.published("release") == []


def test_a_promotion_yanks_and_restores_after_its_build_is_gone(world):
    name = world.release()["status"]["promotion"]
    world.delete("WheelBuild", "demo")

    def page():
        return world.read(f"release/{FAMILY}/demo/index.html").decode()

    world.patch("Promotion", name, spec={"yanked": True, "yankReason": 'wrong <sums> & "more"'})
    world.finished("Promotion", name, "Yanked")
    assert 'data-yanked="wrong &lt;sums&gt; &amp; &quot;more&quot;"' in page()
    world.patch("Promotion", name, spec={"yanked": None, "yankReason": None})
    world.finished("Promotion", name, "Yanked")
    world.patch("Promotion", name, spec={"yanked": False})
    world.finished("Promotion", name, "Promoted")
    assert "data-yanked" not in page()
