"""The ROCm tree and the GPU targets that Bazel compiles with."""

import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from jax_job.command import Refusal, variable

_TARGET = "gfx[0-9a-z-]+(:[a-z]+[+-])*"
_REMEDY = "Set spec.rocm.tarUrl, tarballIndexUrl or indexUrl, or point ROCM_PATH at the ROCm in the image."


def rocm_tree(must_hold: str) -> Path:
    """Return ROCM_PATH or, without it, the tree of ROCm's pip packages."""
    if not os.environ.get("ROCM_PATH") and (sdk := shutil.which("rocm-sdk")):
        path = _pip_tree(sdk)
    else:
        path = Path(variable("ROCM_PATH", "/.*", f"It must be the absolute path of a ROCm tree. {_REMEDY}"))
    if not (path / must_hold).exists():
        raise Refusal(f"ROCm is at {path}, which has no {must_hold}. {_REMEDY}")
    return path


@cache
def _pip_tree(sdk: str) -> Path:
    """Ask rocm-sdk, which unpacks the tree the first time."""
    answer = subprocess.run([sdk, "path", "--root"], stdout=subprocess.PIPE, text=True, check=False)
    if answer.returncode:
        raise Refusal('`rocm-sdk path --root` failed. Install rocm[devel]; in a test, `requirements: ["rocm[devel]"]`.')
    return Path(answer.stdout.strip())


def rocm_major() -> int:
    """Return the major version of the ROCm tree, which becomes part of the wheels' names."""
    file = rocm_tree("bin/hipcc") / ".info/version"
    stated, found = os.environ.get("ROCM_VERSION", ""), file.read_text().strip() if file.exists() else ""
    majors = {int(match[0]) for version in (stated, found) if (match := re.match("[0-9]+", version))}
    if not majors:
        raise Refusal(f"Neither {file} nor ROCM_VERSION gives ROCm's version. Set spec.rocm.version.")
    if len(majors) > 1:
        raise Refusal(f"spec.rocm.version is {stated}, but {file} says {found}. Correct the version or the ROCm.")
    return majors.pop()


def require_known_plugin(plugin: str, loader: str, project: str) -> None:
    """Refuse a plugin package that `loader`, the source of the module that imports it, would never find.

    JAX then starts on the GPU without a word, and has no solver, sparse or random kernels.
    """
    known = sorted(set(re.findall(r"""["'](jax_rocm[0-9]+_plugin)["']""", loader)))
    # From JAX 0.11.1, jaxlib also searches the installed packages.
    if plugin not in known and "iter_modules" not in loader:
        raise Refusal(
            f"{project} does not know ROCm {rocm_major()}: it loads {' and '.join(known)}, and never {plugin}. "
            "Set spec.rocm.version to a ROCm that it knows, or use JAX 0.11.1 or later."
        )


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
