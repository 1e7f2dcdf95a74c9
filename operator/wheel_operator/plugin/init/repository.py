"""Ask Git where a project's folder comes from."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from wheel_operator.plugin.terminal import Problem

_HTTP_LOGIN = re.compile(r"(?i)^(https?://)[^/]*@")
# Git takes `host:path` for SSH as the present user, and a pod has no such user.
_SSH_WITHOUT_USER = re.compile(r"[\w.-]{2,}:(?!//)")


@dataclass(frozen=True)
class Origin:
    """Where a pod can get a project."""

    url: str
    ref: str = "HEAD"
    folder: str = ""
    """The project's folder in the repository, if it is not at the top."""
    submodules: bool = False
    lfs: bool = False
    had_login: bool = False
    """The remote's address held a user or a token, which is left out of `url`."""

    @property
    def is_ssh(self) -> bool:
        return not re.match(r"(?i)(https?|git)://", self.url)


def work_tree(folder: Path) -> Path | None:
    """Return the top of the Git work tree that a project belongs to. One that merely lies in it has none."""
    top = _git(folder, "rev-parse", "--show-toplevel")
    if top and (Path(top) == folder.resolve() or _git(folder, "ls-files", "pyproject.toml", "setup.py")):
        return Path(top)
    return None


def folder_in_work_tree(folder: Path) -> str:
    top = work_tree(folder)
    return "/".join(folder.resolve().relative_to(top).parts) if top else ""


def find_origin(folder: Path, url: str | None = None, ref: str | None = None) -> Origin:
    """Describe the remote and the branch that a folder tracks. `url` and `ref` take their place."""
    top = work_tree(folder)
    if url is None:
        url, tracked = _remote(folder) if top else ("", "")
        ref = ref or tracked
    if not url:
        lack = "has no Git remote" if top else "is not in a Git repository"
        raise Problem(f"{folder} {lack}, and a build fetches its source. Push it to one, or name one with --url.")
    if not re.match(r"(?i)(?!file:)[^/]{2,}:", url):
        raise Problem(f"No pod can fetch {url}, which is on this machine. Name the repository's server with --url.")
    public = _HTTP_LOGIN.sub(r"\1", url)
    return Origin(
        url=f"git@{public}" if _SSH_WITHOUT_USER.match(public) else public,
        ref=ref or "HEAD",
        folder=folder_in_work_tree(folder),
        submodules=bool(top and (top / ".gitmodules").exists()),
        lfs=bool(top and _git(top, "ls-files", ":(attr:filter=lfs)")),
        had_login=public != url,
    )


def _remote(folder: Path) -> tuple[str, str]:
    """Return the address of the remote, and the ref there that the work tree stands for."""
    branch = _git(folder, "branch", "--show-current")
    remotes = _git(folder, "remote").splitlines()
    tracked = _git(folder, "config", f"branch.{branch}.remote")
    remote = next((each for each in (tracked, "origin", *remotes) if each in remotes), None)
    if remote is None:
        return "", ""
    upstream = _git(folder, "config", f"branch.{branch}.merge") if remote == tracked else ""
    ref = (
        upstream.removeprefix("refs/heads/")
        or branch
        or _git(folder, "describe", "--tags", "--exact-match")
        or _git(folder, "rev-parse", "HEAD")
    )
    return _git(folder, "remote", "get-url", remote), ref


def _git(folder: Path, *args: str) -> str:
    """Return what Git prints, or nothing if it has no answer."""
    if not shutil.which("git"):
        raise Problem("git is not on the PATH. Install it and try again.")
    result = subprocess.run(["git", *args], cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if "safe.directory" in result.stderr:
        raise Problem(result.stderr)  # Git's own words have the command that mends it.
    return "" if result.returncode else result.stdout.removesuffix("\n")
