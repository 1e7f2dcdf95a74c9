"""Make the packages under test import from their wheels, wherever else sys.path has them.

A script starts in the checkout, where `import jax` would otherwise test the source tree and not the wheel.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class _Finder:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = frozenset(names)
        self._site = [str(Path(__file__).parent)]

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        # Within a namespace package, the parent's path leads to the checkout as well.
        if name not in self._names:
            return None
        return PathFinder.find_spec(name, [str(Path(self._site[0], *name.split(".")[:-1]))])


def pin(names: Sequence[str]) -> None:
    sys.meta_path.insert(0, _Finder(names))
