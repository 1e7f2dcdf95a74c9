"""Builds small sdists that install without a network."""

import gzip
import re
from pathlib import Path

from tests.support.archives import tar
from tests.support.wheels import make_wheel

_BACKEND = """import pathlib, shutil

def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    (wheel,) = pathlib.Path().glob("*.whl")
    return pathlib.Path(shutil.copy(wheel, wheel_directory)).name
"""


def sdist_members(name="demo", version="1.0", *, requires=(), requires_python=None, build_requires=()):
    """Return the members of an sdist, by their paths below its top folder."""
    metadata = ["Metadata-Version: 2.2", f"Name: {name}", f"Version: {version}", "Dynamic: Requires-Dist"]
    metadata += [f"Requires-Python: {requires_python}"] if requires_python else []
    metadata += [f"Requires-Dist: {requirement}" for requirement in requires]
    system = f'requires = {list(build_requires)}\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    imports = "".join(f"import {requirement}\n" for requirement in build_requires)
    return {
        "PKG-INFO": "\n".join(metadata) + "\n",
        "pyproject.toml": f"[build-system]\n{system}",
        "backend.py": imports + _BACKEND,
    }


def packed(members, top="demo-1.0"):
    return gzip.compress(tar({f"{top}/{path}": body for path, body in members.items()}, ""), mtime=0)


def make_sdist(folder: Path, name: str, version: str, *, builds=None, files=None, **options) -> Path:
    """Write an sdist. Equal arguments give equal bytes.

    `builds` holds the arguments of `make_wheel` in which the wheel that it builds differs from its PKG-INFO.
    """
    arguments = {"name": name, "version": version, "requires": options.get("requires", ()), **(builds or {})}
    wheel = make_wheel(folder / "inner", **arguments)
    members = {**sdist_members(name, version, **options), wheel.name: wheel.read_bytes(), **(files or {})}
    wheel.unlink()
    wheel.parent.rmdir()
    top = f"{re.sub(r'[-_.]+', '_', name).lower()}-{version}"
    path = folder / f"{top}.tar.gz"
    path.write_bytes(packed(members, top))
    return path
