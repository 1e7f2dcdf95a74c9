"""Binaries for the audit: compiled by Clang, or packed here in the formats that this Clang does not write."""

import hashlib
import struct
import tempfile
import zlib
from pathlib import Path

import msgpack
import zstandard

from localcluster import host
from localcluster.processes import run

PAGE = 4096
ZLIB, ZSTD = 0, 1

_PACKAGES = {"clang-19": "clang++-19", "clang-tools-19": "clang-offload-bundler-19", "lld-19": "ld.lld-19"}
_KERNEL = """
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
__attribute__((global)) void NAME(float *x) { *x += 1; }
"""


class Clang:
    """Compiles for x86-64 unless told otherwise, with nothing of the machine's own headers or libraries."""

    def __init__(self, folder):
        host.install_packages(_PACKAGES)
        self._folder = folder

    def kernel(self, *targets, flags=()):
        """An object file with one offload bundle; with --offload-device-only, the device code alone."""
        output = self._new_folder() / "kernel.o"
        options = ["-x", "hip", "-nogpulib", "-nogpuinc", "-O1", *(f"--offload-arch={target}" for target in targets)]
        source = output.with_suffix(".hip")  # read once per target, so it cannot be piped
        source.write_text(_KERNEL.replace("NAME", output.parent.name))
        self._run(*options, *flags, "-c", source, "-o", output)
        return output

    def library(self, *inputs, source="", name="libtest.so", flags=()):
        """A shared library from object files, other libraries and C."""
        output = self._new_folder() / name
        options = ["-shared", "-nostdlib", "--ld-path=ld.lld-19", f"-Wl,-soname,{name}"]
        self._run(*options, *flags, *inputs, "-x", "c", "-", "-o", output, source=source)
        return output

    def with_section(self, name, content):
        blob = self._new_folder() / "blob"
        blob.write_bytes(content)
        return self.library(source=rf'__asm__(".section {name}, \"a\"\n.balign {PAGE}\n.incbin \"{blob}\"");')

    def needing(self, library, version, flags=()):
        """A library that calls a function of that version in a library of that name."""
        script = self._new_folder() / "versions"
        script.write_text(f"{version} {{ global: f; }};")
        provider = self.library(
            source="void f(void) {}", name=library, flags=[f"-Wl,--version-script={script}", *flags]
        )
        return self.library(provider, source="void f(void); void g(void) { f(); }", flags=flags)

    def _new_folder(self):
        return Path(tempfile.mkdtemp(dir=self._folder))

    def _run(self, *arguments, source=""):
        run("clang++-19", "--target=x86_64-linux-gnu", "-fPIC", *arguments, input=source)


def entry_id(target):
    return f"hipv4-amdgcn-amd-amdhsa--{target}"


def plain_bundle(entries):
    """`entries` maps ids to code."""
    table = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries))
    offset = len(table) + sum(24 + len(name) for name in entries)
    for name, code in entries.items():
        table += struct.pack("<3Q", offset, len(code), len(name)) + name.encode()
        offset += len(code)
    return table + b"".join(entries.values())


def bundle_for(*targets, code=b"code"):
    return plain_bundle({"host-x86_64-unknown-linux-gnu-": b"", **{entry_id(target): code for target in targets}})


def compressed(bundle, version=3, method=ZSTD):
    payload = zlib.compress(bundle) if method == ZLIB else zstandard.compress(bundle)
    if version == 1:
        sizes = struct.pack("<I", len(bundle))
    elif version == 2:
        sizes = struct.pack("<2I", 24 + len(payload), len(bundle))
    else:
        sizes = struct.pack("<2Q", 32 + len(payload), len(bundle))
    return b"CCOB" + struct.pack("<2H", version, method) + sizes + hashlib.md5(bundle).digest()[:8] + payload


def on_pages(*bundles):
    return b"".join(bundle + bytes(-len(bundle) % PAGE) for bundle in bundles)


def kpack(kernels, *, zstd=True, **fields):
    """`kernels` maps (library, target) to code. `fields` replace those of the table of contents."""
    toc, blobs, body = {}, [], struct.pack("<I", len(kernels)) if zstd else b""
    for ordinal, ((library, target), code) in enumerate(kernels.items()):
        toc.setdefault(library, {})[target] = {"type": "hsaco", "ordinal": ordinal, "original_size": len(code)}
        blobs.append({"offset": 64 + len(body), "size": len(code)})
        frame = zstandard.compress(code)
        body += struct.pack("<I", len(frame)) + frame if zstd else code
    contents = {"format_version": 1, "gfx_arches": sorted({target for _, target in kernels}), "toc": toc}
    if zstd:
        contents |= {"compression_scheme": "zstd-per-kernel", "zstd_offset": 64, "zstd_size": len(body)}
    else:
        contents |= {"compression_scheme": "none", "blobs": blobs}
    return kpack_with(msgpack.packb({**contents, **fields}), body)


def kpack_with(table, body=b""):
    return (b"KPAK" + struct.pack("<IQ", 1, 64 + len(body))).ljust(64, b"\0") + body + table


def kpack_reference(library):
    return msgpack.packb({"kpack_search_paths": ["../.kpack/demo_@GFXARCH@.kpack"], "kernel_name": library})
