"""Read what a test ran in: the packages that the runner listed, and the node's GPU driver."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from wheel_operator.agent.workspace import PACKAGES, Unreadable, Workspace
from wheel_operator.core.environment import MAX_PACKAGES, Package
from wheel_operator.core.text import one_line

_DRIVER_VERSION = Path("/sys/module/amdgpu/version")


def installed_packages(workspace: Workspace) -> tuple[Package, ...]:
    """Read the runner's list. The script could have changed it, so a line that is no package is left out."""
    lines, packages = [], []
    with suppress(Unreadable), workspace.open(PACKAGES) as file:
        lines = file.read(MAX_PACKAGES * 512).splitlines()[:MAX_PACKAGES]
    for line in lines:
        with suppress(ValidationError):
            packages.append(Package.model_validate_json(line))
    return tuple(packages)


def gpu_driver(version_file: Path = _DRIVER_VERSION) -> str:
    """Describe the amdgpu driver. Only AMD's own builds have a version; the kernel's is known by its release."""
    kernel = f"Linux {os.uname().release}"
    try:
        return f"amdgpu {one_line(version_file.read_text(errors='replace'))[:100]}, {kernel}"
    except OSError:
        return kernel
