"""The JAX images' commands under the real runner, with ROCm from a stand-in pip index."""

import shlex
from pathlib import Path

import pytest

from tests.integration.agent.test_rocm_packages import index, pinned, run_pod  # noqa: F401 - fixtures
from tests.support.rocm_index import wheel_that_calls_rocm
from tests.unit.images.job import Job, lay_out_images

pytestmark = pytest.mark.long

SUITE = """
import os, demo

def test_finds_rocm_by_itself():
    assert demo.answer() == 42
    assert not {"LD_LIBRARY_PATH", "ROCM_PATH", "HIP_DEVICE_LIB_PATH"} & os.environ.keys()
"""


@pytest.fixture
def job(tmp_path):
    return Job(tmp_path / "job", lay_out_images(tmp_path / "images"))


def in_checkout(job, command):
    """Return a script with the job's variables, but for those that say where ROCm and Python are."""
    variables = dict(job.environment)
    del variables["ROCM_PATH"]
    programs, site = variables.pop("PATH").split(":")[1], variables.pop("PYTHONPATH")
    return f"""
        export {shlex.join(f"{name}={value}" for name, value in variables.items())}
        export PATH={programs}:$PATH PYTHONPATH=${{PYTHONPATH:+$PYTHONPATH:}}{site}
        cd {job.checkout}
        {command}
    """


def test_the_builder_compiles_with_the_development_files(job, pinned, tmp_path):  # noqa: F811
    # The operator's ROCM_PATH is /workspace/rocm.
    script = 'export ROCM_PATH="${PWD%/*}/rocm"' + in_checkout(job, "build-jax-wheels jax-rocm-pjrt")

    assert run_pod(tmp_path / "pod", pinned(), script)[0] == "0"

    assert Path(job.calls("build")[0]["repo_env"]["ROCM_PATH"]).resolve().name == "_rocm_sdk_devel"
    assert [wheel.name.partition("-")[0] for wheel in job.wheels.iterdir()] == ["jax_rocm7_pjrt"]


def test_pytest_gets_no_library_path_and_bazel_the_development_files(job, pinned, tmp_path):  # noqa: F811
    job.environment["PYTHONPATH"] += f":{Path(pytest.__file__).parents[1]}"
    job.environment |= {"TEST_WORKERS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "xdist.plugin"}
    job.write("tests/core_test.py", SUITE)
    job.plan({"//tests:a_gpu": ["jax_test_gpu"]})
    for name in ("jax", "jaxlib", "jax_rocm7_plugin", "jax_rocm7_pjrt"):
        (job.wheels / f"{name}-0.11.1-py3-none-any.whl").touch()
    script = in_checkout(job, "pytest-jax; bazel-test-jax //tests:a_gpu")
    pod = {"wheel": wheel_that_calls_rocm(tmp_path), "gpu": "gfx942", "requirements": ["rocm[devel]"]}

    ending, log = run_pod(tmp_path / "pod", pinned(), script, **pod)

    assert (ending, "1 passed" in log) == ("0", True)
    assert Path(job.calls("test")[0]["test_env"]["LD_LIBRARY_PATH"], "libhipblas.so").is_file()
