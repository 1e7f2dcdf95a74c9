"""The host compiler, for the checkouts whose Bazel rules do not download one."""

import os
import shutil
from pathlib import Path

from jax_job.command import Refusal

# Where JAX's configs look for it.
_DEFAULT = "/usr/lib/llvm-18/bin/clang"


def local_clang(project: str) -> Path:
    wanted = os.environ.get("CLANG_COMPILER_PATH") or _DEFAULT
    if not (found := shutil.which(wanted)):
        raise Refusal(
            f"{project} compiles with the image's Clang 18, and there is none at {wanted}. "
            "Use an image that has it, or point CLANG_COMPILER_PATH at it."
        )
    return Path(found).absolute()


def clang_options(config_options: list[str], project: str) -> list[str]:
    """Return what must follow a config that names a local Clang. A hermetic config needs nothing."""
    if not any("CLANG_COMPILER_PATH=" in option for option in config_options):
        return []
    return [f"--action_env=CLANG_COMPILER_PATH={local_clang(project)}"]
