"""Wheels to publish, and indexes that look as if many had been."""

import base64
import hashlib
import os
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import render_project, render_root
from wheel_operator.index.publish import entries
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import FileEntry, Membership, ProjectRecord

PROJECTS = tuple(f"project{number:02}" for number in range(20))
LARGE_SIZES = (10 * 10**6, 100 * 10**6, 500 * 10**6)

_TAG = "py3-none-any"
_CHUNK = 10**6


def make_set(folder: Path, version: str, sizes: tuple[int, ...]) -> list[Path]:
    """One wheel for each size, of random bytes. Each requires the ones before it."""
    folder.mkdir(parents=True, exist_ok=True)
    return [_make_wheel(folder, project, version, size) for project, size in zip(PROJECTS, sizes, strict=False)]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def earlier_wheels(project: str, total: int) -> Iterator[Wheel]:
    """A project's even share of an index of `total` wheels."""
    for number in range(total // len(PROJECTS)):
        version = f"0.{number}+rocm7"
        digest = hashlib.sha256(f"{project}{version}".encode()).hexdigest()
        yield Wheel(
            filename=f"{project}-{version}-{_TAG}.whl",
            name=project,
            version=version,
            sha256=digest,
            size=10**6,
            requires_python=">=3.11",
            requires_dist=_requirements(project, version),
            metadata_sha256=digest,
        )


def seed_index(store: Store, location: Location, total: int) -> None:
    """Write the project records and pages that `total` released wheels leave, without those wheels."""
    now = datetime.now(UTC)
    for project in PROJECTS:
        files: dict[str, FileEntry] = {}
        for number, wheel in enumerate(earlier_wheels(project, total)):
            stored, run = StoredWheel(wheel=wheel, key="", etag="", metadata_etag=""), f"earlier-build-{number:010}"
            reserved = entries.reserved(None, stored, run, Membership(created=now), now, nested=False)
            files |= entries.with_listed(ProjectRecord(files={wheel.filename: reserved}), [wheel], run, now).files
        versioned.open_project(store, location, project).write(ProjectRecord(files=files))
        render_project(store, location, project)
    render_root(store, location, PROJECTS)


def _requirements(project: str, version: str) -> tuple[str, ...]:
    return ("numpy>=2.0", *(f"{other}=={version}" for other in PROJECTS[: PROJECTS.index(project)][:2]))


def _make_wheel(folder: Path, project: str, version: str, size: int) -> Path:
    info = f"{project}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {project}", f"Version: {version}", "Requires-Python: >=3.11"]
    metadata += [f"Requires-Dist: {line}" for line in _requirements(project, version)]
    members = {
        f"{project}/data.bin": (os.urandom(min(_CHUNK, size - start)) for start in range(0, size, _CHUNK)),
        f"{info}/METADATA": iter(["\n".join(metadata).encode()]),
        f"{info}/WHEEL": iter([f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_TAG}\n".encode()]),
    }
    path, record = folder / f"{project}-{version}-{_TAG}.whl", f"{info}/RECORD,,\n"
    with zipfile.ZipFile(path, "w") as archive:
        for name, chunks in members.items():
            digest = hashlib.sha256()
            with archive.open(name, "w") as member:
                for chunk in chunks:
                    digest.update(chunk)
                    member.write(chunk)
            record += f"{name},sha256={base64.urlsafe_b64encode(digest.digest()).decode().rstrip('=')},\n"
        archive.writestr(f"{info}/RECORD", record)
    return path
