"""A build's life, up to its tests."""

import hashlib

import pytest

from tests.integration.controllers.world import FAMILY, SMOKE, plan_of
from tests.support import pods
from tests.support.api import eventually, ready

GIT = {"git": {"url": "https://example.com/demo.git", "ref": "main"}}


def test_a_build_is_staged_tested_and_released(world):
    wheel = world.wheel()
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    world.build(wheels=[wheel], sources=[GIT], amdgpuFamily=FAMILY.upper())
    status = world.until("WheelBuild", "demo", phase="Testing")["status"]
    assert [(each["filename"], each["sha256"]) for each in status["wheels"]] == [(wheel.name, digest)]
    assert status["sources"] == [{"path": ".", "commit": "c" * 40}]
    assert status["stagingUrl"] == f"{world.endpoint}/{world.name}/staging/{FAMILY}/"
    assert (world.published("staging"), world.published("release")) == ([f"{FAMILY}/{wheel.name}"], [])

    job = world.open_job("WheelTest", "demo-smoke")
    plan = plan_of(job, "fetch")
    assert [each.sha256 for each in world.to_install(job)] == [digest]
    assert plan.sources[0].git.ref == "c" * 40
    world.run_pod(job)

    status = world.finished("WheelBuild", "demo", "Promoted")["status"]
    assert status["releaseUrl"] == f"{world.endpoint}/{world.name}/release/{FAMILY}/"
    assert world.read(f"release/{FAMILY}/{wheel.name}") == wheel.read_bytes()
    assert f"#sha256={digest}" in world.read(f"release/{FAMILY}/demo/index.html").decode()
    promotion = world.get("Promotion", status["promotion"])
    assert promotion["spec"]["wheels"] == [{"filename": wheel.name, "sha256": digest}]
    assert all(check["passed"] for check in promotion["status"]["checks"])
    assert "ownerReferences" not in promotion["metadata"]
    eventually(
        lambda: (
            {"Queued", "WaitingForTests", "Promoted"}
            <= {each["reason"] for each in world.list("Event") if each["involvedObject"]["kind"] == "WheelBuild"}
        ),
        "the build's Events",
    )


def test_a_failed_script_is_reported_with_its_log_and_not_retried(world):
    world.apply_build()
    world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel()], code=3)
    build = world.finished("WheelBuild", "demo", "Failed", "ScriptFailed")
    status = build["status"]
    assert ready(build)["message"].startswith("The script exited with status 3. Read status.logTail")
    assert status["logTail"] == "first line\nlast line"
    assert world.read(status["logUrl"].removeprefix(f"s3://{world.name}/")) == b"first line\nlast line\n"
    assert len(status["attempts"]) == 1
    assert world.published("builds") == world.published("staging") == world.list("WheelTest") == []


@pytest.mark.parametrize(
    ("left", "reason", "cause"),
    [
        ("nothing", "NoWheels", "holds no wheel"),
        ("corrupt", "InvalidWheel", "demo-1.0-py3-none-any.whl"),
        ("other", "PackageMissing", "No wheel matches demo*; the set has other"),
        ("two", "InvalidWheel", "are one project"),
    ],
)
def test_a_bad_set_fails_the_build_and_publishes_nothing(world, left, reason, cause):
    wheels = {"nothing": [], "other": [world.wheel("other")], "two": [world.wheel(), world.wheel(version="2")]}
    if left == "corrupt":
        wheels[left] = [world.wheel("demo-good"), world.wheel()]
        wheels[left][1].write_bytes(b"not a zip")
    world.apply_build(packages=["demo*"])
    world.run_pod(world.open_job("WheelBuild", "demo"), wheels[left])
    assert cause in ready(world.finished("WheelBuild", "demo", "Failed", reason))["message"]
    assert world.published("staging") == world.list("WheelTest") == []


def test_a_wheel_is_released_under_its_real_name_with_its_plus_encoded_once(world):
    version = "0.10.0+rocm10.0.0a20260729"
    wheel = world.wheel("jax_rocm10_plugin", version, tag="cp313-cp313t-manylinux_2_27_x86_64")
    build = world.release(wheels=[wheel], pythonVersion="3.13t", packages=["jax-rocm*-plugin"])
    assert (build["status"]["wheels"][0]["name"], build["status"]["wheels"][0]["version"]) == (
        "jax-rocm10-plugin",
        version,
    )
    assert world.published("release") == [f"{FAMILY}/{wheel.name}"]
    page = world.read(f"release/{FAMILY}/jax-rocm10-plugin/index.html").decode()
    assert f'href="../{wheel.name.replace("+", "%2B")}#sha256=' in page


