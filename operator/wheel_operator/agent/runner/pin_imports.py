"""Make a test import what a user of the wheels would, and take only the suite's own files from the checkout.

A script starts in the checkout, where `import jax` would otherwise test the source tree and not the wheel.
Every Python process of a test loads this, so it imports next to nothing.
"""
# ruff: noqa: PTH100, PTH110, PTH112, PTH116, PTH118, PTH119, PTH120, PTH123, PTH208

from __future__ import annotations

import builtins
import importlib
import os
import sys
import time
from _thread import get_ident
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder

from .checkout import HELPERS_VARIABLE, Checkout, has_helper_name, is_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from types import FrameType, ModuleType
    from typing import Any, NoReturn

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + "/"
# The function in which each test runner imports a file, and its variable that holds the path.
_COLLECTORS = {("_pytest.pathlib", "import_path"): "path", ("unittest.loader", "_find_test_path"): "full_path"}


class CheckoutImportError(RuntimeError):
    """Raised when a test uses the checkout's project code. No ImportError, which a test might turn into a skip."""


class _NamespacePath(list[str]):
    """A namespace package's folders. Python's own class would add the checkout's whenever sys.path changes."""

    def __repr__(self) -> str:
        # importlib.resources looks for this name.
        return f"_NamespacePath({list(self)})"


class _Installed:
    """A loader that gives one of the wheel's modules, whichever place the spec names."""

    def __init__(self, name: str) -> None:
        self._name = name

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = importlib.import_module(self._name)
        self._own_spec = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self._own_spec


