"""Device wheels: the wheels of a multi-arch set that hold the code of one GPU target, or of a group of targets.

They are known by their project's name, which ends as in `rocm-sdk-device-gfx942` or `amd-torch-device-gfx110x`.
"""

import re
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheel_operator.core.audit.targets import covers

_PROCESSOR = re.compile(r"gfx(?P<major>[0-9]{1,2})(?P<minor>[0-9])[0-9a-f]")
_NAME = re.compile(r"(?P<stem>.+-device)-(?P<gpus>gfx[0-9]{1,2}(?:[0-9][0-9a-fx]|(?:-[0-9])?(?:-generic)?))")


@dataclass(frozen=True)
class DeviceWheel:
    stem: str
    """The name without its GPUs, such as rocm-sdk-device. The wheels of one stem stand in for each other."""
    gpus: str
    """A target, or a group: gfx110x, gfx12-0, gfx11 or gfx11-generic."""

    @property
    def target(self) -> str | None:
        """The one target that it is for; None for a group."""
        return self.gpus if _PROCESSOR.fullmatch(self.gpus) else None

    def serves(self, target: str) -> bool:
        if found := _PROCESSOR.fullmatch(target.partition(":")[0]):
            major, minor = found.groups()
            if self.gpus in (f"gfx{major}", f"gfx{major}-{minor}", f"gfx{major}{minor}x"):
                return True
        return covers(self.gpus, target)


def device_wheel(project: str) -> DeviceWheel | None:
    """Return what a project's name says of its GPUs, or None if it is not a device wheel's."""
    found = _NAME.fullmatch(canonicalize_name(project))
    return DeviceWheel(found["stem"], found["gpus"]) if found else None