def test_a_build_waits_for_its_index_and_for_admission_to_it(world):
    name = f"{world.name}-late"
    world.apply_build(index=name)
    assert "kubectl get wheelindexes" in ready(world.until("WheelBuild", "demo", reason="IndexNotFound"))["message"]
    world.create("WheelIndex", name, spec=world.index_spec(namespaces=["elsewhere"]))
    assert "spec.namespaces" in ready(world.until("WheelBuild", "demo", reason="NamespaceNotAllowed"))["message"]
    assert world.list("Job") == []
    world.patch("WheelIndex", name, spec={"namespaces": [world.name]})
    world.until("WheelBuild", "demo", phase="Building")


def test_a_project_that_the_index_does_not_admit_is_not_staged(world):
    world.edit_index(projects=["jax*"])
    world.build(wheels=[world.wheel("torch"), world.wheel("JAX")])
    assert "and not torch" in ready(world.finished("WheelBuild", "demo", "Blocked", "ProjectNotAllowed"))["message"]
    assert world.published("staging") == world.list("WheelTest") == []


@pytest.mark.parametrize(("publish", "staged"), [("Staging", 1), ("None", 0)])
def test_a_build_that_asks_for_no_release_succeeds_without_one(world, publish, staged):
    world.build(publish=publish)
    world.run_test()
    world.finished("WheelBuild", "demo", "Succeeded")
    assert (len(world.published("staging")), world.list("Promotion")) == (staged, [])

    world.patch("WheelBuild", "demo", spec={"publish": "Release"})
    assert world.finished("WheelBuild", "demo", "Promoted")["status"]["runNumber"] == 1


@pytest.mark.parametrize(("layout", "gpus"), [("Flat", {"gpuTargets": ["gfx942"]}), ("PerFamily", {})])
def test_wheels_without_a_family_lie_directly_in_the_prefix(world, layout, gpus):
    world.edit_index(layout=layout)
    build = world.release(amdgpuFamily=None, **gpus)
    assert build["status"]["releaseUrl"] == f"{world.endpoint}/{world.name}/release/"
    assert world.published("release") == ["demo-1.0-py3-none-any.whl"]


def test_an_edit_of_the_inputs_starts_a_new_run_and_stops_the_old(world):
    world.apply_build()
    first = world.open_job("WheelBuild", "demo")["metadata"]["name"]
    names = {first}
    for number, script in ((2, "make other"), (3, "make")):
        world.patch("WheelBuild", "demo", spec={"build": {"script": script}})
        world.until("WheelBuild", "demo", runNumber=number)
        names.add(world.open_job("WheelBuild", "demo")["metadata"]["name"])
    assert len(names) == 3
    eventually(lambda: len(world.list("Job")) == 1, "the earlier Jobs to go")


def test_more_memory_repeats_a_failed_build_but_not_a_released_one(world):
    world.apply_build()
    world.set_pod(world.open_job("WheelBuild", "demo"), pods.ended(137, reason="OOMKilled"))
    world.finished("WheelBuild", "demo", "Failed", "OutOfMemory")
    world.patch("WheelBuild", "demo", spec={"build": {"resources": {"limits": {"memory": "8Gi"}}}})
    world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel()])
    world.run_test()
    run = world.finished("WheelBuild", "demo", "Promoted")["status"]["run"]

    world.patch("WheelBuild", "demo", spec={"build": {"resources": {"limits": {"memory": "9Gi"}}}})
    assert world.finished("WheelBuild", "demo", "Promoted")["status"]["run"] == run


def test_the_retry_annotation_repeats_a_failed_build(world):
    world.apply_build()
    world.run_pod(world.open_job("WheelBuild", "demo"), code=1)
    world.finished("WheelBuild", "demo", "Failed")
    world.annotate("WheelBuild", "demo", retry="again, please")
    world.run_pod(world.open_job("WheelBuild", "demo", 2), [world.wheel()])
    status = world.until("WheelBuild", "demo", phase="Testing", observedRetry="again, please")["status"]
    assert [each["result"] for each in status["attempts"]] == ["Failed", "Passed"]
    assert "logTail" not in status


