"""Offload bundles, kpack archives and ELF files."""

import io
import json
import zipfile
import zlib
from random import Random

import msgpack
import zstandard

from tests.fuzz.mutation import encode, mutate_bytes, mutate_json, packer, sometimes
from tests.fuzz.target import Target
from tests.support.hip import ZLIB, ZSTD, bundle_for, compressed, entry_id, kpack, kpack_reference, kpack_with, on_pages
from wheel_operator.core.audit.bundles import read_bundles
from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.audit.reading import Budget, Region, Unreadable
from wheel_operator.core.audit.wheel import audit_wheel
from wheel_operator.core.python import Python

_IDS = (
    "host-x86_64-unknown-linux-gnu-",
    "hip-spirv64-amd-amdhsa--amdgcnspirv",
    *map(entry_id, ("gfx942", "gfx90a:sramecc+:xnack-", "gfx11-generic", "gfx942:xnack+")),
)
_NAMES = ("libc.so.6", "GLIBC_2.17", "libstdc++.so.6", "GLIBCXX_3.4.30", "libother.so")
_SECTIONS = (".rocm_kpack_ref", ".llvm.offloading", ".hip_fatbin")
_STRTAB, _DYNAMIC, _VERNEED, _PROGBITS = 3, 6, 0x6FFFFFFE, 1


def bundles(rng, chance=0.04):
    return on_pages(*(_bundle(rng, chance) for _ in range(rng.randint(1, 3))))


def _bundle(rng, chance):
    pack = packer(rng, chance)
    ids = [encode(sometimes(rng, name, chance=chance)) for name in rng.sample(_IDS, rng.randint(1, 4))]
    code = 32 + sum(24 + len(name) for name in ids)
    entries = b"".join(pack("QQQ", code, 4, len(name)) + name for name in ids)
    plain = b"__CLANG_OFFLOAD_BUNDLE__" + pack("Q", len(ids)) + entries + b"code"
    version, method = rng.randrange(4), rng.choice((ZLIB, ZSTD))
    if not version:
        return plain
    payload = zlib.compress(plain) if method == ZLIB else zstandard.compress(plain)
    payload = mutate_bytes(rng, payload) if rng.random() < chance else payload
    layout, *sizes = {1: ("I",), 2: ("II", 24 + len(payload)), 3: ("QQ", 32 + len(payload))}[version]
    return b"CCOB" + pack("HH" + layout, version, method, *sizes, len(plain)) + bytes(8) + payload


def _kpack(rng):
    targets = rng.sample(("gfx942", "gfx90a:xnack-", "gfx11-generic", "amdgcnspirv"), rng.randint(1, 3))
    kernels = {(f"lib{rng.randrange(3)}.so#{number}", target): b"code" for number in range(2) for target in targets}
    return kpack(kernels, zstd=rng.random() < 0.5)


def _odd_kpack(rng):
    archive = _kpack(rng)
    offset = int.from_bytes(archive[8:16], "little")
    body = mutate_bytes(rng, archive[64:offset]) if rng.random() < 0.1 else archive[64:offset]
    return kpack_with(_spoilt(rng, archive[offset:]), body)


def _spoilt(rng, packed):
    """Change the values in some MessagePack. Numbers that it cannot hold become nil."""
    changed = mutate_json(rng, json.dumps(msgpack.unpackb(packed))).decode(errors="surrogateescape")
    return msgpack.packb(json.loads(changed), default=lambda _: None, unicode_errors="surrogateescape")


def elf(rng, chance=0.015):
    """A library with every table that the audit reads, in either width and byte order."""
    word, order = rng.choice("QQQI"), rng.choice("<<<>")
    pack = packer(rng, chance, order)
    names = [*_NAMES, rng.choice(_SECTIONS) if rng.random() < 10 * chance else ".hip_fatbin"]
    strings, at = b"\0", []
    for name in names:
        at.append(len(strings))
        strings += encode(sometimes(rng, name, chance=4 * chance)) + b"\0"
    dynamic = b"".join(pack(2 * word, *entry) for entry in ((1, at[0]), (1, at[2]), (1, at[4]), (0, 0)))
    versions = b"".join(
        pack("HHIII", 1, 1, at[library], 16, following) + pack("IHHII", 0, 0, 0, at[library + 1], 0)
        for library, following in ((0, 32), (2, 0))
    )
    code = _spoilt(rng, kpack_reference("lib.so")) if names[-1] == ".rocm_kpack_ref" else bundles(rng, chance)
    contents = {_STRTAB: strings, _DYNAMIC: dynamic, _VERNEED: versions, _PROGBITS: code}
    body, table = b"", b""
    for kind, content in contents.items():
        name = at[-1] if kind == _PROGBITS else 0
        table += pack(f"II{4 * word}II{2 * word}", name, kind, 0, 0, 64 + len(body), len(content), 0, 2, 0, 0)
        body += content
    machine = rng.choice((62, 62, 62, 183, 224))
    header = b"\x7fELF" + pack("BBBBB", 1 + (word == "Q"), 1 + (order == ">"), 1, 0, 2) + bytes(7)
    sections = (len(table) // len(contents), len(contents), 0)
    header += pack(f"HHI{3 * word}IHHHHHH", 3, machine, 1, 0, 0, 64 + len(body), 0x34C, 64, 0, 0, *sections)
    return header.ljust(64, b"\0") + body + table


def _read_bundles(data, _):
    for targets in read_bundles(Region(io.BytesIO(data), len(data)), Budget()):
        assert all(target.isascii() and target.isprintable() for target in targets)


def _audit(data, folder):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("demo/lib.so", data)
    audit = audit_wheel(file, "demo-1-py3-none-manylinux_2_28_x86_64.whl", python=Python(12), scratch=folder)
    assert WheelAudit.model_validate_json(audit.model_dump_json()) == audit
    assert all(finding.message.isprintable() for finding in findings([audit], ["gfx942"]))
    if audit.unread:
        raise Unreadable(audit.unread[0].cause)


_BUNDLE = bundle_for("gfx942", "gfx90a:xnack-")
TARGETS = (
    Target("bundles", _read_bundles, (Unreadable,), [_BUNDLE, compressed(_BUNDLE), bundles(Random(0), 0)], bundles),
    Target("elf", _audit, (Unreadable,), [elf(Random(seed), 0) for seed in range(6)], elf),
    Target("kpack", _audit, (Unreadable,), [_kpack(Random(seed)) for seed in range(4)], _odd_kpack),
)
