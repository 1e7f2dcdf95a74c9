"""Real pip and uv, cut off from the machine's configuration and caches."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin


class InstallFailed(Exception):
    pass


def run(home: Path, *command) -> str:
    environment = {
        "HOME": str(home),
        "PATH": os.defpath,
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_CACHE_DIR": "1",
        "PIP_NO_INPUT": "1",
        "UV_NO_CACHE": "1",
        "UV_NO_CONFIG": "1",
        "UV_PYTHON": sys.executable,
        "UV_PYTHON_DOWNLOADS": "never",
    }
    result = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise InstallFailed(result.stdout + result.stderr)
    return result.stdout + result.stderr


def uv(home: Path, *arguments) -> str:
    return run(home, find_uv_bin(), *arguments)


@dataclass
class Installer:
    name: str
    home: Path
    output: str = ""

    def install(self, index_url: str, *arguments) -> dict[str, str]:
        """Install into an empty folder, and return the versions found there."""
        target = Path(tempfile.mkdtemp(dir=self.home))
        program = [sys.executable, "-m", "pip"] if self.name == "pip" else [find_uv_bin(), "pip"]
        self.output = run(self.home, *program, "install", "--index-url", index_url, "--target", target, *arguments)
        return dict(folder.stem.split("-") for folder in target.glob("*.dist-info"))

    def resolve(self, index_url: str, requirement: str) -> str:
        if self.name == "pip":
            options = ("--dry-run", "--ignore-installed", "--index-url", index_url)
            return run(self.home, sys.executable, "-m", "pip", "install", *options, requirement)
        (self.home / "requirements.in").write_text(requirement)
        return uv(self.home, "pip", "compile", "--generate-hashes", "--index-url", index_url, "requirements.in")
