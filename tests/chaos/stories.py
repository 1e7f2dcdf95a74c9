"""What users do. Each story tempts a promise, and predicts an end that no fault may change."""

from tests.chaos.checker.findings import Promise
from tests.chaos.cluster import build_of
from tests.chaos.ledger import AWKWARD, CLOSED_SECRET, OPEN_SECRET, Outcome, Recipe
from tests.chaos.user import delete

STORIES = []


def story(function):
    STORIES.append(function)
    return function


def _secret(name):
    return [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": name, "key": "token"}}}]


def _blocked_by(user, test, reason="TestsFailed"):
    user.expect(user.apply(tests=[test]), "Blocked", reason)


def _together(user, tests):
    """End held tests at one moment, so that their releases race."""
    user.until(lambda: all(user.script(test).has_started for test in tests))
    for test in tests:
        user.script(test).is_held = False


@story
def dependent_wheels(user):
    # As in JAX, the base asks for its plugin through an extra. The alphabet would list them in the wrong order.
    base = user.wheel("z", extra=user.wheel("a").project)
    name = user.apply(build=user.builder(user.wheel("a", requires=(base,)), base, env=_secret(OPEN_SECRET)))
    user.expect(name, "Promoted")


@story
def shared_project(user):
    tests = [user.test(held=True) for _ in range(3)]
    names = [
        user.apply(f"-{number}", build=user.builder(Recipe("shared", f"1.{number}+{user.name}")), tests=[test])
        for number, test in enumerate(tests)
    ]
    _together(user, tests)
    for name in names:
        user.expect(name, "Promoted")


@story
def two_pythons(user):
    build = user.builder()
    for name in [user.apply(f"-{minor}", build=build, pythonVersion=f"3.{minor}") for minor in (12, 13)]:
        user.expect(name, "Promoted")


@story
def pipeline_run(user):
    user.start_pipeline(matrix={"pythonVersion": ["3.12", "3.13"]}, maxParallel=1)
    run = user.until(lambda: next((run for run in _runs(user) if run["phase"] == "Succeeded"), None))
    builds = {cell["build"] for cell in run["cells"]}
    user.stage.findings.require(Promise.CRASH, len(builds) == 2, f"A matrix of two had the builds {sorted(builds)}")
    for name in builds:
        user.expect(name, "Promoted")


def _runs(user):
    return user.status("WheelPipeline", user.name, having="runs")["runs"]


@story
def taken_name(user):
    user.expect(user.apply("-first"), "Promoted")
    user.expect(user.apply("-second"), "Blocked", "Conflict")


@story
def rivals_for_a_name(user):
    tests = [user.test(held=True) for _ in range(2)]
    names = [user.apply(f"-{number}", tests=[test]) for number, test in enumerate(tests)]
    _together(user, tests)
    winner = user.until(lambda: next((name for name in names if user.phase("WheelBuild", name) == "Promoted"), None))
    for name in names:
        user.expect(name, *(("Promoted",) if name == winner else ("Blocked", "Conflict")))


@story
def failing_build(user):
    user.expect(user.apply(build=user.builder(outcome=Outcome.FAILS)), "Failed", "ScriptFailed")


@story
def failing_shard(user):
    _blocked_by(user, user.test(outcome=Outcome.FAILS_IN_LAST_SHARD, shards=2))


@story
def failure_in_the_report_only(user):
    _blocked_by(user, user.test(outcome=Outcome.FAILS_IN_REPORT_ONLY))


@story
def all_skipped(user):
    _blocked_by(user, user.test(outcome=Outcome.SKIPS_ALL))


@story
def no_gpu_found(user):
    _blocked_by(user, user.test(outcome=Outcome.FINDS_NO_GPU, retries=0))


@story
def pointed_at_the_cpu(user):
    _blocked_by(user, user.test(env=[{"name": "JAX_PLATFORMS", "value": "cpu"}]), "GpuTestRequired")


@story
def retried_test(user):
    test = user.test(outcome=Outcome.FAILS)
    name = user.apply(tests=[test])
    user.reach("WheelTest", f"{name}-smoke", "Failed")
    user.script(test).outcome = Outcome.PASSES
    user.retry(name)
    user.expect(name, "Promoted")


@story
def evicted(user):
    user.expect(user.apply(tests=[user.test(outcome=Outcome.IS_EVICTED_ONCE, shards=2)]), "Promoted")


@story
def no_room(user):
    build = user.builder(outcome=Outcome.IS_NEVER_SCHEDULED, queueTimeout="3s")
    user.expect(user.apply(build=build), "Failed", "QueueTimedOut", "Unschedulable")


@story
def pass_for_an_older_spec(user):
    last = user.test("last", held=True)
    name = user.apply(tests=[user.test(), last])
    user.reach("WheelTest", f"{name}-smoke", "Passed")
    user.edit(name, tests=[user.test(outcome=Outcome.FAILS), last])
    user.script(last).is_held = False
    user.expect(name, "Blocked", "TestsFailed")


@story
def deleted_pass(user):
    first, last = user.test(), user.test("last", held=True)
    name = user.apply(tests=[first, last])
    user.reach("WheelTest", f"{name}-smoke", "Passed")
    user.script(first).outcome = Outcome.FAILS
    user.delete("WheelTest", f"{name}-smoke")
    user.script(last).is_held = False
    user.expect(name, "Blocked", "TestsFailed")


@story
def lost_pod_and_job(user):
    build, test = user.builder(held=True), user.test(held=True)
    name = user.apply(build=build, tests=[test])
    for step, kind in zip((build, test), user.rng.sample(("Pod", "Job"), 2), strict=True):

        def deleted(kind=kind):
            found = [each for each in user.stage.mirror.all(kind) if build_of(each) == name]
            running = [
                each for each in found if each["status"].get("active") or each["status"].get("phase") == "Running"
            ]
            return running and delete(user.stage, running[0])

        user.until(lambda step=step: user.script(step).has_started)
        user.until(deleted)
        user.script(step).is_held = False
    user.expect(name, "Promoted")


@story
def edited_inputs(user):
    name = user.apply()
    user.some_time_into(name)
    user.edit(name, build=user.builder(user.wheel(version="2.0")))
    user.expect(name, "Promoted")


@story
def mended_test(user):
    name = user.apply(tests=[user.test(outcome=Outcome.FAILS)])
    user.some_time_into(name)
    user.edit(name, tests=[user.test()])
    user.expect(name, "Promoted")


@story
def cancelled_and_resumed(user):
    name = user.apply()
    user.some_time_into(name)
    user.edit(name, cancel=True)
    user.reach("WheelBuild", name, "Cancelled", "Promoted")
    user.edit(name, cancel=False)
    user.expect(name, "Promoted")


@story
def deleted_and_applied_again(user):
    test = user.test()
    name = user.apply(tests=[test])
    user.some_time_into(name)
    user.delete("WheelBuild", name)
    user.apply(build=user.builder(user.wheel(version="2.0")), tests=[test])
    user.expect(name, "Promoted")


def _needing(user, base_test):
    wheel = user.wheel("z")
    base = user.apply("-base", build=user.builder(wheel), tests=[base_test], publish="None")
    return base, user.apply(build=user.builder(user.wheel("a", requires=(wheel,))), needs=[{"build": base}])


@story
def needed_build(user):
    base, name = _needing(user, user.test())
    user.expect(base, "Succeeded")
    user.expect(name, "Promoted")


@story
def needed_build_fails_late(user):
    test = user.test(outcome=Outcome.FAILS, held=True)
    base, name = _needing(user, test)
    user.reach("WheelTest", f"{name}-smoke", "Passed")
    user.script(test).is_held = False
    user.expect(base, "Blocked", "TestsFailed")
    user.expect(name, "Blocked", "NeedFailed")


@story
def promoted_by_hand(user):
    name = user.apply(publish="Staging")
    user.expect(user.promote(name), "Promoted", kind="Promotion")
    user.expect(name, "Succeeded")


@story
def failure_promoted_by_hand(user):
    name = user.apply(publish="Staging", tests=[user.test(outcome=Outcome.FAILS)])
    user.expect(user.promote(name), "Rejected", "TestsFailed", kind="Promotion")
    user.expect(name, "Blocked", "TestsFailed")


@story
def forged_promotion(user):
    name = user.apply(publish="Staging")
    user.expect(user.promote(name, forged=True), "Rejected", "BuildMismatch", kind="Promotion")
    user.expect(name, "Succeeded")


@story
def swapped_after_the_test(user):
    test = user.test(held=True)
    name = user.apply(tests=[test])
    user.until(lambda: user.script(test).has_started)
    (wheel,) = user.status("WheelBuild", name, having="wheels")["wheels"]
    user.stage.bucket.overwrite(wheel["key"], b"x" * wheel["size"])
    user.script(test).is_held = False
    # A test that has to run again finds the swap first.
    user.expect(name, "Blocked", "ArtifactChanged", "TestsFailed")


def _released(user):
    name = user.apply()
    user.expect(name, "Promoted")
    return name, user.status("WheelBuild", name, having="promotion")["promotion"]


def _set_yank(user, promotion, *values):
    """Give the values one after another, without waiting for any but the last."""
    yanks, filename = user.stage.ledger.yanks, user.wheel().filename
    yanks.pop(filename, None)
    for value in values:
        user.stage.crew.pause(user.rng.uniform(0, 0.2))
        user.patch("Promotion", promotion, yanked=value, yankReason=AWKWARD if value else None)
    user.expect(promotion, "Yanked" if values[-1] else "Promoted", kind="Promotion")
    yanks[filename] = AWKWARD if values[-1] else None
    user.stage.index.check_pages(user.wheel().project)


@story
def yanked_and_deleted(user):
    name, promotion = _released(user)
    _set_yank(user, promotion, True)
    user.delete("WheelBuild", name)
    user.patch("Promotion", promotion, yanked=None, yankReason=None)
    user.expect(promotion, "Yanked", kind="Promotion")
    user.delete("Promotion", promotion)


@story
def yanked_back_and_forth(user):
    _, promotion = _released(user)
    _set_yank(user, promotion, True, False)
    _set_yank(user, promotion, True, False, True)


@story
def forbidden_secret(user):
    build = user.builder(env=_secret(CLOSED_SECRET), startTimeout="2s")
    user.expect(user.apply(build=build), "Failed", "SecretNotAllowed")


@story
def injected_identity(user):
    user.expect(user.apply(build=user.builder(outcome=Outcome.IS_GIVEN_A_TOKEN)), "Failed", "CredentialInjected")
