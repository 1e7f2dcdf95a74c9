"""Whatever is done to a binary, the audit ends, in bounded memory, with findings and not an exception."""

import random
import struct
import tracemalloc
from collections import Counter

import pytest

from tests.support.hip import ZLIB, bundle_for, compressed, on_pages
from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import MAX_TARGETS
from wheel_operator.core.audit.reading import MAX_ENTRIES

pytestmark = pytest.mark.timeout(120)

EXTREMES = [bytes(8), b"\xff" * 8, b"\xff" * 4, b"\xff\xff", b"\0\0", b"\1", b"\x80", struct.pack("<Q", 2**63)]
PLATFORM = "manylinux_2_28_x86_64"


@pytest.fixture(scope="module")
def library(clang):
    kernels = [clang.kernel("gfx942"), clang.kernel("gfx942", flags=["--offload-compress"])]
    return clang.library(*kernels, clang.needing("libc.so.6", "GLIBC_2.17")).read_bytes()


def mutated(data, rng):
    """Overwrite a few places near the start, the end or a bundle, where the tables are."""
    landmarks = [0, 400, max(len(data) - 1200, 0), *(max(data.find(magic), 0) for magic in (b"CCOB", b"__CLANG"))]
    result = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        position = (rng.choice(landmarks) + rng.randrange(rng.choice([64, 1200]))) % len(data)
        value = rng.choice([*EXTREMES, rng.randbytes(2)])
        result[position : position + len(value)] = value
    return bytes(result)


@pytest.mark.long
def test_mutations(clang, audit, library):
    bundle = bundle_for("gfx942")
    samples = [
        library,
        clang.needing("libc.so.6", "GLIBC_2.17").read_bytes(),
        clang.kernel("gfx942", flags=["--offload-device-only", "--no-gpu-bundle-output"]).read_bytes(),
        on_pages(compressed(bundle, 1, ZLIB), compressed(bundle, 3), bundle),
    ]
    rng = random.Random(0)
    kinds = Counter()
    tracemalloc.start()
    try:
        for _ in range(30):
            files = {f"{number}.so": mutated(rng.choice(samples), rng) for number in range(40)}
            kinds.update(finding.kind for finding in findings([audit(files, PLATFORM)], ["gfx942"]))
        assert tracemalloc.get_traced_memory()[1] < 32 * 2**20
    finally:
        tracemalloc.stop()
    assert kinds.keys() == {"DeviceCodeUnreadable", "DeviceCodeMissing", "ManylinuxViolated"}


def test_a_library_cut_anywhere_is_fatal(audit, library):
    files = {f"{length}.so": library[:length] for length in range(4, len(library), 97)}
    result = audit(files, PLATFORM)
    assert [file.path for file in result.unread if file.damaged] == list(files)
    assert {(finding.kind, finding.fatal) for finding in findings([result], [])} == {("DeviceCodeUnreadable", True)}


def test_a_library_without_a_section_table_is_a_warning(audit, library):
    [finding] = findings([audit({"a.so": library[:60] + bytes(4) + library[64:]})], ["gfx942"])
    assert not finding.fatal
    assert "no section table" in finding.message


def test_the_limit_on_targets_is_for_the_whole_wheel(clang, audit):
    targets = [f"gfx{1000 + number}" for number in range(MAX_TARGETS)]
    one_more = bundle_for("gfx942")
    files = {"a.co": bundle_for(*targets), "b.co": one_more, "c.so": clang.with_section(".hip_fatbin", one_more)}
    result = audit(files)
    assert result.gpu_targets == tuple(targets)
    [finding] = findings([result], [])
    assert finding.fatal
    assert finding.message.startswith("'b.co' (and 1 more)")
    assert f"limit of {MAX_TARGETS} targets" in finding.message


def test_the_limit_on_entries_is_for_the_whole_wheel(audit):
    empty_entries = 2_499
    bundle = compressed(b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", empty_entries) + bytes(24 * empty_entries))
    at_the_limit = bundle * (MAX_ENTRIES // (1 + empty_entries))
    result = audit({"a.co": at_the_limit, "b.co": b"__CLANG_OFFLOAD_BUNDLE__" + bytes(8)})
    assert [(file.path, file.cause) for file in result.unread] == [
        ("b.co", f"takes the wheel past the limit of {MAX_ENTRIES} table entries")
    ]