class _Guard:
    """The import finder that goes before all others, and decides between the wheels and the checkout."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self._modules: dict[str, str] = plan["modules"]
        self._namespaces: dict[str, str] = plan["namespaces"]
        self._promised, self._projects, self._log = plan["promised"], plan["projects"], plan["log"]
        self._wheel_paths = tuple(plan["paths"])
        self._tops = {name: site for name, site in (self._namespaces | self._modules).items() if "." not in name}
        self._checkout = Checkout(plan["checkout"], self._tops, self._projects)
        self._searching: set[tuple[int, str]] = set()
        self._started = time.time()
        # The modules that the suite has loaded from the checkout, and which the wheels' code must not import.
        self.from_checkout: dict[str, list[str]] = {}
        self._lent: list[list[str]] = []

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        # Another finder may ask all the finders in its turn.
        if (key := (get_ident(), name)) in self._searching:
            return None
        self._searching.add(key)
        try:
            parent = sys.modules.get(name.rpartition(".")[0])
            # An ordinary import searches the parent's __path__. pytest's importlib mode passes another.
            is_chosen = path and path is not getattr(parent, "__path__", None)
            if path and is_chosen and (parts := self._checkout.parts(_place_in(str(next(iter(path))), name))):
                return self._find_for_pytest(name, parts)
            if name.partition(".")[0] in self._tops:
                return self._find_in_wheel(name, path)
            return self._find_elsewhere(name, path, target)
        finally:
            self._searching.discard(key)

    def _find_for_pytest(self, name: str, parts: list[str]) -> ModuleSpec | None:
        """Find a module that pytest's importlib mode asks for by its path in the checkout.

        pytest loads the checkout's file unless it gets a spec with that origin, so the wheel's module is given one.
        """
        inner = self._checkout.in_package(parts)
        if not inner or self._checkout.is_suite(parts):
            if not self._is_shipped(name.split(".")):
                self.from_checkout[name] = parts
            return None
        words = [part.partition(".")[0] for part in inner if part != "__init__.py"]
        origin = "/".join([self._checkout.root, *parts])
        if self._is_shipped(words):
            return ModuleSpec(name, _Installed(".".join(words)), origin=origin)  # type: ignore[arg-type]
        # A bare folder runs no code, and each file in it is judged when it runs.
        return None if os.path.isdir(origin) else self._refuse(parts)

    def _find_in_wheel(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """Find a module whose top-level package is one of the wheels'."""
        if folder := self._collected_folder(name):
            return self._ask_others(name, [folder])
        inside, outside = self._split(path)
        if site := self._modules.get(name):
            outside = ["/".join([site, *name.split(".")[:-1]])]
        if spec := self._ask_others(name, outside):
            if spec.origin is None and spec.loader is None and spec.submodule_search_locations:
                spec.submodule_search_locations = _NamespacePath(spec.submodule_search_locations)
            # Only an import hook can find the checkout's file here. pytest-jax has one, to lend JAX's test helpers.
            if (parts := self._checkout.parts(_location(spec))) and any(map(has_helper_name, name.split(".")[1:])):
                self._lent.append(parts)
                self.from_checkout[name] = parts
            return spec
        roots = [*self._split(None)[0], *self._split([".", "src"])[0]]
        for folder in (*inside, *(os.path.join(root or ".", *name.split(".")[:-1]) for root in roots)):
            spec = self._ask_others(name, [os.path.abspath(folder)])
            if spec and (parts := self._checkout.parts(_location(spec))):
                return self._lacking(name, spec, parts, is_reachable=folder in inside)
        return None

    def _lacking(self, name: str, spec: ModuleSpec, parts: list[str], is_reachable: bool) -> ModuleSpec | None:
        """Allow, hide or refuse a module of the wheels' packages that only the checkout has."""
        importer, is_suite = _importer()[0], self._checkout.is_suite(parts)
        if is_suite and self._is_shipped(name.split(".")):
            return spec
        is_dependency = "/site-packages/" in importer and not importer.startswith(self._wheel_paths)
        if (is_dependency or self._is_wheel_code(importer)) and not is_reachable:
            # Installed code gets the ImportError that it gets for a user, and may have a fallback.
            return None
        if is_suite or (spec.origin is None and self._leads_to_collected(parts)):
            self.from_checkout[name] = parts
            self.check_importer(name)
            return spec
        if spec.origin is None and not any(file.endswith((".py", ".so")) for file in os.listdir(_location(spec))):
            return None
        return self._refuse(parts)

    def _find_elsewhere(self, name: str, path: Sequence[str] | None, target: ModuleType | None) -> ModuleSpec | None:
        """Find a module outside the wheels' packages, and refuse it if it is the checkout's project code."""
        spec = self._ask_others(name, path, target)
        if not spec or not (parts := self._checkout.parts(_location(spec))):
            return spec
        is_promised = name in self._promised and not self._checkout.is_declared_helper(parts)
        # A bare folder runs no code, so the suite may have it. Each module in it is judged by itself.
        is_project_code = is_promised or (spec.origin is not None and self._checkout.is_project_code(parts, name))
        if is_project_code or self._is_needed_by_wheel(name, parts, is_loaded=False):
            # The checkout may merely hide a dependency of the same name.
            installed = self._ask_others(name, self._split(path)[1])
            if installed and not self._checkout.parts(_location(installed)):
                return installed
            if spec.origin is None:
                raise ModuleNotFoundError(f"No module named {name!r} outside the checkout", name=name)
            self._refuse(parts)
        # A dependency may have another portion of a namespace package.
        if not self._split(spec.submodule_search_locations or ())[1]:
            self.from_checkout[name] = parts
        return spec

    def _is_shipped(self, words: list[str]) -> bool:
        """Say whether the wheels hold the module with this dotted name."""
        site = self._tops.get(words[0])
        return bool(site and _place_in("/".join([site, *words[:-1]]), words[-1]))

    def _ask_others(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        finders = [each for each in sys.meta_path if each is not self and hasattr(each, "find_spec")]
        return next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)

    def _split(self, path: Iterable[str] | None) -> tuple[list[str], list[str]]:
        """Return the folders of a search path that are inside the checkout, and the others."""
        folders = list(sys.path if path is None else path)
        inside = [folder for folder in folders if self._checkout.parts(folder) is not None]
        return inside, [folder for folder in folders if folder not in inside]

    def _collected_folder(self, name: str) -> str | None:
        """Return the checkout's folder for `name`, if that is the test being collected or a test package around it.

        Test runners fail unless they get the very file that they found, even when the wheel ships a copy.
        """
        words = name.split(".")
        if len(words) == 1 or not (parts := self._checkout.parts(_collected())):
            return None
        inner = self._checkout.in_package(parts) or []
        parts = parts[: len(parts) - len(inner) + len(words)]
        is_it = [part.removesuffix(".py") for part in inner[: len(words)]] == words and self._checkout.is_suite(parts)
        return "/".join([self._checkout.root, *parts[:-1]]) if is_it else None

    def _leads_to_collected(self, parts: list[str]) -> bool:
        return (self._checkout.parts(_collected()) or [])[: len(parts)] == parts

    def _is_wheel_code(self, file: str) -> bool:
        """Say whether a file is the wheels' code. The tests that a wheel ships are not."""
        if not file.startswith(self._wheel_paths):
            return False
        root = next(each for each in self._wheel_paths if file.startswith(each))
        return not (root.endswith("/") and is_test(root, file[len(root) :].split("/")))

    def _is_needed_by_wheel(self, name: str, parts: list[str], is_loaded: bool) -> bool:
        """Say whether the wheels' code is importing this checkout module for itself, and not at a test's request."""
        file, frame = _importer()
        if not self._is_wheel_code(file) or self._checkout.is_declared_helper(parts):
            return False
        from opcode import opname

        if frame is None or opname[frame.f_code.co_code[frame.f_lasti]] == "IMPORT_NAME":
            return True
        # A plugin loader or an unpickler imports whatever name the test gives it.
        if self._checkout.is_suite(parts):
            return False
        if os.stat("/".join([self._checkout.root, *parts])).st_mtime > self._started:
            return False  # The wheel may have generated it.
        if not is_loaded and not any(map(has_helper_name, parts)):
            return True
        with open(file, errors="replace") as source:
            return f'"{name}"' in source.read().replace("'", '"')

    def check_importer(self, name: str) -> None:
        """Refuse an import, by the wheels' code, of a module that the suite has already loaded from the checkout."""
        if (parts := self.from_checkout.get(name)) and self._is_needed_by_wheel(name, parts, is_loaded=True):
            self._refuse(parts)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Refuse project code that is run by its path: as a script, by runpy, or by a loader that the test made."""
        if event == "exec":
            file = getattr(arguments[0], "co_filename", None)
        elif event == "import":
            file = arguments[1]
        else:
            return
        parts = self._checkout.parts(file)
        if parts and parts not in self._lent and os.path.exists(str(file)) and self._checkout.is_project_code(parts):
            self._refuse(parts)

    def without_checkouts(self, distributions: Iterable[Any]) -> Iterator[Any]:
        """Leave out the metadata that a script has generated in the checkout for a project under test."""
        for each in distributions:
            parts = self._checkout.parts(str(getattr(each, "_path", "<none>")))
            name = parts[-1].rpartition(".")[0].partition("-")[0] if parts else ""
            if name.lower().replace(".", "_") not in self._projects:
                yield each

    def _refuse(self, parts: list[str]) -> NoReturn:
        """Log that a test used this file of the checkout, and raise."""
        file, importer = "/".join(parts), _importer()[0]
        if self._is_wheel_code(importer):
            problem = f"the wheel's {importer.rpartition('/site-packages/')[2]} imports the checkout's {file}"
        else:
            problem = f"the test uses the checkout's {file}"
        message = (
            f"{problem}, which a user of the wheel would not get. Ship it in the wheel and import it by its "
            f"installed name. If only the tests need it, set {HELPERS_VARIABLE}={file.removesuffix('/__init__.py')} "
            "in the test's env"
        )
        # The runner reads this afterwards, so catching the error does not make the test pass.
        with open(self._log, "a", errors="replace") as log:
            log.write(f"{message}\n")
        raise CheckoutImportError(message)


def _location(spec: ModuleSpec) -> str:
    if spec.has_location and spec.origin:
        return spec.origin
    return next(iter(spec.submodule_search_locations or ()), "<none>")


def _place_in(folder: str, name: str) -> str | None:
    """Return a module's file or folder. `folder` is the one above it or, as pytest may pass, the package's own."""
    name = name.rpartition(".")[2]
    own = [f"{folder}/__init__.py"] if os.path.basename(folder) == name else []
    places = (f"{folder}/{name}.py", *own, f"{folder}/{name}/__init__.py", f"{folder}/{name}")
    return next(filter(os.path.exists, places), None)


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def _importer() -> tuple[str, FrameType | None]:
    """Return the file that asked for the current import, and its frame unless it is a compiled extension."""
    for frame in _frames():
        file = frame.f_code.co_filename
        if file.startswith("<frozen "):
            if isinstance(loader := frame.f_locals.get("self"), ExtensionFileLoader):
                return loader.path, None
        elif "/_pytest/" in file:
            break
        elif file != __file__ and (not file.startswith(_STANDARD_LIBRARY) or "/site-packages/" in file):
            return file, frame
    return "", None


def _collected() -> str | None:
    """Return the file that a test runner is importing."""
    for frame in _frames():
        if variable := _COLLECTORS.get((frame.f_globals.get("__name__", ""), frame.f_code.co_name)):
            return str(frame.f_locals.get(variable))
    return None


def pin(plan: dict[str, Any]) -> None:
    """Install the guard in this process. A .pth file calls this, with the plan that environment.py wrote."""
    # Python may read a .pth file twice. And pip's build hooks make a package, which is no test of one.
    is_building = any(argument.endswith("/_in_process.py") for argument in sys.orig_argv[1:2])
    if is_building or any(isinstance(finder, _Guard) for finder in sys.meta_path):
        return
    guard = _Guard(plan)
    plain_import, plain_import_module = builtins.__import__, importlib.import_module
    find_distributions, from_checkout = PathFinder.find_distributions, guard.from_checkout

    def go_first() -> None:
        # pytest puts its own finder first, which would load a plugin under test from the checkout.
        if sys.meta_path and sys.meta_path[0] is not guard and guard in sys.meta_path:
            sys.meta_path[:] = [guard, *(finder for finder in sys.meta_path if finder is not guard)]

    def guarded_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:  # noqa: A002
        __tracebackhide__ = True
        go_first()
        try:
            module = plain_import(name, globals, locals, fromlist, level)
        except ImportError as error:
            # Leave this frame out: Flask, for one, tells a missing module from a broken one by the traceback's depth.
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            raise
        if from_checkout:
            name = str(getattr(module, "__name__", "")) if level else name
            for each in (name, *(f"{name}.{member}" for member in fromlist)) if fromlist else (name,):
                if each in from_checkout:
                    guard.check_importer(each)
        return module

    def import_module(name: str, package: str | None = None) -> ModuleType:
        __tracebackhide__ = True
        go_first()
        module = plain_import_module(name, package)
        guard.check_importer(name)
        return module

    def distributions(*arguments: Any, **options: Any) -> Iterator[Any]:
        return guard.without_checkouts(find_distributions(*arguments, **options))

    # These names keep the two functions picklable.
    guarded_import.__module__, guarded_import.__qualname__ = "builtins", "__import__"
    import_module.__module__, import_module.__qualname__ = "importlib", "import_module"
    sys.meta_path.insert(0, guard)
    builtins.__import__, importlib.import_module = guarded_import, import_module
    PathFinder.find_distributions = staticmethod(distributions)  # type: ignore[method-assign]
    sys.addaudithook(guard.audit)
