"""Reads the sdist of `rocm`: what it requires, and a digest of what it holds.

Its setup.py computes its dependencies. The agent holds credentials and runs none of that code. It reads what the code
wrote into PKG-INFO when the sdist was made.
"""

import hashlib
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheel_operator.agent.archive.unpack import unpack
from wheel_operator.agent.workspace import Unreadable, Workspace
from wheel_operator.api.schema import digest
from wheel_operator.clients.http import shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.target import Target

MAX_SDIST_SIZE = 64 * 2**20
MAX_SDIST_MEMBERS = 10_000
MAX_METADATA_SIZE = 2**20

# What pip builds with when an sdist does not say.
_DEFAULT_BUILD_SYSTEM = {"requires": ["setuptools>=40.8.0"]}


@dataclass(frozen=True)
class Sdist:
    link: IndexLink
    version: Version
    content_sha256: str
    extras: tuple[str, ...]
    requirements: tuple[Requirement, ...]
    build_requirements: tuple[str, ...]

    def required(self, extras: Iterable[str], target: Target) -> list[str]:
        """Return what `rocm[extras]` requires on the target, without markers."""
        extras = ("", *extras)
        return [str(each).partition(";")[0] for each in self.requirements if target.selects(each, extras)]


def read_sdist(path: Path, link: IndexLink, version: Version) -> Sdist:
    """Describe the file that was downloaded from `link`."""
    with _unpacked(path, link.url) as folder:
        try:
            fields = parse_email(_read(folder, "PKG-INFO"))[0]
            if not fields.get("requires_dist"):
                raise ValueError("its PKG-INFO names no dependencies, as in a placeholder")
            extras = tuple(map(canonicalize_name, fields.get("provides_extra", ())))
            requirements = tuple(map(Requirement, fields["requires_dist"]))
            return Sdist(link, version, _digest_of(folder), extras, requirements, _build_requirements(folder))
        except (Unreadable, ValueError, RecursionError) as error:
            raise Failure(Reason.ROCM_NOT_FOUND, f"{shown(link.url)} is no usable sdist: {error}") from error


def content_digest(path: Path, url: str) -> str:
    """Return a digest of the names and bytes of an sdist's files, whatever their times, modes and order.

    ROCm's builds for Linux and for Windows each upload the sdist under the same name, packed differently.
    """
    with _unpacked(path, url) as folder:
        return _digest_of(folder)


@contextmanager
def _unpacked(path: Path, url: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder, path.open("rb", buffering=0) as file:
        unpack(file, Path(folder), shown(url), MAX_SDIST_MEMBERS, MAX_SDIST_SIZE)
        yield Path(folder)


def _digest_of(folder: Path) -> str:
    def content(path: Path) -> str:
        return f"link to {path.readlink()}" if path.is_symlink() else hashlib.sha256(path.read_bytes()).hexdigest()

    files = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    return digest({str(path.relative_to(folder)): content(path) for path in files})


def _build_requirements(folder: Path) -> tuple[str, ...]:
    project = tomllib.loads(_read(folder, "pyproject.toml").decode()) if (folder / "pyproject.toml").exists() else {}
    match project.get("build-system", _DEFAULT_BUILD_SYSTEM):
        case {"requires": list(requirements)}:
            return tuple(str(Requirement(str(each))) for each in requirements)
    raise ValueError("its pyproject.toml has no list in build-system.requires")


def _read(folder: Path, name: str) -> bytes:
    with Workspace(folder).open(name) as file:
        if len(body := file.read(MAX_METADATA_SIZE + 1)) > MAX_METADATA_SIZE:
            raise ValueError(f"its {name} is larger than {MAX_METADATA_SIZE} bytes")
    return body
