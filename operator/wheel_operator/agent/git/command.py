"""Runs Git for one source, with its credentials, and turns Git's errors into failures."""

import os
import pwd
import re
import shlex
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from wheel_operator.api.source import GitSource
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clip

_SSH_OPTIONS = ("BatchMode=yes", "StrictHostKeyChecking=yes", "ConnectTimeout=30", "ServerAliveInterval=20")
_NO_SUCH_REF = re.compile(r"couldn't find remote ref|not our ref|unadvertised object|invalid refspec", re.IGNORECASE)
_REFUSED = re.compile(
    r"authentication failed|could not read (username|password)|permission denied|access denied|not found"
    r"|not exported|does not appear to be a git repo|not valid: is this a git repo|returned error: 40[0-4]"
    r"|host key verification failed|certificate|not allowed",
    re.IGNORECASE,
)

# Installing git-lfs turns its filter on for the whole machine, so it has to be turned off.
_WITHOUT_LFS = {
    "filter.lfs.process": "",
    "filter.lfs.smudge": "",
    "filter.lfs.clean": "",
    "filter.lfs.required": "false",
}
_WITH_LFS = {
    "filter.lfs.process": "git-lfs filter-process",
    "filter.lfs.required": "true",
    # A repository's .lfsconfig could otherwise set these three and silently leave pointers in place.
    "lfs.fetchinclude": "",
    "lfs.fetchexclude": "",
    "lfs.skipdownloaderrors": "false",
    # Few, because the caller retries the whole checkout.
    "lfs.transfer.maxretries": "2",
}

_LFS_ERROR = re.compile(r"Error downloading object: (?P<file>.+?) \([0-9a-f]+\): (?P<cause>.*)")
_LFS_NOISE = re.compile(
    r"Smudge error: Error downloading .+? \([0-9a-f]{64}\): |\[[0-9a-f]{64}\] "
    r"|(?<=\S)\?[^\s\"]+"  # a signed URL's query
    r"|&\{%!.*\(MISSING\) "  # git-lfs 3.3 garbles the URL of a server error
)
_LFS_MISSING = re.compile(r"\[(404|410)\]|object does not exist", re.IGNORECASE)
_LFS_REFUSED = re.compile(
    r"credentials|authenticat|authoriz|denied|not found|client error|unprocessable|quota|budget|certificate|\[4\d\d\]",
    re.IGNORECASE,
)


class Git:
    """Runs Git commands in one folder and returns their output. Credentials are kept in `scratch`."""

    def __init__(self, source: GitSource, secret: Path | None, folder: Path, scratch: Path) -> None:
        self._url, self._folder, self._environment = source.url, folder, _environment(source, secret, scratch)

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
        if failure := _lfs_failure(self._url, result.stderr):
            raise failure
        message = clip(" ".join(result.stderr.split()), 600)
        if arguments[0] == "rev-parse" or _NO_SUCH_REF.search(message):
            raise Failure(Reason.REF_NOT_FOUND, message)
        reason = Reason.SOURCE_REFUSED if _REFUSED.search(message) else Reason.SOURCE_UNREACHABLE
        raise Failure(reason, f"git {arguments[0]} failed for {self._url}: {message}")


def _environment(source: GitSource, secret: Path | None, scratch: Path) -> dict[str, str]:
    """Return the variables that configure Git. Nothing goes into .git/config, which the script can read."""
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
        # Git needs an author to recreate an annotated tag.
        "user.name": "wheel-operator",
        "user.email": "",
        **(_WITH_LFS if source.lfs else _WITHOUT_LFS),
    }
    ssh = ["ssh", "-F", "none", *(f"-o{option}" for option in _SSH_OPTIONS)]
    values = {
        name: _secret_value(secret, name) for name in ("username", "password", "identity", "known_hosts", "ca.crt")
    }
    if secret and not (values["password"] or values["ca.crt"] or (values["identity"] and values["known_hosts"])):
        raise Failure(Reason.SOURCE_REFUSED, f"The Secret for {url} has no password, and no identity with known_hosts")
    for name, value in values.items():
        (scratch / name).touch(mode=0o600)
        # ssh refuses a key without a final newline.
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
    """Return one key of a mounted Secret as text, or "" if it is absent."""
    if not secret or not (secret / name).is_file():
        return ""
    with suppress(UnicodeDecodeError):
        # Reading as text turns CRLF, which ssh refuses in a key, into LF.
        value = (secret / name).read_text(encoding="utf-8")
        if "\0" not in value:
            return value.strip()
    raise Failure(Reason.SOURCE_REFUSED, f"The Git Secret's {name} is not UTF-8 text. Save it as UTF-8, or as PEM")


def _known_user(scratch: Path) -> list[str]:
    """Return a command prefix that gives the current user a passwd entry, if it lacks one.

    ssh refuses to run without an entry, and runAsUser can be any number.
    """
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


def _lfs_failure(url: str, stderr: str) -> Failure | None:
    """Return the failure that a Git command's output reports, if Git LFS caused it."""
    if not (error := _LFS_ERROR.search(stderr)):
        return None
    message = _LFS_NOISE.sub("", error["cause"]).strip()
    cause = f"Git LFS could not download {clip(error['file'], 200)} of {url}: {clip(message, 400).rstrip('.')}"
    if _LFS_MISSING.search(message):
        remedy = "Run `git lfs push --all origin` in a clone that has the file"
        return Failure(Reason.SOURCE_REFUSED, f"{cause}. {remedy}")
    if _LFS_REFUSED.search(message):
        remedy = "Allow the source's user to read LFS objects, or remove git.lfs if the script needs none"
        return Failure(Reason.SOURCE_REFUSED, f"{cause}. {remedy}")
    return Failure(Reason.SOURCE_UNREACHABLE, cause)
