"""The programs that the benchmark compares with, in an environment of their own."""

import hashlib
import shutil
import sys
from pathlib import Path

from localcluster.cache import REPOSITORY, cache_dir, locked
from localcluster.processes import run

_LOCK = REPOSITORY / "locks/peers.txt"


def peer(program: str) -> Path:
    """Return the path of `aws`, `s3pypi` or their `python`, installing them if this is their first use."""
    folder = cache_dir("peers") / hashlib.sha256(_LOCK.read_bytes()).hexdigest()[:16]
    installed = folder / ".installed"
    uv = Path(sys.executable).with_name("uv")
    with locked("peers"):
        if not installed.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted install left
            run(uv, "venv", f"--python={sys.executable}", folder)
            # With bytecode, so that no timed run pays for compiling.
            options = ["--system-certs", "--compile-bytecode", "--require-hashes", f"--python={folder}"]
            run(uv, "pip", "install", *options, f"--requirement={_LOCK}")
            installed.touch()
    return folder / "bin" / program
