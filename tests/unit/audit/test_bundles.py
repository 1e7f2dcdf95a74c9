import io
import random
import struct
import tracemalloc

import pytest

from tests.support.hip import ZLIB, ZSTD, bundle_for, compressed, entry_id, on_pages, plain_bundle
from wheel_operator.core.audit.bundles import MAX_TABLE_SIZE, read_bundles
from wheel_operator.core.audit.reading import MAX_ENTRIES, Budget, Damaged, Region, Unsupported

FORMATS = [None, *((version, method) for version in (1, 2, 3) for method in (ZLIB, ZSTD))]


def read(data, entries=MAX_ENTRIES):
    return list(read_bundles(Region(io.BytesIO(data), len(data)), Budget(entries)))


def packed(bundle, form):
    return compressed(bundle, *form) if form else bundle


@pytest.mark.parametrize("form", FORMATS, ids=str)
def test_every_bundle_of_a_section_is_read(form):
    several_pages = random.Random(0).randbytes(500_000)
    bundles = [bundle_for("gfx942", "gfx90a:xnack-", code=several_pages), bundle_for("gfx1100")]
    section = on_pages(*(packed(bundle, form) for bundle in bundles))
    assert read(section) == [{"gfx942", "gfx90a:xnack-"}, {"gfx1100"}]


def test_a_bundle_inside_another_ones_code_does_not_count():
    assert read(bundle_for("gfx942", code=bundle_for("gfx1151"))) == [{"gfx942"}]


@pytest.mark.parametrize(
    ("name", "targets"),
    [
        ("hip-amdgcn-amd-amdhsa-gfx906", {"gfx906"}),
        ("hipv4-amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-", {"gfx90a:sramecc+:xnack-"}),
        ("hipv4-amdgcn-amd-amdhsa-unknown-gfx10-3-generic", {"gfx10-3-generic"}),
        ("hip-spirv64-amd-amdhsa--amdgcnspirv", {"amdgcnspirv"}),
        ("openmp-nvptx64-nvidia-cuda--sm_80", set()),
    ],
)
def test_entry_ids(name, targets):
    assert read(plain_bundle({name: b"code"})) == [targets]


def test_an_entry_without_code_does_not_count():
    assert read(plain_bundle({entry_id("gfx942"): b"code", entry_id("gfx1151"): b""})) == [{"gfx942"}]


@pytest.mark.parametrize("form", [None, (2, ZLIB), (3, ZSTD)], ids=str)
def test_a_bundle_cut_anywhere_is_damaged(form):
    bundle = packed(bundle_for("gfx942"), form)
    for length in range(1, len(bundle)):
        with pytest.raises(Damaged):
            read(bundle[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"something else", "not an offload bundle"),
        (compressed(bytes(100)), "not an offload bundle"),
        (compressed(bundle_for("gfx942")[:-1]), "truncated"),
        (b"CCOB" + struct.pack("<2H3Q", 3, ZSTD, 0, 0, 0), "truncated"),
        (b"CCOB" + struct.pack("<2H3Q", 3, ZSTD, 40, 99, 0) + b"not zstd", "does not inflate"),
        (b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", 2**64 - 1) + bytes(100_000), "limit"),
        (bundle_for("gfx942\nforged line"), "invalid target"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(data, cause):
    with pytest.raises(Damaged, match=cause):
        read(data)


@pytest.mark.parametrize("form", [(4, ZSTD), (3, 2)], ids=str)
def test_a_future_format_is_not_damage(form):
    with pytest.raises(Unsupported, match="unknown way"):
        read(packed(bundle_for("gfx942"), form))


@pytest.mark.parametrize("form", [None, (2, ZLIB), (3, ZSTD)], ids=str)
def test_the_limit_on_a_table(form):
    def with_table_of(size):
        filler = "host-".ljust(size - 32 - 2 * 24 - len(entry_id("gfx942")), "x")
        return packed(plain_bundle({filler: b"", entry_id("gfx942"): b"code"}), form)

    assert read(with_table_of(MAX_TABLE_SIZE)) == [{"gfx942"}]
    with pytest.raises(Damaged, match=f"limit of {MAX_TABLE_SIZE} bytes"):
        read(with_table_of(MAX_TABLE_SIZE + 1))


def test_the_limit_on_entries():
    two_bundles_of_two = bundle_for("gfx942") * 2
    assert len(read(two_bundles_of_two, entries=6)) == 2
    with pytest.raises(Damaged, match="limit of 5 table entries"):
        read(two_bundles_of_two, entries=5)


@pytest.mark.parametrize("method", [ZLIB, ZSTD])
def test_the_code_is_not_inflated(method):
    bundle = compressed(bundle_for("gfx942", code=bytes(32 * 2**20)), method=method)
    tracemalloc.start()
    try:
        assert read(bundle) == [{"gfx942"}]
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()
