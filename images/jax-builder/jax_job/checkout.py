"""What a JAX checkout, the current folder, supports."""

import os
import re
import shlex
from collections.abc import Collection
from pathlib import Path

from jax_job.command import Refusal, variable

ROCM_BAZELRC = Path("build/rocm/rocm.bazelrc")
VERSION_FILE = Path("jax/version.py")


def require(path: Path) -> Path:
    if not path.exists():
        raise Refusal(
            f"{Path.cwd()} has no {path}. Make a Git checkout of JAX the first source; "
            "JAX's sdist lacks the build files and tests."
        )
    return path


def config_options(name: str) -> list[str]:
    """Return the options of a ROCm config, with those of the configs that it names. An undefined one has none."""
    text = ROCM_BAZELRC.read_text() if ROCM_BAZELRC.exists() else ""
    options = []
    for line in re.findall(rf"^\w+:{re.escape(name)}\s(.*)", text, re.MULTILINE):
        for option in shlex.split(line, comments=True):
            options.append(option)
            if option.startswith("--config="):
                options += config_options(option.removeprefix("--config="))
    return options


def declared_version(name: str = "_version", file: Path = VERSION_FILE) -> str:
    """Read a constant of version.py. Importing the module would run Git."""
    match = re.search(rf"""^{name} = ["']([0-9.]+)["']""", require(file).read_text(), re.MULTILINE)
    if not match:
        raise Refusal(f"{file} does not set {name} to a plain version. Put any suffix in VERSION_SUFFIX.")
    return match[1]


def hermetic_python() -> str:
    """Return PYTHON_VERSION as JAX's Bazel rules spell it: 3.12, or 3.13-ft."""
    locks = require(Path("build")).glob("requirements_lock_3_*.txt")
    return python_among([lock.name for lock in locks], f"JAX {declared_version()}")


def python_among(locks: Collection[str], project: str) -> str:
    """Return the hermetic Python, if one of the lock files is for it."""
    wanted = variable("PYTHON_VERSION", r"3\.[0-9]+t?", "Set spec.pythonVersion to a version such as 3.12 or 3.13t.")
    locked = sorted(
        Path(lock).stem.removeprefix("requirements_lock_").replace("_ft", "t").replace("_", ".") for lock in locks
    )
    if wanted not in locked:
        raise Refusal(f"{project} has no lock file for Python {wanted}. Set spec.pythonVersion to one of {locked}.")
    return wanted.replace("t", "-ft")


def source(path: str) -> Path:
    """Return the folder of the source with that `path`, which need not exist."""
    return Path(os.environ.get("SOURCE_DIR") or Path.cwd().parent, path).absolute()


def xla_source() -> Path | None:
    """Find the source with the path `xla`, unless the checkout is to use the XLA that it pins."""
    xla = source("xla")
    if not xla.exists():
        return None
    if not any((xla / marker).is_file() for marker in ("WORKSPACE", "MODULE.bazel")):
        raise Refusal(f"{xla} is not a checkout of XLA. Correct that source, or give it another path.")
    return xla
