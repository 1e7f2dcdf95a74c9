"""Device wheels: the wheels of a multi-arch set that hold the code of one GPU target, or of a group of targets.

They are known by their project's name, which ends as in `rocm-sdk-device-gfx942` or `amd-torch-device-gfx110x`.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheel_operator.core.audit.targets import covers
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.projects import parse_requirement
from wheel_operator.core.wheels.target import Target

_PROCESSOR = re.compile(r"gfx(?P<major>[0-9]{1,2})(?P<minor>[0-9])[0-9a-f]")
_NAME = re.compile(r"(?P<stem>.+-device)-(?P<gpus>gfx[0-9]{1,2}(?:[0-9][0-9a-fx]|(?:-[0-9])?(?:-generic)?))")
# A set's records do not name its Python, so a requirement counts if it applies to any.
_PYTHONS = [Target(Python(minor), "x86_64") for minor in range(10, 20)]

# A project and one of its extras, or "".
_Wanted = tuple[str, str]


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


class Selection:
    """Chooses the projects of a set that a GPU needs.

    It leaves out the device wheels of other GPUs, unless a chosen project requires them.
    """

    def __init__(self, requires: Mapping[str, Collection[str]], requested: Iterable[str] = ()) -> None:
        """`requires` has each project's Requires-Dist lines. `requested` are requirements to be met as well."""
        self._requires, self._requested = requires, tuple(requested)
        self._device_wheels = {project: found for project in requires if (found := device_wheel(project))}
        self._asked: dict[_Wanted, list[_Wanted]] = {}

    def projects_for(self, target: str) -> set[str]:
        others = {project for project, wheel in self._device_wheels.items() if not wheel.serves(target)}
        if not others:
            return set(self._requires)
        pending = [(project, "") for project in self._requires.keys() - others] + self._asked_by(self._requested, "")
        chosen = set()
        while pending:
            project, extra = each = pending.pop()
            if each not in self._asked:
                self._asked[each] = self._asked_by(self._requires[project], extra)
            if each not in chosen:
                chosen.add(each)
                pending += self._asked[each]
        return {project for project, _ in chosen}

    def targets_needing(self, targets: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Return, for each device wheel's project, those of some targets that need it. All need the other projects."""
        chosen = {target: self.projects_for(target) for target in targets}
        return {project: tuple(each for each in chosen if project in chosen[each]) for project in self._device_wheels}

    def _asked_by(self, lines: Iterable[str], extra: str) -> list[_Wanted]:
        """Return the set's projects that some requirements ask for, once alone and once with each extra."""
        return [
            (project, asked)
            for requirement in map(parse_requirement, lines)
            if requirement and (project := canonicalize_name(requirement.name)) in self._requires
            if any(python.selects(requirement, [extra]) for python in _PYTHONS)
            for asked in ("", *requirement.extras)
        ]
