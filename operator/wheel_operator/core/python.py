"""Parses the spellings of a Python version, such as 3.12, cp312 and 3.13t."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from packaging.tags import Tag, compatible_tags, cpython_tags

# 3.12, 3.12.4, cp312, 3.13t, cp313t, 3.13-nogil. Valid both here and in CEL.
PYTHON_PATTERN = r"(?i)^(?:3[.]([1-9][0-9])(?:[.][0-9]{1,2})?|cp3([1-9][0-9]))(t|-nogil)?$"


@dataclass(frozen=True)
class Python:
    """A CPython ABI. It has no patch level, because one wheel serves all patch releases."""

    minor: int
    free_threaded: bool = False

    @classmethod
    def parse(cls, text: str) -> "Python":
        match = re.match(PYTHON_PATTERN, text)
        if not match:
            raise ValueError(f"{text!r} is not a Python version such as 3.12 or 3.13t")
        return cls(int(match[1] or match[2]), bool(match[3]))

    @property
    def abi_tag(self) -> str:
        return f"cp3{self.minor}{'t' if self.free_threaded else ''}"

    def tags(self, platforms: Collection[str]) -> list[Tag]:
        """Return the tags of the wheels that it installs on these platforms, best first."""
        version = (3, self.minor)
        return [
            *cpython_tags(version, [self.abi_tag], platforms),
            *compatible_tags(version, f"cp3{self.minor}", platforms),
        ]

    def __str__(self) -> str:
        return f"3.{self.minor}{'t' if self.free_threaded else ''}"
