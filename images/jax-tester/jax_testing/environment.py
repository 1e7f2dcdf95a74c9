"""The variables that JAX's tests run with."""

import os

from jax_job.rocm import rocm_tree

# As in JAX's ROCm CI, but for the allocator: its choice changes between releases, and every release has this one.
_DEFAULTS = {
    "HSA_NO_SCRATCH_RECLAIM": "1",
    "JAX_ENABLE_X64": "0",
    "JAX_SKIP_SLOW_TESTS": "true",
    "NCCL_DEBUG": "WARN",
    "TF_CPP_MIN_LOG_LEVEL": "0",
    "XLA_FLAGS": (
        "--xla_gpu_force_compilation_parallelism=1 "
        "--xla_gpu_enable_nccl_comm_splitting=false "
        "--xla_gpu_enable_command_buffer="
    ),
    "XLA_PYTHON_CLIENT_ALLOCATOR": "platform",
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
}


def prepare_environment(gpus: int) -> None:
    for name, value in _DEFAULTS.items():
        os.environ.setdefault(name, value)
    # Callbacks and many tests need a CPU device too. JAX fails if any listed platform does, so this is no fallback.
    if gpus and os.environ.get("JAX_PLATFORMS", "") in ("", "rocm"):
        os.environ["JAX_PLATFORMS"] = "rocm,cpu"
    if os.environ.get("ROCM_PATH"):
        _expose_rocm()


def _expose_rocm() -> None:
    """The plugin looks in site-packages and in /opt/rocm, where a pod that is not root cannot put a link."""
    rocm = rocm_tree("lib")
    # First, so that a ROCm in the image cannot stand in for this one.
    os.environ["LD_LIBRARY_PATH"] = _joined(f"{rocm}/lib", os.environ.get("LD_LIBRARY_PATH"))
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
