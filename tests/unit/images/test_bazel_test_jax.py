import pytest

SINGLE = [f"//tests:{name}_gpu" for name in "abcd"]
MULTI = ["//tests:m_gpu"]
TESTS = {
    **{label: ["jax_test_gpu"] for label in SINGLE},
    "//tests:m_gpu": ["jax_test_gpu", "multiaccelerator"],
    "//tests:m_tpu": ["jax_test_tpu", "multiaccelerator"],
    "//tests:cuda_gpu": ["jax_test_gpu", "config-cuda-only"],
}
WHEELS = [f"{name}-0.11.1-py3-none-any.whl" for name in ("jax", "jaxlib", "jax_rocm7_plugin", "jax_rocm7_pjrt")]


@pytest.fixture(autouse=True)
def built(job):
    job.plan(TESTS)
    for name in WHEELS:
        (job.wheels / name).write_text(name)


def reported(job):
    files = sorted(job.reports.glob("bazel/tests/*/test.xml"))
    assert not any(file.is_symlink() for file in files)
    return [file.read_text().split('"')[1] for file in files]


def test_tests_the_built_wheels_here_and_now(job):
    job.run("bazel-test-jax", JAX_ENABLE_X64="1", TEST_WORKERS="3", TOKEN="secret")

    (call,) = job.calls("test")
    assert {file.name: file.read_text() for file in job.checkout.glob("dist/*")} == {name: name for name in WHEELS}
    assert (call["//jax:build_jax"], call["//jax:build_jaxlib"]) == ("false", "false")
    assert (call["strategy"], call["nocache_test_results"], call["local_test_jobs"]) == ("TestRunner=local", True, "3")
    assert call["repo_env"]["TF_ROCM_AMDGPU_TARGETS"] == "gfx1150,gfx1151"
    assert call["test_env"]["JAX_ENABLE_X64"] == "1"
    assert call["test_env"]["JAX_PLATFORMS"] == "rocm,cpu"
    assert call["test_env"]["LD_LIBRARY_PATH"] == f"{job.rocm}/lib"
    assert "TOKEN" not in call["test_env"]
    assert reported(job) == SINGLE
    assert job.calls()[-1]["command"] == "shutdown"


def test_the_multi_gpu_pass_follows_a_failure_and_gets_all_gpus(job):
    job.plan(TESTS, failing=SINGLE[:1])

    job.run("bazel-test-jax", GPU_COUNT="4", status=3)

    single, multi = job.calls("test")
    assert (single["targets"], single["run_under"]) == (SINGLE, None)
    assert (multi["targets"], multi["run_under"], multi["local_test_jobs"]) == (MULTI, "/usr/bin/env", "1")
    assert reported(job) == SINGLE + MULTI


def test_exclusions_apply_to_the_checkouts_list(job):
    job.write("build/rocm/ci_test_targets.txt", "# Comment\n\n//tests:gpu_tests\n-//tests:a_gpu  # slow\n")

    job.run("bazel-test-jax", "-//tests:b_gpu")

    assert reported(job) == SINGLE[2:]


def test_shards_run_each_target_once(job):
    for index in "01":
        job.run("bazel-test-jax", GPU_COUNT="2", SHARD_COUNT="2", SHARD_INDEX=index)

    assert sorted(target for call in job.calls("test") for target in call["targets"]) == SINGLE + MULTI


def test_an_empty_pass_is_no_failure_but_no_test_at_all_is(job):
    assert "No test ran" in job.run("bazel-test-jax", *MULTI, status=4)
    assert "single-GPU pass selected no test" in job.run("bazel-test-jax", *MULTI, GPU_COUNT="2")


def test_a_timeout_keeps_the_reports_so_far_and_stops_bazel(job):
    job.plan(TESTS, hanging=SINGLE[1:2])

    with job.start("bazel-test-jax") as process:
        assert "hanging\n" in process.stdout
        process.terminate()
        process.communicate()

    assert process.returncode == 143
    assert reported(job) == SINGLE[:1]
    assert job.calls()[-1]["command"] == "shutdown"


def test_bazel_is_never_left_to_pick_other_wheels(job):
    job.write("dist/jaxlib-9-py3-none-any.whl", "")
    assert "dist/ holds ['jaxlib-9" in job.run("bazel-test-jax", status=2)

    (job.wheels / WHEELS[-1]).unlink()
    assert "must hold one jax_rocm*_pjrt wheel" in job.run("bazel-test-jax", status=2)
    assert job.calls() == []


@pytest.mark.parametrize(
    ("arguments", "variables", "message"),
    [
        (["--jobs=2"], {}, "Options go in BAZEL_OPTIONS"),
        ([], {"GPU_COUNT": "0"}, "Give the test a GPU"),
        ([], {"PYTHON_VERSION": "3.13t"}, "free-threaded"),
        ([], {"ROCM_PATH": ""}, "ROCM_PATH is not set"),
        ([], {"SHARD_INDEX": "2", "SHARD_COUNT": "2"}, "must be below 2"),
        ([], {"TEST_WORKERS": "0"}, "1 or more"),
    ],
)
def test_bad_input_is_refused_before_bazel_starts(job, arguments, variables, message):
    assert message in job.run("bazel-test-jax", *arguments, status=2, **variables)
    assert job.calls() == []
