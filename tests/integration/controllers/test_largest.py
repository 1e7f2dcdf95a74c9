"""Resources at their limits still give Jobs, names, labels and statuses that the API server takes."""

import json

import pytest

from tests.integration.controllers.world import FAMILY, SMOKE
from tests.support.api import ready
from tests.support.hip import bundle_for
from tests.support.resources import NOW
from wheel_operator.api.status import MAX_SHARDS, MAX_WHEELS
from wheel_operator.api.wheelpipeline import MAX_BUILDS, MAX_RUNS, WheelPipeline
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.core.audit.model import MAX_TARGETS
from wheel_operator.core.families import FAMILIES, TARGETS
from wheel_operator.core.wheels.model import MAX_FILENAME_LENGTH
from wheel_operator.policy.cells import within_limit

# Dots and dashes lie wherever the name may be cut.
NAME = ("a.b-" * 63) + "c"


def padded(start, length):
    return start.ljust(length, "a")


def largest_step():
    return {
        "image": padded("registry.example.com/", 512),
        "script": "#" + "\U0001f600" * 31999,
        "env": [{"name": padded(f"V{n}", 128), "value": "$" * (16384 if n < 4 else 9)} for n in range(64)],
        "shmSize": "1" * 32,
        "workspaceSize": "999Pi",
        "caches": [{"claimName": padded(f"c{n}", 253), "mountPath": padded(f"/c{n}", 256)} for n in range(8)],
        **dict.fromkeys(("timeout", "queueTimeout", "startTimeout"), "168h"),
        "retries": 10,
        "nodeSelector": {padded(f"k{n}", 63): padded("", 63) for n in range(16)},
        "tolerations": [{"key": f"{NAME}/{padded(f'k{n}', 63)}", "value": padded("", 63)} for n in range(16)],
        "runAsUser": 2**31 - 1,
        "imagePullSecrets": [{"name": padded(f"s{n}", 253)} for n in range(8)],
        "queueName": padded("", 63),
    }


def test_a_build_at_its_limits_is_released(world):
    prefixes = {name: padded(f"{name}/", 200) for name in ("builds", "staging", "release")}
    world.edit_index(
        buildsPrefix=prefixes["builds"],
        buildsUrl=padded(f"{world.endpoint}/", 2048),
        **{
            name: {"prefix": prefixes[name], "url": padded(f"{world.endpoint}/", 2048)}
            for name in ("staging", "release")
        },
    )
    sources = [{"path": padded(f"p{n}", 200), "git": {"url": padded(f"{world.endpoint}/", 512)}} for n in range(8)]
    test = {"name": padded("", 63), **largest_step(), "gpus": 64, "requirements": [padded("", 512)] * 64}
    sharded = {"name": "sharded", "image": "tester", "script": "true", "shards": MAX_SHARDS, "required": False}
    spare = MAX_FILENAME_LENGTH - len("-1.0-py3-none-any.whl")
    wheels = [world.wheel(padded("", spare))]
    assert len(wheels[0].name) == MAX_FILENAME_LENGTH

    world.build(NAME, wheels, build=largest_step(), sources=sources, tests=[test, sharded])
    tests = world.until("WheelBuild", NAME, lambda status: len(status.get("tests", ())) == 2)["status"]["tests"]
    assert world.open_job("WheelTest", tests[1]["name"])["spec"]["completions"] == MAX_SHARDS
    world.run_pod(world.prefetch_job(tests[0]["name"]))
    world.run_test(tests[0]["name"])
    world.finished("WheelBuild", NAME, "Promoted")
    assert world.published(f"{prefixes['release']}/{FAMILY}") == sorted(wheel.name for wheel in wheels)


