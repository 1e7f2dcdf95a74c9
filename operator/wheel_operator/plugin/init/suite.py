"""Find a project's tests, and what they need beside its wheel."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wheel_operator.api.wheeltest import MAX_REQUIREMENTS
from wheel_operator.plugin.init.files import ProjectFiles, at
from wheel_operator.plugin.init.requirements import listed, project_of, with_includes

_FOLDERS = ("tests", "test", "testing")
# Lists for developers come last, since they also hold linters and documentation tools.
_TEST_LISTS, _DEVELOPER_LISTS = _FOLDERS, ("dev", "develop", "development")
_FILE_NAMES = ("requirements/{}", "{}/requirements", "requirements-{}", "requirements_{}", "{}-requirements")
# pytest refuses to start if its configuration has an option of a plugin that is missing.
_PLUGINS = {
    r"--cov\b": "pytest-cov",
    r"-n ?(\d|auto|logical)|--numprocesses|--dist\b": "pytest-xdist",
    r"--timeout\b": "pytest-timeout",
    r"--benchmark-": "pytest-benchmark",
}


@dataclass(frozen=True)
class Suite:
    requirements: tuple[str, ...]
    origin: str | None
    """Where the project lists them, such as "the dependency group test"."""
    arguments: tuple[str, ...]
    """What pytest needs beside the project's own configuration."""


def find_suite(files: ProjectFiles, project: str) -> Suite:
    extras = _extras(files)
    lists = ((origin, _expanded(found, project, extras)) for origin, found in _lists(files, extras))
    # A longer list is a lock of a whole development environment.
    usable = ((origin, found) for origin, found in lists if 0 < len(found) < MAX_REQUIREMENTS - len(_PLUGINS))
    origin, requirements = next(usable, (None, []))

    settings = _pytest_settings(files)
    options = settings.get("addopts") or ""
    options = " ".join(map(str, options)) if isinstance(options, list) else str(options)
    needed = ["pytest", *(name for option, name in _PLUGINS.items() if re.search(rf"(^|\s)({option})", options))]
    named = set(map(project_of, requirements))
    arguments = []
    if "--doctest-modules" in options and "--import-mode" not in options:
        # In its default mode, pytest insists on the checkout's copy of a module, and a test gets the wheel's.
        arguments.append("--import-mode=importlib")
    if not settings.get("testpaths"):
        # Left alone, pytest would also collect the tests of vendored projects.
        arguments += [name for name in _FOLDERS if any((files.folder / name).rglob("*test*.py"))][:1]
    return Suite((*(name for name in needed if name not in named), *requirements), origin, tuple(arguments))


def _lists(files: ProjectFiles, extras: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """Yield each list that may be the tests', with its origin. The likeliest comes first."""
    yield from _named_lists(files, extras, _TEST_LISTS)
    tool = files.pyproject.get("tool")
    yield "setup.py's tests_require", listed(files.setup_arguments.get("tests_require"))
    for name in ("hatch-test", *_TEST_LISTS):
        settings = at(tool, "hatch", "envs", name)
        found = listed(at(settings, "dependencies")) + listed(at(settings, "extra-dependencies"))
        yield f"Hatch's environment {name}", found
    yield "tox.ini", with_includes(at(files.ini("tox.ini"), "testenv", "deps"), files)
    yield "tox's environment", with_includes(at(tool, "tox", "env_run_base", "deps"), files)
    yield from _named_lists(files, extras, _DEVELOPER_LISTS)
    yield "Hatch's default environment", listed(at(tool, "hatch", "envs", "default", "dependencies"))


def _named_lists(
    files: ProjectFiles, extras: dict[str, list[str]], names: tuple[str, ...]
) -> Iterator[tuple[str, list[str]]]:
    groups = _by_name(files.pyproject.get("dependency-groups"))
    for name in names:
        yield f"the dependency group {name}", _group(groups, name, set())
        yield f"the extra {name}", extras.get(name, [])
        # Poetry has a syntax of its own for versions, so only the names carry over.
        poetry = at(files.pyproject, "tool", "poetry", "group", name, "dependencies")
        yield f"Poetry's group {name}", listed(list(_by_name(poetry)))
        # A .txt beside an .in is its lock, which suits one Python only.
        for path in (f"{pattern.format(name)}.{suffix}" for pattern in _FILE_NAMES for suffix in ("in", "txt")):
            yield path, with_includes([f"-r {path}"], files)


def _group(groups: dict[str, Any], name: str, seen: set[str]) -> list[str]:
    entries = groups.get(name)
    if name in seen or not isinstance(entries, list):
        return []
    seen.add(name)
    included = (canonicalize_name(str(other)) for entry in entries if (other := at(entry, "include-group")))
    return listed(entries) + [each for other in included for each in _group(groups, other, seen)]


def _extras(files: ProjectFiles) -> dict[str, list[str]]:
    declared = (
        at(files.pyproject, "project", "optional-dependencies")
        or files.setup_arguments.get("extras_require")
        or files.setup_cfg.get("options.extras_require")
    )
    return {name: listed(value) for name, value in _by_name(declared).items()}


def _expanded(requirements: list[str], project: str, extras: dict[str, list[str]]) -> list[str]:
    """Replace each mention of the project itself with the extras that it asks for, and drop repeats."""
    found = list(dict.fromkeys(requirements))
    own = canonicalize_name(project)
    for each in found:  # which grows meanwhile
        if project_of(each) == own:
            for extra in sorted(Requirement(each).extras):
                found += [more for more in extras.get(canonicalize_name(extra), []) if more not in found]
    return [each for each in found if project_of(each) != own]


def _pytest_settings(files: ProjectFiles) -> dict[str, Any]:
    """Return the first configuration that there is, in pytest's own order."""
    candidates = (
        files.toml("pytest.toml").get("pytest"),
        files.ini("pytest.ini").get("pytest"),
        at(files.pyproject, "tool", "pytest", "ini_options"),
        at(files.pyproject, "tool", "pytest"),
        files.ini("tox.ini").get("pytest"),
        files.setup_cfg.get("tool:pytest"),
    )
    return next((each for each in candidates if isinstance(each, dict)), {})


def _by_name(table: object) -> dict[str, Any]:
    return {canonicalize_name(str(name)): value for name, value in table.items()} if isinstance(table, dict) else {}
