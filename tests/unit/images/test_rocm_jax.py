"""build-jax-wheels in a checkout of ROCm/rocm-jax."""

from functools import partial
from pathlib import Path

import pytest

VERSION = "0.8.2+rocm7.12.0.20260310020000"


@pytest.fixture
def build(job):
    """Build in rocm-jax, with JAX 0.8.2 as the source `jax`."""
    job.declare("0.8.2")
    (job.checkout / "build/rocm/rocm.bazelrc").unlink()
    plugin = job.checkout.parent / "rocm-jax/jax_rocm_plugin"
    job.write(plugin / "build/build.py", (Path(__file__).parent / "standins/build_rocm_jax.py").read_text())
    job.write(plugin / "WORKSPACE", 'requirements = {"3.12": "@jax//build:requirements_lock_3_12.txt"}')
    job.write(plugin / "pjrt/python/version.py", '_version = "0.8.2"')
    job.write(plugin / "pjrt/python/__init__.py", 'NAMES = ["jax_rocm7_plugin", "jax_rocm60_plugin"]')
    job.program(job.workspace / "bin/patchelf", "")
    job.environment["CLANG_COMPILER_PATH"] = str(job.clang)
    return partial(job.run, "build-jax-wheels", cwd=plugin.parent)


def names(job):
    return sorted(file.name for file in job.wheels.iterdir())


def test_builds_the_three_wheels_of_the_workflow_with_one_bazel_at_a_time(job, build):
    settings = job.write(job.clang.with_name("clang.cfg"), "")

    build("jax-rocm-pjrt", "jax-rocm-plugin", "jaxlib")

    assert names(job) == [
        f"jax_rocm7_pjrt-{VERSION}-py3-none-manylinux_2_28_x86_64.whl",
        f"jax_rocm7_plugin-{VERSION}-py3-none-manylinux_2_28_x86_64.whl",
        f"jaxlib-{VERSION}-py3-none-any.whl",
    ]
    assert [(call["workspace"], call["command"]) for call in job.calls()] == [
        ("jax", "build"),
        ("jax", "shutdown"),
        *[("jax_rocm_plugin", "run")] * 2,
        ("jax_rocm_plugin", "shutdown"),
    ]
    call = job.calls("run")[0]
    assert call["repo_env"]["TF_ROCM_AMDGPU_TARGETS"] == "gfx1150,gfx1151"
    assert call["action_env"] == {
        "CLANG_COMPILER_PATH": str(job.clang),
        "ROCM_PATH": str(job.rocm),
        "HIPCC_COMPILE_FLAGS_APPEND": f"--config={settings}",
    }
    assert call["disk_cache"] == f"{job.cache}/disk"


@pytest.mark.parametrize(
    ("rocm", "suffix", "expected"),
    [
        ("7.2.1", "+rocm7.2.1", "jax_rocm7_pjrt-0.8.2+rocm7.2.1"),
        ("7.2.1", "", "jax_rocm7_pjrt-0.8.2"),
        ("6.4.2-120", "+rocm6.4.2", "jax_rocm60_pjrt-0.8.2+rocm6.4.2"),
    ],
)
def test_a_release_has_the_name_that_the_workflow_gave_it(job, build, rocm, suffix, expected):
    job.write(job.rocm / ".info/version", rocm)

    build("jax-rocm-pjrt", RELEASE_TYPE="release", VERSION_SUFFIX=suffix)

    assert names(job) == [f"{expected}-py3-none-manylinux_2_28_x86_64.whl"]


@pytest.mark.parametrize(
    ("files", "variables", "message"),
    [
        ({"../../rocm/.info/version": "10.0.0"}, {}, "rocm-jax 0.8.2 does not know ROCm 10"),
        ({"../../rocm/.info/version": "6.4.2"}, {"AMDGPU_TARGETS": "gfx950"}, "ROCm 6 cannot compile for gfx950"),
        ({"jax/version.py": "_version = '0.9.0'"}, {}, "rocm-jax is at 0.8.2, and the source `jax` at 0.9.0"),
        ({"../xla/WORKSPACE": ""}, {}, "rocm-jax records XLA's commit"),
        ({}, {"SOURCE_DIR": "/nowhere"}, "rocm-jax does not hold jaxlib"),
        ({}, {"PYTHON_VERSION": "3.13t"}, "rocm-jax 0.8.2 has no lock file for Python 3.13t"),
        ({}, {"CLANG_COMPILER_PATH": "/nowhere"}, "rocm-jax 0.8.2 compiles with the image's Clang 18"),
        ({}, {"VERSION_SUFFIX": ""}, "cannot give a wheel the version 0.8.2+20260310020000"),
    ],
)
def test_what_cannot_work_together_is_refused_before_jaxlib_is_compiled(job, build, files, variables, message):
    for name, text in files.items():
        job.write(name, text)

    assert message in build("jaxlib", "jax-rocm-plugin", status=2, **variables)
    assert job.calls() == []
