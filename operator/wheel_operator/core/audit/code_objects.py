"""The target of a bare code object, such as an .hsaco file, by the ELF header tables of LLVM's AMDGPUUsage page."""

from wheel_operator.core.audit.elf import Header
from wheel_operator.core.audit.reading import Damaged, Unsupported

EM_AMDGPU = 224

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


def code_object_target(header: Header, file_size: int) -> str:
    if header.sections_offset + header.section_count * header.section_size > file_size:
        raise Damaged("is a truncated code object")
    number = header.flags & 0xFF
    if number not in _PROCESSORS:
        raise Unsupported(f"is a code object for an unknown processor, {number:#x}")
    target = _PROCESSORS[number]
    if header.abi_version >= _CODE_OBJECT_V4:
        for feature, shift in _FEATURE_SHIFTS.items():
            if setting := _SETTINGS.get(header.flags >> shift & 3):
                target += f":{feature}{setting}"
    return target