def test_cancelling_stops_the_job_and_undoing_it_carries_on(world):
    world.apply_build()
    job = world.open_job("WheelBuild", "demo")
    world.patch("WheelBuild", "demo", spec={"cancel": True})
    world.finished("WheelBuild", "demo", "Cancelled")
    world.gone("Job", job["metadata"]["name"])

    world.patch("WheelBuild", "demo", spec={"cancel": False})
    world.run_pod(world.open_job("WheelBuild", "demo", 2), [world.wheel()])
    job = world.open_job("WheelTest", "demo-smoke")
    world.patch("WheelBuild", "demo", spec={"cancel": True})
    world.finished("WheelTest", "demo-smoke", "Cancelled")
    world.gone("Job", job["metadata"]["name"])

    world.patch("WheelBuild", "demo", spec={"cancel": False})
    world.run_test()
    world.until("WheelBuild", "demo", phase="Promoted")


def test_children_carry_no_tracking_metadata_and_an_expired_job_reruns_nothing(world):
    tracked = {
        "labels": {"app.kubernetes.io/instance": "argo-app", "wheel-operator.dev/pipeline": "nightly"},
        "annotations": {"argocd.argoproj.io/tracking-id": "argo-app:x"},
    }
    before = world.release(metadata=tracked)
    eventually(lambda: all("ttlSecondsAfterFinished" in job["spec"] for job in world.list("Job")), "the Jobs' TTL")
    children = [child for kind in ("Job", "Pod", "WheelTest", "Promotion") for child in world.list(kind)]
    assert len(children) == 6
    for child in children:
        assert "argo-app" not in str(child)
        assert child["metadata"]["labels"]["wheel-operator.dev/pipeline"] == "nightly"
        assert "finalizers" not in child["metadata"]

    for job in world.list("Job"):
        world.delete("Job", job["metadata"]["name"])
    world.patch("WheelBuild", "demo", spec={"build": {"retries": 5}})
    assert world.finished("WheelBuild", "demo", "Promoted")["status"]["attempts"] == before["status"]["attempts"]
    assert world.list("Job") == []


def test_the_longest_name_gives_legal_children(world):
    name = ".".join(["a" * 61] * 4) + ".bcde"
    world.build(name, tests=[{**SMOKE, "name": "n" * 63}])
    (test,) = eventually(lambda: world.list("WheelTest"), "the test")
    world.run_test(test["metadata"]["name"])
    world.finished("WheelBuild", name, "Promoted")


def test_a_job_that_the_api_server_refuses_is_explained(world):
    world.apply_build(build={"image": "builder", "script": "make", "nodeSelector": {"not a key": "x"}})
    message = ready(world.until("WheelBuild", "demo", reason="RequestRefused", phase="Pending"))["message"]
    assert "nodeSelector" in message
    world.patch("WheelBuild", "demo", spec={"build": {"nodeSelector": None}})
    assert world.open_job("WheelBuild", "demo")


def test_pythons_that_emit_one_file_name_test_and_ship_the_same_file(world):
    for python in ("11", "12"):
        plugin = world.wheel("plugin", tag=f"cp3{python}-cp3{python}-linux_x86_64", requires=["pjrt==1.0"])
        pjrt = world.wheel("pjrt", content=python, tag="py3-none-linux_x86_64")
        jaxlib = world.wheel("jaxlib", tag=f"cp3{python}-cp3{python}-linux_x86_64")
        world.build(f"lib{python}", [jaxlib], pythonVersion=f"3.{python}", publish="None", tests=[])
        needs = [{"build": f"lib{python}", "promote": False}]
        world.build(f"py{python}", [plugin, pjrt], pythonVersion=f"3.{python}", sources=[GIT], needs=needs)
    first, second = (world.get("WheelBuild", name)["status"] for name in ("py11", "py12"))
    assert second["wheels"][1]["sha256"] == first["wheels"][1]["sha256"]
    assert second["wheels"][1]["sharedFrom"] == first["run"]
    assert second["wheels"][1]["key"].startswith(f"builds/{second['run']}/")

    for name in ("py12", "py11"):
        job = world.open_job("WheelTest", f"{name}-smoke")
        assert world.to_install(job)[1].sha256 == first["wheels"][1]["sha256"]
        world.run_pod(job)
        world.finished("WheelBuild", name, "Promoted")
    assert len(world.published("release")) == 3
