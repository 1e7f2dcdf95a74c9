"""Have pip find what a set's wheels and a test's requirements need, without unpacking those wheels.

This runs in the user's image, with the standard library of Python 3.10 or later.
"""

import re
import shutil
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .installer import INSTALL, index_options, run_pip, site_packages
from .packages import PIP_REPORT
from .rocm_packages import Rocm


def resolve(
    files: Collection[Path], plan: dict[str, Any], rocm: Rocm | None, environment: Path, notes: Path, *options: str
) -> None:
    """Install the dependencies with pip, as the image configures it."""
    with _seemingly_installed(files, site_packages(environment)):
        # Given as files, the wheels are pinned: a requirement that disagrees fails, and cannot replace them.
        wanted = [*([rocm.constraints(environment)] if rocm else []), *map(str, files), *plan["requirements"]]
        arguments = [*INSTALL, f"--report={environment / PIP_REPORT}", *options, *index_options(plan), *wanted]
        run_pip(arguments, environment, notes, rocm_digests=rocm.digests if rocm else None)


def has_nothing_to_resolve(files: Iterable[Path], plan: dict[str, Any]) -> bool:
    for file in files:
        with zipfile.ZipFile(file) as wheel:
            if re.search(rb"^Requires-Dist:", wheel.read(_metadata_in(wheel)), re.IGNORECASE | re.MULTILINE):
                return False
    return not plan["requirements"]


def _metadata_in(wheel: zipfile.ZipFile) -> str:
    return next(name for name in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))


@contextmanager
def _seemingly_installed(files: Iterable[Path], site: Path) -> Iterator[None]:
    """Put only the wheels' metadata in place for a while, so that pip resolves them without unpacking them."""
    folders = []
    for file in files:
        with zipfile.ZipFile(file) as wheel:
            folders.append(Path(wheel.extract(_metadata_in(wheel), site)).parent)
        (folders[-1] / "RECORD").touch()
    yield
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
