import io
import struct
import tracemalloc

import msgpack
import pytest

from tests.support.hip import kpack, kpack_reference, kpack_with
from wheel_operator.core.audit.kpack import MAX_CONTENTS_SIZE, MAX_VALUE_SIZE, read_kpack, read_reference
from wheel_operator.core.audit.model import MAX_TARGETS
from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unsupported

ONE = {("a.so#0", "gfx942"): b"code"}


def region(data):
    return Region(io.BytesIO(data), len(data))


def read(data, budget=None):
    return read_kpack(region(data), budget or Budget())


def with_entry(entry, target="gfx942"):
    return kpack(ONE, toc={"a.so#0": {target: entry}})


@pytest.mark.parametrize("zstd", [True, False])
def test_targets_are_told_by_library(zstd):
    kernels = {
        ("lib/a.so#0", "gfx942"): b"code",
        ("lib/a.so#11", "gfx90a:xnack-"): b"code",
        ("bin/b", "gfx942"): b"code",
        ("bin/b", "gfx950"): b"",
    }
    assert read(kpack(kernels, zstd=zstd)) == {"lib/a.so": {"gfx942", "gfx90a:xnack-"}, "bin/b": {"gfx942"}}


def test_a_target_counts_only_if_it_is_declared_and_has_a_kernel():
    assert read(kpack(ONE, gfx_arches=["gfx950"])) == {"a.so": set()}


def test_unknown_fields_are_passed_over():
    assert read(kpack(ONE, later=[{"a": [None] * MAX_VALUE_SIZE}])) == {"a.so": {"gfx942"}}


@pytest.mark.parametrize("zstd", [True, False])
def test_every_truncation_is_refused(zstd):
    archive = kpack(ONE, zstd=zstd)
    for size in range(len(archive)):
        with pytest.raises(Damaged):
            read(archive[:size])


DAMAGED = {
    "no map": (kpack_with(msgpack.packb([1])), "malformed table"),
    "no toc": (kpack_with(msgpack.packb({"gfx_arches": []})), "malformed table"),
    "targets as text": (kpack(ONE, gfx_arches="gfx942"), "malformed table"),
    "no ordinal": (with_entry({}), "malformed table"),
    "negative ordinal": (with_entry({"ordinal": -1}), "malformed table"),
    "ordinal too high": (with_entry({"ordinal": 1}), "lists a kernel which it does not hold"),
    "no blobs": (kpack(ONE, zstd=False, blobs=[]), "lists a kernel which it does not hold"),
    "blob in the table": (kpack(ONE, zstd=False, blobs=[{"offset": 64, "size": 5}]), "points past its end"),
    "frame cut": (kpack(ONE, zstd_size=9), "points past its end"),
    "odd target": (with_entry({"ordinal": 0}, "gfx942\n"), "invalid target"),
    "deep": (kpack_with(b"\x81\xa1a" + b"\x91" * 9999), "malformed table"),
    "billions of entries": (kpack_with(b"\xdf\xff\xff\xff\xff"), "malformed table"),
    "large entry": (with_entry({"ordinal": 0, "metadata": "x" * MAX_VALUE_SIZE}), f"limit of {MAX_VALUE_SIZE} bytes"),
}


@pytest.mark.parametrize(("archive", "words"), DAMAGED.values(), ids=DAMAGED)
def test_damage_is_named(archive, words):
    with pytest.raises(Damaged, match=words):
        read(archive)


@pytest.mark.parametrize("archive", [b"KPAK" + struct.pack("<IQ", 2, 0), kpack(ONE, compression_scheme="brotli")])
def test_a_later_format_is_not_damage(archive):
    with pytest.raises(Unsupported, match="unknown"):
        read(archive)


def test_the_table_has_a_limit_on_its_size():
    def of_size(size):
        table = {"gfx_arches": [], "toc": {}, "padding": bytes(2**16)}
        return kpack_with(msgpack.packb({**table, "padding": bytes(size - len(msgpack.packb(table)) + 2**16)}))

    assert read(of_size(MAX_CONTENTS_SIZE)) == {}
    with pytest.raises(Damaged, match=f"limit of {MAX_CONTENTS_SIZE} bytes"):
        read(of_size(MAX_CONTENTS_SIZE + 1))


def test_entries_and_targets_count_against_the_wheels_limits():
    def with_targets(count):
        return kpack({("a.so#0", f"gfx{1000 + number}"): b"code" for number in range(count)})

    assert len(read(with_targets(MAX_TARGETS))["a.so"]) == MAX_TARGETS
    with pytest.raises(Damaged, match=f"limit of {MAX_TARGETS} targets"):
        read(with_targets(MAX_TARGETS + 1))
    with pytest.raises(Damaged, match="limit of 100 table entries"):
        read(with_targets(50), Budget(100))


@pytest.mark.parametrize("field", ["gfx_arches", "toc", "blobs", "later"])
def test_a_table_of_empty_maps_is_not_unpacked(field):
    count = MAX_CONTENTS_SIZE - 100  # As Python objects, they would take a gigabyte.
    archive = kpack_with(b"\x81" + msgpack.packb(field) + b"\xdd" + struct.pack(">I", count) + b"\x80" * count)
    tracemalloc.start()
    try:
        with pytest.raises(Damaged):
            read(archive)
        assert tracemalloc.get_traced_memory()[1] < 4 * MAX_CONTENTS_SIZE
    finally:
        tracemalloc.stop()


def test_a_reference_gives_the_name_that_the_archives_use():
    name = f"{'deep/' * 99}a.so"
    [packed] = read(kpack({(f"{name}#2", "gfx942"): b"code"}))
    assert read_reference(region(kpack_reference(name) + bytes(99)), Budget()) == packed


@pytest.mark.parametrize("value", [[], {"kernel_name": "a"}, {"kernel_name": "a", "kpack_search_paths": []}])
def test_a_reference_that_rocm_would_refuse_is_damage(value):
    with pytest.raises(Damaged, match="malformed reference"):
        read_reference(region(msgpack.packb(value)), Budget())
