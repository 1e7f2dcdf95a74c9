"""Record what the tests are about to run on."""

import shutil
import subprocess
import sys
from pathlib import Path

_TIMEOUT = 120
_COMMANDS = {
    "pip freeze": [sys.executable, "-m", "pip", "freeze", "--disable-pip-version-check"],
    "rocm-smi": ["rocm-smi"],
    "jax.devices()": [sys.executable, "-P", "-c", "import jax; print(jax.devices())"],
}


def record_diagnostics(reports: Path) -> None:
    """Nothing here fails the run: the tests give the verdict."""
    with (reports / "diagnostics.txt").open("w") as file:
        for title, command in _COMMANDS.items():
            section = f"== {title}\n{_output(command).rstrip()}\n"
            file.write(section)
            print(section, flush=True)


def _output(command: list[str]) -> str:
    if not shutil.which(command[0]):
        return f"{command[0]} is not on PATH"
    try:
        return subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", timeout=_TIMEOUT, check=False
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
