"""A pipeline's runs, on the real API server."""

import pytest

from tests.support.api import eventually

TEMPLATE = {"build": {"image": "builder", "script": "make"}, "publish": "None"}


def apply(world, pythons=("3.12",), **spec):
    builds = [{"name": "all", "template": {**TEMPLATE, "index": world.name}}]
    metadata = {"annotations": {"wheel-operator.dev/run": "first"}}
    world.create(
        "WheelPipeline",
        "nightly",
        metadata=metadata,
        spec={"matrix": {"pythonVersion": pythons}, "builds": builds, **spec},
    )
    return run(world, 1, "Running")


def run(world, number, phase):
    def found(status):
        return next(
            (
                each
                for each in status.get("runs", ())
                if each["name"].startswith(f"nightly-{number}-") and each["phase"] == phase
            ),
            None,
        )

    return found(world.until("WheelPipeline", "nightly", found)["status"])


def finish(world, cell, code=0):
    world.run_pod(world.open_job("WheelBuild", cell["build"]), [world.wheel()], code=code)


def test_builds_take_turns_and_a_retried_one_mends_its_run(world):
    started = apply(world, ["3.11", "3.12", "3.13"], maxParallel=2)
    first, second, third = started["cells"]
    for cell in (first, second):
        world.open_job("WheelBuild", cell["build"])
    waiting = world.until("WheelBuild", third["build"], reason="WaitingForTurn", phase="Pending")
    assert (len(world.list("Job", run=started["name"])), waiting["status"]["startedAt"]) == (2, started["startedAt"])

    finish(world, first, code=1)
    finish(world, third)
    finish(world, second)
    failed = run(world, 1, "Failed")
    assert f"2 of 3 builds succeeded: {first['build']} is Failed (ScriptFailed)" in failed["message"]
    assert [(cell["pythonVersion"], cell["phase"]) for cell in failed["cells"]] == [
        ("3.11", "Failed"),
        ("3.12", "Succeeded"),
        ("3.13", "Succeeded"),
    ]
    world.annotate("WheelBuild", first["build"], retry="1")
    finish(world, first)
    run(world, 1, "Succeeded")


def test_forbid_holds_a_run_back_and_history_is_limited(world):
    (cell,) = apply(world, historyLimit=1)["cells"]
    world.annotate("WheelPipeline", "nightly", run="second")
    world.patch("WheelPipeline", "nightly", spec={"maxParallel": 3})
    assert world.until("WheelPipeline", "nightly")["status"]["runNumber"] == 1
    finish(world, cell)
    finish(world, run(world, 2, "Running")["cells"][0])
    run(world, 2, "Succeeded")
    world.gone("WheelBuild", cell["build"])
    assert len(world.get("WheelPipeline", "nightly")["status"]["runs"]) == 1


@pytest.mark.parametrize(("policy", "earlier", "jobs"), [("Replace", "Cancelled", 1), ("Allow", "Running", 2)])
def test_a_second_run_replaces_the_first_or_joins_it(world, policy, earlier, jobs):
    world.open_job("WheelBuild", apply(world, concurrencyPolicy=policy)["cells"][0]["build"])
    world.annotate("WheelPipeline", "nightly", run="second")
    world.open_job("WheelBuild", run(world, 2, "Running")["cells"][0]["build"])
    run(world, 1, earlier)
    eventually(lambda: len(world.list("Job")) == jobs, f"{jobs} Jobs")
