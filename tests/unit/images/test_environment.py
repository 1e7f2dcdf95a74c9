import os

import pytest

from jax_testing.environment import prepare_environment
from jax_testing.pod import Pod, Shard


@pytest.fixture
def prepared(job, monkeypatch):
    monkeypatch.chdir(job.checkout)

    def prepared(gpus=1, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", variables)
            prepare_environment(Pod(cpus=24, gpus=gpus, workers=8, shard=Shard(0, 1)))
        return variables

    return prepared


@pytest.mark.parametrize(
    ("gpus", "given", "expected"),
    [
        (1, {"JAX_PLATFORMS": "rocm"}, (None, "rocm")),
        (1, {"JAX_PLATFORMS": ""}, (None, "rocm")),
        (1, {}, (None, "rocm")),
        (1, {"JAX_PLATFORMS": "rocm", "JAX_PLATFORM_NAME": "cpu"}, (None, "rocm")),
        (1, {"JAX_PLATFORMS": "rocm,cpu"}, ("rocm,cpu", "rocm")),
        (1, {"JAX_PLATFORMS": "cpu"}, ("cpu", None)),
        (0, {}, (None, None)),
    ],
)
def test_a_gpu_test_gets_rocm_as_its_default_platform_and_no_list(prepared, gpus, given, expected):
    variables = prepared(gpus, **given)

    assert (variables.get("JAX_PLATFORMS"), variables.get("JAX_PLATFORM_NAME")) == expected


@pytest.mark.parametrize(
    ("script", "allocator", "expected"),
    [
        ("ci/run_pytest_rocm.sh", "address", "address"),
        ("ci/utilities/rocm_test_env.sh", '"address"', "address"),
        ("ci/run_pytest_rocm.sh", "platform", "default"),
        ("ci/run_pytest_cuda.sh", "address", "default"),
    ],
)
def test_the_allocator_is_the_checkouts_but_never_the_one_that_hangs(job, prepared, script, allocator, expected):
    job.write(script, f"# export XLA_PYTHON_CLIENT_ALLOCATOR=old\nexport XLA_PYTHON_CLIENT_ALLOCATOR={allocator}\n")

    assert prepared()["XLA_PYTHON_CLIENT_ALLOCATOR"] == expected
    assert prepared(XLA_PYTHON_CLIENT_ALLOCATOR="platform")["XLA_PYTHON_CLIENT_ALLOCATOR"] == "platform"


def test_the_workers_share_the_pods_cpus(prepared):
    assert prepared().items() >= {"NPROC": "24", "OPENBLAS_NUM_THREADS": "3", "OMP_NUM_THREADS": "3"}.items()


def test_a_tarballs_bundled_system_libraries_are_found(job, prepared):
    job.write(job.rocm / "lib/rocm_sysdeps/lib/libnuma.so", "")

    assert prepared(ROCM_PATH=str(job.rocm))["LD_LIBRARY_PATH"] == f"{job.rocm}/lib:{job.rocm}/lib/rocm_sysdeps/lib"
