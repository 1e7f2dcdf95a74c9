"""Tell the project's code in a checkout from the test suite's own files.

Every Python process of a test loads this, so it imports nothing that the interpreter has not loaded already.
"""
# ruff: noqa: PTH100, PTH110, PTH112, PTH113, PTH114, PTH118, PTH119, PTH123, PTH208

import os

HELPERS_VARIABLE = "TEST_HELPERS"

_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", ".git")
_SOURCE_FOLDERS = ("src", "lib")
# A name that holds one of these belongs to the suite, also when it starts with the project's name.
_SUITE_WORDS = (
    *("bench", "dummy", "example", "fake", "fixture", "harness"),
    *("helper", "mock", "sample", "stub", "test", "tool"),
)
# Folders that projects keep beside their packages and do not ship. Some wheels hold them by accident.
_SIDE_FOLDERS = frozenset(
    {"benchmarks", "bin", "ci", "doc", "docs", "examples", "scripts", "tasks", "test", "testing", "tests", "tools"}
)
# A name belongs to the suite if one of these is a whole word of it, unless it starts with the project's name.
_SIDE_WORDS = _SIDE_FOLDERS | {
    *("acceptance", "build", "check", "checks", "common", "dev", "e2e", "features", "functional", "fuzz"),
    *("integration", "qa", "regression", "smoke", "spec", "specs", "suite", "support", "t", "unit", "util", "utils"),
}


def _is_test_file(name: str) -> bool:
    stem, _, suffix = name.partition(".")
    return suffix == "py" and (
        stem in ("conftest", "tests") or stem.startswith("test_") or stem.endswith(("_test", "_tests"))
    )


def is_test(folder: str, parts: list[str]) -> bool:
    """Say whether the path `parts` below `folder` is a test file, or lies in a folder of tests."""
    for part in parts:
        folder = f"{folder}/{part}"
        # django.test is a public subpackage, so the name alone does not decide.
        may_be = part.strip("_") in ("test", "tests") or part.endswith(("_test", "_tests"))
        if part == "tests" or _is_test_file(part) or (may_be and _holds_tests(folder)):
            return True
    return False


def has_helper_name(entry: str) -> bool:
    """Say whether a file or folder is named as test helpers usually are, such as `testapp` or `support.py`."""
    name = entry.partition(".")[0].lower()
    return any(word in name for word in _SUITE_WORDS) or not _SIDE_WORDS.isdisjoint(name.split("_"))


