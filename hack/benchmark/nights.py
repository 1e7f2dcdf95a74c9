"""The records that years of nightly releases leave for one family, written directly.

A night is one set for each of four Pythons, with a wheel of each of five projects.
"""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import render_project, render_root
from wheel_operator.index.records import versioned
from wheel_operator.index.records.encoding import encode
from wheel_operator.index.records.model import (
    ArchiveRecord,
    FileEntry,
    Membership,
    ProjectRecord,
    SetRecord,
    SweepRecord,
    Verification,
    VerifiedTargets,
)
from wheel_operator.index.verified import target_pages

YEAR = 365
PROJECTS = ("runtime", "kernels", "plugin", "frontend", "tools")
PYTHONS = ("cp311", "cp312", "cp313", "cp314")
TARGET = "gfx942"

_NOW = datetime.now(UTC)


def requirements(project: str, version: str) -> tuple[str, ...]:
    """Each project pins the two before it."""
    return tuple(f"{other}=={version}" for other in PROJECTS[: PROJECTS.index(project)][-2:])


class History:
    """`nights` nights, the last of them yesterday, of which retention has left `kept`."""

    def __init__(self, location: Location, verified: VerifiedTargets, nights: int, kept: int | None = None) -> None:
        self.location, self._verified = location, verified
        self._listed, self._expired = range(kept or nights, 0, -1), range(nights, kept or nights, -1)

    @property
    def files(self) -> int:
        return len(self._listed) * len(PYTHONS) * len(PROJECTS)

    def record(self, project: str) -> ProjectRecord:
        files = (_file(project, python, age) for age in self._listed for python in PYTHONS)
        record = ProjectRecord(verified_targets=self._verified).with_files(files)
        return record.with_archived(()) if self._expired else record

    def write(self, store: Store) -> None:
        """Write the projects' records, and their pages in the release index and the verified one."""
        for project in PROJECTS:
            handle = versioned.open_project(store, self.location, project)
            handle.write(self.record(project))
            handle.forget()
            render_project(store, self.location, project)
            target_pages.update(store, self.location, project, handle)
        render_root(store, self.location, PROJECTS)
        target_pages.add_targets(store, self.location, self._verified)
        versioned.open_sweeps(store, self.location).write(SweepRecord())

    def wheels(self) -> Iterator[tuple[str, bytes]]:
        """Yield an empty object for each listed wheel."""
        names = (_filename(project, python, age) for age in self._listed for python in PYTHONS for project in PROJECTS)
        return ((layout.file_key(self.location, name), b"") for name in names)

    def sets(self) -> Iterator[tuple[str, bytes]]:
        """Yield the record of each listed set."""
        for age, python in ((age, python) for age in self._listed for python in PYTHONS):
            files = {name: _digest(name) for name in (_filename(project, python, age) for project in PROJECTS)}
            record = SetRecord(revision=4, files=files, listed=tuple(files), verified_targets=self._verified)
            yield layout.record_key(self.location, f"sets/{_set_id(python, age)}"), encode(record)

    def archive(self) -> Iterator[tuple[str, bytes]]:
        """Yield the records that hold the tombstones of the expired nights."""
        for age, project in ((age, project) for age in self._expired for project in PROJECTS):
            removed = _NOW - timedelta(days=age - len(self._listed))
            files = {
                name: entry.but(sets={}, requires_dist=(), removed=removed, deleted=True)
                for name, entry in (_file(project, python, age) for python in PYTHONS)
            }
            key = layout.record_key(self.location, f"tombstones/{project}/{version_of(age)}")
            yield key, encode(ArchiveRecord(revision=1, files=files))


def version_of(age: int) -> str:
    return f"1.0.dev{_NOW - timedelta(days=age):%Y%m%d}+rocm7.2.0"


def _file(project: str, python: str, age: int) -> tuple[str, FileEntry]:
    name, version, moment = _filename(project, python, age), version_of(age), _NOW - timedelta(days=age)
    passed = Verification(revision=1, targets={TARGET: moment})
    return name, FileEntry(
        version=version,
        size=10**8,
        sha256=_digest(name),
        metadata_sha256=_digest(f"{name}.metadata"),
        requires_python=">=3.11",
        requires_dist=("numpy>=2.0", *requirements(project, version)),
        uploaded=moment,
        sets={_set_id(python, age): Membership(created=moment, revision=1, listed=True, verification=passed)},
    )


def _filename(project: str, python: str, age: int) -> str:
    return f"{project}-{version_of(age)}-{python}-{python}-manylinux_2_28_x86_64.whl"


def _set_id(python: str, age: int) -> str:
    return f"nightly-{age}-gfx94x-dcgpu-{python}-{_digest(f'{python}{age}')[:10]}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
