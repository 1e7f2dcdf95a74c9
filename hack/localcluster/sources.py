"""The folder that pods see as http://sources.cluster.test."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from localcluster.cache import cache_dir, locked
from localcluster.network import SOURCES_HOST
from localcluster.processes import Argument, run

URL = f"http://{SOURCES_HOST}"

# What the builder and tester images can run: Python 3.11 on glibc 2.36.
_MANYLINUX = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 37))]
_PYTHON_VERSION = "3.11"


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
            if not self._repository(name, private).exists():
                self.git(name, "init", "--bare", "--initial-branch=main", private=private)
            git("add", "--all")
            if git("status", "--porcelain") or not git("branch", "--list"):
                git("commit", "--allow-empty", f"--message=Publish {name}")
        return f"{URL}/{'private/git' if private else 'git'}/{quote(name)}.git"

    def git(self, name: str, *args: Argument, private: bool = False) -> str:
        """Run Git in a published repository, for example to tag it or to read a commit's hash."""
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
        author = ["-c", "user.name=Local cluster", "-c", f"user.email=git@{SOURCES_HOST}"]
        return run("git", f"--git-dir={self._repository(name, private)}", *author, *args, env=env).strip()

    def publish_file(self, path: Path) -> str:
        """Serve a file and return its URL, which differs for files of one name but other content."""
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:16]
        self._copy(path, self.files / digest)
        return f"{URL}/files/{digest}/{quote(path.name)}"

    def publish_wheels(self, requirements: Sequence[str]) -> str:
        """Add wheels and their dependencies to the pip index, and return its URL.

        A list of requirements is resolved once and then served from the cache.
        """
        key = hashlib.sha256("\n".join(sorted(requirements)).encode()).hexdigest()[:16]
        downloads = cache_dir("wheels") / key
        with locked(f"wheels-{key}"):
            if not downloads.exists():
                partial = downloads.with_suffix(".partial")
                shutil.rmtree(partial, ignore_errors=True)
                _download(requirements, partial)
                partial.rename(downloads)
        for wheel in downloads.iterdir():
            self._copy(wheel, self.wheels)
        return f"{URL}/simple/"

    def _repository(self, name: str, private: bool) -> Path:
        return (self.private_git if private else self.public_git) / f"{name}.git"

    def _copy(self, path: Path, folder: Path) -> None:
        """Copy by way of a rename, because a pod may be reading the folder."""
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._root) as scratch:
            shutil.copyfile(path, Path(scratch, path.name)).rename(folder / path.name)


def _download(requirements: Sequence[str], folder: Path) -> None:
    platforms = [f"--platform={tag}_{os.uname().machine}" for tag in _MANYLINUX]
    options = ["--only-binary=:all:", f"--python-version={_PYTHON_VERSION}", *platforms]
    run(sys.executable, "-m", "pip", "download", f"--dest={folder}", *options, *requirements)
