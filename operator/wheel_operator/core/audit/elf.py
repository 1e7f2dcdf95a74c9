"""The few parts of an ELF file that the audit needs.

pyelftools follows whatever counts and sizes a file states, so a crafted one could hold it for hours.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unsupported

MAGIC = b"\x7fELF"
HEADER_SIZE = 64

_WORDS = {1: "I", 2: "Q"}
_BYTE_ORDERS = {1: "<", 2: ">"}
_ET_EXEC, _ET_DYN = 2, 3
_SHT_DYNAMIC, _SHT_NOBITS, _SHT_GNU_VERNEED = 6, 8, 0x6FFFFFFE
_DT_NULL, _DT_NEEDED = 0, 1


@dataclass(frozen=True)
class Header:
    byte_order: str
    word: str
    abi_version: int
    loadable: bool
    machine: int
    flags: int
    sections_offset: int
    section_size: int
    section_count: int
    names_index: int

    @property
    def bits(self) -> int:
        return 64 if self.word == "Q" else 32


@dataclass(frozen=True)
class _Section:
    name_offset: int
    type: int
    offset: int
    size: int
    link: int
    info: int


def read_header(file: Region) -> Header:
    width, encoding, abi_version = file.unpack("4xBB2xB")
    if width not in _WORDS or encoding not in _BYTE_ORDERS:
        raise Damaged("has an invalid ELF header")
    order, word = _BYTE_ORDERS[encoding], _WORDS[width]
    kind, machine, _, _, sections_offset, flags, size, count, names = file.unpack(f"{order}16xHH4x3{word}I6x3H")
    loadable = kind in (_ET_EXEC, _ET_DYN)
    return Header(order, word, abi_version, loadable, machine, flags, sections_offset, size, count, names)


class Elf:
    def __init__(self, file: Region, header: Header, budget: Budget) -> None:
        if not header.section_count:
            raise Unsupported("has no section table")
        self._file, self._header, self._budget = file, header, budget
        budget.spend(header.section_count)
        self._sections = [self._read_section(index) for index in range(header.section_count)]
        names = self._content_at(header.names_index)
        self._by_name = {names.name(section.name_offset): section for section in self._sections}

    def has_section(self, name: str) -> bool:
        return name in self._by_name

    def section(self, name: str) -> Region | None:
        """A section's content; None if it is absent or has none, as in a file of debug symbols."""
        section = self._by_name.get(name)
        return self._content(section) if section and section.type != _SHT_NOBITS else None

    def needed_libraries(self) -> Iterator[str]:
        layout = f"{self._header.byte_order}2{self._header.word}"
        for section, table, names in self._tables(_SHT_DYNAMIC):
            for offset in range(0, section.size, self._header.bits // 4):
                self._budget.spend()
                tag, value = table.unpack(layout, offset)
                if tag == _DT_NULL:
                    break
                if tag == _DT_NEEDED:
                    yield self._budget.keep(names.name(value))

    def needed_versions(self) -> Iterator[tuple[str, str]]:
        """Pairs such as ("libc.so.6", "GLIBC_2.34")."""
        order = self._header.byte_order
        for section, table, names in self._tables(_SHT_GNU_VERNEED):
            offset = 0
            for _ in range(section.info):
                count, library, to_versions, to_next_library = table.unpack(f"{order}2xH3I", offset)
                self._budget.spend(1 + count)
                version_offset = offset + to_versions
                for _ in range(count):
                    version, to_next_version = table.unpack(f"{order}8x2I", version_offset)
                    yield self._budget.keep(names.name(library)), self._budget.keep(names.name(version))
                    version_offset += to_next_version
                if not to_next_library:
                    break
                offset += to_next_library

    def _read_section(self, index: int) -> _Section:
        header = self._header
        layout = f"{header.byte_order}2I4{header.word}2I"
        fields = self._file.unpack(layout, header.sections_offset + index * header.section_size)
        name_offset, kind, _, _, offset, size, link, info = fields
        return _Section(name_offset, kind, offset, size, link, info)

    def _tables(self, kind: int) -> Iterator[tuple[_Section, Region, Region]]:
        """Each section of a type, with its content and the strings to which that refers."""
        for section in self._sections:
            if section.type == kind:
                yield section, self._content(section), self._content_at(section.link)

    def _content(self, section: _Section) -> Region:
        return self._file.part(section.offset, section.size)

    def _content_at(self, index: int) -> Region:
        if index >= len(self._sections):
            raise Damaged("refers to a section that it does not have")
        return self._content(self._sections[index])
