"""Copies a user's folder or Git repository to where pods can clone it."""

import os
import shutil
from pathlib import Path

from localcluster.cache import locked
from localcluster.processes import run
from localcluster.sources import Sources, git_url
from wheel_operator.plugin.init.repository import work_tree

_NEVER_SOURCE = ("__pycache__/", "/.venv/", "/venv/", "/.tox/", "/.nox/")


def publish_remote(sources: Sources, name: str, url: str) -> str:
    """Serve a copy of a remote repository, and return its address for pods."""
    with locked("git"):
        copy = sources.repository(f".{name}")
        shutil.rmtree(copy, ignore_errors=True)
        run("git", "clone", "--bare", "--", url, copy)
        shutil.rmtree(sources.repository(name), ignore_errors=True)
        copy.rename(sources.repository(name))
    return git_url(name)


def publish_folder(sources: Sources, name: str, folder: Path, sdist_version: str | None = None) -> str:
    """Serve a folder as it is now, and return its address for pods. The folder is only read.

    A Git work tree keeps its branches and tags, and what is not committed becomes one more commit. Submodules and Git
    LFS files become ordinary files, since pods could not fetch them.
    """
    top = work_tree(folder)
    with locked("git"):
        shutil.rmtree(sources.repository(name), ignore_errors=True)
        sources.git(name, "init", "--bare", "--initial-branch=main")
        if top:
            _copy_history(sources, name, top)
            _commit(sources, name, top, _files_of_work_tree(top))
        else:
            _commit(sources, name, folder.resolve(), _files_of_folder(sources, name, folder, bool(sdist_version)))
            if sdist_version:
                # Inside a repository, setuptools-scm and its like look for a tag and ignore PKG-INFO.
                sources.git(name, "tag", f"v{sdist_version}")
    return git_url(name)


def _copy_history(sources: Sources, name: str, top: Path) -> None:
    branch = run("git", "branch", "--show-current", cwd=top).strip()
    refs = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*", *([] if branch else ["HEAD:refs/heads/detached"])]
    # With the user's environment, by which Git knows that root may read their repository under sudo.
    run("git", f"--git-dir={sources.repository(name)}", "fetch", "--update-shallow", top, *refs)
    sources.git(name, "symbolic-ref", "HEAD", f"refs/heads/{branch or 'detached'}")


def _files_of_work_tree(top: Path) -> list[str]:
    tracked = run("git", "ls-files", "-z", "--recurse-submodules", cwd=top)
    return (tracked + run("git", "ls-files", "-z", "--others", "--exclude-standard", cwd=top)).split("\0")


def _files_of_folder(sources: Sources, name: str, folder: Path, is_sdist: bool) -> list[str]:
    options = [f"--exclude={pattern}" for pattern in _NEVER_SOURCE]
    # An sdist holds generated files that its own .gitignore lists.
    options += [] if is_sdist else ["--exclude-standard", "--exclude=/build/", "--exclude=/dist/"]
    git = ["git", f"--git-dir={sources.repository(name)}", "--work-tree=."]
    return run(*git, "ls-files", "-z", "--others", *options, cwd=folder).split("\0")


def _commit(sources: Sources, name: str, top: Path, files: list[str]) -> None:
    """Commit some files as the whole of HEAD's tree, unless that is what it holds."""
    present = [each for each in files if (top / each).is_symlink() or (top / each).is_file()]
    git = ("-C", os.fspath(top), "--work-tree=.")
    sources.git(name, *git, "update-index", "--add", "-z", "--stdin", input="".join(f"{each}\0" for each in present))
    if sources.git(name, *git, "diff", "--cached", "--name-only"):
        sources.git(name, *git, "commit", "--message=Add what is not committed")
