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

from wheel_operator.agent.git_lfs import TIDY_UP, WITH_LFS, WITHOUT_LFS, lfs_failure
from wheel_operator.agent.git_refs import BRANCHES, TAGS, Ref, find_ref, parse_refs, version_patterns
from wheel_operator.api.fields import clip
from wheel_operator.api.source import GitSource
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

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
    """Fill a folder as `git clone --branch` would, and return the commit.

    `secret` is the folder at which the source's Secret is mounted. A call that failed can be repeated.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        git = _Git(source.url, folder, _environment(source, secret, Path(scratch)))
        git("init", "--quiet", "--initial-branch=main")
        git("config", "remote.origin.url", source.url)
        refs = _list_refs(git, source)
        if source.resolved_from:
            commit = _fetch(git, source, source.ref)
            asked = find_ref(refs, source.resolved_from, commit)
        else:
            asked = find_ref(refs, source.ref)
            commit = _fetch(git, source, asked.name if asked else source.ref)
        _fetch_tags(git, refs, commit)
        git("update-ref", "--no-deref", "HEAD", commit)
        if asked and asked.name.startswith(BRANCHES):
            _enter_branch(git, asked.name.removeprefix(BRANCHES), commit)
        elif asked and asked.name.startswith(TAGS):
            _describe_as(git, asked, commit)
        # HEAD is set by now, because git-lfs reads .lfsconfig from it.
        git("reset", "--quiet", "--hard")
        if source.submodules:
            git("submodule", "--quiet", "update", "--init", "--force", "--recursive", "--jobs=4")
        if source.lfs:
            git("-c", f"alias.tidy-up=!{TIDY_UP}", "tidy-up")
            git("submodule", "--quiet", "foreach", "--recursive", TIDY_UP)
    return commit


def commit_of(source: GitSource, secret: Path | None) -> str:
    """Ask the server which commit a checkout would give now."""
    with TemporaryDirectory() as scratch:
        refs = _list_refs(_Git(source.url, Path(scratch), _environment(source, secret, Path(scratch))), source)
    if ref := find_ref(refs, source.ref):
        return ref.commit
    if _COMMIT.fullmatch(source.ref):
        return source.ref.lower()
    raise _no_such_ref(source)


def _no_such_ref(source: GitSource) -> Failure:
    return Failure(Reason.REF_NOT_FOUND, f"{source.url} has no branch, tag or commit named {source.ref}")


class _Git:
    def __init__(self, url: str, folder: Path, environment: Mapping[str, str]) -> None:
        self._url, self._folder, self._environment = url, folder, environment

    def __call__(self, *arguments: str, stdin: str = "") -> str:
        result = subprocess.run(
            ["git", *arguments],
            cwd=self._folder,
            env=self._environment,
            input=stdin,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if result.returncode == 0:
            return result.stdout.strip()
        if failure := lfs_failure(self._url, result.stderr):
            raise failure
        said = clip(" ".join(result.stderr.split()), 600)
        if arguments[0] == "rev-parse" or _NO_SUCH_REF.search(said):
            raise Failure(Reason.REF_NOT_FOUND, said)
        reason = Reason.SOURCE_REFUSED if _REFUSED.search(said) else Reason.SOURCE_UNREACHABLE
        raise Failure(reason, f"git {arguments[0]} failed for {self._url}: {said}")


def _list_refs(git: _Git, source: GitSource) -> dict[str, Ref]:
    name = source.resolved_from or source.ref
    return parse_refs(git("ls-remote", "--symref", source.url, f"{TAGS}*", source.ref, name, f"{name}^{{}}"))


def _fetch(git: _Git, source: GitSource, ref: str) -> str:
    try:
        if source.full_history:
            git("fetch", "--quiet", "origin", *_ALL_REFS)
        try:
            git("fetch", "--quiet", *(() if source.full_history else ("--depth=1",)), "origin", ref)
            wanted = "FETCH_HEAD"
        except Failure as failure:
            # No server resolves an abbreviated commit, and some will not send a commit by its id.
            if failure.reason is not Reason.REF_NOT_FOUND or not _COMMIT.fullmatch(ref):
                raise
            git("fetch", "--quiet", "origin", *_ALL_REFS)
            wanted = ref
        return git("rev-parse", "--verify", f"{wanted}^{{commit}}")
    except Failure as failure:
        if failure.reason is Reason.REF_NOT_FOUND:
            raise _no_such_ref(source) from failure
        raise


def _fetch_tags(git: _Git, refs: Mapping[str, Ref], commit: str) -> None:
    """Add the tags that point at the commit. They go by id, which cannot have moved since they were listed."""
    tags = [ref for name, ref in refs.items() if name.startswith(TAGS) and ref.commit == commit]
    if tags:
        depth = ("--depth=1",) if git("rev-parse", "--is-shallow-repository") == "true" else ()
        refspecs = "".join(f"+{tag.annotation or commit}:{tag.name}\n" for tag in tags)
        git("fetch", "--quiet", "--no-tags", *depth, "--stdin", "origin", stdin=refspecs)


def _enter_branch(git: _Git, branch: str, commit: str) -> None:
    tracking = f"refs/remotes/origin/{branch}"
    git("update-ref", BRANCHES + branch, commit)
    git("update-ref", tracking, commit)
    git("symbolic-ref", "HEAD", BRANCHES + branch)
    git("config", "remote.origin.fetch", f"+{BRANCHES}{branch}:{tracking}")
    git("config", f"branch.{branch}.remote", "origin")
    git("config", f"branch.{branch}.merge", BRANCHES + branch)


def _describe_as(git: _Git, tag: Ref, commit: str) -> None:
    """Make `git describe` give the version of the tag that was asked for."""
    name = tag.name.removeprefix(TAGS)
    if tag.commit != commit:
        # The tag has moved since it was pinned, and all builds of a run must get one version.
        message = (f"--message={name}",) if tag.annotation else ()
        git("-c", "user.name=wheel-operator", "-c", "user.email=", "tag", "--force", *message, "--", name, commit)
    # A release and its last candidate often share a commit, and Git would give both builds the same version.
    matches = [f"--match={pattern}" for pattern in version_patterns(name)]
    while matches and (found := git("describe", "--tags", "--exact-match", *matches)) != name:
        # A tag that was renamed is described by the name inside it, so that name may be of no tag.
        if found not in git("tag", "--points-at=HEAD").split("\n"):
            break
        git("tag", "--delete", "--", found)


def _environment(source: GitSource, secret: Path | None, scratch: Path) -> dict[str, str]:
    """Configure Git through its environment, since the script can read .git/config."""
    url = source.url
    unwanted = ("AWS_", "WHEEL_OPERATOR_", "GIT_LFS_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    environment |= {
        "HOME": str(scratch),
        "LC_ALL": "C",
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_ALLOW_PROTOCOL": "http:https:ssh:git",
    }
    settings = {
        "safe.directory": "*",
        "http.lowSpeedLimit": "1000",
        "http.lowSpeedTime": "60",
        # git-lfs installs hooks, which would fail a script's Git commands in an image without it.
        "core.hooksPath": str(scratch / "hooks"),
        **(WITH_LFS if source.lfs else WITHOUT_LFS),
    }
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
        # git-lfs copies every variable with GIT_ in its name to its logs.
        environment |= {"SOURCE_USERNAME": values["username"] or "git", "SOURCE_PASSWORD": values["password"]}
        settings[f"credential.{server}.helper"] = (
            """!f() { printf 'username=%s\\npassword=%s\\n' "$SOURCE_USERNAME" "$SOURCE_PASSWORD"; }; f"""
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
