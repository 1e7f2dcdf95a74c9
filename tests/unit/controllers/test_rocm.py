"""Which ROCm a pipeline's builds, their pods and their tests are given."""

import pytest

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import pin, queries_of
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.jobs.protocol import PLAN_VARIABLE, Answers, FetchPlan, Queries
from wheel_operator.jobs.spec.task import build_task, wheel_test_task

GPU = resources.settings().gpu
INDEX = "https://example.com/whl"
TARGETS = {"amdgpuFamily": None, "gpuTargets": ["gfx942", "gfx950"]}
PACKAGES = [{"url": f"{INDEX}/rocm-7.2.tar.gz", "sha256": "a" * 64}]


def pipeline(rocm, versions=("latest", "7.1")):
    template = {"build": {"image": "builder", "script": "make"}, "rocm": rocm, **TARGETS}
    spec = {
        "matrix": {"pythonVersion": ["3.12", "3.13"], "rocmVersion": versions},
        "builds": [{"name": "a", "template": template}],
        "skipIfUnchanged": True,
    }
    return WheelPipeline(metadata={"name": "nightly", "namespace": "ci", "uid": "u"}, spec=spec)


def task_of_test(build, **spec):
    metadata = {"name": "smoke", "namespace": "ci", "uid": "t"}
    test = WheelTest(metadata=metadata, spec={"build": "demo", "image": "tester", "script": "true", **spec})
    return wheel_test_task(test, build, GPU)


def test_builds_for_a_list_of_targets_share_the_latest_multi_arch_tarball():
    planned = expand(pipeline({"tarballIndexUrl": INDEX}).spec)
    assert [each.family for each in queries_of(planned, GPU).tarballs] == ["multiarch"]
    pinned = pin(planned, Answers(rocm_versions=["7.2"]), GPU)
    assert [each.spec.rocm.version for each in pinned] == ["7.2", "7.1"] * 2


def test_a_run_is_skipped_until_a_package_has_other_bytes():
    nightly = pipeline({"indexUrl": INDEX}, ["7.2"])

    def launch(sha256, **content):
        release = {"version": "7.2", "packages": [{**PACKAGES[0], "sha256": sha256, **content}]}
        builds = pin(expand(nightly.spec), Answers(rocm_releases=[release] * 2), GPU)
        assert queries_of(builds, GPU) == Queries()
        return runs.launch(nightly, runs.new_run(nightly, 1, NOW), builds, NOW)[0]

    nightly = nightly.but(status=nightly.status.but(succeeded_inputs=[launch("a" * 64).inputs_digest]))
    assert (launch("a" * 64).phase, launch("b" * 64).phase) == ("Skipped", "Running")
    same, other = ({"contentSha256": letter * 64} for letter in "cd")
    assert launch("a" * 64, **same).inputs_digest == launch("b" * 64, **same).inputs_digest
    assert launch("a" * 64, **same).inputs_digest != launch("b" * 64, **other).inputs_digest


@pytest.mark.parametrize(
    "rocm", [{"indexUrl": INDEX, "packages": PACKAGES}, {"tarballIndexUrl": INDEX, "tarSha256": "a" * 64}]
)
def test_latest_in_a_matrix_cannot_have_a_digest(rocm):
    with pytest.raises(InvalidSpec, match="which no latest version can keep to"):
        expand(pipeline(rocm).spec)


@pytest.mark.parametrize(
    ("extras", "wanted"), [(None, ("libraries",)), ([], ()), (["Device_GFX942"], ("device-gfx942",))]
)
def test_a_build_gets_its_extras_and_the_development_files(extras, wanted):
    (planned, *_) = expand(pipeline({"indexUrl": INDEX, "extras": extras}).spec)
    task = build_task(resources.build(rocm=planned.spec.rocm.to_json()), GPU)
    assert (task.pip_rocm.extras, task.pip_rocm.with_devel, task.rocm) == (wanted, True, None)
    assert task.variables["ROCM_PATH"] == "/workspace/rocm"


def test_a_test_gets_the_builds_files_and_no_path():
    build = resources.built(rocm={"version": "latest", "indexUrl": INDEX}, **TARGETS)
    rocm = {"version": "7.2", "url": INDEX, "sha256": "c" * 64, "packages": PACKAGES}
    build = build.but(status=build.status.but(rocm=rocm))
    task = task_of_test(build, gpuTarget="gfx950")
    assert (task.rocm, task.pip_rocm.packages) == (None, build.status.rocm.packages)
    assert (task.pip_rocm.version, task.pip_rocm.targets, task.pip_rocm.with_devel) == ("7.2", ("gfx950",), False)
    assert (task.variables["ROCM_VERSION"], "ROCM_PATH" in task.variables) == ("7.2", False)


@pytest.mark.parametrize(("given", "limit"), [({}, None), ({"rocmLimit": "1.5Gi"}, 3 * 2**29), ({"rocmLimit": 0}, 0)])
def test_the_agent_is_told_the_limit_of_the_cache_and_how_long_the_pod_may_last(given, limit):
    step = {"caches": [{"claimName": "cache", "mountPath": "/cache", **given}], "startTimeout": "5m"}
    body = resources.job(resources.build(step, rocm={"version": "7.2", "indexUrl": INDEX}))
    env = body["spec"]["template"]["spec"]["initContainers"][0]["env"]
    plan = FetchPlan.model_validate_json(next(each["value"] for each in env if each["name"] == PLAN_VARIABLE))
    assert (plan.cache, plan.cache_limit, plan.start_timeout_seconds) == ("/cache", limit, 300)
