"""Builds a host wheel, a device wheel for each of $AMDGPU_TARGETS, and an sdist whose extras choose among them.

Usage: build_set.py OUTPUT_FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

NAME = "hello-multiarch"
SOURCES = Path(__file__).with_name("src")
# A released file name never gets other bytes, so every run needs a version of its own.
VERSION = f"0.1.{os.environ.get('RUN_TIMESTAMP', '0')}{os.environ.get('VERSION_SUFFIX', '')}"
HOST = f"{NAME}-host=={VERSION}"

PYPROJECT = """\
[build-system]
requires = ["setuptools>=66"]
build-backend = "setuptools.build_meta"

[project]
name = "{name}"
version = "{version}"
dependencies = {dependencies}

[tool.setuptools.package-data]
"*" = ["*.hsaco"]

[project.optional-dependencies]
"""


def main(scratch: Path, output: str) -> None:
    targets = (os.environ.get("AMDGPU_TARGETS") or sys.exit("Set AMDGPU_TARGETS, for example to gfx942.")).split(",")

    host = project(scratch, f"{NAME}-host", [])
    shutil.copytree(SOURCES / "hello_multiarch", host / "src/hello_multiarch")
    build(host, "--wheel", output)

    for target in targets:
        device = project(scratch, f"{NAME}-device-{target}", [HOST])
        compile_kernel(target, device / f"src/hello_multiarch/kernels/{target}.hsaco")
        build(device, "--wheel", output)

    extras = {f"device-{target}": [f"{NAME}-device-{target}=={VERSION}"] for target in targets}
    extras["device-all"] = [requirement for (requirement,) in extras.values()]
    build(project(scratch, NAME, [HOST], **extras), "--sdist", output)


def project(scratch: Path, name: str, dependencies: list[str], **extras: list[str]) -> Path:
    """Start the folder of a project."""
    text = PYPROJECT.format(name=name, version=VERSION, dependencies=json.dumps(dependencies))
    text += "".join(f"{extra} = {json.dumps(requirements)}\n" for extra, requirements in extras.items())
    (scratch / name).mkdir()
    (scratch / name / "pyproject.toml").write_text(text)
    return scratch / name


def compile_kernel(target: str, output: Path) -> None:
    output.parent.mkdir(parents=True)
    # Device code alone, without ROCm's headers and libraries, which this kernel does not use.
    options = ["-x", "hip", "--offload-device-only", "--no-gpu-bundle-output", "-nogpuinc", "-nogpulib", "-O2"]
    clang = os.environ.get("HIP_CLANG", "clang++-19")
    subprocess.run([clang, *options, f"--offload-arch={target}", "-c", SOURCES / "saxpy.hip", "-o", output], check=True)


def build(folder: Path, kind: str, output: str) -> None:
    subprocess.run([sys.executable, "-m", "build", kind, "--no-isolation", "--outdir", output, folder], check=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1])
