"""Reads the parts of an ELF file that the audit needs.

pyelftools parses the header and each table entry, but the loops over the tables are here. Its own iterators follow
whatever counts and sizes a file states, so a damaged file could keep them busy for hours.
"""

import io
from collections.abc import Iterator
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.construct import Container
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_E_MACHINE

from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unsupported

MAGIC = b"\x7fELF"
HEADER_SIZE = 64

# (machine, bits, is little-endian) -> the architecture's name in platform tags.
ARCHITECTURES = {
    ("EM_386", 32, True): "i686",
    ("EM_PPC64", 64, True): "ppc64le",
    ("EM_PPC64", 64, False): "ppc64",
    ("EM_S390", 64, False): "s390x",
    ("EM_ARM", 32, True): "armv7l",
    ("EM_X86_64", 64, True): "x86_64",
    ("EM_AARCH64", 64, True): "aarch64",
    ("EM_RISCV", 64, True): "riscv64",
    ("EM_LOONGARCH", 64, True): "loongarch64",
}
# The machine numbers of NVIDIA's and Intel's GPUs and of BPF. The host treats such files as data.
_OTHER_DEVICES = {190, 205, 247}

# What a code object's e_flags mean, from LLVM's AMDGPUUsage page.
_PROCESSORS = {
    0x2A: "gfx803",
    0x2C: "gfx900",
    0x2D: "gfx902",
    0x2E: "gfx904",
    0x2F: "gfx906",
    0x30: "gfx908",
    0x31: "gfx909",
    0x32: "gfx90c",
    0x33: "gfx1010",
    0x34: "gfx1011",
    0x35: "gfx1012",
    0x36: "gfx1030",
    0x37: "gfx1031",
    0x38: "gfx1032",
    0x39: "gfx1033",
    0x3D: "gfx1035",
    0x3E: "gfx1034",
    0x3F: "gfx90a",
    0x40: "gfx940",
    0x41: "gfx1100",
    0x42: "gfx1013",
    0x43: "gfx1150",
    0x44: "gfx1103",
    0x45: "gfx1036",
    0x46: "gfx1101",
    0x47: "gfx1102",
    0x48: "gfx1200",
    0x49: "gfx1250",
    0x4A: "gfx1151",
    0x4B: "gfx941",
    0x4C: "gfx942",
    0x4E: "gfx1201",
    0x4F: "gfx950",
    0x51: "gfx9-generic",
    0x52: "gfx10-1-generic",
    0x53: "gfx10-3-generic",
    0x54: "gfx11-generic",
    0x55: "gfx1152",
    0x58: "gfx1153",
    0x59: "gfx12-generic",
    0x5A: "gfx1251",
    0x5F: "gfx9-4-generic",
}
_FEATURE_SHIFTS = {"sramecc": 10, "xnack": 8}
_SETTINGS = {2: "-", 3: "+"}
# Earlier code objects cannot say that they suit either setting of a feature.
_CODE_OBJECT_V4 = 2


class Header:
    """What the first bytes of an ELF file say. They are enough to decide whether to unpack the rest."""

    def __init__(self, head: bytes) -> None:
        try:
            elf = ELFFile(io.BytesIO(head))
        except ELFError as error:
            raise Damaged("has a truncated or invalid ELF header") from error
        self.fields, self.structs = elf.header, elf.structs
        machine = elf["e_machine"]
        number = ENUM_E_MACHINE.get(machine, machine)
        self.is_audited = elf["e_type"] in ("ET_EXEC", "ET_DYN") and number not in _OTHER_DEVICES
        self.is_code_object = machine == "EM_AMDGPU"
        unknown = f"{elf.elfclass}-bit ELF machine {number}"
        self.architecture = ARCHITECTURES.get((machine, elf.elfclass, elf.little_endian), unknown)

    def code_object_target(self, file_size: int) -> str:
        """Return the gfx target of a code object, such as an .hsaco file."""
        fields = self.fields
        if fields["e_shoff"] + fields["e_shnum"] * fields["e_shentsize"] > file_size:
            raise Damaged("is a truncated code object")
        number = fields["e_flags"] & 0xFF
        if number not in _PROCESSORS:
            raise Unsupported(f"is a code object for an unknown processor, {number:#x}")
        target = _PROCESSORS[number]
        if fields["e_ident"]["EI_ABIVERSION"] >= _CODE_OBJECT_V4:
            for feature, shift in _FEATURE_SHIFTS.items():
                if setting := _SETTINGS.get(fields["e_flags"] >> shift & 3):
                    target += f":{feature}{setting}"
        return target


class Elf:
    """The sections of a library or program. Each table entry that is read counts against the budget."""

    def __init__(self, file: Region, header: Header, budget: Budget) -> None:
        count, entry_size = header.fields["e_shnum"], header.fields["e_shentsize"]
        if not count:
            raise Unsupported("has no section table")
        self._file, self._structs, self._budget = file, header.structs, budget
        table = file.part(header.fields["e_shoff"], count * entry_size)
        self._sections = [
            self._entry(self._structs.Elf_Shdr, table.part(index * entry_size, entry_size)) for index in range(count)
        ]
        names = self._content_at(header.fields["e_shstrndx"])
        self._by_name = {names.name(section["sh_name"]): section for section in self._sections}

    def section(self, name: str) -> Region | None:
        """Return a section's content, or None if it is absent or has none, as in a file of debug symbols."""
        section = self._by_name.get(name)
        return self._content(section) if section and section["sh_type"] != "SHT_NOBITS" else None

    def needed_libraries(self) -> Iterator[str]:
        for _, table, names in self._tables("SHT_DYNAMIC"):
            for offset in range(0, table.size, self._structs.Elf_Dyn.sizeof()):
                entry = self._entry(self._structs.Elf_Dyn, table.after(offset))
                if entry["d_tag"] == "DT_NULL":
                    break
                if entry["d_tag"] == "DT_NEEDED":
                    yield self._budget.intern(names.name(entry["d_val"]))

    def needed_versions(self) -> Iterator[tuple[str, str]]:
        """Yield each needed symbol version with its library, such as ("libc.so.6", "GLIBC_2.34")."""
        for section, table, names in self._tables("SHT_GNU_verneed"):
            for _ in range(section["sh_info"]):
                library = self._entry(self._structs.Elf_Verneed, table)
                name, versions = self._budget.intern(names.name(library["vn_file"])), table.after(library["vn_aux"])
                for _ in range(library["vn_cnt"]):
                    version = self._entry(self._structs.Elf_Vernaux, versions)
                    yield name, self._budget.intern(names.name(version["vna_name"]))
                    if not version["vna_next"]:
                        break
                    versions = versions.after(version["vna_next"])
                if not library["vn_next"]:
                    break
                table = table.after(library["vn_next"])

    def _entry(self, layout: Any, at: Region) -> Any:
        self._budget.spend()
        return layout.parse(at.read(layout.sizeof()))

    def _tables(self, kind: str) -> Iterator[tuple[Container, Region, Region]]:
        """Yield each section of a type, with its content and its string table."""
        for section in self._sections:
            if section["sh_type"] == kind:
                yield section, self._content(section), self._content_at(section["sh_link"])

    def _content(self, section: Container) -> Region:
        return self._file.part(section["sh_offset"], section["sh_size"])

    def _content_at(self, index: int) -> Region:
        if index >= len(self._sections):
            raise Damaged("refers to a section that it does not have")
        return self._content(self._sections[index])
