"""Real pytest and pytest-xdist, on a suite of a few lines."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from wheel_operator.agent.runner import rerun

SUITE = """
import json, os, pathlib, pytest

@pytest.fixture(autouse=True)
def record(request):
    pathlib.Path(request.node.name + ".json").write_text(json.dumps(dict(os.environ)))

@pytest.mark.parametrize("number", range(6))
def test_one(number):
    assert str(number) != os.environ.get("FAIL")

@pytest.mark.multiaccelerator
def test_many():
    pass
"""
SINGLE = [f"test_one[{number}]" for number in range(6)]


@pytest.fixture(autouse=True)
def suite(job):
    job.write("pyproject.toml", "[tool.pytest.ini_options]\nmarkers = ['multiaccelerator']\n")
    job.write("tests/core_test.py", SUITE)
    job.write("benchmarks/other_test.py", "def test_outside_of_tests(): assert False")
    job.environment |= {"TEST_WORKERS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "xdist.plugin"}


def cases(job, name, having="."):
    report = ElementTree.parse(job.reports / f"junit-{name}.xml")
    return sorted(case.get("name") for case in report.iter("testcase") if case.find(having) is not None)


def seen_by(job, test):
    return json.loads((job.checkout / f"{test}.json").read_text())


def test_both_passes_run_in_their_environments_though_the_first_fails(job):
    job.write(job.rocm / "bin/rocm-smi", "#!/bin/sh\necho two GPUs; exit 1").chmod(0o755)
    variables = {"JAX_PLATFORMS": "rocm", "JAX_ENABLE_X64": "1", "LD_LIBRARY_PATH": "/image/lib"}

    job.run("pytest-jax", GPU_COUNT="2", TEST_WORKERS="2", FAIL="3", status=1, **variables)

    assert (cases(job, "single"), cases(job, "multi")) == (SINGLE, ["test_many"])
    assert cases(job, "single", having="failure") == ["test_one[3]"]
    single, multi = seen_by(job, SINGLE[0]), seen_by(job, "test_many")
    assert (single["JAX_ENABLE_ROCM_XDIST"], single["PYTEST_XDIST_WORKER_COUNT"]) == ("2", "2")
    assert "JAX_ENABLE_ROCM_XDIST" not in multi
    assert multi["PYTEST_XDIST_WORKER_COUNT"] == "1"
    assert (multi["JAX_ENABLE_X64"], multi["JAX_SKIP_SLOW_TESTS"]) == ("1", "true")
    assert (single["ROCPROFILER_QUEUE_INTERPOSITION"], single["DEBUG_HIP_DYNAMIC_QUEUES"]) == ("0", "0")
    assert single["OPENBLAS_NUM_THREADS"] == single["OMP_NUM_THREADS"] == str(max(1, int(single["NPROC"]) // 2))
    assert multi["LD_LIBRARY_PATH"] == f"{job.rocm}/lib:/image/lib"
    assert multi["JAX_ROCM_PLUGIN_INTERNAL_LLD_PATH"] == f"{job.rocm}/lib/llvm/bin"
    diagnostics = (job.reports / "diagnostics.txt").read_text()
    assert all(text in diagnostics for text in ("pip ran freeze", "two GPUs", "the installed jax"))


def test_shards_run_each_test_once(job):
    shards = []
    for index in "01":
        job.run("pytest-jax", SHARD_COUNT="2", SHARD_INDEX=index)
        shards.append(cases(job, "single"))

    assert all(shards)
    assert sorted(shards[0] + shards[1]) == SINGLE
    assert not (job.reports / "junit-multi.xml").exists()


def test_an_empty_pass_is_no_failure_but_no_test_at_all_is(job):
    assert "No test ran" in job.run("pytest-jax", "-m", "multiaccelerator", status=5)
    assert "single-GPU pass selected no test" in job.run("pytest-jax", "-m", "multiaccelerator", GPU_COUNT="2")
    assert cases(job, "multi") == ["test_many"]


def test_the_checkout_lends_test_helpers_and_nothing_else(job):
    job.write("jax/__init__.py", "raise AssertionError('the checkout was imported')")
    for name in ("hypothesis_test_util", "latest"):
        job.write(f"jax/{name}.py", "")
    job.write("tests/helper_test.py", "def test_helper(): import jax.hypothesis_test_util")
    job.write("tests/missing_test.py", "import jax.latest")

    job.run("pytest-jax", "tests/helper_test.py", "tests/missing_test.py", GPU_COUNT="0", ROCM_PATH="", status=1)

    assert cases(job, "single") == ["test_helper", "tests.missing_test"]
    assert cases(job, "single", having="*") == ["tests.missing_test"]


def test_rocm_from_pip_gets_no_path_of_ours(job):
    job.use_rocm_from_pip(devel=True)

    job.run("pytest-jax")

    assert not [name for name, value in seen_by(job, SINGLE[0]).items() if str(job.rocm) in value]


@pytest.mark.parametrize("platforms", ["rocm", "", "rocm,cpu"])
def test_a_gpu_test_fails_without_rocm_though_no_case_uses_it(job, platforms):
    output = job.run("pytest-jax", NO_ROCM="1", JAX_PLATFORMS=platforms, status=2)

    assert "Unknown backend rocm" in output
    assert "a GPU test may not run on the CPU" in output
    assert [file.name for file in job.reports.iterdir()] == ["diagnostics.txt"]


def test_a_gpu_test_fails_if_jaxlib_does_not_load_the_plugins_kernels(job):
    job.write(job.workspace / "site/jaxlib/plugin_support.py", "def import_from_plugin(*names): return None")

    assert "jaxlib does not load the plugin's kernels" in job.run("pytest-jax", status=2)


def test_a_control_run_reruns_only_the_failed_case(job):
    shutil.copy(rerun.__file__, job.workspace / f"site/{rerun.MODULE}.py")
    cases = job.write("rerun.json", json.dumps(["tests.core_test::test_one[3]"]))
    variables = {"PYTEST_PLUGINS": f"{rerun.MODULE},xdist.plugin", rerun.CASES_VARIABLE: str(cases)}

    job.run("pytest-jax", GPU_COUNT="2", FAIL="3", status=1, **variables)

    assert [file.name for file in job.checkout.glob("test_*.json")] == ["test_one[3].json"]
