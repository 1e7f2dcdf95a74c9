"""Goes through a wheel's files, telling them by content, and collects what the binary ones hold and need."""

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from wheel_operator.core.audit import elf, lfs
from wheel_operator.core.audit.bundles import is_bundle, read_bundles
from wheel_operator.core.audit.code_objects import EM_AMDGPU, code_object_target
from wheel_operator.core.audit.manylinux import Binary
from wheel_operator.core.audit.model import MAX_TARGETS, DeviceLibrary, UnreadFile
from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unreadable, Unsupported
from wheel_operator.core.audit.targets import in_order

_KPACK_MAGIC = b"KPAK"
# NVIDIA's and Intel's GPUs and BPF: such files are data to the host.
_OTHER_DEVICES = {190, 205, 247}
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)


class Scan:
    def __init__(self, archive: zipfile.ZipFile, scratch: Path) -> None:
        self._archive, self._scratch = archive, scratch
        self._budget = Budget()
        self.targets: set[str] = set()
        self.binaries: list[Binary] = []
        self.device_libraries: list[DeviceLibrary] = []
        self.loose_targets: set[str] = set()
        self.unread: list[UnreadFile] = []
        self.lfs_pointers: list[str] = []

    def add(self, member: zipfile.ZipInfo) -> None:
        try:
            with self._archive.open(member) as content:
                self._read(member, content)
        except Unreadable as error:
            self.unread.append(UnreadFile(path=member.filename, cause=str(error), damaged=isinstance(error, Damaged)))
        except _ZIP_DAMAGE:
            self.unread.append(UnreadFile(path=member.filename, cause="does not unpack", damaged=True))

    def _read(self, member: zipfile.ZipInfo, content: IO[bytes]) -> None:
        head = content.read(elf.HEADER_SIZE)
        if head.startswith(_KPACK_MAGIC):
            raise Unsupported("is a kpack archive")
        if head.startswith(lfs.START):
            if member.file_size <= lfs.MAX_POINTER_SIZE and lfs.is_pointer(head + content.read(lfs.MAX_POINTER_SIZE)):
                self.lfs_pointers.append(member.filename)
        elif is_bundle(head):
            with self._unpacked(head, content) as file:
                self._add_loose(set().union(*self._bundles(file)))
        elif head.startswith(elf.MAGIC):
            header = elf.read_header(Region(io.BytesIO(head), len(head)))
            if not header.loadable or header.machine in _OTHER_DEVICES:
                return
            if header.machine == EM_AMDGPU:
                self._add_loose({code_object_target(header, member.file_size)})
                return
            with self._unpacked(head, content) as file:
                self._read_binary(member.filename, header, elf.Elf(file, header, self._budget))

    def _read_binary(self, path: str, header: elf.Header, file: elf.Elf) -> None:
        libraries, versions = frozenset(file.needed_libraries()), frozenset(file.needed_versions())
        self.binaries.append(Binary(path, header, libraries, versions))
        if file.has_section(".rocm_kpack_ref"):
            raise Unsupported("keeps its device code in kpack archives")
        if section := file.section(".hip_fatbin"):
            bundles = self._bundles(section)
            self.targets.update(*bundles)
            # A section that was emptied still counts, as a bundle with no targets.
            self.device_libraries.append(DeviceLibrary(path=path, bundles=tuple(sorted(bundles or {()}))))
        elif file.section(".llvm.offloading"):
            raise Unsupported("has device code in LLVM's offload binary format")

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
        """A copy on disk, because each seek backwards in a zip member would inflate it again."""
        with tempfile.TemporaryFile(dir=self._scratch) as copy:
            copy.write(head)
            shutil.copyfileobj(rest, copy)
            yield Region(copy, copy.tell())
