"""Reads the GPU targets of Clang's offload bundles, plain or compressed. See LLVM's ClangOffloadBundler page.

Only a bundle's entry table is read, because the code behind it can inflate to gigabytes.
"""

import io
import re
import struct
import zlib
from collections.abc import Iterator

import zstandard

from wheel_operator.core.audit.reading import Budget, Damaged, Region, Unsupported
from wheel_operator.core.audit.targets import SPIRV, TARGET_PATTERN

MAX_TABLE_SIZE = 64 * 1024

_PLAIN = b"__CLANG_OFFLOAD_BUNDLE__"
# The zero is the high byte of the version. It tells a bundle from text that starts with these letters.
_COMPRESSED = re.compile(rb"CCOB.\0", re.DOTALL)
# Version -> its header. The sizes are the bundle's own, which version 1 lacks, and the inflated one.
_COMPRESSED_HEADERS = {1: "<8xI8x", 2: "<8x2I8x", 3: "<8x2Q8x"}
_ZLIB, _ZSTD = 0, 1
_ENTRY = "<3Q"
_ALIGNMENT = 4096
# Enough compressed bytes for either method to yield the largest table allowed.
_COMPRESSED_TABLE_SIZE = 4 * MAX_TABLE_SIZE + zstandard.BLOCKSIZE_MAX
# Clang makes the window as large as the bundle. That costs little, since only its first pages are touched.
_MAX_WINDOW_SIZE = 2**31
# Older compilers put one dash before the target, newer ones two or an environment between them.
_GFX_ID = re.compile(rb"\w+-amdgcn-amd-amdhsa-(?:[a-z]*-)?(%b)" % TARGET_PATTERN.encode())
_SPIRV_ID = re.compile(rb"\w+-spirv64-amd-amdhsa\b")


def is_bundle(head: bytes) -> bool:
    return head.startswith(_PLAIN) or bool(_COMPRESSED.match(head))


def read_bundles(region: Region, budget: Budget) -> Iterator[frozenset[str]]:
    """Yield the targets of each bundle in a region. The region must hold only bundles and padding."""
    while (region := _skip_padding(region)).size:
        budget.spend()
        head = region.head(len(_PLAIN))
        if not is_bundle(head):
            raise Damaged("has device code that is not an offload bundle")
        targets, size = (_read_table if head == _PLAIN else _read_compressed)(region, budget)
        yield targets
        region = region.after(size)


def _skip_padding(region: Region) -> Region:
    while region.size:
        chunk = region.head(_ALIGNMENT)
        rest = chunk.lstrip(b"\0")
        region = region.after(len(chunk) - len(rest))
        if rest:
            break
    return region


def _read_table(bundle: Region, budget: Budget, inflated_size: int | None = None) -> tuple[frozenset[str], int]:
    """Return a plain bundle's targets and size. With `inflated_size`, the region holds only the bundle's start."""
    magic, count = bundle.unpack("<24sQ")
    if magic != _PLAIN:
        raise Damaged("has compressed device code that is not an offload bundle")
    targets = set()
    position = end = struct.calcsize("<24sQ")
    for _ in range(count):
        budget.spend()
        id_start = _within_table(position + struct.calcsize(_ENTRY))
        offset, size, id_length = bundle.unpack(_ENTRY, position)
        position = _within_table(id_start + id_length)
        end = max(end, position, offset + size)
        if size and (target := _target(bundle.read(id_length, id_start))):
            targets.add(target)
    if end > (bundle.size if inflated_size is None else inflated_size):
        raise Damaged("has a truncated offload bundle")
    return frozenset(targets), end


def _within_table(position: int) -> int:
    if position > MAX_TABLE_SIZE:
        raise Damaged(f"has an offload bundle whose table passes the limit of {MAX_TABLE_SIZE} bytes")
    return position


def _target(entry_id: bytes) -> str | None:
    if entry_id.startswith(b"host-"):
        return None
    if found := _GFX_ID.fullmatch(entry_id):
        return found[1].decode()
    if _SPIRV_ID.match(entry_id):
        return SPIRV
    if b"-amdgcn-" in entry_id:
        raise Damaged("has an offload bundle with an invalid target")
    return None  # another vendor's


def _read_compressed(region: Region, budget: Budget) -> tuple[frozenset[str], int]:
    version, method = region.unpack("<4x2H")
    if version not in _COMPRESSED_HEADERS or method not in (_ZLIB, _ZSTD):
        raise Unsupported(f"has device code compressed in an unknown way (version {version}, method {method})")
    layout = _COMPRESSED_HEADERS[version]
    *stated_size, inflated_size = region.unpack(layout)
    size = stated_size[0] if stated_size else _distance_to_next(region)
    table = _inflate_table(region.part(0, size).after(struct.calcsize(layout)), method)
    targets, _ = _read_table(Region(io.BytesIO(table), len(table)), budget, inflated_size)
    return targets, size


def _distance_to_next(region: Region) -> int:
    """Return the offset of the next bundle, for one that states no size. The compiler aligns each to a page."""
    pages = range(_ALIGNMENT, region.size, _ALIGNMENT)
    return next((page for page in pages if is_bundle(region.after(page).head(len(_PLAIN)))), region.size)


def _inflate_table(payload: Region, method: int) -> bytes:
    compressed = payload.head(_COMPRESSED_TABLE_SIZE)
    try:
        if method == _ZLIB:
            return zlib.decompressobj().decompress(compressed, MAX_TABLE_SIZE)
        with zstandard.ZstdDecompressor(max_window_size=_MAX_WINDOW_SIZE).stream_reader(compressed) as reader:
            return reader.read(MAX_TABLE_SIZE)
    except (zlib.error, zstandard.ZstdError) as error:
        raise Damaged("has compressed device code that does not inflate") from error
