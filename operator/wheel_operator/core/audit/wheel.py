"""Audits one wheel: reads each of its files, and records what the binaries contain and need."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

from wheel_operator.core.audit import elf, kpack, manylinux
from wheel_operator.core.audit.bundles import is_bundle, read_bundles
from wheel_operator.core.audit.model import (
    MAX_TARGETS,
    DeviceLibrary,
    KpackReference,
    PackedCode,
    UnreadFile,
    WheelAudit,
)
from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unreadable, Unsupported
from wheel_operator.core.audit.targets import in_order
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.archive import ZIP_DAMAGE

_MAX_LFS_POINTER_SIZE = 1024
_LFS_START = b"version "

# git-lfs also reads the two older addresses, and line ends that Git has converted.
_LFS_POINTER = re.compile(
    rb"version (https://(git-lfs|hawser)\.github\.com/spec/v1|http://git-media\.io/v/2)\r?\n"
    rb"(ext-[^\n]+\n)*oid sha256:[0-9a-f]{64}\r?\nsize \d+\s*"
)


def audit_wheel(file: BinaryIO, filename: str, *, python: Python, scratch: Path) -> WheelAudit:
    """Describe a wheel that has passed `inspect_wheel`, and leave it rewound.

    `scratch` must have room for the wheel's largest binary. Faults of the wheel are part of the result;
    those of the disk raise OSError.
    """
    with zipfile.ZipFile(file) as archive:
        scan = _Scan(archive, scratch)
        for member in archive.infolist():
            scan.add(member)
    file.seek(0)
    return WheelAudit(
        filename=filename,
        python=python,
        gpu_targets=in_order(scan.targets),
        device_libraries=tuple(scan.device_libraries),
        loose_targets=in_order(scan.loose_targets),
        kpack_references=tuple(scan.kpack_references),
        packed_code=tuple(PackedCode(library=name, targets=in_order(each)) for name, each in scan.packed_code.items()),
        unread=tuple(scan.unread),
        violations=tuple(manylinux.violations(filename, scan.binaries)),
        binaries=tuple(sorted({binary.name for binary in scan.binaries})),
        external_libraries=tuple(sorted(manylinux.external_libraries(filename, scan.binaries))),
        lfs_pointers=tuple(scan.lfs_pointers),
    )


class _Scan:
    """Collects facts from a wheel's files. A file's kind is recognised by its first bytes."""

    def __init__(self, archive: zipfile.ZipFile, scratch: Path) -> None:
        self._archive, self._scratch = archive, scratch
        self._budget = Budget()
        self.targets: set[str] = set()
        self.binaries: list[manylinux.Binary] = []
        self.device_libraries: list[DeviceLibrary] = []
        self.loose_targets: set[str] = set()
        self.kpack_references: list[KpackReference] = []
        self.packed_code: dict[str, set[str]] = {}
        self.unread: list[UnreadFile] = []
        self.lfs_pointers: list[str] = []

    def add(self, member: zipfile.ZipInfo) -> None:
        try:
            with self._archive.open(member) as content:
                self._read(member, content)
        except Unreadable as error:
            self.unread.append(UnreadFile(path=member.filename, cause=str(error), damaged=isinstance(error, Damaged)))
        except ZIP_DAMAGE:
            self.unread.append(UnreadFile(path=member.filename, cause="does not unpack", damaged=True))

    def _read(self, member: zipfile.ZipInfo, content: IO[bytes]) -> None:
        head = content.read(elf.HEADER_SIZE)
        if head.startswith(_LFS_START):
            is_small = member.file_size <= _MAX_LFS_POINTER_SIZE
            if is_small and _LFS_POINTER.fullmatch(head + content.read(_MAX_LFS_POINTER_SIZE)):
                self.lfs_pointers.append(member.filename)
        elif kpack.is_kpack(head) or member.filename.endswith(kpack.SUFFIX):
            with self._unpacked(head, content) as file:
                self._add_packed(kpack.read_kpack(file, self._budget))
        elif is_bundle(head):
            with self._unpacked(head, content) as file:
                self._add_loose(set().union(*self._bundles(file)))
        elif head.startswith(elf.MAGIC):
            header = elf.Header(head)
            if not header.is_audited:
                return
            if header.is_code_object:
                self._add_loose({header.code_object_target(member.file_size)})
                return
            with self._unpacked(head, content) as file:
                self._read_binary(member.filename, header.architecture, elf.Elf(file, header, self._budget))

    def _read_binary(self, path: str, architecture: str, file: elf.Elf) -> None:
        libraries, versions = frozenset(file.needed_libraries()), frozenset(file.needed_versions())
        self.binaries.append(manylinux.Binary(path, architecture, libraries, versions))
        if reference := file.section(kpack.REFERENCE_SECTION):
            library = kpack.read_reference(reference, self._budget)
            self.kpack_references.append(KpackReference(path=path, library=library))
        elif section := file.section(".hip_fatbin"):
            bundles = self._bundles(section)
            self.targets.update(*bundles)
            # A section that was emptied still counts, as a bundle with no targets.
            self.device_libraries.append(DeviceLibrary(path=path, bundles=tuple(sorted(bundles or {()}))))
        elif file.section(".llvm.offloading"):
            raise Unsupported("has device code in LLVM's offload binary format")

    def _add_packed(self, libraries: dict[str, set[str]]) -> None:
        self._add_loose(set().union(*libraries.values()))
        for library, targets in libraries.items():
            self.packed_code.setdefault(library, set()).update(targets)

    def _add_loose(self, targets: set[str]) -> None:
        self._check_count(targets)
        self.loose_targets |= targets
        self.targets |= targets

    def _bundles(self, region: Region) -> set[tuple[str, ...]]:
        bundles, seen = set(), set[str]()
        for targets in read_bundles(region, self._budget):
            seen |= targets
            self._check_count(seen)
            bundles.add(in_order(targets))
        return bundles

    def _check_count(self, more: set[str]) -> None:
        if len(self.targets | more) > MAX_TARGETS:
            raise Damaged(f"takes the wheel past the limit of {MAX_TARGETS} targets")

    @contextmanager
    def _unpacked(self, head: bytes, rest: IO[bytes]) -> Iterator[Region]:
        """Copy a member to disk, because each backward seek in a zip member would inflate it again."""
        with tempfile.TemporaryFile(dir=self._scratch) as copy:
            copy.write(head)
            shutil.copyfileobj(rest, copy)
            yield Region(copy, copy.tell())
