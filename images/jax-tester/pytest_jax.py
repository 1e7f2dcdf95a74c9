#!/usr/bin/env python3
"""Usage: pytest-jax [pytest argument]...

Run the tests of the JAX checkout in the current folder against the installed wheels. Without a path, all of tests/.

Reads REPORT_DIR and, if set, GPU_COUNT, SHARD_INDEX, SHARD_COUNT, ROCM_PATH and TEST_WORKERS.
"""

import os
import resource
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from jax_job import checkout
from jax_job.command import Refusal, folder, run, start
from jax_testing.diagnostics import record_diagnostics
from jax_testing.environment import must_use_rocm, prepare_environment
from jax_testing.gpu_check import require_rocm
from jax_testing.passes import Pass, run_passes
from jax_testing.pod import Pod

_TESTS_FAILED, _NO_TESTS_COLLECTED = 1, 5
# JAX's ROCm CI leaves these out.
_DESELECTED = (
    "tests/compilation_cache_test.py::CompilationCacheTest::test_task_using_cache_metric",
    "tests/multi_device_test.py::MultiDeviceTest::test_computation_follows_data",
    "tests/multiprocess_gpu_test.py::MultiProcessGpuTest::test_distributed_jax_visible_devices",
)
# These test a package that the jax wheel does not ship.
_IGNORED = "tests/pallas/pipelining"


def main(arguments: list[str]) -> int:
    checkout.require(Path("tests"))
    reports = folder("REPORT_DIR")
    pod = Pod.from_environment()
    if not (find_spec("pytest") and find_spec("xdist")):
        raise Refusal("pytest or pytest-xdist is missing. Run `pip install -r build/test-requirements.txt` first.")
    prepare_environment(pod)
    pod.confine()
    # A crashed worker would leave gigabytes in the workspace.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    record_diagnostics(reports)
    if must_use_rocm(pod):
        require_rocm()
    run_pass = partial(_run_pass, pod=pod, reports=reports, arguments=arguments)
    return run_passes(pod.gpus, run_pass, tests_failed=_TESTS_FAILED, nothing_selected=_NO_TESTS_COLLECTED)


def _run_pass(each: Pass, pod: Pod, reports: Path, arguments: list[str]) -> int:
    environment = dict(os.environ)
    plugins = str(Path(__file__).resolve().parent)
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, (environment.get("PYTHONPATH"), plugins)))
    # With this, JAX's conftest.py confines each worker to one GPU.
    environment.pop("JAX_ENABLE_ROCM_XDIST", None)
    if each is Pass.SINGLE and pod.gpus:
        environment["JAX_ENABLE_ROCM_XDIST"] = str(pod.gpus)
    # -P keeps the checkout's jax and jaxlib folders from hiding the installed packages.
    command = [sys.executable, "-P", "-m", "pytest", "-p", "jax_testing.plugin", f"--gpu-pass={each}"]
    command += ["--override-ini=testpaths=tests", "--continue-on-collection-errors", "--tb=short"]
    command += [f"--deselect={test}" for test in _DESELECTED] + [f"--ignore={_IGNORED}"]
    # One worker, and not none, for the multi-GPU pass: a test that crashes it is then reported and the rest still run.
    command += [f"--numprocesses={pod.workers if each is Pass.SINGLE else 1}", f"--junitxml={reports}/junit-{each}.xml"]
    return run([*command, *arguments], environment)


if __name__ == "__main__":
    start(main, __doc__)
