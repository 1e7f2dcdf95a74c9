"""What a Python project says about itself, in whichever of its files."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from packaging.metadata import RawMetadata, parse_email
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from wheel_operator.plugin.init.files import ProjectFiles, at
from wheel_operator.plugin.init.requirements import listed, project_of
from wheel_operator.plugin.init.suite import Suite, find_suite
from wheel_operator.plugin.terminal import Problem

# Python refuses to read a number of more digits than this.
_MAX_SPECIFIER_LENGTH = 4300
_PROJECT_FILES = ("pyproject.toml", "setup.py")
# Build tools that count the commits since the last tag.
_VERSION_FROM_GIT = re.compile(r"scm|vcs|git-version|dynamic-versioning|versioneer|versioningit|^pbr$")


@dataclass(frozen=True)
class Project:
    name: str
    requires_python: SpecifierSet
    build_requirements: tuple[str, ...]
    dependencies: tuple[str, ...]
    version_from_git: bool
    sdist_version: str | None
    """The version in PKG-INFO, if the folder is an unpacked sdist."""
    suite: Suite

    def supported(self, pythons: Sequence[str]) -> list[str]:
        """Return those of some Pythons, such as 3.12, of which the project allows at least one patch release."""
        return [each for each in pythons if any(f"{each}.{patch}" in self.requires_python for patch in range(30))]


def read_project(folder: Path) -> Project:
    files = ProjectFiles(folder)
    _require_project(files)
    declared, setup, sdist = files.pyproject.get("project"), files.setup_arguments, _pkg_info(files)
    options = files.setup_cfg.get("options", {})
    name = _first_text(
        at(declared, "name"),
        at(files.pyproject, "tool", "poetry", "name"),
        setup.get("name"),
        at(files.setup_cfg, "metadata", "name"),
        sdist.get("name"),
        folder.resolve().name,
    )
    python = _first_text(
        at(declared, "requires-python"),
        setup.get("python_requires"),
        options.get("python_requires"),
        sdist.get("requires_python"),
    )
    build = [
        *listed(at(files.pyproject, "build-system", "requires") or ["setuptools"]),
        *listed(setup.get("setup_requires") or options.get("setup_requires")),
    ]
    dependencies = at(declared, "dependencies") or setup.get("install_requires") or options.get("install_requires")
    return Project(
        name=name,
        requires_python=_specifier(python),
        build_requirements=tuple(build),
        dependencies=tuple(listed(dependencies)),
        version_from_git=files.has("versioneer.py")
        or at(files.pyproject, "tool", "pdm", "version", "source") == "scm"
        or any(_VERSION_FROM_GIT.search(project_of(each)) for each in build),
        sdist_version=sdist.get("version"),
        suite=find_suite(files, name),
    )


def _require_project(files: ProjectFiles) -> None:
    folder = files.folder
    if not folder.is_dir():
        raise Problem(f"{folder} is not a folder. Name the one that holds the project's pyproject.toml or setup.py.")
    # Many repositories have a pyproject.toml that only configures a linter.
    describes = "project" in files.pyproject or "build-system" in files.pyproject or "metadata" in files.setup_cfg
    if files.has("setup.py") or (files.has("pyproject.toml") and describes):
        return
    lack = "its pyproject.toml has neither [project] nor [build-system]"
    lack = lack if files.has("pyproject.toml") else "it has neither a pyproject.toml nor a setup.py"
    below = sorted({str(path.parent) for name in _PROJECT_FILES for path in _nearby(folder, name)})
    remedy = f"Name one that is, such as {below[0]}" if below else "Name the project's own folder, or write that file"
    raise Problem(f"{folder} is not a Python project: {lack}. {remedy}.")


def _nearby(folder: Path, name: str) -> Iterable[Path]:
    return [*folder.glob(f"[!.]*/{name}")] or folder.glob(f"[!.]*/*/{name}")


def _pkg_info(files: ProjectFiles) -> RawMetadata:
    return parse_email(files.text("PKG-INFO"))[0]


def _first_text(*values: object) -> str:
    return next((value.strip() for value in values if isinstance(value, str) and value.strip()), "")


def _specifier(text: str) -> SpecifierSet:
    with suppress(InvalidSpecifier):
        return SpecifierSet(text if len(text) <= _MAX_SPECIFIER_LENGTH else "")
    # pip ignores an invalid one too.
    return SpecifierSet()
