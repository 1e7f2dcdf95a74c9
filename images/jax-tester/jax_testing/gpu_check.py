"""Check that the installed JAX computes on ROCm, before hours of tests find out one by one."""

import sys

from jax_job.command import Refusal, run

_NO_KERNELS = 3
# jaxlib swallows the error of a kernel module that it cannot find or load.
_CHECK = f"""
import jax, sys
jax.devices("rocm")
from jaxlib.plugin_support import import_from_plugin
sys.exit(0 if import_from_plugin("rocm", "_solver") else {_NO_KERNELS})
"""


def require_rocm() -> None:
    status = run([sys.executable, "-P", "-c", _CHECK])
    if status == _NO_KERNELS:
        raise Refusal(
            "JAX runs on ROCm, but jaxlib does not load the plugin's kernels. Check that ROCm has its libraries, and "
            "that jaxlib knows ROCm's major version: ROCm 10 needs jaxlib 0.11.1 or later."
        )
    if status:
        raise Refusal(
            "JAX cannot start ROCm, and a GPU test may not run on the CPU. The error above gives the cause. "
            "Check that the set has plugin and PJRT, and that the build names the ROCm that they were built with."
        )
