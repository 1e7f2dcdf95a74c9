"""The folder that pods see as http://sources.cluster.test."""

import hashlib
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from localcluster.cache import cache_dir, locked
from localcluster.errors import ClusterError
from localcluster.network import SOURCES_HOST
from localcluster.processes import Argument, run
from localcluster.tools import PYTHON_VERSION, tool

URL = f"http://{SOURCES_HOST}"

# What the builder and tester images can run: two Pythons on glibc 2.36. Requires-Python may name a patch release.
PATCH_RELEASES = {"3.11": "3.11.2", "3.12": PYTHON_VERSION}
PYTHONS = tuple(PATCH_RELEASES)
_PLATFORMS = [*(f"manylinux_2_{minor}" for minor in range(36, 4, -1)), "manylinux2014", "linux"]
_MISSING = re.compile(
    r"No matching distribution found for (.+?)(?: \(from .*)?$|no matching distributions available.*:\n\s+(\S+)",
    re.MULTILINE,
)


class NoWheel(ClusterError):
    def __init__(self, requirement: str, python: str) -> None:
        super().__init__(
            f"The requirement {requirement} has no wheel for Python {python} on Linux, and pods can install nothing "
            f"else. If its name is right, build one with `python{python} -m pip wheel {shlex.quote(requirement)}`, "
            "bring it in with `make add-wheels WHEELS=<the file>`, and run this again."
        )


def missing_requirement(pip_output: str) -> str | None:
    """Return the requirement for which pip says that it found nothing."""
    found = _MISSING.search(pip_output)
    return (found[1] or found[2]).strip() if found else None


def git_url(name: str, private: bool = False) -> str:
    return f"{URL}/{'private/git' if private else 'git'}/{quote(name)}.git"


class Sources:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.public_git = root / "git"
        self.private_git = root / "private-git"
        self.files = root / "files"
        self.wheels = root / "wheels"
        for folder in (self.public_git, self.private_git, self.files, self.wheels):
            folder.mkdir(parents=True, exist_ok=True)

    def publish_git(self, name: str, folder: Path, private: bool = False) -> str:
        """Commit a folder's content to the branch `main`, unless it is there already. Return the URL."""

        def git(*args: Argument) -> str:
            return self.git(name, f"--work-tree={folder.resolve()}", *args, private=private)

        with locked("git"):
            if not self.repository(name, private).exists():
                self.git(name, "init", "--bare", "--initial-branch=main", private=private)
            git("add", "--all")
            if git("status", "--porcelain") or not git("branch", "--list"):
                git("commit", "--allow-empty", f"--message=Publish {name}")
        return git_url(name, private)

    def git(self, name: str, *args: Argument, private: bool = False, input: str | None = None) -> str:  # noqa: A002
        """Run Git in a published repository, for example to tag it or to read a commit's hash."""
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
        author = ["-c", "user.name=Local cluster", "-c", f"user.email=git@{SOURCES_HOST}"]
        return run("git", f"--git-dir={self.repository(name, private)}", *author, *args, env=env, input=input).strip()

    def publish_file(self, path: Path) -> str:
        """Serve a file and return its URL, which differs for files of one name but other content."""
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:16]
        self._copy(path, self.files / digest)
        return f"{URL}/files/{digest}/{quote(path.name)}"

    def publish_wheels(self, requirements: Sequence[str], python: str = PYTHONS[0]) -> str:
        """Add wheels and their dependencies to the pip index, and return its URL.

        A list of requirements is resolved once and then served from the cache.
        """
        key = hashlib.sha256("\n".join([PATCH_RELEASES[python], *sorted(requirements)]).encode()).hexdigest()[:16]
        downloads = cache_dir("wheels") / key
        with locked(f"wheels-{key}"):
            if not downloads.exists():
                partial = downloads.with_suffix(".partial")
                shutil.rmtree(partial, ignore_errors=True)
                _download(requirements, python, partial, self.wheels)
                partial.rename(downloads)
        for wheel in downloads.iterdir():
            if not (self.wheels / wheel.name).exists():
                self.publish_wheel_file(wheel)
        return f"{URL}/simple/"

    def publish_wheel_file(self, path: Path) -> None:
        self._copy(path, self.wheels)

    def repository(self, name: str, private: bool = False) -> Path:
        return (self.private_git if private else self.public_git) / f"{name}.git"

    def _copy(self, path: Path, folder: Path) -> None:
        """Copy by way of a rename, because a pod may be reading the folder."""
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._root) as scratch:
            shutil.copyfile(path, Path(scratch, path.name)).rename(folder / path.name)


def _download(requirements: Sequence[str], python: str, folder: Path, added: Path) -> None:
    # pip evaluates markers for the Python that runs it, whatever --python-version says.
    pip = [sys.executable, "-m", "pip", f"--python={tool(f'python{python}')}", "--disable-pip-version-check"]
    platforms = [f"--platform={tag}_{os.uname().machine}" for tag in _PLATFORMS]
    options = [f"--dest={folder}", f"--find-links={added}", "--only-binary=:all:", *platforms]
    options.append(f"--python-version={PATCH_RELEASES[python]}")
    try:
        run(*pip, "download", "--quiet", *options, "--", *requirements)
    except ClusterError as error:
        # pip ends with the same words when it cannot reach the index.
        if (missing := missing_requirement(str(error))) and "Retrying" not in str(error):
            raise NoWheel(missing, python) from None
        raise
