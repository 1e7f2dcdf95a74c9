"""A C extension that carries a HIP kernel."""

import re
from importlib.metadata import version

from hello_hip._native import kernel_bundle

__all__ = ["greeting", "kernel_bundle", "targets"]


def targets() -> list[str]:
    """Return the gfx targets for which the extension holds device code."""
    found = re.findall(rb"hipv4-amdgcn-amd-amdhsa--(gfx[0-9a-f]+)", kernel_bundle())
    return sorted({target.decode() for target in found})


def greeting() -> str:
    return f"Hello from hello-hip {version('hello-hip')}, with a kernel for {', '.join(targets())}."
