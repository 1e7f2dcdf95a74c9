"""Real cosign, cut off from the network."""

import functools
import os
import subprocess
from pathlib import Path

from localcluster.tools import tool

PASSWORD = b"a password for tests"
# Anything else that makes cosign fail is a broken test, and must not pass for a rejection.
_REJECTIONS = ("no matching subject digest found", "accepted signatures do not match threshold")


def generate_key_pair(folder: Path, password: bytes = PASSWORD) -> tuple[Path, Path]:
    """Return the paths of the private key and the public key."""
    folder.mkdir(parents=True, exist_ok=True)
    result = _run(folder, "generate-key-pair", COSIGN_PASSWORD=password.decode())
    assert result.returncode == 0, result.stderr
    return folder / "cosign.key", folder / "cosign.pub"


def verifies(envelope_path: Path, public_key: Path, blob_path: Path) -> bool:
    options = ("--key", public_key.resolve(), "--signature", envelope_path.resolve(), "--type", "slsaprovenance1")
    result = _run(public_key.parent, "verify-blob-attestation", *options, "--insecure-ignore-tlog", blob_path.resolve())
    assert result.returncode == 0 or any(text in result.stderr for text in _REJECTIONS), result.stderr
    return result.returncode == 0


def _run(home: Path, *arguments, **variables: str) -> subprocess.CompletedProcess[str]:
    # Where there are no network namespaces, a proxy that is not there keeps cosign on loopback.
    environment = {"HOME": str(home.resolve()), "PATH": os.defpath, "HTTPS_PROXY": "http://127.0.0.1:0", **variables}
    command = [*_without_network(), tool("cosign"), *arguments]
    return subprocess.run(command, cwd=home, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@functools.cache
def _without_network() -> tuple[str, ...]:
    command = ("unshare", "--net") if os.geteuid() == 0 else ("unshare", "--map-root-user", "--net")
    return command if subprocess.run([*command, "true"], capture_output=True).returncode == 0 else ()
