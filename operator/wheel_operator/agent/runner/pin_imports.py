"""Make the packages under test import from their wheels, wherever else sys.path has them.

A script starts in the checkout, where `import jax` would otherwise test the source tree and not the wheel.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class _Installed:
    """A loader that gives the wheel's package, whichever place the spec names."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = import_module(spec.name)
        self._own_spec = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self._own_spec


class _Finder:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = frozenset(names)
        self._prefixes = tuple(f"{name}." for name in names)
        self._site = Path(__file__).parent

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not f"{name}.".startswith(self._prefixes):
            return None
        installed = self._site.joinpath(*name.split("."))
        # In its importlib mode, pytest asks for the packages around a test file at a path of its own choice.
        # It loads them from the checkout, under their real names, unless it gets a spec that names that place.
        if path and path is not getattr(sys.modules.get(name.rpartition(".")[0]), "__path__", None):
            origin = _package_at(Path(path[0]), installed.name)
            if origin and installed.is_dir() and not origin.is_relative_to(self._site):
                return ModuleSpec(name, _Installed(), origin=str(origin))  # type: ignore[arg-type]
        # Within a namespace package, the parent's path leads to the checkout as well.
        return PathFinder.find_spec(name, [str(installed.parent)]) if name in self._names else None


def _package_at(folder: Path, name: str) -> Path | None:
    """pytest names the package's own folder or the one above, depending on its version and on the package's kind."""
    own = [folder / "__init__.py"] if folder.name == name else []
    return next((place for place in (*own, folder / name / "__init__.py", folder / name) if place.exists()), None)


def pin(names: Sequence[str]) -> None:
    sys.meta_path.insert(0, _Finder(names))
