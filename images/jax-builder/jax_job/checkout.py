"""What a JAX checkout, the current folder, supports."""

import os
import re
from pathlib import Path

from jax_job.command import Refusal, variable

ROCM_BAZELRC = Path("build/rocm/rocm.bazelrc")


def require(path: Path) -> Path:
    if not path.exists():
        raise Refusal(
            f"{Path.cwd()} has no {path}. Make a Git checkout of JAX 0.10.2 or later the first source; "
            "JAX's sdist lacks the build files and tests."
        )
    return path


def require_config(name: str) -> None:
    if not re.search(rf"^\w+:{name}\s", require(ROCM_BAZELRC).read_text(), re.MULTILINE):
        raise Refusal(f"{ROCM_BAZELRC} does not define the config {name}. Use JAX 0.10.2 or later.")


def declared_version(name: str) -> str:
    """Read a constant of jax/version.py. Importing the module would run Git."""
    file = require(Path("jax/version.py"))
    match = re.search(rf"""^{name} = ["']([0-9.]+)["']""", file.read_text(), re.MULTILINE)
    if not match:
        raise Refusal(f"{file} does not set {name} to a plain version. Put any suffix in VERSION_SUFFIX.")
    return match[1]


def hermetic_python() -> str:
    """Return PYTHON_VERSION as JAX's Bazel rules spell it: 3.12, or 3.13-ft."""
    wanted = variable("PYTHON_VERSION", r"3\.[0-9]+t?", "Set spec.pythonVersion to a version such as 3.12 or 3.13t.")
    locked = sorted(
        lock.stem.removeprefix("requirements_lock_").replace("_ft", "t").replace("_", ".")
        for lock in require(Path("build")).glob("requirements_lock_3_*.txt")
    )
    if wanted not in locked:
        raise Refusal(f"This JAX has no lock file for Python {wanted}. Set spec.pythonVersion to one of {locked}.")
    return wanted.replace("t", "-ft")


def xla_source() -> Path | None:
    """Find the source with the path `xla`, unless the checkout is to use the XLA that it pins."""
    xla = Path(os.environ.get("SOURCE_DIR") or Path.cwd().parent, "xla").absolute()
    if not xla.exists():
        return None
    if not any((xla / marker).is_file() for marker in ("WORKSPACE", "MODULE.bazel")):
        raise Refusal(f"{xla} is not a checkout of XLA. Correct that source, or give it another path.")
    return xla
