"""Compiles the kernel for $AMDGPU_TARGETS and links the result into the extension."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        targets = os.environ.get("AMDGPU_TARGETS") or sys.exit("Set AMDGPU_TARGETS, for example to gfx942.")
        bundle = Path(self.build_temp, "saxpy.hipfb")
        bundle.parent.mkdir(parents=True, exist_ok=True)
        self.spawn(
            [
                os.environ.get("HIP_CLANG", "clang++-19"),
                # Device code alone, without ROCm's headers and libraries, which this kernel does not use.
                *("-x", "hip", "--offload-device-only", "-nogpuinc", "-nogpulib", "-O2"),
                *(f"--offload-arch={target}" for target in targets.split(",")),
                *("-c", "src/saxpy.hip", "-o", str(bundle)),
            ]
        )
        extension.define_macros.append(("KERNEL_BUNDLE", f'"{bundle}"'))
        self.force = True  # the targets may have changed although no file has
        super().build_extension(extension)


setup(
    # A released file name never gets other bytes, so every run needs a version of its own.
    version=f"0.1.{os.environ.get('RUN_TIMESTAMP', '0')}{os.environ.get('VERSION_SUFFIX', '')}",
    ext_modules=[Extension("hello_hip._native", ["src/native.c"], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithKernel},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
