"""Reads kpack archives, in which ROCm keeps device code apart from its libraries, and a library's reference to them.

An archive is a header, the kernels, and a table of contents in MessagePack. The table is walked entry by entry, because
unpacked at once a few megabytes of it could fill gigabytes.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgpack

from wheel_operator.core.audit.model import MAX_TARGETS
from wheel_operator.core.audit.reading import MAX_NAME_LENGTH, Budget, Damaged, Region, Unsupported
from wheel_operator.core.audit.targets import SPIRV, TARGET_PATTERN

SUFFIX = ".kpack"
REFERENCE_SECTION = ".rocm_kpack_ref"
MAX_CONTENTS_SIZE = 16 * 2**20
MAX_VALUE_SIZE = 64 * 2**10

# The zeros are the high bytes of the version. They tell an archive from text that starts with these letters.
_MAGIC = re.compile(rb"KPAK..\0\0", re.DOTALL)
_HEADER_SIZE = 16
_TARGET = re.compile(f"{TARGET_PATTERN}|{SPIRV}")
_FIELDS = ("gfx_arches", "compression_scheme", "zstd_offset", "zstd_size")
_MALFORMED = "is a kpack archive with a malformed table of contents"


def is_kpack(head: bytes) -> bool:
    return bool(_MAGIC.match(head))


def read_kpack(file: Region, budget: Budget) -> dict[str, set[str]]:
    """Return the targets that an archive has kernels for, by the name under which each library looks them up."""
    if not is_kpack(file.head(_HEADER_SIZE)):
        raise Damaged("does not start as a kpack archive does")
    version, offset = file.unpack("<4xIQ")
    if version != 1:
        raise Unsupported(f"is a kpack archive of the unknown version {version}")
    table = file.after(offset)
    if table.size > MAX_CONTENTS_SIZE:
        raise Damaged(f"is a kpack archive whose table of contents passes the limit of {MAX_CONTENTS_SIZE} bytes")
    with _refusing(_MALFORMED):
        return _Contents(table.head(table.size), file.part(0, offset), budget).read()


def read_reference(section: Region, budget: Budget) -> str:
    """Return the name under which a library looks up its kernels."""
    with _refusing("has a malformed reference to its kpack archives"):
        reference = _typed(_Walker(section.head(MAX_VALUE_SIZE), budget).value(), dict)
        if not _typed(reference["kpack_search_paths"], list):
            raise ValueError("no path")
        return _library_name(reference["kernel_name"], budget)


class _Walker:
    """Steps through MessagePack, and unpacks only values that are known to be small."""

    def __init__(self, data: bytes, budget: Budget) -> None:
        self._data, self._budget = data, budget
        self._unpacker = msgpack.Unpacker(max_buffer_size=MAX_CONTENTS_SIZE)
        self._unpacker.feed(data)

    def names(self) -> Iterator[str]:
        """Yield the keys of a map. The caller takes or skips the value after each."""
        for _ in range(self._unpacker.read_map_header()):
            yield _typed(self.value(), str)

    def items(self) -> Iterator[Any]:
        for _ in range(self._unpacker.read_array_header()):
            yield self.value()

    def value(self) -> Any:
        self._budget.spend()
        start = self._unpacker.tell()
        self.skip()
        if self._unpacker.tell() - start > MAX_VALUE_SIZE:
            raise Damaged(f"is a kpack archive with an entry that passes the limit of {MAX_VALUE_SIZE} bytes")
        return msgpack.unpackb(self._data[start : self._unpacker.tell()])

    def skip(self) -> None:
        self._unpacker.skip()


class _Contents:
    """An archive's table of contents, checked against the `kernels` that lie before it."""

    def __init__(self, table: bytes, kernels: Region, budget: Budget) -> None:
        self._walker, self._kernels, self._budget = _Walker(table, budget), kernels, budget
        self._fields: dict[str, Any] = {}
        self._plain_count = self._needed_count = 0

    def read(self) -> dict[str, set[str]]:
        for name in self._walker.names():
            if name == "toc":
                self._fields[name] = self._libraries()
            elif name == "blobs":
                self._count_plain()
            elif name in _FIELDS:
                self._fields[name] = self._walker.value()
            else:
                self._walker.skip()
        if self._needed_count > self._stored_count():
            raise Damaged("is a kpack archive that lists a kernel which it does not hold")
        # ROCm passes over an archive for any target that this list lacks.
        declared = {_typed(target, str) for target in _typed(self._fields["gfx_arches"], list)}
        return {library: targets & declared for library, targets in self._fields["toc"].items()}

    def _libraries(self) -> dict[str, set[str]]:
        libraries: dict[str, set[str]] = {}
        known: dict[str, str] = {}
        for name in self._walker.names():
            targets = libraries.setdefault(_library_name(name, self._budget), set())
            for target in self._walker.names():
                if not _TARGET.fullmatch(target):
                    raise Damaged("is a kpack archive with an invalid target")
                entry = _typed(self._walker.value(), dict)
                self._needed_count = max(self._needed_count, _number(entry["ordinal"]) + 1)
                if entry.get("original_size") != 0:
                    targets.add(known.setdefault(target, target))
                if len(known) > MAX_TARGETS:
                    raise Damaged(f"takes the wheel past the limit of {MAX_TARGETS} targets")
        return libraries

    def _count_plain(self) -> None:
        for blob in self._walker.items():
            self._kernels.part(_number(_typed(blob, dict)["offset"]), _number(blob["size"]))
            self._plain_count += 1

    def _stored_count(self) -> int:
        scheme = _typed(self._fields.get("compression_scheme", "none"), str)
        if scheme == "none":
            return self._plain_count
        if scheme != "zstd-per-kernel":
            raise Unsupported("is a kpack archive that is compressed in an unknown way")
        frames = self._kernels.part(_number(self._fields["zstd_offset"]), _number(self._fields["zstd_size"]))
        (count,), frames = frames.unpack("<I"), frames.after(4)
        for _ in range(count):
            self._budget.spend()
            frames = frames.after(4 + frames.unpack("<I")[0])
        return int(count)


def _library_name(name: object, budget: Budget) -> str:
    """Drop the number of the source file, as in lib/libfoo.so#3. Of a long path, the end says more than the start."""
    return budget.intern(re.sub(r"#[0-9]{1,10}\Z", "", _typed(name, str))[-MAX_NAME_LENGTH:])


def _typed(value: object, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError(f"not a {kind.__name__}")
    return value


def _number(value: object) -> int:
    if (number := int(_typed(value, int))) < 0:
        raise ValueError("negative")
    return number


@contextmanager
def _refusing(cause: str) -> Iterator[None]:
    try:
        yield
    except (msgpack.UnpackException, ValueError, KeyError) as error:
        raise Damaged(cause) from error
