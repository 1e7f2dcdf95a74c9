import json

import pytest

from wheel_operator.agent.junit.cases import Tally
from wheel_operator.agent.junit.reader import read_report

SINGLE = [f"//tests:{name}_gpu" for name in "abcd"]
MULTI = ["//tests:m_gpu"]
TESTS = {
    **{label: ["jax_test_gpu"] for label in SINGLE},
    "//tests:m_gpu": ["jax_test_gpu", "multiaccelerator"],
    "//tests:m_tpu": ["jax_test_tpu", "multiaccelerator"],
    "//tests:cuda_gpu": ["jax_test_gpu", "config-cuda-only"],
}
WHEELS = [f"{name}-0.11.1-py3-none-any.whl" for name in ("jax", "jaxlib", "jax_rocm7_plugin", "jax_rocm7_pjrt")]
SCRIPT = "ci/run_bazel_test_rocm_rbe.sh"


@pytest.fixture(autouse=True)
def built(job):
    job.plan(TESTS)
    job.write(SCRIPT, "bazel test -- \\\n  //tests:gpu_tests\n")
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
    assert call["test_env"]["JAX_PLATFORM_NAME"] == "rocm"
    assert {"DEBUG_HIP_DYNAMIC_QUEUES", "ROCPROFILER_QUEUE_INTERPOSITION", "OMP_NUM_THREADS"} < call["test_env"].keys()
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


def test_a_checkout_without_a_list_runs_what_its_script_runs(job):
    script = r"""
        SKIPPED=(
            -//tests:a_gpu
            # -//tests:b_gpu
            -//tests:c_gpu
        )
        /usr/bin/bazel test \
            --//jax:build_jaxlib=false \
            --test_env=JAX_EXCLUDE_TEST_TARGETS=Some.testCase \
            -- \
            //tests:gpu_tests \
            "${SKIPPED[@]}"
    """
    job.write(SCRIPT, script)

    job.run("bazel-test-jax")

    (call,) = job.calls("test")
    assert call["patterns"] == ["//tests:gpu_tests", "-//tests:a_gpu", "-//tests:c_gpu"]
    assert call["test_env"]["JAX_EXCLUDE_TEST_TARGETS"] == "Some.testCase"

    job.write(SCRIPT, "")
    assert "lists a target. Name some" in job.run("bazel-test-jax", status=2)


def report(**cases):
    """Return a report in the form of absl's, given each case's failure or an empty text."""
    entries = "".join(
        f'<testcase name="{name}" status="run" classname="T">{body}</testcase>' for name, body in cases.items()
    )
    totals = f'tests="{len(cases)}" failures="{entries.count("<failure")}" errors="{entries.count("<error")}"'
    return f"<testsuites {totals}><testsuite name='T' {totals}>{entries}</testsuite></testsuites>"


FAILURE, ERROR = '<failure message="1 != 2">trace</failure>', '<error message="exited with 139"/>'


@pytest.mark.parametrize(
    ("attempts", "passed", "flaky", "failed"),
    [
        ([report(a=FAILURE, b=""), report(a=ERROR, b=""), report(a="", b="")], 1, 1, 0),
        ([report(a=FAILURE, b=FAILURE), report(a="", b=FAILURE)], 0, 1, 1),
        ([report(a=FAILURE, b=""), report(a=FAILURE, b="")], 1, 0, 1),
        ([report(target=ERROR), "<testsuites><te", report(a="", b="")], 2, 1, 0),
        ([report(a=FAILURE, b=""), report(target=ERROR)], 0, 0, 1),
    ],
    ids=["passes at last", "one of two passes", "always fails", "crashes at first", "crashes at last"],
)
def test_the_operator_counts_an_earlier_attempts_failure_as_a_flake(job, attempts, passed, flaky, failed):
    job.plan(TESTS, attempts={SINGLE[0]: attempts}, failing=SINGLE[:failed])

    job.run("bazel-test-jax", SINGLE[0], status=3 if failed else 0)

    tally = Tally()
    for path in job.reports.rglob("*.xml"):
        with path.open("rb") as file:
            read_report(file, tally)
    assert (tally.passed, tally.flaky, tally.failed) == (passed, flaky, failed)
    assert (job.reports / "bazel/tests/a_gpu/attempt_1.log").read_text() == "log 1"


def test_jax_0_10_1_is_tested_with_the_images_clang(job):
    job.use_the_configs_of_0_10_1()

    job.run("bazel-test-jax", CLANG_COMPILER_PATH=str(job.clang))

    (call,) = job.calls("test")
    assert (call["config"], call["action_env"]["CLANG_COMPILER_PATH"]) == (["rocm"], str(job.clang))


def test_rocm_from_pip_reaches_bazels_own_python(job):
    job.use_rocm_from_pip(devel=True)

    job.run("bazel-test-jax")

    (call,) = job.calls("test")
    assert call["repo_env"]["ROCM_PATH"] == str(job.rocm)
    assert call["test_env"]["LD_LIBRARY_PATH"] == f"{job.rocm}/lib"


def test_rocm_from_pip_needs_its_development_files(job):
    job.use_rocm_from_pip(devel=False)

    assert 'requirements: ["rocm[devel]"]' in job.run("bazel-test-jax", status=2)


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


def rerun_of(job, *cases):
    job.write("tests/b.py", "class FftTest(Base):\n  pass\n")
    job.write("tests/c.py", "class OtherTest(Base):\n  pass\n")
    return {"WHEEL_OPERATOR_RERUN": str(job.write("rerun.json", json.dumps(cases)))}


def test_a_control_run_reruns_only_the_failed_cases_in_their_target(job):
    cases = ("__main__.FftTest::testFft3 (shape=(2, 3))", "__main__.FftTest::testRfft")

    job.run("bazel-test-jax", GPU_COUNT="2", **rerun_of(job, *cases))

    (call,) = job.calls("test")
    assert (call["targets"], call["test_sharding_strategy"]) == (["//tests:b_gpu"], "disabled")
    assert call["test_filter"] == "FftTest.testFft3 FftTest.testRfft"
    assert reported(job) == ["//tests:b_gpu"]
    assert list((job.checkout / "bazel-testlogs").resolve().rglob("test.xml")) == []


def test_a_control_run_looks_in_every_target_for_a_class_that_no_file_defines(job):
    job.run("bazel-test-jax", **rerun_of(job, "__main__.FftTest::testFft3", "__main__.GeneratedTest::testA"))

    assert reported(job) == SINGLE


def test_targets_are_dealt_by_the_durations_of_their_files_classes(job, tmp_path):
    for name, group in zip("abcd", ("A", "Slow", "C", "New"), strict=True):
        job.write(f"tests/{name}.py", f"class {group}(Base):\n  pass\n")
    notes = []
    for shard in range(2):
        (folder := tmp_path / f"notes-{shard}").mkdir()
        plan = {"shard": shard, "count": 2, "notes": str(folder), "classes": {"A": 10, "Slow": 900, "C": 20}}
        job.run("bazel-test-jax", WHEEL_OPERATOR_DEAL=str(job.write("deal.json", json.dumps(plan))))
        notes += [json.loads(each.read_text()) for each in folder.iterdir()]

    slow, others = [SINGLE[1]], [SINGLE[0], *SINGLE[2:]]
    assert [call["targets"] for call in job.calls("test")] == [slow, others]
    assert [(each["taken"], sorted(each["left"]), each["unreported"]) for each in notes] == [
        (slow, others, []),
        (others, slow, []),
    ]
