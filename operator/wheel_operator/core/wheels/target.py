"""Decides which wheels and requirements apply to a given Python on Linux, which need not be the running one."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from packaging.markers import UndefinedComparison, UndefinedEnvironmentName
from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.tags import Tag

from wheel_operator.core.python import Python

# The glibc of AlmaLinux 8, the oldest system that ROCm supports. Wheels that need a newer one rank last.
_OLDEST_GLIBC = 28
_NEWEST_GLIBC = 50
_ALIASES = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}


@dataclass(frozen=True)
class Target:
    """A CPython version on one architecture of Linux."""

    python: Python
    machine: str

    def __str__(self) -> str:
        return f"Python {self.python} on {self.machine}"

    def rank(self, tags: frozenset[Tag]) -> int | None:
        """Return how well a wheel's tags fit. Lower is better, and None means that they do not fit."""
        return min((self._ranks[tag] for tag in tags if tag in self._ranks), default=None)

    def meets(self, requires_python: str | None) -> bool:
        """Return whether this Python meets a Requires-Python. An invalid one is ignored, as in pip."""
        try:
            return SpecifierSet(requires_python or "").contains(self.markers["python_full_version"])
        except InvalidSpecifier:
            return True

    def selects(self, requirement: Requirement, extras: Iterable[str] = ("",)) -> bool:
        """Return whether a requirement applies here. To be safe, it does if its marker cannot be evaluated."""
        marker = requirement.marker
        try:
            return not marker or any(marker.evaluate({**self.markers, "extra": extra}) for extra in extras)
        except (UndefinedComparison, UndefinedEnvironmentName, KeyError):
            return True

    @cached_property
    def markers(self) -> dict[str, str]:
        # The patch level is not known; an up-to-date one is the likeliest.
        full = f"3.{self.python.minor}.99"
        return {
            "python_version": f"3.{self.python.minor}",
            "python_full_version": full,
            "implementation_version": full,
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
            "platform_machine": self.machine,
            "platform_system": "Linux",
            "sys_platform": "linux",
            "os_name": "posix",
        }

    @cached_property
    def _ranks(self) -> dict[Tag, int]:
        platforms = []
        for glibc in (*range(_OLDEST_GLIBC, 4, -1), *range(_OLDEST_GLIBC + 1, _NEWEST_GLIBC)):
            platforms += [f"{name}_{self.machine}" for name in (f"manylinux_2_{glibc}", _ALIASES.get(glibc)) if name]
        platforms.append(f"linux_{self.machine}")
        return {tag: rank for rank, tag in reversed(list(enumerate(self.python.tags(platforms))))}
