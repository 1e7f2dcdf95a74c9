"""Check out one commit of a Git repository, leaving no credential behind."""

import os
import pwd
import re
import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from wheel_operator.api.fields import clip
from wheel_operator.api.reasons import Reason
from wheel_operator.api.source import GitSource
from wheel_operator.remote.failure import Failure

_NO_SUCH_REF = re.compile(r"couldn't find remote ref|not our ref|unadvertised object|invalid refspec", re.IGNORECASE)
_REFUSED = re.compile(
    r"authentication failed|could not read (username|password)|permission denied|access denied|not found"
    r"|not exported|does not appear to be a git repo|not valid: is this a git repo|returned error: 40[0-4]"
    r"|host key verification failed|certificate|not allowed",
    re.IGNORECASE,
)
_COMMIT = re.compile("[0-9a-fA-F]{7,64}")
_ALL_REFS = ("+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*")


def check_out(source: GitSource, folder: Path, secret: Path | None) -> str:
    """Return the commit. `secret` is the folder at which the source's Secret is mounted."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        git = _Git(source.url, folder, _environment(source.url, secret, Path(scratch)))
        git("init", "--quiet", "--initial-branch=main")
        git("config", "remote.origin.url", source.url)
        commit = _fetch(git, source)
        git("checkout", "--quiet", "--force", "--detach", commit)
        if source.submodules:
            git("submodule", "--quiet", "update", "--init", "--recursive", "--jobs=4")
    return commit


def commit_of(source: GitSource, secret: Path | None) -> str:
    """Ask the server what a ref is now, in the order in which `git fetch` would try its meanings."""
    with TemporaryDirectory() as scratch:
        git = _Git(source.url, Path(scratch), _environment(source.url, secret, Path(scratch)))
        lines = git("ls-remote", source.url, source.ref, f"{source.ref}^{{}}").splitlines()
    refs = {name: commit for commit, _, name in (line.partition("\t") for line in lines)}
    for name in (prefix + source.ref for prefix in ("", "refs/", "refs/tags/", "refs/heads/")):
        if name in refs:
            return refs.get(f"{name}^{{}}", refs[name])
    if _COMMIT.fullmatch(source.ref):
        return source.ref.lower()
    raise _no_such_ref(source)


def _no_such_ref(source: GitSource) -> Failure:
    return Failure(Reason.REF_NOT_FOUND, f"{source.url} has no branch, tag or commit named {source.ref}")


class _Git:
    def __init__(self, url: str, folder: Path, environment: Mapping[str, str]) -> None:
        self._url, self._folder, self._environment = url, folder, environment

    def __call__(self, *arguments: str) -> str:
        result = subprocess.run(
            ["git", *arguments],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if result.returncode == 0:
            return result.stdout.strip()
        said = clip(" ".join(result.stderr.split()), 600)
        if arguments[0] == "rev-parse" or _NO_SUCH_REF.search(said):
            raise Failure(Reason.REF_NOT_FOUND, said)
        reason = Reason.SOURCE_REFUSED if _REFUSED.search(said) else Reason.SOURCE_UNREACHABLE
        raise Failure(reason, f"git {arguments[0]} failed for {self._url}: {said}")


def _fetch(git: _Git, source: GitSource) -> str:
    try:
        if source.full_history:
            git("fetch", "--quiet", "origin", *_ALL_REFS)
        try:
            git("fetch", "--quiet", *(() if source.full_history else ("--depth=1",)), "origin", source.ref)
            wanted = "FETCH_HEAD"
        except Failure as failure:
            # No server resolves an abbreviated commit, and some will not send a commit by its id.
            if failure.reason is not Reason.REF_NOT_FOUND or not _COMMIT.fullmatch(source.ref):
                raise
            git("fetch", "--quiet", "origin", *_ALL_REFS)
            wanted = source.ref
        return git("rev-parse", "--verify", f"{wanted}^{{commit}}")
    except Failure as failure:
        if failure.reason is Reason.REF_NOT_FOUND:
            raise _no_such_ref(source) from failure
        raise


def _environment(url: str, secret: Path | None, scratch: Path) -> dict[str, str]:
    """Configure Git through its environment, since the script can read .git/config."""
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("AWS_", "WHEEL_OPERATOR_"))
    }
    environment |= {
        "HOME": str(scratch),
        "LC_ALL": "C",
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_ALLOW_PROTOCOL": "http:https:ssh:git",
    }
    settings = {"safe.directory": "*", "http.lowSpeedLimit": "1000", "http.lowSpeedTime": "60"}
    ssh = [
        "ssh",
        "-F",
        "none",
        "-o",
        "BatchMode=yes",
        "-o",
        "StrictHostKeyChecking=yes",
        "-o",
        "ConnectTimeout=30",
        "-o",
        "ServerAliveInterval=20",
    ]

    values = {
        name: _secret_value(secret, name) for name in ("username", "password", "identity", "known_hosts", "ca.crt")
    }
    if secret and not (values["password"] or values["ca.crt"] or (values["identity"] and values["known_hosts"])):
        raise Failure(Reason.SOURCE_REFUSED, f"The Secret for {url} has no password, and no identity with known_hosts")
    for name, value in values.items():
        (scratch / name).touch(mode=0o600)
        (scratch / name).write_text(f"{value}\n")
    if values["password"]:
        # Scoped to the source's own server, so that a submodule or a redirect elsewhere does not get it.
        server = "{0.scheme}://{0.netloc}".format(urlsplit(url))
        environment |= {"GIT_USERNAME": values["username"] or "git", "GIT_PASSWORD": values["password"]}
        settings[f"credential.{server}.helper"] = (
            """!f() { printf 'username=%s\\npassword=%s\\n' "$GIT_USERNAME" "$GIT_PASSWORD"; }; f"""
        )
    if values["ca.crt"]:
        environment["GIT_SSL_CAINFO"] = str(scratch / "ca.crt")
    if values["identity"]:
        ssh += ["-i", str(scratch / "identity"), "-o", "IdentitiesOnly=yes"]
    ssh += ["-o", f"UserKnownHostsFile={scratch / 'known_hosts'}"]
    environment["GIT_SSH_COMMAND"] = shlex.join([*_known_user(scratch), *ssh])

    environment["GIT_CONFIG_COUNT"] = str(len(settings))
    for position, (key, value) in enumerate(settings.items()):
        environment |= {f"GIT_CONFIG_KEY_{position}": key, f"GIT_CONFIG_VALUE_{position}": value}
    return environment


def _secret_value(secret: Path | None, name: str) -> str:
    """Reading as text turns CRLF into LF; ssh refuses a key with either that or no final newline."""
    return (secret / name).read_text().strip() if secret and (secret / name).is_file() else ""


def _known_user(scratch: Path) -> list[str]:
    """ssh refuses to run as a user that /etc/passwd lacks, and runAsUser can be anyone."""
    try:
        pwd.getpwuid(os.getuid())
    except KeyError:
        (scratch / "passwd").write_text(f"agent:x:{os.getuid()}:{os.getgid()}::{scratch}:/bin/sh\n")
        return [
            "env",
            "LD_PRELOAD=libnss_wrapper.so",
            f"NSS_WRAPPER_PASSWD={scratch}/passwd",
            "NSS_WRAPPER_GROUP=/etc/group",
        ]
    return []
