"""What the operator does to spend fewer GPU hours: shard plans, prefetching, and accounting."""

# ruff: noqa: F811

import json
from datetime import UTC, datetime, timedelta

from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.world import SMOKE, plan_of
from tests.support import pods
from tests.support.api import ready
from wheel_operator.api.status import Dealt
from wheel_operator.index import runs
from wheel_operator.jobs.line import PLACE_ANNOTATION
from wheel_operator.jobs.protocol import Dealing, Report
from wheel_operator.policy.dealing import case_number

SERIES = {"labels": {"wheel-operator.dev/series": "main"}}
DEALT = {**SMOKE, "shards": 2, "shardBy": "duration"}
CACHED = {**SMOKE, "gpus": 4, "caches": [{"claimName": "cache", "mountPath": "/cache"}]}
SECONDS = {"slow": 90, "a": 1, "b": 2}


def night(world, name, test, version="1.0"):
    world.apply_build(name, SERIES, tests=[test])
    world.run_pod(world.open_job("WheelBuild", name), [world.wheel(version=version)])


def run_shard(world, job, index, taken, failing=None):
    def checksum(names):
        return f"{sum(map(case_number, names)) % 2**64:016x}"

    bodies = {name: "<failure/>" * (name == failing) for name in taken}
    cases = "".join(
        f'<testcase name="{name}" time="{SECONDS[name]}">{body}</testcase>' for name, body in bodies.items()
    )
    status = world.ending(job, reports={"r.xml": f"<testsuite>{cases}</testsuite>"}, index=index)
    published = status["initContainerStatuses"][1]["state"]["terminated"]
    share = Dealt(found=3, found_checksum=checksum(SECONDS), taken=len(taken), taken_checksum=checksum(taken))
    published["message"] = Report.model_validate_json(published["message"]).but(dealt=share).encode().decode()
    world.set_pod(job, status, index)


def test_cases_are_dealt_by_last_nights_durations_and_a_lost_one_blocks(world):
    night(world, "one", DEALT)
    job = world.open_job("WheelTest", "one-smoke")
    assert plan_of(job, "fetch").deal.to_json() == {"shards": 2}
    run_shard(world, job, 0, ["slow", "a"])
    run_shard(world, job, 1, ["b"])
    assert "each ran in one of 2 shards" in ready(world.finished("WheelTest", "one-smoke", "Passed"))["message"]

    night(world, "two", DEALT, "2.0")
    job = world.open_job("WheelTest", "two-smoke")
    deal = plan_of(job, "fetch").deal
    keys = Dealing.model_validate_json(runs.read(world.store, deal.plan)).shards
    assert [[int(key, 16) for key in own] for own in keys] == [[case_number("slow")], list(map(case_number, "ba"))]
    run_shard(world, job, 0, ["slow"])
    run_shard(world, job, 1, ["b"])
    world.finished("WheelTest", "two-smoke", "Failed", "ShardsIncomplete")
    world.finished("WheelBuild", "two", "Blocked")

    world.annotate("WheelTest", "two-smoke", retry="1")
    again = plan_of(world.open_job("WheelTest", "two-smoke", 2), "fetch")
    assert (again.deal, again.shards) == (deal, (0, 1))


def test_a_waiver_of_one_case_does_not_hide_the_loss_of_another(world):
    waiver = {"test": "smoke", "case": "a", "reason": "known", "owner": "us", "expires": "2999-01-01T00:00:00Z"}
    world.edit_index(policy={"waivers": [waiver]})
    for name, version, rest, phase in (("lost", "1.0", [], "Blocked"), ("whole", "2.0", ["b"], "Promoted")):
        night(world, name, DEALT, version)
        job = world.open_job("WheelTest", f"{name}-smoke")
        run_shard(world, job, 0, ["slow", "a"], failing="a")
        run_shard(world, job, 1, rest)
        world.finished("WheelBuild", name, phase)
    (warning,) = world.get("WheelTest", "lost-smoke")["status"]["waiverWarnings"]
    assert "only if every case has run. The shards took 2 cases" in warning


def test_a_pod_without_gpus_fills_the_cache_first_and_its_failure_stops_nothing(world):
    night(world, "demo", CACHED | {"resources": {"limits": {"cpu": "32", "rdma/hca": "1"}}})
    filling = world.prefetch_job()
    pod = filling["spec"]["template"]
    assert pod["spec"]["containers"][0]["resources"] == {"limits": {"cpu": "32"}, "requests": {"cpu": "500m"}}
    assert PLACE_ANNOTATION not in pod["metadata"]["annotations"]
    assert len([job for job in world.list("Job") if "smoke" in job["metadata"]["name"]]) == 1
    world.run_pod(filling)
    job = world.open_job("WheelTest", "demo-smoke")
    (filled,) = world.get("WheelTest", "demo-smoke")["status"]["prefetch"]["pods"]
    assert plan_of(job, "fetch").prefetched.to_json() == filled["manifest"]
    assert job["spec"]["template"]["spec"]["affinity"] == pod["spec"]["affinity"]

    world.run_pod(job, code=1)
    world.finished("WheelTest", "demo-smoke", "Failed")
    world.annotate("WheelTest", "demo-smoke", retry="1")
    world.run_pod(world.prefetch_job(), code=1)
    assert plan_of(world.open_job("WheelTest", "demo-smoke", 2), "fetch").prefetched is None


def test_cancelling_a_test_stops_its_prefetch(world):
    night(world, "demo", CACHED)
    filling = world.prefetch_job()
    world.patch("WheelBuild", "demo", spec={"cancel": True})
    assert "prefetch" not in world.finished("WheelTest", "demo-smoke", "Cancelled")["status"]
    world.gone("Job", filling["metadata"]["name"])


def test_usage_counts_failed_repeated_and_cancelled_attempts(world, plugin):
    assert "No attempt with GPUs has ended yet" in plugin.end(plugin.start("usage"))[1]
    world.build(tests=[{**SMOKE, "gpus": 4}, {**SMOKE, "name": "cut", "required": False}])
    cut = world.open_job("WheelTest", "demo-cut")
    assert cut["spec"]["template"]["metadata"]["annotations"][PLACE_ANNOTATION].startswith("1 ")
    for attempt, code in ((1, 1), (2, 0)):
        job = world.open_job("WheelTest", "demo-smoke", attempt)
        status = world.ending(job, code=code, held_for=timedelta(hours=attempt))
        script = status["containerStatuses"][0]["state"]["terminated"]
        script["message"] = f"started=true\ngpus=4\ntargets=gfx942\nseconds={attempt * 2700}\n"
        world.set_pod(job, status)
        world.until("WheelTest", "demo-smoke", phase="Failed" if code else "Passed")
        world.annotate("WheelTest", "demo-smoke", retry="1")
    world.set_pod(cut, pods.underway(datetime.now(UTC) - timedelta(minutes=30)))
    world.until("WheelTest", "demo-cut", phase="Running")
    world.patch("WheelBuild", "demo", spec={"cancel": True})
    world.finished("WheelTest", "demo-cut", "Cancelled")

    rows = json.loads(plugin("usage -o json --since 1d"))["usage"]
    hours = [
        (*map(each.get, ("test", "outcome")), *(round(each[key] / 3600, 1) for key in list(each)[-2:])) for each in rows
    ]
    assert hours == [("smoke", "Passed", 8, 2), ("smoke", "Failed", 4, 1), ("cut", "Cancelled", 0.5, 0)]
    assert [line.split()[0] for line in plugin("usage --by test").splitlines()] == ["TEST", "smoke", "cut", "total"]
