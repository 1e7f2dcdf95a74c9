"""A series night after night, through the operator."""

import json

from tests.support.api import ready
from tests.support.nights import PASS, junit
from tests.support.runners import run_pytest

TEN = {f"case_{n}": PASS for n in range(10)}
FIVE = {f"case_{n}": PASS for n in range(5)}


def night(world, number, report, phase, **changes):
    """Build and test a version. Return the status of the build and of its test."""
    name = f"night{number}"
    metadata = {"labels": {"wheel-operator.dev/series": "main"}}
    world.build(name, [world.wheel(version=f"1.{number}")], metadata=metadata, **changes)
    text = junit(report) if isinstance(report, dict) else report
    world.run_test(f"{name}-smoke", code=int("<failure" in text), reports={"junit.xml": text})
    return world.finished("WheelBuild", name, phase)["status"], world.get("WheelTest", f"{name}-smoke")["status"]


def counts_as(world, name, result):
    return world.until("WheelTest", name, lambda status: status.get("history", {}).get("result") == result)["status"]


def test_a_red_night_is_compared_with_a_build_that_is_gone_and_its_waiver_makes_it_the_baseline(world, tmp_path):
    first, test = night(world, 1, run_pytest(tmp_path, "def test_a(): pass\ndef test_b(): pass").report, "Promoted")
    assert test["comparison"]["message"].startswith("No baseline")
    world.delete("WheelBuild", "night1")
    for key in world.keys(f"builds/{first['run']}"):
        world.store.delete(key)

    red = run_pytest(tmp_path, "def test_a(): pass\ndef test_b(): raise OSError(5)").report
    second, test = night(world, 2, red, "Blocked")
    found = test["comparison"]
    assert (found["baseline"], found["newFailures"]) == (first["run"], 1)
    ((case,),) = (group["cases"] for group in found["errors"] if group["error"] == "OSError: 5")
    assert (case["name"], case["since"]) == ("test_x::test_b", second["run"])
    assert [each["result"] for each in test["history"]["recent"]] == ["Passed", "Failed"]
    address = test["history"]["url"] + test["history"]["recent"][-1]["file"]
    assert address == f"s3://{world.name}/{test['history']['record']['key']}"

    waiver = {"test": "smoke", "case": case["name"], "reason": "r", "owner": "o", "expires": "2999-01-01T00:00:00Z"}
    world.edit_index(policy={"waivers": [waiver]})
    counts_as(world, "night2-smoke", "Waived")
    found = night(world, 3, red, "Promoted")[1]["comparison"]
    assert (found["baseline"], found["knownFailures"], "newFailures" in found) == (second["run"], 1, False)


def test_far_fewer_cases_warn(world):
    first, _ = night(world, 1, TEN, "Promoted")
    build, test = night(world, 2, FIVE, "Promoted")
    warning = f"ran 5 cases, 5 fewer than its baseline {first['run']}"
    assert (warning in ready({"status": test})["message"], test["comparison"]["missing"]) == (True, 5)
    assert any(warning in check["message"] for check in build["checks"])


def test_max_missing_cases_blocks_every_short_night_until_the_policy_accepts_one(world):
    world.edit_index(policy={"maxMissingCases": "10%"})
    first, _ = night(world, 1, TEN, "Promoted")
    for number in (2, 3):
        build, test = night(world, number, FIVE, "Blocked")
        assert ready({"status": build})["reason"] == "CasesMissing"
        assert (test["history"]["result"], test["comparison"]["baseline"]) == ("Incomplete", first["run"])
    world.edit_index(policy={"maxMissingCases": 5})
    world.finished("WheelBuild", "night3", "Promoted")
    counts_as(world, "night3-smoke", "Passed")
    world.edit_index(policy={"maxMissingCases": 0})
    night(world, 4, FIVE, "Promoted")


def test_damaged_history_neither_blocks_nor_passes(world):
    world.edit_index(policy={"maxMissingCases": 0})
    _, test = night(world, 1, TEN, "Promoted")
    world.store.put(test["history"]["record"]["key"], b"damaged", content_type="text/plain")
    assert "gone or damaged" in night(world, 2, {"case_1": "no"}, "Blocked")[1]["comparison"]["message"]
    assert ready({"status": night(world, 3, FIVE, "Blocked")[0]})["reason"] == "CasesMissing"
    assert "gone or damaged" in night(world, 4, TEN, "Promoted")[1]["comparison"]["message"]


def test_the_provenance_has_the_environment_and_the_attempt_that_failed(world):
    night(world, 1, TEN | {"case_1": "a secret in the log"}, "Blocked")
    world.patch("WheelBuild", "night1", metadata={"annotations": {"wheel-operator.dev/retry": "1"}})
    job = world.open_job("WheelTest", "night1-smoke", 2)
    assert "comparison" not in world.get("WheelTest", "night1-smoke")["status"]
    numpy = {"name": "numpy", "version": "2.4.0", "sha256": "a" * 64}
    world.set_pod(job, world.ending(job, reports={"junit.xml": junit(TEN)}, packages=[numpy]))
    run = world.finished("WheelBuild", "night1", "Promoted")["status"]["run"]
    assert "1 case failed in an earlier attempt" in ready(world.get("WheelTest", "night1-smoke"))["message"]

    statement = world.read(f"release/gfx94X-dcgpu/_provenance/{run}.intoto.json")
    (test,) = json.loads(statement)["predicate"]["https://wheel-operator.dev/release"]["tests"]
    assert [each["result"] for each in test["attempts"]] == ["Failed", "Passed"]
    assert (test["environment"]["packages"], test["environment"]["nodes"]) == ([numpy], ["node-a"])
    assert test["environment"]["drivers"][0].count("Linux ") == test["comparison"]["passedOnRetry"] == 1
    assert not any(b"a secret" in world.read(key) for prefix in ("release", "staging") for key in world.keys(prefix))


def test_a_record_that_is_too_large_to_read_is_replaced_also_under_the_longest_name_of_a_run(world):
    world.edit_index(policy={"maxMissingCases": 0})
    night(world, 1, TEN, "Promoted")
    (key,) = world.keys("staging/.records/history")
    world.store.put(key, bytes(2**21), content_type="text/plain")
    assert "was damaged" in night(world, 10**40, FIVE, "Promoted")[1]["comparison"]["message"]
    assert len(json.loads(world.read(key))["runs"]) == 1
