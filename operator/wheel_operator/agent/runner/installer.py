"""Make a virtual environment, run pip in it, and say why pip failed.

This runs in the user's image, with the standard library of Python 3.10 or later.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from collections import deque
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

CONTROL = Path(__file__).parent
INSTALL = ("install", "--no-compile")
_NETWORK_TROUBLE = re.compile(
    r"after connection broken|too many 5\d\d error|HTTP error (5\d\d|408|429)|Read timed out|Connection broken"
    r"|incomplete-download|Max retries exceeded|Connection reset|Connection aborted"
)
# pip treats an index that fails as one without the project, and says so only in its debug log.
_SKIPPED_PAGE = re.compile(r"Could not fetch URL (?P<url>\S+): (?!(?!408|429)4\d\d ).*")
_LEFT_PACKED = "is already installed with the same version as the provided wheel"


def site_packages(environment: Path) -> Path:
    base = {"base": str(environment), "platbase": str(environment)}
    return Path(sysconfig.get_path("purelib", "posix_prefix", base))


def installed_in(environment: Path) -> dict[str, metadata.Distribution]:
    found = metadata.distributions(path=[str(site_packages(environment))])
    return {normalised(each.metadata["Name"]): each for each in found}


def create_environment(environment: Path) -> None:
    venv.create(environment, symlinks=True)
    (site_packages(environment) / "wheel-operator-pip.pth").write_text(f"{CONTROL / 'site-packages'}\n")
    for name in ("pip", "pip3"):
        # Without these, a script's `pip` would be the image's, and would act on another environment.
        launcher = environment / "bin" / name
        launcher.write_text(f"#!{environment}/bin/python\nimport runpy\nrunpy.run_module('pip', run_name='__main__')\n")
        launcher.chmod(0o755)


def index_settings(urls: list[str]) -> dict[str, list[str]]:
    """Return pip's options for the extra indexes. It ignores an http index unless its host is trusted."""
    settings: dict[str, list[str]] = {"extra-index-url": [], "trusted-host": []}
    for url in map(urlsplit, urls):
        if url.scheme == "http":
            # Trusting a host without a port would also turn off the check of its https certificate.
            user, at, host = url.netloc.rpartition("@")
            host = host.lower() if url.port else f"{host.lower().removesuffix(':')}:80"
            url = url._replace(netloc=user + at + host)
            settings["trusted-host"].append(host)
        settings["extra-index-url"].append(url.geturl())
    return {option: values for option, values in settings.items() if values}


def index_options(plan: dict[str, Any]) -> list[str]:
    settings = index_settings(plan["extraIndexUrls"])
    return [f"--{option}={value}" for option, values in settings.items() for value in values]


def run_pip(
    arguments: list[str],
    environment: Path,
    notes: Path,
    *,
    reason: str = "InstallFailed",
    failure: str = "",
    rocm_digests: Mapping[str, str] | None = None,
) -> None:
    """Run pip, and exit if it fails.

    The reason is an unreachable index; or a change to one of ROCm's files, whose digests are given by URL; or else
    `reason`, with a cause that starts with `failure`.
    """
    command = [str(environment / "bin" / "python"), "-I", "-m", "pip", arguments[0], "--no-input"]
    command += ["--disable-pip-version-check", "--progress-bar=off", "--no-cache-dir", "--retries=2"]
    log = environment / "pip.log"
    log.write_text("")
    errors: deque[str] = deque(maxlen=3)
    unreachable = changed = ""
    with subprocess.Popen(
        [*command, *arguments[1:]],
        # Unlike an option, this also reaches the pip that installs an sdist's build requirements.
        env={**os.environ, "PIP_LOG": str(log)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            if _LEFT_PACKED not in line:
                print(line, end="", flush=True)
            unreachable = line.strip() if _NETWORK_TROUBLE.search(line) else unreachable
            changed = changed or _changed_file(line, rocm_digests or {})
            # What a build's own processes print is indented.
            if line.lower().startswith("error") or line.lstrip().startswith("ERROR: No matching"):
                errors.append(line.strip())
    with log.open(errors="replace") as lines:
        skipped = [found for line in lines if (found := _SKIPPED_PAGE.search(line))]
    log.unlink()
    # Without an extra index, pip may have taken another build of a dependency from its usual one.
    extra = [each.partition("=")[2] for each in arguments if each.startswith("--extra-index-url=")]
    for page in skipped:
        if pip.returncode or _address(page["url"]).startswith(tuple(map(_address, extra))):
            refuse(notes, "SourceUnreachable", f"pip could not reach a package index: {page[0][:400]}")
    if pip.returncode and changed:
        refuse(notes, "RocmChanged", changed)
    if pip.returncode and unreachable:
        refuse(notes, "SourceUnreachable", f"pip could not reach a package index: {unreachable[-400:]}")
    if pip.returncode:
        refuse(
            notes,
            reason,
            failure + (" ".join(error[:300] for error in errors) or f"pip exited with {pip.returncode}"),
        )


def _changed_file(line: str, digests: Mapping[str, str]) -> str:
    """Return the cause, if a line of pip's says that a pinned file has other bytes or is gone."""
    for url, sha256 in digests.items():
        shown = url.partition("?")[0][-400:]
        if f"Expected sha256 {sha256}" in line:
            return f"{shown} no longer has the SHA-256 {sha256}"
        if f"HTTP error 404 while getting {url}" in line:
            return f"{shown} answers with HTTP 404"
    return ""


def _address(url: str) -> str:
    """Return a URL without its scheme and its credentials, which pip masks in its log."""
    parts = urlsplit(url)
    return f"{parts.netloc.rpartition('@')[2].lower()}{parts.path.rstrip('/')}/"


def source_digest(distribution: metadata.Distribution | None) -> str:
    """Return the digest of the file that a distribution was installed from. uv notes it in the URL."""
    origin = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return str(digest or origin.get("url", "").partition("#sha256=")[2])


def file_sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name or "").lower()


def refuse(notes: Path, reason: str, cause: str) -> NoReturn:
    """Leave the reason and its cause for the operator, and exit."""
    print(f"wheel-operator: {cause}", flush=True)
    notes.write_text(f"reason={reason}\ncause={cause}\n", errors="replace")
    sys.exit(1)
