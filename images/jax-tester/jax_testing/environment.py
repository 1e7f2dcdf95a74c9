"""The variables that JAX's tests run with."""

import os
import re
from pathlib import Path

from jax_job.rocm import rocm_tree
from jax_testing.pod import Pod

# As in JAX's ROCm CI and in TheRock's.
_DEFAULTS = {
    "DEBUG_HIP_DYNAMIC_QUEUES": "0",
    "HSA_NO_SCRATCH_RECLAIM": "1",
    "JAX_ENABLE_X64": "0",
    "JAX_SKIP_SLOW_TESTS": "true",
    "NCCL_DEBUG": "WARN",
    "ROCPROFILER_QUEUE_INTERPOSITION": "0",
    "TF_CPP_MIN_LOG_LEVEL": "0",
    "XLA_FLAGS": (
        "--xla_gpu_force_compilation_parallelism=1 "
        "--xla_gpu_enable_nccl_comm_splitting=false "
        "--xla_gpu_enable_command_buffer="
    ),
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
}
# ROCm's fork has moved the variables out of the script.
_CI_SCRIPTS = (Path("ci/utilities/rocm_test_env.sh"), Path("ci/run_pytest_rocm.sh"))


def prepare_environment(pod: Pod) -> None:
    threads = str(max(1, pod.cpus // pod.workers))
    sized = {"NPROC": str(pod.cpus), "OMP_NUM_THREADS": threads, "OPENBLAS_NUM_THREADS": threads}
    for name, value in {**_DEFAULTS, **sized, "XLA_PYTHON_CLIENT_ALLOCATOR": _allocator()}.items():
        os.environ.setdefault(name, value)
    if must_use_rocm(pod):
        _rule_out_the_cpu()
    # ROCm from pip has no ROCM_PATH. The wheels must find it by themselves, as they do for a user.
    if os.environ.get("ROCM_PATH"):
        expose_rocm(rocm_tree("lib"))


def must_use_rocm(pod: Pod) -> bool:
    """Say whether this is a GPU test. With another platform first in JAX_PLATFORMS, the operator counts it as none."""
    return pod.gpus > 0 and os.environ.get("JAX_PLATFORMS", "").split(",")[0].strip().lower() in ("", "rocm")


def _rule_out_the_cpu() -> None:
    """Make JAX fail without ROCm, in a way that its own suite can pass.

    The operator's JAX_PLATFORMS=rocm leaves callbacks no CPU device, and any list silences the line about an absent
    TPU that logging_test.py expects. JAX_PLATFORM_NAME lets every platform start, and only fixes the default one.
    """
    if "," not in os.environ.get("JAX_PLATFORMS", ""):
        os.environ.pop("JAX_PLATFORMS", None)
    os.environ["JAX_PLATFORM_NAME"] = "rocm"


def _allocator() -> str:
    """Return the allocator of the checkout's own CI, since a release may lack that of the next.

    Never `platform`, which JAX's CI gave up because it hangs.
    """
    scripts = "\n".join(script.read_text() for script in _CI_SCRIPTS if script.exists())
    match = re.search(r"""^\s*export XLA_PYTHON_CLIENT_ALLOCATOR=["']?(\w+)""", scripts, re.MULTILINE)
    return match[1] if match and match[1] != "platform" else "default"


def expose_rocm(rocm: Path) -> None:
    """Point the plugin at a ROCm tree. It looks in /opt/rocm, where a pod that is not root cannot put a link."""
    # First, so that a ROCm in the image cannot stand in for this one.
    libraries = [str(folder) for folder in (rocm / "lib", rocm / "lib/rocm_sysdeps/lib") if folder.is_dir()]
    os.environ["LD_LIBRARY_PATH"] = _joined(*libraries, os.environ.get("LD_LIBRARY_PATH"))
    # Last, so that the virtual environment's Python stays first.
    os.environ["PATH"] = _joined(os.environ.get("PATH"), f"{rocm}/bin")
    for name, folder in (
        ("HIP_DEVICE_LIB_PATH", rocm / "lib/llvm/amdgcn/bitcode"),
        ("JAX_ROCM_PLUGIN_INTERNAL_BITCODE_PATH", rocm / "lib/llvm/amdgcn/bitcode"),
        ("JAX_ROCM_PLUGIN_INTERNAL_LLD_PATH", rocm / "lib/llvm/bin"),
    ):
        if folder.is_dir():
            os.environ.setdefault(name, str(folder))


def _joined(*paths: str | None) -> str:
    return os.pathsep.join(filter(None, paths))