@pytest.mark.long
def test_a_multi_arch_set_at_its_limit_is_released_and_verified(world):
    world.timeout = 600  # Staging and releasing take about 10,000 requests, mostly one after another.
    world.edit_index(layout="Flat", verified={"prefix": "verified"})
    targets = sorted(TARGETS, key=lambda target: target != "gfx942")
    stems = [padded(f"w{number}", 200) for number in range(MAX_WHEELS // (len(targets) + 1))]
    hosts = [*stems, *(padded(f"x{number}", 200) for number in range(MAX_WHEELS % (len(targets) + 1)))]
    fat = {"all.co": bundle_for(*targets, *(f"gfx{2000 + number}" for number in range(MAX_TARGETS - len(targets))))}
    wheels = [world.wheel(host, files=fat) for host in hosts]
    wheels += [world.wheel(f"{s}-device-{t}", requires=[f"{s}==1.0"], files=fat) for s in stems for t in targets]
    assert len(wheels) == MAX_WHEELS

    tests = [
        {**SMOKE, "gpuTarget": "gfx942"},
        {**SMOKE, "name": "all", "matrix": {"gpuTarget": targets}, "required": False},
    ]
    status = world.release(wheels=wheels, amdgpuFamily=None, gpuTargets=targets, tests=tests)["status"]
    assert world.published("release") == sorted(wheel.name for wheel in wheels)
    world.run_test("demo-all-gfx942")
    world.until("Promotion", status["promotion"], verifiedTargets=["gfx942"])
    pages = {key.split("/")[2] for key in world.keys("verified/gfx942") if key.endswith("index.json")}
    assert pages - {"index.json"} == {*hosts, *(f"{stem}-device-gfx942" for stem in stems)}


def test_a_pipeline_at_its_limits_makes_its_builds_and_keeps_their_history(api):
    matrix = {
        "amdgpuFamily": sorted(FAMILIES, key=len)[-5:],
        "pythonVersion": [f"3.{minor}t" for minor in range(10, 15)],
        "rocmVersion": [padded(f"7.{minor}.0+", 80) for minor in range(2)],
        "ref": [padded("", 254) + last for last in "ab"],
    }
    template = {"sources": [{"git": {"url": "http://127.0.0.1:0/a"}}], "build": {"image": "builder", "script": "make"}}
    spec = {"matrix": matrix, "builds": [{"name": padded("", 63), "template": template}]}
    pipeline = WheelPipeline.model_validate(api.create("WheelPipeline", NAME, spec=spec, dry_run=True))
    run, writes = runs.launch(pipeline, runs.new_run(pipeline, 10**6, NOW), expand(pipeline.spec), NOW)
    assert len({write.body["metadata"]["name"] for write in writes}) == MAX_BUILDS
    assert len({cell.ref for cell in run.cells}) == 2
    for body in (writes[0].body, writes[-1].body):
        assert api.create("WheelBuild", "", metadata=body["metadata"], spec=body["spec"], dry_run=True)

    # A dry run would not meet etcd's limit on size.
    ended = run.but(cells=[cell.but(phase="Blocked", reason="ConditionalWritesIgnored") for cell in run.cells])
    history = [runs.follow(pipeline, ended, {}, NOW).but(name=f"{run.name}{number}") for number in range(MAX_RUNS)]
    status = {"runs": [each.to_json() for each in within_limit(history)]}
    api.create("WheelPipeline", NAME, spec=spec)
    try:
        stored = api.patch("WheelPipeline", NAME, status=status)
        assert len(json.dumps(stored)) < 384 * 2**10
        assert (len(stored["status"]["runs"][0]["cells"]), stored["status"]["runs"][-1]["omittedCells"]) == (100, 100)
    finally:
        api.delete("WheelPipeline", NAME)


def test_a_spec_that_leaves_no_room_for_its_status_is_told_so(world):
    env = [{"name": f"V{number}", "value": "a" * 16384} for number in range(4)]
    step = {**SMOKE, "env": env, "script": "#" * 31000}
    world.apply_build(tests=[{**step, "name": f"t{number}"} for number in range(16)])
    # Sixty-four wheels take more status than the 20 kB that are left.
    world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel(padded(f"w{n}", 100)) for n in range(64)])
    assert "no room for its status" in ready(world.finished("WheelBuild", "demo", "Failed", "InvalidSpec"))["message"]
