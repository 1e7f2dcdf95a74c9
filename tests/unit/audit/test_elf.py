import io
import struct

import pytest

from wheel_operator.core.audit.elf import Elf, Header
from wheel_operator.core.audit.reading import MAX_NAME_LENGTH, MAX_NAMES, Budget, Damaged, Region

STRTAB, DYNAMIC = 3, 6


def needed(names, budget):
    """Read back a library that needs these names."""
    strings, dynamic = bytearray(1), bytearray()
    for name in names:
        dynamic += struct.pack("<2Q", 1, len(strings))
        strings += name.encode() + b"\0"
    sections = ((STRTAB, 192, len(strings)), (DYNAMIC, 192 + len(strings), len(dynamic)))
    table = b"".join(struct.pack("<4xI16x2Q24x", *section) for section in sections)
    data = b"\x7fELF\2\1" + struct.pack("<10x2H20xQ10x3H", 3, 62, 64, 64, 2, 0) + table + strings + dynamic
    file = Region(io.BytesIO(data), len(data))
    return list(Elf(file, Header(data), budget).needed_libraries())


def test_the_limit_on_distinct_names_is_for_the_whole_wheel():
    names, budget = [f"lib{number}.so" for number in range(MAX_NAMES)], Budget()
    assert needed(names, budget) == names
    assert needed(names[:1], budget) == names[:1]
    with pytest.raises(Damaged, match=f"limit of {MAX_NAMES} names"):
        needed(["libmore.so"], budget)


def test_a_name_is_cut_to_that_of_a_file():
    longest = "a" * MAX_NAME_LENGTH
    assert needed([longest, f"{longest}b"], Budget()) == [longest, longest]