class Checkout:
    """Classifies the paths in a checkout. `parts` is always a path relative to its root, split at the slashes."""

    def __init__(self, root: str, modules: dict[str, str], projects: list[str]) -> None:
        # `modules` maps each top-level name of the wheels to the folder that it is installed in.
        self.root = root
        self._modules = {name: site for name, site in modules.items() if name not in _SIDE_FOLDERS}
        self._names = {name.lower().strip("_") for name in (*self._modules, *projects)}
        if not self._modules:
            # A build that found no code leaves only the project's name to go by: python-foo is imported as foo.
            short = (name.removeprefix("python").removeprefix("py").removesuffix("_python") for name in projects)
            self._names |= {name.strip("_") for name in short if not has_helper_name(name)}
        self._projects = projects
        self._real: dict[str, str] = {}
        self._source_roots: dict[str, bool] = {}

    def parts(self, path: object) -> list[str] | None:
        """Return a path relative to the checkout, or None if it lies outside."""
        if not isinstance(path, str) or path.startswith("<"):
            return None
        try:
            folder, name = os.path.split(os.path.abspath(path))
        except OSError:  # The working directory was deleted.
            return None
        if folder not in self._real:
            self._real[folder] = os.path.realpath(folder)
        path = os.path.join(self._real[folder], name)
        path = os.path.realpath(path) if os.path.islink(path) else path
        if not f"{path}/".startswith(f"{self.root}/") or "/site-packages/" in f"{path}/":
            return None
        return path[len(self.root) :].split("/")[1:]

    def is_declared_helper(self, parts: list[str]) -> bool:
        """Say whether TEST_HELPERS lists a path, or a folder above it."""
        path = "/".join([self.root, *parts, ""])
        listed = filter(None, os.environ.get(HELPERS_VARIABLE, "").split(":"))
        return any(path.startswith(os.path.realpath(os.path.join(self.root, each)) + "/") for each in listed)

    def in_package(self, parts: list[str]) -> list[str] | None:
        """Return a path as the wheels would hold it, pkg/a.py for src/pkg/a.py, or None outside their packages."""
        folder = self.root
        for position, part in enumerate(parts):
            if self._is_copy(folder, part):
                return parts[position:]
            folder = f"{folder}/{part}"
            if _is_side_folder(folder):
                break
        return None

    def is_suite(self, parts: list[str]) -> bool:
        """Say whether a path is certainly the suite's: a test, in a folder of tests, or declared to be."""
        start = len(parts) - len(self.in_package(parts) or parts)
        return is_test("/".join([self.root, *parts[:start]]), parts[start:]) or self.is_declared_helper(parts)

    def is_project_code(self, parts: list[str], imported_as: str = "") -> bool:
        """Say whether a file is the project's code, which a test must get from the wheels."""
        if self.is_suite(parts):
            return False
        if self.in_package(parts):
            return True
        folder = self.root
        for part in parts:
            is_imported = part.partition(".")[0] == imported_as.partition(".")[0]
            if self._is_source_root(folder) and self._is_importable_code(folder, part, is_imported):
                return True
            folder = f"{folder}/{part}"
            if _is_side_folder(folder):
                break
        return False

    def _is_copy(self, folder: str, entry: str) -> bool:
        """Say whether an entry of a folder is the source of one of the wheels' top-level modules or packages."""
        name = entry.partition(".")[0]
        if name not in self._modules:
            return False
        ours, theirs = f"{folder}/{entry}", f"{self._modules[name]}/{name}"
        if not os.path.isdir(theirs):
            return entry.endswith((".py", ".pyc", ".so"))
        if not os.path.isdir(ours) or _is_project(ours):
            return False
        # A repository's folder often has the name of the package inside it.
        return _is_package(ours) or bool(_code_in(ours) & _code_in(theirs))

    def _is_source_root(self, folder: str) -> bool:
        """Say whether a folder holds the project's top-level packages, or is the project folder above them."""
        if folder not in self._source_roots:
            parent, name = os.path.split(folder)
            places = (folder, *(f"{folder}/{each}" for each in _SOURCE_FOLDERS))
            self._source_roots[folder] = (
                any(self._is_copy(place, entry) for place in places for entry in _entries(place))
                or self._builds_a_wheel(folder)
                or (name in _SOURCE_FOLDERS and self._builds_a_wheel(parent))
            )
        return self._source_roots[folder]

    def _builds_a_wheel(self, folder: str) -> bool:
        """Say whether a folder is a project under test, by its build configuration or by the code in it."""
        # setup.py may compute the name.
        places = (f"{folder}/{place}/{name}" for place in (".", *_SOURCE_FOLDERS) for name in self._names)
        if _is_project(folder) and any(os.path.exists(f"{at}.py") or _is_package(at) for at in places):
            return True
        for file in _PROJECT_FILES:
            if os.path.isfile(path := f"{folder}/{file}"):
                with open(path, errors="replace") as lines:
                    text = lines.read().lower().translate(str.maketrans("-.,)", "__\n\n", " \t\"'"))
                if any(f"name={project}\n" in text for project in self._projects):
                    return True
        return False

    def _is_importable_code(self, folder: str, entry: str, is_imported: bool) -> bool:
        """Say whether an entry of a source root that the wheels lack is project code rather than a test helper."""
        path, name = f"{folder}/{entry}", entry.partition(".")[0].lower().strip("_")
        if not (is_imported or _is_package(path)):
            return False
        if name in self._names:
            return True
        rest = next((name[len(each) :] for each in self._names if name.startswith(f"{each}_")), name)
        if any(word in rest for word in _SUITE_WORDS):
            return False
        if rest != name or os.path.basename(folder) in _SOURCE_FOLDERS or entry.endswith(".so"):
            return True
        if entry in _SOURCE_FOLDERS and self._is_source_root(path):
            return False
        return os.path.isdir(path) and not has_helper_name(name) and not _holds_tests(path)


def _entries(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _code_in(folder: str) -> set[str]:
    """Return the names in a folder that may be modules or packages, apart from tests."""
    return {name for name in _entries(folder) if name.removesuffix(".py").isidentifier()} - {"__pycache__", "tests"}


def _holds_tests(folder: str) -> bool:
    return any(map(_is_test_file, _entries(folder)))


def _is_side_folder(folder: str) -> bool:
    """Say whether a folder holds tests or developers' tools, so that tests/pkg is not taken for the package."""
    name = os.path.basename(folder).lower()
    return (name in _SIDE_FOLDERS or name in ("integration", "unit") or "test" in name) and not _is_project(folder)


def _is_package(folder: str) -> bool:
    return os.path.exists(f"{folder}/__init__.py")


def _is_project(folder: str) -> bool:
    """Say whether a folder is the top of a project or of a repository."""
    # Older packages have a setup.py of their own inside.
    files = (name for name in _PROJECT_FILES if not (name == "setup.py" and _is_package(folder)))
    return any(os.path.exists(f"{folder}/{name}") for name in files)
