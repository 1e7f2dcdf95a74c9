"""The ROCm tree and the GPU targets that Bazel compiles with."""

from pathlib import Path

from jax_job.command import Refusal, variable

_TARGET = "gfx[0-9a-z-]+(:[a-z]+[+-])*"


def rocm_tree(must_hold: str) -> Path:
    remedy = "Set spec.rocm.tarUrl or spec.rocm.tarballIndexUrl, or point ROCM_PATH at the ROCm in the image."
    path = Path(variable("ROCM_PATH", "/.*", f"It must be the absolute path of a ROCm tree. {remedy}"))
    if not (path / must_hold).exists():
        raise Refusal(f"ROCM_PATH is {path}, which has no {must_hold}. {remedy}")
    return path


def amdgpu_targets() -> str:
    remedy = "Set spec.amdgpuFamily or spec.gpuTargets; the value reads like gfx942,gfx950."
    return variable("AMDGPU_TARGETS", f"{_TARGET}(,{_TARGET})*", remedy)


def rocm_options() -> list[str]:
    """Return options that must follow the --config that they override.

    Without ROCM_PATH, Bazel downloads a ROCm of its own choice and says nothing. The toolchain reads the targets
    from the repository environment, which build.py's --rocm_amdgpu_targets does not reach.
    """
    return [
        f"--repo_env=ROCM_PATH={rocm_tree('bin/hipcc')}",
        f"--repo_env=TF_ROCM_AMDGPU_TARGETS={amdgpu_targets()}",
    ]
